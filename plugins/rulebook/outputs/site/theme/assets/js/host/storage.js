// What the browser keeps for this book, apart from the other books of its origin. The first book
// to store anything keeps the keys that all once shared, and sets aside for the others what it
// found there. docs/guide/compatibility.md gives the keys.
const { scope, root = "./" } = document.documentElement.dataset;
/** The path that tells this book from the others. */
export const BOOK = new URL(scope ?? root, location.href).pathname;
const FIRST = "rulebook-1";
const OWN = `${FIRST} ${BOOK} `;
const SHARED = "rulebook:";
// No longer than SHARED, so that a value can move from one to the other in a full store.
const ASIDE = "rulebook~";

/** @param {string} key */
const get = (key) => localStorage.getItem(key);
/** Where this book looks, in order. An empty value means that there is none. */
const places = () => (get(FIRST) === BOOK ? [SHARED] : [OWN, ASIDE, SHARED]);

/** `null` if there is none, or if the browser forbids storage. @param {string} name */
export function read(name) {
  try {
    return places().map((place) => get(place + name)).find((text) => text !== null) || null;
  } catch {
    return null;
  }
}

/** The names that have a value and start with `prefix`, sorted. @param {string} prefix */
export function names(prefix) {
  try {
    const under = (/** @type {string} */ place) =>
      Object.keys(localStorage).flatMap((key) => (key.startsWith(place + prefix) ? [key.slice(place.length)] : []));
    return [...new Set(places().flatMap(under))].filter(read).sort();
  } catch {
    return [];
  }
}

/**
 * @param {string} name
 * @param {string | null} text `null` removes it, from this book alone.
 * @returns {boolean} Whether the browser took it. If not, every book reads what it did before.
 */
export function write(name, text) {
  try {
    if (get(FIRST) === null) localStorage.setItem(FIRST, BOOK);
    const [now, aside] = [get(SHARED + name), get(ASIDE + name)];
    if (get(FIRST) !== BOOK) {
      if (text || (aside ?? now)) localStorage.setItem(OWN + name, text ?? "");
      else localStorage.removeItem(OWN + name);
    } else if (text) {
      if (aside === null) localStorage.setItem(ASIDE + name, now ?? "");
      localStorage.setItem(SHARED + name, text);
    } else {
      localStorage.removeItem(SHARED + name);
      if (aside ?? now) localStorage.setItem(ASIDE + name, aside ?? now ?? "");
      else localStorage.removeItem(ASIDE + name);
    }
    return true;
  } catch {
    return false;
  }
}

/** Run `action` when another tab of this book changes a name that starts with `prefix`. @param {string} prefix @param {() => unknown} action */
export function watch(prefix, action) {
  addEventListener("storage", ({ key }) => key?.startsWith(places()[0] + prefix) && action());
}
