// What goes inside a paragraph.

#import "look.typ": *

#let page-of(anchor) = context str(locate(label(anchor)).page())

#let badge(node) = {
  if node.role == "price" {
    return detail(weight: 600, fill: accent, node.text) + h(0.9em, weak: true)
  }
  if node.role == "boxes" { return box(text(size: 1.5em, top-edge: 0.5em, node.text)) }
  let colour = (
    damage: accent, access: primary, exception: colours.warning,
  ).at(node.role, default: luma(30%))
  box(
    fill: tint(colour, amount: 90%), stroke: if sparing { hairline }, radius: 1.5pt,
    inset: (x: 0.3em), outset: (y: 0.26em),
    detail(size: 0.92em, fill: colour.darken(15%), node.text),
  )
}

#let jump(node, body) = {
  if node.here != "" [#metadata(none)#label(node.here)]
  let number = words.page + sym.space.nobreak + page-of(node.to)
  let page = if node.page == "comma" [, #number] else if node.page == "brackets" [ (#number)]
  link(label(node.to), {
    text(fill: primary, body)
    if page != none { detail(size: 0.86em, weight: 400, style: "normal", fill: muted, page) }
  })
}

// At its own size, unless that is wider than the text or taller than most of a page.
#let picture(node) = box(layout(room => {
  let own = measure(image(node.file, alt: node.alt))
  let factor = calc.min(1, room.width / own.width, paper.height * 0.62 / own.height)
  image(node.file, alt: node.alt, width: own.width * factor)
}))

#let inlines(nodes) = for node in nodes {
  if type(node) == str { node }
  else if node.t == "jump" { jump(node, inlines(node.body)) }
  else if node.t == "strong" { strong(inlines(node.body)) }
  else if node.t == "badge" { badge(node) }
  else if node.t == "emphasis" { emph(inlines(node.body)) }
  else if node.t == "break" { linebreak() }
  else if node.t == "code" { raw(node.text) }
  else if node.t == "link" { link(node.url, text(fill: primary, inlines(node.body))) }
  else if node.t == "unbroken" { node.text.clusters().map(box).join() }
  else if node.t == "image" { picture(node) }
  else { panic("unknown inline", node.t) }
}
