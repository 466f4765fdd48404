// The front and back covers: a picture, the book's own template, or the plain one.

#import "../look.typ": *

#let own = json("/covers.json")
// A `cover-GAME.typ` with no `front` is only something that `cover.typ` imports.
#let design = {
  import "plain.typ" as plain
  let found = own.designs.map(name => { import "/own/" + name as file; file })
  let usable = found.zip(own.designs).filter(((file, name)) => name == "cover.typ" or "front" in dictionary(file))
  usable.map(array.first).at(0, default: plain)
}

#let given = (
  colours: theme-colours, fonts: fonts, sparing: sparing,
  width: paper.width, height: paper.height, bleed: bleed,
  // How far text stays from the trim, and the corner of the back that a barcode may take.
  safe: calc.max(0.5in, if printer != none { printer.safe * 1in } else { 0in }),
  barcode: (width: 2.5in, height: 1.7in),
)

#let sheet(body) = page(margin: 0mm, header: none, footer: none, {
  set text(hyphenate: false)
  set par(justify: false)
  body
})

#let picture(name) = place(dx: -bleed, dy: -bleed, image(
  "/own/" + name, alt: book.title, fit: "cover",
  width: paper.width + 2 * bleed, height: paper.height + 2 * bleed,
))

#let front-face = if own.picture == none { design.front(book, given) } else { picture(own.picture) }
#let back-face = if own.back != none { picture(own.back) } else if "back" in dictionary(design) {
  design.back(book, given)
}
#let (front, back) = (sheet(front-face), sheet(back-face))
