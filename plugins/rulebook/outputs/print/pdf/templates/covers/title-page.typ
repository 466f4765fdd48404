// The first page of a printer's interior, which has no cover.

#import "../look.typ": *
#import "arrangement.typ": series-of
#import "fitting.typ": fit, passage

#let title-page = page(header: none, footer: none, {
  set align(center)
  set text(font: fonts.detail)
  v(1fr)
  fit(
    full, text-height * 0.55,
    passage(upper(series-of(book)), paper.width * 0.022, weight: 600, tracking: 0.14em, fill: accent),
    passage(
      book.title, paper.width * 0.11, least: paper.width * 0.04, above: 0.35em, leading: 0em,
      font: fonts.heading, weight: 700, fill: primary,
    ),
    passage(book.tagline, paper.width * 0.028, above: 1.2em),
  )
  v(2fr)
  fit(full, text-height * 0.2, passage(book.printing, paper.size), passage(book.publisher, paper.size, weight: 600))
})
