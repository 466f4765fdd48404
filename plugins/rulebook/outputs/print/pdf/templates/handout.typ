// One handout: cards to cut out, sheets to fill in, or a page in small columns.

#import "look.typ": *
#import "blocks.typ": draw, on-page, with-notes
#import "inline.typ": inlines
#import "pages.typ": has-sheet

#let page-data = json("body.json").divisions.first().chapters.first()
#let edge = 10mm
#let room = (width: paper.width - 2 * edge, height: paper.height - 2 * edge)
// Poker and tarot sizes, for which sleeves are sold.
#let card-sizes = (cut-small: (63mm, 88mm), cut-large: (70mm, 120mm))
#let name = [#heading(page-data.title)#label(page-data.anchor)]
#let imprint = (book.series, book.tagline, book.credit).filter(it => it != "").join(" · ")

#let at(width, size) = on-page + (
  width: width, side: 0mm, small: size, rows: 0.32em, gap: size * 0.95, top: false,
)

#let card-face(card, width, size) = compact(size: size, {
  block(width: 100%, below: 0.9em, stroke: (bottom: 1.4pt + accent), inset: (bottom: 0.7em), {
    par(leading: 0.36em, display(size: 1.4em, fill: primary, inlines(card.title)))
    if card.corner != () { block(above: 0.75em, text(size: 1.1em, inlines(card.corner))) }
  })
  set par(spacing: 0.9em)
  draw(card.blocks.filter(it => it.role != "foot"), at(width, size))
})

// The text shrinks until it fits.
#let cut-out(card, width, height) = context {
  let inner = (width: width - 9mm, height: height - 15mm)
  let size = (10.5pt, 9.5pt, 8.6pt, 7.8pt, 7pt, 6.2pt).find(size => {
    measure(card-face(card, inner.width, size), width: inner.width).height <= inner.height
  })
  if size == none { refuse(card) }
  block(width: width, height: height, inset: 4.5mm, {
    card-face(card, inner.width, size)
    place(bottom, compact(size: 5.5pt, {
      for foot in card.blocks.filter(it => it.role == "foot") {
        block(below: 0.7em, kicker(size: 6pt, fill: primary, inlines(foot.body)))
      }
      text(fill: muted, book.credit)
    }))
  })
}

#let card-pages(cards, width, height) = {
  let fit(across, down) = (calc.floor(across / width), calc.floor(down / height))
  let (w, h) = (paper.width - 12mm, paper.height - 14mm)
  let flipped = fit(h, w).product() > fit(w, h).product()
  let (across, down) = if flipped { fit(h, w) } else { fit(w, h) }
  let note = detail(size: 6pt, fill: muted, words.cut + " · " + imprint)
  set page(flipped: flipped, margin: (x: 6mm, y: 7mm), footer: align(center, note), footer-descent: 0.8mm)
  place(dy: -2.6mm, box(width: 100%, align(center, kicker(size: 6pt, name))))
  for (n, run) in cards.chunks(across * down).enumerate() {
    if n > 0 { pagebreak() }
    let cells = run.map(card => grid.cell(
      stroke: (paint: luma(55%), thickness: 0.3pt, dash: "dashed"),
      cut-out(card, width, height),
    ))
    place(center + horizon, grid(columns: across * (width,), rows: down * (height,), align: left + top, ..cells))
  }
}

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

#let blocks = page-data.blocks
#if blocks != () and blocks.all(it => it.role in card-sizes) {
  card-pages(blocks.map(it => it.cards).join(), ..card-sizes.at(blocks.first().role))
} else if blocks.any(has-sheet) {
  banner
  one-side(blocks, 1)
} else {
  banner
  one-side(blocks, if large { 2 } else { 1 })
}
