// The controls of one drawing of the form. Each edits the sheet in place, through a `Field`, so
// whatever the form does not show is never touched.
import { coded } from "../../js/dom.js";
import { sketch as el } from "../../js/drawing/sketch.js";
import { pick, same, typedText, wordsOf } from "../../js/sheet-editing.js";

/** @typedef {{key: string, get: () => any, set: (value: any) => void}} Field */
/** @typedef {[unknown, string] | {label: string, options: Option[]}} Option */

export { pick, same };
export const range = (low, high) => Array.from({ length: Math.max(high - low + 1, 0) }, (_, n) => low + n);
export const numbers = (low, high) => range(low, high).map((n) => [n, String(n)]);
export const fields = (...controls) => el("div", { class: "fields" }, controls);

const flat = (options) => options.flatMap((each) => each.options ?? [each]);

export class Form {
  /** What each control does, by its `data-key`. A handler may return the key to focus next. */
  handlers = new Map();
  #placed = new Set();

  /** `review` may be a moment older than `sheet`. `view` holds what is not part of the sheet. */
  constructor(tool, sheet, review, view) {
    Object.assign(this, { config: tool.config, sheet, review, view });
    this.say = (key, params) => tool.say(key, { ...tool.config.figures, ...params });
  }

  /** @returns {Field} Setting `undefined` removes the field. */
  at(...path) {
    const holder = () => path.slice(0, -1).reduce((value, step) => value[step], this.sheet);
    return {
      key: path.join("."),
      get: () => holder()[path.at(-1)],
      set: (value) => (value === undefined ? delete holder()[path.at(-1)] : (holder()[path.at(-1)] = value)),
    };
  }

  control(tag, key, handler, attributes, ...children) {
    this.handlers.set(key, handler);
    return el(tag, { ...attributes, "data-key": key }, ...children);
  }

  button(key, label, action, attributes = {}) {
    return this.control("button", key, action, { type: "button", ...attributes }, label);
  }

  /** A `required` text that is left empty gets a stand-in. */
  text(field, label, { required = false, long = false, suggest = [] } = {}) {
    const standIn = this.config.fresh.text;
    const value = same(field.get(), standIn) ? "" : wordsOf(this.config, field.get());
    const write = (input) => void field.set(typedText(this.config, input.value) ?? (required ? { ...standIn } : null));
    const list = suggest.length ? `_${field.key}` : null;
    const input = long
      ? this.control("textarea", field.key, write, { rows: 4 }, value)
      : this.control("input", field.key, write, { type: "text", value, list, autocomplete: "off" });
    const suggestions = list && el("datalist", { id: list }, suggest.map((each) => el("option", { value: each })));
    return el("div", { class: "wide", "data-key": `${field.key}:box` }, el("label", {}, label, input), suggestions);
  }

  /** A value that is not among the `options` is listed too, so that it is seen and kept. */
  select(field, label, options, { wide = false } = {}) {
    const value = field.get();
    const all = flat(options).some(([each]) => each === value) ? options : [...options, [value, String(value)]];
    const draw = (each) =>
      each.options
        ? el("optgroup", { label: each.label }, each.options.map(draw))
        : el("option", { value: String(each[0] ?? ""), selected: each[0] === value }, each[1]);
    const choose = (select) => field.set(flat(all)[select.selectedIndex][0]);
    const select = this.control("select", field.key, choose, {}, all.map(draw));
    return el("label", { class: wide && "wide", "data-key": `${field.key}:box` }, label, select);
  }

  number(field, label, low, high) {
    const set = (value) => void field.set(Math.min(Math.max(Math.trunc(value) || 0, low), high));
    const step = (key, sign, by) =>
      this.button(`${field.key}:${key}`, sign, () => set(field.get() + by), { "aria-label": this.say(key, { name: label }) });
    const attributes = { type: "number", min: low, max: high, value: String(field.get()), "aria-label": label };
    const input = this.control("input", field.key, (it) => set(it.valueAsNumber), attributes);
    const stepper = el("span", { class: "stepper" }, step("less-of", "−", -1), input, step("more-of", "+", 1));
    return el("div", { "data-key": `${field.key}:box` }, label, stepper);
  }

  tick(field, ...label) {
    const box = this.control("input", field.key, (it) => field.set(it.checked), { type: "checkbox", checked: field.get() });
    return el("label", { "data-key": `${field.key}:box` }, box, label);
  }

