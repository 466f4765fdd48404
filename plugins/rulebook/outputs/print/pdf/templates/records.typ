// A chapter that is one catalogue: its lead, and then sections of records in two columns.

#import "look.typ": *
#import "art/wrapping.typ": is-wrapped, wrap
#import "blocks.typ": draw, on-page
#import "inline.typ": inlines
#import "columns/levelling.typ": item, levelled
#import "panels.typ": column, heading-of, pictures-within, with-corner

#let size = if large { 9.2pt } else { 8.2pt }
#let at = column(on-page, 2) + (
  small: size * 0.94, rows: 0.34em, gap: size, tallest: paper.height * 0.3, stacks: true,
)
// A lighter record is never split. Keeping a heavier one whole would leave a hole in its column.
#let whole = 520

#let letters(nodes) = nodes.map(it => {
  if type(it) == str { it.len() } else if it.t in ("strong", "foreign") { letters(it.body) } else { 30 }
}).sum(default: 0)

// A short paragraph all in bold is a heading within an entry.
#let is-title(node) = node.t == "paragraph" and node.body.len() == 1 and {
  type(node.body.first()) == dictionary and node.body.first().t == "strong" and letters(node.body) < 100
}

// A short fact stays on one line, and no line starts with the dot that parts two.
#let run-of-facts(body) = {
  let facts = body.split(" · ")
  facts.enumerate(start: 1).map(((n, fact)) => {
    let drawn = inlines(fact) + if n < facts.len() { "\u{a0}·" }
    if letters(fact) < 30 { box(drawn) } else { drawn }
  }).join(" ")
}

#let record-blocks(blocks, at) = for (n, node) in blocks.enumerate(start: 1) {
  if is-wrapped(node) { wrap(node, blocks.slice(n), at, record-blocks); break }
  else if node.role == "small" {
    let facts = par(text(fill: luma(24%), run-of-facts(node.body)))
    block(sticky: n == 1 and blocks.len() > 1, compact(size: at.small * 0.94, facts))
  } else if is-title(node) and n < blocks.len() {
    block(sticky: true, par(justify: false, inlines(node.body)))
  } else { draw((node,), at) }
}

#let record(node, ruled) = block(
  width: 100%, breakable: node.weight > whole, above: 0.85em, below: 0.85em,
  {
    let (name, corner, ..rest) = node.blocks
    block(
      sticky: rest != (), width: 100%, below: 0.65em,
      ..if ruled { (stroke: (top: hairline), inset: (top: 0.85em)) },
      with-corner(par(justify: false, display(size: 1.14em, fill: primary, heading-of(name))), corner.body),
    )
    record-blocks(rest, at)
  },
)

#let section(node) = block(
  sticky: true, width: 100%, above: 1.7em, below: 0.9em, inset: (x: if sparing { 0em } else { 0.5em }, y: 0.55em),
  fill: tint(primary, amount: 90%), stroke: (top: 1.2pt + accent, bottom: if sparing { hairline }),
  display(size: 1.35em, fill: primary, heading-of(node, outlined: true)),
)

// With an `id`, they end a page.
#let records(nodes, id: none) = {
  set text(size: size)
  set par(justify: true, justification-limits: (tracking: (min: -0.008em, max: 0.015em)), leading: 0.52em, spacing: 0.85em)
  show: pictures-within.with(paper.height * 0.3)
  let (items, ruled) = ((), false)
  for node in nodes {
    items.push(item(node, if node.t == "heading" { section(node) } else { record(node, ruled) }))
    ruled = node.t != "heading"
  }
  levelled(id, items)
}

// A few records, in two columns of about the same weight. A heading stays with what it heads.
#let level-records(nodes) = if nodes != () {
  let weights = nodes.map(it => it.at("weight", default: 150))
  let ends = range(1, nodes.len() + 1).filter(n => nodes.at(n - 1).t != "heading")
  let end = ends.sorted(key: n => calc.abs(weights.slice(0, n).sum() - weights.sum() * 0.52)).first()
  grid(columns: (1fr, 1fr), column-gutter: gutter, records(nodes.slice(0, end)), records(nodes.slice(end)))
}

#let lead(nodes) = if nodes != () { pad(left: paper.side, draw(nodes, on-page)) }

// For the running head: each record's anchor, its name and its section's.
#let signposts(nodes) = {
  let (found, within) = ((), "")
  for node in nodes {
    if node.t == "heading" { within = node.name } else {
      let name = node.blocks.first()
      found.push((anchor: name.anchor, name: shortened(name.name, most: 30), section: shortened(within, most: 30)))
    }
  }
  found
}

// Gives a function that names the first and the last record to start on a page, as a dictionary
// does, or else the one that fills it. It searches by halves, since there may be thousands.
#let guide-words(posts) = page => {
  let (from, to) = (page - 1, page).map(last-page => {
    let (low, high) = (0, posts.len())
    while low < high {
      let middle = calc.quo(low + high, 2)
      if locate(label(posts.at(middle).anchor)).page() <= last-page { low = middle + 1 } else { high = middle }
    }
    low
  })
  if to == 0 { return none }
  let (first, last) = (posts.at(calc.min(from, to - 1)), posts.at(to - 1))
  let placed(post) = if post.section == "" { post.name } else { post.section + " · " + post.name }
  placed(first) + if first != last { " – " + if last.section == first.section { last.name } else { placed(last) } }
}
