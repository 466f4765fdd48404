// The two teams, and the fold that adds to them. `scene` is made in combat.js.
import { sketch as el } from "../../js/drawing/sketch.js";
import { sourceOf } from "../campaign/store.js";
import { button, range, select } from "../table/controls.js";
import { drawSide, leaders } from "../table/side.js";

/** @param {any} scene */
export function drawTeams(scene) {
  const { say, outlook, many } = scene;
  const team = (/** @type {number} */ number) =>
    el("div", { class: "team", "data-team": number },
      el("p", { class: "panel-title", hidden: !many }, say(`team.${number}`)),
      leaders(scene).filter((/** @type {number} */ who) => outlook.sides[who].team === number).map((/** @type {number} */ who) => drawSide(scene, who)));
  return el("div", { class: "sides" }, [0, 1].map(team));
}

/** The party's members who have a sheet, and are not in the fight. @param {any} scene @returns {string[]} */
export const missingParty = ({ world, recruits, fight }) =>
  (world.campaign?.party ?? []).map(sourceOf).filter((/** @type {string} */ source) => recruits.has(source) && !fight.sides.some((/** @type {any} */ each) => each.source === source));

/** @param {any} scene */
export function drawRoster(scene) {
  const { tool, say, choices, most, locked, unfolded } = scene;
  const chosen = (/** @type {string} */ name) => tool.find(`[name=${name}]`)?.value;
  return el("details", { class: "roster", "data-key": "roster", "data-fold": "roster" }, el("summary", {}, say("roster")),
    unfolded.has("roster") && el("fieldset", { disabled: locked },
      el("div", { class: "fields adding" },
        select(say("newcomer"), "newcomer", [["", say("plain")], ...choices], chosen("newcomer")),
        select(say("count"), "count", range(1, most).map((n) => [n, n]), chosen("count"))),
      el("div", { class: "actions" }, [0, 1].map((team) => button(say(`join.${team}`), "join", { team }))),
      el("p", { class: "hint" }, say("joining", { most }))));
}

/** Where the fight no longer matches the sheets or the campaign. @param {any} scene */
export function drawBehind(scene) {
  const { say, fight, recruits, outdated, locked } = scene;
  /** @type {(key: string, names: string[], action: string) => unknown} */
  const line = (key, names, action) =>
    names.length > 0 && el("p", { "data-key": key }, el("span", {}, say(key, { names: names.join(", ") })), button(say(action), action, {}, { disabled: locked }));
  return el("div", { class: "behind", "data-key": "behind" },
    line("outdated", outdated.map((/** @type {number} */ who) => fight.sides[who].given), "renew"),
    line("missing", missingParty(scene).map((each) => recruits.nameOf(each)), "join-party"));
}
