// One side of a fight: its bars, and the form that sets it up. `scene` is made in combat.js.
import { sketch as el } from "../../js/drawing/sketch.js";
import { barName, drawGauge } from "../fight/gauge.js";
import { button, grouped, range, select, tick } from "./controls.js";
import { knackChoices, worded } from "./people.js";

const MOST_BONUS = 20;

export const cardChoices = ({ rules, world }, chosen) => Object.entries(rules.cards).filter(([id]) => id === chosen || world.allowsCard(id)).map(([id, card]) => [id, worded(card.name)]);

function harmName({ say, rules }, { damage, reaper }) {
  if (reaper) return say(reaper === "any" ? "label.reaper-any" : "label.reaper", { level: reaper });
  return damage === "special" ? say("special", { damage: rules.attack.max_damage }) : say("label.damage", { damage });
}

export function weaponWords(scene, { name, attack }) {
  const { say, names } = scene;
  const note = (tag) => (attack[`${tag}_note`] ? ` (${worded(attack[`${tag}_note`])})` : "");
  const tags = ["dodge", "soak"].map((tag) => (attack[tag] !== "full" || note(tag)) && say(`label.${tag}`, { value: names[tag][attack[tag]] }) + note(tag));
  const kind = attack.bar !== "physical" && names.bar[attack.bar];
  return [name ? worded(name) : say("unarmed"), harmName(scene, attack) + note("damage"), kind, ...tags].filter(Boolean).join(" · ");
}

export const wornWords = ({ items }, { id, name }) => [worded(name), items[id]?.gives].filter(Boolean).join(": ");

export function stateWords(scene, who, index) {
  const side = scene.fight.sides[who];
  const { track, condition } = scene.outlook.sides[who].bars[index];
  const bar = barName(scene, side.bars[index]);
  return scene.say("state", { name: side.name, bar, ...track, condition: scene.names.condition[condition] });
}

function drawBar(scene, who, gauge, bar) {
  const { say, outlook } = scene;
  const health = outlook.sides[who].bars[bar];
  const { condition, penalty, track } = health;
  const idle = bar !== outlook.sides[who].threatened && !track.marked && (scene.many || !gauge.own);
  return drawGauge(scene, gauge, health, { who, bar, owner: scene.fight.sides[who].name, idle },
    penalty !== 0 && condition !== "out" && el("div", { class: "choices" }, tick(say("hinders", { penalty }), `sides.${who}.bars.${bar}.hinders`, gauge.hinders)));
}

/** The Bazaar's items that have `field`, by setting. */
export function bazaar({ items, world }, field, without = [], chosen = null) {
  const onSale = Object.entries(items).filter(([id, { shelf, needs }]) => id === chosen || world.allowsItem(id, shelf, needs));
  const listed = onSale.filter(([id, { item }]) => item[field] && !without.some((each) => each.id === id));
  const groups = grouped(listed, ([, each]) => each.setting);
  return [...groups].map(([title, list]) => [title, list.map(([id, { item }]) => [id, worded(item.name)])]);
}

function drawWeapon(scene, who, { weapon, arms }) {
  const { say, names, rules } = scene;
  const { attack } = weapon;
  // Never empty: a group that comes or goes has the browser restyle all the others.
  const own = [say("own-arms"), [["", say("unarmed")], ...arms.map((each) => [each.id, worded(each.name)])]];
  const harms = [
    ...[...range(0, rules.attack.max_damage), ...(scene.modes ? [] : ["special"])].map((damage) => [`damage:${damage}`, harmName(scene, { damage })]),
    ...[...range(2, rules.attack.top_level), ...(scene.modes ? [] : ["any"])].map((reaper) => [`reaper:${reaper}`, harmName(scene, { reaper })]),
  ];
  const tag = (name) => select(say(`tag.${name}`), `sides.${who}.weapon.attack.${name}`, Object.entries(names[name]), attack[name]);
  return [
    el("div", { class: "fields" }, select(say("weapon"), `weapon:${who}`, [own, ...bazaar(scene, "attack", arms, weapon.id)], weapon.id, true)),
    el("details", { class: "tags" }, el("summary", {}, say("tags")), el("div", { class: "fields" },
      select(say("tag.damage"), `damage:${who}`, harms, attack.reaper ? `reaper:${attack.reaper}` : `damage:${attack.damage}`, true),
      ["dodge", "soak", ...(scene.modes ? [] : ["bar"])].map(tag),
      select(say("tag.reach"), `sides.${who}.weapon.reach`, range(1, rules.attack.top_level).map((n) => [n, n]), weapon.reach))),
  ];
}

function drawWorn(scene, who, { worn }) {
  const { say } = scene;
  const row = (each) => el("li", { "data-key": each.id }, el("span", {}, wornWords(scene, each)),
    button("×", "take-off", { who, item: each.id }, { "aria-label": say("take-off", { name: worded(each.name) }) }));
  return [
    el("div", { class: "fields adding" },
      select(say("wear"), `wear:${who}`, [["", say("choose")], ...bazaar(scene, "protection", worn)], scene.tool.find(`[name="wear:${who}"]`)?.value),
      button(say("put-on"), "put-on", { who })),
    worn.length > 0 && el("ul", { class: "worn" }, worn.map(row)),
  ];
}

