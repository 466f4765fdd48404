// The fight is a plain value. Each move is the engine's; this keeps the values, and draws the last.
import { watch } from "../js/host/storage.js";
import { sketch as el } from "../js/drawing/sketch.js";
import { button } from "./table/controls.js";
import { morph } from "../js/morph.js";
import { people, worded } from "./table/people.js";
import { drawSide, stateWords } from "./table/side.js";
import { drawInitiative, drawStage, news } from "./table/stage.js";
import { keep, recall } from "./table/stored.js";

const FIGHT = "rulebook.games.nogum.engine.fights.fight";
const VIEW = "rulebook.games.nogum.engine.tools.fight_view";
const STORE = "fight:nogum";
const MOST_UNDONE = 200;
const MOST_STORED = 20;

/** A copy of `value` with what is at `path` replaced. */
function changed(value, [step, ...rest], leaf) {
  if (step === undefined) return leaf;
  return Object.assign(Array.isArray(value) ? [...value] : { ...value }, { [step]: changed(value[step], rest, leaf) });
}

function valueOf(control) {
  if (control.type === "checkbox") return control.checked;
  if (control.type === "text") return control.value.trim() || control.defaultValue;
  if (control.type === "number") return Math.max(control.min, Math.min(control.max, Math.trunc(control.valueAsNumber || 0)));
  return /^-?\d+$/.test(control.value) && !/card$|knack$/.test(control.name) ? Number(control.value) : control.value || null;
}

