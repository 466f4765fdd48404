// The plain cover. A book's own overrides/print/cover.typ defines the same two functions.

#let front(book, look) = {
  set text(font: look.fonts.heading)
  if not look.sparing {
    place(rect(width: 100%, height: 62%, outset: look.bleed, fill: look.colours.primary))
  }
  place(dx: 12%, dy: 18%, box(width: 76%, {
    set text(fill: if look.sparing { look.colours.primary } else { white })
    text(size: look.width * 0.032, book.series)
    v(look.width * 0.02)
    par(leading: 0.35em, text(size: look.width * 0.09, weight: 700, book.title))
  }))
  place(dx: 12%, dy: 68%, box(width: 76%, text(font: look.fonts.detail, size: look.width * 0.025, {
    for line in (book.tagline, book.edition, book.credit) { if line != "" { par(line) } }
  })))
}

#let back(book, look) = place(dx: 12%, dy: 18%, box(width: 76%, {
  set text(font: look.fonts.detail, size: look.width * 0.028)
  for line in (book.summary, book.credit) { if line != "" { par(line) } }
}))
