// The reader's sheets: which one is open, and saving, sharing, importing, exporting and printing it.
import { el } from "./dom.js";
import { read, watch, write } from "./host/storage.js";
import { printout } from "./print-sheet.js";
import { isReady } from "./python.js";
import { fileName, pick, same, withoutInherited } from "./sheet-editing.js";
import * as store from "./sheets.js";
import { fill } from "./words.js";

/** @typedef {{name: Record<string, string>} & Record<string, unknown>} Sheet */
/**
 * @typedef {object} Builder What a game hands over.
 * @property {string} key Its sheets are saved under it.
 * @property {string} schema Its case file's dataclass, as `package.module:Class`.
 * @property {Sheet} blank
 * @property {() => Promise<Sheet>} [fresh] What a new sheet starts as, if not `blank`.
 * @property {HTMLFieldSetElement} form If it starts disabled, a sheet is opened at once.
 * @property {() => Sheet} sheet The one in the form.
 * @property {(sheet: Sheet) => Promise<void>} show Puts another in the form.
 * @property {() => Promise<{file: string, warning?: string}>} review Awaited before an export or a print.
 * @property {(sheet: Sheet) => Promise<Sheet | null>} [check] In place of `soundSheet`.
 * @property {string} [printed] The selector of what prints.
 * @property {URL} [page] Where a link leads, if not to this page.
 * @property {Record<string, (value: string) => Promise<unknown>>} [queries] What `?NAME=value` opens.
 * @property {Record<string, (value: string) => Sheet | undefined>} [starts] The game's own kinds of new sheet, by the name that a query or `sheet_starts` gives.
 * @property {() => void} [started] Told when the reader has chosen a new sheet from `sheet_starts`.
 * @property {Record<string, string>} [words] In place of those of `config.words`.
 */

/** @param {Sheet} sheet */
const nameOf = ({ name }) => pick(name);

export class SheetManager {
  /** @type {Map<string, Sheet>} All of this visit's, so that one the browser would not store can be exported. */
  #sheets = new Map();
  /** @type {Set<string>} */
  #unsaved = new Set();
  #unreadable = 0;
  #id = store.newId();
  #queue = Promise.resolve();
  #printing = false;

