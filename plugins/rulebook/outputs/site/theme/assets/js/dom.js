/**
 * Make an element. A child that is not a node goes in as text, never as HTML.
 * @param {string} tag
 * @param {Record<string, unknown>} attributes `onclick` and the like take a function.
 * @param {...unknown} children Lists are flattened; `null`, `undefined` and `false` are left out.
 */
export function el(tag, attributes = {}, ...children) {
  const element = document.createElement(tag);
  for (const [name, value] of Object.entries(attributes)) {
    if (typeof value === "function") element.addEventListener(name.slice(2), value);
    else if (value != null && value !== false) element.setAttribute(name, value === true ? "" : value);
  }
  element.append(...children.flat(3).filter((child) => child != null && child !== false));
  return element;
}

/** Offer `text` to the reader as a file. */
export function download(name, text) {
  const href = URL.createObjectURL(new Blob([text], { type: "application/yaml" }));
  el("a", { href, download: name }).click();
  setTimeout(() => URL.revokeObjectURL(href), 60_000);
}

/** The checker sets a file's words between backticks. */
export const coded = (text) => text.split(/`([^`]+)`/).map((part, n) => (n % 2 ? el("code", {}, part) : part));

/** A screen reader repeats a live region that is rewritten with the same words. */
export function setText(element, text) {
  if (element.textContent !== text) element.textContent = text;
}
