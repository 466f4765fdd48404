// Redraws by changing only what differs, so that focus, open folds and half-typed text survive.
// Kept elements keep their old listeners: listen on the container instead.

function keyed(nodes) {
  const seen = {};
  return [...nodes].map((node) => {
    const key = [node.nodeName, node.getAttribute?.("name"), node.dataset?.key].join();
    seen[key] = (seen[key] ?? 0) + 1;
    return [`${key},${seen[key]}`, node];
  });
}

function update(old, fresh, typist) {
  if (old.nodeType === Node.TEXT_NODE) {
    if (old.data !== fresh.data) old.data = fresh.data;
    return;
  }
  const { value, checked } = fresh;
  // Not `:focus`, which matches nothing while the window is inactive.
  const inUse = old === document.activeElement && old.matches("input, textarea");
  const typing = inUse && (typist || old.defaultValue === fresh.defaultValue);
  for (const name of new Set([...old.getAttributeNames(), ...fresh.getAttributeNames()])) {
    const wanted = fresh.getAttribute(name);
    if (name === "open" || old.getAttribute(name) === wanted) continue;
    if (name === "style") old.style.cssText = fresh.style.cssText;
    else if (wanted === null) old.removeAttribute(name);
    else old.setAttribute(name, wanted);
  }
  morph(old, [...fresh.childNodes], { typist });
  if (old.type === "checkbox") old.checked = checked;
  else if (old.matches("input, select, textarea") && !typing && old.value !== value) old.value = value;
}

/**
 * Give `parent` the children `nodes`. Elements are matched by tag, `name` and `data-key`.
 * With `typist`, the field in use is left alone even if its value has changed: each key redraws.
 */
export function morph(parent, nodes, { typist = false } = {}) {
  const wanted = new Map(keyed(nodes.flat(3).filter(Boolean)));
  const kept = new Map(keyed(parent.childNodes));
  for (const [key, node] of kept) if (!wanted.has(key)) node.remove();
  let next = parent.firstChild;
  for (const [key, fresh] of wanted) {
    const node = kept.get(key) ?? fresh;
    if (node !== fresh) update(node, fresh, typist);
    if (node === next) next = next.nextSibling;
    else parent.insertBefore(node, next);
  }
}