  /** @returns {Field} Whether the list `field` holds `value`. */
  member(field, value) {
    return {
      key: `${field.key}=${value}`,
      get: () => field.get().includes(value),
      set: (wanted) => field.set([...field.get().filter((each) => each !== value), ...(wanted ? [value] : [])]),
    };
  }

  /** Any number of `options`, folded under the names of those chosen. */
  several(field, label, options) {
    const names = new Map(flat(options));
    const chosen = field.get().map((each) => names.get(each) ?? each).join(", ") || this.say("none");
    const ticks = (some) => choices(some.map(([value, name]) => this.tick(this.member(field, value), name)));
    const groups = options[0]?.options
      ? options.map((each) => el("fieldset", {}, el("legend", {}, each.label), ticks(each.options)))
      : ticks(options);
    return fold(field.key, [`${label}: `, el("span", { class: "chosen" }, chosen)], groups);
  }

  /** A box for each entry of the list at `path`, drawn by `draw(path)`, and a button to add one. */
  list(path, title, add, fresh, draw) {
    const field = this.at(...path);
    const rows = field.get().map((_, index) => {
      const name = this.say("numbered", { name: title, number: index + 1 });
      const remove = () => (field.get().splice(index, 1), `${field.key}:add`);
      return this.row([...path, index], name, remove, draw([...path, index]));
    });
    const append = () => `${field.key}.${field.get().push(structuredClone(fresh)) - 1}:row`;
    const button = this.button(`${field.key}:add`, add, append, { class: "adds" });
    return el("div", { class: "builder-list", "data-key": `${field.key}:list` }, rows, button);
  }

  row(path, name, remove, body, title = name) {
    const key = path.join(".");
    const cost = this.cost(path);
    const head = el(
      "div",
      { class: "row-head", "data-key": "head" },
      el("b", {}, title),
      el("span", { class: "badge price", hidden: !cost }, cost),
      this.button(`${key}:remove`, "×", remove, { "aria-label": this.say("remove", { name }) }),
    );
    const attributes = { class: "builder-row", role: "group", "aria-label": name, "data-key": `${key}:row` };
    return el("div", attributes, head, body, this.faults((at) => path.every((step, n) => at[n] === step)));
  }

  cost(path) {
    const all = this.review.entries.flatMap((each) => [each, ...each.parts]);
    return all.find((each) => same(each.path, path))?.cost;
  }

  /** The problems whose path passes `test` and that no smaller part of the form has shown. */
  faults(test) {
    const found = this.review.sheet.problems.filter((each) => !this.#placed.has(each) && test(each.path));
    const draw = (problem) => {
      this.#placed.add(problem);
      const key = `fault.${this.review.sheet.problems.indexOf(problem)}`;
      const said = `${problem.message.split("\n")[0]} ${this.fix(problem)}`;
      return el("p", { class: "fault", "data-severity": problem.severity, "data-key": key, tabindex: "-1" }, coded(said));
    };
    return el("div", { "data-key": "faults" }, found.map(draw));
  }

  isPlaced(problem) {
    return this.#placed.has(problem);
  }

  /** The checker's fix speaks of a file, so the form's own is used where there is one. */
  fix({ code, hint }) {
    return this.config.words[`fix.${code.replace(/^accelerated-/, "")}`] ?? hint;
  }

  /** One step of the form. It shows what is left of the problems in the sheet's fields `owns`. */
  step(name, title, owns, body, { open = false, brief = null } = {}) {
    const wrong = this.review.sheet.problems.filter((each) => owns.includes(each.path[0])).length;
    const count = owns.reduce((sum, key) => sum + (Array.isArray(this.sheet[key]) ? this.sheet[key].length : 0), 0);
    const note = wrong ? this.say("problems", { count: wrong }) : (brief ?? (count ? String(count) : ""));
    const summary = el("summary", {}, el("b", {}, title), " ", el("span", { class: wrong ? "brief wrong" : "brief" }, note));
    const rest = this.faults((path) => owns.includes(path[0]));
    return el("details", { class: "builder-step", "data-key": `${name}:step`, open }, summary, body, rest);
  }
}

export const choices = (...ticks) => el("div", { class: "choices" }, ticks);

export const fold = (key, summary, ...body) =>
  el("details", { class: "builder-fold", "data-key": `${key}:fold` }, el("summary", {}, summary), ...body);
