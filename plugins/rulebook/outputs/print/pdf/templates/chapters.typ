// A chapter's blocks on their pages: in one column, or in two.

#import "look.typ": *
#import "art/wrapping.typ": is-narrow
#import "blocks.typ": draw, on-page
#import "columns/levelling.typ": item, levelled, weight-of
#import "pages.typ": in-columns, over-columns
#import "panels.typ": column, heading-of, spread
#import "records.typ": lead, level-records, records
#import "columns/spanning.typ": across, needs-page-width, sort-out

#let in-column = on-page + (width: column-width, gap: paper.size * 1.3, columns: 2, stacks: true)

// A run of records, under a heading and a lead.
#let shelf(node) = {
  let (name, ..rest) = node.blocks
  let lead = if rest != () and rest.first().role == "lead" { (rest.remove(0),) } else { () }
  let size = if large { 8.5pt } else { 8pt }
  let head = block(
    width: 100%, inset: if sparing { (y: 4mm) } else { 5mm },
    fill: tint(primary), stroke: (top: 2.5pt + accent),
    {
      block(below: 1em, display(size: 2.1em, fill: primary, heading-of(name, outlined: true)))
      draw(lead, spread(on-page))
    },
  )
  let drawn(node) = if node.t == "heading" {
    block(
      sticky: true, width: 100%, above: 1.7em, below: 0.9em, inset: (bottom: 0.45em),
      stroke: (bottom: 0.9pt + primary), display(size: 1.3em, fill: primary, heading-of(node)),
    )
  } else { draw((node,), column(on-page, 2) + (small: size)) }
  in-columns(2, gutter, head, compact(size: size, levelled(name.anchor, rest.map(it => item(it, drawn(it))))))
}

#let has-sheet(node) = node.role == "sheet" or node.at("blocks", default: ()).any(has-sheet)

#let justified(body) = {
  set par(justify: true, justification-limits: (tracking: (min: -0.008em, max: 0.015em)))
  body
}

#let one-column(blocks, side: papers.at(look.paper).side) = {
  let drawn = draw(blocks, on-page + (width: full - side, side: side))
  justified(if side > 0mm { pad(left: side, drawn) } else { drawn })
}

// The last blocks on a page. Those that wrap round a picture are drawn with it.
#let last-blocks(id, blocks) = {
  let figure = blocks.rev().position(it => it.t == "figure" and it.layout != "column")
  let count = if figure == none { 0 } else { blocks.len() - figure }
  while figure != none and count < blocks.len() and is-narrow(blocks.at(count)) { count += 1 }
  draw(blocks.slice(0, count), in-column)
  levelled(id, blocks.slice(count).map(it => item(it, draw((it,), in-column))))
}

// What spans at the very end has no text to float in. If there is much, it takes pages in order.
#let closing(sorted) = {
  let count = sorted.rev().position(it => it.first() == none)
  let last = sorted.slice(if count == none { 0 } else { sorted.len() - count })
  if weight-of(last.map(array.last)) < 3000 { () } else { last }
}

// With an `id`, the blocks end a page.
#let two-columns(blocks, id) = justified({
  let sorted = sort-out(blocks, in-column)
  let last = closing(sorted)
  let (run, before, total) = ((), 0, weight-of(blocks))
  for (head, node) in sorted.slice(0, sorted.len() - last.len()) {
    before += weight-of((node,))
    if head == none { run.push(node); continue }
    // At the foot it never comes before its text. On a last page, that could leave a hole over it.
    let edge = if head == () and before > 5000 and total - before < 2500 { auto } else { bottom }
    draw(run, in-column) + across(head, node, edge, in-column, draw)
    run = ()
  }
  if id == none { draw(run, in-column) } else { last-blocks(id, run) }
  if last != () { page(columns: 1, one-column(side: 0mm, last.map(((head, node)) => (..head, node)).join())) }
})

