// The button over a table that has a die. It reads its answer from the table itself.
import { randomFrom } from "../js/seeded.js";
import { wireSteppers } from "../js/steppers.js";
import { rollOn, showChances } from "../js/table-roll.js";

/** @param {import("../js/tool.js").Tool} tool */
export function start(tool) {
  const table = tool.parentElement.nextElementSibling.querySelector("table");
  const rows = [...table.tBodies[0].rows];
  const plan = { ...tool.config };
  const led = tool.parentElement.querySelector("template")?.content.querySelectorAll("table");
  const others = plan.others.map((each, n) => ({ plan: each, table: led[n] }));
  const input = tool.find("[name=modifier]");
  const modify = () => {
    if (!input.value || !input.validity.valid) return;
    plan.modifier = input.valueAsNumber;
    const { title, rows: chances } = plan.chances[plan.modifier];
    table.tHead.rows[0].lastElementChild.textContent = title;
    showChances(table, chances);
  };
  if (input) {
    wireSteppers(tool);
    input.addEventListener("input", modify);
    modify();
  }
  tool.find("[data-action=roll-table]").addEventListener("click", () => {
    if (input && !input.reportValidity()) return;
    const { row, drawn } = rollOn({ plan, table }, others, randomFrom(tool.nextSeed()));
    rows.forEach((each, n) => each.toggleAttribute("data-rolled", n === row));
    tool.find("[data-result]").replaceChildren(...drawn);
  });
}
