// Brings a tool's controls back after Back, a reload or a change of language.
// docs/develop/tools.md gives the format.
import { keep, work } from "./host/work.js";

/** @typedef {HTMLInputElement | HTMLSelectElement} Control */
/** @typedef {{format: number, values: Record<string, (string | boolean)[]>, open: boolean[]}} Settings */

const FORMAT = 1;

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
  /** @type {Settings | null} */
  const found = work.settings?.[id]?.format === FORMAT ? work.settings[id] : null;
  if (found) {
    write(tool, found);
    redraw?.();
    write(tool, found);
  }

  function save() {
    const now = read(tool);
    // A control that is not drawn yet keeps what it had.
    const values = { ...work.settings?.[id]?.values, ...now.values };
    keep({ settings: { ...work.settings, [id]: { ...now, values } } });
  }
  for (const type of ["input", "change", "toggle"]) tool.addEventListener(type, save, true);

  // A browser may empty the fields marked `autocomplete="off"` of a page that it has kept alive.
  addEventListener("pagehide", () => {
    const left = read(tool);
    addEventListener("pageshow", () => setTimeout(write, 0, tool, left), { once: true });
  });
  return { restored: found?.values ?? null, save };
}
