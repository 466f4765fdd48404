// On a page in two columns, what is too wide for one floats across both, at the page's head or foot.

#import "../look.typ": *
#import "../cards/cutting.typ": parts-of, with-parts
#import "levelling.typ": float-edge
#import "../tables.typ": is-too-wide

#let needs-page-width(node, at) = {
  let holds(blocks, inset) = blocks.any(it => needs-page-width(it, at + (width: at.width - inset)))
  if node.t == "table" { node.role == "wide" or is-too-wide(node, at) }
  else if node.t == "figure" { node.layout in ("wide", "opener") }
  else if node.t == "listing" { node.longest * at.small * 0.5 > at.width }
  else if node.t == "bullets" { node.items.any(item => holds(item, 6mm)) }
  else if node.t == "cards" { node.role == "spheres" or node.cards.any(card => holds(card.blocks, 5mm)) }
  else { node.t == "panel" and (node.role == "sheet" or holds(node.blocks, 6mm)) }
}

// `node` as pieces that are each no taller than `room`, so far as it can be cut.
#let pieces(node, tall, room, depth: 0) = {
  let (height, parts) = (tall(node), parts-of(node))
  if height <= room or parts == () or depth > 6 { return (node,) }
  let cut = if parts.len() > 1 {
    parts.chunks(calc.ceil(parts.len() / calc.ceil(height / room * 1.04 + 0.01)))
  } else if type(node) == array or node.at("t", default: "") != "table" {
    pieces(parts.first(), part => tall(with-parts(node, (part,))), room, depth: depth + 1).map(it => (it,))
  } else { (parts,) }
  cut.enumerate().map(((n, some)) => {
    let piece = with-parts(node, some)
    if type(piece) == dictionary {
      // Anchors and notes are set once, and a table's foot comes last.
      if n > 0 and "before" in piece { piece.before = () }
      if n > 0 and "title" in piece { piece.title = () }
      if n + 1 < cut.len() and "foot" in piece { piece.foot = () }
      if piece.at("start", default: none) != none and parts.len() > 1 { piece.start += n * cut.first().len() }
    }
    if parts.len() > 1 { pieces(piece, tall, room, depth: depth + 1) } else { (piece,) }
  }).join()
}

// Whether it fits on a page with room to spare. Few columns leave their cells wide.
#let is-short(node) = node.t == "figure" or node.at("weight", default: 9999) < {
  if node.role == "sheet" { 3500 } else if node.t == "table" and node.least.len() <= 4 and node.tallest < 150 { 2800 } else { 2000 }
}

// A float cannot run over a page's foot, so a long one becomes several. `head` goes over the first.
#let across(head, node, edge, at, draw) = {
  let wide = at + (width: full, columns: 1)
  let float(body) = place(edge, float: true, scope: "parent", clearance: clearance, block(width: full, {
    set align(top + left)
    place(top, float-edge) + body + place(bottom, float-edge)
  }))
  if is-short(node) { return float(draw(head + (node,), wide)) }
  context {
    let tall(nodes) = measure(draw(nodes, wide), width: full).height
    let room = text-height - 2mm - if head != () { tall(head) + 8mm } else { 0mm }
    for (n, piece) in pieces(node, it => tall((it,)), room).enumerate() {
      let (body, factor) = (draw(if n == 0 { head } else { () } + (piece,), wide), room / tall((piece,)))
      float(if factor < 1 { scale(factor * 100%, reflow: true, block(width: full, body)) } else { body })
    }
  }
}

// Blocks in order, as `(head, node)` for what spans and `(none, node)` for the rest. A heading
// goes with what spans if it would otherwise have no text under it.
#let sort-out(nodes, at) = {
  let spans = nodes.map(it => needs-page-width(it, at))
  let sorted = ()
  for (n, node) in nodes.enumerate() {
    if not spans.at(n) { sorted.push((none, node)); continue }
    let next = range(n, nodes.len()).find(k => not spans.at(k))
    let head = ()
    if next == none or nodes.at(next).t == "heading" {
      while sorted != () and sorted.last().first() == none {
        let before = sorted.last().last()
        if not (before.t in ("heading", "anchors") or before.at("sticky", default: false)) { break }
        // A heading stays over its subsections.
        if before.t == "heading" and next != none and before.level < nodes.at(next).level { break }
        head.insert(0, sorted.pop().last())
      }
    }
    sorted.push((head, node))
  }
  sorted
}
