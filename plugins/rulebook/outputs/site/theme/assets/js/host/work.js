// What the reader has done in this page's tools. It stays with the entry of the history, and follows
// a link to a section or to the other language. docs/develop/tools.md gives the formats.
const HANDED = "rulebook:settings-handed";
// A folded tool may not have started, and its work must follow all the same.
const DRAFTS = ["workshop", "entry"];

/** What the same page left for this one, in another language. It serves once. */
function handed() {
  try {
    const { to, ...left } = JSON.parse(sessionStorage.getItem(HANDED) ?? "{}");
    sessionStorage.removeItem(HANDED);
    return to === location.pathname ? left : {};
  } catch {
    return {};
  }
}

/** @param {string[]} names */
const stored = (names) => Object.fromEntries(names.filter((it) => history.state?.[it]).map((it) => [it, history.state[it]]));

/** @type {Record<string, any>} */
export const work = { ...handed(), ...stored(["settings", ...DRAFTS]) };

/**
 * Keep some work, by name. Safari refuses when asked too often.
 * @param {object} state
 * @param {string | URL} address
 */
export function keep(state, address = location.href) {
  Object.assign(work, state);
  try {
    history.replaceState({ ...history.state, ...work }, "", address);
  } catch {
    // The next change keeps it.
  }
}

const store = () => Object.keys(work).length && keep({});

// Back within a page returns to an earlier draft, but leaves the controls as they are.
addEventListener("popstate", () => Object.assign(work, stored(Object.keys(work).filter((it) => it !== "settings"))));
// A link to a section starts an entry of the history with no state, and a theme may wipe one.
addEventListener("hashchange", store);
addEventListener("click", ({ target }) => {
  const link = target instanceof Element && target.closest("a");
  if (!link) return;
  store();
  if (!link.hreflang) return;
  try {
    sessionStorage.setItem(HANDED, JSON.stringify({ ...work, to: link.pathname }));
  } catch {
    // The other language then opens as it usually does, and Back returns to the work.
  }
}, true);
store();
