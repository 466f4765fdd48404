// One health bar, with a button to mark a box and one to clear it.
import { sketch as el } from "../../js/drawing/sketch.js";
import { button, range } from "../table/controls.js";
import { worded } from "../table/people.js";

const BOXES_IN_A_ROW = 3;

/** @param {any} scene @param {any} gauge A `Gauge` of engine/fights/fighter.py. @returns {string} */
export const barName = ({ say, names }, { name, bar }) => (name ? worded(name) : say("sheet.bar", { bar: names.health[bar] }));

/**
 * @param {any} scene
 * @param {any} gauge
 * @param {{condition: string, track: {boxes: number, marked: number}}} health
 * @param {{who: number | string, bar: number, owner: string, idle?: boolean}} whose `who` and `bar` go on the buttons.
 * @param {unknown} more
 */
export function drawGauge(scene, gauge, { condition, track }, { who, bar, owner, idle }, more = null) {
  const { say, names, rules } = scene;
  const { blocks } = rules.attack.combat;
  const size = track.boxes / blocks;
  const block = (/** @type {number} */ first) => el("span", {}, range(first, first + size - 1).map((n) => el("i", { "data-marked": n < track.marked })));
  const what = `${owner}, ${barName(scene, gauge)}`;
  return el("div", { class: "gauge", "data-bar": gauge.own ? "own" : gauge.bar, "data-marked": track.marked, "data-idle": idle },
    el("p", {}, `${barName(scene, gauge)} · ${say("marked", track)} `, el("b", { "data-condition": condition }, names.condition[condition])),
    el("div", { class: "stepper" },
      button("−", "mark", { who, bar, damage: -1 }, { "aria-label": say("heal", { what }) }),
      el("span", { class: `boxes${size > BOXES_IN_A_ROW ? " fine" : ""}`, "aria-hidden": "true" }, range(0, blocks - 1).map((n) => block(n * size))),
      button("+", "mark", { who, bar, damage: 1 }, { "aria-label": say("hurt", { what }) })),
    more);
}
