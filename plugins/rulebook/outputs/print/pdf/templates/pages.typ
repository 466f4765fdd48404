// What frames a chapter: its opener, running heads and page numbers.

#import "look.typ": *
#import "art/figures.typ": is-full-page, opening-picture
#import "inline.typ": not-listed
#import "columns/levelling.typ": float-edge
#import "records.typ": guide-words, signposts

#let outer() = if press and calc.even(here().page()) { left } else { right }

#let folio = context if not is-full-page() {
  align(outer(), display(size: small, fill: primary, str(here().page())))
}

// The section in force at the top of this page or, if one starts on it, that one.
#let section(chapter) = {
  let sections = heading.where(depth: 2, outlined: true)
  let next = query(sections.after(here())).first(default: none)
  if next != none and next.location().page() == here().page() { return next }
  query(sections.after(label(chapter.anchor)).before(here())).last(default: none)
}

// A second line would rise out of a printer's safe area. It must be called in a context.
#let on-one-line(words, style, room) = {
  let drawn = style(words)
  let count = words.clusters().len()
  while count > 3 and measure(drawn).width > room {
    count = calc.min(count - 1, int(count * (room / measure(drawn).width)) + 1)
    drawn = style(shortened(words, most: calc.max(count, 3)))
  }
  drawn
}

// `guide` words the right-hand side for a page's number, in place of its section.
#let running-head(chapters, guide) = context if here().page() > locate(label(chapters.first().anchor)).page() {
  if is-full-page() { return }
  let chapter = chapters.filter(it => locate(label(it.anchor)).page() <= here().page()).last()
  let found = if guide == none { section(chapter) }
  let place = if guide != none { guide(here().page()) } else if found != none {
    if found.numbering != none { (found.numbering)() + "  " } + found.supplement.text
  }
  let name = shortened((chapter.number, chapter.title).filter(it => it != "").join("  "))
  name = on-one-line(name, kicker, full * if place == none { 1 } else { 0.55 })
  if place != none {
    place = on-one-line(place, detail.with(size: paper.size * 0.8, fill: muted), full - measure(name).width - 5mm)
  }
  set par(justify: false)
  block(width: 100%, stroke: (bottom: hairline), inset: (bottom: 2mm), name + h(1fr) + place)
}

// A chapter with a number of its own opens under a band of colour; any other, under a rule.
// `division` is the line above its title.
#let opener(chapter, division) = {
  let runs-on = chapter.at("runs-on", default: false)
  let title = [#heading(
    depth: 1, numbering: if chapter.number != "" { (..) => chapter.number },
    text(..chapter.at("locale", default: (:)), chapter.title) + not-listed(chapter.at("after", default: ())),
  )#label(chapter.anchor)]
  let grand = chapter.number != "" and "." not in chapter.number and not runs-on
  let filled = grand and not sparing
  let picture = chapter.at("picture", default: none)
  let in-column = runs-on and column-count == 2 and "blocks" in chapter
  let size = paper.size * if grand { 3.4 } else if chapter.at("depth", default: 0) > 0 { 2.2 } else { 2.7 } * if in-column { 0.75 } else if large { 1 } else { 0.8 }
  let name = {
    set par(justify: false, leading: 0.38em)
    if division != "" {
      block(below: size * 0.45, kicker(fill: if filled { white } else { accent }, division))
    }
    // A few words in brackets go down to the next line together.
    show regex("\\([^()]{1,14}\\)"): box
    display(size: size, fill: if filled { white } else { primary }, title)
  }
  let number = display(
    size: if grand { size * 2.1 } else { size }, chapter.number,
    fill: if filled { primary.lighten(55%) } else { accent },
  )
  let lettering = if paper.side > 0mm or chapter.number != "" {
    grid(
      columns: (if paper.side > 0mm { paper.side - 4mm } else { auto }, 1fr), column-gutter: 4mm,
      align: (right + bottom, left + bottom), number, name,
    )
  } else { name }
  let reach = calc.max(margin.inside, margin.outside) + bleed
  let above = if picture != none { size * if filled { 0.7 } else { 1.1 } } else if grand { paper.height * 0.06 } else { 0mm }
  if picture != none { opening-picture(picture) }
  block(
    width: 100%, sticky: true, below: paper.size * if grand { 3 } else if in-column { 1.4 } else { 2 },
    ..if runs-on { (above: paper.size * 3.6) } else if picture != none { (above: 0mm) },
    fill: if filled { primary },
    stroke: (bottom: if filled { 3.5pt } else { 1.2pt } + accent),
    outset: if filled { (x: reach, top: if picture == none { margin.top + bleed } else { 0mm }) } else { 0mm },
    inset: (top: above, bottom: size * if grand { 0.9 } else { 0.5 }),
    lettering,
  )
}

#let over-columns(head) = place(top, float: true, scope: "parent", clearance: clearance, head + place(float-edge))

// Pages in columns under a `head` that spans them. Typst sets these in far less memory than it
// does a block of columns that runs over several pages.
#let in-columns(count, gutter, head, body) = {
  set page(columns: count)
  set columns(gutter: gutter)
  over-columns(head)
  body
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
