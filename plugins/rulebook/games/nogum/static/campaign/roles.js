// What the cast's page draws: the form that makes a foe, and a card for each of the cast.
import { sketch as el } from "../../js/drawing/sketch.js";
import { oddsBars } from "../../js/odds.js";
import { pick } from "../../js/sheet-editing.js";
import { pageAddress } from "../../js/site.js";
import { percent } from "../../js/words.js";
import { button, range, select } from "../table/controls.js";
import { bazaar, weaponWords } from "../table/side.js";
import { levelWords, workingWords } from "../table/stage.js";
import { textField, zooms } from "./form.js";
import { sheetAddress } from "./party.js";
import { sourceOfRole } from "./store.js";

/** @typedef {import("./store.js").Role} Role */

/** @param {any} scene @param {number} [chosen] @returns {[number, number][]} */
const levels = ({ rules, world }, chosen) => range(1, rules.attack.top_level).filter((n) => n === chosen || world.allowsLevel(n)).map((n) => [n, n]);

/** @param {any} scene @param {string} [chosen] @returns {[string, string][]} */
const spheres = ({ sheets, world }, chosen) => Object.entries(sheets.spheres).filter(([id]) => id === chosen || world.has([id]));

/** The first is chosen unless `chosen` is among them. @param {string} legend @param {string} name @param {[unknown, unknown][]} options @param {string} chosen */
function radios(legend, name, options, chosen) {
  const [picked] = options.find(([value]) => String(value) === chosen) ?? options[0];
  return el("fieldset", { "data-key": name }, el("legend", {}, legend), el("div", { class: "choices" },
    options.map(([value, label]) => el("label", { "data-key": value }, el("input", { type: "radio", name, value, checked: value === picked, autocomplete: "off" }), label))));
}

/** @param {any} scene @param {[string, string[][]][]} ready Groups of foes to take. */
export function drawMaker(scene, ready) {
  const { tool, say } = scene;
  const now = (/** @type {string} */ name) => tool.find(`[name=${name}]:is(:checked, :not([type=radio]))`)?.value ?? "";
  return el("div", { class: "maker", "data-key": "maker" },
    radios(say("level"), "new-level", levels(scene), now("new-level")),
    radios(say("sphere"), "new-sphere", spheres(scene), now("new-sphere")),
    el("div", { class: "fields" }, textField(say("optional-name"), "new-name", now("new-name"))),
    el("div", { class: "actions" }, button(say("add-foe"), "add-foe", {}, { class: "primary" }), button(say("add-scenery"), "add-scenery"), button(say("add-nemesis"), "add-nemesis")),
    ready.some(([, list]) => list.length) && el("div", { class: "fields adding" },
      select(say("take"), "new-ready", [["", say("choose")], ...ready], now("new-ready")), button(say("put-on"), "take")));
}

/** @param {any} scene @param {{name: string, meeting: any}} found `meeting` is a `Meeting` of engine/campaigns/meetings.py. */
function drawMeeting(scene, { name, meeting }) {
  const { say, names, encounters } = scene;
  if (!meeting) return el("li", {}, el("b", {}, name), `: ${say("sheet.broken")}`);
  const { encounter, against, wins } = meeting;
  const chances = { harms: percent(meeting.harms), harmed: percent(meeting.harmed), wins: wins && percent(wins) };
  const used = [against > 0 && meeting.weapon.name && pick(meeting.weapon.name), encounter === "fight" && workingWords(scene, meeting.working)];
  const style = Object.entries(meeting.style).filter(([, chance]) => chance !== "0");
  const said = {
    style: () => meeting.harmed !== "0" && say("harmed", chances),
    fight: () => [wins && say("wins", chances), say("blows", chances)].filter(Boolean).join(" "),
    "no-roll": () => `${say("beyond")} ${say("harmed", chances)}`,
  }[/** @type {"style"} */ (encounter)]();
  return el("li", { "data-encounter": encounter, "data-wins": wins },
    el("p", {}, el("b", {}, name), " ", el("span", { class: "verdict" }, encounters[encounter])),
    said && el("p", {}, said),
    style.length > 0 && oddsBars(style.map(([rank, chance]) => [names.rank[rank], chance, rank])),
    el("p", { class: "hint" }, [against > 0 && levelWords(scene, meeting, against), ...used].filter(Boolean).join(" · ")));
}

