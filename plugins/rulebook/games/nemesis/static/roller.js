import { el } from "../js/dom.js";
import { asker } from "../js/lookups/ask.js";
import { isWrong } from "../js/numbers.js";
import { clearsOdds, showOdds, showWorking, wireRoller } from "../js/roller.js";
import { drawDice, drawResult, oddsCharts } from "./drawing.js";
import { lookups } from "./lookups.js";
import { spending } from "./spending.js";

const ENGINE = "rulebook.games.nemesis.engine.roller";

/** @param {import("../js/tool.js").Tool} tool */
export function start(tool) {
  const { rules, heights } = tool.config;
  const form = tool.find("form");
  const [experts, trumps] = [tool.find("[data-experts]"), tool.find("[data-trumps]")];
  const faces = heights.map(([height]) => height).reverse();
  const number = (name) => Number(form.elements[name].value);
  const placed = (box) => [...box.querySelectorAll("select")].map(({ value }) => (value ? Number(value) : null));
  const ask = asker(tool, ENGINE, lookups, { waiting: clearsOdds(tool) });
  const spend = spending(tool, () => placed(experts));
  // The last roll keeps the attempt that it was made with, whatever the form says since.
  let last;

  const attempt = () => ({
    pool: { normal: number("dice"), expert: placed(experts), trump: number("trumps") },
    ...Object.fromEntries(
      ["difficulty", "width", "simplicity", "penalty", "actions", "extra_time"].map((name) => [name, number(name)]),
    ),
    aim: form.elements.aim.value,
    spend: spend.chosen(),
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
    // The heights wait while the count is retyped.
    if (isWrong(form.elements.experts)) return;
    const count = number("experts");
    const chosen = placed(experts);
    if (chosen.length === count) return;
    const free = faces.filter((face) => !chosen.includes(face));
    offer(experts, "expert", [...chosen, ...free].slice(0, count), ["", tool.say("roll-it")]);
  }

  function showForecast(forecast) {
    if (forecast.spent) spend.show(forecast.spent);
    else spend.refused();
    if (!showWorking(tool, forecast)) return showOdds(tool, []);
    showOdds(tool, oddsCharts(forecast, tool));
    tool.find("[data-odds] > :last-child").children[forecast.height - 1].setAttribute("aria-current", "true");
  }

  async function update() {
    offerExperts();
    showForecast(await ask("forecast", { rules, attempt: attempt() }));
  }

  function show(reading) {
    tool.find(".ore-dice").replaceChildren(...drawDice(reading.roll, tool));
    tool.find(".ore-result").replaceChildren(...drawResult(reading, tool));
  }

  async function roll(seed) {
    const asked = { rules, attempt: attempt() };
    const reading = await ask("roll", { ...asked, seed });
    if (reading.message) return showWorking(tool, reading);
    last = { ...asked, dice: reading.roll.dice };
    offer(trumps, "trump", reading.roll.trump);
    show(reading);
    tool.find(".ore-result").scrollIntoView({ block: "nearest" });
  }

  tool.rehearse(ENGINE, "forecast", { rules, attempt: attempt() });
  const wired = wireRoller(tool, { forecast: update, roll, redraw: offerExperts, refused: offerExperts });
  trumps.addEventListener("change", async () => {
    show(await ask("read", { ...last, trump: placed(trumps) }));
  });
  if (wired.restored) wired.update();
  else showForecast(tool.config.forecast);
}
