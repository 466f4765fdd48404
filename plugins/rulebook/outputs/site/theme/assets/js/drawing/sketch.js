// An element that is only described. Making a large form's elements, for `morph` to drop nearly all
// of them, takes longer than the engine's answer.

/** @typedef {Sketch | Node | string} Child */

/** What each element was last drawn from. @type {WeakMap<Node, Sketch>} */
export const drawnFrom = new WeakMap();

/** It reads as an element does, as far as `morph` needs. */
export class Sketch {
  /** @type {Map<string, string>} */
  attributes = new Map();
  /** @type {[string, EventListener][]} */
  listeners = [];
  /** @type {Child[]} */
  children = [];

  /** @param {string} tag */
  constructor(tag) {
    this.localName = tag;
  }

  /** @param {string} name */
  getAttribute(name) {
    return this.attributes.get(name) ?? null;
  }

  getAttributeNames() {
    return this.attributes.keys();
  }

  get checked() {
    return this.attributes.has("checked");
  }

  get defaultValue() {
    return this.value;
  }

  /** @returns {string} What a control would hold as it is made. */
  get value() {
    if (this.localName === "input") return this.getAttribute("value") ?? "";
    if (this.localName !== "select") return this.getAttribute("value") ?? this.children.join("");
    const sketches = (/** @type {Sketch} */ parent) => parent.children.filter((each) => each instanceof Sketch);
    const options = sketches(this).flatMap((each) => (each.localName === "optgroup" ? sketches(each) : each));
    return (options.findLast((each) => each.attributes.has("selected")) ?? options[0])?.value ?? "";
  }

  /** A real node within it may have changed since, so that is never the same. @param {Child} other @returns {boolean} */
  isSameAs(other) {
    if (!(other instanceof Sketch) || this.localName !== other.localName) return false;
    if (this.attributes.size !== other.attributes.size || this.children.length !== other.children.length) return false;
    for (const [name, value] of this.attributes) if (other.attributes.get(name) !== value) return false;
    return this.children.every((each, n) => (each instanceof Sketch ? each.isSameAs(other.children[n]) : typeof each === "string" && each === other.children[n]));
  }

  /** @param {unknown[]} children */
  add(children) {
    for (const child of children) {
      if (Array.isArray(child)) this.add(child);
      else if (child instanceof Sketch || child instanceof Node) this.children.push(child);
      else if (child != null && child !== false) this.children.push(String(child));
    }
  }
}

/**
 * As `el`, for what goes only to `morph` or into another sketch.
 * @param {string} tag
 * @param {Record<string, unknown>} attributes
 * @param {...unknown} children
 */
export function sketch(tag, attributes = {}, ...children) {
  const made = new Sketch(tag);
  for (const name in attributes) {
    const value = attributes[name];
    if (typeof value === "function") made.listeners.push([name.slice(2), /** @type {EventListener} */ (value)]);
    else if (value != null && value !== false) made.attributes.set(name, value === true ? "" : String(value));
  }
  made.add(children);
  return made;
}

/** @param {Child} child @returns {Node} */
export function toNode(child) {
  if (typeof child === "string") return new Text(child);
  if (!(child instanceof Sketch)) return child;
  const element = document.createElement(child.localName);
  for (const [name, value] of child.attributes) element.setAttribute(name, value);
  for (const [type, listener] of child.listeners) element.addEventListener(type, listener);
  element.append(...child.children.map(toNode));
  drawnFrom.set(element, child);
  return element;
}
