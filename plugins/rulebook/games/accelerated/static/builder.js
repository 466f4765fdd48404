// The character builder for Accelerated, made of the complete game's parts.
import { Desk } from "../nogum/builder/desk.js";
import { choices, fields, fold } from "../nogum/builder/form.js";
import { gearStep } from "../nogum/builder/gear.js";
import * as shared from "../nogum/builder/steps.js";

const SCHEMA = "rulebook.games.accelerated.engine.case:Character";
const TABLE = ["mode", "arcane_in_world", "arcane_at_table", "ceiling", "experience", "funded"];

function tableStep(form) {
  const { config, say, sheet } = form;
  const modes = [[null, say("undecided")], ...config.options.card];
  const body = [
    fields(form.select(form.at("mode"), say("case.card"), modes, { wide: true }), shared.experienceFields(form)),
    choices(["arcane_in_world", "arcane_at_table", "funded"].map((name) => form.tick(form.at(name), say(name.replaceAll("_", "-"))))),
    fold("table", say("more"), shared.limitFields(form)),
  ];
  return form.step("table", say("table"), TABLE, body, { brief: new Map(config.options.card).get(sheet.mode) ?? "" });
}

function steps(form) {
  const { config, say } = form;
  const powers = (field, title, add) =>
    form.list([field], say(title), say(add), config.fresh.spell, (path) =>
      fields(shared.nameField(form, path), shared.attackFields(form, path), shared.noteField(form, path)),
    );
  const slots = say("case.of", { spent: form.review.sheet.slots_used, budget: config.figures.slots });
  return [
    shared.characterStep(form),
    tableStep(form),
    shared.skillsStep(form),
    shared.signaturesStep(form),
    shared.potStep(form),
    form.step("powers", say("powers"), ["permits", "spells"], [
      powers("permits", "permit", "add-permit"),
      powers("spells", "purchase.spell", "add-spell"),
    ]),
    gearStep(form, (field) => ({ inputs: form.text(field("name"), say("own-name")) }), slots),
    shared.notesStep(form),
  ];
}

/** Each bonus that is often needed, with the reason for it. */
function usual(paper) {
  const { config, say, worked } = paper;
  return Object.entries(worked.usual).map(([name, { value, step, source }]) => {
    const unbought = value === config.rules.character.steps[step] ? `step.${step}` : "sheet.funded";
    const bare = say("sheet.source", { bonus: value, source: source ? paper.name(source) : say(unbought) });
    const armoured = name === "soak" && worked.armour > 0;
    return [`sheet.${name}`, armoured ? say("sheet.armoured", { bare, bonus: worked.armoured_soak }) : bare];
  });
}

/** @param {import("../nogum/builder/paper.js").Paper} paper */
function paper(paper) {
  const { config, say, worked } = paper;
  return {
    setup: [
      ...usual(paper),
      ["sheet.reach", say(worked.means.effort > worked.means.access ? "sheet.stretch" : "sheet.access", worked.means)],
      ["case.card", worked.card && paper.option("card", worked.card)],
    ],
    belongings: [
      ...paper.keys(),
      ["sheet.permits", paper.powers("permits")],
      ["case.spells", paper.powers("spells")],
      ["case.gear", paper.gear()],
    ],
    health: config.health.rows,
  };
}

export const start = (tool) => new Desk(tool, { key: "accelerated", engine: "rulebook.games.accelerated.engine.builder", schema: SCHEMA, steps, paper });
