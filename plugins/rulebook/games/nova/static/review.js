// What the engine makes of a sheet, drawn around the builder's fields.
import { coded, el, setText } from "../js/dom.js";
import { morph } from "../js/morph.js";
import { fill } from "../js/words.js";
import { drawPaper } from "./paper.js";

const firstLine = (text) => text.split("\n")[0];

/**
 * @param {import("../js/tool.js").Tool} tool
 * @param {object} character The case file.
 * @param {object} review A `Review` of engine/builder.py.
 */
export function drawReview(tool, character, { sheet, spent, figures, problems }) {
  const { grades, rules } = tool.config;
  for (const cell of tool.querySelectorAll("[data-final]")) {
    const [kind, key] = cell.dataset.final.split(".");
    setText(cell, grades.find(([grade]) => grade === sheet[kind][key].final)[1]);
    cell.toggleAttribute("data-gives-dice", sheet[kind][key].value > 0);
  }
  for (const field of tool.querySelectorAll("[name^='specialities.']")) {
    const key = field.name.split(".")[1];
    const wanted = rules.talents.specialised.includes(key) && sheet.talents[key].value > 0;
    field.hidden = !(wanted || key in character.specialities || field === document.activeElement);
  }
  for (const [name, { allowed }] of Object.entries(sheet.budgets)) {
    const cell = tool.find(`[data-budget=${name}]`);
    setText(cell, fill("{spent}/{allowed}", { spent: spent[name], allowed }));
    cell.dataset.balance = Math.sign(spent[name] - allowed);
  }
  drawProblems(tool, problems);

  const fact = (name, value) => el("div", {}, el("dt", {}, name), el("dd", {}, value));
  const all = Object.entries(figures);
  drawPaper(tool, character, { sheet, figures });
  morph(tool.find("[data-sums]"), [
    ...Object.entries(sheet.budgets).map(([name, { lines }]) => {
      const each = lines.map(({ label, amount }) => el("div", {}, fill("{label}: {amount}", { label, amount })));
      return fact(tool.say(name), each.length ? each : "—");
    }),
    ...all.map(([, [name, value, sources]]) => fact(name, [el("b", {}, value), ` · ${sources}`])),
  ]);
}

function drawProblems(tool, problems) {
  const errors = problems.filter((each) => each.severity === "error");
  const counts = { errors: errors.length, warnings: problems.length - errors.length };
  const verdict = problems.length ? tool.say("verdict", counts) : tool.say("legal");
  setText(tool.find("[data-verdict]"), verdict);
  setText(tool.find("[data-announce]"), [verdict, ...errors.map((each) => firstLine(each.message))].join(" "));
  morph(
    tool.find("[data-findings]"),
    problems.map(({ code, severity, message, hint }) =>
      el(
        "li",
        { "data-finding": code, "data-severity": severity },
        el("b", {}, `${tool.say(`is-${severity}`)}: `),
        el("span", {}, message),
        el("p", { class: "hint" }, coded(hint)),
      ),
    ),
  );
  for (const note of tool.querySelectorAll("[data-problems]")) {
    const own = problems.filter(({ path }) => path.at(-1) === note.dataset.problems);
    setText(note, own.map((each) => each.message).join(" "));
  }
}
