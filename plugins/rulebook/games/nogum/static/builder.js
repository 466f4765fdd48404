// The character builder for the complete game. builder/ holds what Accelerated's shares.
import { sketch as el } from "../js/drawing/sketch.js";
import { signed } from "../js/words.js";
import { Desk } from "./builder/desk.js";
import { choices, fields, fold, pick } from "./builder/form.js";
import { gearStep, recipeOf } from "./builder/gear.js";
import { card, facts } from "./builder/paper.js";
import * as shared from "./builder/steps.js";

const { adjustmentField, levelOptions, nameField, noteField } = shared;
const TABLE = ["recipe", "card", "zoom", "bars", "modules", "ceiling", "absent", "ladder", "arcane_at_table", "experience"];
const sphereOptions = (form) => shared.spheres(form).map((each) => [each.id, each.name]);

function tableStep(form) {
  const { config, sheet, say } = form;
  const { limits } = config.world;
  const allowed = { card: (key) => config.world.allowsCard(key), zoom: (key) => key === (limits?.zoom ?? key) };
  const modules = config.options.module.filter(([key]) => !limits || [...limits.modules, ...sheet.modules].includes(key));
  const recipes = [[null, say("no-recipe")], ...config.recipes.filter(({ rule }) => !limits || [limits.recipe, sheet.recipe].includes(rule.number)).map((each) => [each.rule.number, each.name])];
  const recipe = recipeOf(config, sheet);
  const inherited = (name, label) => {
    const unset = [null, say(recipe?.rule[name] ? "as-recipe" : "undecided")];
    return form.select(form.at(name), say(label), [unset, ...config.options[name].filter(([key]) => key === sheet[name] || allowed[name](key))]);
  };
  const ladders = [[null, say("ladder-usual")], ...config.options.ladder];
  const body = [
    fields(
      form.select(form.at("recipe"), say("case.recipe"), recipes, { wide: true }),
      inherited("card", "case.card"),
      inherited("zoom", "zoom"),
      shared.experienceFields(form),
    ),
    choices(form.tick(form.at("arcane_at_table"), say("arcane-at-table"))),
    form.several(form.at("modules"), say("case.modules"), modules),
    fold("table", say("more"), shared.limitFields(form), form.several(form.at("absent"), say("absent"), config.spheres.map((each) => [each.id, each.name])), fields(form.select(form.at("ladder"), say("ladder"), ladders))),
  ];
  return form.step("table", say("table"), TABLE, body, { brief: recipe?.name ?? "" });
}

function effectFields(form, path, attacks) {
  const { config, say } = form;
  const effect = form.at(...path);
  const { kind, levels, amount, covers, adjustment } = effect.get();
  const reset = (chosen) => effect.set({ ...config.fresh.effects[chosen], covers, adjustment, for: effect.get().for });
  const count = form.at(...path, "count");
  return [
    fields(
      form.select({ ...form.at(...path, "kind"), set: reset }, say("kind"), config.options.effect),
      amount !== null && form.number(form.at(...path, "amount"), say("amount"), -99, 99),
      levels !== null && form.select(form.at(...path, "levels"), say("levels"), levelOptions(form)),
      kind === "level" && form.number({ ...count, get: () => count.get() ?? 1 }, say("count"), 1, 99),
      adjustmentField(form, path),
      form.text(form.at(...path, "for"), say("for")),
    ),
    (attacks || covers.length > 0) && form.several(form.at(...path, "covers"), say("covers"), config.options.covers),
  ];
}

function powerList(form, field, kind) {
  const { config, say } = form;
  const extra = [["reaper=any", say("label.reaper-any")], ["damage=special", say("label.damage-special")]];
  return form.list([field], say(`purchase.${kind}`), say(`add-${kind}`), config.fresh[kind], (path) => [
    fields(nameField(form, path), shared.attackFields(form, path, extra), adjustmentField(form, path), noteField(form, path)),
    form.list([...path, "effects"], say("effect"), say("add-effect"), config.fresh.effects.bonus, (at) =>
      effectFields(form, at, form.at(...path, "attack").get() !== null),
    ),
  ]);
}

function transformationFields(form, path) {
  const [sphere, disciplines] = [form.at(...path, "sphere"), form.at(...path, "disciplines")];
  const raises = { ...sphere, set: (chosen) => (sphere.set(chosen), disciplines.set([])) };
  return [
    fields(
      nameField(form, path),
      form.select(raises, form.say("raises"), [...sphereOptions(form), [null, form.say("some-disciplines")]], { wide: true }),
      form.select(form.at(...path, "levels"), form.say("levels"), levelOptions(form)),
      adjustmentField(form, path),
      noteField(form, path),
    ),
    sphere.get() === null && form.several(disciplines, form.say("count"), shared.disciplineOptions(form)),
  ];
}

