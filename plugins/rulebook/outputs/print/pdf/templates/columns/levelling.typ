// Ends a page's two columns at about the same height.
//
// Typst lays a book out again until nothing moves, five times at most, and each time can ask where
// things fell the time before. So the place for a column break is chosen only once, and is given up
// for good if the break then falls anywhere but in the last page's first column.

#import "../look.typ": *
#import "../inline.typ": is-paged

// No page holds more than this weight.
#let page-weight = 7000
// In a column, a unit of weight takes no more than about this.
#let most-height = 0.45pt

#let weight-of(nodes) = nodes.map(it => it.at("weight", default: if it.t in ("figure", "chart") { 1000 } else { 100 })).sum(default: 0)

#let item(node, body) = (
  body: body, weight: weight-of((node,)), sticky: node.t in ("heading", "anchors") or node.at("sticky", default: false),
)

// Marks the head and the foot of what floats across the columns.
#let float-edge = [#metadata(none)<float-edge>]

// Beside a wide gutter, the second column starts before the middle of the page.
#let in-second-column(x) = x > calc.max(margin.inside, margin.outside) + column-width / 2

// Where the columns start and end on the page of `position`.
#let column-ends(position) = {
  let edges = query(<float-edge>).map(it => it.location().position()).filter(it => it.page == position.page)
  let (above, below) = (edges.map(it => it.y).filter(y => y <= position.y), edges.map(it => it.y).filter(y => y > position.y))
  (calc.max(margin.top, ..above.map(y => y + clearance)), calc.min(margin.top + text-height, ..below.map(y => y - clearance)))
}

// Before which of the `items` to break, given where the `marks` before them fell, and their `end`.
#let best-break(items, marks, end) = {
  let first = marks.position(it => it.page() == marks.last().page())
  let start = marks.at(first).position()
  if in-second-column(start.x) { return none }
  let (head, foot) = column-ends(start)
  let has-notes = query(footnote).any(it => it.location().page() == start.page)
  let room = (foot - head) * if has-notes { 0.6 } else { 0.88 }
  if end.page() != start.page { return none }
  // The next mark tells an item's height, but for any hole that it leaves at a column's foot.
  let tops = (..marks.slice(first), end).map(it => it.position())
  let heights = for (item, (top, next)) in items.slice(first).zip(tops.windows(2)) {
    if in-second-column(next.x) == in-second-column(top.x) { (next.y - top.y,) }
    else { (calc.min(foot - top.y + next.y - head, item.weight * most-height),) }
  }
  let sides(n) = (start.y - head + heights.slice(0, n).sum(), heights.slice(n).sum())
  // The first column should be the longer.
  let cost(n) = calc.max(sides(n).first(), sides(n).last() * 1.12)
  let places = range(1, heights.len()).filter(n => not items.at(first + n - 1).sticky and cost(n) < room)
  if places != () { first + places.sorted(key: cost).first() }
}

#let level-tail(id, tail) = context {
  let (mark, end, broken, chosen) = ("mark", "end", "broken", "chosen").map(it => label(id + " " + it))
  let marks = query(mark).map(it => it.location())
  let missed = query(broken).any(it => {
    it.location().page() != marks.last().page() or in-second-column(it.location().position().x)
  })
  let best = if is-paged() and not missed {
    if query(chosen) == () { best-break(tail, marks, locate(end)) } else { query(chosen).first().value }
  }
  if is-paged() [#metadata(best)#chosen]
  for (n, item) in tail.enumerate() {
    if n == best { place[#metadata(none)#broken]; colbreak() }
    [#metadata(none)#mark] + item.body
  }
  [#metadata(none)#end]
}

// In a book in two columns, `items` end level if they have an `id`, which must be unique.
#let levelled(id, items) = {
  let (count, weight) = (items.len(), 0)
  while id != none and column-count == 2 and count > 0 and weight < page-weight {
    count -= 1
    weight += items.at(count).weight
  }
  for item in items.slice(0, count) { item.body }
  if count < items.len() { level-tail(id, items.slice(count)) }
}
