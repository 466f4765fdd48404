// The button under a card, wherever the book shows one.
import { asker } from "../js/lookups/ask.js";
import { watchNumbers } from "../js/numbers.js";
import { keepSettings } from "../js/settings.js";
import { wireSteppers } from "../js/steppers.js";
import { drawRoll } from "./dice.js";
import { PLAIN, lookups } from "./table/lookups.js";

/** @param {import("../js/tool.js").Tool} tool */
export function start(tool) {
  const { rules, card, ranks } = tool.config;
  const form = tool.find("form");
  const ask = asker(tool, PLAIN, lookups(() => "lookups"), { complete: true });
  keepSettings(tool);
  wireSteppers(form);
  const numbers = watchNumbers(tool, form, (line) => form.after(line));
  form.addEventListener("submit", async (event) => {
    event.preventDefault();
    if (!numbers.insist()) return;
    const asked = { rules, card, bonus: form.bonus.valueAsNumber, seed: tool.nextSeed() };
    const roll = await ask("roll", asked);
    tool.find(".result").replaceChildren(...drawRoll(roll, ranks, tool.say.bind(tool)));
  });
}