function companionFields(form, path) {
  const { say, sheet } = form;
  const at = (...rest) => form.at(...path, ...rest);
  const [own, common] = [at("skills").get(), at("shared", "skills").get()];
  return [
    fields(nameField(form, path), form.select(at("zoom"), say("zoom"), form.config.options.zoom), noteField(form, path)),
    choices(form.tick(at("acts_alone"), say("acts-alone"))),
    form.several(at("shared", "skills"), say("shared-skills"), shared.skillOptions(form)),
    shared.signatureList(form, [...path, "shared", "signatures"], [...common, ...sheet.skills], "shared-signature", "add-shared-signature"),
    form.several(at("skills"), say("own-skills"), shared.skillOptions(form)),
    shared.signatureList(form, [...path, "signatures"], [...own, ...common]),
    shared.keyList(form, [...path, "keys"], [...own, ...common]),
    shared.textList(form, [...path, "permits"], "permit", "add-permit"),
    fold(at().key, say("purchase.grid"), shared.levelFields(form, [...path, "grid"], say("levels"), shared.spheres(form), () => ["—", 1])),
  ];
}

const flawFields = (form, path) => [
  fields(nameField(form, path), form.number(form.at(...path, "points"), form.say("flaw-points"), 0, 9999), noteField(form, path)),
  form.several(form.at(...path, "slow"), form.say("case.slow"), shared.skillOptions(form)),
];

function steps(form) {
  const { config, say } = form;
  const list = (field, kind, title, draw) =>
    form.list([field], say(title), say(`add-${kind}`), config.fresh[kind], (path) => draw(form, path));
  const gearDetails = (field) => ({
    ticks: form.tick(field("gift"), say("case.gift")),
    inputs: [
      form.select(field("sphere"), say("priced-from"), [[null, say("usual")], ...sphereOptions(form)], { wide: true }),
      form.text(field("note"), say("note")),
    ],
  });
  return [
    shared.characterStep(form),
    tableStep(form),
    shared.skillsStep(form),
    shared.signaturesStep(form),
    shared.potStep(form),
    form.step("powers", say("powers"), ["spells", "transformations"], [
      (config.world.has(["arcane"]) || form.sheet.spells.length > 0) && powerList(form, "spells", "spell"),
      list("transformations", "transformation", "purchase.transformation", transformationFields),
    ]),
    gearStep(form, gearDetails),
    form.step("companions", say("companions"), ["companions"], list("companions", "companion", "case.companion", companionFields)),
    form.step("traits", say("case.traits"), ["advantages", "flaws"], [
      powerList(form, "advantages", "advantage"),
      list("flaws", "flaw", "flaw", flawFields),
    ]),
    shared.notesStep(form),
  ];
}

function companionCard(paper, companion, bonuses) {
  const label = (id) => el("strong", {}, paper.name(id), companion.shared.skills.includes(id) && ` (${paper.say("case.shared")})`);
  const pairs = [
    ...Object.entries(bonuses).map(([id, { value }]) => [label(id), signed(value)]),
    ...[...companion.shared.signatures, ...companion.signatures].map((each) => paper.signature(each)),
  ];
  const powers = [
    ...Object.entries(companion.grid).map(([id, level]) => `${paper.name(id)} ${level}`),
    ...companion.keys.map((each) => paper.key(each)),
    ...[...companion.permits, companion.note].filter(Boolean).map((each) => paper.words(each)),
    ...(companion.acts_alone ? [paper.say("acts-alone")] : []),
  ];
  const body = [facts("skills", pairs), powers.map((each) => el("p", {}, each))];
  return card("companion", pick(companion.name), paper.say("case.companion"), ...body);
}

/** Where the table has not chosen a zoom, a bar is drawn at each. */
function healthRows({ config, say, sheet, worked }) {
  const rows = (name, chosen) =>
    config.options.zoom.flatMap(([zoom, size], n) =>
      chosen && chosen !== zoom ? [] : [[[el("strong", {}, name), " ", size], ...config.health.rows[n].slice(1)]],
    );
  const bars = worked.bars.flatMap(({ bar, zoom, named }) => {
    const usual = say(`health-bar.${bar}`);
    return rows(named ? `${pick(named.name)} (${usual})` : usual, zoom);
  });
  return [...bars, ...sheet.companions.flatMap((each) => rows(pick(each.name), each.zoom))];
}

/** @param {import("./builder/paper.js").Paper} paper */
function paper(paper) {
  const { config, say, sheet, review, worked } = paper;
  const transformation = (each, n) => {
    const reached = Object.entries(worked.transformed[n]).map(([id, level]) => say("transformed", { name: paper.name(id), level }));
    return paper.noted(`${pick(each.name)}: ${reached.join(", ")}`, each.note, each.adjustment);
  };
  return {
    setup: [
      ["case.recipe", recipeOf(config, sheet)?.name],
      ["case.card", worked.card && paper.option("card", worked.card)],
      ["case.modules", sheet.modules.map((each) => paper.option("module", each)).join(", ")],
      ["case.resources", say(worked.means.effort > worked.means.access ? "case.stretch" : "case.access", worked.means)],
    ],
    cards: sheet.companions.map((each, n) => companionCard(paper, each, review.companions[n])),
    belongings: [
      ...paper.keys(),
      ["case.spells", paper.powers("spells")],
      ["case.transformations", sheet.transformations.map(transformation)],
      ["case.gear", paper.gear()],
      ["case.advantages", paper.powers("advantages")],
      ["case.flaws", sheet.flaws.map((each) => paper.flaw(each))],
    ],
    health: healthRows(paper),
  };
}

export const start = (tool) => new Desk(tool, { key: "nogum", engine: "rulebook.games.nogum.engine.tools.builder", schema: "rulebook.games.nogum.engine.characters.case:Case", steps, paper });
