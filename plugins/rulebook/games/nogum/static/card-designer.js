import { el, setText } from "../js/dom.js";
import { morph } from "../js/morph.js";
import { hasWrongNumber, insistOnNumbers, markNumbers, watchNumbers } from "../js/numbers.js";
import { isReady } from "../js/python.js";
import { keepSettings } from "../js/settings.js";
import { wireShare } from "../js/share.js";
import { pick } from "../js/sheet-editing.js";
import { pageAddress } from "../js/site.js";
import { fill, percent } from "../js/words.js";
import { drawRoll } from "./dice.js";
import { oddsTable, outcomeBars, worksChart, worksTable } from "./making/curves.js";
import { filePanel, needsAllLanguages, showFindings, written } from "./making/draft.js";
import { explain, keep, latest, onOwnPage, redraw, unfoldTexts, wire, withhold } from "./making/form.js";

const ENGINE = "rulebook.games.nogum.engine.tools.card_designer";
const SCHEMA = "rulebook.games.nogum.engine.dice.tone:ToneCard";
// Of a design in an address. docs/develop/tools.md describes it.
const FORMAT = "1";
const NUMBERS = ["tn", "fumble", "critical", "cost"];

const sameDice = (one, other) => ["reading", "doubles", ...NUMBERS].every((name) => one[name] === other[name]);

