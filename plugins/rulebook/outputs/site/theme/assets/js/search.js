// The search dialog.
import { el } from "./dom.js";
import { find, loadNames, textOf } from "./finder.js";
import { LANG, ROOT } from "./site.js";
import { fill, fold } from "./words.js";

const EXCERPT = 44;
const dialog = document.querySelector("dialog.search");
const input = dialog.querySelector("input");
const status = dialog.querySelector("[role=status]");
const results = dialog.querySelector("[data-search-results]");
let latest = Promise.resolve();

export function open(query) {
  if (!dialog.open) dialog.showModal();
  if (query !== undefined) input.value = query;
  input.select();
  loadNames().catch(() => {});
  latest = update();
}

/** The stretch of `text` around the first word found, with the found words marked. */
function excerpt(text, words) {
  const pieces = text.split(/([\p{L}\p{N}]+)/u);
  const isFound = (piece) => piece.length > 2 && words.has(fold(piece));
  const start = Math.max(0, pieces.findIndex(isFound) - 12);
  const shown = pieces.slice(start, start + EXCERPT).map((it) => (isFound(it) ? el("mark", {}, it) : it));
  return [start ? "…" : "", ...shown, start + EXCERPT < pieces.length ? "…" : ""];
}

function result(spot, words) {
  const text = el("p");
  textOf(spot).then((whole) => text.append(...excerpt(whole, words)), () => {});
  const href = new URL(`${LANG}/${spot.address}`, ROOT);
  const link = el("a", { href }, spot.number && el("b", {}, spot.number, " "), spot.title);
  return el("li", {}, link, el("small", {}, spot.where), text);
}

async function update() {
  const query = input.value.trim();
  try {
    const { spots, words } = await find(query);
    if (query !== input.value.trim()) return;
    results.replaceChildren(...spots.map((spot) => result(spot, words)));
    const phrase = spots.length ? dialog.dataset.count : dialog.dataset.none;
    status.textContent = query && fill(phrase, { query, count: spots.length });
  } catch {
    results.replaceChildren();
    status.textContent = dialog.dataset.failed;
  }
}

input.addEventListener("input", () => (latest = update()));
input.form.addEventListener("submit", async (event) => {
  event.preventDefault();
  await latest;
  results.querySelector("a")?.click();
});
dialog.addEventListener("keydown", (event) => {
  if (event.key === "Escape") dialog.close();
  const step = { ArrowDown: 1, ArrowUp: -1 }[event.key];
  if (!step) return;
  event.preventDefault();
  const stops = [input, ...results.querySelectorAll("a")];
  stops.at((stops.indexOf(document.activeElement) + step) % stops.length).focus();
});
dialog.addEventListener("click", (event) => {
  if (event.target === dialog || event.target.closest("a, button")) dialog.close();
});
