import { el } from "../js/dom.js";
import { oddsBars } from "../js/odds.js";
import { percent } from "../js/words.js";
import { drawRoll } from "./dice.js";

const ENGINE = "rulebook.games.nogum.engine.roller";
const REMEMBERED = 8;

/** @param {import("../js/tool.js").Tool} tool */
export function start(tool) {
  const { rules, cards, difficulties, ranks } = tool.config;
  const form = tool.find("form");
  const say = tool.say.bind(tool);
  const history = [];

  const chosen = () => {
    const [, , modifier] = difficulties.find(([key]) => key === form.difficulty.value);
    const bonus = Math.trunc(form.bonus.valueAsNumber || 0) + modifier;
    return { rules, card: cards[form.card.value].card, bonus };
  };

  const showRule = () => (tool.find("[data-rule]").textContent = cards[form.card.value].rule);

  async function forecast() {
    showRule();
    const { outcomes, works } = await tool.call(ENGINE, "forecast", chosen());
    const rows = Object.entries(outcomes).filter(([, chance]) => chance !== "0");
    tool.find("[data-odds]").replaceChildren(
      el("p", { class: "panel-title" }, say("works", { chance: percent(works) })),
      oddsBars(rows.map(([rank, chance]) => [ranks[rank], chance, rank])),
    );
  }

  async function roll(event) {
    event.preventDefault();
    const name = cards[form.card.value].name;
    const result = await tool.call(ENGINE, "roll", { ...chosen(), seed: tool.nextSeed() });
    tool.find(".result").replaceChildren(...drawRoll(result, ranks, say));
    const dice = `${say("red")} ${result.red}, ${say("blue")} ${result.blue}`;
    history.unshift(el("li", {}, el("b", {}, ranks[result.rank]), ` · ${name} · ${dice} · ${say("sum", result)}`));
    history.splice(REMEMBERED);
    const title = el("p", { class: "panel-title" }, say("history"));
    tool.find("[data-history]").replaceChildren(title, el("ol", { class: "history" }, history));
  }

  const asked = new URLSearchParams(location.search);
  if (Object.hasOwn(cards, asked.get("card"))) form.card.value = asked.get("card");
  if (asked.has("bonus")) form.bonus.value = asked.get("bonus");
  showRule();
  for (const button of form.querySelectorAll("[data-step]")) {
    button.addEventListener("click", () => (form.bonus.stepUp(button.dataset.step), forecast()));
  }
  form.addEventListener("input", forecast);
  form.addEventListener("submit", roll);
  tool.whenWanted(forecast);
}