  /** @param {import("./tool.js").Tool} tool @param {Builder} builder */
  constructor(tool, builder) {
    this.tool = tool;
    this.builder = builder;
    this.menu = /** @type {HTMLSelectElement} */ (tool.find("[data-sheets]"));
    ({ sheets: this.#sheets, unreadable: this.#unreadable } = this.#stored());
    this.#listen();
    this.#drawMenu();
    this.#tellUnreadable();
    this.#run(async () => {
      const last = read(`${builder.key}-sheet`);
      if (this.#sheets.size || builder.form.disabled) await this.#openSaved(this.#orNewest(last));
      await this.#followAddress();
    });
  }

  /**
   * Run `action` at each such event, in turn with whatever else the reader has asked for.
   * @param {EventTarget} target @param {string} type @param {() => unknown} action
   */
  on(target, type, action) {
    target.addEventListener(type, () => this.#ask(action));
  }

  /** @returns {boolean} Whether the browser took the open sheet. If not, the reader is told. */
  save() {
    this.#sheets.set(this.#id, this.builder.sheet());
    try {
      store.saveSheet(this.builder.key, this.#id, this.builder.sheet());
      this.#unsaved.delete(this.#id);
      write(`${this.builder.key}-sheet`, this.#id);
    } catch (error) {
      this.#unsaved.add(this.#id);
      this.#report(error);
    }
    this.#drawMenu();
    return !this.#unsaved.has(this.#id);
  }

  /** The open sheet's, under which it is saved. */
  get id() {
    return this.#id;
  }

  /** Open a saved sheet, after something else on this page has changed what is saved. @param {string} id */
  async reopen(id) {
    await this.#takeInOtherTab();
    await this.#openSaved(id);
  }

  /** Run `action` in turn with whatever else the reader has asked for. @param {() => unknown} action */
  ask(action) {
    this.#ask(action);
  }

  /** A new sheet is not saved until it is changed. @param {Sheet} [sheet] */
  async open(sheet, id = store.newId()) {
    await this.builder.show(structuredClone(sheet ?? (await this.builder.fresh?.()) ?? this.builder.blank));
    this.#id = id;
    this.builder.form.disabled = false;
    this.#drawMenu();
  }

  /** What arrives is saved as a sheet of its own, unless the very same one is. @param {Sheet} sheet */
  async add(sheet) {
    await this.open(sheet, [...this.#sheets].find(([, each]) => same(each, sheet))?.[0]);
    const saved = this.save();
    if (saved) this.tool.tell(this.#say("opened", { name: nameOf(sheet) }));
    return saved;
  }

  /** @returns {import("./sheet-editing.js").Config} */
  get #config() {
    const { config } = /** @type {{config?: Partial<import("./sheet-editing.js").Config>}} */ (this.tool);
    // Without `quoted`, any `cases` are the game's own, and not those of `case_files`.
    return { ...(config?.quoted ? config : {}), blank: this.builder.blank };
  }

  /** @param {string} kind `blank`, `copy`, `case` or one of the builder's `starts`. @param {string} key */
  async #startFrom(kind, key) {
    if (kind === "blank") return this.open();
    if (kind === "copy") {
      const original = this.builder.sheet();
      const name = Object.fromEntries(Object.entries(original.name).map(([lang, name]) => [lang, this.#say("copy-of", { name })]));
      await this.open(withoutInherited(this.#config, { ...original, name }, [original]));
      return this.save();
    }
    const sheet = kind === "case" ? this.#caseCalled(key) : this.builder.starts?.[kind](key);
    if (!sheet) throw new store.SheetError("no-such-start");
    return kind === "case" ? this.add(sheet) : this.open(sheet);
  }

  /** By its id or a former one. Those stay the book's, so a copy has none. @param {string} key */
  #caseCalled(key) {
    const sheet = this.#config.cases?.find(([id, , each]) => id === key || each.former_ids?.includes(key))?.[2];
    return sheet?.former_ids?.length ? { ...sheet, former_ids: [] } : sheet;
  }

  /** The New button unfolds the ways to start a sheet. @param {HTMLElement} panel */
  #offerStarts(panel) {
    const [button, from] = [this.tool.find("[data-action=new]"), /** @type {HTMLSelectElement} */ (this.tool.find("[data-from]"))];
    /** @param {boolean} shown */
    const unfold = (shown) => {
      panel.hidden = !shown;
      button.ariaExpanded = String(shown);
      if (shown) from.focus();
    };
    button.addEventListener("click", () => unfold(panel.hidden));
    this.on(this.tool.find("[data-action=start]"), "click", async () => {
      const [kind, key] = from.value.split("=");
      await this.#startFrom(kind, key);
      unfold(false);
      this.builder.started?.();
    });
  }

  /** @param {File} file */
  async #import(file) {
    let hasMarks = false;
    const sheet = await store.importFile(this.tool, this.builder.schema, file, () => void (hasMarks = true));
    if ((await this.add(sheet)) && hasMarks) this.tool.tell(`${this.#say("opened", { name: nameOf(sheet) })}\n${this.#say("marks-as-text")}`);
  }

  #listen() {
    const { tool, builder, menu } = this;
    const picker = /** @type {HTMLInputElement} */ (tool.find("[type=file]"));
    for (const [name, action] of Object.entries({ export: this.#export, share: this.#share, print: this.#print, delete: this.#delete })) {
      tool.find(`[data-action=${name}]`)?.addEventListener("click", () => this.#ask(action.bind(this)));
    }
    tool.find("[data-action=import]").addEventListener("click", () => picker.click());
    picker.addEventListener("change", () => {
      const file = picker.files?.[0];
      picker.value = "";
      if (file) this.#ask(() => this.#import(file));
    });
    if (tool.find("[data-starting]")) this.#offerStarts(tool.find("[data-starting]"));
    // The value is read now, since what is ahead in the queue may redraw the menu.
    menu.addEventListener("change", () => this.#ask(this.#openSaved.bind(this, menu.value)));
    addEventListener("hashchange", () => this.#run(() => this.#followAddress()));
    watch("sheet:", () => this.#run(() => this.#takeInOtherTab()));
    addEventListener("pageshow", ({ persisted }) => persisted && this.#run(() => this.#takeInOtherTab()));
    addEventListener("beforeunload", (event) => this.#unsaved.size && event.preventDefault());
    addEventListener("beforeprint", () => {
      if (!builder.printed || !(this.#printing || tool.closest(".page.tool"))) return;
      const copy = printout(tool.find(builder.printed));
      addEventListener("afterprint", () => (copy.remove(), (this.#printing = false)), { once: true });
    });
  }

  /** @param {() => unknown} action */
  #ask(action) {
    this.tool.tell();
    this.#run(action);
  }

  /** @param {() => unknown} action */
  #run(action) {
    const root = this.tool.find(".tool-body > *");
    const last = (this.#queue = this.#queue.then(action).then(() => {}, (error) => this.#report(error)));
    root.toggleAttribute("data-working", true);
    last.then(() => root.toggleAttribute("data-working", last !== this.#queue));
  }

  /** @param {unknown} error */
  #report(error) {
    if (error instanceof store.SheetError) error.tell(this.tool);
    else reportError(error);
  }

  /** @param {string} key @param {object} [params] */
  #say(key, params) {
    const own = this.builder.words?.[key];
    return own ? fill(own, params) : this.tool.say(key, params);
  }

  #stored() {
    const { sheets, unreadable } = store.savedSheets(this.builder.key);
    return { sheets: new Map(sheets.map(({ id, sheet }) => [id, /** @type {Sheet} */ (sheet)])), unreadable };
  }

  #tellUnreadable() {
    if (this.#unreadable) this.tool.tell(this.#say("unreadable", { count: this.#unreadable }));
  }

  #drawMenu() {
    const listed = new Map(this.#sheets);
    if (!listed.has(this.#id)) listed.set(this.#id, this.builder.sheet());
    /** @type {(id: string, name: string) => string} */
    const label = (id, name) => (this.#unsaved.has(id) ? this.#say("unsaved", { name }) : name);
    this.menu.replaceChildren(...[...listed].map(([id, sheet]) => el("option", { value: id }, label(id, nameOf(sheet)))));
    this.menu.value = this.#id;
    this.tool.find("[data-link]").hidden = true;
  }

  /** @param {string | null} id */
  #orNewest(id) {
    return id && this.#sheets.has(id) ? id : ([...this.#sheets.keys()].at(-1) ?? "");
  }

  /** One that turns out to be damaged is left in storage as it is, and another opens. @param {string} id */
  async #openSaved(id) {
    const stored = this.#sheets.get(id);
    if (!stored) return this.open();
    const { key, schema, form, check = (sheet) => store.soundSheet(this.tool, schema, sheet) } = this.builder;
    form.disabled ||= !isReady();
    const sheet = await check(stored);
    if (sheet) {
      write(`${key}-sheet`, id);
      return this.open(sheet, id);
    }
    this.#sheets.delete(id);
    this.#unreadable++;
    await this.#openSaved(this.#orNewest(this.#id));
    this.#tellUnreadable();
  }

  /** Open what the address asks for, then forget it, so that a reload does not ask again. */
  async #followAddress() {
    const address = new URL(location.href);
    const kinds = this.#config.cases ? ["case", ...Object.keys(this.builder.starts ?? {})] : [];
    /** @type {NonNullable<Builder["queries"]>} */
    const starts = Object.fromEntries(kinds.map((kind) => [kind, (key) => this.#startFrom(kind, key)]));
    starts.sheet = async (id) => {
      if (!this.#sheets.has(id)) throw new store.SheetError("no-such-sheet");
      if (id !== this.#id) await this.#openSaved(id);
    };
    const [query, start] = Object.entries({ ...starts, ...this.builder.queries }).find(([name]) => address.searchParams.has(name)) ?? [];
    const shared = await store.sharedSheet(this.tool, this.builder.schema);
    if (shared) {
      if (!(await this.add(shared))) return;
      address.hash = "";
    } else if (query && start) await start(address.searchParams.get(query) ?? "");
    else return;
    if (query) address.searchParams.delete(query);
    history.replaceState(null, "", address);
  }

  /** Another tab's changes are taken in, or the next change here would write over them. */
  async #takeInOtherTab() {
    const stored = this.#stored().sheets;
    const changed = stored.has(this.#id) && !this.#unsaved.has(this.#id) && !same(stored.get(this.#id), this.#sheets.get(this.#id));
    this.#sheets = new Map([...stored, ...[...this.#sheets].filter(([id]) => this.#unsaved.has(id))]);
    if (changed) await this.#openSaved(this.#id);
    else this.#drawMenu();
  }

  async #export() {
    const { file, warning } = await this.builder.review();
    const sheet = this.builder.sheet();
    await store.exportFile(this.tool, this.builder.schema, sheet, fileName(this.#config, sheet, file));
    if (warning) this.tool.tell(warning);
  }

  async #share() {
    const field = /** @type {HTMLInputElement} */ (this.tool.find("[data-link] input"));
    const page = /** @type {Location | undefined} */ (this.builder.page);
    field.value = await store.shareLink(this.tool, this.builder.schema, this.builder.sheet(), page);
    this.tool.find("[data-link]").hidden = false;
    field.focus();
    field.select();
    const copied = await navigator.clipboard?.writeText(field.value).then(() => true, () => false);
    this.tool.tell(this.#say(copied ? "copied" : "copy-by-hand"));
  }

  async #print() {
    await this.builder.review();
    this.#printing = true;
    print();
  }

  async #delete() {
    const name = nameOf(this.builder.sheet());
    if (!confirm(this.#say("confirm", { name }))) return;
    store.deleteSheet(this.builder.key, this.#id);
    this.#sheets.delete(this.#id);
    this.#unsaved.delete(this.#id);
    await this.#openSaved(this.#orNewest(null));
    this.tool.tell(this.#say("deleted", { name }));
  }
}
