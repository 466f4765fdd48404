// One open sheet: draws its form, applies each change, and keeps the engine's review up to date.
import { setText } from "../../js/dom.js";
import { sketch as el } from "../../js/drawing/sketch.js";
import { Form } from "./form.js";
import { idOf, itemFilter, itemOf, offered, recipeOf } from "./gear.js";
import { Paper } from "./paper.js";
import { morph } from "../../js/morph.js";
import { History, originalsOf, withoutInherited } from "../../js/sheet-editing.js";
import { announcement, findings, purseBar, sums } from "./verdict.js";

// Disabling the form restyles every control, which takes longer than most reviews do.
const DISABLED_AFTER = 150;
const FOCUSABLE = "summary, input, select, textarea, button";

/** Keep `element` under the thumb, if it is in view, while `redraw` changes what is above it. */
function holdingStill(element, redraw) {
  const before = element?.getBoundingClientRect();
  redraw();
  if (!element?.isConnected || before.bottom <= 0 || before.top > innerHeight) return;
  const moved = element.getBoundingClientRect().top - before.top;
  if (Math.abs(moved) >= 1) scrollBy(0, moved);
}

/** Whether `element` is within a screen of the view. */
function isNear(element) {
  const box = element?.getBoundingClientRect();
  return Boolean(box) && box.bottom >= -innerHeight && box.top <= 2 * innerHeight;
}

/**
 * @typedef {object} Game
 * @property {string} key Its sheets are saved under it.
 * @property {string} engine The module that reviews a sheet.
 * @property {string} schema Its case file's dataclass.
 * @property {(form: Form) => Node[]} steps
 * @property {(paper: Paper) => object} paper What `Paper.draw` takes.
 */

export class Editor {
  /** The sheet that `review` is of: a copy, a moment older than `sheet` while the engine works. */
  #reviewed;
  #form;
  #originals = [];
  #history = new History();
  #touched = null;
  #working = null;
  #again = false;
  #opening = false;
  /** What `#view.offers` answers, in JSON. */
  #offersAsked = null;
  #view = { ask: (sheet, items) => this.#call("offers", sheet, items) };

