// One build's index, ready to be asked where some words are.
import { Lexicon, wordsOf } from "./lexicon.js";
import { QueryReader, startOf } from "./query.js";

/**
 * @typedef {object} Spot A page or a section, as search/index.py writes it.
 * @property {string} address
 * @property {string} title
 * @property {string} where
 * @property {number} weight
 * @property {number} length
 * @property {string} [lang] Its title's, if that awaits translation.
 * @property {boolean} [awaits]
 * @property {string} [game]
 * @property {string} [number]
 * @property {boolean} [entry]
 * @property {boolean} [defines]
 * @property {string} [above]
 * @property {string[]} [names]
 * @property {string[]} [foreign]
 * @property {[names: string[], foreign: string[]][]} [terms]
 */
/**
 * @typedef {object} Name
 * @property {number} spot
 * @property {"title" | "term" | "foreign" | "synonym" | "above"} kind A `term` may also be a spot's second name.
 * @property {string[]} stems
 * @property {number[]} shares How much of the name each word is. They add up to 1.
 * @property {number} term Which of its spot's terms it names, or −1.
 */
/** @typedef {[blocks: string[][], definitions: [name: string, meaning: string][], tags: string, languages?: string[]]} Texts */

const SHARDS = 32;
const [COMMON_SHARE, BRACKETED_SHARE] = [0.08, 0.1];

export class Index {
  /** @type {Map<string, Name[]>} */
  #names = new Map();
  #build;

  /** @param {import("./files.js").Build} build @param {string} game The one being read. */
  static of(build, game) {
    return build.once(`index ${game}`, async () => {
      const [stemmer, { spots, words }, synonyms] = await Promise.all([build.stemmer(), build.load("spots.json"), build.synonyms()]);
      return new Index(build, game || Object.keys(build.header.games)[0], spots, new Lexicon(stemmer, words), synonyms);
    });
  }

  /**
   * @param {import("./files.js").Build} build
   * @param {string} game
   * @param {Spot[]} spots
   * @param {Lexicon} lexicon
   * @param {import("./files.js").Synonyms} synonyms
   */
  constructor(build, game, spots, lexicon, synonyms) {
    this.#build = build;
    this.game = game;
    this.spots = spots;
    this.lexicon = lexicon;
    this.reader = new QueryReader(lexicon, build.header.common, synonyms.terms.filter(([owner]) => owner === game));
    const sections = spots.filter((it) => !it.entry);
    this.usualLength = sections.reduce((sum, it) => sum + it.length, 1) / (sections.length || 1);
    for (const [id, spot] of spots.entries()) {
      this.#name(id, "title", [spot.title]);
      this.#name(id, "term", spot.names);
      this.#name(id, "foreign", spot.foreign);
      this.#name(id, "synonym", synonyms.spots[spot.address]);
      this.#name(id, "above", [spot.above ?? "", spot.game && spot.game !== game ? build.header.games[spot.game] : ""]);
      for (const [term, [names, foreign]] of (spot.terms ?? []).entries()) {
        this.#name(id, "term", names, term);
        this.#name(id, "foreign", foreign, term);
      }
    }
  }

  /** @param {number} spot @param {Name["kind"]} kind @param {string[]} texts */
  #name(spot, kind, texts = [], term = -1) {
    for (const text of texts) {
      const words = wordsOf(text);
      const outside = text.includes("(") ? wordsOf(text.replace(/\(.*\)/, "")) : words;
      const sizes = words.map((it) => (this.reader.isCommon(it) ? COMMON_SHARE : outside.includes(it) ? 1 : BRACKETED_SHARE));
      const whole = sizes.reduce((sum, it) => sum + it, 0);
      const name = { spot, kind, term, stems: words.map((it) => this.lexicon.stemOf(it)), shares: sizes.map((it) => it / whole) };
      for (const stem of new Set(name.stems)) this.#names.get(stem)?.push(name) ?? this.#names.set(stem, [name]);
    }
  }

  /** The names that hold `stems` in a row, each with where. @param {string[]} stems @returns {[Name, number][]} */
  inNames(stems) {
    return (this.#names.get(stems[0]) ?? []).flatMap((name) => {
      const start = startOf(name.stems, stems);
      return start < 0 ? [] : [/** @type {[Name, number]} */ ([name, start])];
    });
  }

  /** By spot, the positions at which its text has `stems` in a row. @param {string[]} stems */
  async inText(stems) {
    const [first, ...rest] = await Promise.all(stems.map((stem) => this.#places(stem)));
    if (!rest.length) return first ?? new Map();
    /** @type {Map<number, number[]>} */
    const found = new Map();
    for (const [spot, positions] of first) {
      const starts = positions.filter((at) => rest.every((next, n) => next.get(spot)?.includes(at + n + 1)));
      if (starts.length) found.set(spot, starts);
    }
    return found;
  }

  /** @param {string} stem */
  #places(stem) {
    return this.#build.once(`places ${stem}`, async () => {
      const key = (stem.codePointAt(0) ?? 0) % SHARDS;
      const shard = this.#build.header.shards.includes(key) ? await this.#build.load(`places-${key}.json`) : {};
      /** @type {Map<number, number[]>} */
      const found = new Map();
      /** @type {number[]} */
      let positions = [];
      for (const number of Object.hasOwn(shard, stem) ? shard[stem] : []) {
        if (number < 0) found.set(-1 - number, (positions = []));
        else positions.push(number);
      }
      return found;
    });
  }

  /** @param {number} spot @returns {Promise<Texts>} */
  async texts(spot) {
    const start = this.#build.header.texts.findLast((it) => it <= spot) ?? 0;
    return (await this.#build.load(`text-${start}.json`))[spot - start];
  }
}
