// Redrawing in place, so that focus, the caret and whatever is unfolded all stay as they are.

const alike = (one, other) => one.nodeName === other.nodeName && one.dataset?.key === other.dataset?.key;

/** Make `parent`'s children like `wanted`, keeping each that has the same tag and `data-key`. */
export function patch(parent, wanted) {
  let next = parent.firstChild;
  const dropUntil = (kept) => {
    while (next !== kept) {
      const dropped = next;
      next = next.nextSibling;
      dropped.remove();
    }
  };
  const keys = new Set(wanted.map((node) => node.dataset?.key).filter(Boolean));
  for (const node of wanted) {
    let old = next;
    // The search never passes an element that is still wanted: it might hold the focus.
    while (old && !alike(old, node)) old = keys.has(old.dataset?.key) ? null : old.nextSibling;
    keys.delete(node.dataset?.key);
    if (old) {
      dropUntil(old);
      next = old.nextSibling;
      update(old, node);
    } else parent.insertBefore(node, next);
  }
  dropUntil(null);
}

function update(old, node) {
  if (old.nodeType === Node.TEXT_NODE) {
    if (old.data !== node.data) old.data = node.data;
    return;
  }
  const { value, checked } = node;
  for (const name of new Set([...old.getAttributeNames(), ...node.getAttributeNames()])) {
    const wanted = node.getAttribute(name);
    if (name === "open" || wanted === old.getAttribute(name)) continue;
    if (wanted === null) old.removeAttribute(name);
    else old.setAttribute(name, wanted);
  }
  patch(old, [...node.childNodes]);
  if (old.type === "checkbox") old.checked = checked;
  else if (old.matches("select, :is(input, textarea):not(:focus)") && old.value !== value) old.value = value;
}
