// The page behind the cover: the edition, the licence, and who made the pictures.

#import "look.typ": *

#let line-of(..parts) = parts.pos().filter(it => it != "").join(" · ", default: "")

#let edition-lines = {
  let publisher = if book.publisher == "" { "" } else { words.published-by + " " + book.publisher }
  let numbers = book.isbns.pairs().map(((format, number)) => {
    "ISBN " + number + " (" + words.at("isbn." + format) + ")"
  })
  let lines = (line-of(book.printing, book.dated), publisher, ..numbers).filter(it => it != "")
  if lines != () { par(lines.join(linebreak())) }
}

#let credits = page(footer: none, {
  v(1fr)
  block(width: calc.min(full, 125mm), compact({
    set par(spacing: 1.1em)
    display(size: 1.3em, fill: primary, title(book.title))
    par(line-of(book.series, book.tagline))
    if book.edition != "" { par(book.edition) }
    edition-lines
    block(above: 2.4em, kicker(fill: accent, heading(outlined: false, bookmarked: true, words.credits)))
    if book.credit != "" { par(strong(book.credit)) }
    if book.notice != "" { par(book.notice) }
    if book.site != "" { par(words.site + " " + link(book.site, text(fill: primary, book.site))) }
    let families = (fonts.body, fonts.detail, fonts.heading).dedup().join(", ")
    par(text(fill: muted, words.colophon + " " + words.typefaces + " " + families + "."))
  }))
})
