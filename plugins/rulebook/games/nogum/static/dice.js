// A roll, drawn. The dice differ in shape and label as well as in colour.
import { el } from "../js/dom.js";
import { drawOutcome } from "../js/roller.js";

/**
 * @param {object} roll A `Roll` of engine/dice/tone.py.
 * @param {Record<string, string>} ranks The outcomes' names.
 * @param {(key: string, params?: object) => string} say The `nogum.roller.*` phrases.
 */
export function drawRoll(roll, ranks, say) {
  const die = (colour) => {
    const counts = roll.counted.includes(colour);
    const label = el("span", {}, say(colour), counts && ` · ${say("counts")}`);
    const face = el("b", {}, roll[colour]);
    return el("p", { class: `rolled ${colour}`, "data-die": colour, "data-counted": counts }, face, " ", label);
  };
  const notes = [
    ["fumble", "critical"].includes(roll.rank) && say("band"),
    roll.surplus > 0 && say("surplus", roll),
    roll.gm_decides && say("gm-decides", roll),
  ];
  return [
    el("div", { class: "rolled-pair" }, die("red"), die("blue")),
    drawOutcome(roll.rank, ranks[roll.rank]),
    el("p", { "data-sum": roll.total }, say("sum", roll)),
    ...notes.filter(Boolean).map((note) => el("p", { class: "hint" }, note)),
  ];
}
