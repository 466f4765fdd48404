// Character sheets, filled in or blank.

#import "look.typ": *
#import "inline.typ": inlines

#let skills(node) = grid(
  columns: (1fr, auto), align: (left, right), row-gutter: 0.58em, column-gutter: 0.3em,
  ..for cell in node.pairs.join() { (par(leading: 0.42em, inlines(cell)),) },
)

// Each name has a rule beside it to write on.
#let write-in(node, at) = block(spacing: at.gap, compact(size: at.small, grid(
  columns: (auto, 1fr) * calc.min(node.pairs.len(), 2), column-gutter: (0.5em, 1.4em, 0.5em), align: bottom,
  rows: 2em,
  ..node.pairs.map(((name, value)) => (
    strong(inlines(name)), grid.cell(stroke: (bottom: hairline), inlines(value)),
  )).join(),
)))

// Small cards in rows, each row as tall as its tallest.
#let spheres(node, at, draw) = {
  let most = calc.max(calc.floor(at.width / (at.small * 10.2)), 1)
  let count = calc.min(node.cards.len(), most)
  let inner = at + (width: at.width / count - 5mm, small: at.small * 0.92, top: false)
  let one(card) = grid.cell(stroke: hairline, breakable: card.weight > paper.keep * 1.5, {
    block(
      width: 100%, inset: 1.7mm, below: 0mm, fill: tint(primary, amount: 88%),
      stroke: (top: 1.2pt + primary),
      grid(
        columns: (1fr, auto), column-gutter: 0.3em, align: (left + horizon, right + horizon),
        display(size: 1.08em, fill: primary, inlines(card.title)), inlines(card.corner),
      ),
    )
    block(inset: (x: 1.7mm, y: 2mm), above: 0mm, draw(card.blocks, inner))
  })
  block(spacing: at.gap, compact(size: inner.small, grid(
    columns: count * (1fr,), gutter: 1.6mm, ..node.cards.map(one),
  )))
}

#let sheet(node, at, draw) = {
  let width = at.width + at.side
  let drawn = compact(size: at.small, {
    if node.title != () {
      block(sticky: true, below: 0.8em, display(size: 1.2em, fill: primary, inlines(node.title)))
    }
    let rows = calc.min(at.rows, 0.38em)
    draw(node.blocks, at + (width: width, side: 0mm, gap: at.small, rows: rows, top: false))
  })
  let framed(breakable) = block(spacing: at.gap, breakable: breakable, inset: (left: -at.side), drawn)
  // A sheet to fill in or to hand to a player is kept on one page if it fits; another, only if it is
  // short. Measuring one takes several megabytes, so its weight decides where that is enough.
  let is-used = node.blocks.any(it => it.role == "write-in" or (it.role == "health" and node.title != ()))
  if not is-used { return framed(node.weight > paper.keep * 1.3) }
  if large and node.weight < 4000 { return framed(false) }
  context {
    let is-long = measure(drawn, width: width).height > text-height * 0.88
    // Under a name, it starts high on a page, so that as little as possible runs over.
    if is-long and node.title != () { room-for(text-height * 0.78, at.gap) }
    framed(is-long)
  }
}
