// Blocks set apart, by their role. Each takes its node, `at`, and the function that draws blocks.

#import "look.typ": *
#import "inline.typ": inlines, not-listed
#import "sheets.typ": sheet, spheres

#let within(at, inset) = at + (width: at.width - 2 * inset, side: 0mm, gap: at.gap * 0.75, top: false)
#let spread(at) = at + (width: at.width + at.side, side: 0mm)
#let column(at, count) = at + (
  width: (at.width + at.side - gutter * (count - 1)) / count, side: 0mm, top: false,
)

#let heading-of(node, outlined: false) = [#heading(
  depth: node.level, outlined: outlined, bookmarked: true, supplement: shortened(node.name),
  numbering: if node.number != "" { (..) => node.number }, inlines(node.body) + not-listed(node.after),
)#label(node.anchor)]

#let callout-colours = (
  rule: primary, example: colours.example, note: muted,
  warning: colours.warning, optional: colours.optional,
)

#let callout(node, at, draw) = {
  let colour = callout-colours.at(node.role)
  let kind = if node.label == none { words.at(node.role) } else { node.label }
  let titled = node.title != (kind,) and node.title != ()
  let hanging = at.side > 0mm
  let filled = node.role != "example"
  block(
    width: 100%, breakable: node.weight > paper.keep, spacing: at.gap,
    fill: if filled { tint(colour) }, stroke: (left: 2pt + colour),
    inset: (left: 3.6mm, right: if filled { 3.2mm } else { 0mm }, y: if filled { 3mm } else { 1mm }),
    {
      set text(font: fonts.detail, size: at.small * 1.08)
      set par(justify: false, leading: 0.58em, spacing: 0.9em)
      let label = kicker(fill: colour, kind)
      let title = if titled { text(weight: 600, fill: colour.darken(10%), inlines(node.title)) }
      if hanging {
        place(dx: -at.side - 3.6mm, dy: 0.1em, box(width: at.side - 4mm, align(right, label)))
      } else { title = label + if titled { h(0.7em) + title } }
      if title != none { block(sticky: true, below: 0.75em, title) }
      draw(node.blocks, within(at, 3.4mm))
    },
  )
}

#let with-corner(title, corner) = grid(
  columns: (1fr, if repr(corner).len() > 75 { 42% } else { auto }), column-gutter: 0.8em,
  align: (left, right), title, inlines(corner),
)

// No picture in `body` is taller than `most`.
#let pictures-within(most, body) = {
  show image: it => context {
    let height = measure(it).height
    if height > most + 0.1pt { scale(most / height * 100%, reflow: true, it) } else { it }
  }
  body
}

#let titled(title, corner, body, at) = compact(size: at.small, {
  if title != () or corner != () {
    block(sticky: true, below: 0.85em, with-corner(display(size: 1.08em, fill: primary, inlines(title)), corner))
  }
  body
})

#let boxed(node, at, draw) = block(
  width: 100%, breakable: node.weight > paper.keep * 1.3, spacing: at.gap,
  stroke: (top: 1.2pt + primary, rest: hairline), inset: 3mm,
  titled(node.title, (), draw(node.blocks, within(at, 3mm)), at),
)

#let quoted(node, at, draw) = block(inset: (x: 6mm), spacing: at.gap, {
  if node.title != () { block(sticky: true, below: 0.75em, inset: (left: 1em), detail(weight: 600, fill: primary, inlines(node.title))) }
  show quote.where(block: true): set block(above: 0.75em) if node.title != ()
  set text(style: "italic")
  if node.blocks.len() == 1 and node.blocks.first().t == "paragraph" {
    quote(block: true, quotes: node.quotes, inlines(node.blocks.first().body))
  } else { quote(block: true, draw(node.blocks, within(at, 10mm))) }
})

// Side by side where the paper is wide enough.
#let abreast(node, at, draw) = {
  if node.weight > paper.keep * 4 { return draw(node.blocks, at) }
  // One over the other, a pair still shares its page.
  if at.width + at.side < 150mm {
    let is-pair = at.columns == 1 and node.blocks.len() == 2 and node.weight < paper.keep * 2.5
    return if is-pair { block(breakable: false, spacing: at.gap, draw(node.blocks, at)) } else { draw(node.blocks, at) }
  }
  block(spacing: at.gap, pad(left: -at.side, {
    for pair in node.blocks.chunks(2) {
      block(breakable: node.weight > paper.keep * 2.5, spacing: at.gap, grid(
        columns: (1fr, 1fr), column-gutter: gutter,
        ..pair.map(each => draw((each,), column(at, 2))),
      ))
    }
  }))
}

