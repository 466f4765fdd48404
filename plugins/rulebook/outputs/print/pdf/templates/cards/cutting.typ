// Cuts blocks in two at the last place that fits: between blocks, items, rows, lines or words.

// Typst limits how deep calls may go, so whatever lies deeper stays whole.
#let deepest = 12

// The field that holds a node's parts.
#let field-of(node) = {
  if node.at("t", default: "") == "heading" or node.at("spans", default: (:)) != (:) { return none }
  ("body", "blocks", "items", "rows", "pairs", "cards").find(key => key in node)
}

#let parts-of(node) = {
  if type(node) == str { return node.matches(regex("\\S+\\s*|\\s+")).map(it => it.text) }
  if type(node) == array { return node }
  if node.at("t", default: "") == "listing" { return node.text.matches(regex("[^\\n]{0,160}(?:\\s|$)|[^\\n]{160}")).map(it => it.text) }
  if node.at("t", default: "") == "unbroken" { return node.text.clusters() }
  let field = field-of(node)
  if field == none { () } else { node.at(field) }
}

#let with-parts(node, parts) = {
  if type(node) == str { return parts.join(default: "") }
  if type(node) == array { return parts }
  if node.at("t", default: "") in ("listing", "unbroken") { return node + (text: parts.join(default: "")) }
  node + ((field-of(node)): parts)
}

// How many of `count` things fit. It starts from a `guess`, so that a long text is never set whole.
#let most(count, fits, guess) = {
  let (low, high) = (0, guess)
  while high <= count and fits(high) { (low, high) = (high, high * 2) }
  high = calc.min(high, count + 1)
  while high - low > 1 {
    let middle = calc.quo(low + high, 2)
    if fits(middle) { low = middle } else { high = middle }
  }
  low
}

// The longest start of `nodes` that `fits`, and the rest. `whole` forbids cutting within a node.
#let cut(nodes, fits, depth: 0, whole: false) = {
  let count = most(nodes.len(), n => fits(nodes.slice(0, n)), if whole { 64 } else { 4 })
  let (start, rest) = (nodes.slice(0, count), nodes.slice(count))
  if rest == () or whole or depth > deepest { return (start, rest) }
  let next = rest.first()
  let kind = if type(next) == dictionary { next.at("t", default: "") } else { type(next) }
  let (kept, left) = cut(
    parts-of(next), parts => fits(start + (with-parts(next, parts),)),
    depth: depth + 1, whole: kind in (str, "table", "facts", "listing", "unbroken"),
  )
  if kept == () { return (start, rest) }
  let (before, after) = (with-parts(next, kept), with-parts(next, left))
  if kind == "table" { before.foot = () }
  if kind == "bullets" {
    // An item that was cut goes on without a new mark.
    let goes-on = kept.len() + left.len() > next.items.len()
    after += (goes-on: goes-on)
    if next.start != none { after.start += kept.len() - int(goes-on) }
  }
  (start + (before,), (after,) + rest.slice(1))
}
