// Sets texts one under another, as large as their room allows. A book's own covers import this.

#let legible = 7pt

// One text for `fit`: it starts at `size` and may shrink to `least`. `above` is the gap before it,
// where `1em` is its own size. `style` goes to Typst's `text`.
#let passage(words, size, least: legible, above: 0.7em, leading: 0.2em, ..style) = (
  words: words.trim(), size: calc.max(size, least), least: least, above: above, leading: leading, style: style,
)

// Typst has no function that warns, but it does warn of a font that it lacks. covers.py reads this.
#let warn(words) = {
  let letters = words.codepoints()
  let start = array(bytes(letters.slice(0, calc.min(letters.len(), 40)).join()))
  set text(font: "overfull cover " + start.map(str).join(" "))
}

// What a line cannot end within. Chinese and Japanese break between any two characters.
#let unbroken = regex("[^ \t\n\\p{Han}\\p{Hiragana}\\p{Katakana}]+")

#let styled(it, body) = text(
  top-edge: 0.85em, bottom-edge: -0.25em, hyphenate: false, overhang: false, size: it.size, ..it.style, body,
)

#let widest-word(it) = measure(styled(it, it.words.matches(unbroken).map(word => word.text).join("\n"))).width

// A word wider than `width` breaks after a slash or a hyphen if it can, and anywhere if it cannot.
#let broken(it, width) = {
  let fits(word) = measure(word).width <= width
  show unbroken: word => context if fits(word) { word } else {
    for part in word.text.matches(regex("[^/-]+[/-]*|[/-]+")) {
      if fits(part.text) { box(part.text) } else { part.text.clusters().map(box).join() }
    }
  }
  it.words
}

#let drawn(it, width) = styled(it, block(width: width, above: it.above, below: 0pt, par(
  leading: it.leading, justify: false, linebreaks: "optimized",
  if widest-word(it) > width + 0.01pt { broken(it, width) } else { it.words },
)))

// In the least width that takes no more lines, so that the last line is not a stray word.
#let balanced(it, width) = {
  let (low, high, height) = (calc.max(width / 2, widest-word(it)), width, measure(drawn(it, width)).height)
  for _ in range(if low < high { 5 } else { 0 }) {
    let middle = (low + high) / 2
    if measure(drawn(it, middle)).height > height { low = middle } else { high = middle }
  }
  drawn(it, high)
}

// A block `width` wide and at most `height` high. Empty passages take no room.
#let fit(width, height, ..passages) = context {
  let resized(it, factor) = it + (size: calc.max(it.least, it.size * factor))
  let height-of(..list) = measure(list.pos().map(it => drawn(it, width)).join(), width: width).height
  let list = passages.pos().filter(it => it.words != "")
  list = list.map(it => resized(it, calc.min(1, 0.995 * width / calc.max(widest-word(it), 1pt))))
  let tallest(indices) = indices.sorted(key: n => height-of(list.at(n)) / calc.sqrt(list.at(n).size.pt())).last()
  // The one that is tallest for its type gives way, so that a long tagline spares a short title.
  while height-of(..list) > height {
    let yielding = range(list.len()).filter(n => list.at(n).size > list.at(n).least)
    if yielding == () { break }
    let n = tallest(yielding)
    list.at(n) = resized(list.at(n), calc.min(0.95, calc.root(height / height-of(..list), 3)))
  }
  if height-of(..list) <= height { return block(width: width, list.map(it => balanced(it, width)).join()) }
  warn(list.at(tallest(range(list.len()))).words)
  // Still nothing is cut: it is set in a wider block, and that is scaled down.
  let factor = calc.sqrt(height / height-of(..list))
  let wide = block(width: width / factor, list.map(it => drawn(it, width / factor)).join())
  block(width: width, scale(calc.min(factor, height / measure(wide).height) * 100%, reflow: true, wide))
}
