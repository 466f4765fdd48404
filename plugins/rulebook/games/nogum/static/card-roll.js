// The button under a card, wherever the book shows one.
import { wireSteppers } from "../js/steppers.js";
import { drawRoll } from "./dice.js";

/** @param {import("../js/tool.js").Tool} tool */
export function start(tool) {
  const { rules, card, ranks } = tool.config;
  const form = tool.find("form");
  wireSteppers(form);
  form.addEventListener("submit", async (event) => {
    event.preventDefault();
    const asked = { rules, card, bonus: Math.trunc(form.bonus.valueAsNumber || 0), seed: tool.nextSeed() };
    const roll = await tool.call("rulebook.games.nogum.engine.tools.roller", "roll", asked);
    tool.find(".result").replaceChildren(...drawRoll(roll, ranks, tool.say.bind(tool)));
  });
}
