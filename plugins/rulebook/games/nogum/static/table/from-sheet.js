// The roller's fold for rolling a sheet's skill, with its wounds.
import { el } from "../../js/dom.js";
import { sketch } from "../../js/drawing/sketch.js";
import { setControl } from "../../js/settings.js";
import { signed } from "../../js/words.js";
import { saveWounds, sourceOf } from "../campaign/store.js";
import { select, tick } from "./controls.js";
import { morph } from "../../js/morph.js";
import { knackChoices, knackName, people, worded } from "./people.js";
import { keep, recall } from "./stored.js";

const PARTY = "rulebook.games.nogum.engine.campaigns.party";

/**
 * @param {HTMLFormElement} form The roller's.
 * @param {() => void} changed
 * @param {Record<string, unknown[]> | null} restored The roller's settings, if the reader has come back to it.
 * @param {import("../campaign/world.js").World} world
 */
export async function fromSheet(tool, form, changed, restored, world) {
  const sheets = await tool.extra("sheets");
  let { cases, choices } = people(tool, sheets, world);
  const box = tool.find("[data-part=sheet] .fields");
  const store = `wounds:${sheets.game}`;
  const memory = recall(store);
  const wounds = { ...memory?.wounds };
  let [source, profile, knack] = ["", null, restored?.knack?.[0] ?? memory?.knack];
  let ready = Promise.resolve();

  // A party member's wounds are the campaign's, and may have filled a bar.
  let health = null;
  const harmless = new Set();
  const woundKey = (bar) => [source, bar, stateOf(bar)].join();
  const inParty = () => world.campaign?.party.some((each) => sourceOf(each) === source);
  const states = () => [...sheets.wounds[form.card.value], ...(health ? [sheets.out] : [])];
  const stateOf = (bar) => health?.[bar].blocks ?? (states()[wounds[source]?.[bar]] ? wounds[source][bar] : 0);

  const unlisted = () => (cases.has(source) && !choices.some(([, list]) => list.some(([each]) => each === source)) ? [[source, worded(cases.get(source).name)]] : []);

  function draw() {
    const penalties = states().map(([name, penalty], n) => [n, penalty ? `${name} (${signed(penalty)})` : name]);
    const nameOf = ({ bar, named }) => (named ? worded(named.name) : sheets.bars[bar]);
    const bar = (each, n) => select(nameOf(each), `wound-${n}`, penalties, stateOf(n));
    const hinders = (each, n) => stateOf(n) > 0 && tick(tool.say("sheet.hinders", { bar: nameOf(each) }), `hinders-${n}`, !harmless.has(woundKey(n)));
    morph(box, [
      select(tool.say("sheet.who"), "sheet", [["", tool.say("sheet.none")], ...unlisted(), ...choices], source, true),
      profile && [
        select(tool.say("sheet.skill"), "knack", knackChoices(tool, sheets, profile), knack, true),
        penalties.length > 1 && profile.bars.map(bar),
        health && sketch("div", { class: "wide choices" }, profile.bars.map(hinders)),
        el("p", { class: "wide hint" }, tool.say(health ? "sheet.party-hint" : "sheet.hint")),
      ],
    ]);
  }

  function use(id) {
    knack = Object.hasOwn(profile.knacks, id) ? id : Object.keys(profile.knacks)[0];
    if (!knack) return;
    const { sphere, key } = profile.knacks[knack];
    const level = profile.grid[sphere] + key;
    while (form.level.length < level) form.level.add(new Option(form.level.length + 1));
    form.level.value = level;
  }

  async function read(change) {
    const [{ library, combat: rules }, { campaign }, sheet] = [sheets, world, cases.get(source)];
    health = null;
    if (!campaign) return void (profile = await tool.call(sheets.engine, "profile", { library, case: sheet }));
    const shape = await tool.call(PARTY, "shape", { rules, library, campaign, source, case: sheet, change });
    [profile, health] = [shape.profile, inParty() ? shape.health : null];
    if (change && !saveWounds(campaign.id, { [source]: shape.wounds })) tool.tell(tool.say("world.unsaved"));
    if (change) world.refresh();
  }

  async function choose(wanted) {
    [source, profile, health] = [wanted, null, null];
    form.level.selectedIndex = 0;
    if (!wanted) return;
    try {
      await read();
    } catch {
      source = "";
      return tool.tell(tool.say("sheet.broken"));
    }
    if (!world.campaign?.card && Object.hasOwn(sheets.wounds, profile.card)) form.card.value = profile.card;
    use(knack);
  }

  function after(step) {
    const mine = (ready = ready.then(step).then(() => {
      if (ready !== mine) return;
      draw();
      keep(store, { source, knack, wounds });
      changed();
    }));
  }

  box.addEventListener("input", (event) => {
    const { name, value, checked } = event.target;
    event.stopPropagation();
    tool.tell();
    if (name === "sheet") after(() => choose(value));
    else if (name === "knack") after(() => profile && use(value));
    else if (name.startsWith("hinders-")) after(() => harmless[checked ? "delete" : "add"](woundKey(Number(name.slice("hinders-".length)))));
    else if (health) after(() => read({ bar: Number(name.slice("wound-".length)), blocks: Number(value) }));
    else after(() => (wounds[source] = { ...wounds[source], [name.slice("wound-".length)]: Number(value) }));
  });
  form.addEventListener("table-changed", () => after(async () => {
    ({ cases, choices } = people(tool, sheets, world));
    if (!cases.has(source)) await choose("");
    else await read().catch(() => choose(""));
  }));
  form.card.addEventListener("input", () => ready.then(draw));
  const wanted = restored?.sheet?.[0] ?? memory?.source;
  const last = cases.has(wanted) ? wanted : "";
  source = last;
  draw();
  // A sheet sets the card and the level, but the reader may have changed them since.
  const asLeft = () => restored?.sheet && ["card", "level"].forEach((name) => setControl(form[name], restored[name]?.[0]));
  if (last) after(() => choose(last).then(asLeft));

  /** What the sheet adds to a roll, and that in words; `null` if no sheet is chosen. */
  return async () => {
    await ready;
    const rolled = profile?.knacks[knack];
    if (!rolled) return null;
    const penalties = profile.bars.map((_, n) => !harmless.has(woundKey(n)) && states()[stateOf(n)][1]).filter(Boolean);
    const name = `${worded(cases.get(source).name)}, ${knackName(tool, sheets, rolled)}`;
    const words = [name, ...penalties.map((amount) => tool.say("sheet.wounds", { amount }))];
    return { modifiers: [rolled.bonus, ...penalties], name, words };
  };
}
