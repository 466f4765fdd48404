// What a query may mean. The search and the catalogues' filters both read it here.
import { WORTH, unaccented, wordsOf } from "./lexicon.js";

/**
 * @typedef {object} Reading The typed words from `from` up to `to`, read as these `stems` in a row.
 * @property {number} from
 * @property {number} to
 * @property {string[]} stems
 * @property {number} worth 1 for the very words, and less for a guess.
 * @property {boolean} [isQuoted] A result must hold it.
 */
/** @typedef {{common: boolean[], readings: Reading[]}} Query `common` has a place for each typed word. */
/** @typedef {[game: string, names: string[], synonyms: string[]]} TermSynonyms */

export const MOST_WORDS = 24;
const LONGEST_WORD = 40;
const QUOTED = /(["“”„«][^"“”„«»]+["“”»])/;
const SYNONYM = 0.75;

export class QueryReader {
  #lexicon;
  #common;
  /** By a synonym's stems, the names that it stands for. @type {Map<string, string[][]>} */
  #standIns = new Map();

  /**
   * @param {import("./lexicon.js").Lexicon} lexicon
   * @param {string} common The words that count for little.
   * @param {TermSynonyms[]} synonyms
   */
  constructor(lexicon, common, synonyms) {
    this.#lexicon = lexicon;
    this.#common = new Set(wordsOf(common).map(unaccented));
    for (const [, names, listed] of synonyms) {
      const meant = names.map((name) => lexicon.stemsOf(name.replace(/\(.*\)/, "")));
      for (const key of listed.map((each) => lexicon.stemsOf(each).join(" "))) {
        this.#standIns.set(key, [...(this.#standIns.get(key) ?? []), ...meant]);
      }
    }
  }

  /** @param {string} word */
  isCommon = (word) => this.#common.has(unaccented(word)) || /^[a-z]$/.test(word);

  /** @param {string} text @returns {Query} */
  read(text) {
    const lexicon = this.#lexicon;
    const parts = text.split(QUOTED).map((part) => wordsOf(part).map((word) => word.slice(0, LONGEST_WORD)));
    const words = parts.flat().slice(0, MOST_WORDS);
    const common = words.map(this.isCommon);
    /** @type {Reading[]} */
    const readings = [];
    /** @param {number} from @param {number} to @param {string[]} stems @param {number} worth */
    const add = (from, to, stems, worth) => readings.push({ from, to, stems, worth });

    const likeliest = words.map((word, at) => {
      const isUnfinished = at === words.length - 1 && /[\p{L}\p{N}]$/u.test(text);
      const own = lexicon.stemOf(word);
      const guesses = common[at] && !isUnfinished ? new Map([[own, 1]]) : lexicon.guesses(word, isUnfinished, words.length === 1);
      for (const [stem, worth] of guesses) add(at, at + 1, [stem], worth);
      for (const pair of common[at] ? [] : lexicon.halves(word)) {
        add(at, at + 1, pair, WORTH.spelling);
        const halves = lexicon.known(word) ? [] : pair.filter((stem) => stem.length > 3);
        for (const stem of halves) add(at, at + 1, [stem], WORTH.part);
      }
      return [...guesses].sort((a, b) => b[1] - a[1])[0]?.[0] ?? own;
    });

    for (let from = 0; from < words.length; from++) {
      for (let to = from + 1; to <= Math.min(words.length, from + 5); to++) {
        if (common.slice(from, to).every(Boolean) && !common.every(Boolean)) continue;
        const joined = to - from > 1 && to - from < 4 && words.slice(from, to).join("");
        const whole = joined && lexicon.known(joined);
        if (whole && !likeliest.slice(from, to).includes(whole)) add(from, to, [whole], 1);
        for (const stems of this.#standIns.get(likeliest.slice(from, to).join(" ")) ?? []) add(from, to, stems, SYNONYM);
      }
    }

    let from = 0;
    for (const [n, { length }] of parts.entries()) {
      const stems = likeliest.slice(from, from + length);
      if (n % 2 && stems.length) readings.push({ from, to: from + stems.length, stems, worth: 1, isQuoted: true });
      from += length;
    }
    return { common, readings };
  }
}

/** Where `part` starts within `whole`, or −1. @param {string[]} whole @param {string[]} part */
export const startOf = (whole, part) => whole.findIndex((_, at) => part.every((stem, n) => whole[at + n] === stem));
