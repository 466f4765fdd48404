// Dice as solids, turned in space and lit from the top left. In space, y points down and z at the reader.

#let plus(a, b) = a.zip(b).map(((p, q)) => p + q)
#let times(a, k) = a.map(p => p * k)
#let minus(a, b) = plus(a, times(b, -1))
#let dot(a, b) = a.zip(b).map(((p, q)) => p * q).sum()
#let unit(a) = times(a, 1 / calc.sqrt(dot(a, a)))
#let cross((a, b, c), (d, e, f)) = (b * f - c * e, c * d - a * f, a * e - b * d)
#let mean(points) = times(points.reduce(plus), 1 / points.len())

// A face has its `corners`, and the axes of what is written on it, whose top is towards `head`.
#let face(corners, head) = {
  let centre = mean(corners)
  let out = unit(cross(minus(corners.at(1), corners.at(0)), minus(corners.at(2), corners.at(0))))
  if dot(out, centre) < 0 { out = times(out, -1) }
  let down = unit(minus(centre, head))
  (corners: corners, centre: centre, axes: (cross(down, out), down, out))
}

// Ten kites. They are flat only if the ring zigzags by this share of the height.
#let zigzag = (1 - calc.cos(36deg)) / (1 + calc.cos(36deg))
#let kites = range(10).map(n => {
  let side(k) = if calc.even(k) { 1 } else { -1 }
  let ring(k) = (calc.cos(k * 36deg), side(k) * zigzag * 1.1, calc.sin(k * 36deg))
  let apex = (0, -side(n) * 1.1, 0)
  face((apex, ring(n - 1), ring(n), ring(n + 1)), apex)
})

// Opposite faces are three apart in this list.
#let squares = range(6).map(n => {
  let corners = ((1, 1), (-1, 1), (-1, -1), (1, -1)).map(corner => {
    corner.insert(calc.rem(n, 3), if n < 3 { 1 } else { -1 })
    times(corner, 0.6)
  })
  face(corners, mean(corners.slice(0, 2)))
})

// Numerals are strokes, so that they lie on a tilted face: a start, then lines (one point) and curves (three).
#let six = ((2.2, -5), (-1, -5, -3, -2.4, -3, 1.7), (-3, 6.1, 3.1, 6.1, 3.1, 1.8), (3.1, -2.2, -3, -2.2, -3, 1.7))
#let numerals = (
  ((0, -5), (4.2, -5, 4.2, 5, 0, 5), (-4.2, 5, -4.2, -5, 0, -5)),
  ((-2.2, -3), (0.6, -5), (0.6, 5)),
  ((-2.8, -2.8), (-2.2, -6.2, 4.6, -5.6, 2.4, -1), (1.6, 0.6, -1, 2.8, -3, 5), (3.2, 5)),
  ((-2.7, -3.7), (-1, -6.6, 6, -4.2, 1.2, -0.7), (-0.4, -0.3), (5.6, -0.6, 3.4, 7.8, -3, 4)),
  ((1.8, 5), (1.8, -5), (-3.4, 2.4), (3.6, 2.4)),
  ((2.6, -5), (-2, -5), (-2.5, -0.6), (5, -3.4, 5, 7.8, -2.9, 4.2)),
  six,
  ((-3, -5), (3.2, -5), (-1, 5)),
  ((0, -0.5), (-3.6, -1, -3.6, -5, 0, -5), (3.6, -5, 3.6, -1, 0, -0.5), (-4.2, 0, -4.2, 5, 0, 5), (4.2, 5, 4.2, 0, 0, -0.5)),
  six.map(step => times(step, -1)),
)
#let ring-at(x, y, r) = {
  let k = r * 0.552
  let steps = ((r, 0), (r, k, k, r, 0, r), (-k, r, -r, k, -r, 0), (-r, -k, -k, -r, 0, -r), (k, -r, r, -k, r, 0))
  steps.map(step => step.chunks(2).map(point => plus(point, (x, y))).flatten())
}
#let pips(number) = {
  let pairs = ((1, -1), (1, 1), (1, 0)).slice(0, calc.quo(number, 2))
  pairs + pairs.map(it => times(it, -1)) + if calc.odd(number) { ((0, 0),) }
}

