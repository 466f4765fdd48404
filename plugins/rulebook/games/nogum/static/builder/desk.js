// Hands the editor to the kit's sheet manager.
import { SheetManager } from "../../js/sheet-manager.js";
import * as store from "../../js/sheets.js";
import { pageAddress } from "../../js/site.js";
import { Seat } from "../campaign/seat.js";
import { Editor } from "./editor.js";

export class Desk {
  /** @param {import("../../js/tool.js").Tool} tool @param {import("./editor.js").Game} game */
  constructor(tool, game) {
    this.tool = tool;
    store.rehearseSheets(tool, game.schema, tool.config.cases[0]?.[2] ?? tool.config.blank);
    const seat = new Seat(tool, game.key, this);
    this.editor = new Editor(tool, game, () => this.sheets.save());
    // The blank sheet on show is not the campaign's.
    this.editor.root.disabled = Boolean(seat.world.campaign);
    this.sheets = new SheetManager(tool, {
      key: game.key,
      schema: game.schema,
      blank: tool.config.blank,
      fresh: () => seat.fresh(),
      form: this.editor.root,
      sheet: () => this.editor.own,
      show: (sheet) => this.editor.open(sheet).then(() => void (this.editor.refresh(), seat.refresh())),
      queries: { campaign: () => this.sheets.open() },
      review: () => this.#review(),
      printed: ".sheet",
      page: pageAddress(`${game.key}/builder/`),
      starts: { recipe: (key) => this.#inWorld(key) },
      started: () => this.editor.focus("character:step"),
    });
    tool.whenWanted(() => this.editor.refresh());
  }

  #inWorld(key) {
    const { blank, recipes = [] } = this.tool.config;
    const recipe = recipes.find((each) => String(each.rule.number) === key);
    return recipe && { ...blank, recipe: recipe.rule.number };
  }

  async #review() {
    await this.editor.refresh();
    const { file, sheet } = this.editor.review;
    return { file, warning: sheet.problems.some((each) => each.severity === "error") ? this.tool.say("exported-illegal") : "" };
  }
}
