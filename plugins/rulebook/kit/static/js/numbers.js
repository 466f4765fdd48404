// A number field that is empty, half typed or out of range is asked for again, never guessed at.
import { el, setText } from "./dom.js";

/** @typedef {import("./tool.js").Tool} Tool */

/** @param {Element} parent @returns {HTMLInputElement[]} */
const numbersIn = (parent) => [.../** @type {NodeListOf<HTMLInputElement>} */ (parent.querySelectorAll("input[type=number]"))];

/** Empty, it shows its placeholder, which is then its value. @param {HTMLInputElement} field */
const showsPlaceholder = (field) => !field.value && field.validity.valid && /^-?\d+$/.test(field.placeholder);

/** A field that opens empty is optional. @param {HTMLInputElement} field */
export function isWrong(field) {
  if (!field.willValidate || field.closest("[hidden]")) return false;
  return !field.validity.valid || (!field.value && field.defaultValue !== "" && !showsPlaceholder(field));
}

/** @param {Element} parent */
export const hasWrongNumber = (parent) => numbersIn(parent).some(isWrong);

/**
 * Mark the wrong fields.
 * @param {Tool} tool @param {Element} parent @param {typeof isWrong} test
 * @returns {string} What to ask of the reader, or nothing if every number is sound.
 */
export function markNumbers(tool, parent, test = isWrong) {
  const fields = numbersIn(parent);
  for (const field of fields) field.ariaInvalid = test(field) ? "true" : null;
  /** @param {HTMLInputElement} field */
  const request = ({ ariaLabel, labels, min, max }) =>
    tool.say("number", { label: ariaLabel ?? labels?.[0]?.textContent?.trim(), low: Number(min || -Infinity), high: Number(max || Infinity) });
  return fields.filter(test).map(request).join(" ");
}

/**
 * Before an action: take the reader to the first wrong field.
 * @param {Element} parent @param {typeof isWrong} test
 * @returns {boolean} Whether every number is sound.
 */
export function insistOnNumbers(parent, test = isWrong) {
  const wrong = numbersIn(parent).find(test);
  wrong?.closest("details")?.setAttribute("open", "");
  wrong?.focus();
  return !wrong;
}

/**
 * Ask for the wrong numbers of `parent` as they are typed, in a line that `place` puts in the page.
 * @param {Tool} tool @param {Element} parent @param {(line: HTMLElement) => void} place
 * @returns {{check: () => boolean, insist: () => boolean}} Each says whether every number is sound.
 */
export function watchNumbers(tool, parent, place = (line) => parent.append(line)) {
  const line = el("p", { class: "wrong-number", "aria-live": "polite" });
  function check() {
    setText(line, markNumbers(tool, parent));
    return !line.toggleAttribute("data-refused", line.textContent !== "");
  }
  function fillIn() {
    for (const field of numbersIn(parent).filter(showsPlaceholder)) field.value = field.placeholder;
  }
  place(line);
  parent.addEventListener("input", check);
  parent.addEventListener("focusout", fillIn);
  check();
  return {
    check,
    insist() {
      fillIn();
      return check() || insistOnNumbers(parent);
    },
  };
}
