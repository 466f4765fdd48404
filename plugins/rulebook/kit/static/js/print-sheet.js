// A sheet alone on one printed page.
import { el } from "./dom.js";

// What fits on both A4 and Letter, with the margins of sheets.css and the credit below.
const [PAGE_WIDTH, PAGE_HEIGHT] = [186, 232];
const PIXELS_PER_MM = 96 / 25.4;

/**
 * Put a copy of `sheet` where it is all that prints, shrunk if need be to fit one page.
 * @param {Element} sheet
 */
export function printout(sheet) {
  const copy = el("div", { class: "rulebook printout" }, sheet.cloneNode(true));
  document.body.prepend(copy);
  for (let zoom = 1; zoom > 0.2; zoom *= 0.95) {
    Object.assign(copy.style, { zoom, width: `${PAGE_WIDTH / zoom}mm` });
    if (copy.getBoundingClientRect().height <= PAGE_HEIGHT * PIXELS_PER_MM) break;
  }
  return copy;
}
