// A text box that offers the few names, of any number, that hold what is typed.
import { el } from "../dom.js";
import { fold } from "../words.js";

/** @typedef {string[]} Choice What is typed to choose it, and then its name if that differs. */

const MOST_SHOWN = 8;
/** @type {WeakMap<Choice[], string[]>} */
const folded = new WeakMap();
let lists = 0;

/**
 * Those that start with the text come first.
 * @param {Choice[]} choices
 * @param {string} text
 */
function matching(choices, text) {
  /** @type {string[]} */
  const names = folded.get(choices) ?? choices.map((it) => fold(it.toReversed().join(" ")));
  folded.set(choices, names);
  const typed = fold(text.trim());
  /** @type {string[]} */
  const words = typed.split(/\s+/);
  const starting = choices.filter((_, n) => names[n].startsWith(typed));
  const holding = choices.filter((_, n) => !names[n].startsWith(typed) && words.every((it) => names[n].includes(it)));
  return [...starting, ...holding];
}

/**
 * The box with its list. A choice arrives as an `input` event, as if it had been typed.
 * @param {import("../tool.js").Tool} tool
 * @param {HTMLInputElement} input
 * @param {() => Choice[] | Promise<Choice[]>} fetchChoices
 */
export function chooser(tool, input, fetchChoices) {
  const list = el("ul", { role: "listbox", id: `choices-${++lists}`, "aria-labelledby": `${input.id}-label`, tabindex: -1, hidden: true });
  const aria = { role: "combobox", "aria-autocomplete": "list", "aria-controls": list.id, "aria-expanded": "false" };
  for (const [name, value] of Object.entries(aria)) input.setAttribute(name, value);
  /** @type {Choice[]} */
  let shown = [];
  let active = -1;
  let isWanted = false;

  /** @param {number} index */
  function point(index) {
    active = index;
    for (const [n, row] of [...list.children].entries()) row.setAttribute("aria-selected", String(n === index));
    if (index < 0) input.removeAttribute("aria-activedescendant");
    else input.setAttribute("aria-activedescendant", `${list.id}-${index}`);
  }

  /** @param {Choice[]} found */
  function show(found) {
    shown = found.slice(0, MOST_SHOWN);
    const rows = shown.map(([typed, name], n) =>
      el("li", { role: "option", id: `${list.id}-${n}`, onclick: () => choose(typed) }, name ?? typed, name && [" ", el("code", {}, typed)]),
    );
    const count = found.length - shown.length;
    if (count) rows.push(el("li", { role: "option", "aria-disabled": "true", class: "hint" }, tool.say("more", { count })));
    list.replaceChildren(...rows);
    list.hidden = !rows.length;
    input.setAttribute("aria-expanded", String(!list.hidden));
    point(-1);
  }

  async function offer() {
    isWanted = true;
    const choices = await fetchChoices();
    if (isWanted) show(matching(choices, input.value));
  }

  function close() {
    isWanted = false;
    show([]);
  }

  /** @param {string} typed */
  function choose(typed) {
    input.value = typed;
    input.dispatchEvent(new Event("input", { bubbles: true }));
    close();
  }

  input.addEventListener("input", offer);
  input.addEventListener("click", offer);
  input.addEventListener("blur", close);
  input.addEventListener("keydown", (event) => {
    const step = { ArrowDown: 1, ArrowUp: -1 }[event.key];
    if (step && list.hidden) offer();
    else if (step) point((Math.max(active, step < 0 ? 0 : -1) + step + shown.length) % shown.length);
    else if (event.key === "Enter" && active >= 0) choose(shown[active][0]);
    else if (event.key === "Escape" && !list.hidden) close();
    else return;
    event.preventDefault();
  });
  // The box keeps its focus, or the list would close before the click.
  list.addEventListener("mousedown", (event) => event.preventDefault());
  return el("div", { class: "chooser" }, input, list);
}
