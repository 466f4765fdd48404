// Gear: what the character carries, and the picker. Prices and reach come from the engine.
import { sketch as el } from "../../js/drawing/sketch.js";
import { filterOf } from "../../js/search/filter.js";
import { GAME, pageAddress } from "../../js/site.js";
import { fold as folded } from "../../js/words.js";
import { choices, fields, fold, pick, same } from "./form.js";

const PAGE = 6;

export const idOf = (gear) => gear.item ?? gear;

/** The item that has, or once had, that id. */
export const itemOf = (config, id) =>
  config.items.find((each) => each.id === id) ?? config.items.find((each) => each.rule.former_ids?.includes(id));

export const recipeOf = (config, sheet) => config.recipes?.find((each) => each.rule.number === sheet.recipe);

const presentId = (config, id) => itemOf(config, id)?.id ?? id;
export const takesEffort = (config, sheet, id) => sheet.effort.some((each) => presentId(config, each) === presentId(config, id));
export const badge = ([text, role]) => [el("span", { class: `badge ${role}` }, text), " "];
const addressOf = (item) => pageAddress(`${GAME}/${item.href}`).href;
const link = (item) => el("a", { href: addressOf(item) }, pick(item.rule.name));

/** What reads the picker's text box, as the Bazaar's filter does. It remembers its last answer. */
export async function itemFilter(config) {
  const textOf = (item) => [...Object.values(item.rule.name), ...item.tags.map(([text]) => text), item.notes].join(" ");
  const filter = await filterOf(config.items, (item) => ({ text: textOf(item), address: addressOf(item) }));
  let last = {};
  return (query) => (last.query === query ? last : (last = { query, found: filter(query) })).found;
}

const onSale = (config, item) => config.world.allowsItem(item.id, item.setting, item.needs);

/** 1 if `name` holds all the `words`. Otherwise less, by how much of it they make up. */
function namedBy(words, name) {
  const held = words.filter((it) => name.includes(it));
  return held.length === words.length ? 1 : Math.min(held.join("").length, name.length) / (name.length + 1);
}

/** The items that pass the picker's filters: the best-named first, and then the recipe's own. */
function matches(config, sheet, { query = "", setting = null, category = null, filter }) {
  const words = folded(query).split(/\s+/).filter(Boolean);
  const found = words.length ? filter?.(query) : null;
  const recipe = recipeOf(config, sheet);
  const ranked = config.items.flatMap((item) => {
    if ((setting && item.setting !== setting) || (category && item.rule.category !== category)) return [];
    if ((found && !found.has(item)) || !onSale(config, item)) return [];
    item.names ??= Object.values(item.rule.name).map(folded);
    const named = item.names.includes(words.join(" ")) ? 2 : Math.max(...item.names.map((name) => namedBy(words, name)));
    const suited = recipe?.items.includes(item.id) ? 2 : +!!recipe?.settings.includes(item.setting);
    return [{ item, rank: named * 3 + suited }];
  });
  return ranked.sort((one, other) => other.rank - one.rank).map((each) => each.item);
}

const firstOf = (all, view) => all.slice(0, view.shown ?? PAGE);

/** The items on show in the picker, whose terms the engine is to be asked. */
export const offered = (config, sheet, view) => firstOf(matches(config, sheet, view), view);

function offerRow(form, item) {
  const { config, sheet, view, say } = form;
  const offer = view.offers?.[item.id];
  const name = pick(item.rule.name);
  const carried = sheet.gear.some((each) => presentId(config, idOf(each)) === item.id);
  const add = async () => {
    const { standing } = (await view.ask(sheet, [item]))[item.id];
    return () => {
      sheet.gear.push(item.id);
      if (standing === "effort" && !sheet.effort.length) sheet.effort.push(item.id);
      view.news = say("added", { name });
    };
  };
  const terms = carried ? [[say("carried"), "blue"]] : offer ? offerTerms(say, offer) : [];
  return el(
    "li",
    { "data-key": `${item.id}:offer`, "data-standing": offer?.standing },
    el(
      "div",
      { class: "row-head" },
      el("b", {}, link(item)),
      form.button(`${item.id}:buy`, say("add"), add, { "aria-label": say("add-named", { name }) }),
    ),
    el("p", { class: "tags" }, [[offer?.cost ?? "…", "price"], [item.access, "access"], ...terms].map(badge)),
    el("p", { class: "hint" }, [...item.tags.map(([text]) => text), item.notes].filter(Boolean).join(" · ")),
  );
}

