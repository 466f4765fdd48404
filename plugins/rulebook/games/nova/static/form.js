// The builder's fields and the case file that they stand for. A field's name is its path in the file.
import { el } from "../js/dom.js";
import { pick, same, typedText } from "../js/sheet-editing.js";

export class SheetForm {
  /** @param {import("../js/tool.js").Tool} tool */
  constructor(tool) {
    this.tool = tool;
    this.config = tool.config;
    this.element = tool.find("form");
  }

  /** Show a sheet. */
  fill(sheet) {
    this.tool.find("[data-perks]").replaceChildren(...sheet.perks.map((_, index) => this.#perk(index)));
    this.tool.find("[data-notes]").replaceChildren(...sheet.notes.map((_, index) => this.#note(index)));
    for (const field of this.element.querySelectorAll("[data-kind]")) {
      const value = field.name.split(".").reduce((branch, step) => branch?.[step], sheet);
      if (field.dataset.kind === "text") field.value = same(value, this.#default(field)) ? "" : pick(value);
      else field.value = value ?? this.#untouched(field);
    }
  }

  /** Write one field into a sheet. What is back at its default leaves the file. */
  read(field, sheet) {
    const path = field.name.split(".");
    const key = path.pop();
    const branch = path.reduce((each, step) => each[step], sheet);
    const typed = field.value.trim();
    const value = typed === this.#untouched(field) ? this.#default(field) : this.#value(field, typed);
    if (value === undefined) delete branch[key];
    else branch[key] = value;
  }

  #untouched(field) {
    return { grade: this.config.rules.creation.start, count: "0" }[field.dataset.kind] ?? "";
  }

  /** What a required field holds while it is empty. */
  #default({ name }) {
    if (name === "name") return this.config.blank.name;
    if (name.startsWith("notes.")) return this.config.blank_note;
    if (name.startsWith("perks.")) return { cost: 0, name: this.config.unnamed_perk }[name.split(".").pop()];
  }

  #value(field, typed) {
    if (field.dataset.kind === "grade") return typed;
    if (field.dataset.kind !== "text") {
      const { low, high } = this.config.amounts;
      return Math.max(low, Math.min(high, Math.trunc(Number(typed))));
    }
    return typedText(this.config, typed) ?? this.#default(field);
  }

  #perk(index) {
    const { low, high } = this.config.amounts;
    const say = (key) => this.tool.say(key);
    const cost = { type: "number", name: `perks.${index}.cost`, "data-kind": "amount", min: low, max: high };
    return el(
      "div",
      { class: "fields nova-perk" },
      el("label", {}, say("perk"), el("input", { name: `perks.${index}.name`, "data-kind": "text" })),
      el("label", {}, say("cost"), el("input", cost)),
      el("button", { type: "button", "data-remove": index, "aria-label": say("remove-perk") }, "×"),
      el("label", { class: "wide" }, say("perk-note"), el("input", { name: `perks.${index}.note`, "data-kind": "text" })),
    );
  }

  #note(index) {
    return el(
      "div",
      { class: "fields nova-note" },
      el("label", {}, this.tool.say("note"), el("textarea", { name: `notes.${index}`, "data-kind": "text", rows: 3 })),
      el("button", { type: "button", "data-remove": index, "aria-label": this.tool.say("remove-perk") }, "×"),
    );
  }
}
