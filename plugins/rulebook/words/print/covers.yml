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
