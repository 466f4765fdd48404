// A roll on a table, and the row that it gives.
import { randomFrom } from "./dice/seeded.js";
import { throwDice } from "./dice/throws.js";
import { el } from "./dom.js";
import { figure } from "./words.js";

/** @returns {Promise<{die: number, row: number}>} */
export async function rollTable(tool, spans) {
  const { total: die } = throwDice([0, [1, spans.at(-1).high]], randomFrom(tool.nextSeed()));
  return { die, row: spans.findIndex(({ low, high }) => low <= die && die <= high) };
}

/** @param {number | null} die The face rolled, if it is worth showing. */
export function drawRow(die, columns, cells) {
  const line = (cell, n) => cell && el("p", {}, cells.length > 1 && columns[n] && el("b", {}, `${columns[n]}: `), cell);
  const face = die !== null && el("b", { class: "face", "data-face": die }, figure(die));
  return el("div", { class: "rolled-row" }, face, " ", el("div", {}, cells.map(line)));
}
