// The player's choice of the Expert dice that a penalty spends. The engine says how many it does.
import { el } from "../js/dom.js";
import { morph } from "../js/morph.js";

/**
 * A die goes by its place among the Expert dice, from 0.
 * @param {import("../js/tool.js").Tool} tool
 * @param {() => (number | null)[]} heights Those of the Expert dice.
 */
export function spending(tool, heights) {
  const box = /** @type {HTMLFieldSetElement} */ (tool.find("[data-spending]"));
  // The choice is kept with the other settings, and outlasts a penalty that takes every die.
  const kept = /** @type {HTMLInputElement} */ (tool.find("[name=spend]"));
  /** @type {number[]} */
  let spent = [];

  /** @param {number[]} places */
  function show(places) {
    spent = places;
    box.hidden = !spent.length;
    box.disabled = spent.length === heights().length;
    tool.find("[data-spending] legend").textContent = tool.say(box.disabled ? "spent-all" : "spend");
    const choices = (box.hidden ? [] : heights()).map((height, place) => {
      const words = tool.say("spend-n", { number: place + 1, height: tool.say(height ? "at" : "unset", { height }) });
      return el("label", {}, el("input", { type: "checkbox", value: place, checked: spent.includes(place) }), words);
    });
    morph(tool.find("[data-spending] .choices"), choices);
  }

  // The number of dice spent is fixed, so ticking or clearing one swaps it for another.
  box.addEventListener("input", ({ target }) => {
    const place = Number(/** @type {HTMLInputElement} */ (target).value);
    const others = [...new Set([...spent, ...heights().keys()])].filter((each) => each !== place);
    show((spent.includes(place) ? others : [place, ...others]).slice(0, spent.length));
    kept.value = spent.join(" ");
    kept.dispatchEvent(new Event("change"));
  });

  return {
    chosen: () => kept.value.split(" ").filter(Boolean).map(Number).filter((place) => place < heights().length),
    show,
    /** A choice that the engine refuses stays in view, to be undone. */
    refused: () => show(box.contains(document.activeElement) ? spent : []),
  };
}
