// Brings a tool's controls back after Back, a reload or a change of language.
// docs/develop/tools.md gives the format.
import { keep } from "./drafting.js";

/** @typedef {HTMLInputElement | HTMLSelectElement} Control */
/** @typedef {{format: number, values: Record<string, (string | boolean)[]>, open: boolean[]}} Settings */

const FORMAT = 1;
const HANDED = "rulebook:settings-handed";

/** What the same page left for this one, in another language. It serves once. */
const handed = (() => {
  try {
    const { to, settings } = JSON.parse(sessionStorage.getItem(HANDED) ?? "{}");
    sessionStorage.removeItem(HANDED);
    return to === location.pathname ? settings : null;
  } catch {
    return null;
  }
})();

/** @type {Record<string, Settings>} By each tool's name and place in the page. */
const all = { ...(history.state?.settings ?? handed) };
const store = () => Object.keys(all).length && keep({ settings: all });

// A link to a section starts an entry of the history with no state, and a theme may wipe one.
addEventListener("hashchange", store);
addEventListener("click", ({ target }) => {
  const link = target instanceof Element && target.closest("a");
  if (!link) return;
  store();
  if (!link.matches(".language")) return;
  try {
    sessionStorage.setItem(HANDED, JSON.stringify({ to: link.pathname, settings: all }));
  } catch {
    // The other language then opens as it usually does.
  }
}, true);
store();

/** @param {Control} control @returns {control is HTMLInputElement & {type: "checkbox" | "radio"}} */
const ticks = (control) => control.type === "checkbox" || control.type === "radio";

/** @param {HTMLElement} tool */
const controlsOf = (tool) =>
  Map.groupBy(/** @type {NodeListOf<Control>} */ (tool.querySelectorAll(":is(input, select)[name]")), (it) => it.name);

/** @param {HTMLElement} tool @returns {Settings} */
function read(tool) {
  const values = [...controlsOf(tool)].map(([name, controls]) => [name, controls.map((it) => (ticks(it) ? it.checked : it.value))]);
  return { format: FORMAT, values: Object.fromEntries(values), open: [...tool.querySelectorAll("details")].map((it) => it.open) };
}

/** An option that the book has since lost leaves its menu as it was. @param {Control} control @param {unknown} value */
export function setControl(control, value) {
  if (value === undefined) return;
  if (ticks(control)) control.checked = value === true;
  else if (!("options" in control) || [...control.options].some((it) => it.value === value)) control.value = String(value);
}

/** @param {HTMLElement} tool @param {Settings} settings */
function write(tool, { values, open }) {
  for (const [name, controls] of controlsOf(tool)) controls.forEach((it, n) => setControl(it, values[name]?.[n]));
  tool.querySelectorAll("details").forEach((fold, n) => (fold.open = open[n] ?? fold.open));
}

/**
 * Restore the tool's named controls and its folds now, and keep them at every change.
 * @param {HTMLElement} tool
 * @param {() => void} [redraw] Adds the controls that depend on the values of others.
 * @returns {{restored: Settings["values"] | null, save: () => void}} `save` is for a change that a script makes.
 */
export function keepSettings(tool, redraw) {
  const { tool: name } = tool.dataset;
  const id = `${name}:${[...document.querySelectorAll(`[data-tool="${name}"]`)].indexOf(tool)}`;
  const found = all[id]?.format === FORMAT ? all[id] : null;
  if (found) {
    write(tool, found);
    redraw?.();
    write(tool, found);
  }

  function save() {
    const now = read(tool);
    // A control that is not drawn yet keeps what it had.
    all[id] = { ...now, values: { ...all[id]?.values, ...now.values } };
    store();
  }
  for (const type of ["input", "change", "toggle"]) tool.addEventListener(type, save, true);

  // A browser may empty the fields marked `autocomplete="off"` of a page that it has kept alive.
  addEventListener("pagehide", () => {
    const left = read(tool);
    addEventListener("pageshow", () => setTimeout(write, 0, tool, left), { once: true });
  });
  return { restored: found?.values ?? null, save };
}
