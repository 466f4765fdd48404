import { el, setText } from "../js/dom.js";
import { drawDice, drawOdds, drawResult } from "./drawing.js";

const ENGINE = "rulebook.games.nemesis.engine.roller";

/** @param {import("../js/tool.js").Tool} tool */
export function start(tool) {
  const { rules, heights } = tool.config;
  const form = tool.find("form");
  const [experts, trumps] = [tool.find("[data-experts]"), tool.find("[data-trumps]")];
  const faces = heights.map(([height]) => height).reverse();
  const number = (name) => Math.trunc(Number(form.elements[name].value));
  const placed = (box) => [...box.querySelectorAll("select")].map(({ value }) => (value ? Number(value) : null));
  // The last roll keeps the attempt that it was made with, whatever the form says since.
  let last;

  const attempt = () => ({
    pool: { normal: number("dice"), expert: placed(experts), trump: number("trumps") },
    ...Object.fromEntries(
      ["difficulty", "width", "simplicity", "penalty", "actions", "extra_time"].map((name) => [name, number(name)]),
    ),
    aim: form.elements.aim.value,
  });

  /** One menu of heights for each special die. */
  function offer(box, kind, chosen, ...extra) {
    const menu = (height, index) => {
      const options = [...faces.map((face) => [face, face]), ...extra];
      const drawn = options.map(([value, label]) => el("option", { value, selected: value === (height ?? "") }, label));
      return el("label", {}, tool.say(`${kind}-n`, { number: index + 1 }), el("select", { name: kind }, drawn));
    };
    box.lastElementChild.replaceChildren(...chosen.map(menu));
    box.hidden = !chosen.length;
  }

  function offerExperts() {
    const count = Math.min(Math.max(number("experts"), 0), rules.most_dice);
    const chosen = placed(experts);
    if (chosen.length === count) return;
    const free = faces.filter((face) => !chosen.includes(face));
    offer(experts, "expert", [...chosen, ...free].slice(0, count), ["", tool.say("roll-it")]);
  }

  /** Show the working, or why the engine refused. @returns {boolean} Whether it did. */
  function refused(answer) {
    const line = tool.find("[data-working]");
    const said = answer.code ? `${answer.message} ${answer.hint}` : answer.working?.join(" ");
    if (said) setText(line, said);
    line.classList.toggle("ore-refusal", "code" in answer);
    return "code" in answer;
  }

  function showOdds(forecast) {
    tool.find("[data-odds]").replaceChildren(...(refused(forecast) ? [] : drawOdds(forecast, tool)));
  }

  async function update() {
    offerExperts();
    showOdds(await tool.call(ENGINE, "forecast", { rules, attempt: attempt() }));
  }

  function show(reading) {
    tool.find(".ore-dice").replaceChildren(...drawDice(reading.roll, tool));
    tool.find(".ore-result").replaceChildren(...drawResult(reading, tool));
  }

  async function roll(event) {
    event.preventDefault();
    const asked = { rules, attempt: attempt() };
    const reading = await tool.call(ENGINE, "roll", { ...asked, seed: tool.nextSeed() });
    if (refused(reading)) return;
    last = { ...asked, dice: reading.roll.dice };
    offer(trumps, "trump", reading.roll.trump);
    show(reading);
    tool.find(".ore-result").scrollIntoView({ block: "nearest" });
  }

  for (const button of form.querySelectorAll("[data-step]")) {
    const input = button.parentElement.querySelector("input");
    button.addEventListener("click", () => (input.stepUp(button.dataset.step), update()));
  }
  form.addEventListener("input", update);
  form.addEventListener("submit", roll);
  // A browser cannot point at a field that is folded away.
  const options = form.querySelector("details");
  options.addEventListener("invalid", () => (options.open = true), true);
  trumps.addEventListener("change", async () => {
    show(await tool.call(ENGINE, "read", { ...last, trump: placed(trumps) }));
  });
  showOdds(tool.config.forecast);
  tool.whenWanted(update);
}
