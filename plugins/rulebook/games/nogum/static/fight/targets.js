// Whom this turn's attack is aimed at, and what an attack on an area risks and does.
import { sketch as el } from "../../js/drawing/sketch.js";
import { oddsBars } from "../../js/odds.js";
import { percent } from "../../js/words.js";
import { tick } from "../table/controls.js";

/** @param {any} scene @returns {number[]} The enemies who stand and then, for an area, the friends. */
function candidates({ fight, outlook }) {
  const [actor] = fight.waiting;
  const standing = [...fight.sides.keys()].filter((who) => who !== actor && outlook.sides[who].stands);
  const isEnemy = (/** @type {number} */ who) => outlook.sides[who].team !== outlook.sides[actor].team;
  return [...standing.filter(isEnemy), ...(fight.area ? standing.filter((who) => !isEnemy(who)) : [])];
}

/** @param {any} scene */
export function drawTargets(scene) {
  const { say, fight, outlook } = scene;
  const choice = (/** @type {number} */ who) => {
    const { bars, threatened, team } = outlook.sides[who];
    const { marked, boxes } = bars[threatened].track;
    const chosen = outlook.targets.includes(who);
    const attributes = { type: "button", "data-action": "aim", "data-who": who, "data-key": `aim:${who}`, "data-team": team, "aria-pressed": String(chosen) };
    return el("button", attributes, fight.sides[who].name, " ", el("small", {}, `${marked}/${boxes}`));
  };
  return el("fieldset", { class: "targets", "data-key": "targets" }, el("legend", {}, say("target")),
    el("div", { class: "actions" }, candidates(scene).map(choice)),
    el("div", { class: "choices" }, tick(say("area"), "area", fight.area)));
}

/** @param {any} scene */
export function drawRisks({ say, fight, outlook }) {
  /** @type {(risk: any) => [string, string, string]} */
  const row = ({ target, harm, out }) => {
    const { name } = fight.sides[target];
    return [out === "0" ? name : say("risk", { name, out: percent(out) }), harm, "red"];
  };
  return el("div", { class: "option", "data-key": "risks", "data-risks": true }, el("p", {}, el("b", {}, say("risks"))), oddsBars(outlook.risks.map(row)));
}

/** What became of each target that is done with, in a sentence or a few. @param {any} scene @returns {string[]} */
export const hitWords = ({ say, names, fight, outlook }) =>
  (fight.blow?.earlier ?? []).map((/** @type {any} */ { target, bar, defence, exchange: { impact, mitigation, harm }, crossed }) => {
    const { name } = fight.sides[target];
    const rolled = mitigation && `${names.defence[defence]}: ${names.rank[mitigation.rank]}, ${say("sum", mitigation)}.`;
    const falls = !harm.out && outlook.sides[target].bars[bar]?.condition === "out";
    return [
      say(harm.out ? "is-out" : harm.damage ? "takes" : "unhurt", { name, damage: harm.damage }),
      impact ? rolled : names.beat[harm.steps[0].beat],
      falls && say("is-out", { name }),
      ...crossed.map((/** @type {number} */ threshold) => say("threshold", { threshold })),
      mitigation?.rank === "cost" && say("owes.cost", { name }),
    ].filter(Boolean).join(" ");
  });

/** @param {any} scene @returns {string} */
export function upNext({ say, fight, outlook }) {
  const later = fight.waiting.slice(1).filter((/** @type {number} */ who) => outlook.sides[who].stands);
  return later.length ? say("up-next", { names: later.map((/** @type {number} */ who) => fight.sides[who].name).join(", ") }) : say("last-turn");
}
