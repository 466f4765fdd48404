// The purses that stay in view, the checker's findings and the sums.
import { coded } from "../../js/dom.js";
import { sketch as el } from "../../js/drawing/sketch.js";
import { fold } from "./form.js";

const PURSES = ["points", "keys"];
// What the form has no control for can still be taken off the sheet.
const DROPPABLE = new Set([
  ...["unknown-skill", "not-a-discipline", "dead-reference", "unknown-field", "bought-twice", "field-of-other-kind"],
  ...["effort-without-gear", "needless-effort", "needless-misprint", "spiritual-bar-without-arcane", "no-arcane-here"],
]);

const figure = (number) => String(number).replace("-", "−");
const standing = (say, problems) => (problems.length ? say("problems", { count: problems.length }) : say("legal"));

export const spending = (say, { spent, budget }) =>
  PURSES.map((purse) => [say(`tally.${purse}`), say("case.of", { spent: spent[purse], budget: budget[purse] })]);

/** What a screen reader is told after a change. `before` are the problems that it had been told of. */
export function announcement(say, { account, problems }, before) {
  const fresh = problems.find((each) => !before.some((old) => old.message === each.message));
  const purses = spending(say, account).map((pair) => `${pair.join(": ")}.`);
  return [...purses, `${standing(say, problems)}.`, fresh?.message.split("\n")[0]].filter(Boolean).join(" ");
}

export function purseBar(form, undo) {
  const { account, problems } = form.review.sheet;
  const purses = spending(form.say, account).map(([name, figures], n) => {
    const left = account.left[PURSES[n]];
    const rest = form.say(left < 0 ? "over" : "left", { count: Math.abs(left) });
    const attributes = { "data-purse": PURSES[n], class: left < 0 && "wrong" };
    return el("p", attributes, el("span", {}, name), " ", el("b", {}, figures), " ", el("span", {}, rest));
  });
  const verdict = { class: problems.length ? "verdict wrong" : "verdict" };
  const back = { class: "undo", "aria-label": form.say("undo"), title: form.say("undo"), "aria-disabled": String(!undo) };
  return el(
    "div",
    { class: "builder-purses", "data-key": "purses" },
    purses,
    form.button("verdict", standing(form.say, problems), () => "findings", verdict),
    form.button("undo", "↶", () => undo?.(), back),
  );
}

/** Remove the entry of a list, or the level, that `path` is in; failing that, reset its field. */
function drop(form, path) {
  const index = path.findLastIndex(Number.isInteger);
  if (["grid", "ceiling"].includes(path.at(-2))) form.at(...path).set(undefined);
  else if (index > 0) form.at(...path.slice(0, index)).get().splice(path[index], 1);
  else form.sheet[path[0]] = structuredClone(form.config.blank[path[0]]);
  return "findings";
}

/** Draw it after the steps, which say where each problem is shown. */
export function findings(form) {
  const draw = (problem, n) => {
    const droppable = DROPPABLE.has(problem.code.replace(/^accelerated-/, "")) || problem.path[0] === "printed";
    // Until the engine has caught up, a problem's path may lead to something else.
    const remove = () => (form.view.stale ? undefined : drop(form, problem.path));
    const actions = [
      form.isPlaced(problem) && form.button(`finding.${n}:show`, form.say("show"), () => `fault.${n}`),
      droppable && form.button(`finding.${n}:drop`, form.say("drop"), remove),
    ];
    return el(
      "li",
      { class: "fault", "data-finding": problem.code, "data-severity": problem.severity },
      el("p", {}, el("b", {}, form.say(problem.severity)), " ", coded(problem.message)),
      el("p", {}, coded(form.fix(problem))),
      el("div", { class: "actions" }, actions),
    );
  };
  const { problems } = form.review.sheet;
  const body = problems.length ? el("ul", {}, problems.map(draw)) : el("p", { class: "all-well" }, form.say("all-well"));
  return el("div", { class: "builder-findings", "data-key": "findings", tabindex: "-1" }, body);
}

export function sums(form) {
  const { say, review } = form;
  const line = (name, price, none) =>
    el("tr", {}, el("th", { scope: "row" }, name), PURSES.map((it) => el("td", { class: "figure" }, figure(price[it] || none))));
  const rows = review.entries.map((each) => {
    const parts = each.parts.map((part) => `${part.name} (${part.cost})`).join(" + ");
    const detail = [say(`purchase.${each.kind}`), parts, each.adjusted].filter((it) => it && it !== each.name).join(" · ");
    return line([el("strong", {}, each.name), " ", el("span", { class: "hint" }, detail)], each.price, "—");
  });
  const { spent, budget, left } = review.sheet.account;
  const head = ["case.purchase", "tally.points", "tally.keys"].map((key, n) => el("th", { scope: "col", class: n > 0 && "figure" }, say(key)));
  const foot = [line(say("case.spent"), spent, 0), line(say("case.available"), budget, 0), line(say("case.left"), left, 0)];
  const table = el("table", { class: "tally" }, el("thead", {}, el("tr", {}, head)), el("tbody", {}, rows), el("tfoot", {}, foot));
  return fold("sums", say("case.sums"), el("p", { class: "hint" }, say("case.income", { credits: review.income.join("; ") })), table);
}
