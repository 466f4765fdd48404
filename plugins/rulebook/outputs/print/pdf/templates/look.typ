// The paper, the profile and the theme, as the values that the other templates use.

#let look = json("look.json")
#let (book, words, fonts, profile, printer, greyscale) = look
#let press = profile == "press" or printer != none
// The home profile draws lines where the others fill.
#let sparing = profile == "home"

// The covers keep their colours when the pages are grey.
#let theme-colours = look.colours.pairs().map(((name, value)) => (name, rgb(value))).to-dict()
#let colours = theme-colours.pairs().map(((name, it)) => (name, if greyscale { luma(it) } else { it })).to-dict()
// A press lays small black text in one ink.
#let ink = if press or greyscale { luma(0) } else { colours.ink }
#let (primary, accent, ..) = colours
#let muted = luma(38%)
#let hairline = 0.4pt + luma(74%)
#let tint(colour, amount: 93%) = if not sparing { colour.lighten(amount) }

// `side` is a column at the left for section numbers and labels, which wide tables spread into.
// A block lighter than `keep` (see size_estimates.py) is never split between pages.
#let papers = (
  a4: (width: 210mm, height: 297mm, x: 19mm, y: 23mm, side: 34mm, size: 10.1pt, keep: 1300),
  letter: (width: 8.5in, height: 11in, x: 20mm, y: 21mm, side: 36mm, size: 10.1pt, keep: 1300),
  a5: (width: 148mm, height: 210mm, x: 15mm, y: 18mm, side: 0mm, size: 9.2pt, keep: 850),
  "6x9": (width: 6in, height: 9in, x: 16mm, y: 19mm, side: 0mm, size: 9.4pt, keep: 900),
  "5.5x8.5": (width: 5.5in, height: 8.5in, x: 15mm, y: 18mm, side: 0mm, size: 9.2pt, keep: 850),
)
#let large = papers.at(look.paper).side > 0mm
#let column-count = if large { look.columns } else { 1 }
#let paper = papers.at(look.paper) + if column-count == 2 { (side: 0mm, size: 9.5pt, keep: 750) }
#let bleed = if printer != none { printer.bleed * 1in } else if press { 3mm } else { 0mm }
#let spine-bleed = if printer == none or printer.bleed-at-spine { bleed } else { 0mm }
#let gutter = if large { 8mm } else { 5mm }
#let small = paper.size * 0.9
// A printer's safe area holds the running head and the page number too. The last millimetre is for
// punctuation, which hangs into the margin.
#let margin = if printer != none {
  let (safe, inside) = (printer.safe * 1in + 1mm, printer.gutter * 1in + 1mm)
  (
    top: calc.max(paper.y, safe + 9mm), bottom: calc.max(paper.y * 0.9, safe + 7mm),
    inside: calc.max(paper.x + 3mm, inside), outside: calc.max(paper.x - 3mm, safe),
  )
} else {
  let shift = if press { 3mm } else { 0mm }
  (top: paper.y, bottom: paper.y * 0.9, inside: paper.x + shift, outside: paper.x - shift)
}
#let full = paper.width - margin.inside - margin.outside
#let text-height = paper.height - margin.top - margin.bottom
// About how much weight a page of a book takes, on average.
#let page-holds = (full / paper.size) * (text-height / paper.size) * if paper.side > 0mm { 0.95 } else { 1.15 }
#let column-width = (full - gutter) / 2
// Between the columns and what floats across them.
#let clearance = 7mm

#let detail(..style, body) = text(font: fonts.detail, ..style, body)
#let display(..style, body) = text(font: fonts.heading, weight: 700, hyphenate: false, ..style, body)
#let kicker(fill: muted, size: paper.size * 0.74, body) = detail(
  size: size, weight: 600, tracking: 0.07em, fill: fill, hyphenate: false, upper(body),
)

// Stops the book with the finding that typst_json.py made ready for this node.
#let refuse(node) = panic("fault " + str(node.fault))

// For a running head, which has one line.
#let shortened(title, most: 60) = {
  let letters = title.clusters()
  if letters.len() > most { letters.slice(0, most - 2).join() + "…" } else { title }
}

// What follows starts a new page or column, unless this one has `height` left.
#let room-for(height, above) = {
  block(height: height, breakable: false, sticky: true, above: above, below: 0mm)
  v(-height)
  v(0mm, weak: true)
}

// The text of tables, boxes and cards.
#let compact(size: small, body) = {
  set text(font: fonts.detail, size: size, hyphenate: false)
  set par(justify: false, leading: 0.52em, spacing: 0.8em)
  body
}

#let base(title, body) = {
  set document(
    title: title,
    author: if book.credit == "" { () } else { book.credit },
    description: (book.summary, book.credit, book.notice).filter(it => it != "").join(" "),
    keywords: (book.printing, book.publisher, if book.isbn == "" { "" } else { "ISBN " + book.isbn })
      .filter(it => it != ""),
    // A PDF's date stands for the first day of the month or year, if it gives no more.
    date: if book.date != "" {
      let (year, month, day, ..) = book.date.split("-").map(int) + (1, 1)
      datetime(year: year, month: month, day: day)
    },
  )
  set page(
    width: paper.width, height: paper.height, margin: margin,
    bleed: (inside: spine-bleed, rest: bleed),
    ..if printer != none { (header-ascent: 4mm, footer-descent: 4mm) },
  )
  set text(
    font: (fonts.body, fonts.detail), size: paper.size, fill: ink, ..look.locale,
    number-width: "tabular", number-type: "lining", costs: (hyphenation: 160%, runt: 200%),
  )
  set par(leading: 0.66em, spacing: 1.15em)
  set smartquote(quotes: (double: look.quotes))
  set strong(delta: 200)
  set list(indent: 0.2em, body-indent: 0.6em, marker: ([•], [–]).map(text.with(fill: accent)))
  set enum(body-indent: 0.6em, numbering: n => detail(fill: accent, weight: 600)[#n.])
  show raw: set text(font: fonts.code, size: 1.02em)
  show raw: it => {
    show regex("\\S{36,}"): run => run.text.clusters().map(box).join()
    it
  }
  // Whatever draws a heading styles it.
  show heading: it => it.body
  show heading: set text(hyphenate: false)
  show heading.where(level: 1): set text(size: 1em / 1.4)
  show heading.where(level: 2): set text(size: 1em / 1.2)
  show heading: set par(justify: false)
  body
}
