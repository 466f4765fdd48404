// Shows what kit/engine/catalogue/workshop.py says of a draft.
import { coded, el, setText } from "../dom.js";
import { clear, isOldText, mayBeKept, redraw } from "../drafting.js";

/** @typedef {import("../tool.js").Tool & {config: {currencies: string[]}}} Tool */
/** @typedef {import("./controls.js").EntryForm} EntryForm */
/** @typedef {{code: string, path: (string | number)[], severity: string, message: string, hint: string, excuse: string}} Remark */
/** @typedef {{excuse: (id: string) => void, keepOld: () => void}} Answers What the reader may do about a warning. */
/** @typedef {{label: string, figures: string[], working: string[]}} Row */
/**
 * @typedef {object} Review
 * @property {string} id
 * @property {boolean} corrects
 * @property {string | null} file
 * @property {string} yaml
 * @property {string | null} price
 * @property {Row[]} lines
 * @property {Row[]} totals
 * @property {Record<string, Row>} derived
 * @property {Remark[]} remarks
 */

/** What is only not filled in yet is no mistake. @param {Remark} remark */
const isBlank = ({ code }) => code === "missing-field" || code === "missing-language";

/** @param {string[]} working */
const small = (working) => working.map((it) => el("small", {}, it));

/**
 * @param {Tool} tool
 * @param {EntryForm} form
 * @param {Review} review
 * @param {Answers} answers
 */
export function showReview(tool, form, review, answers) {
  const { currencies } = tool.config;
  const blanks = review.remarks.filter(isBlank).length;
  const faults = review.remarks.length - blanks;
  const verdict = [
    review.price ?? (currencies.length > 0 && tool.say("no-price")),
    faults && tool.say("to-check", { count: faults }),
    !faults && blanks && tool.say("to-fill", { count: blanks }),
    !review.remarks.length && tool.say("ready"),
  ];
  setText(tool.find("[data-verdict]"), verdict.filter(Boolean).join(" · "));
  if (currencies.length) redraw(tool.find("[data-tally]"), tally(tool, review));
  const derived = new Map(Object.entries(review.derived));
  for (const output of form.element.querySelectorAll("output")) {
    const row = derived.get(output.dataset.derived ?? "");
    redraw(output, el("b", {}, row?.figures[0] ?? "—"), small(row?.working ?? []));
  }
  form.element.querySelector("[name=id]")?.setAttribute("placeholder", review.id);
  markFields(form, review.remarks);
  listRemarks(tool, form, review.remarks, answers);
}

/** @param {Tool} tool @param {Review} review */
function tally(tool, { lines, totals }) {
  if (!totals.length) return el("p", { class: "hint" }, tool.say("cannot-price"));
  /** @param {Row} row */
  const drawn = ({ label, working, figures }) =>
    el("tr", {}, el("th", { scope: "row" }, label, small(working)), figures.map((it) => el("td", { class: "figure" }, it)));
  const head = [tool.say("step"), ...tool.config.currencies].map((it, n) => el("th", { scope: "col", class: n > 0 && "figure" }, it));
  return el("table", { class: "tally" }, el("thead", {}, el("tr", {}, head)), el("tbody", {}, lines.map(drawn)), el("tfoot", {}, totals.map(drawn)));
}

/**
 * A text as a whole is spoken of at its first language.
 * @param {EntryForm} form
 * @param {Remark} remark
 */
function fieldOf(form, { path }) {
  const field = form.fieldAt(path);
  return field?.matches(".versions") ? /** @type {HTMLElement} */ (field.firstElementChild) : field;
}

/**
 * Set each finding beside its field. A blank is marked only in a field that has `data-visited`.
 * @param {EntryForm} form
 * @param {Remark[]} remarks
 */
function markFields(form, remarks) {
  const byField = Map.groupBy(remarks, (it) => fieldOf(form, it));
  for (const field of /** @type {NodeListOf<HTMLElement>} */ (form.element.querySelectorAll("[data-label]"))) {
    const own = (byField.get(field) ?? []).filter((it) => !isBlank(it) || "visited" in field.dataset);
    const lines = own.map((it) => el("p", { "data-code": it.code, "data-severity": it.severity }, coded(`${it.message} ${it.hint}`)));
    redraw(/** @type {HTMLElement} */ (field.querySelector(":scope > .field-notes > [data-remarks]")), lines);
    const control = field.querySelector(":scope > :is(input, select, textarea), :scope > .chooser > input");
    if (own.some((it) => it.severity === "error")) control?.setAttribute("aria-invalid", "true");
    else control?.removeAttribute("aria-invalid");
  }
}

/**
 * Its label, after that of the group that it is in.
 * @param {HTMLElement | null} field
 */
function nameOf(field) {
  const group = /** @type {HTMLElement | null | undefined} */ (field?.parentElement?.closest(".group[data-label]"));
  return [group?.dataset.label, field?.dataset.label].filter(Boolean).join(": ");
}

/**
 * @param {Tool} tool
 * @param {EntryForm} form
 * @param {Remark[]} remarks
 * @param {Answers} answers
 */
function listRemarks(tool, form, remarks, answers) {
  /** @param {Remark} remark @param {string} action @param {string} label @param {() => void} onclick */
  const button = ({ code, path, excuse }, action, label, onclick) =>
    el("button", { type: "button", "data-action": action, "data-key": [action, code, ...path, excuse].join(" "), onclick }, label);
  /** @param {Remark} remark @param {string} label */
  const goTo = (remark, label) => fieldOf(form, remark) && button(remark, "go", label, () => form.focus(fieldOf(form, remark)));
  const rows = remarks.filter((it) => !isBlank(it)).map((it) => {
    const excuse = it.excuse ? button(it, "excuse", tool.say("excuse"), () => answers.excuse(it.excuse)) : null;
    const box = () => /** @type {HTMLInputElement} */ (fieldOf(form, it)?.querySelector("input, textarea"));
    const clearing = isOldText(it) && button(it, "clear", tool.say("clear"), () => clear(box()));
    const keeping = mayBeKept(it) && button(it, "keep", tool.say("keep"), answers.keepOld);
    return el(
      "li",
      { "data-code": it.code, "data-severity": it.severity },
      el("p", {}, el("b", {}, tool.say(it.severity)), " ", coded(`${it.message} ${it.hint}`)),
      el("div", { class: "actions" }, clearing, keeping, goTo(it, tool.say("go")), excuse),
    );
  });
  const blanks = remarks.filter(isBlank).map((it) => goTo(it, nameOf(fieldOf(form, it))));
  redraw(
    tool.find("[data-findings]"),
    rows.length > 0 && el("ul", { class: "remarks" }, rows),
    blanks.length > 0 && el("div", { class: "actions", "data-needed": true }, el("span", { class: "hint" }, tool.say("needed")), blanks),
  );
}
