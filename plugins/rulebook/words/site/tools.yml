python.loading:
  es: Cargando el motor de reglas. La primera vez tarda un poco.
  en: Loading the rules engine. The first time takes a moment.
python.failed:
  es: No se ha podido cargar el motor de reglas. Comprueba la conexión.
  en: The rules engine could not be loaded. Check your connection.
python.retry: {es: Reintentar, en: Try again}
python.no-script: {es: Esta herramienta necesita JavaScript., en: This tool needs JavaScript.}

tool.failed.republished:
  es: El libro se ha actualizado desde que abriste esta página. Recárgala para seguir.
  en: The book has been updated since you opened this page. Reload it to carry on.
tool.reload: {es: Recargar, en: Reload}
tool.failed.missing:
  es: "Al servidor le falta {file}, y esta herramienta lo necesita. Avisa a quien publica el libro."
  en: "The server does not have {file}, which this tool needs. Tell the book's publisher."
tool.failed.type:
  es: "El servidor envía {file} con el tipo {type}, y debe ser {wanted}. Avisa a quien publica el libro."
  en: "The server sends {file} with the type {type}, but it must be {wanted}. Tell the book's publisher."
tool.failed.untyped:
  es: "El servidor envía {file} sin tipo, y debe ser {wanted}. Avisa a quien publica el libro."
  en: "The server sends {file} with no type, but it must be {wanted}. Tell the book's publisher."
tool.error:
  es: El motor de reglas no ha podido con esos datos. Revísalos o recarga la página.
  en: The rules engine could not work with that. Check what you entered, or reload the page.
tool.number:
  es: "{label}: escribe un número entero de {low} a {high}."
  en: "{label}: enter a whole number from {low} to {high}."
tool.storage-full:
  es: El navegador no deja guardar más. Las fichas guardadas siguen intactas; exporta esta para no perderla.
  en: The browser will not store any more. Your saved sheets are untouched; export this one to keep it.
tool.unreadable:
  es: "No se {count|puede|pueden} leer {count} {count|ficha guardada|fichas guardadas}. No se ha borrado nada."
  en: "{count} saved {count|sheet|sheets} cannot be read. Nothing has been deleted."
tool.bad-file: {es: Ese archivo no se puede importar., en: That file cannot be imported.}
tool.marks-as-text:
  es: Sus referencias y sus cifras quedan como texto normal, y así se exportarán.
  en: Its references and figures are now plain words, and will be exported as such.
tool.undo-removal: {es: Recuperar lo quitado, en: Undo the removal}
tool.bad-draft:
  es: Tu borrador no se puede abrir con esta versión del libro.
  en: Your draft cannot be opened with this version of the book.
tool.no-such-sheet: {es: Esa ficha no está guardada en este navegador., en: That sheet is not saved in this browser.}
tool.bad-link:
  es: El enlace está incompleto o dañado. Pide que te lo envíen otra vez.
  en: The link is incomplete or damaged. Ask for it to be sent again.
tool.newer-link:
  es: El enlace es de una versión más reciente del sitio. Recarga la página con conexión.
  en: The link is from a newer version of the site. Reload the page while online.

share.button: {es: Compartir, en: Share}
share.link: {es: Enlace para compartir, en: Link to share}
share.copied:
  es: Enlace copiado. Quien lo abra verá tu trabajo tal como está ahora.
  en: The link is copied. Whoever opens it sees your work as it is now.
share.copy-by-hand:
  es: El navegador no deja copiar desde aquí. El enlace ya está seleccionado para que lo copies tú.
  en: The browser will not copy from here. The link is selected, ready for you to copy.
