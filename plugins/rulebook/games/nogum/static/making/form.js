// The behaviour of the controls in templates/making.html.
import { setText } from "../../js/dom.js";
import { wireSteppers } from "../../js/steppers.js";

export { clear, isOldText, keep, latest, mayBeKept, redraw, unfold, unfoldTexts } from "../../js/drafting.js";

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

/** Put `reason` in place of the verdict, and hide the answers. With none, show them again. */
export function withhold(tool, reason) {
  tool.find(".making").toggleAttribute("data-outdated", Boolean(reason));
  if (reason) setText(tool.find("[data-verdict]"), reason);
}

export const onOwnPage = (tool) => tool.closest("[data-page]").dataset.page === tool.dataset.tool;
