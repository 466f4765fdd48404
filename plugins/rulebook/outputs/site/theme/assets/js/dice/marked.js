// Dice in a page's text. One bubble, over the text, shows and announces the last roll.
import { el } from "../dom.js";
import { randomFrom } from "./seeded.js";
import { drawThrown } from "./thrown.js";
import { throwDice } from "./throws.js";
import "../taps.js";
import { figure } from "../words.js";

const GAP = 8;
// A screen reader announces only a region that was in the page before it changed.
const bubble = document.body.appendChild(el("div", { class: "rulebook dice-bubble", role: "status" }));
let rolls = 0;

/** With `?seed=N`, a page's dice use N, N + 1…, as a tool's do. */
function nextSeed() {
  const seed = new URLSearchParams(location.search).get("seed") ?? "";
  return /^-?\d{1,15}$/.test(seed) ? Number(seed) + rolls++ : null;
}

/** Above the button, where no finger hides it, unless the site's bar would. @param {HTMLElement} button */
function place(button) {
  Object.assign(bubble.style, { left: "0", top: "0" });
  const [box, own] = [button.getBoundingClientRect(), bubble.getBoundingClientRect()];
  const room = document.documentElement.clientWidth - own.width - GAP;
  const left = Math.max(GAP, Math.min(box.left + (box.width - own.width) / 2, room));
  const top = box.top - own.height > 8 * GAP ? box.top - own.height - GAP : box.bottom + GAP;
  Object.assign(bubble.style, { left: `${left - own.left}px`, top: `${top - own.top}px` });
}

/** @param {HTMLElement} button */
export function roll(button) {
  const thrown = throwDice(JSON.parse(button.dataset.dice ?? ""), randomFrom(nextSeed()));
  const total = el("b", { "data-total": thrown.total }, figure(thrown.total));
  const notation = el("small", {}, button.title || button.textContent);
  bubble.replaceChildren(el("p", {}, total, " ", el("span", {}, notation, " ", drawThrown(thrown))));
  place(button);
}

const close = () => bubble.replaceChildren();
addEventListener("click", ({ target }) => target instanceof Element && !target.closest("[data-dice]") && close());
addEventListener("keydown", ({ key }) => (key === "Escape" || key === "Tab") && close());
