// Draws blocks. `at` says where: the `width` of the text and of the `side` column beside it, the
// `small` size for tables, the padding of their `rows`, the `gap` around a block, the `tallest`
// that a picture may be, whether this is the `top` level of a chapter, and how many `columns` its
// page has. Where it `stacks`, a table that is too wide becomes lines.

#import "look.typ": *
#import "art/figures.typ": draw-figure, full-page
#import "art/wrapping.typ": is-wrapped, wrap
#import "inline.typ": inlines
#import "panels.typ": *
#import "tables.typ": draw-chart, draw-facts, draw-table

#let on-page = (
  width: full - paper.side, side: paper.side, small: small, rows: 0.46em, gap: paper.size * 1.45,
  tallest: paper.height * 0.62, top: true, columns: 1, stacks: false,
)

#let draw-heading(node, at) = {
  let main = node.level == 2 and at.top
  let (size, above, below) = if main { (1.62, 2.3, 1.05) } else if node.level <= 3 and at.at("level", default: at.top) {
    (1.2, 1.7, 0.8)
  } else { (if node.level == 2 { 1.25 } else { 1.04 }, 1.4, 0.7) }
  block(sticky: true, breakable: false, width: 100%, above: above * 1em, below: below * 1em, {
    set par(justify: false, leading: 0.45em)
    let number = text(fill: accent, node.number)
    let title = heading-of(node, outlined: main and node.listed)
    display(size: size * 1em, fill: if node.level == 2 { primary } else { ink }, {
      if node.number == "" { title } else if at.side > 0mm {
        place(dx: -at.side, box(width: at.side - 4mm, align(right, number)))
        title
      } else { grid(columns: 2, column-gutter: 0.5em, number, title) }
    })
  })
}

#let draw-paragraph(node, at) = {
  let body = inlines(if node.role == "chips" { node.body.map(it => if it == " " { "\u{2002}" } else { it }) } else { node.body })
  if node.role == "lead" {
    block(sticky: true, par(justify: false, text(size: 1.08em, style: "italic", body)))
  } else if node.role == "divider" { align(center, text(fill: accent, body)) }
  else if node.role == "centred" { align(center, par(justify: false, body)) }
  else if node.role == "caption" {
    let line = compact(size: at.small, par(text(style: "italic", fill: muted, body)))
    if node.sticky { block(sticky: true, line) } else { line }
  }
  else if node.role in ("tags", "headline", "chips") {
    let line = par(justify: false, leading: 0.72em, body)
    if node.sticky { block(sticky: true, line) } else { line }
  }
  else if node.role in ("mentions", "pointer", "small", "awaiting") {
    block(sticky: node.sticky, compact(size: at.small * if node.role == "small" { 0.85 } else { 0.95 }, par(text(fill: luma(28%), body))))
  } else if node.role == "exception" { par(text(size: 0.88em, fill: colours.warning.darken(20%), body)) }
  else if node.sticky { block(sticky: true, par(body)) }
  else { par(body) }
}

#let draw-bullets(node, at, draw) = {
  let inner = at + (width: at.width - 6mm, side: 0mm, top: false)
  let items = node.items.map(item => draw(item, inner))
  let style = (tight: false, spacing: 0.8em)
  let is-task(item) = item != () and item.first().t == "paragraph" and item.first().body.any(
    it => type(it) == dictionary and it.t == "checkbox",
  )
  if node.start == none and node.items.all(is-task) { style += (marker: [], body-indent: 0em) }
  let start = node.start
  // An item that was cut short goes on without its mark.
  if node.at("goes-on", default: false) {
    let rest = items.remove(0)
    let marks = if start == none { (indent: 0.2em, mark: [•]) } else { (indent: 0em, mark: detail(weight: 600)[#start.]) }
    block(below: 0.8em, context pad(left: marks.indent + measure(marks.mark).width + 0.6em, rest))
    if items == () { return }
    if start != none { start += 1 }
  }
  if start == none { list(..style, ..items) } else { enum(start: start, ..style, ..items) }
}

#let draw-listing(node, at) = block(
  width: 100%, breakable: node.weight > paper.keep, spacing: at.gap, inset: 3mm, radius: 2pt,
  fill: tint(muted), stroke: if sparing { hairline },
  { set par(justify: false); raw(node.text, block: true) },
)

#let draw(nodes, at) = for (n, node) in nodes.enumerate(start: 1) {
  if node.t == "paragraph" { draw-paragraph(node, at) }
  else if node.t == "heading" { draw-heading(node, at) }
  else if node.t == "panel" { draw-panel(node, at, draw) }
  else if node.t == "facts" { draw-facts(node, at) }
  else if node.t == "table" { draw-table(node, at) }
  else if node.t == "bullets" { draw-bullets(node, at, draw) }
  else if node.t == "cards" { draw-cards(node, at, draw) }
  else if node.t == "chart" { draw-chart(node, at) }
  else if node.t == "figure" and is-wrapped(node) { wrap(node, nodes.slice(n), at, draw); break }
  else if node.t == "figure" { if node.layout == "page" and at.top { full-page(node, at) } else { draw-figure(node, at) } }
  else if node.t == "listing" { draw-listing(node, at) }
  else if node.t == "anchors" { place(inlines(node.body)) }
  else if node.t == "terms" {
    block(above: at.gap, pad(left: -at.side, columns(2, gutter: gutter, draw(node.blocks, column(at, 2)))))
  } else { panic("unknown block", node.t) }
}

#let with-notes(body) = {
  let at = on-page + (side: 0mm, top: false, small: small * 0.9, gap: small)
  set footnote.entry(separator: pad(left: paper.side, line(length: 25mm, stroke: hairline)), indent: 0mm)
  show footnote.entry: it => pad(left: paper.side, compact(size: at.small, it))
  show <note-text>: it => {
    // The first paragraph goes on the line of the note's number.
    let opens = it.value != () and it.value.first().t == "paragraph"
    h(0.25em)
    if opens { inlines(it.value.first().body) }
    draw(it.value.slice(int(opens)), at)
  }
  body
}