/** @param {any} scene @param {Role} role @param {import("./store.js").Sheet} foe */
function drawEditor(scene, { id }, foe) {
  const { say, unfolded } = scene;
  const at = (/** @type {string} */ field) => `${field}:${id}`;
  const quick = () => [
    select(say("level"), at("level"), levels(scene, foe.level), foe.level),
    select(say("sphere"), at("sphere"), spheres(scene, foe.sphere), foe.sphere),
    select(say("zoom"), at("zoom"), zooms({ ...scene, config: scene }), foe.zoom, true),
    select(say("weapon"), at("weapon"), [["", say("unarmed")], ...bazaar(scene, "attack", [], foe.weapon)], foe.weapon, true),
    select(say("armour"), at("armour"), [["", say("no-armour")], ...bazaar(scene, "protection", [], foe.armour)], foe.armour, true),
  ];
  return el("details", { "data-fold": id }, el("summary", {}, say("edit")),
    unfolded.has(id) && el("div", { class: "fields" },
      textField(say("name"), at("name"), pick(foe.name)), textField(say("motive"), at("motive"), pick(foe.motive)), !foe.scenery && quick()));
}

/** @param {any} scene @param {Role} role @param {any} found The role as a `fighter`, the `kind` of conflict and its `meetings`, once known. */
export function drawRole(scene, role, found) {
  const { say, sheets, rules, names, recruits } = scene;
  const { id, foe } = role;
  const [source, known] = [sourceOfRole(role), Boolean(foe) || recruits.has(sourceOfRole(role))];
  const name = foe ? pick(foe.name) : known ? recruits.nameOf(source) : say("nemesis-name");
  const quick = foe && { ...foe, sphere: sheets.spheres[foe.sphere] ?? foe.sphere, bonus: sheets.library.character.quick_sheet, boxes: rules.attack.combat.zooms[foe.zoom] };
  const kind = !known ? say("lost-sheet") : !foe ? say("is-nemesis") : say(foe.scenery ? "is-scenery" : "quick", quick);
  const carried = found?.fighter && !foe?.scenery ? [weaponWords(scene, found.fighter.weapon), ...found.fighter.worn.map((/** @type {any} */ each) => pick(each.name))] : [];
  const about = (/** @type {string} */ action) => ({ "aria-label": say("about", { action: say(action), name }) });
  return el("section", { class: "role", "data-key": id, "data-role": foe ? (foe.scenery ? "scenery" : "quick") : "nemesis" },
    el("p", { class: "hero-head" }, el("b", {}, name), button(say("dismiss"), "remove", { id }, about("dismiss"))),
    foe?.motive && el("p", { "data-key": "motive" }, pick(foe.motive)),
    el("p", { class: "hint", "data-key": "kind" }, [kind, ...carried].join(" | ")),
    foe && drawEditor(scene, role, foe),
    found?.kind && !foe?.scenery && el("div", { class: "conflict", "data-key": "conflict" }, select(say("conflict"), `kind:${id}`, Object.entries(names.bar), found.kind)),
    known && el("ul", { class: "meetings", "aria-busy": String(!found?.meetings) }, found?.meetings?.map((/** @type {any} */ each) => drawMeeting(scene, each)) ?? el("li", { class: "hint" }, say("estimate.working"))),
    known && el("div", { class: "actions", "data-key": "links" },
      foe?.scenery && el("a", { class: "button", href: `${pageAddress("nogum/roller/")}?style`, ...about("gap.style") }, say("gap.style")),
      !foe?.scenery && el("a", { class: "button", href: `${pageAddress("nogum/combat/")}?add=${encodeURIComponent(source)}`, ...about("to-fight") }, say("to-fight")),
      !foe && el("a", { class: "button", href: sheetAddress(id), ...about("open-sheet") }, say("open-sheet"))));
}
