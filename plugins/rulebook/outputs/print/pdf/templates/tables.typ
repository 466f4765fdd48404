// Tables, pairs of facts and charts. `at` is described in blocks.typ.

#import "look.typ": *
#import "inline.typ": inlines
#import "sheets.typ": skills, write-in

#let caption(title) = block(
  sticky: true, breakable: false, below: 0.6em, detail(weight: 600, fill: primary, title),
)

// Shares `room` among the columns: each gets its least width, and the rest goes by want.
#let share(least, wanted, room) = {
  let (low, high) = (least.sum(), wanted.sum())
  let is-roomy = high <= room or high == low
  let spare = if is-roomy { 1 } else { calc.max(room - low, 0pt) / (high - low) }
  for (low, high) in least.zip(wanted) { ((low + (high - low) * spare) / room * 1fr,) }
}

// The first cell of a row heads it: its first line is bold, unless it is a whole sentence.
#let row-head(cell) = {
  let (end, letters) = (0, 0)
  for node in cell {
    if node == " · " or node == (t: "break") { break }
    end += 1
    if type(node) == str { letters += node.len() }
  }
  text(weight: if letters > 60 { 400 } else { 600 }, inlines(cell.slice(0, end))) + inlines(cell.slice(end))
}

#let on-one-line(cell) = cell.map(it => if it == (t: "break") { " · " } else { it })
#let fills = (head: if not sparing { primary }, stripe: tint(primary, amount: 95%), foot: tint(primary, amount: 88%))

#let padding-of(node) = if node.least.len() > 6 { 0.32 } else { 0.55 }
#let widths-of(node, letters, size) = {
  let padding = 2 * padding-of(node)
  for each in letters { (size * (each * 0.47 + padding),) }
}

// A table as paragraphs: one for each row, in which each cell follows its column's title.
#let as-lines(node) = {
  let line(body) = (t: "paragraph", role: "", sticky: false, body: body)
  let bold(body) = if body == () { () } else { ((t: "strong", body: body),) }
  let cell((n, body)) = if body != () { bold(node.head.at(n, default: ())) + (" ",) + body }
  let title = if node.caption == "" { node.before } else { bold((node.caption,) + node.before) }
  let rows = (node.rows + node.foot).map(row => row.enumerate().map(cell).filter(it => it != none))
  let lines = if rows == () { (node.head.map(bold),) } else { rows }
  (title, ..lines.map(cells => cells.join((" · ",), default: ()))).filter(it => it != ()).map(line)
}

// For a column: its words would not fit, or nearly every cell would wrap several times. A short
// table of three columns is better cramped than parted from its text.
#let is-too-wide(node, at) = {
  let (least, wanted) = (node.least, node.wanted).map(it => widths-of(node, it, at.small).sum())
  let most = if node.weight > paper.keep * 1.5 { 2 } else { 3 }
  least > at.width * 1.1 or (node.least.len() > most and wanted > at.width * 2.1 and least > at.width * 0.62)
}

