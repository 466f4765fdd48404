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
