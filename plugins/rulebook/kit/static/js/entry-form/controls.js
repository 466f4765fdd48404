// The form of a catalogue's workshop. Each control writes what is typed straight into the draft.
import { coded, el } from "../dom.js";
import { needsAllLanguages } from "../draft-file.js";
import { unfold, unfoldTexts } from "../drafting.js";
import { LANG } from "../site.js";
import { chooser } from "./chooser.js";
import { isText, itemFor } from "./values.js";

/** @typedef {import("./values.js").Control} Control */
/** @typedef {import("./values.js").Values} Values */
/** @typedef {{values: Values, id: string, folder: string, origin: string, is_copy: boolean, distinct_from: string[], drops_old: boolean}} Draft */
/** @typedef {{holder: any, key: string | number, path: string}} Slot Where a value is in the draft. */

/** @param {Slot} slot @param {string | number} key @returns {Slot} */
const inside = ({ holder, key: own, path }, key) => ({ holder: holder[own], key, path: `${path}.${key}` });

/** Each field is an element whose `data-field` is its path, with a place for its findings. */
export class EntryForm {
  #ids = 0;
  /** What was taken out of each list, with its place, the latest last. @type {WeakMap<unknown[], [number, unknown][]>} */
  #removed = new WeakMap();

  /**
   * @param {import("../tool.js").Tool & {config: {controls: Control[], folders: string[][]}}} tool
   * @param {() => void} onChange
   */
  constructor(tool, onChange) {
    this.tool = tool;
    this.onChange = onChange;
    this.element = /** @type {HTMLFieldSetElement} */ (tool.find("[data-controls]"));
    /** @type {string[][]} */
    const languages = JSON.parse(tool.find("[data-languages]").dataset.languages ?? "[]");
    /** The page's own comes first. */
    this.languages = languages.toSorted(([one], [other]) => Number(other === LANG) - Number(one === LANG));
  }

  /** @param {Draft} draft */
  draw(draft) {
    this.draft = draft;
    const { controls } = this.tool.config;
    const fields = controls.map((it) => this.#field(it, { holder: draft.values, key: it.key, path: it.key }));
    const isNew = !draft.origin || draft.is_copy;
    this.element.replaceChildren(...(draft.origin ? [this.#asNew(draft)] : []), ...fields, ...(isNew ? [this.#place(draft)] : []));
    unfoldTexts(this.element);
  }

  /**
   * The field at `path`, or the nearest one around it.
   * @param {(string | number)[]} path
   * @returns {HTMLElement | null}
   */
  fieldAt(path) {
    if (!path.length) return null;
    return this.element.querySelector(`[data-field="${CSS.escape(path.join("."))}"]`) ?? this.fieldAt(path.slice(0, -1));
  }

  /** @param {HTMLElement | null} field */
  focus(field) {
    const control = field?.querySelector("input, select, textarea") ?? field?.querySelector("button");
    if (control) unfold(control);
    if (control instanceof HTMLElement) control.focus();
    else field?.scrollIntoView({ block: "center" });
  }

  /** After a change of shape. @param {string} focused What then has the focus, as a selector. */
  #redraw(focused) {
    if (this.draft) this.draw(this.draft);
    const target = /** @type {HTMLElement | null} */ (this.element.querySelector(focused));
    if (target?.matches("[data-field]")) this.focus(target);
    else target?.focus();
    this.onChange();
  }

  /** @param {Draft} draft */
  #asNew(draft) {
    const toggle = () => {
      draft.is_copy = !draft.is_copy;
      this.#redraw("[data-action=as-new]");
    };
    const box = el("input", { type: "checkbox", "data-action": "as-new", checked: draft.is_copy, onchange: toggle });
    return el("div", { class: "choices" }, el("label", {}, box, el("span", {}, coded(this.tool.say("as-new", { id: draft.origin })))));
  }

  /** @param {Draft} draft */
  #place(draft) {
    const { tool } = this;
    const fields = ["folder", "id"].map((key) => {
      const control = { key, type: key, label: tool.say(key), optional: true, hint: key === "id" ? tool.say("id-hint") : "" };
      return this.#field(control, { holder: draft, key, path: key });
    });
    return el("fieldset", { class: "field group" }, el("legend", {}, tool.say("place")), fields);
  }

  /** @param {Control} control @param {Slot} slot @returns {HTMLElement} */
  #field(control, slot) {
    if (control.type === "derived") {
      const output = el("output", { id: this.#id(), "aria-live": "off", "data-derived": slot.path }, "—");
      return this.#labelled(control, slot, output);
    }
    if (control.many) return this.#list(control, slot);
    if (control.type === "choices") return this.#ticks(control, slot);
    if (control.fields) return this.#group(control, slot);
    if (isText(control)) return this.#texts(control, slot);
    return control.options ? this.#menu(control, slot) : this.#line(control, slot);
  }

  #id() {
    return `entry-control-${++this.#ids}`;
  }

  /** @param {Control} control */
  #title({ label, optional }) {
    return [label, optional && [" ", el("small", {}, this.tool.say("optional"))]];
  }

