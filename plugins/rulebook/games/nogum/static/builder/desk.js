// The reader's sheets: which one is open, and saving, starting, sharing, exporting and printing it.
import { el } from "../../js/dom.js";
import * as store from "../../js/sheets.js";
import { LANG, ROOT, remember } from "../../js/site.js";
import { Editor } from "./editor.js";
import { pick, same } from "./form.js";
import { printout } from "./paper.js";

export class Desk {
  /** Every sheet of this visit, so that one the browser would not store can still be exported. */
  #sheets = new Map();
  #unsaved = new Set();
  #unreadable = 0;
  #id = store.newId();
  #queue = Promise.resolve();
  #printing = false;

  /** @param {import("../../js/tool.js").Tool} tool @param {import("./editor.js").Game} game */
  constructor(tool, game) {
    Object.assign(this, { tool, game, page: new URL(`${LANG}/${game.key}/builder/`, ROOT) });
    this.editor = new Editor(tool, game, () => this.#save());
    const { sheets, unreadable } = store.savedSheets(game.key);
    for (const { id, sheet } of sheets) this.#sheets.set(id, sheet);
    this.#unreadable = unreadable;
    this.#listen();
    this.#drawMenu();
    this.#tellUnreadable();
    this.#run(async () => {
      if (this.#sheets.size) await this.#openSaved(this.#lastOpen());
      await this.#followAddress();
    });
    tool.whenWanted(() => this.editor.refresh());
  }

