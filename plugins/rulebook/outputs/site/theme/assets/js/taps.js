// A double tap acts once, on a tool's buttons and on dice in the text. A stepper counts every tap.
//
// The second tap may land on another button, since the first can redraw the tool or scroll the page.
// So it is the place on the screen that is covered for a moment, and a tap elsewhere acts at once.
const DOUBLE_TAP = 450;
const REACH = 28;
const GUARDED = ".tool-body button:not(.stepper button), [data-dice]";

const cover = document.body.appendChild(Object.assign(document.createElement("div"), { hidden: true }));
cover.dataset.tapCover = "";
cover.style.cssText = `position: fixed; z-index: 2147483647; width: ${2 * REACH}px; height: ${2 * REACH}px; cursor: pointer; touch-action: manipulation`;
// Focus and the selection stay where the first tap left them, and nothing takes this for a tap outside it.
for (const type of ["pointerdown", "mousedown", "click"]) {
  cover.addEventListener(type, (event) => {
    event.stopPropagation();
    if (type === "mousedown") event.preventDefault();
  });
}

/** @type {{button: Element, at: number, answered: boolean} | null} */
let last = null;
let timer = 0;

function answered() {
  if (last) last.answered = true;
  changes.disconnect();
}
const changes = new MutationObserver(answered);
addEventListener("input", answered, true);

// Each new press of a key is meant. A key that is held down is not.
addEventListener("keydown", ({ repeat }) => {
  if (!last) return;
  last.at = repeat ? performance.now() : -Infinity;
}, true);

addEventListener("click", (event) => {
  const button = event.target instanceof Element && event.target.closest(GUARDED);
  if (!button) return;
  // Whoever taps again while Python loads, with nothing to show for the first tap, means the same thing.
  const unanswered = !last?.answered && button.closest("rulebook-tool[data-loading]");
  if (button === last?.button && (unanswered || (!event.detail && performance.now() - last.at < DOUBLE_TAP))) {
    event.preventDefault();
    return event.stopPropagation();
  }
  last = { button, at: performance.now(), answered: false };
  changes.observe(button.closest(".tool-body") ?? button, { childList: true, characterData: true, subtree: true });
  if (!event.detail) return;
  Object.assign(cover.style, { left: `${event.clientX - REACH}px`, top: `${event.clientY - REACH}px` });
  cover.hidden = false;
  clearTimeout(timer);
  timer = setTimeout(() => (cover.hidden = true), DOUBLE_TAP);
}, true);
