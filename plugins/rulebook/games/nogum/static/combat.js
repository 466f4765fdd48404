// The fight is a plain value. Each move is the engine's; this keeps the values, and draws the last.
import { read, watch } from "../js/host/storage.js";
import { sketch as el } from "../js/drawing/sketch.js";
import { keptWith, saveWounds } from "./campaign/store.js";
import { World } from "./campaign/world.js";
import { drawEstimate } from "./fight/estimate.js";
import { isSame, keepFight, recallFight, sharing } from "./fight/history.js";
import { Lineup, ROSTER, rulesOf } from "./fight/lineup.js";
import { Recruits } from "./fight/recruits.js";
import { drawBehind, drawRoster, drawTeams } from "./fight/teams.js";
import { button, changed } from "./table/controls.js";
import { morph } from "../js/morph.js";
import { stateWords } from "./table/side.js";
import { drawInitiative, drawStage, news } from "./table/stage.js";

const FIGHT = "rulebook.games.nogum.engine.fights.fight";
const VIEW = "rulebook.games.nogum.engine.tools.fight_view";
const ESTIMATE = "rulebook.games.nogum.engine.estimates.trials";
const MOST_UNDONE = 200;

function valueOf(control) {
  if (control.type === "checkbox") return control.checked;
  if (control.type === "text") return control.value.trim() || control.defaultValue;
  if (control.type === "number") return Math.max(control.min, Math.min(control.max, Math.trunc(control.valueAsNumber || 0)));
  return /^-?\d+$/.test(control.value) && !/card$|knack$/.test(control.name) ? Number(control.value) : control.value || null;
}

