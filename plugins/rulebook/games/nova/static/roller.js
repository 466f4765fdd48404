import { el } from "../js/dom.js";
import { asker } from "../js/lookups/ask.js";
import { addToHistory, clearsOdds, drawOutcome, showOdds, showWorking, wireRoller } from "../js/roller.js";
import { lookups } from "./lookups.js";

const ENGINE = "rulebook.games.nova.engine.roller";
const SIGNS = { minus: "−", blank: "", plus: "+", nova: "○" };

/** @param {import("../js/tool.js").Tool} tool */
export function start(tool) {
  const { rules, ranks } = tool.config;
  const fields = tool.find("form").elements;
  const ask = asker(tool, ENGINE, lookups, { waiting: clearsOdds(tool) });
  const whole = (name) => fields[name].valueAsNumber;

  function chosen() {
    const opposed = fields.opposed.checked;
    const untouched = fields.minimum.value === fields.minimum.defaultValue;
    const action = {
      attribute: fields.attribute.value,
      talent: fields.talent.value,
      difficulty: whole("difficulty"),
      minimum: opposed || untouched ? null : whole("minimum"),
      opposed,
      advantages: whole("advantages"),
      extra_actions: whole("extra_actions"),
      exhausted: fields.exhausted.checked,
    };
    return { rules, action };
  }

  function offerMinimum() {
    for (const control of fields.minimum.parentElement.children) control.disabled = fields.opposed.checked;
  }

  async function forecast() {
    const answer = await ask("forecast", chosen());
    if (!showWorking(tool, answer)) return showOdds(tool, []);
    showOdds(tool, [
      [tool.say("odds"), Object.entries(answer.outcomes).map(([rank, chance]) => [ranks[rank][0], chance, ranks[rank][1]])],
      [tool.say("reach"), answer.reach.map(([count, chance]) => [tool.say("at-least", { count }), chance])],
    ]);
  }

  function drawDie(die, description) {
    const faces = die.faces.map((face, n) =>
      el("b", { "data-symbol": die.symbols[n] }, face, el("small", {}, SIGNS[die.symbols[n]])),
    );
    return el(
      "li",
      { "data-die": die.faces.join(" "), "data-kept": die.kept },
      el("span", { "aria-hidden": "true" }, faces, die.advantage && el("i", {}, tool.say("advantage"))),
      el("span", { class: "unseen" }, `${description}. `),
    );
  }

  async function throwDice(seed) {
    const asked = { ...chosen(), seed };
    const { message, hint, roll, dice, working } = await ask("throw", asked);
    const result = tool.find("[data-result]");
    if (message) return result.replaceChildren(el("p", { "data-refused": true }, `${message} ${hint}`));
    const [name, colour] = ranks[roll.outcome];
    result.replaceChildren(
      drawOutcome(roll.outcome, name, colour),
      el("ul", { class: "roll-dice nova-dice" }, roll.dice.map((die, n) => drawDie(die, dice[n]))),
      el("p", { "data-total": roll.total }, working.join(" ")),
    );
    const { attribute, talent } = asked.action;
    addToHistory(tool, name, [`${attribute} + ${talent}`, working[0]]);
    result.scrollIntoView({ block: "nearest" });
  }

  for (const [name, value] of new URLSearchParams(location.search)) {
    const field = fields.namedItem(name.replace("-", "_"));
    if (field?.type === "checkbox") field.checked = true;
    else if (field?.type === "number") field.value = value.trim().replace(/^\+/, "");
    else if ([...(field?.options ?? [])].some((it) => it.value === value.toUpperCase())) field.value = value.toUpperCase();
    field?.closest("details")?.setAttribute("open", "");
  }
  fields.opposed.addEventListener("input", offerMinimum);
  const { update } = wireRoller(tool, { forecast, roll: throwDice });
  offerMinimum();
  // On the roller's own page the odds are half of what the reader came for.
  update();
}
