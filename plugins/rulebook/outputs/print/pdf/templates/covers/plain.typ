// The plain covers: the game's colour, and a panel of tiles whose pattern comes from its id.

#import "arrangement.typ": back-side, front-side, ink-on, lots, margin-of

#let palette(look) = {
  let colour = look.colours.cover
  if look.sparing {
    let ink = if ink-on(colour) == white { colour } else { colour.darken(60%) }
    return (fill: white, ink: ink, accent: ink)
  }
  let ink = ink-on(colour)
  (fill: colour, ink: ink, accent: color.mix((ink, 80%), (colour, 20%), space: rgb))
}

// Each draws in a square of side `s`.
#let motifs = (
  (s, ..paint) => curve(
    ..paint, curve.move((0pt, 0pt)), curve.line((s, 0pt)), curve.cubic((s, s * 0.552), (s * 0.552, s), (0pt, s)), curve.close(mode: "straight"),
  ),
  (s, ..paint) => polygon(..paint, (0pt, 0pt), (s, 0pt), (0pt, s)),
  (s, ..paint) => curve(
    ..paint, curve.move((0pt, 0pt)), curve.cubic((s * 0.552, 0pt), (s, s * 0.448), (s, s)),
    curve.cubic((s * 0.448, s), (0pt, s * 0.552), (0pt, 0pt)), curve.close(mode: "straight"),
  ),
  (s, ..paint) => polygon(..paint, (0pt, 0pt), (s / 2, s / 2), (s, 0pt), (s, s / 2), (s / 2, s), (0pt, s / 2)),
  (s, ..paint) => for at in (0.22, 0.5, 0.78) { place(dx: s * (at - 0.11), dy: s * (at - 0.11), circle(radius: s * 0.11, ..paint)) },
  (s, ..paint) => polygon(..paint, (s / 2, 0pt), (s, s / 2), (s / 2, s), (0pt, s / 2)),
  (s, ..paint) => place(dx: s * 0.14, dy: s * 0.14, circle(radius: s * 0.36, ..paint)),
)

// As many whole rows as fit between `top` and `bottom`, up to `most`.
#let tiles(book, look, most, top, bottom) = {
  let (main, other, count, ..draws) = lots(book.game, 3 + 3 * 7 * 12)
  let (colour, margin, columns) = (look.colours.cover, margin-of(look), 5 + calc.rem(count, 3))
  let side = (look.width - 2 * margin) / columns
  let rows = calc.min(most, calc.floor((bottom - top) / side))
  let grounds = (colour.darken(38%), colour.darken(18%), colour.lighten(14%))
  let figures = (colour.lighten(88%), colour.lighten(42%), rgb("#e8b650"), colour.lighten(64%), colour.lighten(42%))
  let line = (paint: palette(look).ink, thickness: 0.6pt, join: "round")
  let pick(list, lot) = list.at(calc.rem(lot, list.len()))
  for (n, (shape, turn, tone)) in draws.chunks(3).slice(0, rows * columns).enumerate() {
    let motif = if calc.rem(shape, 4) == 0 { pick(motifs.slice(4), other) } else { pick(motifs.slice(0, 4), main) }
    let paint(list) = if look.sparing { (stroke: line) } else { (fill: pick(list, tone), stroke: none) }
    place(dx: margin + calc.rem(n, columns) * side, dy: bottom - (calc.quo(n, columns) + 1) * side, {
      place(square(size: side, ..paint(grounds)))
      rotate(turn * 90deg, box(width: side, height: side, motif(side, ..paint(figures))))
    })
  }
}

#let front(book, look) = front-side(book, look, palette(look), tiles.with(book, look, 12))
#let back(book, look) = back-side(book, look, palette(look), tiles.with(book, look, 2))
#let spine(book, look) = (fill: palette(look).fill, ink: palette(look).ink)
