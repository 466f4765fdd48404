// The roller of a roll that a game declares in `rolls/`. kit/dice/roll_pages.py makes its config.
import { el } from "../js/dom.js";
import { asker } from "../js/lookups/ask.js";
import { lookups } from "../js/lookups/declared.js";
import { addToHistory, clearsOdds, drawOutcome, showOdds, showWorking, wireRoller } from "../js/roller.js";
import { figure } from "../js/words.js";

/** @typedef {{id: string, name: string, summary: string, colour: string}} Outcome */
/** @typedef {{notation: string, outcomes: Record<string, string>}} Forecast */
/** @typedef {{face: number, kept: boolean, throws: number[], worth: number}} Die */
/** @typedef {{notation: string, dice: Die[], total: number, outcome: string}} Throw */
/** @typedef {{roll: object, rules: object, note: string, outcomes: Outcome[], opening: Forecast, complete: boolean}} Config */
/** @typedef {import("../js/roller.js").Answer} Answer */

const ENGINE = "rulebook.kit.engine.rolls.roller";

/** @param {import("../js/tool.js").Tool & {config: Config}} tool */
export function start(tool) {
  const { roll, rules, note, outcomes, opening, complete } = tool.config;
  const controls = [...tool.querySelectorAll("input")];
  const asked = () => ({ roll, rules, inputs: Object.fromEntries(controls.map((it) => [it.name, it.valueAsNumber])) });
  const ask = asker(tool, ENGINE, lookups, { complete, waiting: clearsOdds(tool) });
  let changes = 0;

  /** @param {Forecast & Answer} answer */
  function show(answer) {
    const working = [tool.say("rolls", { dice: answer.notation }), note].filter(Boolean);
    if (!showWorking(tool, { ...answer, working })) return showOdds(tool, []);
    showOdds(tool, [[tool.say("odds"), outcomes.map((it) => [it.name, answer.outcomes[it.id], it.colour])]]);
  }

  async function forecast() {
    const change = ++changes;
    const answer = await ask("forecast", asked());
    if (change === changes) show(answer);
  }

  /** @param {Die} die */
  function drawDie({ face, kept, throws, worth }) {
    const remark = [throws.length > 1 && throws.join("+"), !kept && tool.say("dropped")].filter(Boolean).join(", ");
    const attributes = { "data-die": face, "data-kept": kept, "data-counts": worth !== 0 };
    return el("li", attributes, el("b", {}, figure(face)), remark && el("small", {}, remark));
  }

  /** @param {number | null} seed */
  async function throwDice(seed) {
    const answer = /** @type {Throw & Answer} */ (await ask("throw", { ...asked(), seed }));
    const outcome = outcomes.find(({ id }) => id === answer.outcome);
    if (!outcome) return showWorking(tool, answer);
    const total = tool.say("total", { dice: answer.notation, total: answer.total });
    const result = tool.find("[data-result]");
    result.replaceChildren(
      drawOutcome(outcome.id, outcome.name, outcome.colour),
      el("ul", { class: "roll-dice" }, answer.dice.map(drawDie)),
      el("p", { "data-total": answer.total }, total),
      outcome.summary && el("p", {}, outcome.summary),
    );
    addToHistory(tool, outcome.name, [total]);
    result.scrollIntoView({ block: "nearest" });
  }

  const { restored, update } = wireRoller(tool, { forecast, roll: throwDice });
  if (restored) update();
  else show(opening);
}
