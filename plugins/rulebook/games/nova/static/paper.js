// The finished sheet, as it is shown and printed.
import { sketch as el } from "../js/drawing/sketch.js";
import { morph } from "../js/morph.js";
import { pick, same } from "../js/sheet-editing.js";

/** @typedef {import("../js/sheet-editing.js").Sheet} Sheet */
/** @typedef {import("../js/sheet-editing.js").Text} Text */
/** @typedef {Record<string, {final: string, value: number}>} Climbs */
/** @typedef {{sheet: {attributes: Climbs, talents: Climbs}, figures: Record<string, string[]>}} Review Part of engine/builder.py's. */
/** @typedef {Record<"attributes" | "talents", Record<string, string>> & {grades: [string, string][], headline: string[], blank_note: Text}} Config */

// What goes up and down in play, and so has a place for the pencil.
const TRACKED = ["vitality", "energy", "wounds"];

/** @param {unknown} name @param {unknown} value @param {Record<string, unknown>} [attributes] */
const fact = (name, value, attributes = {}) => el("div", attributes, el("dt", {}, name), el("dd", {}, value));
/** @param {(Text | undefined)[]} texts */
const lines = (texts) => texts.flatMap((text) => pick(text).split("\n")).filter(Boolean);

/** @param {import("../js/tool.js").Tool & {config: Config}} tool @param {Sheet} character @param {Review} review */
export function drawPaper(tool, character, { sheet, figures }) {
  const { config } = tool;
  const grades = new Map(config.grades);

  /** @param {"attributes" | "talents"} kind */
  function graded(kind) {
    const rows = Object.entries(sheet[kind]).map(([key, { final, value }]) => {
      const speciality = kind === "talents" && pick(character.specialities[key]);
      return fact([config[kind][key], speciality && ` (${speciality})`], grades.get(final), { "data-gives-dice": value > 0 });
    });
    return el("div", { class: kind }, el("p", { class: "nova-heading" }, tool.say(kind)), el("dl", {}, rows));
  }

  /** @param {{name: Text, cost: number, note?: Text}} perk */
  const perkLine = ({ name, cost, note }) => [
    el("strong", {}, pick(name)),
    " ",
    el("span", { class: "badge" }, tool.say("sheet.points", { cost })),
    note && ` · ${pick(note)}`,
  ];
  const all = Object.entries(figures);
  const main = all.filter(([key]) => config.headline.includes(key));
  /** @type {[string, unknown[]][]} */
  const rest = [
    ...all.filter((each) => !main.includes(each)).map(([, [name, value]]) => /** @type {[string, string[]]} */ ([name, [value]])),
    [tool.say("sheet.perks"), character.perks.map(perkLine)],
    [tool.say("sheet.reason"), lines([character.reason])],
    [tool.say("sheet.notes"), lines(character.notes.filter((/** @type {Text} */ note) => !same(note, config.blank_note)))],
  ];
  const said = rest.filter(([, some]) => some.length).map(([name, some]) => fact(name, some.map((line) => el("div", {}, line))));
  const tracked = TRACKED.map((key) => fact(figures[key][0], `/ ${figures[key][1]}`));
  morph(tool.find(".nova-sheet"), [
    el("p", { class: "panel-title" }, pick(character.name)),
    el("div", { class: "nova-concept" }, lines([character.concept]).map((line) => el("p", {}, line))),
    el("dl", { class: "facts stats" }, main.map(([key, [name, value]]) => fact(name, value, { "data-figure": key }))),
    el("div", { class: "nova-ratings" }, graded("attributes"), graded("talents")),
    el("p", { class: "hint" }, tool.say("sheet.pool")),
    el("dl", { class: "facts" }, said),
    el(
      "div",
      { class: "nova-pencil" },
      el("p", { class: "nova-heading" }, tool.say("sheet.now")),
      el("dl", {}, tracked),
      el("p", { class: "nova-heading" }, tool.say("sheet.gear")),
      Array.from({ length: 4 }, () => el("hr")),
    ),
  ]);
}
