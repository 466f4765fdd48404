// The button over a table that has a die. It reads its answer from the table itself.
import { drawRow, rollTable } from "../js/rows.js";

const texts = (row) => [...row.cells].slice(1).map((cell) => cell.textContent);

/** @param {import("../js/tool.js").Tool} tool */
export function start(tool) {
  const table = tool.parentElement.nextElementSibling.querySelector("table");
  const rows = [...table.tBodies[0].rows];
  tool.find("[data-action=roll-table]").addEventListener("click", async () => {
    const { die, row } = await rollTable(tool, tool.config.spans);
    rows.forEach((each, n) => each.toggleAttribute("data-rolled", n === row));
    tool.find("[data-result]").replaceChildren(drawRow(die, texts(table.tHead.rows[0]), texts(rows[row])));
  });
}
