// The campaign in use, as another tool sees it: a line that names it, and what its world offers.
import { el } from "../../js/dom.js";
import { morph } from "../../js/morph.js";
import { pageAddress } from "../../js/site.js";
import { inUse, use, watchTable } from "./store.js";

/** @typedef {import("./store.js").Campaign} Campaign */
/** @typedef {import("../../js/tool.js").Tool} Tool */

export class World {
  /** @type {Campaign | null} */
  campaign = null;
  /** The campaign, unless the reader has asked to see everything. @type {Campaign | null} */
  limits = null;
  #bar = el("div", { class: "campaign-bar", hidden: true });
  #unreadable = false;
  #rulesShown = false;
  #seen = "";
  /** More buttons, as their `data-action` and their phrase. @type {() => string[]} */
  actions = () => [];

  /**
   * @param {Tool} tool
   * @param {string} game Only the complete game has campaigns.
   * @param {(before: Campaign | null) => unknown} changed Told of a change to the campaign, the cast or a sheet.
   */
  constructor(tool, game, changed) {
    this.tool = tool;
    this.game = game;
    tool.prepend(this.#bar);
    this.refresh();
    const tell = () => {
      const before = this.campaign;
      this.refresh();
      changed(before);
    };
    watchTable(tell);
    this.on("everything", () => {
      if (!use(this.campaign?.id ?? null, Boolean(this.limits))) tool.tell(tool.say("world.unsaved", {}));
      tell();
    });
    this.on("table-rules", () => {
      this.#rulesShown = !this.#rulesShown;
      this.refresh();
    });
  }

  /** @param {string} action @param {() => unknown} work */
  on(action, work) {
    this.#bar.addEventListener("click", ({ target }) => target instanceof HTMLElement && target.dataset.action === action && work());
  }

  /** Read the campaign again, and draw its line. */
  refresh() {
    const { campaign, everything, unreadable } = inUse(this.game);
    [this.campaign, this.limits, this.#unreadable] = [campaign, everything ? null : campaign, unreadable];
    const seen = JSON.stringify([campaign?.id, campaign?.name, campaign?.rules, everything, unreadable, this.#rulesShown, campaign && this.actions()]);
    if (seen !== this.#seen) this.#draw();
    this.#seen = seen;
  }

  #draw() {
    const { campaign } = this;
    const say = (/** @type {string} */ key) => this.tool.say(`world.${key}`, {});
    /** @type {(action: string, label: string, more?: object) => HTMLElement} */
    const button = (action, label, more) => el("button", { type: "button", "data-action": action, "data-key": action, ...more }, say(label));
    this.#bar.hidden = !campaign && !this.#unreadable;
    this.#bar.toggleAttribute("data-everything", !this.limits);
    if (!campaign) return morph(this.#bar, [this.#unreadable && el("p", {}, say("unreadable"))]);
    const ruled = campaign.rules.length > 0;
    morph(this.#bar, [
      el("p", {}, say("in-use"), " ", el("a", { href: pageAddress(`${this.game}/campaign/`).href }, campaign.name)),
      button("everything", this.limits ? "everything" : "only"),
      ruled && button("table-rules", "rules", { "aria-expanded": String(this.#rulesShown) }),
      this.actions().map((each) => button(each, each)),
      ruled && el("ul", { hidden: !this.#rulesShown }, campaign.rules.map((each) => el("li", {}, each))),
    ]);
  }

  /** @param {string[]} spheres */
  has(spheres = []) {
    return spheres.every((each) => !this.limits || each in this.limits.ceiling);
  }

  /** @param {string | null} setting */
  sells(setting) {
    return !setting || !this.limits?.settings.length || this.limits.settings.includes(setting);
  }

  /** @param {string} id @param {string} setting @param {string[]} needs */
  allowsItem(id, setting, needs) {
    return (this.sells(setting) || Boolean(this.limits?.items.includes(id))) && this.has(needs);
  }

  /** A table that has chosen no card may use any. @param {string} id */
  allowsCard(id) {
    return !this.limits?.card || [this.limits.card, ...this.limits.other_cards].includes(id);
  }

  /** @param {number} level */
  allowsLevel(level) {
    return level <= (this.limits?.world_level ?? Infinity);
  }
}

/** Hide the options of a menu that `allows` refuses, except the one chosen. @param {HTMLSelectElement} menu @param {(value: string) => boolean} allows */
export function narrowMenu(menu, allows) {
  // Safari ignores `hidden` on an option.
  for (const option of menu.options) option.hidden = option.disabled = Boolean(option.value) && !option.selected && !allows(option.value);
}