/** @param {import("../js/tool.js").Tool} tool */
export function start(tool) {
  const { rules, sheets, items } = tool.config;
  const { cases, choices } = people(tool, sheets);
  const root = tool.find(".combat");
  const say = tool.say.bind(tool);
  let { fight, outlook } = tool.config;
  let past = [];
  let queue = Promise.resolve();
  let rolling = false;

  const move = (name, args = {}) => tool.call(FIGHT, name, { rules, fight, ...args });
  const look = (at) => tool.call(VIEW, "outlook", { rules, fight: at });
  const scene = () => ({ tool, say, ...tool.config, fight, outlook, choices, locked: Boolean(fight.blow && !fight.blow.exchange) });

  function draw() {
    const [focused, shown] = [document.activeElement, scene()];
    const within = root.contains(focused) && (focused.closest(".side") ?? root);
    const undo = button(say("undo"), "undo", {}, { "aria-disabled": past.length === 0 && "true" });
    morph(root, [
      el("div", { class: "sides" }, fight.sides.map((_, who) => drawSide(shown, who))),
      drawInitiative(shown),
      drawStage(shown, [undo, button(say("restart"), "restart")]),
    ]);
    if (within && (!focused.isConnected || focused.matches(":disabled"))) {
      (within.querySelector(".moves .primary") ?? within.querySelector("[name^=wear]")).focus();
    }
  }

  /** Steps run one at a time, each on the fight that the last one left. One that fails changes nothing. */
  function run(step, tell = news) {
    const mine = (queue = queue.then(async () => {
      try {
        await step();
        tool.find("[data-news]").textContent = tell(scene());
      } catch (error) {
        console.error(error);
      }
      if (queue === mine) draw();
    }));
    return mine;
  }

  async function become(next, history) {
    outlook = await look(next);
    [fight, past] = [next, history.slice(-MOST_UNDONE)];
    const stored = keep(STORE, { fight, past: past.slice(-MOST_STORED) }) || keep(STORE, { fight, past: [] });
    tool.tell(stored ? "" : say("unsaved"));
  }

  function play(make, tell) {
    return run(async () => {
      const next = await make();
      if (JSON.stringify(next) !== JSON.stringify(fight)) await become(next, [...past, fight]);
    }, tell);
  }

  function casting(who, source) {
    const sheet = cases.get(source);
    const named = (sheet.gear ?? []).map((each) => each.item ?? each);
    const kit = Object.entries(items).filter(([id, { item }]) => [id, ...item.former_ids].some((each) => named.includes(each)));
    const library = { ...sheets.library, items: Object.fromEntries(kit.map(([id, { item }]) => [id, item])) };
    return { who, name: worded(sheet.name), source, library, case: sheet };
  }

  async function cast(who, source) {
    if (!cases.has(source)) return move("cast", { who, name: say(`side.${who}`) });
    try {
      return await move("cast", casting(who, source));
    } catch {
      tool.tell(say("sheet.broken"));
      return fight;
    }
  }

  function retag(who, choice) {
    const [tag, amount] = choice.split(":");
    const { attack } = fight.sides[who].weapon;
    const harm = { damage: null, reaper: null, [tag]: isNaN(amount) ? amount : Number(amount) };
    return changed(fight, ["sides", who, "weapon", "attack"], { ...attack, ...harm });
  }

  // A control's name is one of these and a side, as in `weapon:0`, or else a path in the fight.
  const choose = {
    sheet: cast,
    damage: retag,
    weapon: (who, key) => move("wield", { who, key: key || null, item: items[key]?.item ?? null }),
    zoom: (who, zoom) => move("rezoom", { who, zoom }),
    guard: (who, guard) => move("take_guard", { who, guard }),
  };

  root.addEventListener("change", ({ target }) => {
    const [name, who] = target.name.split(":");
    const [text, value] = [target.value, valueOf(target)];
    if (name === "wear") return;
    if (target.matches("input:not([type=checkbox])")) target.value = value;
    play(() => (who ? choose[name](Number(who), text) : changed(fight, name.split("."), value)));
  });

  // A second tap while the first is being answered must not roll the next step too.
  async function roll(name, args) {
    if (rolling) return;
    rolling = true;
    await play(() => move(name, args?.()));
    rolling = false;
    root.querySelector(name === "roll_initiative" ? ".turn-order" : ".moves")?.scrollIntoView({ block: "nearest" });
  }

  const seeded = () => ({ seed: tool.nextSeed() });
  const actions = {
    initiative: () => roll("roll_initiative", seeded),
    strike: () => roll("strike", seeded),
    defend: ({ defence }) => roll("defend", () => ({ defence })),
    next: () => roll("end_turn"),
    restart: () => play(() => move("restart")),
    undo: () => past.length && run(() => past.length && become(past.at(-1), past.slice(0, -1)), (now) => `${say("undone")} ${news(now)}`),
    mark: ({ who, bar, damage }) => play(() => move("mark", { who: +who, bar: +bar, damage: +damage }), (now) => stateWords(now, who, bar)),
    "take-off": ({ who, item }) => play(() => move("wear", { who: +who, key: item })),
    "put-on"({ who }) {
      const key = root.querySelector(`[name="wear:${who}"]`).value;
      if (key) play(() => move("wear", { who: +who, key, item: items[key].item }));
    },
    step({ by }, pressed) {
      const input = pressed.parentElement.querySelector("input");
      input.stepUp(by);
      input.dispatchEvent(new Event("change", { bubbles: true }));
    },
  };
  root.addEventListener("click", ({ target }) => {
    const pressed = target.closest("[data-action]");
    if (pressed) actions[pressed.dataset.action](pressed.dataset, pressed);
  });

  function restore() {
    const stored = recall(STORE);
    if (stored === undefined) return;
    const load = async () => {
      try {
        const seen = await look(stored.fight);
        [fight, outlook, past] = [stored.fight, seen, [...stored.past]];
      } catch {
        tool.tell(say("unreadable-fight"));
      }
    };
    run(load, () => "");
  }

  const [example] = Object.keys(sheets.cases);
  for (const name of ["roll_initiative", "strike"]) tool.rehearse(FIGHT, name, { rules, fight, seed: 1 });
  if (example) tool.rehearse(FIGHT, "cast", { rules, fight, ...casting(0, `book:${example}`) });
  tool.rehearse(VIEW, "outlook", { rules, fight });
  draw();
  restore();
  // The tool's page and the chapter share one fight, and either may be open in another tab.
  watch(STORE, restore);
  addEventListener("pageshow", ({ persisted }) => persisted && restore());
  tool.whenWanted(() => look(fight));
}
