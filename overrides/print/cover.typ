// The covers of a game that has no cover-GAME.typ: a throw of dice that comes from its id.

#import "/covers/arrangement.typ": back-side, front-side, ink-on, lots
#import "dice.typ": d10, d6
#import "series.typ": *

#let colours(look) = {
  let ground = look.colours.cover.darken(20%)
  palette(look, ground, ink-on(ground), ink-on(ground))
}

#let thrown(look, x, y, radius, colour, (kind, number, spin)) = (if calc.even(kind) { d10 } else { d6 })(
  x, y, radius, colour, 1 + calc.rem(number, 6), turn: (18deg, 16deg, spin * 0.09deg - 45deg),
  ink: ink-on(colour), rim: navy, outline: lined(look, look.colours.primary),
)

#let front(book, look) = front-side(book, look, colours(look), centred(look, 0.82, (x, y, size) => {
  let (first, ..rest) = lots(book.game, 3 * 8).chunks(3)
  let count = 5 + calc.rem(first.last(), 3)
  for (radius, shade) in ((0.5, 38%), (0.37, 52%)) { disc(x, y, size * radius, ..paint(look, look.colours.cover.darken(shade))) }
  for (n, lot) in rest.slice(0, count).enumerate() {
    let at = polar(x, y, size * 0.365, first.at(1) * 1deg + n * 360deg / count)
    thrown(look, ..at, size * 0.11, if calc.even(n) { cream } else { rgb("#e9b04a") }, lot)
  }
  thrown(look, x, y, size * 0.21, look.colours.accent, first)
}))
#let back(book, look) = back-side(book, look, colours(look), centred(look, 0.3, (x, y, size) => {
  thrown(look, x, y, size * 0.44, look.colours.accent, lots(book.game, 3))
}))
#let spine(book, look) = (fill: colours(look).fill, ink: colours(look).ink)
