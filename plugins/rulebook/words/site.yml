language: {es: Español, en: English}
callout.rule: {es: Regla, en: Rule}
callout.example: {es: Ejemplo, en: Example}
callout.note: {es: Nota, en: Note}
callout.warning: {es: Cuidado, en: Take care}
callout.optional: {es: Regla opcional, en: Optional rule}

site.more: {es: Más, en: More}
site.skip: {es: Saltar al contenido, en: Skip to the content}
site.menu: {es: Índice, en: Contents}
site.close: {es: Cerrar, en: Close}
site.home: {es: Inicio, en: Home}
site.trail: {es: Estás en, en: You are in}
site.on-this-page: {es: En esta página, en: On this page}
site.turn: {es: Página anterior y siguiente, en: Previous and next page}
site.previous: {es: Anterior, en: Previous}
site.next: {es: Siguiente, en: Next}
site.theme: {es: Cambiar entre claro y oscuro, en: Switch between light and dark}
site.edit: {es: Proponer un cambio, en: Suggest a change}
site.read-more: {es: Leer la regla, en: Read the rule}
site.not-found: {es: Esta página no existe, en: There is no such page}
site.not-found.advice:
  es: Puede que el enlace esté mal escrito. Prueba el buscador o vuelve al inicio.
  en: The link may be mistyped. Try the search, or go back to the start.
site.broken: {es: El libro tiene errores, en: The book has errors}
site.broken.advice:
  es: Corrígelos y guarda; la página se recargará sola.
  en: Mend them and save; the page will reload by itself.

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

python.loading:
  es: Cargando el motor de reglas. La primera vez tarda un poco.
  en: Loading the rules engine. The first time takes a moment.
python.failed:
  es: No se ha podido cargar el motor de reglas. Comprueba la conexión.
  en: The rules engine could not be loaded. Check your connection.
python.retry: {es: Reintentar, en: Try again}
python.no-script: {es: Esta herramienta necesita JavaScript., en: This tool needs JavaScript.}

tool.error:
  es: El motor de reglas no ha podido con esos datos. Revísalos o recarga la página.
  en: The rules engine could not work with that. Check what you entered, or reload the page.
tool.storage-full:
  es: El navegador no deja guardar más. Las fichas guardadas siguen intactas; exporta esta para no perderla.
  en: The browser will not store any more. Your saved sheets are untouched; export this one to keep it.
tool.unreadable:
  es: "No se {count|puede|pueden} leer {count} {count|ficha guardada|fichas guardadas}. No se ha borrado nada."
  en: "{count} saved {count|sheet|sheets} cannot be read. Nothing has been deleted."
tool.bad-file: {es: Ese archivo no se puede importar., en: That file cannot be imported.}
tool.bad-link:
  es: El enlace está incompleto o dañado. Pide que te lo envíen otra vez.
  en: The link is incomplete or damaged. Ask for it to be sent again.
tool.newer-link:
  es: El enlace es de una versión más reciente del sitio. Recarga la página con conexión.
  en: The link is from a newer version of the site. Reload the page while online.

licences.title: {es: Licencias de software y tipografías, en: Software and font licences}
licences.intro:
  es: Este sitio y sus libros incluyen los programas y las tipografías siguientes. Cada nombre lleva a su licencia.
  en: This site and its books include the following software and fonts. Each name leads to its licence.
licences.source: {es: código fuente, en: source code}
downloads.title: {es: Descargas, en: Downloads}
downloads.summary:
  es: Guarda el sitio para usarlo sin conexión o descarga los libros.
  en: Save the site for offline use, or download the books.
offline.title: {es: Sin conexión, en: Offline}
offline.intro:
  es: Guarda en este dispositivo todas las páginas de este idioma, el buscador y las herramientas. Desde el menú del navegador puedes además instalar el sitio como aplicación.
  en: Keep every page in this language on this device, with the search and the tools. Your browser's menu can also install the site as an app.
offline.save: {es: Guardar para usar sin conexión, en: Save for offline use}
offline.forget: {es: Borrar la copia, en: Remove the copy}
offline.unsaved: {es: "Ocupa {size} MB.", en: "It takes up {size} MB."}
offline.saving: {es: Guardando…, en: Saving…}
offline.saved:
  es: "Guardado ({size} MB). Se pondrá al día solo cuando vuelvas con conexión."
  en: "Saved ({size} MB). It updates itself when you visit while online."
offline.failed:
  es: No se ha podido guardar. Comprueba la conexión y vuelve a intentarlo.
  en: It could not be saved. Check your connection and try again.
offline.full: {es: "No hay sitio para {size} MB. Libera espacio y repite.", en: "There is no room for {size} MB. Free some space and try again."}
offline.unsupported:
  es: Este navegador no puede guardar el sitio, o la dirección no es https.
  en: This browser cannot save the site, or the address is not https.

build.done: {es: "Sitio listo en {path}", en: "The site is ready in {path}"}
build.port-taken:
  es: "No se puede servir en esa dirección ({reason}). Elige otra con --dev-addr."
  en: "That address cannot be served ({reason}). Choose another with --dev-addr."
build.pyodide-cdn:
  es: "No se ha podido obtener Pyodide con npm ({reason}). Las herramientas lo cargarán de su CDN oficial, {url}"
  en: "Pyodide could not be fetched with npm ({reason}). The tools will load it from its official CDN, {url}"
build.no-npm: {es: npm no está instalado, en: npm is not installed}
finding.bad-pyodide: {es: "A la carpeta de Pyodide, {folder}, le falta {file}.", en: "The Pyodide folder, {folder}, has no {file}."}
finding.bad-pyodide.fix:
  es: "Indica en `pyodide` una carpeta con Pyodide {version} o una URL, o quita ese ajuste."
  en: "Set `pyodide` to a folder that holds Pyodide {version} or to a URL, or remove the setting."
finding.pyodide-hash: {es: El paquete de Pyodide descargado no es el esperado., en: The downloaded Pyodide package is not the expected one.}
finding.pyodide-hash.fix:
  es: Ejecuta `npm cache verify` y repite, o indica una copia de confianza en `pyodide`.
  en: Run `npm cache verify` and build again, or set `pyodide` to a copy that you trust.
finding.no-plugin: {es: Falta el plugin `rulebook`., en: The `rulebook` plugin is missing.}
finding.no-plugin.fix: {es: "Añade `plugins: [rulebook]`.", en: "Add `plugins: [rulebook]`."}