function offerTerms(say, { standing, affordable, needs_arcane }) {
  const role = { within: "effect", effort: "exception" }[standing] ?? "red";
  const terms = [[say(`standing.${standing}`), role], !affordable && [say("too-dear"), "red"], needs_arcane && [say("needs-arcane"), "red"]];
  return terms.filter(Boolean);
}

function picker(form) {
  const { config, sheet, view, say } = form;
  const setting = (name) => ({
    key: `picker.${name}`,
    get: () => view[name] ?? null,
    set: (value) => void Object.assign(view, { [name]: value, shown: PAGE }),
  });
  const stocked = (name) => ([key]) => name !== "setting" || key === view.setting || config.items.some((each) => each.setting === key && onSale(config, each));
  const filter = (name) =>
    config.options[name] && form.select(setting(name), say(name), [[null, say("any")], ...config.options[name].filter(stocked(name))]);
  const attributes = { type: "search", value: view.query ?? "", autocomplete: "off", spellcheck: "false" };
  const search = form.control("input", "picker.query", (it) => setting("query").set(it.value), attributes);
  const all = matches(config, sheet, view);
  const shown = firstOf(all, view);
  const more = () => ((view.shown = shown.length + 2 * PAGE), `${all[shown.length].id}:offer`);
  return el(
    "div",
    { class: "builder-picker", "data-key": "picker" },
    fields(el("label", { class: "wide" }, say("search"), search), filter("setting"), filter("category")),
    el("p", { class: "hint", role: "status" }, say("found", { count: all.length })),
    el("ul", { "data-key": "offers" }, shown.map((each) => offerRow(form, each))),
    all.length > shown.length && form.button("picker.more", say("show-more"), more),
  );
}

/** @returns {import("./form.js").Field} An entry is a bare id for as long as that says it all. */
function detail(form, index, name) {
  const { gear } = form.sheet;
  const plain = () => ({ ...form.config.fresh.gear, item: idOf(gear[index]) });
  const whole = () => (gear[index].item ? gear[index] : plain());
  const set = (value) => {
    const changed = { ...whole(), [name]: value };
    gear[index] = same(changed, plain()) ? changed.item : changed;
  };
  return { key: `gear.${index}.${name}`, get: () => whole()[name], set };
}

function gearRow(form, index, details) {
  const { config, sheet, say } = form;
  const id = idOf(sheet.gear[index]);
  const item = itemOf(config, id);
  const isIt = (other) => presentId(config, other) === presentId(config, id);
  const effort = {
    key: `gear.${index}.effort`,
    get: () => takesEffort(config, sheet, id),
    set: (wanted) => void (sheet.effort = [...sheet.effort.filter((each) => !isIt(each)), ...(wanted ? [id] : [])]),
  };
  const remove = () => {
    sheet.gear.splice(index, 1);
    if (!sheet.gear.map(idOf).some(isIt)) effort.set(false);
    return sheet.gear.length ? `gear.${Math.max(index - 1, 0)}:remove` : "gear:step";
  };
  const field = (name) => detail(form, index, name);
  const way = field("gift").get() ? "case.gift" : effort.get() && "case.effort";
  const summary = [say("more"), " ", way && badge([say(way), "exception"])];
  const { ticks = [], inputs } = details(field);
  const body = fold(`gear.${index}`, summary, choices(form.tick(effort, say("case.effort")), ticks), fields(inputs));
  return form.row(["gear", index], item ? pick(item.rule.name) : id, remove, body, item ? link(item) : id);
}

/** `details(field)` gives the game's own `ticks` and `inputs` for an entry. */
export function gearStep(form, details, brief) {
  const rows = form.sheet.gear.map((_, index) => gearRow(form, index, details));
  const body = [el("div", { class: "builder-list", "data-key": "gear:list" }, rows), picker(form)];
  return form.step("gear", form.say("case.gear"), ["gear", "effort"], body, { brief: brief ?? String(rows.length || "") });
}
