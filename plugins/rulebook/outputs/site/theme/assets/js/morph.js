// Redraws by changing only what differs, so that focus, open folds and half-typed text survive.
// Kept elements keep their old listeners: listen on the container instead.
import { Sketch, drawnFrom, toNode } from "./drawing/sketch.js";

const CONTROLS = "input, select, textarea";
// So that one more choice does not rewrite all those after it.
const NAMED_BY = { option: "value", optgroup: "label" };

function keyed(nodes) {
  const [found, seen] = [new Map(), new Map()];
  for (const node of nodes) {
    const key = node.getAttribute ? `${node.localName},${node.getAttribute(NAMED_BY[node.localName] ?? "name")},${node.getAttribute("data-key")}` : (node.nodeName ?? "#text");
    const count = (seen.get(key) ?? 0) + 1;
    seen.set(key, count);
    found.set(`${key},${count}`, node);
  }
  return found;
}

/** Far quicker than going through `childNodes`. */
function childrenOf(parent) {
  const children = [];
  for (let child = parent.firstChild; child; child = child.nextSibling) children.push(child);
  return children;
}

/** What a control holds is in none of its attributes. This gives what sets it, once they are set. */
function valueSetter(old, fresh, typist) {
  const { value, checked } = fresh;
  // Not `:focus`, which matches nothing while the window is inactive.
  const typing = old === document.activeElement && old.localName !== "select" && (typist || old.defaultValue === fresh.defaultValue);
  return () => {
    if (old.type === "checkbox") {
      if (old.checked !== checked) old.checked = checked;
    } else if (!typing && old.value !== value) old.value = value;
  };
}

function update(old, fresh, typist) {
  if (old.nodeType === Node.TEXT_NODE) {
    const text = fresh.data ?? fresh;
    if (old.data !== text) old.data = text;
    return;
  }
  const setValue = old.matches(CONTROLS) && valueSetter(old, fresh, typist);
  const sketched = fresh instanceof Sketch;
  if (sketched && fresh.isSameAs(drawnFrom.get(old))) {
    for (const control of old.querySelectorAll(CONTROLS)) valueSetter(control, drawnFrom.get(control), typist)();
  } else {
    for (const name of new Set([...old.getAttributeNames(), ...fresh.getAttributeNames()])) {
      const wanted = fresh.getAttribute(name);
      if (name === "open" || old.getAttribute(name) === wanted) continue;
      if (name === "style") old.style.cssText = sketched ? (wanted ?? "") : fresh.style.cssText;
      else if (wanted === null) old.removeAttribute(name);
      else old.setAttribute(name, wanted);
    }
    arrange(old, sketched ? fresh.children : childrenOf(fresh), typist);
    if (sketched) drawnFrom.set(old, fresh);
    else drawnFrom.delete(old);
  }
  if (setValue) setValue();
}

function arrange(parent, nodes, typist) {
  const only = parent.firstChild === parent.lastChild && parent.firstChild;
  if (nodes.length === 1 && typeof nodes[0] === "string" && only?.nodeType === Node.TEXT_NODE) return update(only, nodes[0]);
  const [wanted, kept] = [keyed(nodes), keyed(childrenOf(parent))];
  for (const [key, node] of kept) if (!wanted.has(key)) node.remove();
  let next = parent.firstChild;
  for (const [key, fresh] of wanted) {
    const node = kept.get(key) ?? toNode(fresh);
    if (kept.has(key) && node !== fresh) update(node, fresh, typist);
    if (node === next) next = next.nextSibling;
    else parent.insertBefore(node, next);
  }
}

/**
 * Give `parent` the children `nodes`, which may be sketches. Elements are matched by tag, `name` and `data-key`.
 * With `typist`, the field in use is left alone even if its value has changed: each key redraws.
 */
export function morph(parent, nodes, { typist = false } = {}) {
  arrange(parent, nodes.flat(3).filter(Boolean), typist);
}
