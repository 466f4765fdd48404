// The roller's fold for rolling a sheet's skill, with its wounds.
import { el } from "../../js/dom.js";
import { setControl } from "../../js/settings.js";
import { signed } from "../../js/words.js";
import { select } from "./controls.js";
import { morph } from "../../js/morph.js";
import { knackChoices, knackName, people, worded } from "./people.js";
import { keep, recall } from "./stored.js";

/**
 * @param {HTMLFormElement} form The roller's.
 * @param {() => void} changed
 * @param {Record<string, unknown[]> | null} restored The roller's settings, if the reader has come back to it.
 */
export async function fromSheet(tool, form, changed, restored = null) {
  const sheets = await tool.extra("sheets");
  const { cases, choices } = people(tool, sheets);
  const box = tool.find("[data-part=sheet] .fields");
  const store = `wounds:${sheets.game}`;
  const memory = recall(store);
  const wounds = { ...memory?.wounds };
  let [source, profile, knack] = ["", null, restored?.knack?.[0] ?? memory?.knack];
  let ready = Promise.resolve();

  const states = () => sheets.wounds[form.card.value];
  const stateOf = (bar) => (states()[wounds[source]?.[bar]] ? wounds[source][bar] : 0);

  function draw() {
    const penalties = states().map(([name, penalty], n) => [n, penalty ? `${name} (${signed(penalty)})` : name]);
    const bar = ({ bar, named }, n) => select(named ? worded(named.name) : sheets.bars[bar], `wound-${n}`, penalties, stateOf(n));
    morph(box, [
      select(tool.say("sheet.who"), "sheet", [["", tool.say("sheet.none")], ...choices], source, true),
      profile && [
        select(tool.say("sheet.skill"), "knack", knackChoices(tool, sheets, profile), knack, true),
        penalties.length > 1 && profile.bars.map(bar),
        el("p", { class: "wide hint" }, tool.say("sheet.hint")),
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

  async function choose(wanted) {
    [source, profile] = [wanted, null];
    form.level.selectedIndex = 0;
    if (!wanted) return;
    try {
      profile = await tool.call(sheets.engine, "profile", { library: sheets.library, case: cases.get(wanted) });
    } catch {
      source = "";
      return tool.tell(tool.say("sheet.broken"));
    }
    if (Object.hasOwn(sheets.wounds, profile.card)) form.card.value = profile.card;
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
    const { name, value } = event.target;
    event.stopPropagation();
    tool.tell();
    if (name === "sheet") after(() => choose(value));
    else if (name === "knack") after(() => profile && use(value));
    else after(() => (wounds[source] = { ...wounds[source], [name.slice("wound-".length)]: Number(value) }));
  });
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
    const penalties = profile.bars.map((_, n) => states()[stateOf(n)][1]).filter(Boolean);
    const name = `${worded(cases.get(source).name)}, ${knackName(tool, sheets, rolled)}`;
    const words = [name, ...penalties.map((amount) => tool.say("sheet.wounds", { amount }))];
    return { modifiers: [rolled.bonus, ...penalties], name, words };
  };
}
