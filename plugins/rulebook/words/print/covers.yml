finding.overfull-cover:
  es: "El texto que empieza por «{text}» solo cabe en la cubierta ({paper}) con una letra demasiado pequeña."
  en: "The text that starts “{text}” fits the cover ({paper}) only in type that is too small."
finding.overfull-cover.fix:
  es: Acórtalo, o cuenta lo que sobre en un capítulo.
  en: Shorten it, or say the rest in a chapter.
finding.theme-unknown-game: {es: "El libro no tiene ningún juego `{game}`.", en: "The book has no game `{game}`."}
finding.theme-unknown-game.fix:
  es: Usa uno de los id de `games`, en data/book.yml.
  en: Use one of the ids under `games` in data/book.yml.
finding.unused-cover-file:
  es: "Ninguna cubierta usa `{name}`: no se llama como ninguna, ni lo nombra un archivo .typ."
  en: "No cover uses `{name}`: none has that name, and no .typ file names it."
finding.unused-cover-file.fix:
  es: Ponle el nombre de una cubierta, como `cover.png` o `cover-JUEGO.typ`, o sácalo de la carpeta.
  en: Give it a cover’s name, such as `cover.png` or `cover-GAME.typ`, or move it out of the folder.
finding.cover-format:
  es: "`{name}` no se usa, porque una cubierta no admite ese formato."
  en: "`{name}` is not used, because a cover cannot take that format."
finding.cover-format.fix:
  es: Guárdalo como PNG, JPEG o SVG.
  en: Save it as a PNG, a JPEG or an SVG.