  /** @param {Control} control @param {Slot} slot @param {HTMLElement} input @param {HTMLElement} [shown] */
  #labelled(control, { path }, input, shown = input) {
    input.setAttribute("aria-describedby", `${input.id}-notes`);
    const label = el("label", { for: input.id, id: `${input.id}-label` }, this.#title(control));
    const about = { class: "field", "data-type": control.type, "data-field": path, "data-label": control.label };
    return el("div", about, label, shown, notes(control, `${input.id}-notes`));
  }

  /** @param {Control} control @param {Slot} slot @param {string} kind @param {...unknown} children */
  #fieldset(control, { path }, kind, ...children) {
    const id = this.#id();
    const about = { class: `field ${kind}`, "data-field": path, "data-label": control.label, "aria-describedby": id };
    return el("fieldset", about, el("legend", {}, this.#title(control)), ...children, notes(control, id));
  }

  /** @param {string} tag @param {Slot} slot @param {Record<string, unknown>} attributes @param {...unknown} children */
  #input(tag, { holder, key, path }, attributes, ...children) {
    const input = /** @type {HTMLInputElement} */ (el(tag, { id: this.#id(), name: path, ...attributes }, ...children));
    input.value = holder[key] ?? "";
    input.addEventListener("input", () => {
      holder[key] = input.value;
      this.onChange();
    });
    return input;
  }

  /** Numbers are typed as text, so that the engine sees whatever is wrong. @param {Control} control @param {Slot} slot */
  #line(control, slot) {
    const { tool } = this;
    const { type, target, unsigned } = control;
    const placeholder = control.default ?? (target && tool.say("search"));
    const inputmode = type === "number" && unsigned && "numeric";
    const input = this.#input("input", slot, { placeholder, inputmode, autocapitalize: "none", spellcheck: "false" });
    const choices = target ? () => tool.extra(`${target}/choices`) : type === "folder" && (() => tool.config.folders);
    return this.#labelled(control, slot, input, choices ? chooser(tool, input, choices) : input);
  }

  /** @param {Control} control @param {Slot} slot */
  #menu(control, slot) {
    const options = [...(control.default ? [] : [["", "—"]]), ...(control.options ?? [])];
    return this.#labelled(control, slot, this.#input("select", slot, {}, options.map(([value, name]) => el("option", { value }, name))));
  }

  /** @param {Control} control @param {Slot} slot */
  #ticks(control, slot) {
    const { holder, key, path } = slot;
    const options = control.options ?? [];
    const boxes = options.map(([value]) => el("input", { type: "checkbox", name: path, value, checked: holder[key].includes(value) }));
    const read = () => {
      holder[key] = options.filter((_, n) => boxes[n].matches(":checked")).map(([value]) => value);
      this.onChange();
    };
    const labels = options.map(([, name], n) => el("label", {}, boxes[n], name));
    return this.#fieldset(control, slot, "ticks", el("div", { class: "choices", onchange: read }, labels));
  }

