import { setText } from "../js/dom.js";
import { isReady, preload } from "../js/python.js";
import { keepSettings } from "../js/settings.js";
import { latest } from "./making/form.js";

/** @param {import("../js/tool.js").Tool} tool */
export function start(tool) {
  const { axes, engine, results } = tool.config;
  const groups = [...tool.querySelectorAll("[data-axis]")];
  const update = latest(tool, work);

  function show(words, found = []) {
    for (const each of tool.querySelectorAll("[data-result]")) each.hidden = !found.includes(each.dataset.result);
    setText(tool.find("[data-verdict]"), words);
  }

  async function work() {
    const [optimism, chaos] = groups.map((group) => [...group.querySelectorAll(":checked")].map((it) => it.value));
    const count = axes.flatMap((axis) => axis.questions).length - optimism.length - chaos.length;
    if (count) return show(tool.say("left", { count }));
    if (!isReady()) show("");
    const verdict = await tool.call(engine.module, "recommend", { ...engine.arguments, optimism, chaos });
    const [name, other] = verdict.found.map((key) => results[key].name);
    const levels = { optimism: axes[0].names[verdict.optimism], chaos: axes[1].names[verdict.chaos] };
    show(tool.say(["nothing", "found"][verdict.found.length] ?? "between", { ...levels, name, other }), verdict.found);
  }

  // An earlier release kept the answers under a name of their own.
  const form = tool.find("form");
  for (const [name, value] of history.state?.answers ?? []) {
    if (form.elements[name]) form.elements[name].value = value;
  }
  keepSettings(tool);
  form.addEventListener("change", update);
  const anyAnswers = (group) => [...new Map([...group.querySelectorAll("input")].map((it) => [it.name, it.value])).values()];
  const [optimism, chaos] = groups.map(anyAnswers);
  tool.rehearse(engine.module, "recommend", { ...engine.arguments, optimism, chaos });
  tool.whenWanted(preload);
  update();
}
