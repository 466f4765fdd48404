// A roll on a table, and on the tables that its row leads to. The build has listed each row's totals.
import { el } from "../dom.js";
import { drawRow } from "../rows.js";
import { ROOT } from "../site.js";
import { drawThrown } from "./thrown.js";
import { throwDice } from "./throws.js";

/**
 * `leads` gives, for each row, the ids of the tables to roll on next.
 * @typedef {{throws: import("./throws.js").Throws, spans: {low: number, high: number}[], leads: string[][],
 *   modifier: number}} Plan
 */

/** The words of a row, without its totals and its chance. @param {HTMLTableRowElement} row */
const cellsOf = (row) => [...row.cells].slice(1, -1);

/** Copied whole, so that its links lead on and its dice roll. @param {HTMLElement} cell */
const copied = (cell) => (cell.textContent ? [...cell.childNodes].map((node) => node.cloneNode(true)) : "");

/**
 * @param {Plan} plan
 * @param {HTMLTableElement} table
 * @param {() => number} random
 * @returns {{row: number, drawn: HTMLElement}}
 */
export function rollOn(plan, table, random) {
  const [added, ...pools] = plan.throws;
  const thrown = throwDice([added + plan.modifier, ...pools], random);
  const row = plan.spans.findIndex(({ low, high }) => low <= thrown.total && thrown.total <= high);
  const columns = cellsOf(table.rows[0]).map((cell) => cell.textContent);
  const drawn = drawRow(thrown.total, columns, cellsOf(table.tBodies[0].rows[row]).map(copied));
  drawn.lastElementChild?.append(drawThrown(thrown) ?? "");
  return { row, drawn };
}

/** @param {string} html A table as the build drew it, with its links from the site's root. */
function tableOf(html) {
  const box = el("div");
  box.innerHTML = html;
  for (const link of box.querySelectorAll("a")) link.href = new URL(link.getAttribute("href") ?? "", ROOT).href;
  return /** @type {HTMLTableElement} */ (box.querySelector("table"));
}

/**
 * Roll on each of `ids`, and on whatever that leads to, adding each result to `chain`.
 * @param {string[]} ids
 * @param {(id: string) => Promise<{plan: Plan, table: string}>} fetchTable
 * @param {() => number} random
 * @param {HTMLElement} chain
 */
export async function follow(ids, fetchTable, random, chain) {
  for (const id of ids) {
    const { plan, table: html } = await fetchTable(id);
    const table = tableOf(html);
    const { row, drawn } = rollOn(plan, table, random);
    drawn.lastElementChild?.prepend(el("p", { class: "rolled-on" }, table.caption?.textContent));
    chain.append(drawn);
    await follow(plan.leads[row], fetchTable, random, chain);
  }
}

/**
 * @param {HTMLTableElement} table
 * @param {{title: string, rows: string[][]}} chances A row has its percentage, and perhaps its fraction.
 */
export function showChances(table, { title, rows }) {
  const [head, ...cells] = [...table.rows].map((row) => row.cells[row.cells.length - 1]);
  head.textContent = title;
  for (const [n, cell] of cells.entries()) {
    const [percentage, fraction] = rows[n];
    cell.dataset.label = title;
    cell.replaceChildren(el("span", {}, percentage, fraction && [" ", el("small", {}, fraction)]));
  }
}
