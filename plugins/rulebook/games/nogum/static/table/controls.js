// Labelled form controls, for a container that listens to all of them.
import { sketch as el } from "../../js/drawing/sketch.js";

/** @param {[unknown, string | Array][]} choices A value and its label, or a group's title and its choices. */
function options(choices, chosen) {
  return choices.map(([value, label]) =>
    Array.isArray(label)
      ? label.length > 0 && el("optgroup", { label: value }, options(label, chosen))
      : el("option", { value: value ?? "", selected: String(value ?? "") === String(chosen ?? "") }, label),
  );
}

export function select(label, name, choices, chosen, wide = false) {
  return el("label", { class: wide && "wide", "data-key": name }, label, " ", el("select", { name }, options(choices, chosen)));
}

export const tick = (label, name, checked) => el("label", { "data-key": name }, el("input", { type: "checkbox", name, checked }), label);

/** `data` becomes the button's `data-*`. */
export function button(label, action, data = {}, attributes = {}) {
  const own = Object.fromEntries(Object.entries(data).map(([name, value]) => [`data-${name}`, String(value)]));
  const key = [action, ...Object.values(data)].join();
  return el("button", { type: "button", "data-action": action, "data-key": key, ...own, ...attributes }, label);
}

export const range = (first, last) => Array.from({ length: last - first + 1 }, (_, n) => first + n);

/** `Map.groupBy`, which older phones lack. */
export function grouped(list, keyOf) {
  const groups = new Map();
  for (const each of list) groups.set(keyOf(each), [...(groups.get(keyOf(each)) ?? []), each]);
  return groups;
}

/** A copy of `value` with what is at `path` replaced. */
export function changed(value, [step, ...rest], leaf) {
  if (step === undefined) return leaf;
  return Object.assign(Array.isArray(value) ? [...value] : { ...value }, { [step]: changed(value[step], rest, leaf) });
}
