// The cast's page. A foe is a plain value; what meeting it means for each hero is the engine's to say.
import { latest } from "../js/drafting.js";
import { sketch as el } from "../js/drawing/sketch.js";
import { morph } from "../js/morph.js";
import { preload } from "../js/python.js";
import { pick } from "../js/sheet-editing.js";
import { SheetError, newId, saveSheet } from "../js/sheets.js";
import { textOf } from "./campaign/form.js";
import { sheetAddress } from "./campaign/party.js";
import { drawMaker, drawRole } from "./campaign/roles.js";
import { castOf, saveCast, sourceOfRole } from "./campaign/store.js";
import { World } from "./campaign/world.js";
import { Recruits } from "./fight/recruits.js";
import { button, select } from "./table/controls.js";

/** @typedef {import("./campaign/store.js").Role} Role */

const CAMPAIGN = "rulebook.games.nogum.engine.campaigns.campaign";
const MEETINGS = "rulebook.games.nogum.engine.campaigns.meetings";
const BLANK = { motive: null, scenery: false, level: 1, sphere: null, zoom: "lethal", weapon: null, armour: null, setting: null };

/** @param {any} tool */
export function start(tool) {
  const { config } = tool;
  const { rules, sheets } = config;
  const [root, say] = [tool.find(".cast"), tool.say.bind(tool)];
  const world = new World(tool, sheets.game, load);
  /** @type {Set<string>} */
  const unfolded = new Set();
  /** The kind of conflict that the reader has asked about, by role. @type {Map<string, string>} */
  const kinds = new Map();
  /** The engine's answers, by what was asked. @type {Map<string, any>} */
  const answers = new Map();
  let recruits = new Recruits(tool, world);
  /** `null` if what is stored cannot be read. @type {Role[] | null} */
  let cast = [];
  /** @type {Role[] | null} */
  let beforeRemoval = null;
  let facing = "";

  const card = () => (Object.hasOwn(rules.cards, world.campaign?.card ?? "") ? world.campaign?.card : rules.attack.roll.default_card);
  const argumentsOf = (/** @type {string} */ source) => recruits.argumentsOf(rules.attack.combat, source, say("anyone-name"));

  /** The party, the other saved sheets, anyone at all, or one case file. The first that has anybody is the usual one. */
  function facings() {
    const [party, , saved, book] = recruits.choices;
    const groups = [party, saved].map(([title, list], n) => ({ value: `group:${n}`, title, sources: list.map(([source]) => source) }));
    const all = [...groups.filter((each) => each.sources.length), { value: "anyone", title: say("anyone"), sources: [""] }];
    all.push(...book[1].map(([value, title]) => ({ value, title, sources: [value] })));
    return { all, chosen: all.find((each) => each.value === facing) ?? all[0] };
  }

  /** All that an answer depends on, and so its key. Renaming a foe changes nothing. @param {Role} role */
  function question(role) {
    const { campaign } = world;
    const table = campaign && [campaign.card, campaign.zoom, campaign.bars, campaign.ceiling, campaign.party];
    const own = role.foe ? { ...role.foe, name: null, motive: null } : recruits.cases.get(sourceOfRole(role));
    return JSON.stringify([own, kinds.get(role.id), table, facings().chosen.sources.map((each) => [each, recruits.cases.get(each)])]);
  }

  /** @param {Role} role */
  async function answer(role) {
    const fighter = (/** @type {string} */ source) => tool.call(config.recruits, "recruit", argumentsOf(source)).catch(() => null);
    const { sources } = facings().chosen;
    const [scene, asked] = [card(), kinds.get(role.id)];
    const [foe, ...heroes] = await Promise.all([sourceOfRole(role), ...sources].map(fighter));
    const kind = asked ?? foe?.weapon.attack.bar;
    const meet = async (/** @type {any} */ hero, /** @type {number} */ n) => ({
      name: hero?.name ?? recruits.nameOf(sources[n]),
      meeting: hero && foe && (await tool.call(MEETINGS, "meeting", { rules, card: scene, style: sheets.library.character.style, hero, foe, kind })),
    });
    return { fighter: foe, kind, meetings: await Promise.all(heroes.map(meet)) };
  }

  const review = latest(tool, async () => {
    const next = () => cast?.findLast((each) => recruits.has(sourceOfRole(each)) && !answers.has(question(each)));
    for (let role = next(); role; role = next()) {
      const asked = question(role);
      answers.set(asked, await answer(role));
      draw();
    }
  });

  /** The book's foes, and those made with no campaign in use. @returns {[string, [string, string, any][]][]} */
  function ready() {
    const loose = (world.campaign && castOf(null)) || [];
    return [
      [say("sheet.foes"), recruits.offered.map((source) => [source, recruits.nameOf(source), recruits.foes.get(source)])],
      [say("loose"), loose.flatMap(({ id, foe }) => (foe ? [/** @type {[string, string, any]} */ ([`loose:${id}`, pick(foe.name), foe])] : []))],
    ];
  }

  function draw() {
    if (!cast) return morph(root, [el("p", { class: "misfit" }, say("unreadable-cast"))]);
    const scene = { ...config, tool, say, world, recruits, unfolded };
    const { all, chosen } = facings();
    const focused = root.contains(document.activeElement) && document.activeElement;
    morph(root, [
      drawMaker(scene, ready()),
      el("div", { class: "fields facing", "data-key": "facing", hidden: !cast.length }, select(say("heroes"), "facing", all.map((each) => [each.value, each.title]), chosen.value, true)),
      el("div", { class: "roles", "data-key": "roles" }, cast.toReversed().map((each) => drawRole(scene, each, answers.get(question(each))))),
      el("p", { class: "hint", "data-key": "method" }, cast.length ? say("method", { card: pick(rules.cards[card()].name) }) : say("empty")),
      beforeRemoval && el("div", { class: "actions undoing", "data-key": "undo" }, button(say("undo"), "undo")),
    ], { typist: true });
    if (focused && !focused.isConnected) (root.querySelector("[data-action=undo]") ?? root.querySelector(".primary")).focus({ preventScroll: true });
  }

  function load() {
    [cast, recruits, beforeRemoval] = [castOf(world.campaign), new Recruits(tool, world), null];
    draw();
    review();
  }

  /** @param {Role[]} next @param {Role[] | null} undoable */
  function become(next, news = "", undoable = null) {
    const stored = saveCast(world.campaign, next);
    [cast, recruits, beforeRemoval] = [next, new Recruits(tool, world, next), undoable];
    tool.tell(stored ? "" : say("unsaved"));
    tool.find("[data-news]").textContent = news;
    draw();
    review();
    return stored;
  }

  /** What was typed, or else the next free name of that kind. @param {string} usual */
  function newName(usual) {
    const field = root.querySelector("[name=new-name]");
    const typed = textOf(config, field.value);
    field.value = "";
    const taken = (cast ?? []).flatMap((each) => (recruits.has(sourceOfRole(each)) ? [recruits.nameOf(sourceOfRole(each))] : []));
    const names = [usual, ...taken.map((_, n) => `${usual} ${String.fromCharCode(66 + (n % 25)).repeat(1 + n / 25)}`)];
    return typed ?? textOf(config, names.find((each) => !taken.includes(each)) ?? usual) ?? {};
  }

  /** @param {any} foe */
  function add(foe) {
    become([...(cast ?? []), { id: newId(), foe: { ...BLANK, ...foe } }], say("added", { name: pick(foe.name) }));
    root.querySelector(".role .hint").scrollIntoView({ block: "nearest" });
  }

  let leaving = false;
  const chosen = (/** @type {string} */ name) => root.querySelector(`[name=${name}]:checked`).value;
  /** @type {Record<string, (data: Record<string, string>) => unknown>} */
  const actions = {
    "add-foe": () => add({ name: newName(say("foe-name")), level: Number(chosen("new-level")), sphere: chosen("new-sphere") }),
    "add-scenery": () => add({ name: newName(say("scenery-name")), scenery: true }),
    async "add-nemesis"() {
      if (leaving) return;
      leaving = true;
      try {
        const [id, { campaign }, blank] = [newId(), world, { name: newName(say("nemesis-name")) }];
        saveSheet(sheets.game, id, campaign ? await tool.call(CAMPAIGN, "nemesis", { library: sheets.library, campaign, case: blank }) : blank);
        if (saveCast(campaign, [...(cast ?? []), { id, foe: null }])) location.assign(sheetAddress(id));
        else tool.tell(say("storage-full"));
      } catch (error) {
        if (!(error instanceof SheetError)) throw error;
        error.tell(tool);
      } finally {
        leaving = false;
      }
    },
    take() {
      const menu = root.querySelector("[name=new-ready]");
      const found = ready().flatMap(([, list]) => list).find(([source]) => source === menu.value);
      return found ? add(found[2]) : menu.focus();
    },
    remove({ id }) {
      const role = cast?.find((each) => each.id === id);
      const name = role && recruits.has(sourceOfRole(role)) ? recruits.nameOf(sourceOfRole(role)) : say("nemesis-name");
      become(cast?.filter((each) => each !== role) ?? [], say("removed", { name }), cast);
    },
    undo: () => beforeRemoval && become(beforeRemoval, say("undone")),
  };

  root.addEventListener("click", (/** @type {any} */ { target }) => {
    const { dataset } = target.closest("[data-action]") ?? {};
    if (dataset) actions[dataset.action](dataset);
  });
  root.addEventListener("input", (/** @type {any} */ { target: { name, value } }) => {
    const [field, id] = name.split(/:(.*)/);
    if (field === "facing") facing = value;
    else if (field === "kind") kinds.set(id, value);
    else if (id) {
      const text = textOf(config, value);
      const read = { name: text ?? textOf(config, say("foe-name")), motive: text, level: Number(value) };
      const changed = { [field]: field in read ? read[/** @type {keyof read} */ (field)] : value || null };
      return become(cast?.map((each) => (each.id === id && each.foe ? { id, foe: { ...each.foe, ...changed } } : each)) ?? []);
    } else return;
    draw();
    review();
  });
  root.addEventListener("toggle", (/** @type {any} */ { target: { open, dataset } }) => {
    unfolded[open ? "add" : "delete"](dataset.fold);
    if (open) draw();
  }, true);

  tool.rehearse(config.recruits, "recruit", argumentsOf(`book:${Object.keys(sheets.cases)[0]}`));
  tool.rehearse(MEETINGS);
  tool.whenWanted(preload);
  load();
}
