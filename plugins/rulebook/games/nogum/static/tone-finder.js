// Every answer is looked up in tables that the engine filled when the book was built.
import { keep } from "./making/form.js";

/** @param {import("../js/tool.js").Tool} tool */
export function start(tool) {
  const { axes, squares, results } = tool.config;
  const groups = [...tool.querySelectorAll("[data-axis]")];

  function show() {
    const replies = groups.map((group) => [...group.querySelectorAll(":checked")].map((it) => it.value));
    const left = axes.flatMap((axis) => axis.questions).length - replies.flat().length;
    const verdicts = axes.map((axis, n) => axis.verdicts[replies[n].join(" ")]);
    const found = left ? [] : squares[verdicts.join(" ")];
    for (const each of tool.querySelectorAll("[data-result]")) each.hidden = !found.includes(each.dataset.result);

    const [optimism, chaos] = axes.map((axis, n) => axis.names[verdicts[n]]);
    const [name, other] = found.map((key) => results[key].name);
    const key = left ? "left" : (["nothing", "found"][found.length] ?? "between");
    tool.find("[data-verdict]").textContent = tool.say(key, { count: left, optimism, chaos, name, other });
  }

  // The answers are still there on coming back from a recipe.
  const form = tool.find("form");
  for (const [name, value] of history.state?.answers ?? []) {
    if (form.elements[name]) form.elements[name].value = value;
  }
  form.addEventListener("change", () => {
    keep({ answers: [...new FormData(form)] });
    show();
  });
  show();
}
