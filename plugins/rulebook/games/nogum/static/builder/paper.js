// The finished sheet, with the same markup as a case file's page.
import { sketch as el } from "../../js/drawing/sketch.js";
import { wordsOf } from "../../js/sheet-editing.js";
import { signed } from "../../js/words.js";
import { pick, same } from "./form.js";
import { badge, idOf, itemOf, takesEffort } from "./gear.js";
import { skillsOf } from "./steps.js";
import { spending } from "./verdict.js";

const LABELLED = ["empty", "clumsy", "folded"];

const strong = (text) => el("strong", {}, text);
const label = ([text, role]) => (role ? badge([text, role]) : [text, " "]);
const pair = ([name, value]) => el("div", {}, el("dt", {}, name), el("dd", {}, value));
const lines = (some) => some.map((line) => el("div", {}, line));

export function facts(role, pairs) {
  const filled = pairs.filter(([, value]) => value && value.length !== 0);
  return filled.length > 0 && el("dl", { class: `facts ${role}` }, filled.map(pair));
}

export const card = (role, title, corner, ...body) =>
  el(
    "li",
    { class: `card ${role}` },
    el("p", { class: "card-head" }, el("span", { class: "card-title" }, title), el("span", {}, badge([corner, "grid-level"]))),
    body,
  );

/** Draws one sheet from the engine's review of it. */
export class Paper {
  constructor({ config, say }, sheet, review) {
    Object.assign(this, { config, say, sheet, review, worked: review.sheet });
  }

  /** A Sphere's or a skill's name. */
  name(id) {
    return this.config.spheres.flatMap((each) => [each, ...skillsOf(each)]).find((each) => each.id === id)?.name ?? id;
  }

  option(group, value) {
    return this.config.options[group].find(([key]) => key === value)?.[1] ?? value;
  }

  words(text) {
    return wordsOf(this.config, text);
  }

  noted(parts, note, adjustment = "complete") {
    const adjusted = adjustment !== "complete" && badge([this.say(`adjustment.${adjustment}`), "effect"]);
    return el("span", {}, parts, " ", adjusted, note && `· ${this.words(note)}`);
  }

  signature({ name }) {
    return [this.say("case.signature", { name: pick(name) }), strong(signed(this.config.rules.character.steps.signature))];
  }

  key(key) {
    return this.noted(this.say("case.rise", { name: this.name(key.discipline), levels: key.levels }), key.for, key.adjustment);
  }

  keys() {
    const { keys, blank_keys: count, borrowed_keys: borrowed } = this.sheet;
    const own = [...keys.map((each) => this.key(each)), ...(count ? [this.say("case.blank", { count })] : [])];
    return [["case.keys", own], ["case.borrowed", borrowed.map((each) => this.words(each))]];
  }

  powers(field) {
    return this.sheet[field].map(({ name, note, adjustment }, n) =>
      this.noted([strong(pick(name)), " ", this.review.powers[field][n].map(label)], note, adjustment),
    );
  }

  flaw({ name, slow, note }) {
    const slowed = slow.length > 0 && [badge([this.say("case.slow"), "slow"]), slow.map((id) => this.name(id)).join(", ")];
    return this.noted([strong(pick(name)), " ", slowed], note);
  }

  gear() {
    return this.sheet.gear.map((each) => {
      const item = itemOf(this.config, idOf(each));
      const way = each.gift ? "case.gift" : takesEffort(this.config, this.sheet, idOf(each)) && "case.effort";
      const tags = [...(item?.does ?? item?.tags ?? []), ...(way ? [[this.say(way), "access"]] : [])];
      const about = [item?.protection, item?.notes].filter(Boolean).map((said) => `· ${said} `);
      return this.noted([strong(pick(each.name ?? item?.rule.name) || idOf(each)), " ", tags.map(label), about], each.note);
    });
  }

  #sphere(sphere) {
    const { grid, bonuses, levels, limited_levels: limited, slow } = this.worked;
    const holders = [this.sheet, ...(this.sheet.companions ?? []).map((each) => each.shared)];
    const pairs = skillsOf(sphere).flatMap(({ id, name, disciplines }) => {
      const signatures = holders.flatMap((each) => each.signatures).filter((each) => each.discipline === id);
      const tags = [
        LABELLED.includes(bonuses[id].step) && [this.say(`step.${bonuses[id].step}`), bonuses[id].step],
        levels[id] > grid[sphere.id] && [this.say("case.level", { level: levels[id] }), "key"],
        id in limited && [`${this.say("case.level", { level: limited[id] })} (${this.say("adjustment.limited")})`, "key"],
        slow.includes(id) && [this.say("case.slow"), "slow"],
      ].filter(Boolean);
      const bought = holders.some((each) => each.skills.includes(id));
      const slowed = (this.sheet.flaws ?? []).some((each) => each.slow.includes(id));
      if (!(disciplines || bought || slowed || signatures.length || tags.some(([, role]) => role === "key"))) return [];
      const label = [disciplines ? strong(name) : name, " ", tags.map(badge).flat()];
      return [[label, signed(bonuses[id].value)], ...signatures.map((each) => this.signature(each))];
    });
    return card("sphere", sphere.name, this.say("case.grid", { level: grid[sphere.id] }), facts("skills", pairs));
  }

  /** A case file's notes explain how it was built, and are no use at the table. */
  #ownNotes() {
    const book = this.config.cases.flatMap(([, , each]) => each.notes);
    const own = this.sheet.notes.filter((note) => ![...book, this.config.fresh.text].some((each) => same(each, note)));
    return own.flatMap((note) => pick(note).split("\n"));
  }

  /** Each of `rows` is a label and a cell of boxes for each block. */
  health(rows) {
    const boxes = (cell) => cell.split(" ").map((group) => badge([group, "boxes"]));
    const draw = ([label, ...cells]) => el("tr", {}, el("th", { scope: "row" }, label), cells.map((it) => el("td", {}, boxes(it))));
    const head = el("tr", {}, this.config.health.head.map((each) => el("th", { scope: "col" }, each)));
    const caption = el("caption", {}, this.say("case.health"));
    return el("table", { class: "health" }, caption, el("thead", {}, head), el("tbody", {}, rows.map(draw)));
  }

  /** `setup` has a value, and `belongings` a list of lines, after the key of its label. */
  draw({ setup, cards = [], belongings, health }) {
    const { say, sheet, worked } = this;
    const spheres = this.config.spheres.filter((each) => each.id in worked.grid).map((each) => this.#sphere(each));
    return el(
      "div",
      { class: "panel sheet", role: "group", "aria-label": say("sheet"), "data-key": "sheet" },
      el("p", { class: "panel-title" }, pick(sheet.name)),
      sheet.concept && el("p", { class: "concept" }, this.words(sheet.concept)),
      facts("purses", [...spending(say, worked.account), [say("case.style"), signed(worked.style)]]),
      el("ul", { class: "cards spheres" }, spheres, cards),
      facts("setup", setup.map(([key, value]) => [say(key), value])),
      facts("belongings", [...belongings, ["notes", this.#ownNotes()]].map(([key, some]) => [say(key), lines(some)])),
      this.health(health),
    );
  }
}
