// The fold that says how the fight will go, and by what method.
import { sketch as el } from "../../js/drawing/sketch.js";
import { oddsBars } from "../../js/odds.js";
import { figure, share } from "../../js/words.js";
import { button } from "../table/controls.js";

/** @param {any} scene @param {any} found An `Estimate` of engine/estimates/blows.py. */
function drawFound({ say, fight, outlook, many }, found) {
  const teamName = (/** @type {number} */ team) => (many ? say(`team.${team}`) : fight.sides[outlook.sides.findIndex((/** @type {any} */ it) => it.team === team)].name);
  const wins = found.wins.map((/** @type {string} */ chance, /** @type {number} */ team) => [teamName(team), chance, team ? "blue" : "red"]);
  const undecided = found.undecided === "0" ? [] : [[say("estimate.undecided"), found.undecided, "quiet"]];
  const fates = [0, 1].flatMap((team) =>
    fight.sides.flatMap((/** @type {any} */ side, /** @type {number} */ who) =>
      outlook.sides[who].team === team && outlook.sides[who].stands ? [[side.name, found.out[who], team ? "blue" : "red"]] : []));
  const method = say(found.trials ? "estimate.trials" : "estimate.exact", { trials: found.trials, margin: figure(100 * share(found.margin), 1) });
  return el("div", { "data-estimate": found.trials ? "simulated" : "exact" },
    el("p", {}, el("b", {}, say("estimate.wins"))),
    oddsBars([...wins, ...undecided]),
    found.undecided !== "1" && el("p", {}, say("estimate.rounds", { rounds: figure(found.rounds, 1) })),
    many && [el("p", {}, el("b", {}, say("estimate.out"))), oddsBars(fates)],
    el("p", { class: "hint" }, method, " ", say("estimate.assumes")));
}

/** `scene.estimate` is `undefined` until it is asked of the fight as it stands, and `null` meanwhile. @param {any} scene */
export function drawEstimate(scene) {
  const { say, estimate, locked, outlook } = scene;
  const asking = estimate === null ? el("p", { class: "hint" }, say("estimate.working")) : button(say("estimate.ask"), "estimate", {}, { disabled: locked });
  return el("details", { class: "estimate", "data-key": "estimate", "data-fold": "estimate", hidden: outlook.beaten.length > 0 },
    el("summary", {}, say("estimate")),
    el("div", { role: "status" }, estimate ? drawFound(scene, estimate) : asking));
}