  #listen() {
    const find = (selector) => this.tool.find(selector);
    const on = (target, type, action) => target.addEventListener(type, () => (this.tool.tell(), this.#run(action)));
    const picker = find("[type=file]");
    const actions = {
      start: () => this.#start(),
      export: () => this.#export(),
      share: () => this.#share(),
      print: () => this.#print(),
      delete: () => this.#delete(),
    };
    for (const [name, action] of Object.entries(actions)) on(find(`[data-action=${name}]`), "click", action);
    find("[data-action=new]").addEventListener("click", () => this.#offerStarts(find("[data-starting]").hidden));
    find("[data-action=import]").addEventListener("click", () => picker.click());
    picker.addEventListener("change", () => {
      const [file] = picker.files;
      picker.value = "";
      if (file) this.#run(async () => this.#adopt(await store.importFile(this.tool, this.game.schema, file)));
    });
    find("[data-sheets]").addEventListener("change", ({ target: { value } }) => (this.tool.tell(), this.#run(() => this.#openSaved(value))));
    addEventListener("hashchange", () => this.#run(() => this.#followAddress()));
    addEventListener("storage", ({ key }) => key?.startsWith("rulebook:sheet:") && this.#run(() => this.#takeInOtherTab()));
    addEventListener("pageshow", ({ persisted }) => persisted && this.#run(() => this.#takeInOtherTab()));
    addEventListener("beforeunload", (event) => this.#unsaved.size && event.preventDefault());
    addEventListener("beforeprint", () => {
      if (!this.#printing && !this.tool.closest(".page.tool")) return;
      const copy = printout(find(".sheet"));
      addEventListener("afterprint", () => (copy.remove(), (this.#printing = false)), { once: true });
    });
  }

  /** Do what the reader asked, in turn, and say so if a file or a link lets it down. */
  #run(action) {
    const attempt = async () => {
      try {
        await action();
      } catch (error) {
        if (error instanceof store.SheetError) error.tell(this.tool);
        else reportError(error);
      }
    };
    const root = this.tool.find(".builder");
    const last = (this.#queue = this.#queue.then(attempt));
    root.toggleAttribute("data-working", true);
    last.then(() => root.toggleAttribute("data-working", last !== this.#queue));
  }

  #lastOpen() {
    const last = localStorage.getItem(`rulebook:${this.game.key}-sheet`);
    return this.#sheets.has(last) ? last : [...this.#sheets.keys()].at(-1);
  }

  #tellUnreadable() {
    if (this.#unreadable) this.tool.tell(this.tool.say("unreadable", { count: this.#unreadable }));
  }

  #drawMenu() {
    const menu = this.tool.find("[data-sheets]");
    const listed = new Map(this.#sheets);
    if (!listed.has(this.#id)) listed.set(this.#id, this.editor.sheet);
    const label = (id, name) => (this.#unsaved.has(id) ? this.tool.say("unsaved", { name }) : name);
    menu.replaceChildren(...[...listed].map(([id, { name }]) => el("option", { value: id }, label(id, pick(name)))));
    menu.value = this.#id;
    this.tool.find("[data-link]").hidden = true;
  }

  /** @returns {boolean} Whether the browser took it. */
  #save() {
    this.#sheets.set(this.#id, this.editor.sheet);
    try {
      store.saveSheet(this.game.key, this.#id, this.editor.sheet);
      this.#unsaved.delete(this.#id);
      remember(`${this.game.key}-sheet`, this.#id);
    } catch (error) {
      this.#unsaved.add(this.#id);
      error.tell(this.tool);
    }
    this.#drawMenu();
    return !this.#unsaved.has(this.#id);
  }

  /** A new sheet is not saved until it is changed. */
  async #open(sheet, id = store.newId()) {
    await this.editor.open(sheet);
    this.#id = id;
    this.#drawMenu();
    this.editor.refresh();
  }

  /** A stored sheet that turns out to be damaged is left in storage as it is, and another opens. */
  async #openSaved(id) {
    if (!this.#sheets.has(id)) return this.#open(structuredClone(this.tool.config.blank));
    this.editor.root.disabled = true;
    const sheet = await store.soundSheet(this.tool, this.game.schema, this.#sheets.get(id));
    if (sheet) {
      remember(`${this.game.key}-sheet`, id);
      return this.#open(sheet, id);
    }
    this.#sheets.delete(id);
    this.#unreadable++;
    await this.#openSaved(this.#sheets.has(this.#id) ? this.#id : [...this.#sheets.keys()].at(-1));
    this.#tellUnreadable();
  }

  /** What arrives becomes a sheet of its own, unless the very same one is saved already. */
  async #adopt(sheet) {
    const [twin] = [...this.#sheets].find(([, each]) => same(each, sheet)) ?? [];
    await this.#open(sheet, twin);
    const saved = this.#save();
    if (saved) this.tool.tell(this.tool.say("opened", { name: pick(sheet.name) }));
    return saved;
  }

  /** Open what the address asks for, then forget it, so that a reload does not ask again. */
  async #followAddress() {
    const address = new URL(location);
    const kind = ["case", "recipe"].find((each) => address.searchParams.has(each));
    const shared = await store.sharedSheet(this.tool, this.game.schema);
    if (shared) {
      if (!(await this.#adopt(shared))) return;
      address.hash = "";
    } else if (kind) await this.#startFrom(kind, address.searchParams.get(kind));
    else return;
    address.searchParams.delete(kind);
    history.replaceState(null, "", address);
  }

  async #startFrom(kind, key) {
    const { blank, cases, recipes = [] } = this.tool.config;
    const ready = kind === "case" && cases.find(([id]) => id === key);
    const recipe = kind === "recipe" && recipes.find((each) => String(each.rule.number) === key);
    if (ready) await this.#adopt(structuredClone(ready[2]));
    else if (recipe) await this.#open({ ...structuredClone(blank), recipe: recipe.rule.number });
    else if (kind === "blank") await this.#open(structuredClone(blank));
    else if (kind === "copy") {
      const sheet = structuredClone(this.editor.sheet);
      for (const [lang, name] of Object.entries(sheet.name)) sheet.name[lang] = this.tool.say("copy-of", { name });
      await this.#open(sheet);
      this.#save();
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

  /** Another tab's changes are taken in, or the next change here would write over them. */
  async #takeInOtherTab() {
    const stored = new Map(store.savedSheets(this.game.key).sheets.map(({ id, sheet }) => [id, sheet]));
    const changed = stored.has(this.#id) && !this.#unsaved.has(this.#id) && !same(stored.get(this.#id), this.#sheets.get(this.#id));
    this.#sheets = new Map([...stored, ...[...this.#sheets].filter(([id]) => this.#unsaved.has(id))]);
    if (changed) await this.#openSaved(this.#id);
    else this.#drawMenu();
  }

  async #export() {
    await this.editor.refresh();
    const { sheet, review } = this.editor;
    await store.exportFile(this.tool, this.game.schema, sheet, review.file);
    if (review.sheet.problems.some((each) => each.severity === "error")) this.tool.tell(this.tool.say("exported-illegal"));
  }

  async #share() {
    const field = this.tool.find("[data-link] input");
    field.value = await store.shareLink(this.tool, this.game.schema, this.editor.sheet, this.page);
    this.tool.find("[data-link]").hidden = false;
    field.focus();
    field.select();
    const copied = await navigator.clipboard?.writeText(field.value).then(() => true, () => false);
    this.tool.tell(this.tool.say(copied ? "copied" : "copy-by-hand"));
  }

  async #print() {
    await this.editor.refresh();
    this.#printing = true;
    print();
  }

  async #delete() {
    const name = pick(this.editor.sheet.name);
    if (this.#sheets.has(this.#id) && !confirm(this.tool.say("confirm", { name }))) return;
    store.deleteSheet(this.game.key, this.#id);
    this.#sheets.delete(this.#id);
    this.#unsaved.delete(this.#id);
    await this.#openSaved([...this.#sheets.keys()].at(-1));
    this.tool.tell(this.tool.say("deleted", { name }));
  }
}
