// The behaviour of the controls in templates/making.html.
import { setText } from "../../js/dom.js";
import { wireSteppers } from "../../js/steppers.js";

/** Make the steppers' buttons work, and keep Enter from reloading the page. */
export function wire(tool) {
  tool.addEventListener("submit", (event) => event.preventDefault());
  wireSteppers(tool);
  tool.find("[data-action=see]").addEventListener("click", () => {
    tool.find(".outputs").focus({ preventScroll: true });
    tool.find(".outputs").scrollIntoView();
  });
}

/** Under each set of options, say what the chosen one means. */
export function explain(form) {
  for (const hint of form.querySelectorAll("p[data-meaning]")) {
    setText(hint, hint.parentElement.querySelector(":checked")?.dataset.meaning ?? "");
  }
}

/** Replace an element's children. Focus stays on what has the same `data-key`, or else nearby. */
export function redraw(parent, ...children) {
  const fresh = parent.cloneNode(false);
  fresh.append(...children.flat().filter(Boolean));
  if (fresh.isEqualNode(parent)) return;
  const focused = parent.contains(document.activeElement) && document.activeElement;
  parent.replaceChildren(...fresh.childNodes);
  if (!focused) return;
  const twin = [...parent.querySelectorAll("[data-key]")].find((it) => it.dataset.key === focused.dataset.key);
  parent.tabIndex = -1;
  (twin ?? parent).focus({ preventScroll: true });
}

/**
 * Run `work` one call at a time. However many changes come meanwhile, it then runs once more.
 * The promise of each call settles when the tool is up to date.
 */
export function latest(tool, work) {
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

/** Keep a draft with this entry of the history. Safari refuses when asked too often. */
export function keep(state, address = location.href) {
  try {
    history.replaceState({ ...history.state, ...state }, "", address);
  } catch {}
}

export const onOwnPage = (tool) => tool.closest("[data-page]").dataset.page === tool.dataset.tool;
