// What goes inside a paragraph.

#import "look.typ": *
#import "art/sizes.typ": picture-size

// Typst lays a book out until its page numbers hold still, and keeps every version of every
// paragraph. So references wait, as figures of about the right width, until a layout has had all
// its pages and has left this mark. Most paragraphs are then set twice, and not four times.
#let has-all-pages = [#metadata(none)<has-all-pages>]
#let is-paged() = query(<has-all-pages>) != ()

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

// A link to a position costs a fraction of one to a label, for which Typst words a description.
// `before` is the weight of all that comes before the target.
#let reference(to, before, style, body) = context {
  let target = if is-paged() { locate(label(to)).position() }
  let number = if target == none { "0" * str(5 + int(before / page-holds)).len() } else { str(target.page) }
  let page = words.page + "\u{a0}" + number
  let shown = text(fill: primary, body) + if style != none {
    let note = if style == "comma" { ", " + page } else { " (" + page + ")" }
    text(font: fonts.detail, size: 0.86em, weight: 400, style: "normal", fill: muted, note)
  }
  if target == none { shown } else { link(target, shown) }
}

#let picture(node) = box(layout(room => image(
  node.file, alt: node.alt, width: picture-size(node, room.width, paper.height * 0.62).width,
)))

#let styles = (
  strike: strike, underline: underline, sub: sub, sup: super, plain: body => body,
  mark: highlight.with(fill: if sparing or greyscale { luma(88%) } else { rgb("#fbeaa0") }),
  small: text.with(size: 0.85em),
  key: body => box(
    stroke: hairline, radius: 1.5pt, inset: (x: 0.3em), outset: (y: 0.26em), detail(size: 0.85em, body),
  ),
)

#let checkbox(node) = {
  text(font: "DejaVu Sans Mono", fill: accent, if node.checked { "☑" } else { "☐" })
  h(0.45em, weak: true)
}

// A note holds blocks, which `with-notes` in blocks.typ draws.
#let note(node) = {
  let made = [#footnote(numbering: _ => node.number, [#metadata(node.blocks)<note-text>])#label(node.name)]
  if node.silent { text(size: 0.01pt, made) } else { made }
}

#let inlines(nodes) = for node in nodes {
  if type(node) == str { node }
  else if node.t == "jump" {
    if node.here != "" [#metadata(none)#label(node.here)]
    reference(node.to, node.before, node.page, inlines(node.body))
  }
  else if node.t == "strong" { strong(inlines(node.body)) }
  else if node.t == "badge" { badge(node) }
  else if node.t == "emphasis" { emph(inlines(node.body)) }
  else if node.t == "break" { linebreak() }
  // Where a paragraph leaves the side of a picture: see art/wrapping.typ.
  else if node.t == "cut" { linebreak(justify: node.justify) }
  else if node.t == "code" { raw(node.text) }
  else if node.t == "link" { link(node.url, text(fill: primary, inlines(node.body))) }
  else if node.t == "unbroken" { node.text.clusters().map(box).join() }
  else if node.t == "image" [#picture(node)<not-listed>]
  else if node.t == "styled" { styles.at(node.style)(inlines(node.body)) }
  else if node.t == "foreign" { text(..node.locale, inlines(node.body)) }
  else if node.t == "checkbox" { checkbox(node) }
  else if node.t == "anchor" [#metadata(none)#label(node.name)]
  else if node.t == "note" { note(node) }
  else if node.t == "note-mark" { link(label(node.name), super(node.number)) }
  else { panic("unknown inline", node.t) }
}

// The notes and anchors of a heading. The contents drop them by their label, as they do its
// pictures, and a bookmark cannot see into `context`.
#let not-listed(nodes) = if nodes != () [#(context inlines(nodes))<not-listed>]
