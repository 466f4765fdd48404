// A picture with its caption and credit. `at` is described in blocks.typ.

#import "../look.typ": *
#import "../inline.typ": inlines
#import "sizes.typ": picture-size

#let drawn-image(node, ..size) = {
  let drawn = image("/" + node.image.file, alt: node.image.alt, ..size)
  for name in node.anchors [#metadata(none)#label(name)]
  if node.url != "" { link(node.url, box(drawn)) } else if node.to != "" { link(label(node.to), box(drawn)) } else { drawn }
}

#let has-legend(node) = node.title != () or node.credit != ()

#let legend(node, size) = compact(size: size, {
  set par(spacing: 0.55em, leading: 0.48em)
  set text(style: "normal")
  if node.title != () { par(text(style: "italic", inlines(node.title))) }
  if node.credit != () { par(text(size: calc.max(size * 0.8, calc.min(size, 6pt)), fill: muted, inlines(node.credit))) }
})

// The picture at `width`, over its legend.
#let captioned(node, at, width, side: center) = align(side, {
  block(below: 0.7em, drawn-image(node, width: width))
  if has-legend(node) { legend(node, at.small * 0.95) }
})

// A block that is never split. Beside what floats across the page, Typst squeezes a block into a
// second column that is too short for it, unless the block states its height. It needs a context.
#let whole(body, at, ..style) = block(
  breakable: false, width: 100%, height: if at.columns == 2 and at.top { measure(body, width: at.width).height } else { auto },
  ..style, body,
)

#let draw-figure(node, at) = context {
  let spans = node.layout in ("wide", "page", "opener")
  let side = if spans { at.side } else { 0mm }
  let room = at.width + side
  let asked = if spans and "points" not in node.image { (share: 1) + node.image } else { node.image }
  let words = if has-legend(node) { measure(legend(node, at.small), width: room).height + 1em.to-absolute() } else { 0mm }
  // A heading must fit over it.
  let tallest = calc.min(at.tallest * if spans and at.top { 1.15 } else { 1 }, calc.max(text-height * 0.85 - words, 20mm))
  let usual = if node.layout in ("left", "right") { calc.clamp(55mm / room, 0.4, 1) } else { 1 }
  let (width, ..) = picture-size(asked, room, tallest, usual: usual)
  // A legend keeps to its picture's width, unless that would leave it a few words to a line.
  let frame = if words > 20mm { room } else { calc.max(width, calc.min(room, 70mm)) }
  whole(pad(left: -side, align(center, block(width: frame, captioned(node, at, width)))), at, spacing: at.gap)
}

// The page's margins and bleeds, by side. It must be called in a context.
#let page-edges() = {
  let sides = ((margin.inside, spine-bleed), (margin.outside, bleed))
  let ((left, left-bleed), (right, right-bleed)) = if calc.odd(here().page()) { sides } else { sides.rev() }
  (left: left + left-bleed, right: right + right-bleed)
}

// From the corner of the sheet and across it, cropped to `depth` below the trim.
#let bled(node, depth) = context {
  let edges = page-edges()
  place(top + left, dx: -edges.left, dy: -margin.top - bleed, block(
    width: full + edges.left + edges.right, height: depth + bleed,
    drawn-image(node, width: full + edges.left + edges.right, height: depth + bleed, fit: "cover"),
  ))
}

// A legend that lies on its picture needs a ground of its own.
#let plate(node) = if has-legend(node) {
  block(width: calc.min(full, 110mm), align(right, block(
    fill: white, inset: (x: 2.4mm, y: 2mm), radius: 1.5pt, align(left, legend(node, small * 0.95)),
  )))
}

// It floats to the next page, and the text goes on filling this one.
#let full-page(node, at) = {
  place(top, float: true, scope: "parent", clearance: 0mm, pad(left: -at.side, block(width: full, height: text-height, {
    [#metadata(none)<full-page>]
    bled(node, paper.height + bleed)
    place(bottom + right, plate(node))
  })))
  // Typst would squeeze a block into the second of the empty columns. These leave each less than no room.
  if at.columns == 2 { 2 * place(top, float: true, clearance: 1pt, block(height: 0pt)) }
}

// It must be called in a context.
#let is-full-page() = query(<full-page>).any(it => it.location().page() == here().page())

// Over a chapter's title, at the top of a page.
#let opening-picture(node) = context {
  let own = measure(image("/" + node.image.file, alt: node.image.alt))
  let depth = paper.height * calc.clamp(paper.width * (own.height / own.width) / paper.height, 0.22, 0.45)
  block(width: 100%, height: depth - margin.top, spacing: 0mm, sticky: true, breakable: false, {
    bled(node, depth)
    place(bottom + right, dy: -3mm, plate(node))
  })
}
