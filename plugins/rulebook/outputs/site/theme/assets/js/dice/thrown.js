// Draws the dice that made up a total.
import { el } from "../dom.js";
import { figure, signed } from "../words.js";

/** A die that was left out is not read aloud, so that the rest add up. @param {import("./throws.js").Die} die */
function drawDie({ throws, kept, worth, subtracted, tested }) {
  const faces = throws.map((each) => figure(each)).join("+");
  const shown = !subtracted ? faces : /^\d+$/.test(faces) ? `−${faces}` : `−(${faces})`;
  return kept ? el("span", { "data-counts": tested && worth !== 0 }, shown) : el("s", { "aria-hidden": "true" }, shown);
}

/**
 * Nothing, if the total is one die's face.
 * @param {import("./throws.js").Thrown} thrown
 * @returns {HTMLElement | null}
 */
export function drawThrown({ added, dice }) {
  if (!added && dice.length === 1 && dice[0].throws.length === 1 && !dice[0].tested) return null;
  return el("span", { class: "thrown" }, dice.map((die) => [drawDie(die), " "]), added !== 0 && signed(added));
}
