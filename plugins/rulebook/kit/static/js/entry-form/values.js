// A draft's values: a tree of text, shaped as kit/engine/catalogue/workshop_typing.py reads it.

/**
 * kit/catalogue/declared/pages/workshop_form.py makes these. With `many`, it is a list of `type`.
 * @typedef {object} Control
 * @property {string} key
 * @property {string} type A field's type, or `derived`.
 * @property {string} label
 * @property {string} [hint]
 * @property {boolean} [many]
 * @property {boolean} [optional]
 * @property {boolean} [unsigned]
 * @property {unknown} [default]
 * @property {string[][]} [options]
 * @property {string} [target]
 * @property {Control[]} [fields]
 */
/** @typedef {Record<string, any>} Values */

/** @param {Control} control */
export const isText = ({ type }) => type === "text" || type === "markdown";

/** @param {unknown} value @returns {Values} */
const mapping = (value) => (value && typeof value === "object" && !Array.isArray(value) ? value : {});

/**
 * A value for each control: the one given if it has the right shape, or else the default.
 * @param {Control[]} controls
 * @param {unknown} [given]
 * @returns {Values}
 */
export function valuesFor(controls, given) {
  const own = mapping(given);
  const asked = controls.filter((it) => it.type !== "derived");
  return Object.fromEntries(asked.map((it) => [it.key, valueFor(it, Object.hasOwn(own, it.key) ? own[it.key] : it.default)]));
}

/** @param {Control} control @param {unknown} given */
function valueFor(control, given) {
  if (control.many || control.type === "choices") return (Array.isArray(given) ? given : []).map((it) => itemFor(control, it));
  return control.fields && control.optional && !given ? null : itemFor(control, given);
}

/**
 * A field's one value, or one of its items.
 * @param {Control} control
 * @param {unknown} [given]
 * @returns {Values | string}
 */
export function itemFor(control, given) {
  if (control.fields) return valuesFor(control.fields, given);
  if (isText(control)) return { ...mapping(given) };
  return typeof given === "string" ? given : "";
}
