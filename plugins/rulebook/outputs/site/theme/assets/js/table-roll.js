// A roll on a table, and on the tables that its row leads to. The build has listed each row's totals.
import { el } from "./dom.js";
import { drawRow } from "./rows.js";
import { drawThrown } from "./thrown.js";
import { throwDice } from "./throws.js";

/**
 * `leads` gives, for each row, the tables to roll on next, by their place among `others`.
 * @typedef {{throws: import("./throws.js").Throws, spans: {low: number, high: number}[], leads: number[][],
 *   modifier: number}} Plan
 * @typedef {{plan: Plan, table: HTMLTableElement}} Rollable
 */

/** The words of a row, without its totals and its chance. @param {HTMLTableRowElement} row */
const cellsOf = (row) => [...row.cells].slice(1, -1);

/** Copied whole, so that its links lead on and its dice roll. @param {HTMLElement} cell */
const copied = (cell) => (cell.textContent ? [...cell.childNodes].map((node) => node.cloneNode(true)) : "");

/**
 * @param {Rollable} rollable
 * @param {Rollable[]} others
 * @param {() => number} random
 * @returns {{row: number, drawn: HTMLElement[]}}
 */
export function rollOn({ plan, table }, others, random) {
  const [added, ...pools] = plan.throws;
  const thrown = throwDice([added + plan.modifier, ...pools], random);
  const row = plan.spans.findIndex(({ low, high }) => low <= thrown.total && thrown.total <= high);
  const columns = cellsOf(table.rows[0]).map((cell) => cell.textContent);
  const own = drawRow(thrown.total, columns, cellsOf(table.tBodies[0].rows[row]).map(copied));
  own.lastElementChild?.append(drawThrown(thrown) ?? "");
  const chain = plan.leads[row].flatMap((next) => {
    const { drawn } = rollOn(others[next], others, random);
    drawn[0].lastElementChild?.prepend(el("p", { class: "rolled-on" }, others[next].table.caption?.textContent));
    return drawn;
  });
  return { row, drawn: [own, ...chain] };
}

/** @param {HTMLTableElement} table @param {string[][]} chances Each row's percentage, and its fraction. */
export function showChances(table, chances) {
  for (const [n, row] of [...table.tBodies[0].rows].entries()) {
    const [percentage, fraction] = chances[n];
    const cell = row.cells[row.cells.length - 1];
    (cell.querySelector("span") ?? cell).replaceChildren(percentage, ...(fraction ? [" ", el("small", {}, fraction)] : []));
  }
}
