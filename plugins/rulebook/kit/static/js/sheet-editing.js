// What every builder's form does alike: it takes text, undoes changes, and tells a copy from its original.
import { LANG } from "./site.js";

/** @typedef {Record<string, string>} Text One text, by language. */
/** @typedef {{name: Text} & Record<string, any>} Sheet */
/**
 * @typedef {object} Config `case_files`, in kit/sheets.py, gives `cases` and `quoted`.
 * @property {Sheet} blank
 * @property {[string, string, Sheet][]} [cases] Each one's id, name and sheet.
 * @property {[Text, string][]} [quoted]
 * @property {Record<string, string[]>} [ties] For a field with no control, the fields that it is true of.
 */

const MOST_UNDONE = 100;

/** @type {(one: unknown, other: unknown) => boolean} */
export const same = (one, other) => JSON.stringify(one) === JSON.stringify(other);

/** @param {Text | null | undefined} text */
export const pick = (text) => text?.[LANG] || Object.values(text ?? {})[0] || "";

/** The words to show for a text: a case file's references and figures are spelt out. @param {Config} config @param {Text | null} [text] */
export function wordsOf({ quoted = [] }, text) {
  const found = text && quoted.find(([own]) => Object.keys(own).every((lang) => own[lang] === text[lang]));
  return found ? found[1] : pick(text);
}

/**
 * What is typed is in the page's language alone: a translation of the old words would no longer be true.
 * @param {unknown} _config Games' scripts pass it.
 * @param {string} typed
 * @returns {Text | null} Without what a file may not hold. Nothing, if that leaves nothing.
 */
export function typedText(_config, typed) {
  const words = typed.normalize().replace(/(?!\n)[\p{Cc}\p{Cs}\u2028\u2029\ufffe\uffff]/gu, " ").trim();
  return words ? { [LANG]: words } : null;
}

/**
 * What a sheet that is being opened descends from: itself as it is now, and any case file whose prose it still has.
 * @param {Config} config
 * @param {Sheet} sheet
 * @returns {Sheet[]}
 */
export function originalsOf({ cases = [], ties = {} }, sheet) {
  /** @param {Sheet} it */
  const traces = (it) => [it.concept, ...(it.notes ?? []), ...Object.keys(ties).map((key) => it[key])].filter((each) => each?.constructor === Object);
  const own = new Set(traces(sheet).map((each) => JSON.stringify(each)));
  const kin = cases.map(([, , each]) => each).filter((each) => traces(each).some((it) => own.has(JSON.stringify(it))));
  const namesakes = kin.filter((each) => same(each.name, sheet.name));
  return [structuredClone(sheet), ...(namesakes.length ? namesakes : kin)];
}

/**
 * `sheet` without what was true only of one of its `originals`.
 * @param {Config} config
 * @param {Sheet} sheet
 * @param {Sheet[]} originals
 * @returns {Sheet}
 */
export function withoutInherited({ blank, ties = {} }, sheet, originals) {
  /** @type {(key: string, original: Sheet) => boolean} */
  const isStale = (key, original) => same(sheet[key], original[key]) && ties[key].some((it) => !same(sheet[it], original[it]));
  const stale = Object.keys(ties).filter((key) => originals.some((each) => isStale(key, each)));
  return { ...sheet, ...Object.fromEntries(stale.map((key) => [key, blank[key]])) };
}

/**
 * A case file goes back under its own id, and no other sheet takes its place.
 * @param {Config} config
 * @param {Sheet} sheet
 * @param {string} file The name that the sheet's own would give it.
 */
export function fileName({ cases = [] }, sheet, file) {
  const stem = file.replace(/\.yml$/, "");
  const namesakes = cases.filter(([, , each]) => same(each.name, sheet.name)).map(([id]) => id);
  if (namesakes.length) return `${namesakes.includes(stem) ? stem : namesakes[0]}.yml`;
  let free = stem;
  for (let n = 2; cases.some(([id]) => id === free); n++) free = `${stem}-${n}`;
  return `${free}.yml`;
}

/** The states that the open sheet has been in. */
export class History {
  /** @type {string[]} */
  #past = [];
  /** @type {string | null} */
  #typingIn = null;

  get canUndo() {
    return this.#past.length > 0;
  }

  /**
   * @param {string} before The sheet before a change, in JSON.
   * @param {string | null} [typingIn] The field, if the change was typed. A run of typing in one field is undone at once.
   */
  note(before, typingIn = null) {
    if (typingIn === null || typingIn !== this.#typingIn) this.#past = [...this.#past.slice(1 - MOST_UNDONE), before];
    this.#typingIn = typingIn;
  }

  /** @returns {Sheet | null} */
  undo() {
    this.#typingIn = null;
    return JSON.parse(this.#past.pop() ?? "null");
  }
}