#let term(node, at, draw) = block(breakable: node.weight > paper.keep, spacing: 1.1em, compact({
  let (name, ..rest) = node.blocks
  block(sticky: true, below: 0.5em, display(size: 1.14em, fill: primary, heading-of(name)))
  draw(rest, at)
}))

// One thing in a catalogue: a heading, perhaps a paragraph for its corner, and the rest.
#let record(node, at, draw) = block(
  width: 100%, breakable: node.weight > paper.keep * 1.5, spacing: 0.9em,
  stroke: (bottom: hairline), inset: (bottom: 0.85em),
  {
    let (name, ..rest) = node.blocks
    let corner = if rest != () and rest.first().role == "corner" { rest.remove(0).body } else { () }
    block(sticky: true, breakable: false, below: 0.7em, with-corner(display(size: 1.1em, heading-of(name)), corner))
    set par(spacing: 0.8em)
    draw(rest, at)
  },
)

// An entry shown in a chapter. Its price goes beside its name, and its facts two to a line.
#let stat-block(node, at, draw) = block(
  width: 100%, breakable: node.weight > paper.keep * 1.3, spacing: at.gap,
  stroke: (left: 2pt + accent), fill: tint(primary, amount: 97%), inset: (x: 3.4mm, y: 3mm),
  compact(size: at.small, {
    let inner = within(at, 3.4mm) + (rows: 0.36em, stacks: true, tallest: calc.min(at.tallest, paper.height * 0.3))
    let blocks = node.blocks
    let corner = if blocks != () and blocks.first().role == "headline" { blocks.remove(0).body } else { () }
    block(sticky: blocks != (), below: 0.85em, with-corner(display(size: 1.25em, inlines(node.title)), corner))
    show: pictures-within.with(paper.height * 0.3)
    set par(spacing: 0.95em)
    draw(blocks.map(it => if it.t == "facts" and it.role == "" { it + (role: "paired") } else { it }), inner)
  }),
)

#let definition(node, at, draw) = {
  block(sticky: true, below: 0.65em, strong(inlines(node.title)))
  block(above: 0.65em, inset: (left: 5mm), draw(node.blocks, within(at, 2.5mm)))
}

#let unframed(node, at, draw) = draw(node.blocks, at)

#let panels = (
  quote: quoted, columns: abreast, term: term, record: record, sheet: sheet, stat-block: stat-block,
  entry: unframed, tabs: unframed, definitions: unframed, definition: definition,
  ..callout-colours.keys().map(role => (role, callout)).to-dict(),
)

#let draw-panel(node, at, draw) = {
  let headless = node.role in ("term", "record") and node.blocks.at(0, default: (t: none)).t != "heading"
  (if headless { boxed } else { panels.at(node.role, default: boxed) })(node, at, draw)
}

#let draw-cards(node, at, draw) = {
  if node.cards == () { return }
  if node.role == "spheres" { return spheres(node, at, draw) }
  let side = if node.cards.len() > 2 { at.side } else { 0mm }
  let count = calc.clamp(calc.floor((at.width + side) / 55mm), 1, node.cards.len())
  if node.cards.len() == 4 { count = calc.min(count, 2) }
  let inner = within(at + (width: (at.width + side - 2.5mm * (count - 1)) / count), 2.6mm)
  let one(card) = grid.cell(
    stroke: (top: 1.2pt + primary, rest: hairline), inset: 2.6mm, breakable: card.weight > paper.keep,
    titled(card.title, card.corner, draw(card.blocks, inner), at + (small: at.small * 0.95)),
  )
  // In a single grid, a row that starts a page would take the rules of the row before it.
  block(spacing: at.gap, sticky: node.at("sticky", default: false), inset: (left: -side), for row in node.cards.chunks(count) {
    let breakable = row.any(card => card.weight > paper.keep)
    block(spacing: 2.5mm, breakable: breakable, grid(columns: count * (1fr,), column-gutter: 2.5mm, ..row.map(one)))
  })
}
