import { el } from "./dom.js";
import { percent, share } from "./words.js";

/**
 * Chances as labelled bars, which read as a list to a screen reader.
 * @param {[label: string, fraction: string, role?: string][]} rows A role names a colour.
 */
export function oddsBars(rows) {
  const row = ([label, fraction, role = "blue"]) => {
    const bar = el("span", { class: "odds-bar" });
    bar.style.setProperty("--share", share(fraction));
    bar.style.setProperty("--colour", `var(--${role})`);
    return el("li", { "data-chance": fraction }, el("span", {}, label), bar, el("b", {}, percent(fraction)));
  };
  return el("ul", { class: "odds-bars" }, rows.map(row));
}
