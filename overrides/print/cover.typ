// Rojo y Azul's covers: a field of each colour, and the two dice.

// A ten-sided die seen from the front, `size` wide, with `face` uppermost.
#let die(size, colour, face, look) = {
  let at(x, y) = (size * x, size * y)
  let (apex, base) = (at(0.5, 0), at(0.5, 1.04))
  let (left-high, left-low, right-high, right-low) = (at(0, 0.43), at(0.01, 0.64), at(1, 0.43), at(0.99, 0.64))
  let (left-in, right-in, chin) = (at(0.2, 0.6), at(0.8, 0.6), at(0.5, 0.76))
  let edge = (paint: if look.sparing { colour } else { white }, thickness: size * 0.014, join: "round")
  let side(fill, ..corners) = place(polygon(fill: if look.sparing { white } else { fill }, stroke: edge, ..corners))
  box(width: size, height: size * 1.04, {
    side(colour.lighten(14%), apex, left-high, left-low, left-in)
    side(colour.darken(18%), apex, right-high, right-low, right-in)
    side(colour.darken(24%), left-low, left-in, chin, base)
    side(colour.darken(38%), right-low, right-in, chin, base)
    side(colour, apex, left-in, chin, right-in)
    place(center, dy: size * 0.37, text(
      font: look.fonts.heading, weight: 700, size: size * 0.33, fill: edge.paint, face,
    ))
  })
}

// Blue above and red below, parted by a line that climbs from `left` to `right`.
#let fields(look, left, right) = if not look.sparing {
  let (w, h, b) = (look.width, look.height, look.bleed)
  place(rect(width: w, height: h, outset: b, fill: look.colours.primary.darken(22%)))
  place(pdf.artifact(polygon(
    fill: look.colours.accent, (-b, h * left), (w + b, h * right), (w + b, h + b), (-b, h + b),
  )))
}

#let front(book, look) = {
  let (w, h) = (look.width, look.height)
  let (primary, accent, ..) = look.colours
  fields(look, 0.76, 0.56)
  set text(font: look.fonts.detail, fill: if look.sparing { primary } else { white })
  place(pdf.artifact({
    place(dx: w * 0.1, dy: h * 0.66 - w * 0.25, rotate(-17deg, die(w * 0.42, accent, "7", look)))
    place(dx: w * 0.52, dy: h * 0.66 - w * 0.2, rotate(14deg, die(w * 0.37, primary, "3", look)))
  }))
  place(dx: w * 0.1, dy: h * 0.09, box(width: w * 0.8, {
    set par(leading: 0.3em)
    set text(font: look.fonts.heading, weight: 700)
    block(below: w * 0.075, text(size: w * 0.145, book.series))
    block(below: w * 0.035, text(size: w * 0.068, book.title))
    set text(font: look.fonts.detail, weight: 400)
    text(size: w * 0.034, book.tagline)
  }))
  place(bottom, dx: w * 0.1, dy: -h * 0.055, box(width: w * 0.8, text(size: w * 0.025, {
    if book.edition != "" { par(strong(book.edition)) }
    par(book.credit)
  })))
}

#let back(book, look) = {
  let (w, h) = (look.width, look.height)
  fields(look, 0.96, 0.76)
  set text(font: look.fonts.detail, fill: if look.sparing { look.colours.primary } else { white })
  place(dx: w * 0.14, dy: h * 0.2, box(width: w * 0.72, {
    block(below: w * 0.05, text(font: look.fonts.heading, weight: 700, size: w * 0.06, book.series + " · " + book.title))
    block(below: w * 0.08, text(font: look.fonts.body, size: w * 0.038, book.summary))
    text(size: w * 0.022, for line in (book.credit, book.notice, book.site) { if line != "" { par(line) } })
  }))
}
