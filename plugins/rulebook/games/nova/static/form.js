// The builder's fields and the case file that they stand for. A field's name is its path in the file.
import { el } from "../js/dom.js";
import { LANG } from "../js/site.js";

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
    for (const field of this.element.querySelectorAll("[data-kind]")) {
      const value = field.name.split(".").reduce((branch, step) => branch?.[step], sheet);
      const shown = field.dataset.kind === "text" ? value?.[LANG] : value;
      field.value = shown === this.#default(field)?.[LANG] ? this.#untouched(field) : (shown ?? this.#untouched(field));
    }
  }

  /** Write one field into a sheet. What is back at its default leaves the file. */
  read(field, sheet) {
    const path = field.name.split(".");
    const key = path.pop();
    const branch = path.reduce((each, step) => each[step], sheet);
    const typed = field.value.trim();
    const value = typed === this.#untouched(field) ? this.#default(field) : this.#value(field, typed, branch[key]);
    if (value === undefined) delete branch[key];
    else branch[key] = value;
  }

  #untouched(field) {
    return { grade: this.config.rules.creation.start, count: "0" }[field.dataset.kind] ?? "";
  }

  /** What a required field holds while it is empty. */
  #default({ name }) {
    if (name === "name") return this.config.blank.name;
    if (name.startsWith("perks.")) return name.endsWith(".cost") ? 0 : this.config.unnamed_perk;
  }

  #value(field, typed, old) {
    if (field.dataset.kind === "grade") return typed;
    if (field.dataset.kind !== "text") {
      const { low, high } = this.config.amounts;
      return Math.max(low, Math.min(high, Math.trunc(Number(typed))));
    }
    // A case file needs every language. A real translation is kept; any other gets this text.
    const isOwn = (lang) => old?.[lang] && old[lang] !== old[LANG] && old[lang] !== this.#default(field)?.[lang];
    return Object.fromEntries(Object.keys(this.config.blank.name).map((lang) => [lang, isOwn(lang) ? old[lang] : typed]));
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
    );
  }
}
