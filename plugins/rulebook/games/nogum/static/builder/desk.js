// Hands the editor to the kit's sheet manager.
import { SheetManager } from "../../js/sheet-manager.js";
import * as store from "../../js/sheets.js";
import { pageAddress } from "../../js/site.js";
import { Editor } from "./editor.js";

export class Desk {
  /** @param {import("../../js/tool.js").Tool} tool @param {import("./editor.js").Game} game */
  constructor(tool, game) {
    this.tool = tool;
    store.rehearseSheets(tool, game.schema, tool.config.cases[0]?.[2] ?? tool.config.blank);
    this.editor = new Editor(tool, game, () => this.sheets.save());
    this.sheets = new SheetManager(tool, {
      key: game.key,
      schema: game.schema,
      blank: tool.config.blank,
      form: this.editor.root,
      sheet: () => this.editor.own,
      show: (sheet) => this.editor.open(sheet).then(() => void this.editor.refresh()),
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
