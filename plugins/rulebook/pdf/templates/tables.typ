// Tables, pairs of facts and charts. `at` is described in blocks.typ.

#import "look.typ": *
#import "inline.typ": inlines

#let caption(title) = block(
  sticky: true, below: 0.6em, detail(weight: 600, fill: primary, title),
)

// Shares `room` among the columns: each gets its least width, and the rest goes by want.
#let share(least, wanted, room) = {
  let (low, high) = (least.sum(), wanted.sum())
  if high <= room or high == low { return wanted.map(each => each / high) }
  let spare = calc.max(room - low, 0pt) / (high - low)
  let widths = least.zip(wanted).map(((low, high)) => low + (high - low) * spare)
  widths.map(each => each / widths.sum())
}

#let draw-table(node, at) = {
  let count = node.least.len()
  let padding = if count > 6 { 0.32 } else { 0.55 }
  let widths(letters, size) = letters.map(each => size * (each * 0.49 + 2 * padding))
  let wide = widths(node.wanted, at.small).sum() > at.width * 1.12
  let side = if wide { at.side } else { 0mm }
  let room = at.width + side
  let size = at.small * calc.min(1, room / widths(node.least, at.small).sum())
  let shares = share(widths(node.least, size), widths(node.wanted, size), room)
  let cells(row, style) = range(count).map(n => style(n, inlines(row.at(n, default: ()))))
  let body(n, it) = if n == 0 and count > 1 { text(weight: 600, it) } else { it }
  let head(_, it) = text(weight: 600, fill: if sparing { primary } else { white }, it)
  let first = int(node.head != ())
  let last = first + node.rows.len()
  let centred = node.role == "quadrant"

  let drawn = compact(size: size, {
    if node.caption != "" { caption(text(size: at.small, node.caption)) }
    // Only a row too tall for a page may be split.
    set table.cell(breakable: node.tallest * count > paper.keep * 2.4)
    table(
      columns: if centred { count * (1fr,) } else { shares.map(each => each * 1fr) },
      inset: (x: padding * 1em, y: if centred { 0.9em } else { at.rows }),
      align: (x, y) => {
        let across = if centred and x > 0 { center } else if x in node.numeric { right } else { left }
        across + if y < first { bottom } else if centred { horizon } else { top }
      },
      fill: (_, y) => if sparing { none } else if y < first { primary } else if y >= last {
        tint(primary, amount: 88%)
      } else if calc.even(y - first) { none } else { tint(primary, amount: 95%) },
      stroke: (_, y) => (bottom: if y < first { 0.7pt + primary } else { hairline }),
      ..if first == 1 { (table.header(..cells(node.head, head)),) },
      ..node.rows.map(row => cells(row, body)).join(default: ()),
      ..node.foot.map(row => cells(row, (_, it) => strong(it))).join(default: ()),
    )
  })
  block(breakable: node.weight > paper.keep * 1.25, spacing: at.gap, pad(left: -side, drawn))
}

// A few short figures, side by side.
#let stats(node, at) = block(breakable: false, spacing: at.gap * 0.8, compact(size: at.small, grid(
  columns: node.pairs.map(((_, value)) => calc.max(repr(value).len(), 16) * 1fr),
  inset: (x: 0.3em, y: 0.6em), align: center,
  stroke: (x, _) => (y: hairline, left: if x > 0 { hairline }),
  ..node.pairs.map(((name, value)) => {
    block(below: 0.55em, kicker(size: 0.78em, inlines(name)))
    text(size: 1.12em, weight: 600, fill: primary, inlines(value))
  }),
)))

// The working of a price: each step, and what it costs.
#let working(node, at) = block(above: 0.55em, below: 0.55em, {
  set text(size: 0.88em, fill: luma(28%))
  set par(leading: 0.42em)
  grid(
    columns: (1fr, auto), align: (left, right), row-gutter: 0.5em, column-gutter: 0.7em,
    ..node.pairs.join().map(inlines),
  )
})

#let draw-facts(node, at) = {
  if node.pairs == () { return }
  if node.role == "working" { return working(node, at) }
  if node.role == "stats" and node.pairs.len() <= 6 { return stats(node, at) }
  block(breakable: node.weight > paper.keep, spacing: at.gap * 0.8, compact(size: at.small, {
    set grid.cell(breakable: node.pairs.any(pair => repr(pair).len() > paper.keep))
    grid(
      columns: (calc.min(at.width * 0.32, 40mm), 1fr),
      inset: (x, _) => (y: at.rows, right: if x == 0 { 0.8em } else { 0em }),
      stroke: (y: hairline),
      ..node.pairs.map(((name, value)) => (strong(inlines(name)), inlines(value))).join(),
    )
  }))
}

#let draw-chart(node, at) = block(breakable: false, spacing: at.gap, compact(size: at.small, {
  caption(node.title)
  image(bytes(node.svg), format: "svg", alt: node.alt, width: calc.min(at.width, 100mm))
}))