  /** @param {Control} control @param {Slot} slot */
  #texts(control, slot) {
    const { languages } = this;
    const versions = languages.map(([lang, name], n) => {
      const own = inside(slot, lang);
      const isLong = control.type === "markdown" || own.holder[lang]?.includes("\n");
      const placeholder = /** @type {Values | undefined} */ (control.default)?.[lang];
      const input = this.#input(isLong ? "textarea" : "input", own, { lang, placeholder, rows: isLong && 5 });
      const label = languages.length > 1 ? `${control.label} (${name})` : control.label;
      return this.#labelled({ ...control, label, hint: n ? "" : control.hint }, own, input);
    });
    return el("div", { class: "field versions", "data-field": slot.path }, this.#folded(control, versions));
  }

  /** Only the page's language is asked for, unless the book requires the others. @param {Control} control @param {HTMLElement[]} versions */
  #folded({ label }, versions) {
    const [own, ...others] = versions;
    if (!others.length || needsAllLanguages(this.tool)) return versions;
    const summary = el("summary", {}, this.tool.say("translate"), el("span", { class: "unseen" }, `: ${label}`));
    return [own, el("details", { class: "translations" }, summary, others)];
  }

  /** @param {Control} control @param {Slot} slot */
  #group(control, slot) {
    const { holder, key, path } = slot;
    const toggle = () => {
      holder[key] = holder[key] ? null : itemFor(control);
      this.#redraw(`[name="${CSS.escape(path)}"]`);
    };
    const box = control.optional && el("input", { type: "checkbox", name: path, checked: Boolean(holder[key]), onchange: toggle });
    const fields = holder[key] && control.fields?.map((it) => this.#field(it, inside(slot, it.key)));
    return this.#fieldset(control, slot, "group", box && el("div", { class: "choices" }, el("label", {}, box, this.tool.say("include"))), fields);
  }

  /** @param {Control} control @param {Slot} slot */
  #list(control, slot) {
    const { tool } = this;
    /** @type {unknown[]} */
    const items = slot.holder[slot.key];
    const removed = this.#removed.get(items) ?? [];
    this.#removed.set(items, removed);
    const rows = items.map((_, n) => {
      const label = `${control.label} ${n + 1}`;
      const remove = () => {
        removed.push([n, items.splice(n, 1)[0]]);
        this.#redraw(`[data-add="${CSS.escape(slot.path)}"]`);
      };
      const item = this.#field({ ...control, label, hint: "", many: false, optional: false, default: undefined }, inside(slot, n));
      const button = { type: "button", "data-action": "remove", "aria-label": tool.say("remove", { name: label }), onclick: remove };
      return el("div", { class: "item" }, item, el("button", button, "×"));
    });
    const add = () => {
      items.push(itemFor(control));
      this.#redraw(`[data-field="${CSS.escape(`${slot.path}.${items.length - 1}`)}"]`);
    };
    const button = { type: "button", "data-add": slot.path, "aria-label": tool.say("add-to", { name: control.label }), onclick: add };
    const restore = () => {
      const [n, item] = /** @type {[number, unknown]} */ (removed.pop());
      items.splice(n, 0, item);
      this.#redraw(`[data-field="${CSS.escape(`${slot.path}.${n}`)}"]`);
    };
    const undo = removed.length > 0 && el("button", { type: "button", "data-action": "undo", onclick: restore }, tool.say("undo-removal"));
    return this.#fieldset(control, slot, "list", rows, el("button", button, `+ ${tool.say("add")}`), undo);
  }
}

/** @param {Control} control @param {string} id */
function notes({ hint }, id) {
  return el("div", { class: "field-notes", id }, el("div", { "data-remarks": true }), hint ? el("p", { class: "hint" }, coded(hint)) : null);
}
