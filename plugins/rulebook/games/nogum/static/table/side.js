// One side of a fight: its bars, and the form that sets it up. `scene` is made in combat.js.
import { sketch as el } from "../../js/drawing/sketch.js";
import { button, grouped, range, select, tick } from "./controls.js";
import { knackChoices, worded } from "./people.js";

const MOST_BONUS = 20;
const BOXES_IN_A_ROW = 3;

export const cardChoices = ({ rules }) => Object.entries(rules.cards).map(([id, card]) => [id, worded(card.name)]);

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

const barName = ({ say, names }, { name, bar }) => (name ? worded(name) : say("sheet.bar", { bar: names.health[bar] }));

export function stateWords(scene, who, index) {
  const side = scene.fight.sides[who];
  const { track, condition } = scene.outlook.sides[who].bars[index];
  const bar = barName(scene, side.bars[index]);
  return scene.say("state", { name: side.name, bar, ...track, condition: scene.names.condition[condition] });
}

function drawBar(scene, who, gauge, bar) {
  const { say, names, rules, outlook } = scene;
  const { condition, penalty, track } = outlook.sides[who].bars[bar];
  const size = track.boxes / rules.attack.combat.blocks;
  const block = (first) => el("span", {}, range(first, first + size - 1).map((n) => el("i", { "data-marked": n < track.marked })));
  const what = `${scene.fight.sides[who].name}, ${barName(scene, gauge)}`;
  const idle = bar !== outlook.sides[who].threatened && !track.marked && !gauge.own;
  return el("div", { class: "gauge", "data-bar": gauge.own ? "own" : gauge.bar, "data-marked": track.marked, "data-idle": idle },
    el("p", {}, `${barName(scene, gauge)} · ${say("marked", track)} `, el("b", { "data-condition": condition }, names.condition[condition])),
    el("div", { class: "stepper" },
      button("−", "mark", { who, bar, damage: -1 }, { "aria-label": say("heal", { what }) }),
      el("span", { class: `boxes${size > BOXES_IN_A_ROW ? " fine" : ""}`, "aria-hidden": "true" },
        range(0, rules.attack.combat.blocks - 1).map((n) => block(n * size))),
      button("+", "mark", { who, bar, damage: 1 }, { "aria-label": say("hurt", { what }) })),
    penalty !== 0 && condition !== "out" && el("div", { class: "choices" }, tick(say("hinders", { penalty }), `sides.${who}.bars.${bar}.hinders`, gauge.hinders)));
}

/** The Bazaar's items that have `field`, by setting. */
function bazaar({ items }, field, without = []) {
  const listed = Object.entries(items).filter(([id, { item }]) => item[field] && !without.some((each) => each.id === id));
  const groups = grouped(listed, ([, each]) => each.setting);
  return [...groups].map(([title, list]) => [title, list.map(([id, { item }]) => [id, worded(item.name)])]);
}

function drawWeapon(scene, who, { weapon, arms }) {
  const { say, names, rules } = scene;
  const { attack } = weapon;
  // Never empty: a group that comes or goes has the browser restyle all the others.
  const own = [say("own-arms"), [["", say("unarmed")], ...arms.map((each) => [each.id, worded(each.name)])]];
  const harms = [
    ...[...range(0, rules.attack.max_damage), "special"].map((damage) => [`damage:${damage}`, harmName(scene, { damage })]),
    ...[...range(2, rules.attack.top_level), "any"].map((reaper) => [`reaper:${reaper}`, harmName(scene, { reaper })]),
  ];
  const tag = (name) => select(say(`tag.${name}`), `sides.${who}.weapon.attack.${name}`, Object.entries(names[name]), attack[name]);
  return [
    el("div", { class: "fields" }, select(say("weapon"), `weapon:${who}`, [own, ...bazaar(scene, "attack", arms)], weapon.id, true)),
    el("details", { class: "tags" }, el("summary", {}, say("tags")), el("div", { class: "fields" },
      select(say("tag.damage"), `damage:${who}`, harms, attack.reaper ? `reaper:${attack.reaper}` : `damage:${attack.damage}`, true),
      ["dodge", "soak", "bar"].map(tag),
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
  const zooms = Object.entries(rules.attack.combat.zooms);
  const [zoom] = zooms.find(([, boxes]) => boxes === side.bars[0].track.boxes) ?? [];
  const levels = range(1, rules.attack.top_level).map((n) => [n, n]);
  const gone = side.source && !choices.some(([, list]) => list.some(([source]) => source === side.source));
  return el("details", { class: "set-up" }, el("summary", {}, say("set-up")),
    scene.locked && el("p", { class: "hint" }, say("locked")),
    el("div", { class: "fields" },
      select(say("sheet.who"), `sheet:${who}`, [["", say("plain")], ...(gone ? [[side.source, side.name]] : []), ...choices], side.source, true),
      el("label", {}, say("name"), " ", el("input", { type: "text", name: `sides.${who}.name`, value: side.name, maxlength: 40, autocomplete: "off" })),
      select(say("grid"), `sides.${who}.level`, side.profile ? [["", say("as-sheet")], ...levels] : levels, side.level),
      select(say("card"), `sides.${who}.card`, [["", say("as-scene")], ...cardChoices(scene)], side.card),
      select(say("zoom"), `zoom:${who}`, zooms.map(([id, boxes]) => [id, `${names.zoom[id]} (${boxes})`]), zoom)),
    drawWeapon(scene, who, side),
    drawWorn(scene, who, side),
    Object.keys(side.choices).map((use) => drawUse(scene, who, side, use)),
    el("div", { class: "choices" }, tick(say("protagonist"), `sides.${who}.protagonist`, side.protagonist)));
}

export function drawSide(scene, who) {
  const side = scene.fight.sides[who];
  return el("fieldset", { class: "side", "data-side": who, disabled: scene.locked },
    el("legend", {}, side.name),
    el("p", { class: "hint" }, [weaponWords(scene, side.weapon), ...side.worn.map((each) => worded(each.name))].join(" | ")),
    el("div", {}, side.bars.map((gauge, bar) => drawBar(scene, who, gauge, bar))),
    drawSetUp(scene, who, side));
}
