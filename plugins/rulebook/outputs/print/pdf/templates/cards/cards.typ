// Cards to cut out, and the sheets that hold them.

#import "../look.typ": *
#import "../blocks.typ": draw, on-page
#import "cutting.typ": cut
#import "../inline.typ": inlines
#import "../panels.typ": pictures-within
#import "../records.typ": is-title, record-blocks
#import "../tables.typ": as-lines

// Poker and tarot sizes, for which sleeves are sold.
#let card-sizes = (cut-small: (63mm, 88mm), cut-entries: (63mm, 88mm), cut-large: (70mm, 120mm))

#let at(width, size) = on-page + (
  width: width, side: 0mm, small: size, rows: 0.32em, gap: size * 0.95, top: false,
)
#let inside(width, height) = (width: width - 9mm, height: height - 15mm)
#let is-foot(node) = node.role == "foot"

#let card-face(card, size, body) = compact(size: size, {
  block(width: 100%, below: 0.9em, stroke: (bottom: 1.4pt + accent), inset: (bottom: 0.7em), {
    par(leading: 0.36em, display(size: 1.4em, fill: primary, inlines(card.title)))
    if card.corner != () { block(above: 0.75em, text(size: 1.1em, inlines(card.corner))) }
  })
  set par(spacing: 0.9em)
  body
})

#let framed(card, face, width, height, count: none) = block(width: width, height: height, inset: 4.5mm, {
  face
  place(bottom, compact(size: 5.5pt, {
    for foot in card.blocks.filter(is-foot) {
      block(below: 0.7em, kicker(size: 6pt, fill: primary, inlines(foot.body) + if count != none { " · " + count }))
    }
    text(fill: muted, book.credit)
  }))
})

// The text shrinks until it fits.
#let one-card(card, width, height) = context {
  let inner = inside(width, height)
  let face(size) = card-face(card, size, draw(card.blocks.filter(it => not is-foot(it)), at(inner.width, size) + (tallest: inner.height * 0.45)))
  let size = (10.5pt, 9.5pt, 8.6pt, 7.8pt, 7pt, 6.2pt).find(size => {
    measure(face(size), width: inner.width).height <= inner.height
  })
  if size == none { refuse(card) }
  framed(card, face(size), width, height)
}

// An entry's cards, numbered if its text runs on. It must be called in a context.
#let entry-cards(card, width, height) = {
  let (inner, least) = (inside(width, height), 7pt)
  let face(head, blocks, size) = block(width: inner.width, breakable: false, card-face(head, size, {
    show: pictures-within.with(inner.height * 0.45)
    record-blocks(blocks, at(inner.width, size) + (stacks: true, tallest: inner.height * 0.45))
  }))
  let tall(..parts) = measure(face(..parts)).height
  let head = (title: card.title, corner: card.corner)
  // A row can be cut only once it is a line of text.
  let rest = card.blocks.filter(it => not is-foot(it)).map(it => {
    if it.t == "table" and it.tallest > 200 { as-lines(it) } else { (it,) }
  }).join(default: ())
  // Each size has a weight past which it is not worth trying.
  for (size, heaviest) in ((9pt, 800), (8pt, 1200), (least, 1600), (6.4pt, 1900)) {
    if card.text-weight < heaviest and tall(head, rest, size) <= inner.height {
      return (framed(card, face(head, rest, size), width, height),)
    }
  }
  let faces = ()
  while faces == () or rest != () {
    // What cannot be cut small enough gets more room, and is then scaled down.
    let (room, start, left) = (inner.height, (), rest)
    while start == () and rest != () {
      (start, left) = cut(rest, blocks => tall(head, blocks, least) <= room)
      room *= 1.25
    }
    if left != () and start.len() > 1 and is-title(start.last()) { left.insert(0, start.pop()) }
    let (drawn, factor) = (face(head, start, least), inner.height / tall(head, start, least))
    faces.push(if factor < 1 { place(top + center, scale(factor * 100%, reflow: true, drawn)) } else { drawn })
    (head, rest) = ((title: (shortened(card.name),), corner: ()), left)
  }
  faces.enumerate(start: 1).map(((n, drawn)) => framed(
    card, drawn, width, height, count: if faces.len() > 1 { str(n) + "/" + str(faces.len()) },
  ))
}

#let card-pages(cards, role, name, imprint) = {
  let (width, height) = card-sizes.at(role)
  let fit(across, down) = (calc.floor(across / width), calc.floor(down / height))
  let (w, h) = (paper.width - 12mm, paper.height - 14mm)
  let flipped = fit(h, w).product() > fit(w, h).product()
  let (across, down) = if flipped { fit(h, w) } else { fit(w, h) }
  let note = detail(size: 6pt, fill: muted, words.cut + " · " + imprint)
  set page(flipped: flipped, margin: (x: 6mm, y: 7mm), footer: align(center, note), footer-descent: 0.8mm)
  place(dy: -2.6mm, box(width: 100%, align(center, kicker(size: 6pt, name))))
  let sheets(drawn) = for (n, run) in drawn.chunks(across * down).enumerate() {
    if n > 0 { pagebreak() }
    let cells = run.map(grid.cell.with(stroke: (paint: luma(55%), thickness: 0.3pt, dash: "dashed")))
    place(center + horizon, grid(columns: across * (width,), rows: down * (height,), align: left + top, ..cells))
  }
  if role == "cut-entries" {
    context sheets(cards.map(card => entry-cards(card, width, height)).flatten())
  } else { sheets(cards.map(card => one-card(card, width, height))) }
}
