// The parts of the form that both games have.
import { sketch as el } from "../../js/drawing/sketch.js";
import { signed } from "../../js/words.js";
import { fields, numbers, pick, range } from "./form.js";

const MOST = 9999;
const option = (each) => [each.id, each.name];
export const skillsOf = (sphere) => sphere.domains.flatMap((domain) => [domain, ...domain.disciplines]);
const disciplinesOf = (sphere) => sphere.domains.flatMap((domain) => domain.disciplines);

/** The Spheres that this character's world has. */
export const spheres = (form) => form.config.spheres.filter((each) => each.id in form.review.sheet.grid);

const bySphere = (form, members) => spheres(form).map((each) => ({ label: each.name, options: members(each).map(option) }));
export const skillOptions = (form) => bySphere(form, skillsOf);
export const disciplineOptions = (form) => bySphere(form, disciplinesOf);
export const levelOptions = (form) => range(1, form.config.limits.level - 1).map((n) => [n, signed(n)]);

export const nameField = (form, path, options) => form.text(form.at(...path, "name"), form.say("name"), { required: true, ...options });
export const noteField = (form, path) => form.text(form.at(...path, "note"), form.say("note"));
export const adjustmentField = (form, path) =>
  form.select(form.at(...path, "adjustment"), form.say("adjustment"), form.config.options.adjustment);

export function characterStep(form) {
  const body = fields(nameField(form, []), form.text(form.at("concept"), form.say("case.concept")));
  return form.step("character", form.say("case.character"), ["name", "concept"], body, { open: true, brief: pick(form.sheet.name) });
}

/** A level for each of `some` Spheres. `unset(sphere)` gives the label for none, and the least level. */
export function levelFields(form, path, label, some, unset) {
  const selects = some.map((sphere) => {
    const [none, least] = unset(sphere);
    const most = (path.at(-1) === "grid" && form.config.world.limits && form.sheet.ceiling[sphere.id]) || form.config.limits.level;
    const levels = [[undefined, none], ...numbers(least, most)];
    const field = form.at(...path, sphere.id);
    // A file may spell out the level that it would have anyway.
    const get = () => (field.get() < least ? undefined : field.get());
    return form.select({ ...field, get }, sphere.name, levels);
  });
  const attributes = { class: "builder-levels", "data-key": `${path.join(".")}:levels` };
  return el("fieldset", attributes, el("legend", {}, label), fields(selects));
}

export const experienceFields = (form) => [
  form.number(form.at("experience", "points"), form.say("extra-points"), -MOST, MOST),
  form.number(form.at("experience", "keys"), form.say("extra-keys"), -MOST, MOST),
];

export const limitFields = (form) => [
  levelFields(form, ["ceiling"], form.say("case.ceiling"), form.config.spheres, () => ["—", 1]),
  levelFields(form, ["experience", "grid"], form.say("granted"), spheres(form), () => ["—", 1]),
];

function sphereCard(form, sphere) {
  const { bonuses } = form.review.sheet;
  const skills = form.at("skills");
  const tick = (skill, domain) => {
    const own = form.member(skills, skill.id);
    const set = (wanted) => {
      if (wanted && domain && !ownSkills(form).includes(domain.id)) form.member(skills, domain.id).set(true);
      own.set(wanted);
    };
    const bonus = bonuses[skill.id];
    const figure = el("span", { class: "bonus", "data-step": bonus?.step }, bonus ? signed(bonus.value) : "");
    return form.tick({ ...own, set }, el("span", {}, skill.name), " ", figure);
  };
  const columns = sphere.domains.map((domain) =>
    el("div", { class: "column", "data-key": domain.id }, tick(domain), domain.disciplines.map((each) => tick(each, domain))),
  );
  const here = ([field, index]) => field === "skills" && skillsOf(sphere).some((it) => it.id === form.sheet.skills[index]);
  const attributes = { class: "builder-sphere", "data-key": `${sphere.id}:sphere` };
  return el("fieldset", attributes, el("legend", {}, sphere.name), el("div", { class: "columns" }, columns), form.faults(here));
}

const ownSkills = ({ sheet }) => [...sheet.skills, ...(sheet.companions ?? []).flatMap((each) => each.shared.skills)];

export function skillsStep(form) {
  // A Sphere that the world lacks stays while it holds a skill to be unticked.
  const shown = form.config.spheres.filter(
    (sphere) => spheres(form).includes(sphere) || (form.config.world.campaign && !form.config.world.limits) || skillsOf(sphere).some((each) => form.sheet.skills.includes(each.id)),
  );
  const cards = el("div", { class: "builder-spheres" }, shown.map((each) => sphereCard(form, each)));
  const body = [el("p", { class: "hint" }, form.say("skills-hint")), cards];
  return form.step("skills", form.say("skills"), ["skills"], body, { open: true });
}

