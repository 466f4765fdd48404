mkdocs.no-book:
  es: "rulebook: no hay data/book.yml, así que el sitio no lleva ningún libro. `rulebook init --blank` escribe uno de muestra."
  en: "rulebook: there is no data/book.yml, so the site has no book. `rulebook init --blank` writes one to start from."
mkdocs.not-in-nav:
  es: "rulebook: `nav` no nombra ninguna página del libro, así que el menú de las demás no lleva a él. Puedes añadir `{name}`."
  en: "rulebook: `nav` names no page of the book, so the other pages' menu does not lead to it. You can add `{name}`."

finding.unused-extension:
  es: "Las extensiones de Markdown solo actúan en las páginas corrientes, y este sitio no tiene ninguna: {name}."
  en: "Markdown extensions work only on ordinary pages, and this site has none: {name}."
finding.unused-extension.fix:
  es: Quítalas, o saca de las carpetas de los idiomas la página que las necesite.
  en: Remove them, or move the page that needs them out of the languages' folders.
finding.unsupported-plugin:
  es: "El plugin `{name}` no funciona con las páginas del libro."
  en: "The plugin `{name}` does not work with the book's pages."
finding.unsupported-plugin.fix:
  es: Quítalo. El libro trae sus propios idiomas y su propia copia sin conexión.
  en: Remove it. The book has its own languages and its own offline copy.
finding.unused-override:
  es: "Esta plantilla es del tema `rulebook`; el tema `{name}` no la usa."
  en: "This template belongs to the `rulebook` theme; the `{name}` theme does not use it."
finding.unused-override.fix:
  es: "Bórrala, o vuelve a `theme: rulebook` en mkdocs.yml."
  en: "Delete it, or go back to `theme: rulebook` in mkdocs.yml."
finding.address-taken:
  es: "El libro necesita la dirección `{target}`, y este archivo la ocupa."
  en: "The book needs the address `{target}`, and this file takes it."
finding.address-taken.fix:
  es: Cámbiale el nombre o la carpeta.
  en: Rename it, or move it to another folder.
finding.bad-boost:
  es: El `boost` de la página no es un número mayor que 0, así que el buscador no lo tiene en cuenta.
  en: The page's `boost` is not a number above 0, so the search does not use it.
finding.bad-boost.fix:
  es: "Escríbelo con punto y sin comillas, como en `boost: 0.5`. Para ocultar la página, usa `exclude: true`."
  en: "Write it with a point and no quotes, as in `boost: 0.5`. To hide the page, use `exclude: true`."
finding.unknown-book-part:
  es: "El libro no tiene `{field}: {value}`."
  en: "The book has no `{field}: {value}`."
finding.unknown-book-part.fix:
  es: "Escribe uno de estos: {allowed}."
  en: "Write one of these: {allowed}."
