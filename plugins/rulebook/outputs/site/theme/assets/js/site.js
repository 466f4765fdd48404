// Where this page is, and the little that the browser remembers for the reader.
const html = document.documentElement;

export const ROOT = new URL(html.dataset.root, location.href);
export const LANG = html.dataset.lang ?? html.lang;
export const GAME = html.dataset.game;
export const pageAddress = (path) => new URL(`${LANG}/${"flat" in html.dataset ? path.replace(/\/$/, ".html") : path}`, ROOT);

/** Store a preference. A browser that forbids it only forgets the choice. */
export function remember(name, value) {
  try {
    localStorage.setItem(`rulebook:${name}`, value);
  } catch {}
}

/** @param {string | URL} path From the site's root. */
export async function fetchJson(path, options) {
  const response = await fetch(new URL(path, ROOT), options);
  if (!response.ok) throw new Error(`${response.url}: ${response.status}`);
  return response.json();
}
