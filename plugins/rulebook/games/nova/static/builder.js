import { el } from "../js/dom.js";
import * as store from "../js/sheets.js";
import { LANG, remember } from "../js/site.js";
import { SheetForm } from "./form.js";
import { drawReview } from "./review.js";

const GAME = "nova";
const ENGINE = "rulebook.games.nova.engine.builder";
const SCHEMA = "rulebook.games.nova.engine.character:Character";
const LAST_OPEN = "nova-sheet";

const nameOf = (sheet) => sheet.name[LANG] ?? Object.values(sheet.name)[0];

/** @param {import("../js/tool.js").Tool} tool */
export function start(tool) {
  const { rules, blank, examples } = tool.config;
  const form = new SheetForm(tool);
  const menu = tool.find("[data-sheets]");
  const picker = tool.find("[type=file]");
  const found = store.savedSheets(GAME);
  // Every sheet of this visit, so that one the browser would not store can still be exported.
  const sheets = new Map(found.sheets.map((each) => [each.id, each.sheet]));
  let { unreadable } = found;
  let [id, sheet] = [store.newId(), structuredClone(blank)];

  const review = (character) => tool.call(ENGINE, "review", { rules, character });
  const tellUnreadable = () => tool.tell(tool.say("unreadable", { count: unreadable }));

  function drawMenu() {
    const listed = [...new Map([...sheets, [id, sheet]])];
    menu.replaceChildren(...listed.map(([key, each]) => el("option", { value: key }, nameOf(each))));
    menu.value = id;
  }

  async function show(key, chosen) {
    const answer = await review(chosen);
    [id, sheet] = [key, { ...structuredClone(blank), ...chosen }];
    form.fill(sheet);
    drawMenu();
    drawReview(tool, sheet, answer);
    remember(LAST_OPEN, id);
    tool.find("[data-link]").hidden = true;
    tool.find("form > fieldset").disabled = false;
  }

  const showBlank = () => show(store.newId(), structuredClone(blank));

  /** A stored sheet that the engine cannot read stays in storage, untouched. */
  async function showSaved(key) {
    if (!sheets.has(key)) return showBlank();
    try {
      await show(key, sheets.get(key));
    } catch {
      sheets.delete(key);
      unreadable++;
      await showSaved([...sheets.keys()].at(-1));
      tellUnreadable();
    }
  }

  function save() {
    sheets.set(id, sheet);
    drawMenu();
    store.saveSheet(GAME, id, sheet);
  }

  /** What arrives becomes a sheet of its own, unless it is one already. */
  async function adopt(arrived) {
    const [same] = [...sheets].find(([, each]) => JSON.stringify(each) === JSON.stringify(arrived)) ?? [];
    await show(same ?? store.newId(), structuredClone(arrived));
    save();
    tool.tell(tool.say("opened", { name: nameOf(sheet) }));
  }

  async function changed() {
    tool.find("[data-link]").hidden = true;
    const edited = sheet;
    review(edited).then((answer) => edited === sheet && drawReview(tool, sheet, answer));
    save();
  }

  async function followLink() {
    const shared = await store.sharedSheet(tool, SCHEMA);
    if (!shared) return;
    await adopt(shared);
    history.replaceState(null, "", location.pathname + location.search);
  }

  const actions = {
    new: showBlank,
    import: () => picker.click(),
    export: async () => store.exportFile(tool, SCHEMA, sheet, (await review(sheet)).file),
    async share() {
      const field = tool.find("[data-link] input");
      field.value = await store.shareLink(tool, SCHEMA, sheet);
      tool.find("[data-link]").hidden = false;
      field.focus();
      field.select();
      const copied = await navigator.clipboard?.writeText(field.value).then(() => true, () => false);
      tool.tell(tool.say(copied ? "copied" : "copy"));
    },
    async delete() {
      const name = nameOf(sheet);
      if (!confirm(tool.say("confirm", { name }))) return;
      store.deleteSheet(GAME, id);
      sheets.delete(id);
      await showSaved([...sheets.keys()].at(-1));
      tool.tell(tool.say("deleted", { name }));
    },
    "add-perk"() {
      sheet.perks.push({ name: tool.config.unnamed_perk, cost: 0 });
      form.fill(sheet);
      tool.find("[data-perks] > :last-child input").focus();
      return changed();
    },
  };

  function removePerk(index) {
    sheet.perks.splice(index, 1);
    form.fill(sheet);
    tool.find("[data-action=add-perk]").focus();
    return changed();
  }

  /** Run what the reader asked for, and say so if a file, a link or the storage lets it down. */
  async function attempt(action) {
    try {
      await action();
    } catch (error) {
      if (!(error instanceof store.SheetError)) throw error;
      error.tell(tool);
    }
  }

  const on = (target, type, action) =>
    target.addEventListener(type, (event) => (tool.tell(), attempt(() => action(event.target))));

  for (const [name, action] of Object.entries(actions)) on(tool.find(`[data-action=${name}]`), "click", action);
  for (const button of tool.querySelectorAll("[data-example]")) {
    on(button, "click", () => adopt(examples[button.dataset.example]));
  }
  tool.find("[data-perks]").addEventListener("click", ({ target }) => {
    if (target.dataset.remove) attempt(() => removePerk(Number(target.dataset.remove)));
  });
  form.element.addEventListener("submit", (event) => event.preventDefault());
  on(form.element, "input", (field) => (form.read(field, sheet), changed()));
  on(menu, "change", () => showSaved(menu.value));
  on(window, "hashchange", followLink);
  on(picker, "change", async () => {
    const [file] = picker.files;
    picker.value = "";
    if (file) await adopt(await store.importFile(tool, SCHEMA, file));
  });
  // Another tab's change is taken in, or the next change here would write over it.
  addEventListener("storage", ({ key }) => {
    const fresh = store.savedSheets(GAME).sheets.find((each) => key?.endsWith(`:${each.id}`));
    if (!fresh) return;
    sheets.set(fresh.id, fresh.sheet);
    if (fresh.id === id) showSaved(id);
    else drawMenu();
  });

  attempt(async () => {
    if (unreadable) tellUnreadable();
    const last = sheets.size && localStorage.getItem(`rulebook:${LAST_OPEN}`);
    await showSaved(sheets.has(last) ? last : [...sheets.keys()].at(-1));
    await followLink();
  });
}