/** @param {import("../js/tool.js").Tool} tool */
export function start(tool) {
  const { sheets, items, modes } = tool.config;
  const world = new World(tool, sheets.game, tableChanged);
  const root = tool.find(".combat");
  const say = tool.say.bind(tool);
  const unfolded = new Set();
  const estimates = new WeakMap();
  let recruits = new Recruits(tool, world);
  let lineup = new Lineup(tool, recruits);
  let { fight, outlook } = tool.config;
  let past = [];
  let queue = Promise.resolve();
  let rolling = false;

  const move = (name, args = {}, at = fight, module = FIGHT) => tool.call(module, name, { rules: rulesOf(tool.config, at), fight: at, ...args });
  const look = (at) => move("outlook", {}, at, VIEW);
  const store = () => keptWith("fight", world.campaign, sheets.game);
  const titled = (side) => ({ ...side, given: side.name, name: side.number ? say("numbered", side) : side.name });
  const scene = () => ({
    ...{ tool, say, ...tool.config, rules: rulesOf(tool.config, fight), outlook, world, recruits, unfolded, choices: recruits.choices },
    fight: { ...fight, sides: fight.sides.map(titled) },
    outdated: lineup.outdated(fight),
    many: fight.sides.length > 2,
    estimate: estimates.get(fight),
    locked: Boolean(fight.blow && !fight.blow.exchange),
  });

  function draw() {
    const [focused, shown] = [document.activeElement, scene()];
    const within = root.contains(focused) && (focused.closest(".side") ?? root);
    const undo = button(say("undo"), "undo", {}, { "aria-disabled": past.length === 0 && "true" });
    const hurt = fight.sides.some((side) => lineup.party.includes(side.source) && side.bars.some((each) => each.track.marked && !each.lasting));
    const always = [undo, button(say("restart"), "restart"), [
      (shown.many || world.campaign) && button(say("clear"), "clear"),
      hurt && (!outlook.begun || outlook.beaten.length > 0) && button(say("safe"), "safe"),
    ]];
    morph(root, [drawTeams(shown), drawBehind(shown), drawRoster(shown), drawInitiative(shown), drawEstimate(shown), drawStage(shown, always)]);
    root.inert = false;
    if (within && (!focused.isConnected || focused.matches(":disabled"))) {
      const heir = within.isConnected && (within.querySelector(".moves .primary") ?? within.querySelector("[name^=wear], summary"));
      (heir || root.querySelector(".roster summary")).focus();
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

  const partyWounds = () => Object.fromEntries(fight.sides.flatMap(({ source }, who) => (lineup.party.includes(source) ? [[source, outlook.sides[who].wounds]] : [])));

  async function become(next, history) {
    const [seen, before] = [await look(next), partyWounds()];
    [fight, outlook, past] = [next, seen, history.slice(-MOST_UNDONE)];
    // Only a bar that was marked or cleared is written back, and not one that was resized.
    const moved = (source, wounds) => Object.entries(wounds).filter(([bar, { boxes, marked }]) => boxes === before[source]?.[bar]?.boxes && marked !== before[source][bar].marked);
    const news = Object.entries(partyWounds()).flatMap(([source, wounds]) => (moved(source, wounds).length ? [[source, Object.fromEntries(moved(source, wounds))]] : []));
    const stored = [keepFight(store(), fight, past), !news.length || saveWounds(world.campaign.id, Object.fromEntries(news))];
    if (news.length) world.refresh();
    tool.tell(stored.every(Boolean) ? "" : say("unsaved"));
  }

  function play(make, tell) {
    return run(async () => {
      const next = sharing(await make(), fight);
      if (!isSame(next, fight)) await become(next, [...past, fight]);
    }, tell);
  }

  /** A group is set up as one. */
  function edit(path, value) {
    const next = changed(fight, path, value);
    return path[0] === "sides" && path[2] !== "bars" && fight.sides[path[1]].group ? move("alike", { who: Number(path[1]) }, next, ROSTER) : next;
  }

  function retag(who, choice) {
    const [tag, amount] = choice.split(":");
    const { attack } = fight.sides[who].weapon;
    const harm = { damage: null, reaper: null, [tag]: isNaN(amount) ? amount : Number(amount) };
    return edit(["sides", who, "weapon", "attack"], { ...attack, ...harm });
  }

  // A control's name is one of these and a side, as in `weapon:0`, or one of `set`, or else a path in the fight.
  const choose = {
    sheet: (who, source) => lineup.swap(fight, who, source),
    damage: retag,
    weapon: (who, key) => move("wield", { who, key: key || null, item: items[key]?.item ?? null }),
    zoom: async (who, zoom) => lineup.wounded(await move("rezoom", { who, zoom })),
    guard: (who, guard) => move("take_guard", { who, guard }),
  };
  const set = {
    area: (area) => move("aim", { targets: outlook.targets, area }),
    route: (bar) => move("route", { bar }),
    card: (card) => (modes ? move("change_mode", { card }, { ...fight, card }) : { ...fight, card }),
  };

  root.addEventListener("change", ({ target }) => {
    const [name, who] = target.name.split(":");
    const [text, value] = [target.value, valueOf(target)];
    if (["wear", "newcomer", "count"].includes(name)) return;
    if (target.matches("input:not([type=checkbox])")) target.value = value;
    play(() => (who ? choose[name](Number(who), text) : (set[name]?.(value) ?? edit(name.split("."), value))));
  });

  // A second tap while the first is being answered must not roll the next step too.
  async function roll(name, args) {
    if (rolling) return;
    rolling = true;
    await play(() => move(name, args?.()));
    rolling = false;
    root.querySelector(name === "roll_initiative" ? ".turn-order" : ".moves")?.scrollIntoView({ block: "nearest" });
  }

  function estimate() {
    run(async () => {
      if (estimates.get(fight) || scene().locked) return;
      const at = fight;
      estimates.set(at, null);
      draw();
      estimates.set(at, await move("estimate", {}, at, ESTIMATE).catch(() => undefined));
    }, () => "");
  }

  const restarted = async () => lineup.onTheCard(await move("restart", { unsafe: lineup.party }));
  const seeded = () => ({ seed: tool.nextSeed() });
  const joined = (source) => () => (tool.find("[data-state=message]").hidden ? say("joined", { name: source ? recruits.nameOf(source) : fight.sides.at(-1).name }) : "");
  const actions = {
    initiative: () => roll("roll_initiative", seeded),
    strike: () => roll("strike", seeded),
    defend: ({ defence }) => roll("defend", () => ({ defence })),
    "defend-all": () => roll("defend_all"),
    next: () => roll("end_turn"),
    aim: ({ who }) => play(() => {
      const others = fight.area ? outlook.targets.filter((each) => each !== +who) : [];
      return move("aim", { targets: fight.area && outlook.targets.includes(+who) ? others : [...others, +who], area: Boolean(fight.area) });
    }),
    restart: () => play(restarted),
    safe: () => play(async () => lineup.onTheCard(await move("restart"))),
    clear: () => play(() => lineup.opening()),
    estimate,
    join({ team }) {
      const [source, count] = ["newcomer", "count"].map((name) => root.querySelector(`[name=${name}]`).value);
      play(() => lineup.join(fight, +team, source, +count), joined(source));
    },
    renew: () => play(() => lineup.renewed(fight)),
    "join-party": () => play(() => lineup.withParty(fight)),
    leave: ({ who, away }) => play(() => move("leave", { who: +who, away: away === "true" }, fight, ROSTER)),
    dismiss: ({ who }) => play(() => move("dismiss", { who: +who }, fight, ROSTER)),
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
  // What a fold holds is drawn once it is open, since there may be dozens.
  root.addEventListener("toggle", ({ target: { open, dataset: { fold } } }) => {
    if (!fold || open === unfolded.has(fold)) return;
    unfolded[open ? "add" : "delete"](fold);
    if (open && fold === "estimate") estimate();
    else if (open && !root.inert) draw();
  }, true);

  /** Nothing can be tapped until the fight on show is the one that a tap would act on. */
  function restore() {
    const load = async () => {
      let found;
      try {
        found = recallFight(store());
        if (found) found = await lineup.caughtUp(found);
        if (found) [outlook, fight, past] = [await look(found.fight), found.fight, found.past];
      } catch {
        found = null;
      }
      if (found) return;
      const next = await lineup.opening();
      [outlook, fight, past] = [world.campaign ? await look(next) : tool.config.outlook, next, []];
      if (found === null) tool.tell(say("unreadable-fight"));
    };
    root.inert = true;
    run(load, () => "");
  }

  function tableChanged(before) {
    recruits = new Recruits(tool, world);
    lineup = new Lineup(tool, recruits);
    if (JSON.stringify(before) !== JSON.stringify(world.campaign)) restore();
    else run(() => {}, () => "");
  }

  /** `?add=SOURCE` puts someone among the rivals, once. If the last fight is over, it starts the next. */
  function followAddress() {
    const address = new URL(location.href);
    const source = address.searchParams.get("add");
    if (source === null) return;
    const forget = () => {
      address.searchParams.delete("add");
      history.replaceState(history.state, "", address);
    };
    root.inert = true;
    play(async () => {
      const refusal = !recruits.fights(source) ? "nobody" : scene().locked && "wait-to-join";
      const next = refusal ? lineup.refuse(fight, refusal) : await (outlook.beaten.length ? lineup.against(await restarted(), source) : lineup.join(fight, 1, source));
      forget();
      return next;
    }, joined(recruits.has(source) ? source : ""));
  }

  const [example] = Object.keys(sheets.cases);
  const rules = rulesOf(tool.config, fight);
  for (const name of ["roll_initiative", "strike"]) tool.rehearse(FIGHT, name, { rules, fight, seed: 1 });
  if (example) tool.rehearse(tool.config.recruits, "recruit", recruits.argumentsOf(rules.attack.combat, `book:${example}`));
  tool.rehearse(ROSTER, "swap", { rules, fight, who: 0, fighter: fight.sides[0] });
  tool.rehearse(ESTIMATE);
  tool.rehearse(VIEW, "outlook", { rules, fight });
  if (world.campaign || read(store()) !== null) {
    morph(root, [el("p", { class: "hint", "data-opening": true }, say("opening"))]);
    restore();
  } else draw();
  followAddress();
  // The tool's page and the chapter share one fight, and either may be open in another tab.
  watch(`fight:${sheets.game}`, restore);
  addEventListener("pageshow", ({ persisted }) => persisted && restore());
  tool.whenWanted(() => look(fight));
}
