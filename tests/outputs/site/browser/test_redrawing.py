"""A tool redraws only what differs, and ends up with what a fresh drawing would give."""

from random import Random

COMPARE = """async ([folder, forms]) => {
  const { el } = await import(`${folder}dom.js`);
  const { morph } = await import(`${folder}morph.js`);
  const { sketch } = await import(`${folder}drawing/sketch.js`);
  const draw = (make, node) => {
    if (!Array.isArray(node)) return node;
    const [tag, attributes, ...children] = node;
    const maker = attributes.lang ? el : make;
    return maker(tag, attributes, children.map((each) => draw(maker, each)));
  };
  const controls = (root) => [...root.querySelectorAll("input, select, textarea")];
  const held = (root) => JSON.stringify(controls(root).map((it) => [it.value, it.checked]));
  const kept = document.body.appendChild(el("div"));
  return forms.flatMap((form, n) => {
    // What a reader entered and the engine refused must go, even if nothing else changes.
    for (const it of controls(kept)) it.type === "checkbox" ? it.click() : (it.value = "b");
    morph(kept, [draw(sketch, form)]);
    const fresh = el("div", {}, draw(el, form));
    return kept.isEqualNode(fresh) && held(kept) === held(fresh) ? [] : n;
  });
}"""


def node(rng, depth):
    """`lang` marks a part that is made of real elements."""
    word, kind = rng.choice("abc"), rng.randrange(7 if depth else 5)
    options = [["option", {"value": it, "selected": it == word}, it] for it in rng.sample("abc", 2)]
    leaves = [
        rng.choice([word, 0, None, False]),
        ["input", {"type": "text", "name": "text", "value": rng.choice([word, None])}],
        ["input", {"type": "checkbox", "name": "tick", "checked": word == "a"}],
        ["select", {}, options[0], ["optgroup", {"label": "more"}, options[1]]],
        ["textarea", {}, word],
    ]
    if kind < len(leaves):
        return leaves[kind]
    attributes = {"data-key": rng.choice([word, None]), "lang": rng.random() < 0.2 and "en"}
    return ["div", attributes, *(node(rng, depth - 1) for _ in range(rng.randrange(5)))]


def test_a_form_redrawn_from_sketches_equals_one_drawn_afresh(site, server, visit):
    rng, parts, forms = Random(1), [None] * 6, []
    for _ in range(300):
        parts[rng.randrange(len(parts))] = node(rng, 3)
        forms.append(["div", {}, *parts])
    [morph] = site.glob("assets/*/js/morph.js")
    folder = f"{server.url}{morph.parent.relative_to(site).as_posix()}/"
    assert visit("en/").evaluate(COMPARE, [folder, forms]) == []
