// Where a cover's texts go, and what room they leave for art. A book's own covers import this.

#import "fitting.typ": fit, passage

#let joined(..texts) = texts.pos().filter(it => it != "").join(" · ", default: "")
// The tail of a title's "j" reaches a tenth of its size to the left of its line.
#let margin-of(look) = calc.max(look.safe + look.width * 0.022, look.width * 0.09)
// A book of one game often has that game's name, which is then said once.
#let series-of(book) = if lower(book.series) == lower(book.title) { "" } else { book.series }

// White on a dark ground, and black on a light one.
#let ink-on(ground) = if oklab(ground).components().first() > 64% { black } else { white }

// The ground and the art, cut at the bleed and passed over by a screen reader.
#let scenery(look, fill, body) = place(top + left, dx: -look.bleed, dy: -look.bleed, pdf.artifact(block(
  width: look.width + 2 * look.bleed, height: look.height + 2 * look.bleed, inset: look.bleed, fill: fill, clip: true,
  { set align(top + left); set text(dir: ltr); body },
)))

// `palette` has the `fill` of the ground, the `ink` of the text, and an `accent` for small lines.
// `art(top, bottom)` draws under the text, and is told which heights the text leaves free.
// `title` restyles the title, with the arguments of `passage`.
#let front-side(book, look, palette, art, title: (:), alignment: start) = text(font: look.fonts.detail, fill: palette.ink, context {
  let (w, h, margin) = (look.width, look.height, margin-of(look))
  let width = w - 2 * margin
  let head = align(alignment, fit(
    width, h * 0.4,
    passage(upper(series-of(book)), w * 0.026, weight: 600, tracking: 0.14em, fill: palette.accent),
    passage(
      book.title, w * 0.22, least: w * 0.05,
      ..(font: look.fonts.heading, weight: 700, leading: -0.09em, above: w * 0.025) + title,
    ),
    passage(book.tagline, w * 0.036, least: 8pt, above: w * 0.016),
  ))
  let foot = align(alignment, fit(
    width, h * 0.16,
    passage(joined(book.printing, book.publisher), w * 0.03, weight: 600, fill: palette.accent),
    passage(book.edition, w * 0.024, weight: 600, above: 0.5em),
    passage(book.credit, w * 0.023, above: 0.5em),
  ))
  let (gap, foot-top) = (w * 0.045, h - margin - measure(foot).height)
  scenery(look, palette.fill, art(margin + measure(head).height + gap, foot-top - gap))
  place(top + left, dx: margin, dy: margin, head)
  place(top + left, dx: margin, dy: foot-top, foot)
})

// As `front-side`. The art's room is between the summary and the small print, and may be nil.
#let back-side(book, look, palette, art, title: (:), alignment: start) = text(font: look.fonts.detail, fill: palette.ink, context {
  let (w, h, margin) = (look.width, look.height, margin-of(look))
  let (width, gap) = (w - 2 * margin, w * 0.04)
  let barcode-top = h - look.barcode.height
  let credits = (
    passage(book.edition, w * 0.021, weight: 600),
    passage(book.credit, w * 0.021, weight: 600, above: 0.5em),
    passage(book.notice, w * 0.02, above: 0.4em),
  )
  let imprint = (book.publisher, joined(book.printing, book.dated), book.site, if book.isbn == "" { "" } else { "ISBN " + book.isbn })
    .filter(it => it != "").enumerate()
    .map(((n, it)) => passage(it, w * 0.02, above: if n == 0 { 1.2em } else { 0.25em }, fill: palette.accent))
  // The small print stands beside the barcode. Credits too long for that go across the page, above it.
  let narrow = w - margin - look.barcode.width - 2mm
  let (above, beside) = (none, fit(narrow, float.inf * 1pt, ..credits, ..imprint))
  if measure(beside).height > h * 0.24 {
    above = fit(width, h * 0.22, ..credits)
    beside = fit(narrow, h * 0.17, ..imprint)
  }
  let beside-top = h - margin - measure(beside).height
  let small-top = calc.min(barcode-top, beside-top) - 2mm - measure(above).height
  let head = align(alignment, fit(
    width, small-top - gap - margin,
    passage(upper(series-of(book)), w * 0.022, weight: 600, tracking: 0.14em, fill: palette.accent),
    passage(
      book.title, w * 0.085, least: w * 0.045,
      ..(font: look.fonts.heading, weight: 700, leading: -0.05em, above: w * 0.015) + title,
    ),
    passage(book.summary, w * 0.04, least: 8pt, above: w * 0.04, leading: 0.3em, font: look.fonts.body),
  ))
  let head-bottom = margin + measure(head).height
  scenery(look, palette.fill, art(head-bottom + gap, calc.max(head-bottom + gap, small-top - gap)))
  place(top + left, dx: margin, dy: margin, head)
  place(top + left, dx: margin, dy: small-top, above)
  place(top + left, dx: margin, dy: beside-top, beside)
})

// `count` numbers from 0 to 999 that look random, and are always the same for the same `name`.
#let lots(name, count) = {
  let next(state) = calc.rem(state * 48271, 2147483647)
  let state = array(bytes(name)).fold(1, (state, byte) => next(next(state + byte)))
  range(count).fold((state,), (states, _) => states + (next(states.last()),)).slice(1).map(n => calc.rem(n, 1000))
}
