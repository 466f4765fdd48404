// Hands the editor to the kit's sheet manager, and offers the ways to start a sheet.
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
      sheet: () => this.editor.sheet,
      show: (sheet) => this.editor.open(sheet).then(() => void this.editor.refresh()),
      review: () => this.#review(),
      printed: ".sheet",
      page: pageAddress(`${game.key}/builder/`),
      queries: { case: (key) => this.#startFrom("case", key), recipe: (key) => this.#startFrom("recipe", key) },
    });
    this.sheets.on(tool.find("[data-action=start]"), "click", () => this.#start());
    tool.find("[data-action=new]").addEventListener("click", () => this.#offerStarts(tool.find("[data-starting]").hidden));
    tool.whenWanted(() => this.editor.refresh());
  }

  async #startFrom(kind, key) {
    const { blank, cases, recipes = [] } = this.tool.config;
    const ready = kind === "case" && cases.find(([id]) => id === key);
    const recipe = kind === "recipe" && recipes.find((each) => String(each.rule.number) === key);
    if (ready) await this.sheets.add(ready[2]);
    else if (recipe) await this.sheets.open({ ...blank, recipe: recipe.rule.number });
    else if (kind === "blank") await this.sheets.open();
    else if (kind === "copy") {
      const sheet = structuredClone(this.editor.sheet);
      for (const [lang, name] of Object.entries(sheet.name)) sheet.name[lang] = this.tool.say("copy-of", { name });
      await this.sheets.open(sheet);
      this.sheets.save();
    } else throw new store.SheetError("no-such-start");
  }

  #offerStarts(shown) {
    this.tool.find("[data-starting]").hidden = !shown;
    this.tool.find("[data-action=new]").ariaExpanded = shown;
    if (shown) this.tool.find("[data-from]").focus();
  }

  async #start() {
    await this.#startFrom(...this.tool.find("[data-from]").value.split("="));
    this.#offerStarts(false);
    this.editor.focus("character:step");
  }

  async #review() {
    await this.editor.refresh();
    const { file, sheet } = this.editor.review;
    return { file, warning: sheet.problems.some((each) => each.severity === "error") ? this.tool.say("exported-illegal") : "" };
  }
}
