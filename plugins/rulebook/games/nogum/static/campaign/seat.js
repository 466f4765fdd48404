// The character builder at a campaign's table: new sheets start in its world, and can join its party.
import { pick } from "../../js/sheet-editing.js";
import { supersede } from "./exchange.js";
import { amend, castOf } from "./store.js";
import { World, narrowMenu } from "./world.js";

const ENGINE = "rulebook.games.nogum.engine.campaigns.campaign";

export class Seat {
  /** @param {any} tool Its config gains `world`. @param {string} game @param {any} desk */
  constructor(tool, game, desk) {
    this.tool = tool;
    this.desk = desk;
    this.world = tool.config.world = new World(tool, game, () => {
      this.#narrow();
      desk.editor.redraw();
    });
    const placed = () => [...(this.world.campaign?.party ?? []), ...(castOf(this.world.campaign) ?? [])].some((each) => each.id === desk.sheets?.id);
    this.world.actions = () => ["newcomer", "fit", ...(placed() ? [] : ["join"])];
    this.world.on("newcomer", () => desk.sheets.ask(() => desk.sheets.open().then(() => desk.editor.focus("character:step"))));
    this.world.on("fit", () => desk.sheets.ask(() => this.#fit()));
    this.world.on("join", () => desk.sheets.ask(() => this.#join()));
    this.world.refresh();
    this.#narrow();
  }

  /** Once the manager has taken in the sheet that is being opened. */
  refresh() {
    setTimeout(() => this.world.refresh());
  }

  /** The campaign's new character, if one is in use. */
  async fresh() {
    return this.world.campaign ? this.#call("newcomer", this.tool.config.blank) : undefined;
  }

  /** @param {string} name @param {object} sheet */
  #call(name, sheet) {
    const { rules, recipes } = this.tool.config;
    const library = { ...rules, recipes: recipes.map((/** @type {any} */ each) => each.rule) };
    return this.tool.call(ENGINE, name, { library, campaign: this.world.campaign, case: sheet });
  }

  async #fit() {
    const { sheets, editor } = this.desk;
    await editor.change(await this.#call("in_world", editor.own));
    if (sheets.save()) this.tool.tell(this.tool.say("world.fitted"));
  }

  #join() {
    const { sheets, editor } = this.desk;
    const { campaign } = this.world;
    if (!campaign || !sheets.save()) return;
    const older = supersede(this.tool, campaign, sheets.id);
    if (older) return sheets.reopen(older).then(() => this.tool.tell(this.tool.say("world.superseded", { name: pick(editor.own.name) })));
    const { most } = this.tool.config;
    if (campaign.party.length >= most) return this.tool.tell(this.tool.say("world.party-full", { most }));
    const stored = amend(campaign.id, ({ party }) => party.some((each) => each.id === sheets.id) || party.push({ id: sheets.id, wounds: {} }));
    this.world.refresh();
    this.tool.tell(stored ? this.tool.say("world.joined", { name: pick(editor.own.name) }) : this.tool.say("world.unsaved"));
    this.tool.find(".campaign-bar a").focus();
  }

  #narrow() {
    const { world, tool } = this;
    narrowMenu(tool.find("[data-from]"), (value) => {
      const [kind, key] = value.split("=");
      return kind === "recipe" ? !world.limits : kind !== "case" || world.has(tool.config.needs?.[key]);
    });
  }
}
