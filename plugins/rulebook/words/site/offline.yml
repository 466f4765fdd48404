offline.title: {es: Sin conexión, en: Offline}
offline.intro:
  es: Guarda en este dispositivo todas las páginas de este idioma, el buscador y las herramientas. Desde el menú del navegador puedes además instalar el sitio como aplicación.
  en: Keep every page in this language on this device, with the search and the tools. Your browser's menu can also install the site as an app.
offline.save: {es: Guardar para usar sin conexión, en: Save for offline use}
offline.forget: {es: Borrar la copia, en: Remove the copy}
offline.unsaved: {es: "Ocupa {size} MB.", en: "It takes up {size} MB."}
offline.saving: {es: Guardando…, en: Saving…}
offline.progress:
  es: "{done} de {size} MB; {files} de {count} archivos. Si sales de esta página, continuará en cualquier otra del libro."
  en: "{done} of {size} MB; {files} of {count} files. If you leave this page, it carries on in any other of the book."
offline.paused: {es: Se está guardando en otra pestaña., en: It is being saved in another tab.}
offline.saved:
  es: "Guardado ({size} MB). Se pondrá al día solo cuando vuelvas con conexión."
  en: "Saved ({size} MB). It updates itself when you visit while online."
offline.failed:
  es: No se ha podido guardar. Comprueba la conexión y vuelve a intentarlo.
  en: It could not be saved. Check your connection and try again.
offline.unreachable:
  es: "No se ha podido guardar: {file} no ha llegado. Comprueba la conexión y vuelve a intentarlo; seguirá por donde iba."
  en: "It could not be saved: {file} did not arrive. Check your connection and try again; it will carry on from where it stopped."
offline.missing:
  es: "No se ha podido guardar: el servidor no entrega {file} (error {status}). Avisa a quien publica el libro."
  en: "It could not be saved: the server does not give {file} (error {status}). Tell the book's publisher."
offline.changed:
  es: "No se ha podido guardar: {file} es de otra versión del libro. Puede que lo estén publicando; prueba dentro de unos minutos."
  en: "It could not be saved: {file} is from another version of the book. It may be being published now; try again in a few minutes."
offline.mistyped:
  es: "No se ha podido guardar: el servidor envía {file} con el tipo {type}, y debe ser text/javascript. Avisa a quien publica el libro."
  en: "It could not be saved: the server sends {file} with the type {type}, but it must be text/javascript. Tell the book's publisher."
offline.others:
  es: "{count|Ha|Han} fallado {count} {count|archivo|archivos} más."
  en: "{count} other {count|file|files} failed too."
offline.former: {es: Sigues teniendo la copia anterior., en: You still have the earlier copy.}
offline.not-saved: {es: Esto no está guardado, en: This is not saved}
offline.not-saved.advice:
  es: No hay conexión, y esta dirección no está en la copia de este dispositivo. Los PDF y los EPUB nunca lo están; descárgalos cuando tengas conexión.
  en: You are offline, and this address is not in the copy on this device. PDFs and EPUBs never are, so download them while you are online.
offline.full: {es: "No hay sitio para {size} MB. Libera espacio y repite.", en: "There is no room for {size} MB. Free some space and try again."}
offline.unsupported:
  es: Este navegador no puede guardar el sitio, o la dirección no es https.
  en: This browser cannot save the site, or the address is not https.
