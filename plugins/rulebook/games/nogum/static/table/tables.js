// The roller's fold for the problem tables and the menus.
import { el } from "../../js/dom.js";
import { drawRow, rollTable } from "../../js/rows.js";

/** @param {HTMLDetailsElement} part */
export function tables(tool, part) {
  const find = (selector) => part.querySelector(selector);
  const chosen = async () => (await tool.extra("tables")).find(({ id }) => id === find("select").value);

  async function list() {
    const { die, rows, spans } = await chosen();
    const faces = ({ low, high }) => el("b", {}, low === high ? low : `${low}–${high}`);
    const item = (cells, n) => el("li", {}, die && faces(spans[n]), " ", el("span", {}, cells.filter(Boolean).join(" · ")));
    find("button").textContent = tool.say(die ? "tables.roll" : "tables.pick", { die });
    find("[data-result]").replaceChildren();
    find("ul").replaceChildren(...rows.map(item));
  }

  find("select").addEventListener("input", list);
  find("button").addEventListener("click", async () => {
    const table = await chosen();
    const { die, row } = await rollTable(tool, table.spans);
    find("[data-result]").replaceChildren(drawRow(table.die && die, table.columns, table.rows[row]));
  });
  find("button").disabled = false;
  list();
}
