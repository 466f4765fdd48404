// What the engine answers, drawn. The shapes are those of engine/roller.py.
import { el } from "../js/dom.js";
import { oddsBars } from "../js/odds.js";

/** @typedef {import("../js/tool.js").Tool} Tool */

const COLOURS = { failure: "failure", partial: "cost", success: "success" };

/**
 * The dice, gathered by height. Those of a set that counts are filled in.
 * @param {object} roll @param {Tool} tool
 */
export function drawDice(roll, tool) {
  const dice = ["dice", "expert", "trump"].flatMap((kind) => roll[kind].map((face) => ({ kind, face })));
  const faces = [...new Set(dice.map(({ face }) => face))].sort((a, b) => a - b);
  const die = ({ kind, face }) =>
    el("span", { "data-die": kind }, el("b", {}, face), kind !== "dice" && el("small", {}, tool.say(kind)));
  return faces.map((face) => {
    const counts = roll.sets.some(({ height }) => height === face);
    return el("span", { "data-counts": counts }, dice.filter((each) => each.face === face).map(die));
  });
}

/** @param {object} reading @param {Tool} tool */
export function drawResult({ roll, dice, sets }, tool) {
  return [
    el("p", { "data-outcome": roll.outcome }, tool.config.outcomes[roll.outcome]),
    el("ul", {}, sets.map((line) => el("li", {}, line))),
    el("p", { class: "unseen" }, dice.join(". ")),
  ];
}

/** @param {object} forecast @param {Tool} tool */
export function drawOdds({ outcomes, by_height, height }, tool) {
  const named = Object.entries(outcomes).map(([key, chance]) => [tool.config.outcomes[key], chance, COLOURS[key]]);
  const steps = Object.entries(by_height).map(([each, chance]) => [each, chance, "success"]);
  const chart = oddsBars(steps);
  chart.children[height - 1].setAttribute("aria-current", "true");
  return [
    el("p", { class: "panel-title" }, tool.say("odds")),
    oddsBars(named.reverse()),
    el("p", { class: "panel-title" }, tool.say("by-height")),
    chart,
  ];
}
