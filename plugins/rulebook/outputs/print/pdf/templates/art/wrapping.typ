// Text round a picture. Typst has no such thing, so the text is cut where it clears the picture.

#import "../look.typ": *
#import "../cards/cutting.typ": most
#import "figures.typ": captioned, draw-figure, whole
#import "sizes.typ": picture-size

#let is-wrapped(node) = node.t == "figure" and node.layout in ("left", "right")

// What may stand beside a picture. Anything else starts under it.
#let is-narrow(node) = if node.t == "heading" { node.level > 2 } else if node.t == "bullets" {
  node.items.all(item => item.all(is-narrow))
} else if node.t == "panel" {
  node.role in ("quote", "rule", "example", "note", "warning", "optional") and node.blocks.all(is-narrow)
} else { node.t in ("paragraph", "anchors") }

// Inlines as words, each with the space after it. A link, a note or a badge is never cut.
#let words-of(nodes) = {
  let pieces(nodes) = nodes.map(node => if type(node) == str {
    node.matches(regex("[^ ]* +|[^ ]+")).map(it => (it.text, it.text.ends-with(" ")))
  } else if node.t in ("strong", "emphasis", "styled", "foreign") and node.at("style", default: "") != "key" {
    pieces(node.body).map(((piece, ends)) => (node + (body: (piece,)), ends))
  } else { ((node, node.t == "break"),) }).join(default: ())
  let (found, word) = ((), ())
  for (piece, ends) in pieces(nodes) {
    word.push(piece)
    if ends { found.push(word); word = () }
  }
  if word == () { found } else { found + (word,) }
}

#let without-space(node) = if type(node) == str { node.trim(" ", at: end) } else if node.t in ("strong", "emphasis", "styled", "foreign") {
  node + (body: node.body.map(without-space))
} else { node }

// The longest start of `nodes` that `fits`, the rest, and whether the cut falls within a paragraph.
#let cut(nodes, fits, justify) = {
  let count = most(nodes.len(), n => fits(nodes.slice(0, n)), 1)
  let (start, rest) = (nodes.slice(0, count), nodes.slice(count))
  if rest == () { return (start, rest, false) }
  let next = rest.remove(0)
  if next.t == "paragraph" and next.role != "small" {
    let words = words-of(next.body)
    let first(n) = {
      let (..body, last) = words.slice(0, n).join()
      if last != (t: "break") { body += (without-space(last), (t: "cut", justify: justify)) }
      next + (body: body, sticky: false)
    }
    let kept = most(words.len() - 1, n => fits(start + (first(n),)), 16)
    if kept > 0 { return (start + (first(kept),), (next + (body: words.slice(kept).join()), ..rest), true) }
  } else if next.t == "bullets" {
    let with(items) = next + (items: items)
    let whole = most(next.items.len() - 1, n => fits(start + (with(next.items.slice(0, n)),)), 2)
    let (before, after) = (next.items.slice(0, whole), next.items.slice(whole + 1))
    let (kept, left, within) = cut(next.items.at(whole), part => fits(start + (with(before + (part,)),)), justify)
    if kept != () { before.push(kept) }
    if before != () {
      let numbered = if next.start != none { (start: next.start + whole) } else { (:) }
      let goes-on = with((left, ..after)) + numbered + (goes-on: kept != ())
      return (start + (with(before),), (goes-on, ..rest), within)
    }
  }
  (start, (next, ..rest), false)
}

// The figure `node`, and the `blocks` that follow it.
#let wrap(node, blocks, at, draw) = context {
  let (apart, leading) = (1.3em.to-absolute(), par.leading.to-absolute())
  let least = 13em.to-absolute()
  let (width, height) = picture-size(node.image, at.width, at.tallest * 0.75, usual: 40%)
  // A picture gives up a little of its width to let the text in.
  let share = (at.width - apart - least) / width
  if 0.8 <= share and share < 1 { (width, height) = (width * share, height * share) }
  let narrow = at + (width: at.width - width - apart, side: 0mm, top: false)
  let end = blocks.position(it => not is-narrow(it))
  let (near, far) = if end == none { (blocks, ()) } else { (blocks.slice(0, end), blocks.slice(end)) }
  let side = if node.layout == "left" { left } else { right }
  let picture = captioned(node, at, width, side: left)
  let tall = measure(picture, width: width).height
  // Too few words would fit on a line, beside the picture or under it.
  if share < 0.8 or tall > at.tallest or tall > height * 2 + 10mm {
    return draw-figure(node, at) + draw(blocks, at)
  }
  // In a narrow measure, justified lines are full of holes.
  let justify = par.justify and narrow.width > 19em.to-absolute()
  let beside(nodes) = { set par(justify: justify); draw(nodes, narrow + (level: at.top)) }
  let room = tall + leading + 1.1em.to-absolute()
  let (start, rest, within) = cut(near, nodes => measure(beside(nodes), width: narrow.width).height <= room, justify)
  while start != () and (start.last().t == "heading" or start.last().at("sticky", default: false)) and rest + far != () {
    rest.insert(0, start.pop())
  }
  // A box is never cut, so it may run on below the picture.
  if start == () and near != () and near.first().t == "panel" {
    if measure(beside(near.slice(0, 1)), width: narrow.width).height <= room * 2 { start = (rest.remove(0),) }
  }
  if start == () { return draw-figure(node, at) + draw(blocks, at) }
  // The picture is read first, on whichever side it stands.
  whole(
    {
      place(top + side, block(width: width, picture))
      align(side.inv(), grid(columns: (narrow.width, 0mm), align: left, beside(start), block(height: tall)))
    },
    at, ..if within { (below: leading) } else if rest == () { (below: at.gap) },
  )
  draw(rest + far, at)
}
