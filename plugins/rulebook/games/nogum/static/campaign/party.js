// The party: each member's bars and experience. The engine says what follows from them.
import { coded } from "../../js/dom.js";
import { sketch as el } from "../../js/drawing/sketch.js";
import { pick } from "../../js/sheet-editing.js";
import { pageAddress } from "../../js/site.js";
import { drawGauge } from "../fight/gauge.js";
import { button, select } from "../table/controls.js";
import { step, stepper } from "./form.js";
import { sheetsById } from "./exchange.js";
import { sourceOf } from "./store.js";

/** @typedef {import("./form.js").View} View */
/** @typedef {import("./store.js").Member} Member */
/** @typedef {import("./store.js").Sheet} Sheet */

const ENGINE = "rulebook.games.nogum.engine.campaigns.party";

/** @param {string} id */
export const sheetAddress = (id) => `${pageAddress("nogum/builder/")}?sheet=${encodeURIComponent(id)}`;

export class Party {
  /** The engine's last answer for each member, and what it was asked. `null` for a damaged sheet. @type {Map<string, {asked: string, answer: any}>} */
  #known = new Map();

  /** @param {any} tool */
  constructor(tool) {
    this.tool = tool;
  }

  /** Only what bears on a sheet is sent, so that typing an agreement asks nothing. @param {View} view @param {Member} member @param {Sheet} sheet */
  #arguments({ config, campaign }, member, sheet) {
    const named = [...(sheet.gear ?? []).map((/** @type {any} */ each) => each.item ?? each), ...(sheet.effort ?? [])];
    const items = Object.entries(config.items).filter(([id, item]) => [id, ...(item.former_ids ?? [])].some((each) => named.includes(each)));
    const table = { ...campaign, name: "", agreements: {}, rules: [], settings: [], items: [], party: [member] };
    return { library: { ...config.sheets.library, items: Object.fromEntries(items) }, campaign: table, case: sheet };
  }

  /** @param {View} view @param {Member} member @param {Sheet} sheet @param {object} [change] A `Change`. @returns {Promise<any>} */
  shape(view, member, sheet, change) {
    const rules = view.config.rules.attack.combat;
    return this.tool.call(ENGINE, "shape", { ...this.#arguments(view, member, sheet), rules, source: sourceOf(member), change });
  }

  /** @param {View} view @param {Sheet} sheet */
  rehearse(view, sheet) {
    const given = this.#arguments(view, { id: "", wounds: {} }, sheet);
    this.tool.rehearse(ENGINE, "standing", given);
    this.tool.rehearse(ENGINE, "shape", { ...given, rules: view.config.rules.attack.combat, source: "" });
  }

  /** Ask about whoever has changed. @param {View} view */
  async review(view) {
    const sheets = sheetsById();
    for (const member of view.campaign.party) {
      const sheet = sheets.get(member.id);
      const given = sheet && this.#arguments(view, member, sheet);
      const asked = JSON.stringify([given?.campaign, sheet]);
      if (!sheet || this.#known.get(member.id)?.asked === asked) continue;
      const answers = await Promise.all([this.shape(view, member, sheet), this.tool.call(ENGINE, "standing", given)]).catch(() => null);
      this.#known.set(member.id, { asked, answer: answers && { ...answers[0], ...answers[1] } });
    }
  }

  /** @param {Member} member @returns {any} `undefined` until the engine has answered. */
  of(member) {
    return this.#known.get(member.id)?.answer;
  }

  /** @param {View} view @param {Member} member @param {Sheet | undefined} sheet */
  #drawMember(view, member, sheet) {
    const { config, say } = view;
    const [name, found] = [sheet ? pick(sheet.name) : say("lost-name"), this.of(member)];
    const scene = { say, ...config };
    /** @type {(purse: string) => unknown} */
    const earned = (purse) => stepper(view, say("experience", { what: say(purse) }), `${name}, ${say(purse)}`, sheet?.experience?.[purse] ?? 0, { who: member.id, purse });
    const body = () => [
      found?.bars.map((/** @type {any} */ gauge, /** @type {number} */ bar) => drawGauge(scene, gauge, found.health[bar], { who: member.id, bar, owner: name })),
      el("div", { class: "fields", "data-key": "earned" }, earned("points"), earned("keys")),
      found && el("p", { class: "hint", "data-left": true }, say("left", found.left)),
      found?.problems.map((/** @type {any} */ { message }) => el("p", { class: "misfit" }, coded(say("misfit", { message: message.split("\n")[0] })))),
    ];
    return el("div", { class: "hero", role: "group", "aria-label": name, "data-key": member.id, "data-hero": member.id },
      el("p", { class: "hero-head" }, el("b", {}, sheet ? el("a", { href: sheetAddress(member.id) }, name) : name),
        button(say("dismiss"), "remove-member", { who: member.id }, { "aria-label": say("about", { action: say("dismiss"), name }) })),
      sheet && found !== null ? body() : el("p", { class: "misfit" }, say(sheet ? "sheet.broken" : "lost-sheet")));
  }

  /** @param {View} view */
  draw(view) {
    const { config, say, campaign } = view;
    const [sheets, { party }] = [sheetsById(), campaign];
    const free = [...sheets].filter(([id]) => !party.some((each) => each.id === id)).map(([id, sheet]) => [`saved:${id}`, pick(sheet.name)]);
    const fitting = Object.entries(config.sheets.cases).filter(([id]) => config.sheets.needs[id].every((/** @type {string} */ it) => it in campaign.ceiling));
    const ready = fitting.map(([id, sheet]) => [`book:${id}`, pick(sheet.name)]);
    const names = party.map((each) => pick(sheets.get(each.id)?.name)).filter(Boolean).join(", ");
    return step("party", say("sheet.party"), names, [
      el("div", { class: "heroes" }, party.map((each) => this.#drawMember(view, each, sheets.get(each.id)))),
      el("p", { class: "hint" }, say(party.length ? "party-hint" : "party-empty")),
      el("div", { class: "actions", hidden: !party.length },
        button(say("safe"), "safe"), ["points", "keys"].map((purse) => button(say(`award.${purse}`), "award", { purse }))),
      el("div", { class: "fields adding" },
        select(say("add-member"), "member", [["", say("choose")], [say("sheet.saved"), free], [say("sheet.book"), ready]], this.tool.find("[name=member]")?.value),
        button(say("put-on"), "add-member")),
    ], true);
  }
}