/** Those among `owned` come first, and a new entry starts on the first of them. */
function disciplineChoice(form, owned, fresh) {
  const groups = disciplineOptions(form);
  const bought = groups.flatMap((each) => each.options).filter(([key]) => owned.includes(key));
  const others = groups.map((each) => ({ ...each, options: each.options.filter((it) => !bought.includes(it)) }));
  const options = [{ label: form.say("bought"), options: bought }, ...others].filter((each) => each.options.length);
  const select = (path) => form.select(form.at(...path, "discipline"), form.say("discipline"), options, { wide: true });
  return [select, { ...fresh, discipline: bought[0]?.[0] ?? fresh.discipline }];
}

export function signatureList(form, path, owned, title = "purchase.signature", add = "add-signature") {
  const [select, fresh] = disciplineChoice(form, owned, form.config.fresh.signature);
  return form.list(path, form.say(title), form.say(add), fresh, (at) => {
    const discipline = form.config.spheres.flatMap(disciplinesOf).find((it) => it.id === form.at(...at, "discipline").get());
    return fields(select(at), nameField(form, at, { suggest: discipline?.signatures }));
  });
}

export const signaturesStep = (form) =>
  form.step("signatures", form.say("signatures"), ["signatures"], signatureList(form, ["signatures"], ownSkills(form)));

export function keyList(form, path, owned) {
  const [select, fresh] = disciplineChoice(form, owned, form.config.fresh.key);
  return form.list(path, form.say("purchase.key"), form.say("add-key"), fresh, (at) =>
    fields(
      select(at),
      form.select(form.at(...at, "levels"), form.say("levels"), levelOptions(form)),
      adjustmentField(form, at),
      form.text(form.at(...at, "for"), form.say("for")),
    ),
  );
}

export const textList = (form, path, title, add, options) =>
  form.list(path, form.say(title), form.say(add), form.config.fresh.text, (at) =>
    fields(form.text(form.at(...at), form.say(title), { required: true, ...options })),
  );

export function potStep(form) {
  const granted = (sphere) => form.sheet.experience.grid[sphere.id] ?? form.config.rules.character.starting_grid;
  const shown = form.config.spheres.filter((each) => spheres(form).includes(each) || each.id in form.sheet.grid);
  const body = [
    el("p", { class: "hint" }, form.say("pot-hint")),
    levelFields(form, ["grid"], form.say("purchase.grid"), shown, (each) => [String(granted(each)), granted(each) + 1]),
    form.faults((path) => path[0] === "grid"),
    keyList(form, ["keys"], ownSkills(form)),
    fields(form.number(form.at("blank_keys"), form.say("purchase.blank-key"), 0, MOST)),
    textList(form, ["borrowed_keys"], "borrowed", "add-borrowed"),
  ];
  return form.step("pot", form.say("pot"), ["grid", "keys", "blank_keys", "borrowed_keys"], body);
}

/** `extra` are more kinds of attack, each a label under `field=value`. */
export function attackFields(form, path, extra = []) {
  const { limits, options, fresh } = form.config;
  const attack = form.at(...path, "attack");
  const kinds = [
    [null, form.say("no-attack")],
    ...range(0, limits.damage).map((damage) => [`damage=${damage}`, form.say("label.damage", { damage })]),
    ...range(2, limits.level).map((level) => [`reaper=${level}`, form.say("label.reaper", { level })]),
    ...extra,
  ];
  const kind = {
    key: attack.key,
    get() {
      const { damage, reaper } = attack.get() ?? {};
      return attack.get() && (reaper === null ? `damage=${damage}` : `reaper=${reaper}`);
    },
    set(chosen) {
      const [name, value] = chosen?.split("=") ?? [];
      const amount = Number.isNaN(Number(value)) ? value : Number(value);
      attack.set(chosen && { ...(attack.get() ?? fresh.attack), damage: null, reaper: null, [name]: amount });
    },
  };
  const tag = (name, label) => options[name] && form.select(form.at(...path, "attack", name), form.say(label), options[name]);
  const tags = attack.get() ? [tag("dodge", "dodge"), tag("soak", "soak"), tag("bar", "harms")] : [];
  return [form.select(kind, form.say("attack"), kinds, { wide: true }), ...tags];
}

export const notesStep = (form) =>
  form.step("notes", form.say("notes"), ["notes"], textList(form, ["notes"], "note", "add-note", { long: true }));