#let one-table(node, at) = {
  let count = node.least.len()
  let padding = padding-of(node)
  let widths = widths-of.with(node)
  let natural = widths(node.wanted, at.small).sum()
  let asked = node.role == "wide"
  let side = if asked or natural > at.width * 1.3 or widths(node.least, at.small).sum() > at.width { at.side } else { 0mm }
  // A few short columns are hard to read across a whole page.
  let slim = not asked and at.columns == 1 and natural < at.width * 0.3 and at.top and node.caption.len() < 40
  let room = if slim { at.width * 0.55 } else { at.width + side }
  // Smaller type saves a table whose words would not fit, or whose cells would all just wrap.
  let nearly = if not (at.top or at.stacks) and natural < room * 1.3 { room / natural } else { 1 }
  let size = at.small * calc.min(1, nearly, room / widths(node.least, at.small).sum())
  if at.stacks and size < 6pt {
    return compact(size: at.small, for line in as-lines(node) { par(hanging-indent: 1em, inlines(line.body)) })
  }
  if size < 4.5pt { refuse(node) }
  let shares = share(widths(node.least, size), widths(node.wanted, size), room)
  let centred = node.role == "quadrant"
  let rows = (quadrant: 0.9em, write-in: 0.62em).at(node.role, default: at.rows)
  let breakable = node.weight > paper.keep * 1.25

  // Typst keeps the result of every call, so a function that styles each cell costs far more
  // memory than these lists do.
  let (insets, aligns) = ((), ())
  for x in range(count) {
    let apart = x - 1 in node.numeric and x not in node.numeric
    insets.push((left: padding * if apart { 2.2em } else { 1em }, right: padding * 1em, y: rows))
    aligns.push(if centred and x > 0 { center } else if x in node.numeric { right } else { left })
  }
  // Rows count from the head, as in the spans' keys.
  let cells(y, row) = for x in range(count) {
    let key = str(y) + " " + str(x)
    if key in node.covered { continue }
    let cell = row.at(x, default: ())
    // These tables' two-line cells fit on one, which keeps a sheet short.
    if node.role in ("health", "tally") and (t: "break") in cell { cell = on-one-line(cell) }
    let (body, style) = if y == 0 {
      (text(weight: 600, fill: if sparing { primary } else { white }, inlines(cell)), (
        fill: fills.head, stroke: (top: none, bottom: 0.7pt + primary), align: aligns.at(x) + bottom, inset: insets.at(x) + (y: at.rows),
      ))
    } else if y > node.rows.len() { (strong(inlines(cell)), (fill: fills.foot)) } else {
      let heads = x == 0 and count > 1 and node.role != "health"
      let is-plain = cell.len() == 1 and type(cell.first()) == str
      (if heads { row-head(cell) } else if is-plain { cell.first() } else { inlines(cell) }, (fill: if calc.even(y) { fills.stripe }))
    }
    if key in node.spans {
      let (down, across) = node.spans.at(key)
      style += (rowspan: down, colspan: across) + if down > 4 { (breakable: true) }
    }
    (table.cell(..style, body),)
  }
  let body = for (y, row) in node.rows.enumerate(start: 1) { (cells(y, row),) } + ()
  let foot = for (y, row) in node.foot.enumerate(start: 1 + body.len()) { (cells(y, row),) } + ()
  // A footer is never split, so the last rows go in it: none is left alone on a new page.
  let held = if breakable and node.tallest < 300 and node.spans == (:) { calc.min(body.len(), if foot == () { 2 } else { 1 }) } else { 0 }
  let tail = body.slice(body.len() - held) + foot

  let drawn = compact(size: size, {
    if node.caption != "" { caption(text(size: at.small, node.caption)) }
    if node.before != () { place(inlines(node.before)) }
    // Only a row too tall for a page may be split.
    set table.cell(breakable: node.tallest * count > paper.keep * 2.4)
    table(
      columns: if centred { count * (1fr,) } else if node.role == "health" {
        (auto, ..(count - 1) * (1fr,))
      } else { shares },
      inset: insets, align: aligns.map(it => it + if centred { horizon } else { top }),
      stroke: (x: none, y: hairline),
      ..if node.head != () { (table.header(..cells(0, node.head)),) },
      ..body.slice(0, body.len() - held).join(default: ()),
      ..if tail != () { (table.footer(repeat: false, ..tail.join()),) },
    )
  })
  // Its header and a few rows stay together.
  if breakable { room-for(30mm, at.gap) }
  block(
    width: room - side, breakable: breakable, spacing: at.gap,
    inset: (left: -side), drawn,
  )
}

