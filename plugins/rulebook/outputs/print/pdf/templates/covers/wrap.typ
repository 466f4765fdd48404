// A printer's cover, on one sheet: the back, the spine and the front.

#import "../look.typ": base, bleed, book, fonts, paper, printer, shortened
#import "arrangement.typ": ink-on, joined, series-of
#import "sides.typ": back-face, design, front-face, given

#let (width, height, ..) = paper
#let thickness = printer.spine * 1in
#let barcode = (width: 2in, height: 1.2in)

// A side has bleed only at the sheet's edges. Over the spine, it is cut off.
#let side(x, left-bleed, body) = place(dx: x - left-bleed, dy: -bleed, block(
  width: width + bleed, height: height + 2 * bleed, clip: true,
  place(dx: left-bleed, dy: bleed, block(width: width, height: height, body)),
))

#let spine = if "spine" in dictionary(design) { design.spine(book, given) } else {
  (fill: given.colours.cover, ink: ink-on(given.colours.cover))
}

// It reads from the top down. The publisher, or else the series, goes at the foot if there is room.
#let lettering = context {
  let (length, largest) = (height - 2 * given.safe - 4mm, calc.min(printer.lettering * 0.8pt, 22pt))
  set text(fill: spine.ink, top-edge: "bounds", bottom-edge: "bounds")
  let sized(words, size, ..style) = box(text(size: size, ..style, words.replace(" ", "\u{a0}")))
  let named(size) = sized(shortened(book.title, most: 120), size, font: fonts.heading, weight: 700)
  let name = named(largest * calc.min(1, 0.99 * length / measure(named(largest)).width))
  let foot = sized(if book.publisher == "" { series-of(book) } else { book.publisher }, calc.min(largest, 10pt), font: fonts.detail)
  let fits = measure(name).width + measure(foot).width + 10mm < length
  rotate(90deg, reflow: true, grid(
    columns: (length,), grid(columns: (1fr, auto), align: (left + horizon, right + horizon), name, if fits { foot }),
  ))
}

#show: base.with(joined(book.title, series-of(book)))
#set page(width: 2 * width + thickness, margin: 0mm, bleed: bleed)
#set text(hyphenate: false)

// The spine's ground runs under both sides, so that no hairline of paper shows between them.
#place(dx: width - 0.2pt, dy: -bleed, rect(width: thickness + 0.4pt, height: height + 2 * bleed, fill: spine.fill))
#side(0mm, bleed, back-face)
#side(width + thickness, 0mm, front-face)
#if printer.lettering > 0 {
  place(dx: width, block(width: thickness, height: height, align(center + horizon, lettering)))
}
#place(
  dx: width - printer.barcode-inset * 1in - barcode.width,
  dy: height - printer.barcode-inset * 1in - barcode.height,
  rect(..barcode, fill: white),
)
