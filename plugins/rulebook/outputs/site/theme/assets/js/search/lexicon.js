// The words that a search knows, and what a typed word may stand for among them.
// Words and stems must come out as they do in search/vocabulary.py.
import { isNear, respellings } from "./spellings.js";

export const WORD = /[\u3040-\u30ff\u3400-\u9fff]|(?:(?![\u3040-\u30ff\u3400-\u9fff])[\p{L}\p{M}\p{N}])+/gu;
/** What each kind of guess is worth, where the word itself is worth 1. */
export const WORTH = { spelling: 0.95, unfinished: 0.8, slip: 0.7, slips: 0.5, kin: 0.45, part: 0.45 };
const ACCENT = /[\u0300-\u036f\u0591-\u05c7\u064b-\u065f]/g;
const MOST_GUESSES = 24;

/** In lower case, with their accents. @param {string} text @returns {string[]} */
export const wordsOf = (text) => text.toLowerCase().normalize("NFC").match(WORD)?.filter(unaccented) ?? [];
/** @param {string} word */
export const unaccented = (word) => (/^\w*$/.test(word) ? word : word.normalize("NFKD").replace(ACCENT, ""));

export class Lexicon {
  /** Each word's stem, by the word without its accents. @type {Map<string, string>} */
  #words = new Map();
  /** @type {Set<string>} */
  #stems = new Set();
  #stemmer;

  /** @param {import("./snowball.js").Stemmer} stemmer @param {Record<string, string[]>} byStem */
  constructor(stemmer, byStem = {}) {
    this.#stemmer = stemmer;
    for (const [stem, words] of Object.entries(byStem)) {
      this.#stems.add(stem);
      for (const word of words) this.#words.set(word, stem);
    }
  }

  /** Come to know the words of `text`, and give their stems. @param {string} text */
  learn(text) {
    return wordsOf(text).map((word) => {
      const stem = this.stemOf(word);
      this.#words.set(unaccented(word), stem);
      this.#stems.add(stem);
      return stem;
    });
  }

  /** @param {string} word */
  stemOf(word) {
    const bare = unaccented(word);
    return this.#words.get(bare) ?? (unaccented(this.#stemmer.stem(word)) || bare);
  }

  /** @param {string} text */
  stemsOf = (text) => wordsOf(text).map((word) => this.stemOf(word));

  /** The stem of `word` as it is or respelt, if the book has it. @param {string} word */
  known(word) {
    return [word, ...respellings(unaccented(word))].map((it) => this.stemOf(it)).find((it) => this.#stems.has(it));
  }

  /** The two known words that make up `word`: `flame` and `thrower`. @param {string} word */
  halves(word) {
    const bare = unaccented(word);
    const cuts = Array.from({ length: Math.max(0, bare.length - 4) }, (_, n) => [bare.slice(0, n + 2), bare.slice(n + 2)]);
    const pairs = cuts.filter(([head]) => this.#words.has(head)).map((pair) => pair.map((it) => this.known(it)));
    return /** @type {string[][]} */ (pairs.filter((pair) => pair.every(Boolean)));
  }

  /**
   * The stems that `word` may stand for, each with its worth. A slip is the last resort.
   * @param {string} word
   * @param {boolean} isUnfinished Whether the reader may still be typing it.
   * @param {boolean} isAlone Then it is more likely to be the start of a name.
   */
  guesses(word, isUnfinished, isAlone) {
    const [bare, own] = [unaccented(word), this.stemOf(word)];
    /** @type {Map<string, number>} */
    const found = new Map();
    /** @param {string} stem @param {number} worth */
    const add = (stem, worth) => this.#stems.has(stem) && found.set(stem, Math.max(worth, found.get(stem) ?? 0));
    /** @param {(known: string) => boolean} fits @param {number} worth */
    const addAll = (fits, worth) => {
      const words = [...this.#words.keys()].filter(fits).sort((a, b) => a.length - b.length);
      const stems = new Set(words.map((it) => this.stemOf(it)));
      for (const stem of [...stems].slice(0, MOST_GUESSES)) add(stem, worth);
    };
    add(own, 1);
    for (const each of respellings(bare)) add(this.stemOf(each), WORTH.spelling);
    if (/^\d+$/.test(bare)) return found;
    const isKnown = found.size > 0;
    if (isUnfinished || (!isKnown && bare.length > 2)) addAll((it) => it.startsWith(bare), isKnown && !isAlone ? WORTH.kin : WORTH.unfinished);
    if (!found.size && bare.length > 3) {
      addAll((it) => isNear(bare, it, 1), WORTH.slip);
      if (own.length > 4) for (const stem of this.#stems) if (isNear(own, stem, 1)) add(stem, WORTH.slips);
      if (bare.length > 7 && !found.size) addAll((it) => isNear(bare, it, 2), WORTH.slips);
    }
    // Snowball keeps some kin apart, such as `defence` and `defend`.
    const root = own.slice(0, Math.max(5, own.length - 2));
    if (root.length > 4) for (const stem of this.#stems) if (stem.startsWith(root) && stem.length <= root.length + 3) add(stem, WORTH.kin);
    // `railgun` starts with `rail`, and ends with `gun`.
    if (bare.length > 2) addAll((it) => it.length > bare.length + 2 && it.startsWith(bare) && this.#words.has(it.slice(bare.length)), WORTH.part);
    if (own.length > 2) for (const stem of this.#stems) if (stem.length > own.length + 3 && stem.endsWith(own)) add(stem, WORTH.part);
    if (!found.size && bare.length > 2) addAll((it) => it.includes(bare), WORTH.part);
    return found;
  }
}
