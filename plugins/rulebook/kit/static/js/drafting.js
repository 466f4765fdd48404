// What a tool needs in order to review a draft at every keystroke.

export { keep } from "./host/work.js";

/**
 * Replace an element's children. Focus stays on what has the same `data-key`, or else nearby.
 * @param {HTMLElement} parent
 * @param {...unknown} children Nodes, texts and lists of them. What is false is left out.
 */
export function redraw(parent, ...children) {
  const fresh = /** @type {HTMLElement} */ (parent.cloneNode(false));
  fresh.append(.../** @type {(Node | string)[]} */ (children.flat().filter(Boolean)));
  if (fresh.isEqualNode(parent)) return;
  const focused = parent.contains(document.activeElement) && document.activeElement;
  parent.replaceChildren(...fresh.childNodes);
  if (!focused) return;
  const key = focused.getAttribute("data-key");
  const twin = [...parent.querySelectorAll("[data-key]")].find((it) => it.getAttribute("data-key") === key);
  parent.tabIndex = -1;
  (twin instanceof HTMLElement ? twin : parent).focus({ preventScroll: true });
}

/**
 * Run `work` one call at a time. However many changes come meanwhile, it then runs once more.
 * The promise of each call settles when the tool is up to date.
 * @param {HTMLElement} tool
 * @param {() => Promise<unknown>} work
 */
export function latest(tool, work) {
  /** @type {Promise<void> | null} */
  let running = null;
  let stale = false;
  async function run() {
    tool.dataset.working = "";
    try {
      while (stale) {
        stale = false;
        await work();
      }
    } finally {
      running = null;
      delete tool.dataset.working;
    }
  }
  return () => {
    stale = true;
    return (running ??= run());
  };
}

/** Open every fold that hides a control. @param {Element} control */
export function unfold(control) {
  for (let fold = control.closest("form details"); fold; fold = fold.parentElement?.closest("form details") ?? null) {
    fold.setAttribute("open", "");
  }
}

/** Nothing that goes into the file stays out of sight, whatever its language. @param {Element} form */
export function unfoldTexts(form) {
  const boxes = /** @type {NodeListOf<HTMLInputElement>} */ (form.querySelectorAll("input[lang], textarea[lang]"));
  for (const box of boxes) if (box.value) unfold(box);
}

/** Empty a box, as if by hand. @param {HTMLInputElement} box */
export function clear(box) {
  box.value = "";
  box.dispatchEvent(new Event("input", { bubbles: true }));
}

/** @typedef {{code: string, path: (string | number)[]}} Problem */

/** Whether it is about a translation that a copy still has from its original. @param {Problem} problem */
export const isOldText = ({ code }) => code === "copied-text" || code === "dropped-text";

/** A copy never keeps its original's name. @param {Problem} problem */
export const mayBeKept = ({ code, path }) => code === "dropped-text" && path[0] !== "name";
