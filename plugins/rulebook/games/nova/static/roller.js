import { el } from "../js/dom.js";
import { oddsBars } from "../js/odds.js";

const ENGINE = "rulebook.games.nova.engine.roller";
const REMEMBERED = 8;
const SIGNS = { minus: "−", blank: "", plus: "+", nova: "○" };

/** @param {import("../js/tool.js").Tool} tool */
export function start(tool) {
  const { rules, ranks } = tool.config;
  const form = tool.find("form");
  const fields = form.elements;
  const history = [];
  const title = (key) => el("p", { class: "panel-title" }, tool.say(key));
  const whole = (name) => Math.max(-999, Math.min(999, Math.trunc(fields[name].valueAsNumber || 0)));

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

  async function forecast() {
    for (const control of fields.minimum.parentElement.children) control.disabled = fields.opposed.checked;
    const { message, hint, working, outcomes, reach } = await tool.call(ENGINE, "forecast", chosen());
    const note = tool.find("[data-working]");
    note.textContent = message ? `${message} ${hint}` : working.join(" ");
    note.toggleAttribute("data-refused", Boolean(message));
    if (message) return tool.find("[data-odds]").replaceChildren();
    tool.find("[data-odds]").replaceChildren(
      title("odds"),
      oddsBars(Object.entries(outcomes).map(([rank, chance]) => [ranks[rank][0], chance, ranks[rank][1]])),
      title("reach"),
      oddsBars(reach.map(([count, chance]) => [tool.say("at-least", { count }), chance])),
    );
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

  async function throwDice(event) {
    event.preventDefault();
    const asked = { ...chosen(), seed: tool.nextSeed() };
    const { message, hint, roll, dice, working } = await tool.call(ENGINE, "throw", asked);
    const result = tool.find("[data-result]");
    if (message) return result.replaceChildren(el("p", { "data-refused": true }, `${message} ${hint}`));
    const [name] = ranks[roll.outcome];
    result.replaceChildren(
      el("p", { "data-outcome": roll.outcome }, name),
      el("ul", { class: "nova-dice" }, roll.dice.map((die, n) => drawDie(die, dice[n]))),
      el("p", { "data-total": roll.total }, working.join(" ")),
    );
    const { attribute, talent } = asked.action;
    history.unshift(el("li", {}, el("b", {}, name), ` · ${attribute} + ${talent} · ${working[0]}`));
    history.splice(REMEMBERED);
    tool.find("[data-history]").replaceChildren(title("history"), el("ol", {}, history));
    result.scrollIntoView({ block: "nearest" });
  }

  for (const [name, value] of new URLSearchParams(location.search)) {
    const field = fields.namedItem(name.replace("-", "_"));
    if (field?.type === "checkbox") field.checked = true;
    else if (field?.type === "number" && /^-?\d+$/.test(value)) field.value = value;
    else if ([...(field?.options ?? [])].some((it) => it.value === value.toUpperCase())) field.value = value.toUpperCase();
    field?.closest("details")?.setAttribute("open", "");
  }
  for (const button of form.querySelectorAll("[data-step]")) {
    const input = button.parentElement.querySelector("input");
    button.addEventListener("click", () => (input.stepUp(button.dataset.step), forecast()));
  }
  form.addEventListener("input", forecast);
  form.addEventListener("submit", throwDice);
  // On the roller's own page the odds are half of what the reader came for.
  forecast();
}