  /** @param {Game} game @param {() => void} changed Told of each change to `sheet`. */
  constructor(tool, game, changed) {
    Object.assign(this, { tool, game, changed, root: tool.find("[data-editor]") });
    this.sheet = structuredClone(tool.config.blank);
    [this.#reviewed, this.review] = [tool.config.blank, tool.config.review];
    this.#draw();
    tool.whenWanted(async () => {
      this.#view.filter = await itemFilter(tool.config);
      if (!this.#view.query) return;
      this.refresh();
      this.#draw();
    });
    const example = tool.config.cases[0]?.[2] ?? this.sheet;
    tool.rehearse(game.engine, "review", this.#arguments(example));
    tool.rehearse(game.engine, "offers", this.#arguments(example, offered(tool.config, example, this.#view)));
    // A message has been seen by the time that the reader goes back to the form.
    for (const type of ["click", "input"]) this.root.addEventListener(type, () => tool.tell());
    this.root.addEventListener("input", ({ target }) => this.#handle(target));
    this.root.addEventListener("click", ({ target }) => target.matches("button") && this.#handle(target));
    const nears = new IntersectionObserver((seen) => seen.at(-1).isIntersecting && this.#view.offers && this.refresh(), { rootMargin: "100%" });
    nears.observe(this.root.querySelector(".builder-picker"));
    // A number that was out of bounds, or left empty, goes back to the one on the sheet.
    this.root.addEventListener("change", ({ target }) => target.type === "number" && (target.value = target.defaultValue));
  }

  /** The sheet to review, save and export. `sheet` keeps what a copy inherited, in case it is changed back. */
  get own() {
    return withoutInherited(this.tool.config, this.sheet, this.#originals);
  }

  /** Show another sheet, once the engine has reviewed it. */
  async open(sheet) {
    this.#opening = true;
    const slow = setTimeout(() => (this.root.disabled = true), DISABLED_AFTER);
    try {
      await this.#working;
      const originals = originalsOf(this.tool.config, sheet);
      const own = withoutInherited(this.tool.config, sheet, originals);
      // A fault in the offers is left for the next `refresh` to meet.
      const [review] = await Promise.all([this.#call("review", own), this.#renewOffers(own).catch(() => {})]);
      [this.sheet, this.#reviewed, this.review] = [sheet, structuredClone(own), review];
      [this.#originals, this.#history, this.#touched] = [originals, new History(), null];
      this.#draw();
    } finally {
      clearTimeout(slow);
      this.#opening = this.root.disabled = false;
    }
  }

  /** Change the whole sheet in one step, which can be undone. */
  async change(sheet) {
    this.#history.note(JSON.stringify(this.sheet));
    this.sheet = sheet;
    await this.refresh();
  }

  /** What the form offers has changed, and the sheet has not. */
  redraw() {
    this.#draw();
    if (this.#view.offers) this.refresh();
  }

  /** Resolves once what is shown is up to date. Changes made meanwhile share one more call. */
  refresh() {
    this.#again = true;
    this.root.ariaBusy = "true";
    return (this.#working ??= this.#catchUp().finally(() => {
      this.#working = null;
      this.root.ariaBusy = "false";
    }));
  }

  async #catchUp() {
    while (this.#again) {
      this.#again = false;
      const [sheet, before] = [structuredClone(this.own), this.review.sheet.problems];
      const changed = JSON.stringify(sheet) !== JSON.stringify(this.#reviewed);
      const [review, offers] = await Promise.allSettled([changed && this.#call("review", sheet), this.#renewOffers(sheet)]);
      if (review.reason) throw review.reason;
      if (changed) [this.review, this.#reviewed] = [review.value, sheet];
      if (changed || offers.value) this.#draw();
      if (offers.reason) throw offers.reason;
      if (changed) this.#announce(announcement(this.#form.say, this.review.sheet, before));
    }
  }

  /** Ask the terms of what the picker shows, unless they are known or out of sight. @returns {Promise<boolean>} Whether it asked. */
  async #renewOffers(sheet) {
    // The first request is made regardless, since it starts Python.
    if (this.#view.offers && !isNear(this.root.querySelector("[open] > .builder-picker"))) return false;
    const items = offered(this.tool.config, sheet, this.#view);
    const asked = JSON.stringify([sheet, items.map((each) => each.id)]);
    if (asked === this.#offersAsked) return false;
    [this.#view.offers, this.#offersAsked] = [await this.#view.ask(sheet, items), asked];
    return true;
  }

  #announce(text) {
    const region = this.tool.find("[data-announce]");
    const said = [this.#view.news, text].filter(Boolean).join(" ");
    this.#view.news = null;
    setText(region, said);
  }

  #call(name, sheet, items) {
    return this.tool.call(this.game.engine, name, this.#arguments(sheet, items));
  }

  /** A call carries only the items and recipe that it names, unless a "did you mean" needs all. */
  #arguments(sheet, items = null) {
    const { config } = this.tool;
    const named = items ?? [...sheet.gear.map(idOf), ...sheet.effort].map((id) => itemOf(config, id));
    const carried = items ? sheet.gear.map((each) => itemOf(config, idOf(each))).filter(Boolean) : [];
    const sent = named.includes(undefined) ? config.items : [...named, ...carried];
    const rules = { ...config.rules, items: Object.fromEntries(sent.map((each) => [each.id, each.rule])) };
    if (config.recipes && sheet.recipe !== null) {
      const recipe = recipeOf(config, sheet);
      rules.recipes = (recipe ? [recipe] : config.recipes).map((each) => each.rule);
    }
    return { rules, case: sheet };
  }

  async #handle(control) {
    const { key } = control.dataset;
    const handler = this.#form.handlers.get(key);
    if (!handler || this.#opening) return;
    const sheet = this.sheet;
    let before = JSON.stringify(sheet);
    let focus = handler(control);
    if (focus instanceof Promise) {
      // Such a handler asks the engine, and gives back the change to make.
      const change = await focus;
      if (sheet !== this.sheet) return;
      before = JSON.stringify(sheet);
      focus = change();
    }
    this.#touched = control;
    if (JSON.stringify(this.sheet) !== before) {
      if (key !== "undo") this.#history.note(before, control.matches("textarea, [type=text], [type=number]") ? key : null);
      this.changed();
    }
    // First, so that the engine works while the form is drawn.
    this.refresh();
    this.#draw();
    if (control.matches("button") && typeof focus === "string") this.focus(focus);
  }

  /** Move to the element with that `data-key`, or to the first control in it, unfolding the way. */
  focus(key) {
    const found = this.root.querySelector(`[data-key="${CSS.escape(key)}"]`);
    if (!found) return;
    const inner = found.querySelector(`:is(${FOCUSABLE}):not([data-key$=":remove"])`);
    const target = found.matches(`${FOCUSABLE}, [tabindex]`) ? found : inner;
    for (let fold = found.closest("details"); fold; fold = fold.parentElement.closest("details")) fold.open = true;
    target.focus({ preventScroll: true });
    target.scrollIntoView({ block: key === "findings" ? "start" : "nearest" });
  }

  #draw() {
    this.#view.stale = JSON.stringify(this.own) !== JSON.stringify(this.#reviewed);
    const form = (this.#form = new Form(this.tool, this.sheet, this.review, this.#view));
    const undo = this.#history.canUndo ? () => void (this.sheet = this.#history.undo()) : null;
    const steps = el("div", { class: "builder-steps", "data-key": "steps" }, this.game.steps(form));
    const paper = new Paper(form, this.#reviewed, this.review);
    const result = el("div", { class: "builder-result", "data-key": "result" }, findings(form), paper.draw(this.game.paper(paper)), sums(form));
    const held = this.root.contains(document.activeElement) && document.activeElement;
    const step = held && held.closest(".builder-step");
    const columns = el("div", { class: "builder-columns" }, steps, result);
    holdingStill(this.#touched, () => morph(this.root, [purseBar(form, undo), columns], { typist: true }));
    if (!held || held.isConnected) return;
    const heir = this.root.querySelector(`[data-key="${CSS.escape(held.dataset.key ?? "")}"]`);
    (heir ?? step?.firstElementChild ?? this.root.querySelector(".builder-findings")).focus({ preventScroll: true });
  }
}
