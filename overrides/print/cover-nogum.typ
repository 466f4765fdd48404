// NOGUM: the two dice over their hundred rolls, each in the colour of the die that is higher.

#import "/covers/arrangement.typ": back-side, front-side, margin-of
#import "dice.typ": d10
#import "series.typ": *

#let colours(look) = palette(look, navy, cream, rgb("#ffb4a2"))

#let rolls(look, top, bottom) = {
  let (margin, (red, blue, ..)) = (margin-of(look), look.colours)
  let (width, height) = (look.width - 2 * margin, bottom - top)
  let gap = width * 0.008
  let (across, down) = ((width + gap) / 10, (height + gap) / 10)
  for row in range(10) {
    for column in range(10) {
      let lead = row + column - 9
      let colour = if lead == 0 { rgb("#e9b04a") } else if lead > 0 { red.darken((lead - 1) * 5%) } else {
        blue.lighten(16%).darken((-lead - 1) * 5%)
      }
      place(dx: margin + column * across, dy: top + row * down, rect(
        width: across - gap, height: down - gap, radius: gap, ..paint(look, colour),
      ))
    }
  }
}

#let pair(look, x, y, size, drop) = {
  let (red, blue, ..) = look.colours
  let style(colour) = (ink: cream, rim: navy, outline: lined(look, colour))
  d10(x + size * 0.225, y + size * drop, size * 0.24, blue.lighten(10%), 3, turn: (8deg, 9deg, 19deg), ..style(blue))
  d10(x - size * 0.19, y - size * drop, size * 0.275, red.saturate(8%), 7, turn: (9deg, -7deg, -16deg), ..style(red))
}

#let front(book, look) = front-side(book, look, colours(look), (top, bottom) => {
  rolls(look, top, bottom)
  let size = calc.min(look.width * 0.82, (bottom - top) * 1.15)
  pair(look, look.width / 2, (top + bottom) / 2, size, calc.min(0.17, (bottom - top) / size * 0.5 - 0.32))
})
#let back(book, look) = back-side(book, look, colours(look), centred(look, 0.4, (x, y, size) => {
  pair(look, x, y, size * 1.3, 0.03)
}))
#let spine(book, look) = (fill: colours(look).fill, ink: colours(look).ink)
