search.open: {es: Buscar, en: Search}
search.placeholder: {es: "Objeto, regla o sección", en: "Item, rule or section"}
search.none: {es: "No hay nada para «{query}».", en: "Nothing found for “{query}”."}
search.count: {es: "{count} {count|resultado|resultados}", en: "{count} {count|result|results}"}
search.failed:
  es: No se ha podido cargar el buscador. Comprueba la conexión y vuelve a escribir.
  en: The search could not be loaded. Check your connection and type again.

catalogue.text: {es: Filtrar por texto, en: Filter by text}
catalogue.filters: {es: Filtros y orden, en: Filters and order}
catalogue.any: {es: Cualquiera, en: Any}
catalogue.order: {es: Orden, en: Order}
catalogue.default-order: {es: Por grupos, en: By group}
catalogue.more: {es: Ver más, en: Show more}
catalogue.reset: {es: Quitar filtros, en: Clear filters}
catalogue.count: {es: "{shown} de {total}", en: "{shown} of {total}"}
catalogue.empty: {es: Nada cumple esos filtros., en: Nothing matches those filters.}
