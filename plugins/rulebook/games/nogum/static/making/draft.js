// A draft's findings and its file.
import { coded, el } from "../../js/dom.js";
import { needsAllLanguages } from "../../js/draft-file.js";
import { LANG } from "../../js/site.js";
import { clear, isOldText, mayBeKept, redraw, unfold } from "./form.js";

export { filePanel, needsAllLanguages } from "../../js/draft-file.js";

/** A value as YAML, and what the checker's reader finds wrong with that text. */
export const written = (tool, schema, value) =>
  tool.call("rulebook.source.browser_checks", "written", { schema, value, lang: LANG, all_languages: needsAllLanguages(tool) });

/** The control of the field at `path`, or the first one inside it. */
function controlOf(form, path) {
  const name = path.join(".");
  const all = [...form.elements].filter((it) => it.name === name || it.name.startsWith(`${name}.`));
  return all.find((it) => it.checked) ?? all[0];
}

/**
 * List the findings, each with a way to its field, and mark the fields that hold an error.
 * @param {{problem: object, excuse?: string[]}[]} remarks
 * @param {(excuse: string[]) => void} [onExcuse]
 * @param {() => void} [onPay]
 * @param {() => void} [onKeep]
 */
export function showFindings(tool, form, remarks, onExcuse, onPay, onKeep) {
  for (const each of form.querySelectorAll("[aria-invalid]")) each.removeAttribute("aria-invalid");
  const rows = remarks.map(({ problem, excuse }) => {
    const { code, path, severity, message, hint } = problem;
    const control = controlOf(form, path);
    if (severity === "error" && control?.type !== "radio") control?.setAttribute("aria-invalid", "true");
    const key = [code, ...path, ...(excuse ?? [])].join(" ");
    const visit = () => {
      const target = controlOf(form, path);
      unfold(target);
      target.focus();
    };
    const button = (action, onclick) =>
      el("button", { type: "button", "data-action": action, "data-key": `${action} ${key}`, onclick }, tool.say(action));
    return el(
      "li",
      { "data-code": code, "data-severity": severity },
      el("p", {}, el("b", {}, tool.say(severity)), " ", coded(message), " ", coded(hint)),
      el(
        "div",
        { class: "actions" },
        ["unpaid-protection", "unpaid-spell"].includes(code) && button("pay", onPay),
        control && isOldText(problem) && button("clear", () => clear(controlOf(form, path))),
        mayBeKept(problem) && button("keep", onKeep),
        control && button("go", visit),
        excuse && button("excuse", () => onExcuse(excuse)),
      ),
    );
  });
  const list = rows.length ? el("ul", { class: "remarks" }, rows) : el("p", { class: "sound" }, tool.say("sound"));
  redraw(tool.find("[data-findings]"), list);
}
