// What the covers of Rojo y Azul share.

#let cream = rgb("#fbf3e2")
#let navy = rgb("#12244d")

// The home profile leaves the paper white, and draws in lines.
#let palette(look, fill, ink, accent) = if look.sparing {
  (fill: white, ink: look.colours.primary, accent: look.colours.accent)
} else { (fill: fill, ink: ink, accent: accent) }
#let lined(look, colour) = if look.sparing { colour }
#let paint(look, colour) = if look.sparing { (stroke: 0.6pt + colour) } else { (fill: colour, stroke: none) }

#let polar(x, y, radius, angle) = (x + radius * calc.cos(angle), y + radius * calc.sin(angle))
#let disc(x, y, radius, ..paint) = place(dx: x - radius, dy: y - radius, circle(radius: radius, ..paint))
#let shape(corners, ..paint) = place(curve(
  ..paint, curve.move(corners.first()), ..corners.slice(1).map(curve.line), curve.close(mode: "straight"),
))

// Draws `art(x, y, size)` about the middle of the free room, no larger than `most`.
// A room that is too low for it stays empty.
#let centred(look, most, art) = (top, bottom) => if bottom - top > look.width * 0.12 {
  art(look.width / 2, (top + bottom) / 2, calc.min(bottom - top, most * look.width))
}
