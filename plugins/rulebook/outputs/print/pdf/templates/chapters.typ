// A chapter's blocks on their pages: in one column, or in two.

#import "look.typ": *
#import "blocks.typ": draw, on-page
#import "pages.typ": in-columns
#import "panels.typ": column, heading-of, spread
#import "records.typ": lead, level-records, records
#import "spanning.typ": across, needs-page-width, sort-out

#let in-column = on-page + (width: (full - gutter) / 2, gap: paper.size * 1.3, columns: 2, stacks: true)

// A run of records, under a heading and a lead.
#let shelf(node) = {
  let (name, ..rest) = node.blocks
  let lead = if rest != () and rest.first().role == "lead" { (rest.remove(0),) } else { () }
  let size = if large { 8.8pt } else { 8pt }
  let head = block(
    width: 100%, inset: if sparing { (y: 4mm) } else { 5mm },
    fill: tint(primary), stroke: (top: 2.5pt + accent),
    {
      block(below: 1em, display(size: 2.1em, fill: primary, heading-of(name, outlined: true)))
      draw(lead, spread(on-page))
    },
  )
  in-columns(2, gutter, head, compact(size: size, for each in rest {
    if each.t == "heading" {
      block(
        sticky: true, width: 100%, above: 1.7em, below: 0.9em, inset: (bottom: 0.45em),
        stroke: (bottom: 0.9pt + primary), display(size: 1.3em, fill: primary, heading-of(each)),
      )
    } else { draw((each,), column(on-page, 2) + (small: size)) }
  }))
}

#let has-sheet(node) = node.role == "sheet" or node.at("blocks", default: ()).any(has-sheet)

#let justified(body) = {
  set par(justify: true, justification-limits: (tracking: (min: -0.008em, max: 0.015em)))
  body
}

#let one-column(blocks) = {
  let side = papers.at(look.paper).side
  let drawn = draw(blocks, on-page + (width: full - side, side: side))
  justified(if side > 0mm { pad(left: side, drawn) } else { drawn })
}

#let two-columns(blocks) = justified({
  let run = ()
  for (head, node) in sort-out(blocks, in-column) {
    if head == none { run.push(node); continue }
    draw(run, in-column) + across(head, node, in-column, draw)
    run = ()
  }
  draw(run, in-column)
})

// The blocks in stretches, each of one `kind`. A `shelf`, or an entry that holds a `sheet`, takes
// whole pages; the rest is `text`, which runs on.
#let stretches(blocks) = {
  let found = ()
  for node in blocks {
    let kind = if node.role == "shelf" { "shelf" } else if node.role == "entry" and has-sheet(node) { "sheet" } else { "text" }
    if kind != "text" or found == () or found.last().kind != "text" { found.push((kind: kind, blocks: ())) }
    // An entry has no frame, so each of its blocks may span the columns or not.
    found.last().blocks += if kind == "text" and node.role == "entry" { node.blocks } else { (node,) }
  }
  found
}

// Text would be lost among so many floats. A table with merged cells cannot be cut into any.
#let suits-columns(blocks) = {
  let weight(nodes) = nodes.map(it => it.at("weight", default: 0)).sum(default: 0)
  let wide = blocks.filter(it => it.t != "figure" and needs-page-width(it, in-column))
  let is-uncut(node) = node.at("spans", default: (:)) != (:) and node.rows.len() > 30
  weight(wide) <= weight(blocks) * 0.4 and not wide.any(is-uncut)
}

#let chapter-body(chapter, opener) = {
  let all = stretches(chapter.blocks)
  if all == () or all.first().kind != "text" { all.insert(0, (kind: "text", blocks: ())) }
  for (n, (kind, blocks)) in all.enumerate() {
    let head = if n == 0 { opener }
    if kind != "text" { pagebreak(weak: true) }
    if kind == "shelf" { shelf(blocks.first()) } else if kind == "sheet" {
      set page(columns: 1) if column-count == 2
      draw(blocks, spread(on-page))
    } else if column-count == 2 and suits-columns(blocks) {
      if head == none or chapter.runs-on { head } else { place(top, float: true, scope: "parent", clearance: 8mm, head) }
      two-columns(blocks)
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
  if chapter.in-columns { in-columns(2, gutter, opener + lead(before), records(list.blocks)) }
  else if column-count == 1 { opener + lead(before) + level-records(list.blocks) }
  else { chapter-body(chapter + (blocks: before), opener) + records(list.blocks) }
}
