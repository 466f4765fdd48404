// The sheets that a tool can roll from: the party's, the others saved in this browser, then the book's own.
import { savedSheets } from "../../js/sheets.js";
import { LANG } from "../../js/site.js";
import { signed } from "../../js/words.js";

/** A `Text` in the page's language. */
export const worded = (text) => String(text[LANG] || Object.values(text).find(Boolean) || "");

/**
 * @param {object} sheets What `packed` of cases/tool_data.py gives.
 * @param {import("../campaign/world.js").World} world
 * @returns {{cases: Map<string, object>, choices: Array}} Each sheet by its source, and as choices.
 */
export function people(tool, sheets, world) {
  const { sheets: saved, unreadable } = savedSheets(sheets.game);
  if (unreadable) tool.tell(tool.say("unreadable", { count: unreadable }));
  const party = world.campaign?.party.map(({ id }) => id) ?? [];
  const own = (inParty) => saved.filter(({ id }) => party.includes(id) === inParty).map(({ id, sheet }) => [`saved:${id}`, sheet]);
  const fits = ([source]) => world.has(sheets.needs?.[source.replace(/^book:/, "")]);
  const groups = [
    [tool.say("sheet.party"), own(true)],
    [tool.say("sheet.saved"), own(false)],
    [tool.say("sheet.book"), Object.entries(sheets.cases).map(([id, sheet]) => [`book:${id}`, sheet])],
  ];
  const renamed = Object.values(sheets.cases).flatMap((sheet) => (sheet.former_ids ?? []).map((id) => [`book:${id}`, sheet]));
  return {
    cases: new Map([...groups.flatMap(([, list]) => list), ...renamed]),
    choices: groups.map(([title, list]) => [title, list.filter(fits).map(([source, sheet]) => [source, worded(sheet.name)])]),
  };
}

/** @param {object} knack A `Knack` of engine/characters/rollable_skills.py. */
export function knackName(tool, sheets, { skill, signature, bonus, limited }) {
  const name = (sheets.skills[skill] ?? skill) + (signature ? `: ${worded(signature)}` : "");
  return `${name} ${signed(bonus)}${limited ? `, ${tool.say("sheet.limited")}` : ""}`;
}

/** A profile's knacks, by Sphere. */
export function knackChoices(tool, sheets, { knacks }) {
  return Object.entries(sheets.spheres).map(([sphere, title]) => [
    title,
    Object.entries(knacks).filter(([, each]) => each.sphere === sphere).map(([id, each]) => [id, knackName(tool, sheets, each)]),
  ]);
}