// Each starts a page, unless the one before it has only just run on to that page.
#let sheet-entries(nodes) = for (n, node) in nodes.enumerate() {
  if n > 0 { room-for(text-height * 0.78, 4em) }
  set text(size: paper.size * 0.92)
  draw((node,), spread(on-page) + (small: small * 0.95, rows: 0.38em, gap: paper.size))
}

// The blocks in stretches, each of one `kind`. A `shelf`, or entries that hold a `sheet`, take
// whole pages; the rest is `text`, which runs on.
#let stretches(blocks) = {
  let found = ()
  for node in blocks {
    let kind = if node.role == "shelf" { "shelf" } else if node.role == "entry" and has-sheet(node) { "sheet" } else { "text" }
    if kind == "shelf" or found == () or found.last().kind != kind { found.push((kind: kind, blocks: ())) }
    // An entry has no frame, so each of its blocks may span the columns or not.
    let is-open = kind == "text" and column-count == 2 and (node.role == "entry" or node.t == "terms")
    found.last().blocks += if is-open { node.blocks } else { (node,) }
  }
  found
}

// Whether three sections have something `wide` within little more than a column of text. Their floats
// would queue, each under a later section.
#let is-crowded(blocks, wide) = {
  let (starts, before, is-counted) = ((), 0, false)
  for (node, spans) in blocks.zip(wide) {
    if node.t == "heading" { is-counted = false }
    if not spans { before += weight-of((node,)) } else if not is-counted {
      starts.push(before)
      is-counted = true
    }
  }
  starts.windows(3).any(it => it.last() - it.first() < page-holds * 0.6)
}

// Text would be lost among so many floats. A table with merged cells cannot be cut into any.
#let suits-columns(blocks) = {
  // Under a page of text is not worth columns of its own.
  let text = blocks.slice(0, blocks.len() - closing(sort-out(blocks, in-column)).len())
  let blocks = if weight-of(text) > page-holds { text } else { blocks }
  let spans = blocks.map(it => it.t != "figure" and needs-page-width(it, in-column))
  if is-crowded(blocks, spans) { return false }
  let wide = blocks.zip(spans).filter(array.last).map(array.first)
  let is-uncut(node) = node.at("spans", default: (:)) != (:) and node.rows.len() > 30
  weight-of(wide) <= weight-of(blocks) * if wide.len() > 3 { 0.3 } else { 0.5 } and not wide.any(is-uncut)
}

#let chapter-body(chapter, opener) = {
  let all = stretches(chapter.blocks)
  if all == () or all.first().kind != "text" { all.insert(0, (kind: "text", blocks: ())) }
  for (n, (kind, blocks)) in all.enumerate() {
    let head = if n == 0 { opener }
    if kind != "text" { pagebreak(weak: true) }
    if kind == "shelf" { shelf(blocks.first()) } else if kind == "sheet" {
      set page(columns: 1) if column-count == 2
      sheet-entries(blocks)
    } else if column-count == 2 and suits-columns(blocks) {
      if head == none or chapter.runs-on { head } else { over-columns(head) }
      two-columns(blocks, if chapter.ends-page or n + 1 < all.len() { chapter.anchor + " " + str(n) })
    } else {
      set page(columns: 1) if column-count == 2
      head + if blocks != () { one-column(blocks) }
    }
    if kind != "text" { pagebreak(weak: true) }
  }
}

#let is-catalogue(chapter) = chapter.at("blocks", default: ()).any(it => it.role == "records")

// A chapter under its `opener`. A long catalogue has that across its columns.
#let whole-chapter(chapter, opener) = {
  if not is-catalogue(chapter) { return chapter-body(chapter, opener) }
  let (..before, list) = chapter.blocks
  if chapter.in-columns { in-columns(2, gutter, opener + lead(before), records(list.blocks, id: chapter.anchor)) }
  else if column-count == 1 { opener + lead(before) + level-records(list.blocks) }
  else {
    chapter-body(chapter + (blocks: before, ends-page: false), opener)
    records(list.blocks, id: if chapter.ends-page { chapter.anchor })
  }
}
