import { el } from "../js/dom.js";
import { asker } from "../js/lookups/ask.js";
import { isReady } from "../js/python.js";
import { addToHistory, showOdds, wireRoller } from "../js/roller.js";
import { percent } from "../js/words.js";
import { World, narrowMenu } from "./campaign/world.js";
import { drawRoll } from "./dice.js";
import { PLAIN, lookups } from "./table/lookups.js";

const FULL = "rulebook.games.nogum.engine.tools.attempt";

/** @param {import("../js/tool.js").Tool} tool */
export function start(tool) {
  const { rules, cards, difficulties, ranks, style, tables } = tool.config;
  const form = tool.find("form");
  const say = tool.say.bind(tool);
  const extraOf = (card) => `card:${Object.keys(cards).find((key) => cards[key].card === card)}`;
  const waiting = (name) => name === "forecast" && showForecast({ outcomes: {}, works: "0" });
  const answerTo = asker(tool, PLAIN, lookups(extraOf), { complete: !style, waiting });
  const rehearsal = { rules, style, card: Object.values(cards)[0].card, attempt: { modifiers: [0], style: true } };
  if (style) tool.rehearse(FULL, "forecast", rehearsal);
  if (style) tool.rehearse(FULL, "roll", { ...rehearsal, seed: 1 });
  let fromSheet = null;

  /** Asks the engine for `name`, `forecast` or `roll`, with what the form says. */
  async function ask(name, more = {}) {
    const typed = form.bonus.valueAsNumber || 0;
    const sheet = await (await fromSheet)?.();
    const [, , difficulty] = difficulties.find(([key]) => key === form.difficulty.value);
    const bonus = typed + difficulty;
    const { card, name: cardName } = cards[form.card.value];
    if (!sheet && !form.stylish?.checked && !form.against?.value) {
      const answer = await answerTo(name, { rules, card, bonus, ...more });
      return { cardName, ...(name === "roll" ? { roll: answer } : answer) };
    }
    const attempt = {
      modifiers: [bonus, ...(sheet?.modifiers ?? [])],
      level: Number(form.level.value),
      against: Number(form.against.value) || null,
      style: form.stylish.checked,
    };
    return { cardName, sheet, ...(await answerTo(name, { rules, style, card, attempt, ...more }, FULL)) };
  }

  const showRule = () => (tool.find("[data-rule]").textContent = cards[form.card.value].rule);

  function inEffect({ gap, style: stylish, sheet, bonus }) {
    if (gap === "below") return say("gap.below");
    if (stylish) return `${gap === "above" ? say("gap.above") : ""} ${say("gap.styled", style)}`.trim();
    return sheet ? [...sheet.words, say("sheet.total", { bonus })].join(" · ") : "";
  }

  async function forecast() {
    showRule();
    showForecast(await ask("forecast"));
  }

  function showForecast(answer) {
    const rows = Object.entries(answer.outcomes).filter(([, chance]) => chance !== "0");
    const title = answer.style ? say("gap.odds") : say("works", { chance: percent(answer.works) });
    showOdds(tool, rows.length ? [[title, rows.map(([rank, chance]) => [ranks[rank], chance, rank])]] : []);
    tool.find("[data-effect]")?.replaceChildren(inEffect(answer));
  }

  function openTable(id) {
    const choice = tool.find("[name=table]");
    choice.value = id;
    choice.closest("details").open = true;
    choice.dispatchEvent(new Event("input"));
    choice.focus();
    choice.scrollIntoView();
  }

  async function roll(seed) {
    const answer = await ask("roll", { seed });
    const { roll: result, style: stylish, sheet, cardName } = answer;
    const shown = tool.find("[data-result]");
    if (!result) return shown.replaceChildren(el("p", { "data-gap": answer.gap }, inEffect(answer)));
    shown.replaceChildren(...drawRoll(result, ranks, say));
    const menu = `${result.rank}-menu`;
    if (stylish) shown.append(el("p", { class: "hint", "data-gap": answer.gap }, inEffect(answer)));
    else if (tables[menu]) shown.append(el("button", { type: "button", onclick: () => openTable(menu) }, tables[menu]));
    if (form.querySelector("details[open]")) shown.scrollIntoView({ block: "nearest" });

    const dice = `${say("red")} ${result.red}, ${say("blue")} ${result.blue}`;
    addToHistory(tool, ranks[result.rank], [stylish ? say("gap.style-name") : sheet?.name, cardName, dice, say("sum", result)]);
  }

  /** A fold fetches its script and its data when it is first opened. */
  function whenOpened(name, action) {
    const part = tool.find(`[data-part=${name}]`);
    if (part?.open || (name === "sheet" && restored?.sheet?.[0])) action(part);
    else part?.addEventListener("toggle", () => action(part), { once: true });
  }

  function narrow() {
    narrowMenu(form.card, (card) => world.allowsCard(card));
    if (form.against) narrowMenu(form.against, (level) => world.allowsLevel(Number(level)));
  }

  function followCampaign(before) {
    const card = world.campaign?.card;
    const moved = card !== before?.card && Object.hasOwn(cards, card);
    if (moved) form.card.value = card;
    return moved;
  }

  const world = new World(tool, tool.config.game, (before) => {
    if (followCampaign(before)) form.card.dispatchEvent(new Event("input", { bubbles: true }));
    narrow();
    form.dispatchEvent(new Event("table-changed"));
  });
  // A chapter that asks for a card of its own keeps it.
  if (tool.config.card === rules.default_card) followCampaign(null);
  const asked = new URLSearchParams(location.search);
  if (Object.hasOwn(cards, asked.get("card"))) form.card.value = asked.get("card");
  if (asked.get("bonus")) form.bonus.value = Number(asked.get("bonus"));
  if (asked.has("style") && form.stylish) form.stylish.checked = form.stylish.closest("details").open = true;
  if (!form.bonus.value) tool.tell(say("bad-link"));
  const { restored, save, update } = wireRoller(tool, { forecast, roll, refused: showRule });
  // While a sheet waits for Python, the odds on show are not its own, and the reader may choose again.
  form.addEventListener("input", ({ target }) => {
    if (form.sheet?.value && !isReady()) waiting("forecast");
    if (restored && [form.card, form.level].includes(target)) restored[target.name] = [target.value];
  }, true);
  whenOpened("tables", async (part) => (await import("./table/tables.js")).tables(tool, part));
  whenOpened("sheet", async () => {
    const changed = () => {
      save();
      update();
    };
    const coming = import("./table/from-sheet.js").then((part) => part.fromSheet(tool, form, changed, restored, world));
    // A roll waits for the fold only if it is bringing a sheet back.
    fromSheet = restored?.sheet?.[0] ? coming : await coming;
    if (!restored?.sheet?.[0] && form.sheet.value && !isReady()) waiting("forecast");
  });
  // The campaign may have moved to another card since the reader was here.
  if (restored && !asked.has("card") && !world.allowsCard(form.card.value)) followCampaign(null);
  narrow();
  update();
}
