// Nova: a six explodes like a star, and throws out more dice.

#import "/covers/arrangement.typ": back-side, front-side, lots
#import "dice.typ": d6
#import "series.typ": *

#let night = rgb("#1f1147")
#let flames = ("#39207a", "#8a2a86", "#e2493f", "#f8962b", "#ffd95e").map(rgb)
#let colours(look) = palette(look, night, cream, flames.last())

#let burst(look, x, y, radius, tones) = for (layer, tone) in tones.enumerate() {
  let reach = radius * (1 - layer * 0.115)
  let corners = lots("nova" + str(layer), 36).enumerate().map(((n, lot)) => polar(
    x, y, reach * if calc.even(n) { 0.8 + lot / 5000 } else { 0.56 }, (n + layer) * 10deg + 4deg,
  ))
  shape(corners, ..paint(look, tone))
}

#let stars(look, top, bottom) = if not look.sparing {
  for (a, b, c) in lots("stars", 3 * calc.floor((bottom - top) / look.width * 110)).chunks(3) {
    let (x, y, size) = (look.width * (0.05 + a * 0.0009), top + (bottom - top) * b / 1000, look.width * 0.002)
    if c < 860 { disc(x, y, size * (0.6 + c / 900), fill: rgb("#a996e0")) } else {
      shape(range(8).map(n => polar(x, y, size * if calc.even(n) { 7 } else { 1.6 }, n * 45deg)), fill: cream)
    }
  }
}

#let die(look, x, y, radius, number, turn) = d6(
  x, y, radius, if number == 6 { cream } else { rgb("#8f6fe0") }, number, turn: turn,
  ink: if number == 6 { rgb("#c42d2a") } else { cream }, rim: night, outline: lined(look, look.colours.primary),
)

#let front(book, look) = front-side(book, look, colours(look), alignment: center, title: (tracking: 0.02em), (top, bottom) => {
  let (x, y, size) = (look.width / 2, (top + bottom) / 2, calc.min(bottom - top, look.width * 0.92))
  stars(look, top, bottom)
  burst(look, x, y, size * 0.52, flames)
  for (angle, far, radius, number) in ((-42deg, 0.43, 0.1, 6), (146deg, 0.42, 0.088, 6), (42deg, 0.45, 0.066, 4), (-138deg, 0.46, 0.058, 5)) {
    let at = polar(x, y, size * far, angle)
    if number == 6 { burst(look, ..at, size * radius * 1.75, flames.slice(3)) }
    die(look, ..at, size * radius, number, (22deg, angle / 7, angle * 1.4))
  }
  die(look, x, y, size * 0.215, 6, (-22deg, 25deg, -14deg))
})

// The roll that the front began: a six, another, and a three.
#let back(book, look) = back-side(book, look, colours(look), alignment: center, (top, bottom) => {
  stars(look, top, bottom)
  centred(look, 0.32, (x, y, size) => for (n, number) in (6, 6, 3).enumerate() {
    let at = (x + (n - 0.92) * size * 0.86, y)
    if number == 6 { burst(look, ..at, size * 0.46, flames.slice(2)) }
    die(look, ..at, size * 0.21, number, (-20deg, 22deg, n * 31deg - 18deg))
  })(top, bottom)
})
#let spine(book, look) = (fill: colours(look).fill, ink: colours(look).ink)
