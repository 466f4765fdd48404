// A campaign's form. A control's name is a path in the campaign, or `LIST=VALUE` for a tick box.
import { sketch as el } from "../../js/drawing/sketch.js";
import { pick, typedText } from "../../js/sheet-editing.js";
import { pageAddress } from "../../js/site.js";
import { button, range, select, tick } from "../table/controls.js";

/** @typedef {import("./store.js").Campaign} Campaign */
/** @typedef {{config: any, say: (key: string, params?: object) => string, campaign: Campaign}} View */
/** @typedef {[string, string][]} Named */

const MOST_EXPERIENCE = 9999;
const TOOLS = ["roller", "combat", "cast", "builder", "bazaar"];
/** @type {("other_cards" | "settings" | "items" | "modules")[]} */
const LISTS = ["other_cards", "settings", "items", "modules"];

export const textOf = typedText;

/** An id that this book lacks stands for itself. @param {Named} named @param {string} id */
export const nameIn = (named, id) => named.find(([each]) => each === id)?.[1] ?? id;

/** @param {View} view @returns {Named} */
export const zooms = ({ config }) => Object.entries(config.rules.attack.combat.zooms).map(([id, boxes]) => [id, `${config.names.zoom[id]} (${boxes})`]);

/** So that it is seen and kept, what is chosen is listed even if this book lacks it. @param {Named} named @param {(string | null)[]} chosen @returns {Named} */
const including = (named, chosen) => [...named, ...chosen.flatMap((id) => (id && !named.some(([each]) => each === id) ? [/** @type {[string, string]} */ ([id, id])] : []))];

/** @param {string} label @param {string} name @param {string} value */
export const textField = (label, name, value, placeholder = "") =>
  el("label", { class: "wide", "data-key": name }, label, el("input", { type: "text", name, value, placeholder: placeholder || null, maxlength: 120, autocomplete: "off" }));

/** @param {string} label @param {string} name @param {string} value */
const longField = (label, name, value, rows = 2) => el("label", { class: "wide", "data-key": name }, label, el("textarea", { name, rows, autocomplete: "off" }, value));

/** @param {string} name @param {string} title @param {string} brief @param {unknown[]} body */
export const step = (name, title, brief, body, open = false) =>
  el("details", { class: "campaign-step", "data-key": name, "data-step-name": name, open }, el("summary", {}, el("b", {}, title), " ", el("span", { class: "brief" }, brief)), body);

/** @param {View} view @param {typeof LISTS[number]} list @param {string} legend @param {Named} named */
const ticks = ({ campaign }, list, legend, named) =>
  el("fieldset", { "data-key": list }, el("legend", {}, legend),
    el("div", { class: "choices" }, (list === "items" ? named : including(named, campaign[list])).map(([id, name]) => tick(name, `${list}=${id}`, campaign[list].includes(id)))));

/** @param {View} view @param {string} label @param {string} what @param {number} value @param {object} data For the buttons. */
export const stepper = ({ say }, label, what, value, data) =>
  el("div", { "data-key": label }, label, el("span", { class: "stepper" },
    button("−", "experience", { ...data, by: -1 }, { "aria-label": say("lower", { what }) }),
    el("output", { "aria-label": what }, value),
    button("+", "experience", { ...data, by: 1 }, { "aria-label": say("raise", { what }) })));

/** @param {{points: number, keys: number}} experience @param {string} purse @param {number} by */
export const earning = (experience, purse, by) => ({
  ...experience,
  [purse]: Math.max(-MOST_EXPERIENCE, Math.min(MOST_EXPERIENCE, (experience[purse === "keys" ? "keys" : "points"] ?? 0) + by)),
});

