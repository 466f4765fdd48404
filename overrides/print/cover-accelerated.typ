// NOGUM Accelerated: the same two dice, in full flight.

#import "/covers/arrangement.typ": back-side, front-side
#import "dice.typ": d10
#import "series.typ": *

#let yellow = rgb("#f8c937")
#let colours(look) = palette(look, yellow, navy, rgb("#9e1f1a"))
#let climb = -17deg

// A die, and behind it streaks whose longest is `trail`.
#let flying(look, x, y, radius, trail, colour, number, turn) = {
  for (n, share) in (0.62, 0.9, 0.74, 1, 0.56).enumerate() {
    let start = polar(x, y, radius * 0.36 * (n - 2), climb + 90deg)
    let tone = if calc.odd(n) { colour } else if n == 2 { cream } else { colour.darken(28%) }
    let stroke = (
      paint: if look.sparing { colour } else { tone }, cap: "round",
      thickness: if look.sparing { 1pt } else { radius * 0.25 },
    )
    for (from, to) in ((0pt, trail * share - radius * 0.62), (trail * share - radius * 0.24, trail * share)) {
      place(curve(stroke: stroke, curve.move(polar(..start, -from, climb)), curve.line(polar(..start, -to, climb))))
    }
  }
  d10(x, y, radius, colour, number, turn: turn, ink: cream, rim: navy, outline: lined(look, colour))
}

#let front(book, look) = front-side(book, look, colours(look), centred(look, 0.8, (x, y, size) => {
  let (red, blue, ..) = look.colours
  flying(look, x + size * 0.08, y - size * 0.27, size * 0.19, size * 0.58, blue.lighten(8%), 4, (14deg, -12deg, -24deg))
  flying(look, x + size * 0.28, y + size * 0.1, size * 0.235, size * 0.78, red.saturate(8%), 8, (15deg, 10deg, 21deg))
}))
#let back(book, look) = back-side(book, look, colours(look), centred(look, 0.44, (x, y, size) => {
  let (red, blue, ..) = look.colours
  flying(look, x + size * 0.08, y - size * 0.24, size * 0.2, size * 0.85, blue.lighten(8%), 2, (14deg, 10deg, 30deg))
  flying(look, x + size * 0.46, y + size * 0.1, size * 0.22, size * 1.05, red.saturate(8%), 5, (15deg, -10deg, -12deg))
}))
#let spine(book, look) = (fill: colours(look).fill, ink: colours(look).ink)
