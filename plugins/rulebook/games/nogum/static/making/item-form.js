// The workshop's form, and the draft that it edits in place: a field with no control is left alone.
import { el } from "../../js/dom.js";
import { explain, unfoldTexts } from "./form.js";

const read = (value, path) => path.reduce((inner, step) => inner?.[step], value);
const typed = (text) => (/^\d+$/.test(text) ? Number(text) : text || null);

/** Without a value the field is removed, and takes its default. */
function write(root, path, value) {
  const owner = path.slice(0, -1).reduce((inner, step) => (inner[step] ??= {}), root);
  if (value === null) delete owner[path.at(-1)];
  else owner[path.at(-1)] = value;
}

export class ItemForm {
  /** `{id, setting, item}`, as engine/tools/workshop.py's `Filed`. */
  draft;
  // An attack or a protection that is switched off comes back as it was.
  #attack;
  #protection;
  #removed = [];

  constructor(tool, changed) {
    Object.assign(this, { tool, changed, config: tool.config, form: tool.find("form") });
    this.form.addEventListener("input", ({ target }) => {
      this.#take(target);
      this.#adapt();
      changed();
    });
    for (const button of this.form.querySelectorAll("[data-add]")) {
      button.addEventListener("click", () => {
        (this.draft.item.effects ??= []).push(structuredClone(this.config.effects[button.dataset.add].blank));
        this.#reshaped(() => tool.find("[data-effects]").lastElementChild);
      });
    }
    tool.find("[data-action=undo]").addEventListener("click", () => {
      const [index, effect] = this.#removed.pop();
      this.draft.item.effects.splice(index, 0, effect);
      this.#reshaped(() => tool.find("[data-effects]").children[index]);
    });
  }

  open(draft) {
    this.draft = draft;
    this.#removed = [];
    this.#attack = draft.item.attack ?? { ...this.config.attack };
    this.#protection = { ...this.config.protection, ...draft.item.protection };
    if (draft.item.protection) draft.item.protection = this.#protection;
    this.#listGroups();
    this.#fill();
  }

  add(effects) {
    (this.draft.item.effects ??= []).push(...effects);
    this.changed();
    this.#fill();
  }

  #reshaped(focus) {
    this.changed();
    this.#fill();
    focus().focus();
  }

  #listGroups() {
    const groups = [["", this.tool.say("no-group")], ...this.config.settings[this.draft.setting].groups];
    this.form.elements.group.replaceChildren(...groups.map(([value, name]) => el("option", { value }, name)));
  }

  #fill() {
    const { id, setting, item } = this.draft;
    this.tool.find("[data-effects]").replaceChildren(...(item.effects ?? []).map((each, n) => this.#effect(each, n)));
    this.tool.find("[data-action=undo]").hidden = !this.#removed.length;
    const harm = item.attack && (item.attack.reaper ? "reaper" : item.attack.damage);
    const protects = Boolean(item.protection);
    const shown = { ...item, id, setting, harm, protects, attack: this.#attack, protection: this.#protection };
    for (const control of this.form.querySelectorAll("[name]")) {
      const value = read(shown, control.name.split("."));
      if (control.type === "radio") control.checked = control.value === String(value ?? "");
      else if (control.type === "checkbox") control.checked = value === true || Boolean(value?.includes?.(control.value));
      else control.value = value ?? control.defaultValue ?? "";
    }
    unfoldTexts(this.form);
    this.#adapt();
  }

  #effect({ kind }, index) {
    const box = this.tool.find("template").content.firstElementChild.cloneNode(true);
    const [, name, meaning] = this.config.options.kind.find(([each]) => each === kind);
    box.querySelector("legend").textContent = this.tool.say("effect", { number: index + 1, name });
    box.querySelector("[data-about]").textContent = meaning;
    for (const field of box.querySelectorAll("div[data-field]")) {
      if (!this.config.effects[kind].fields.includes(field.dataset.field.split(".")[0])) field.remove();
    }
    for (const control of box.querySelectorAll("[name]")) control.name = `effects.${index}.${control.name}`;
    box.querySelector("[data-action=remove]").addEventListener("click", () => {
      this.#removed.push([index, ...this.draft.item.effects.splice(index, 1)]);
      this.#reshaped(() => this.tool.find("[data-effects]").children[index] ?? this.tool.find(`[data-add=${kind}]`));
    });
    return box;
  }

  /** Show only what applies. */
  #adapt() {
    const { attack, protection } = this.draft.item;
    this.tool.find("[data-protection]").hidden = !protection;
    this.tool.find("[data-attack]").hidden = !attack;
    this.tool.find("[data-field='attack.reaper']").hidden = !attack?.reaper;
    for (const covers of this.form.querySelectorAll("[data-covers]")) {
      covers.hidden = !attack && !covers.querySelector(":checked");
    }
    explain(this.form);
  }

  #take(control) {
    const { draft } = this;
    const path = control.name.split(".");
    if (control.name === "id") draft.id = control.value.trim();
    else if (control.name === "harm") this.#takeHarm(typed(control.value));
    else if (control.name === "protects") draft.item.protection = control.checked ? this.#protection : null;
    else if (control.name === "setting") {
      draft.setting = control.value;
      delete draft.item.group;
      this.#listGroups();
    } else if ("text" in control.dataset) {
      const field = path.slice(0, -1);
      const text = { ...read(draft.item, field), [path.at(-1)]: control.value.trim() };
      write(draft.item, field, path[0] === "name" || Object.values(text).some(Boolean) ? text : null);
    } else write(draft.item, path, this.#valueOf(control));
    if (path[0] === "image") {
      const { image } = draft.item;
      write(draft.item, ["image"], Object.values(image).some(Boolean) ? { file: "", ...image } : null);
    }
  }

  #valueOf(control) {
    if (control.type === "radio") return typed(control.value);
    if (control.type === "number") return control.value ? Math.trunc(control.valueAsNumber) : null;
    if (control.type !== "checkbox") return control.value.trim() || null;
    if (!control.hasAttribute("value")) return control.checked;
    return [...this.form.elements[control.name]].filter((it) => it.checked).map((it) => it.value);
  }

  #takeHarm(harm) {
    const levels = this.form.elements["attack.reaper"];
    levels.value ||= levels[0].value;
    const reaps = harm === "reaper";
    Object.assign(this.#attack, { damage: reaps ? null : harm, reaper: reaps ? typed(levels.value) : null });
    this.draft.item.attack = harm === null ? null : this.#attack;
  }
}
