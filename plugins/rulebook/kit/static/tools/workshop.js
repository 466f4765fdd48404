// The workshop of a catalogue that a game declares. kit/catalogue/declared/pages/workshop.py makes its config.
import { coded, el } from "../js/dom.js";
import { filePanel, needsAllLanguages } from "../js/draft-file.js";
import { latest, redraw } from "../js/drafting.js";
import { chooser } from "../js/entry-form/chooser.js";
import { EntryForm } from "../js/entry-form/controls.js";
import { showReview } from "../js/entry-form/review.js";
import { valuesFor } from "../js/entry-form/values.js";
import { keepDraft } from "../js/kept-draft.js";
import { LANG } from "../js/site.js";

/** @typedef {import("../js/entry-form/controls.js").Draft} Draft */
/** @typedef {import("../js/entry-form/review.js").Review} Review */
/** @typedef {import("../js/entry-form/values.js").Control} Control */
/** @typedef {{game: string, kind: string, controls: Control[], folders: string[][], currencies: string[], isUsed: boolean}} Config */

const ENGINE = "rulebook.kit.engine.catalogue.workshop";

/** @param {import("../js/tool.js").Tool & {config: Config}} tool */
export function start(tool) {
  const { game, kind, controls, isUsed } = tool.config;
  const update = latest(tool, work);
  const form = new EntryForm(tool, changed);
  const showFile = filePanel(tool, update);
  const origin = /** @type {HTMLInputElement} */ (el("input", { id: "entry-origin", placeholder: tool.say("search") }));
  /** @type {Draft} */
  let draft;
  let fetches = 0;
  const kept = keepDraft(tool, { name: "entry", read: () => ({ draft }), open });

  /**
   * Call the engine, and fetch for it each piece of the book that it asks for.
   * @param {string} name
   * @param {object} given
   */
  async function ask(name, given) {
    for (;;) {
      const answer = await tool.call(ENGINE, name, { game, kind, lang: LANG, ...given });
      if (!answer?.wanted) return answer;
      await tool.call(ENGINE, "supply", { game, piece: answer.wanted, text: JSON.stringify(await tool.extra(answer.wanted)) });
    }
  }

  async function work() {
    const review = /** @type {Review} */ (await ask("review", { draft, all_languages: needsAllLanguages(tool) }));
    showReview(tool, form, review, { excuse, keepOld });
    showFile(review);
    tool.find("[data-used]").hidden = !(isUsed && review.corrects && review.file);
  }

  function changed() {
    kept.remember();
    update();
  }

  /** @param {string} id */
  function excuse(id) {
    draft.distinct_from.push(id);
    changed();
  }

  function keepOld() {
    draft.drops_old = false;
    changed();
  }

  /** @param {Partial<Draft>} given */
  function begin({ values, id = "", folder = "", origin = "", is_copy = false, distinct_from = [], drops_old = true }) {
    draft = { values: valuesFor(controls, values), id, folder, origin, is_copy, distinct_from, drops_old };
    form.draw(draft);
    form.element.disabled = false;
  }

  /** What was kept or shared. @param {{draft: Draft}} given */
  function open(given) {
    const { id, folder, origin, is_copy, distinct_from } = given.draft;
    const texts = [id, folder, origin, ...distinct_from];
    if (texts.some((it) => typeof it !== "string") || typeof is_copy !== "boolean") throw new TypeError("Not a draft");
    begin(given.draft);
    update();
  }

  /**
   * The form waits meanwhile, or what was typed in it would be lost.
   * @param {string} key
   * @returns {Promise<Draft | null>}
   */
  async function fetchEntry(key) {
    const [before, turn] = [draft, ++fetches];
    form.element.disabled = true;
    const found = await ask("opened", { key }).finally(() => turn === fetches && (form.element.disabled = false));
    // The reader has asked for something else while Python loaded.
    if (turn !== fetches || draft !== before) return null;
    tool.tell(found ? "" : tool.say("unknown", { id: key }));
    return found && { ...found, drops_old: true };
  }

  /** In a new entry of the history, so that Back returns to the draft that it replaces. @param {Partial<Draft>} next */
  function replace(next) {
    const address = new URL(location.href);
    address.search = next.origin ? `item=${next.origin}` : "";
    origin.value = "";
    kept.replace(address, () => begin(next));
    update();
  }

  const label = el("label", { for: origin.id, id: `${origin.id}-label` }, tool.say("start"));
  tool.find("[data-origin]").append(label, chooser(tool, origin, () => tool.extra(`${kind}/choices`)));
  redraw(tool.find("[data-used]"), coded(tool.say("used")));
  tool.addEventListener("submit", (event) => event.preventDefault());
  tool.find("[data-start]").addEventListener("submit", async () => {
    if (!origin.value.trim()) return tool.tell(tool.say("which"));
    const found = await fetchEntry(origin.value.trim());
    if (found) replace(found);
  });
  tool.find("[data-action=blank]").addEventListener("click", () => {
    tool.tell();
    replace({});
  });
  tool.find("[data-action=see]").addEventListener("click", () => {
    tool.find(".outputs").focus({ preventScroll: true });
    tool.find(".outputs").scrollIntoView();
  });
  // A blank is marked at the next change: now, its message would move what is being clicked.
  form.element.addEventListener("focusout", ({ target }) => {
    if (target instanceof Element) target.closest("[data-label]")?.setAttribute("data-visited", "");
  });

  showFile({ yaml: "" });
  begin({});
  if (kept.resume()) return;
  const asked = new URLSearchParams(location.search).get("item");
  if (!asked) return tool.whenWanted(update);
  fetchEntry(asked).then((found) => {
    if (found) begin(found);
    update();
  });
}
