// What frames a chapter: its opener, running heads and page numbers.

#import "look.typ": *
#import "blocks.typ": draw, on-page
#import "inline.typ": not-listed
#import "panels.typ": column, heading-of, spread
#import "records.typ": guide-words, lead, level-records, records, signposts

#let outer() = if press and calc.even(here().page()) { left } else { right }

#let folio = context align(outer(), display(size: small, fill: primary, str(here().page())))

// The section in force at the top of this page or, if one starts on it, that one.
#let section(chapter) = {
  let sections = heading.where(depth: 2, outlined: true)
  let next = query(sections.after(here())).first(default: none)
  if next != none and next.location().page() == here().page() { return next }
  query(sections.after(label(chapter.anchor)).before(here())).last(default: none)
}

// `guide` words the right-hand side for a page's number, in place of its section.
#let running-head(chapters, guide) = context if here().page() > locate(label(chapters.first().anchor)).page() {
  let chapter = chapters.filter(it => locate(label(it.anchor)).page() <= here().page()).last()
  let found = if guide == none { section(chapter) }
  let name = kicker(shortened((chapter.number, chapter.title).filter(it => it != "").join("  ")))
  let place = if guide != none {
    detail(size: paper.size * 0.8, fill: muted, guide(here().page()))
  } else if found != none {
    let number = if found.numbering != none { (found.numbering)() + "  " }
    detail(size: paper.size * 0.8, fill: muted, number + found.supplement)
  }
  set par(justify: false)
  block(width: 100%, stroke: (bottom: hairline), inset: (bottom: 2mm), grid(
    columns: (if chapter.title.len() > 30 { 1fr } else { auto }, 1fr), column-gutter: 5mm, align: (left + bottom, right + bottom), name, place,
  ))
}

// A chapter with a number of its own opens under a band of colour; any other, under a rule.
// `division` is the line above its title.
#let opener(chapter, division) = {
  let runs-on = chapter.at("runs-on", default: false)
  let title = [#heading(
    depth: 1, numbering: if chapter.number != "" { (..) => chapter.number },
    [#chapter.title] + not-listed(chapter.at("after", default: ())),
  )#label(chapter.anchor)]
  let grand = chapter.number != "" and "." not in chapter.number and not runs-on
  let filled = grand and not sparing
  let size = paper.size * if grand { 3.4 } else if chapter.at("depth", default: 0) > 0 { 2.2 } else { 2.7 } * if large { 1 } else { 0.8 }
  let name = {
    set par(justify: false, leading: 0.38em)
    if division != "" {
      block(below: size * 0.45, kicker(fill: if filled { white } else { accent }, division))
    }
    display(size: size, fill: if filled { white } else { primary }, title)
  }
  let number = display(
    size: if grand { size * 2.1 } else { size }, chapter.number,
    fill: if filled { primary.lighten(55%) } else { accent },
  )
  let lettering = if large or chapter.number != "" {
    grid(
      columns: (if large { paper.side - 4mm } else { auto }, 1fr), column-gutter: 4mm,
      align: (right + bottom, left + bottom), number, name,
    )
  } else { name }
  let reach = margin.inside + bleed
  block(
    width: 100%, sticky: true, below: paper.size * if grand { 3 } else { 2 },
    ..if runs-on { (above: paper.size * 3.6) },
    fill: if filled { primary },
    stroke: (bottom: if filled { 3.5pt } else { 1.2pt } + accent),
    outset: if filled { (x: reach, top: margin.top + bleed) } else { 0mm },
    inset: (top: paper.height * if grand { 0.06 } else { 0 }, bottom: size * if grand { 0.9 } else { 0.5 }),
    lettering,
  )
}

// Pages in columns under a `head` that spans them. Typst sets these in far less memory than it
// does a block of columns that runs over several pages.
#let in-columns(count, gutter, head, body) = {
  set page(columns: count)
  set columns(gutter: gutter)
  place(top, float: true, scope: "parent", clearance: 6mm, head)
  body
}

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

// A shelf, or an entry that holds a sheet, takes whole pages; the rest runs on.
#let chapter-body(blocks) = {
  let flow(run) = if run != () {
    set par(justify: true, justification-limits: (tracking: (min: -0.008em, max: 0.015em)))
    pad(left: paper.side, draw(run, on-page))
  }
  let run = ()
  for node in blocks {
    if node.role == "shelf" or (node.role == "entry" and has-sheet(node)) {
      flow(run)
      run = ()
      pagebreak(weak: true)
      if node.role == "shelf" { shelf(node) } else { draw((node,), spread(on-page)) }
      pagebreak(weak: true)
    } else { run.push(node) }
  }
  flow(run)
}

#let is-catalogue(chapter) = chapter.at("blocks", default: ()).any(it => it.role == "records")

// A chapter under its `opener`. A long catalogue has that across its columns.
#let whole-chapter(chapter, opener) = {
  if not is-catalogue(chapter) { return opener + chapter-body(chapter.blocks) }
  let (..before, list) = chapter.blocks
  if chapter.in-columns { in-columns(2, gutter, opener + lead(before), records(list.blocks)) } else {
    opener + lead(before) + level-records(list.blocks)
  }
}

// The first of the `chapters` starts a page, and the others run on.
#let chapter-pages(chapters, body) = {
  let first = chapters.first()
  let guide = if first.at("in-columns", default: false) { guide-words(signposts(first.blocks.last().blocks)) }
  // Typst reads through a function's arguments at each call, so every page would pay for the blocks.
  let names = chapters.map(it => (anchor: it.anchor, number: it.number, title: it.title))
  set page(header: running-head(names, guide), footer: folio)
  body
}
