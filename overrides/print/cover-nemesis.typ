// NÉMESIS: a pool of ten dice round a bleeding circle. The three within it are a set.

#import "/covers/arrangement.typ": back-side, front-side
#import "dice.typ": d10
#import "series.typ": *

#let (pitch, bone, blood) = ("#141114", "#e9dfc8", "#9c1519").map(rgb)
#let colours(look) = palette(look, pitch, bone, rgb("#e2564d"))
#let lettering(look) = (font: look.fonts.body, weight: 600, tracking: 0.06em, leading: 0em)

#let matched(look, x, y, radius, turn) = d10(
  x, y, radius, bone, 7, turn: turn, ink: blood.darken(15%), rim: pitch, outline: lined(look, blood),
)

// The drips end at `bottom`.
#let pool(look, x, y, radius, bottom) = {
  for (across, share, thickness) in ((-0.62, 0.45, 0.04), (-0.42, 0.8, 0.06), (-0.2, 0.55, 0.035), (0.03, 1, 0.07), (0.24, 0.66, 0.045), (0.45, 0.88, 0.035), (0.66, 0.4, 0.055)) {
    let (at, wide, from) = (x + radius * across, radius * thickness, y + radius * calc.sqrt(1 - across * across))
    let to = from + (bottom - wide - from) * share
    let neck(side) = ((at + side * wide * 0.2, from + wide), (at + side * wide * 0.2, from + wide))
    place(curve(
      ..paint(look, blood), curve.move((at - wide * 2.4, from - wide * 2.4)),
      curve.cubic(..neck(-1), (at - wide * 0.45, to)), curve.line((at + wide * 0.45, to)),
      curve.cubic(..neck(1), (at + wide * 2.4, from - wide * 2.4)),
    ))
    disc(at, to, wide * 0.72, ..paint(look, blood))
  }
  disc(x, y, radius, fill: white, ..paint(look, blood))
  disc(x, y, radius * 0.93, stroke: radius * 0.012 + if look.sparing { blood } else { pitch })
}

#let front(book, look) = front-side(book, look, colours(look), alignment: center, title: lettering(look), (top, bottom) => {
  let size = calc.min((bottom - top) * 0.98, look.width * 0.88)
  let (x, y) = (look.width / 2, top + size / 2 + (bottom - top - size) * 0.3)
  let thread = 0.7pt + if look.sparing { luma(60%) } else { rgb("#5a2024") }
  for radius in (0.42, 0.435) { disc(x, y, size * radius, stroke: thread) }
  shape(range(7).map(n => polar(x, y, size * 0.42, n * 720deg / 7 - 90deg)), stroke: thread)
  pool(look, x, y, size * 0.315, bottom)
  for (n, number) in (2, 9, 4, 1, 5, 0, 3).enumerate() {
    d10(
      ..polar(x, y, size * 0.425, n * 360deg / 7 - 90deg), size * 0.072, rgb("#3d373f"), number,
      turn: (14deg, n * 4deg - 12deg, calc.rem(n * 37, 80) * 1deg - 35deg),
      ink: rgb("#a59ca0"), rim: pitch, outline: lined(look, luma(45%)),
    )
  }
  for (angle, turn) in ((-90deg, (6deg, 4deg, 6deg)), (30deg, (4deg, 9deg, 22deg)), (150deg, (8deg, -8deg, -20deg))) {
    matched(look, ..polar(x, y, size * 0.158, angle), size * 0.128, turn)
  }
})
#let back(book, look) = back-side(book, look, colours(look), alignment: center, title: lettering(look), centred(look, 0.44, (x, y, size) => {
  pool(look, x, y - size * 0.16, size * 0.34, y + size / 2)
  matched(look, x, y - size * 0.16, size * 0.23, (14deg, 8deg, -12deg))
}))
#let spine(book, look) = (fill: colours(look).fill, ink: colours(look).ink)
