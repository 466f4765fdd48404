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
site.reload: {es: Recargar, en: Reload}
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

notice.republished:
  es: "Falta {file}: parece que el libro se ha actualizado. Recarga la página."
  en: "{file} is gone: the book seems to have been updated. Reload the page."
notice.connection:
  es: "No ha llegado {file}. Comprueba la conexión y recarga la página."
  en: "{file} did not arrive. Check your connection and reload the page."
notice.type:
  es: "El servidor envía {file} con el tipo {type}, y debe ser text/javascript. Avisa a quien publica el libro."
  en: "The server sends {file} with the type {type}, but it must be text/javascript. Tell the book's publisher."
notice.disk:
  es: "El buscador y las herramientas necesitan un servidor. Ejecuta {command} en la carpeta {folder} y abre {address}"
  en: "The search and the tools need a server. Run {command} in the folder {folder} and open {address}"

licences.title: {es: Licencias de software y tipografías, en: Software and font licences}
licences.intro:
  es: Este sitio y sus libros incluyen los programas y las tipografías siguientes. Cada nombre lleva a su licencia.
  en: This site and its books include the following software and fonts. Each name leads to its licence.
licences.source: {es: código fuente, en: source code}
downloads.title: {es: Descargas, en: Downloads}
downloads.summary:
  es: Guarda el sitio para usarlo sin conexión o descarga los libros.
  en: Save the site for offline use, or download the books.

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