function drawUse(scene, who, side, use) {
  const { tool, say, sheets, rules } = scene;
  const [path, choice, what] = [`sides.${who}.choices.${use}`, side.choices[use], say(`use.${use}`)];
  const label = say(side.profile ? "modifier" : "bonus");
  const keys = range(0, rules.attack.top_level - 1).map((levels) => [levels, levels ? say("key-levels", { levels }) : say(side.profile ? "as-sheet" : "no-key")]);
  return el("fieldset", { class: "use" }, el("legend", {}, what), el("div", { class: "fields" },
    side.profile && select(say("sheet.skill"), `${path}.knack`, [["", say("usual")], ...knackChoices(tool, sheets, side.profile)], choice.knack, true),
    el("div", {}, label, el("span", { class: "stepper" },
      button("−", "step", { by: -1 }, { "aria-label": say("lower", { what }) }),
      el("input", { type: "number", name: `${path}.bonus`, value: choice.bonus, min: -MOST_BONUS, max: MOST_BONUS, "aria-label": `${label}: ${what}` }),
      button("+", "step", { by: 1 }, { "aria-label": say("raise", { what }) }))),
    use !== "initiative" && select(say("key"), `${path}.key`, keys, choice.key)));
}

function drawSetUp(scene, who, side) {
  const { say, names, rules, choices } = scene;
  const fold = (...body) => el("details", { class: "set-up", "data-fold": `set-up:${who}` }, el("summary", {}, say("set-up")), body);
  if (scene.many && !scene.unfolded.has(`set-up:${who}`)) return fold();
  const zooms = Object.entries(rules.attack.combat.zooms);
  const [zoom] = zooms.find(([id, boxes]) => boxes === side.bars[0].track.boxes && id === (side.zoom ?? id)) ?? zooms.find(([, boxes]) => boxes === side.bars[0].track.boxes) ?? [];
  const levels = range(1, rules.attack.top_level).filter((n) => n === side.level || scene.world.allowsLevel(n)).map((n) => [n, n]);
  const gone = side.source && !choices.some(([, list]) => list.some(([source]) => source === side.source));
  return fold(
    scene.locked && el("p", { class: "hint" }, say("locked")),
    el("div", { class: "fields" },
      select(say("sheet.who"), `sheet:${who}`, [["", say("plain")], ...(gone ? [[side.source, side.given]] : []), ...choices], side.source, true),
      el("label", {}, say("name"), " ", el("input", { type: "text", name: `sides.${who}.name`, value: side.given, maxlength: 40, autocomplete: "off" })),
      select(say("grid"), `sides.${who}.level`, side.profile ? [["", say("as-sheet")], ...levels] : levels, side.level),
      !scene.modes && select(say("card"), `sides.${who}.card`, [["", say("as-scene")], ...cardChoices(scene, side.card)], side.card),
      select(say("zoom"), `zoom:${who}`, zooms.map(([id, boxes]) => [id, `${names.zoom[id]} (${boxes})`]), zoom)),
    drawWeapon(scene, who, side),
    drawWorn(scene, who, side),
    Object.keys(side.choices).map((use) => drawUse(scene, who, side, use)),
    el("div", { class: "choices" }, tick(say("protagonist"), `sides.${who}.protagonist`, side.protagonist)));
}

const groupOf = ({ fight: { sides } }, who) => (sides[who].group ? [...sides.keys()].filter((each) => sides[each].group === sides[who].group) : [who]);

/** Each fighter who is alone, and the first of each group. */
export const leaders = (scene) => [...scene.fight.sides.keys()].filter((who) => groupOf(scene, who)[0] === who);

export function groupName(scene, who) {
  const [{ name, given }, count] = [scene.fight.sides[who], groupOf(scene, who).length];
  return count > 1 ? scene.say("group", { name: given, count }) : name;
}

function drawMember(scene, who, named) {
  const { say, fight, outlook, many } = scene;
  const side = fight.sides[who];
  const act = (label, action, data) => button(say(label), action, { who, ...data }, { "aria-label": say("about", { action: say(label), name: side.name }) });
  const spare = outlook.sides.filter((each) => each.team === outlook.sides[who].team).length > 1;
  const leaves = outlook.begun && outlook.sides[who].stands;
  const buttons = [leaves && act("leave", "leave", { away: true }), side.away && act("return", "leave", { away: false }), spare && !leaves && (!fight.blow || outlook.beaten.length > 0) && act("dismiss", "dismiss")];
  return el("div", { class: "member", "data-member": who, "data-key": who, "data-acting": many && who === fight.waiting[0], "data-away": side.away },
    (many || side.away) && el("p", { class: "member-head" }, el("b", {}, [named && side.name, side.away && say("away")].filter(Boolean).join(" · ")), buttons),
    !side.away && side.bars.map((gauge, bar) => drawBar(scene, who, gauge, bar)));
}

export function drawSide(scene, who) {
  const [side, members] = [scene.fight.sides[who], groupOf(scene, who)];
  const carried = [weaponWords(scene, side.weapon), ...side.worn.map((each) => worded(each.name))].join(" | ");
  return el("fieldset", { class: "side", "data-side": who, "data-key": who, "data-alone": members.length === 1, disabled: scene.locked },
    el("legend", {}, groupName(scene, who)),
    el("p", { class: "hint" }, carried),
    el("div", {}, members.map((each) => drawMember(scene, each, members.length > 1))),
    drawSetUp(scene, who, side));
}