/** @param {View} view */
function toneStep(view) {
  const { config, say, campaign } = view;
  const none = ["", say("undecided")];
  const brief = [campaign.card && nameIn(config.cards, campaign.card), campaign.zoom && config.names.zoom[campaign.zoom]];
  return step("tone", say("tone"), brief.filter(Boolean).join(" · "), [
    el("div", { class: "fields" },
      select(say("card"), "card", [none, ...including(config.cards, [campaign.card])], campaign.card),
      select(say("zoom"), "zoom", [none, ...zooms(view)], campaign.zoom)),
    campaign.card && ticks(view, "other_cards", say("other-cards"), config.cards.filter((/** @type {string[]} */ [id]) => id !== campaign.card)),
  ]);
}

/** @param {View} view */
export const ceilingWords = ({ config, campaign }) =>
  Object.entries(config.sheets.spheres).flatMap(([id, name]) => (id in campaign.ceiling ? [`${name} ${campaign.ceiling[id]}`] : [])).join(", ");

/** @param {View} view */
function worldStep(view) {
  const { config, say, campaign } = view;
  const levels = (/** @type {number | null} */ chosen) => range(1, Math.max(config.rules.attack.top_level, chosen ?? 0)).map((n) => [n, n]);
  const purse = (/** @type {"points" | "keys"} */ name) => stepper(view, say(name), `${say("head-start")}: ${say(name)}`, campaign.experience[name], { purse: name });
  return step("world", say("world"), ceilingWords(view), [
    el("fieldset", {}, el("legend", {}, say("ceilings")), el("div", { class: "fields" },
      Object.entries(config.sheets.spheres).map(([id, name]) => select(name, `ceiling.${id}`, [["", say("absent")], ...levels(campaign.ceiling[id])], campaign.ceiling[id])))),
    el("div", { class: "fields" }, select(say("world-level"), "world_level", [["", say("no-limit")], ...levels(campaign.world_level)], campaign.world_level, true)),
    Object.values(campaign.ceiling).some((each) => each > (campaign.world_level ?? Infinity)) && el("p", { class: "misfit" }, say("above-world")),
    "arcane" in campaign.ceiling && el("div", { class: "choices" }, tick(say("arcane-at-table"), "arcane_at_table", campaign.arcane_at_table)),
    el("fieldset", {}, el("legend", {}, say("head-start")), el("div", { class: "fields" }, purse("points"), purse("keys"))),
  ]);
}

/** @param {View} view */
function barsStep(view) {
  const { config, say, campaign } = view;
  const kinds = Object.entries(config.names.health).filter(([id]) => id !== "spiritual" || "arcane" in campaign.ceiling || campaign.bars.some((each) => each.bar === id));
  /** @type {(n: number) => unknown} */
  const lasts = (n) =>
    select(say("lasts"), `bars.${n}.campaign_zoom`, [["", say("with-safety")], ...zooms(view).map(([id, zoom]) => [id, say("lasting", { zoom })])], campaign.bars[n].campaign_zoom);
  /** @type {(kind: [string, unknown]) => unknown} */
  const renamed = ([kind, bar]) => {
    const n = campaign.bars.findLastIndex((each) => !each.own && each.bar === kind);
    return el("div", { class: "fields", "data-key": kind }, textField(say("rename", { bar }), `rename.${kind}`, pick(campaign.bars[n]?.name)), n >= 0 && lasts(n));
  };
  const own = campaign.bars.map(({ own, name, bar }, n) =>
    own && el("div", { class: "fields own-bar" },
      textField(say("own-bar"), `bars.${n}.name`, pick(name)),
      select(say("hangs-from"), `bars.${n}.bar`, kinds, bar),
      lasts(n),
      button(say("dismiss"), "remove-bar", { n }, { "aria-label": say("about", { action: say("dismiss"), name: pick(name) }) })));
  const brief = campaign.bars.map((each) => pick(each.name)).join(", ");
  return step("bars", say("bars"), brief, [kinds.map(renamed), own, button(say("add-bar"), "add-bar"), el("p", { class: "hint" }, say("bars-hint"))]);
}

/** @param {View} view @param {string[]} ids @returns {Named} */
export const itemNames = ({ config }, ids) => ids.map((id) => [id, pick(config.items[id]?.name) || id]);

