// How large a picture is drawn. These functions must be called in a context.

#import "../look.typ": *

#let sharp-ppi = 300

// At the width asked for or at its own, unless that is wider than `room` or taller than `tallest`.
// `usual` limits one that asks for no width.
#let picture-size(node, room, tallest, usual: 100%) = {
  let own = measure(image("/" + node.file, alt: node.alt))
  let most = calc.min(room, tallest * (own.width / own.height))
  let width = if "share" in node { room * node.share } else if "points" in node { node.points * 1pt } else {
    let natural = calc.min(own.width, room * usual, most)
    let sharp = if press and "pixels" in node { node.pixels / sharp-ppi * 1in } else { natural }
    // A picture too small to make out is worse than a soft one.
    if sharp >= calc.min(natural / 2, 40mm) { calc.min(natural, sharp) } else { natural }
  }
  width = calc.min(width, most)
  (width: width, height: width * (own.height / own.width))
}
