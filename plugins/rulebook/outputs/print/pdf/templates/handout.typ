// One handout: cards to cut out, sheets to fill in, or a page in small columns.

#import "look.typ": *
#import "blocks.typ": draw, on-page, with-notes
#import "cards/cards.typ": at, card-pages, card-sizes
#import "inline.typ": has-all-pages
#import "chapters.typ": has-sheet

#let page-data = json("body.json").divisions.first().chapters.first()
#let edge = 10mm
#let room = (width: paper.width - 2 * edge, height: paper.height - 2 * edge)
#let name = has-all-pages + [#heading(page-data.title)#label(page-data.anchor)]
#let imprint = (book.series, book.tagline, book.credit).filter(it => it != "").join(" · ")

#let banner = block(width: 100%, below: 4mm, inset: (bottom: 2.2mm), stroke: (bottom: 1.4pt + accent), grid(
  columns: (1fr, auto), align: bottom,
  display(size: 1.6em, fill: primary, name), display(fill: accent, book.title),
))

// The blocks from each main heading to the next.
#let sections(blocks) = blocks.fold(((),), (runs, node) => {
  if node.t == "heading" and node.level == 2 and runs.last() != () { runs.push(()) }
  runs.last().push(node)
  runs
})

// At the largest size that fits one side of the paper, with `count` columns as level as their
// sections allow. If no size fits, it runs on at a comfortable one.
#let one-side(blocks, count) = context {
  let width = (room.width - 6mm * (count - 1)) / count
  let drawn(blocks, size) = compact(size: size, draw(blocks, at(width, size * 0.94)))
  let runs = sections(blocks)
  let splits = if count == 1 { ((blocks,),) } else {
    range(1, runs.len() + 1).map(n => (runs.slice(0, n).join(), runs.slice(n).join(default: ())))
  }
  for size in (10.5pt, 10pt, 9.5pt, 9pt, 8.5pt, 8pt, 7.5pt, 7pt) {
    let height(split) = calc.max(..split.map(it => measure(drawn(it, size), width: width).height))
    let best = splits.sorted(key: height).first()
    if height(best) <= room.height - 17mm {
      return grid(columns: count * (width,), gutter: 6mm, ..best.map(it => drawn(it, size)))
    }
  }
  columns(count, gutter: 6mm, drawn(blocks, 8pt))
}

#show: base.with(page-data.title + " · " + book.title)
#show: with-notes
#set page(
  margin: (x: edge, top: edge, bottom: edge + 3mm),
  footer: align(center, detail(size: 6pt, fill: muted, imprint)),
)

// The banner stands in for a title, so an opener is an ordinary picture here.
#let blocks = if page-data.picture != none { (page-data.picture,) } + page-data.blocks
#if blocks != () and blocks.all(it => it.role in card-sizes) {
  card-pages(blocks.map(it => it.cards).join(), blocks.first().role, name, imprint)
} else if blocks.any(has-sheet) {
  banner
  one-side(blocks, 1)
} else {
  banner
  one-side(blocks, if large { 2 } else { 1 })
}
