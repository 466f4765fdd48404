// What the engine answers, drawn. The shapes are those of engine/roller.py.
import { el } from "../js/dom.js";
import { drawOutcome } from "../js/roller.js";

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
    drawOutcome(roll.outcome, tool.config.outcomes[roll.outcome], COLOURS[roll.outcome]),
    el("ul", {}, sets.map((line) => el("li", {}, line))),
    el("p", { class: "unseen" }, dice.join(". ")),
  ];
}

/** @param {object} forecast @param {Tool} tool */
export function oddsCharts({ outcomes, by_height }, tool) {
  const named = Object.entries(outcomes).map(([key, chance]) => [tool.config.outcomes[key], chance, COLOURS[key]]);
  const steps = Object.entries(by_height).map(([each, chance]) => [each, chance, "success"]);
  return [[tool.say("odds"), named.reverse()], [tool.say("by-height"), steps]];
}
