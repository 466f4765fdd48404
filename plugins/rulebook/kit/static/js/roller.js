// What every roller does around its dice. The elements are those of templates/roller.html.
import { el, setText } from "./dom.js";
import { hasWrongNumber, watchNumbers } from "./numbers.js";
import { oddsBars } from "./odds.js";
import { keepSettings } from "./settings.js";
import { wireSteppers } from "./steppers.js";

/** @typedef {import("./tool.js").Tool} Tool */
/** @typedef {{working?: string[], message?: string, hint?: string}} Answer With a `message`, a refusal. */

const REMEMBERED = 8;

/** @param {string} text */
const heading = (text) => el("p", { class: "panel-title" }, text);
/** An answer may come after the reader has spoilt a number. @param {Tool} tool */
const isOutdated = (tool) => hasWrongNumber(tool.find("form"));

/**
 * It also brings back the settings that the reader left, so call it after reading the address.
 * While a number is wrong, it asks for it, and calls `refused` in place of `forecast`.
 * @param {Tool} tool
 * @param {{forecast: () => unknown, roll: (seed: number | null) => unknown, redraw?: () => void, refused?: () => void}} game
 */
export function wireRoller(tool, { forecast, roll, redraw, refused }) {
  const form = /** @type {HTMLFormElement} */ (tool.find("form"));
  const settings = keepSettings(tool, redraw);
  const numbers = watchNumbers(tool, form);
  function update() {
    if (numbers.check()) return forecast();
    clearsOdds(tool)("forecast");
    return refused?.();
  }
  // The browser would ask for a number in its own language, not the page's.
  form.noValidate = true;
  wireSteppers(form);
  form.addEventListener("input", update);
  form.addEventListener("submit", (event) => {
    event.preventDefault();
    if (numbers.insist() && form.reportValidity()) roll(tool.nextSeed());
  });
  // A browser cannot point at a field that is folded away.
  for (const fold of form.querySelectorAll("details")) fold.addEventListener("invalid", () => (fold.open = true), true);
  return { ...settings, update };
}

/**
 * For `asker`'s `waiting`: odds that belong to other settings must not stay in view.
 * @param {Tool} tool @param {string} givesOdds The name of the engine's function.
 */
export const clearsOdds = (tool, givesOdds = "forecast") => (/** @type {string} */ name) => {
  if (name !== givesOdds) return;
  showOdds(tool, []);
  tool.find("[data-working]")?.replaceChildren();
  tool.find("[data-working]")?.removeAttribute("data-refused");
};

/** Show the working, or why the engine refused. @param {Tool} tool @param {Answer} answer @returns Whether it accepted. */
export function showWorking(tool, { working, message, hint }) {
  if (isOutdated(tool)) return false;
  const line = tool.find("[data-working]");
  const said = message ? `${message} ${hint}` : working?.join(" ");
  if (said !== undefined) setText(line, said);
  line.toggleAttribute("data-refused", Boolean(message));
  return !message;
}

/** @param {Tool} tool @param {[title: string, rows: Parameters<typeof oddsBars>[0]][]} charts */
export function showOdds(tool, charts) {
  const shown = isOutdated(tool) ? [] : charts;
  tool.find("[data-odds]").replaceChildren(...shown.flatMap(([title, rows]) => [heading(title), oddsBars(rows)]));
}

/** @param {string} outcome @param {string} name @param {string} colour As `cost` names `--cost`. */
export function drawOutcome(outcome, name, colour = outcome) {
  const banner = el("p", { class: "roll-outcome", "data-outcome": outcome }, name);
  banner.style.setProperty("--colour", `var(--${colour})`);
  banner.style.setProperty("--on-colour", `var(--on-${colour})`);
  return banner;
}

/** @param {Tool} tool @param {string} name The outcome's. @param {(string | undefined)[]} details */
export function addToHistory(tool, name, details) {
  const history = tool.find("[data-history]");
  const latest = el("li", {}, el("b", {}, name), details.filter(Boolean).map((detail) => ` · ${detail}`));
  const rolls = [latest, ...history.querySelectorAll("li")].slice(0, REMEMBERED);
  history.replaceChildren(heading(tool.say("history")), el("ol", { class: "history" }, rolls));
}
