# The speakers of the Quadrant.
nogum.music.title: {es: La música de las tarjetas, en: The cards' music}
nogum.music.about:
  es: Ponle a cada tarjeta un archivo de audio tuyo y sonará en bucle desde su altavoz. Se guarda en este navegador y no se sube a ningún sitio.
  en: Give each card a sound file of your own, and its speaker plays it on a loop. It is kept in this browser and never uploaded.
nogum.music.outside: {es: "Fuera del Cuadrante:", en: "Off the Quadrant:"}
nogum.music.speaker: {es: "Música de {name}", en: "Music for {name}"}
nogum.music.ask: {es: "Elegir música para {name}", en: "Choose music for {name}"}
nogum.music.none: {es: Sin archivo, en: No file}
nogum.music.unreadable: {es: No se puede leer, en: Cannot be read}
nogum.music.choose: {es: Elegir, en: Choose}
nogum.music.replace: {es: Cambiar, en: Replace}
nogum.music.remove: {es: Quitar, en: Remove}
nogum.music.saving: {es: "Guardando «{file}»…", en: "Saving “{file}”…"}
nogum.music.saved:
  es: "{name} ya tiene «{file}». Pulsa su altavoz para oírlo."
  en: "{name} now has “{file}”. Press its speaker to hear it."
nogum.music.removed: {es: "{name} ya no tiene música.", en: "{name} no longer has music."}
nogum.music.unchanged: {es: "{name} conserva «{file}».", en: "{name} keeps “{file}”."}
nogum.music.unplayable:
  es: "Este navegador no puede reproducir «{file}». Prueba con un MP3 o un WAV."
  en: "This browser cannot play “{file}”. Try an MP3 or a WAV."
nogum.music.silent:
  es: "No se ha podido reproducir «{file}». Comprueba la salida de audio o cambia el archivo."
  en: "“{file}” could not be played. Check your sound output, or replace the file."
nogum.music.too-large:
  es: "«{file}» ocupa más de {most} MB. Elige un archivo más pequeño."
  en: "“{file}” is over {most} MB. Choose a smaller file."
nogum.music.full:
  es: "No queda espacio en el navegador para «{file}». Quita la música de otra tarjeta o elige un archivo más pequeño."
  en: "The browser has no room for “{file}”. Remove another card's music, or choose a smaller file."
nogum.music.forbidden:
  es: El navegador no deja usar su almacenamiento. Permite que este sitio guarde datos, o sal del modo privado.
  en: The browser will not let its storage be used. Allow this site to store data, or leave private browsing.
nogum.music.newer:
  es: Esa música la guardó una versión más reciente del sitio. Recarga la página con conexión.
  en: That music was saved by a newer version of the site. Reload the page while online.
