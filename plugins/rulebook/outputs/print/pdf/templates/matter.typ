// What comes before and after the chapters: contents and indexes.

#import "look.typ": *
#import "inline.typ": has-all-pages, is-paged
#import "pages.typ": chapter-pages, folio, in-columns, opener

// Columns that end level if they take less than a page.
#let level-columns(count, gutter, body) = context {
  let level = measure(body, width: (full - gutter * (count - 1)) / count).height / count + 16mm
  block(height: if level < paper.height * 0.66 { level } else { auto }, columns(count, gutter: gutter, body))
}

// In a book with folders, which is `nested`, the outermost chapters stand out.
#let contents-line(nested, it) = {
  let chapter = it.element.depth == 1
  let indent = (calc.min(it.element.offset, 4) + if nested and not chapter { 0.8 } else { 0 }) * small
  let scale = if not chapter or indent > 0pt { 1 } else if nested { 1.25 } else { 1.08 }
  let number = if it.element.numbering != none { (it.element.numbering)() }
  set text(weight: if chapter { 600 } else { 400 }, size: scale * 1em)
  show <not-listed>: none
  let above = if not chapter { 0.52em } else if indent == 0pt { 1.05em } else { 0.7em }
  let next = if chapter {
    query(heading.where(outlined: true).after(it.element.location(), inclusive: false)).first(default: none)
  }
  let heads = next != none and next.level > it.element.level
  block(above: above, below: 0.52em, breakable: false, sticky: heads, inset: (left: indent), link(
    it.element.location().position(),
    grid(
      columns: (2.3em / scale, 1fr, auto), column-gutter: (0em, 0.3em),
      align: (left, left, right + bottom),
      text(fill: if chapter { accent } else { muted }, number),
      {
        text(fill: if chapter and indent == 0pt { primary } else { ink }, it.element.body)
        if not chapter or indent > 0pt { box(width: 1fr, inset: (x: 0.3em), text(fill: luma(60%), repeat(gap: 0.25em)[.])) }
      },
      str(it.element.location().page()),
    ),
  ))
}

// Each division lists the headings from its first chapter up to the next division's.
#let contents(divisions, long, nested: false) = {
  set page(footer: folio)
  let head = block(
    width: 100%, below: 7mm, inset: (bottom: 4mm), stroke: (bottom: 1.2pt + accent),
    display(size: 2.7em, fill: primary, heading(outlined: false, bookmarked: true, words.contents)),
  )
  show outline.entry: contents-line.with(nested)
  let lines = compact(size: small * 0.96, for (n, (name, anchor)) in divisions.enumerate() {
    let target = selector(heading).after(label(anchor))
    if n + 1 < divisions.len() {
      target = target.before(label(divisions.at(n + 1).last()), inclusive: false)
    }
    if name != "" { block(sticky: true, above: 2.2em, kicker(fill: accent, name)) } else { v(1.2em, weak: true) }
    outline(title: none, target: target)
  })
  // The first layout knows no headings, so its contents are empty.
  lines += context if query(heading) != () { has-all-pages }
  if long { in-columns(2, gutter, head, lines) } else { head + level-columns(2, gutter, lines) }
}

#let index-line(entry) = context if is-paged() {
  let home = locate(label(entry.anchor)).position()
  let places = (str(home.page): home)
  for use in entry.uses {
    let place = locate(label(use.anchor)).position()
    if str(place.page) not in places { places.insert(str(place.page), place) }
  }
  let numbers = for page in places.keys().map(int).sorted() {
    let number = if page == home.page { text(weight: 600, fill: primary, str(page)) } else { str(page) }
    [, ] + link(places.at(str(page)), number)
  }
  par(hanging-indent: 1em, leading: 0.42em, entry.name + numbers)
}

#let index-columns = if large { 3 } else { 2 }
#let index-length(index) = index.letters.values().map(array.len).sum()

#let index-lines(index) = compact(size: small * 0.94, for (letter, entries) in index.letters {
  block(sticky: true, above: 1.3em, below: 0.6em, display(size: 1.3em, fill: accent, letter))
  set par(spacing: 0.5em)
  entries.map(index-line).join()
})

// Each index starts a page, unless those before it leave room: enough for all of a short one, or
// half a page for a long one.
#let index-pages(indexes) = {
  let (runs, room, whole) = ((), 0, if large { 54 } else { 40 })
  for index in indexes {
    let lines = (index-length(index) + 2 * index.letters.len()) / index-columns + 11
    let long = index-length(index) >= 20 * index-columns
    if room < if long { whole / 2 } else { lines } {
      runs.push(())
      room = whole
    }
    room = if long { 0 } else { room - lines }
    runs.last().push(index + (number: "", runs-on: runs.last() != (), long: long))
  }
  let head(index) = opener(index, "") + if not index.runs-on {
    pad(left: paper.side, compact(text(fill: muted, words.index-key)))
  }
  for run in runs {
    let short = for index in run.filter(it => not it.long) {
      head(index) + v(2mm) + level-columns(index-columns, 5mm, index-lines(index))
    }
    let last = run.last()
    chapter-pages(run, if last.long { in-columns(index-columns, 5mm, short + head(last), index-lines(last)) } else { short })
  }
}