// The first of `faces` looks at the reader, and is then turned by `turn`: about x, y and z.
// `marks(n, path)` writes on the nth face. With `outline`, the die is white and drawn in that colour.
#let solid(faces, marks, x, y, radius, colour, turn, rim, outline) = {
  let turned(point) = {
    let point = faces.first().axes.map(axis => dot(axis, point))
    for (angle, (a, b)) in turn.zip(((1, 2), (2, 0), (0, 1))) {
      let (p, q, cos, sin) = (point.at(a), point.at(b), calc.cos(angle), calc.sin(angle))
      (point.at(a), point.at(b)) = (p * cos - q * sin, p * sin + q * cos)
    }
    point
  }
  let flat(point) = { let (a, b, _) = turned(point); (x + a * radius, y + b * radius) }
  let plate(corners, fill, thickness) = place(curve(
    fill: fill, stroke: (paint: fill, thickness: thickness, join: "round"),
    curve.move(flat(corners.first())), ..corners.slice(1).map(it => curve.line(flat(it))), curve.close(mode: "straight"),
  ))
  let seen = faces.enumerate().filter(((_, it)) => turned(it.axes.last()).last() > 0.02)
  if outline == none and rim != none { for (_, it) in seen { plate(it.corners, rim, radius * 0.15) } }
  for (_, it) in seen { plate(it.corners, if outline == none { colour.lighten(34%) } else { outline }, radius * 0.05) }
  for (n, it) in seen {
    let (across, down, out) = it.axes.map(turned)
    let light = dot(out, unit((-0.3, -0.36, 0.88)))
    let fill = if outline != none { white } else { colour.darken(if n == 0 { 0% } else { calc.clamp(1.1 - light, 0, 1) * 46% }) }
    plate(it.corners.map(corner => plus(times(corner, 0.94), times(it.centre, 0.06))), fill, radius * 0.028)
    let on-face((a, b)) = flat(plus(it.centre, plus(times(it.axes.at(0), a), times(it.axes.at(1), b))))
    let path(steps, size, shift: 0, ..paint) = place(curve(..paint, ..steps.enumerate().map(((k, step)) => {
      let points = step.chunks(2).map(((a, b)) => on-face((a * size, b * size + shift)))
      if k == 0 { curve.move(..points) } else if points.len() == 1 { curve.line(..points) } else { curve.cubic(..points) }
    })))
    if out.last() > 0.22 { marks(n, path, out.last()) }
  }
}

// A ten-sided die centred on `x` and `y`, showing `number`. As on real dice, ten is a 0.
#let d10(x, y, radius, colour, number, turn: (0deg, 0deg, 0deg), ink: white, rim: none, outline: none) = solid(
  kites,
  (n, path, facing) => path(
    numerals.at(calc.rem(number + (0, 5, 4, 1, 8, 7, 2, 9, 6, 3).at(n), 10)), if n == 0 { 0.048 } else { 0.038 }, shift: 0.03,
    stroke: (
      paint: if outline != none { outline } else if n == 0 { ink } else { color.mix(ink, colour.darken(25%), space: rgb) },
      thickness: radius * if n == 0 { 0.085 } else { 0.06 * facing }, cap: "round", join: "round",
    ),
  ),
  x, y, radius, colour, turn, rim, outline,
)

#let d6(x, y, radius, colour, number, turn: (0deg, 0deg, 0deg), ink: white, rim: none, outline: none) = {
  let near = (number, ..(1, 2, 3).filter(it => it not in (number, 7 - number)))
  let numbers = near + near.map(it => 7 - it)
  let marks(n, path, _) = for (a, b) in pips(numbers.at(n)) {
    path(ring-at(a, b, 0.36), 0.31, fill: if outline == none { ink } else { outline })
  }
  solid(squares, marks, x, y, radius, colour, turn, rim, outline)
}