/** @param {import("../js/tool.js").Tool} tool */
export function start(tool) {
  const { rules, cards, curves, bonuses, ranks, roller } = tool.config;
  const form = tool.find("[data-design]");
  const fields = form.elements;
  const languages = Object.keys(tool.config.design.name);
  const official = (key) => ({ name: cards[key].name, curve: curves[key] });
  const update = latest(tool, work);
  const showFile = filePanel(tool, update);
  const [menu, load, trial] = ["[data-start]", "[data-action=load]", "[data-try]"].map((it) => tool.find(it));
  const address = () => new URL(`?${toQuery(design())}`, pageAddress("nogum/card-designer/"));
  const withdrawLink = wireShare(tool, () => (insistOnNumbers(form) ? address() : null));
  let shown = { ...tool.config.first, design: tool.config.design, is_withheld: needsAllLanguages(tool) && languages.length > 1 };

  const design = () => ({
    name: Object.fromEntries(languages.map((lang) => [lang, fields[`name.${lang}`].value.trim()])),
    reading: fields.reading.value,
    doubles: fields.doubles.checked,
    ...Object.fromEntries(NUMBERS.map((name) => [name, fields[name].valueAsNumber])),
  });

  function setDice(wanted) {
    for (const name of ["reading", ...NUMBERS]) fields[name].value = wanted[name];
    fields.doubles.checked = wanted.doubles;
  }

  /** The menu names the card that has the dice in the form, if any has. */
  function nameDice() {
    menu.value = [menu.value, ...Object.keys(cards)].find((key) => key && sameDice(cards[key].design, design())) ?? "";
    load.disabled = !menu.value;
  }

  function changed() {
    nameDice();
    explain(form);
    withdrawLink();
    const request = markNumbers(tool, form);
    if (request) return withhold(tool, request);
    if (!isReady() && sameDice(shown.design, design())) draw();
    else if (!isReady()) withhold(tool, tool.say("waiting"));
    const query = toQuery(design());
    tool.find("[data-action=link]").href = address();
    const seed = new URLSearchParams(location.search).get("seed");
    if (seed !== null) query.set("seed", seed);
    if (onOwnPage(tool)) keep({}, `?${query}`);
    update();
  }

  async function work() {
    if (hasWrongNumber(form)) return;
    const asked = design();
    const study = await tool.call(ENGINE, "study", { rules, design: asked, curves });
    const file = await written(tool, SCHEMA, study.card);
    shown = { ...study, ...file, design: asked, problems: [...study.problems, ...file.problems] };
    draw();
  }

  function draw() {
    // An answer may come after the reader has changed the dice again.
    if (!sameDice(shown.design, design())) return;
    withhold(tool);
    const { card, curve, nearest, same, problems } = shown;
    const mine = { name: pick(card.name) || tool.say("mine"), curve };
    const rival = official(tool.find("[data-compare]").value || nearest);
    const all = Object.keys(cards).map(official);
    const likeness = tool.say(same ? "same" : "near", { name: cards[nearest].name, chance: percent(curve[bonuses.indexOf(0)].works) });
    setText(tool.find("[data-verdict]"), problems.length ? tool.say("with-findings", { verdict: likeness, count: problems.length }) : likeness);
    redraw(tool.find("[data-card]"), facts(card, tool.config.terms, tool.config.readings));
    morph(tool.find("[data-charts]"), [worksChart(tool, mine, rival, all), outcomeBars(tool, mine, rival)]);
    morph(tool.find("[data-odds]"), [oddsTable(tool, mine)]);
    morph(tool.find("[data-tables]"), [worksTable(tool, [mine, ...all]), oddsTable(tool, rival)]);
    showFindings(tool, form, problems.map((problem) => ({ problem })));
    showFile(shown);
  }

  /** Whether the address holds a design. One that is damaged is reported, and not half applied. */
  function openAddress(query) {
    if (Object.hasOwn(cards, query.get("card"))) {
      setDice(cards[(menu.value = query.get("card"))].design);
      return true;
    }
    if (!query.has("design")) return false;
    const fits = (name) => /^\d+$/.test(query.get(name)) && +query.get(name) >= fields[name].min && +query.get(name) <= fields[name].max;
    const known = [...fields.reading].some((it) => it.value === query.get("reading"));
    if (query.get("design") !== FORMAT || !known || !NUMBERS.every(fits)) {
      tool.tell(tool.say(Number(query.get("design")) > FORMAT ? "newer-link" : "bad-link"));
      return false;
    }
    setDice({ ...Object.fromEntries(query), doubles: query.has("doubles") });
    for (const lang of languages) fields[`name.${lang}`].value = query.get(`name-${lang}`) ?? fields[`name.${lang}`].value;
    return true;
  }

  wire(tool);
  form.addEventListener("input", changed);
  menu.addEventListener("change", () => (load.disabled = false));
  tool.find("[data-compare]").addEventListener("change", draw);
  load.addEventListener("click", () => {
    setDice(cards[menu.value].design);
    save();
    changed();
  });
  trial.addEventListener("submit", async () => {
    if (!insistOnNumbers(form) || !bonus.insist()) return;
    const asked = { rules, design: design(), bonus: trial.elements.bonus.valueAsNumber, seed: tool.nextSeed() };
    const roll = await tool.call(ENGINE, "roll", asked);
    tool.find(".result").replaceChildren(...drawRoll(roll, ranks, (key, params) => fill(roller[key], params)));
  });

  setDice(tool.config.design);
  for (const lang of languages) fields[`name.${lang}`].value = tool.config.design.name[lang];
  explain(form);
  draw();
  const linked = onOwnPage(tool) && openAddress(new URLSearchParams(location.search));
  const { restored, save } = keepSettings(tool);
  unfoldTexts(form);
  const bonus = watchNumbers(tool, trial, (line) => tool.find(".result").before(line));
  if (linked || restored) changed();
  else tool.whenWanted(update);
}

function toQuery({ name, doubles, ...dice }) {
  const names = Object.entries(name).map(([lang, text]) => [`name-${lang}`, text]);
  return new URLSearchParams([["design", FORMAT], ...names, ...(doubles ? [["doubles", 1]] : []), ...Object.entries(dice)]);
}

/** The card as the book prints it. */
function facts(card, terms, readings) {
  const span = ({ low, high }) => (low === high ? low : `${low}–${high}`);
  const band = (it) => (card.doubles ? fill(terms.doubles, { band: span(it) }) : span(it));
  const [, reading] = readings.find(([key]) => key === card.reading);
  const said = { reading, tn: card.tn, fumble: band(card.fumble), critical: band(card.critical), cost: card.cost && span(card.cost) };
  const stated = Object.entries(said).filter(([, value]) => value);
  return stated.map(([name, value]) => el("div", { "data-term": name }, el("dt", {}, terms[name]), el("dd", {}, value)));
}