/** @param {View} view @param {unknown} party The party's step. */
export function drawForm(view, party) {
  const { config, say, campaign } = view;
  const chosen = (/** @type {"settings" | "modules"} */ list) => campaign[list].map((id) => nameIn(config[list], id)).join(", ");
  const recipe = config.recipes.find((/** @type {any} */ each) => each.campaign.recipe === campaign.recipe);
  const items = itemNames(view, [...new Set([...(recipe?.campaign.items ?? []), ...campaign.items])].filter((id) => !campaign.settings.includes(config.shelves[id])));
  const agreed = Object.keys(config.blank.agreements);
  const count = (/** @type {unknown[]} */ list) => String(list.filter(Boolean).length || "");
  return el("div", { "data-key": campaign.id },
    el("div", { class: "fields" }, textField(say("name"), "name", campaign.name === config.blank.name ? "" : campaign.name, config.blank.name)),
    el("nav", { class: "actions", "aria-label": say("tools") },
      TOOLS.map((each) => el("a", { class: "button", href: `${pageAddress(`nogum/${each}/`)}${each === "builder" ? "?campaign" : ""}` }, say(`tool.${each}`)))),
    party,
    toneStep(view),
    worldStep(view),
    barsStep(view),
    step("bazaar", say("bazaar"), chosen("settings") || say("all-settings"), [
      ticks(view, "settings", say("settings"), config.settings),
      el("p", { class: "hint" }, say("settings-hint")),
      campaign.settings.length > 0 && items.length > 0 && ticks(view, "items", say("items"), items),
    ]),
    step("modules", say("case.modules"), chosen("modules"), [ticks(view, "modules", say("modules-in-use"), config.modules)]),
    step("agreements", say("agreements"), count(Object.values(campaign.agreements)), [
      el("div", { class: "fields" }, agreed.map((key) => longField(say(`agreed.${key}`), `agreements.${key}`, campaign.agreements[key] ?? ""))),
      el("p", { class: "hint" }, say("agreements-hint")),
    ]),
    step("rules", say("world.rules"), count(campaign.rules), [el("div", { class: "fields" }, longField(say("one-a-line"), "rules", campaign.rules.join("\n"), 5))]));
}

/**
 * Put what a control says into the campaign.
 * @param {View} view
 * @param {HTMLInputElement} control
 * @returns {string} The phrase that says why it was refused, if it was.
 */
export function apply({ config, campaign, say }, { name, value, checked }) {
  const text = textOf(config, value);
  const list = LISTS.find((each) => name.startsWith(`${each}=`));
  const [field, key, part] = name.split(".");
  if (list) {
    const id = name.slice(list.length + 1);
    campaign[list] = [...campaign[list].filter((each) => each !== id), ...(checked ? [id] : [])];
  } else if (field === "ceiling") {
    if (value) campaign.ceiling[key] = Number(value);
    else if (Object.keys(campaign.ceiling).length > 1) delete campaign.ceiling[key];
    else return "one-sphere";
  } else if (field === "rename") {
    const bar = campaign.bars.findLast((each) => !each.own && each.bar === key);
    if (!text) campaign.bars = campaign.bars.filter((each) => each !== bar);
    else if (bar) bar.name = text;
    else campaign.bars.push({ name: text, bar: key, own: false, campaign_zoom: null });
  } else if (field === "bars") {
    Object.assign(campaign.bars[Number(key)], { [part]: part === "name" ? (text ?? textOf(config, say("own-bar"))) : value || null });
  } else if (field === "agreements") campaign.agreements[key] = pick(text);
  else if (field === "rules") campaign.rules = pick(text).split("\n").map((each) => each.trim()).filter(Boolean);
  else if (field === "name") campaign.name = pick(text) || config.blank.name;
  else if (field === "world_level") campaign.world_level = Number(value) || null;
  else if (field === "arcane_at_table") campaign.arcane_at_table = checked;
  else if (field === "zoom") campaign.zoom = value || null;
  else if (field === "card") Object.assign(campaign, { card: value || null, other_cards: campaign.other_cards.filter((each) => each !== value) });
  return "";
}
