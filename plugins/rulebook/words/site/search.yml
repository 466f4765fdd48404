search.open: {es: Buscar, en: Search}
search.placeholder: {es: "Una pregunta, un nombre o una sección", en: "A question, a name or a section"}
search.none: {es: "No hay nada para «{query}».", en: "Nothing found for “{query}”."}
search.count: {es: "{count} {count|resultado|resultados}", en: "{count} {count|result|results}"}
search.failed:
  es: No se ha podido cargar el buscador. Comprueba la conexión y vuelve a escribir.
  en: The search could not be loaded. Check your connection and type again.
search.republished: {es: El libro se ha actualizado. Recarga la página para buscar., en: The book has been updated. Reload the page to search.}
search.mistyped:
  es: "El buscador no puede arrancar: el servidor entrega {file} como {type}, y no como text/javascript."
  en: "The search cannot start: the server gives {file} as {type}, rather than text/javascript."
search.reload: {es: Recargar, en: Reload}
# These count for little in a query.
search.common-words:
  es: >-
    a al algo alguien algún alguna alguno ante aquí así cada como con cual cuales cuando cuánta cuántas cuánto cuántos de debe debo
    del donde e el ella ellos en entre era eres es esa ese eso esta estar estas este esto estos estoy exactamente funciona funcionan
    ha hace hacen hacer haces hago han has hay he la las le les lo los me mi mis muy ni no nos o ocurre os para pasa pero podemos poder
    por porque puede pueden puedes puedo q que quien quiero regla reglas se ser si significa sirve sirven sobre son soy su sus te tenemos
    tener tengo tiene tienen tienes tu tus u un una unas uno unos va van vez y ya yo
  en: >-
    a about actually am an and any anyone anything are as at be been being but by can cannot cant could did do does doesnt doing
    don dont exactly for from get gets getting got had happen happens has have he her him his how i if im in into is it its just ll
    many me mean means much must my need of on one or our re rule rules she should so some someone something than that the their
    them then there these they thing this those to us ve want was we were what whats when where which while who why will with work works
    would you your

catalogue.text: {es: Filtrar por texto, en: Filter by text}
catalogue.filters: {es: Filtros y orden, en: Filters and order}
catalogue.any: {es: Cualquiera, en: Any}
catalogue.order: {es: Orden, en: Order}
catalogue.default-order: {es: Por grupos, en: By group}
catalogue.more: {es: Ver más, en: Show more}
catalogue.reset: {es: Quitar filtros, en: Clear filters}
catalogue.count: {es: "{shown} de {total}", en: "{shown} of {total}"}
catalogue.empty: {es: Nada cumple esos filtros., en: Nothing matches those filters.}
