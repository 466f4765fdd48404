// The button over a table that has a die. It reads its answer from the table itself.
import { randomFrom } from "../js/dice/seeded.js";
import { follow, rollOn, showChances } from "../js/dice/tables.js";
import { el } from "../js/dom.js";
import { watchNumbers } from "../js/numbers.js";
import { keepSettings } from "../js/settings.js";
import { wireSteppers } from "../js/steppers.js";

/** @param {import("../js/tool.js").Tool} tool */
export function start(tool) {
  const table = tool.parentElement.nextElementSibling.querySelector("table");
  const rows = [...table.tBodies[0].rows];
  const plan = { ...tool.config };
  const input = tool.find("[name=modifier]");
  const modify = () => {
    if (!numbers.check()) return showChances(table, { title: "—", rows: rows.map(() => ["—"]) });
    plan.modifier = input.valueAsNumber;
    showChances(table, plan.chances[plan.modifier]);
  };
  let numbers;
  if (input) {
    keepSettings(tool);
    numbers = watchNumbers(tool, input.parentElement, (line) => tool.find("[data-result]").before(line));
    wireSteppers(tool);
    input.addEventListener("input", modify);
    modify();
  }
  tool.find("[data-action=roll-table]").addEventListener("click", () => {
    if (input && !numbers.insist()) return;
    const random = randomFrom(tool.nextSeed());
    const { row, drawn } = rollOn(plan, table, random);
    rows.forEach((each, n) => each.toggleAttribute("data-rolled", n === row));
    const chain = el("div", {}, drawn);
    tool.find("[data-result]").replaceChildren(chain);
    follow(plan.leads[row], (id) => tool.extra(`table:${id}`), random, chain);
  });
}