// A long, narrow table, such as a d100 of names, is cut into strips that stand side by side.
#let draw-table(node, at) = {
  let apart = 4mm
  let natural = widths-of(node, node.wanted, at.small).sum()
  let fitting = calc.floor((at.width + apart) / (natural * 1.1 + apart))
  let strips = calc.min(fitting, calc.floor(node.rows.len() / 10), if node.rows.len() > 40 { 4 } else { 2 })
  if strips < 2 or not (node.may-fold and at.top) or node.role == "wide" { return one-table(node, at) }
  let inner = at + (width: (at.width - apart * (strips - 1)) / strips, side: 0mm, gap: 0mm, top: false)
  let strip(rows) = one-table(node + (rows: rows, caption: "", before: (), weight: 0), inner)
  // Each band is short enough to stay whole, so a reader never turns back a page.
  let tall = node.rows.len() / strips
  let bands = if tall <= 25 { 1 } else { calc.ceil(tall / if large { 17 } else { 13 }) }
  let height = calc.ceil(tall / bands)
  for (n, band) in node.rows.chunks(height * strips).enumerate() {
    block(breakable: false, spacing: at.gap, {
      if n == 0 and node.caption != "" { compact(size: at.small, caption(node.caption)) }
      if n == 0 and node.before != () { place(inlines(node.before)) }
      grid(columns: strips * (1fr,), column-gutter: apart, ..band.chunks(height).map(strip))
    })
  }
}

// A few short figures, side by side.
#let stats(node, at) = block(breakable: false, sticky: node.at("sticky", default: false), spacing: at.gap * 0.8, compact(size: at.small, grid(
  columns: node.pairs.map(((_, value)) => calc.max(repr(value).len(), 16) * 1fr),
  inset: (x: 0.3em, y: 0.6em), align: center,
  stroke: (x, _) => (y: hairline, left: if x > 0 { hairline }),
  ..node.pairs.map(((name, value)) => {
    block(below: 0.55em, kicker(size: 0.78em, inlines(name)))
    text(size: 1.12em, weight: 600, fill: primary, inlines(value))
  }),
)))

// The same, one to a line, where there is no width for that.
#let stats-down(node, at) = block(breakable: false, spacing: at.gap * 0.8, compact(size: at.small, grid(
  columns: (auto, 1fr), align: (left + horizon, right + horizon), inset: (y: 0.5em), stroke: (y: hairline),
  ..node.pairs.map(((name, value)) => (
    kicker(size: 0.85em, inlines(name)), display(size: 1.25em, fill: primary, inlines(value)),
  )).join(),
)))

// The working of a price: each step, and what it costs.
#let working(node, at) = block(above: 0.85em, below: 0.7em, {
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
  if node.role == "skills" { return skills(node) }
  if node.role == "write-in" { return write-in(node, at) }
  if node.role in ("stats", "purses") and node.pairs.len() <= 6 {
    return if at.width < node.pairs.len() * 15mm { stats-down(node, at) } else { stats(node, at) }
  }
  let paired = node.role == "paired" and at.width > 100mm and node.pairs.len() > 2
  let pairs = node.pairs + if paired and calc.odd(node.pairs.len()) { (((), ()),) }
  let sticky = node.at("sticky", default: false)
  block(breakable: node.weight > paper.keep, sticky: sticky, spacing: at.gap * 0.8, compact(size: at.small, {
    set grid.cell(breakable: node.weight > paper.keep and node.pairs.any(pair => repr(pair).len() > paper.keep))
    grid(
      columns: if paired { 2 * (at.width * 0.19, 1fr) } else { (calc.min(at.width * 0.32, 40mm), 1fr) },
      inset: ((y: at.rows, right: 0.8em), (y: at.rows, right: if paired { 0.8em } else { 0em })),
      stroke: (y: hairline),
      ..for (name, value) in pairs { (if name != () { strong(inlines(name)) }, inlines(value)) },
    )
  }))
}

#let draw-chart(node, at) = block(breakable: false, spacing: at.gap, compact(size: at.small, {
  caption(node.title)
  image(bytes(node.svg), format: "svg", alt: node.alt, width: calc.min(at.width, at.small * 29))
}))
