// How well one spot answers a query. docs/develop/search.md explains each part.

/** @typedef {import("./index.js").Name} Name */
/** @typedef {import("./index.js").Spot} Spot */
/** @typedef {import("./ranking.js").Hits} Hits */

const SENTENCE = 64;
// BM25's two constants. A text shorter than a few sentences gains nothing more by being short.
const [SATURATION, BY_LENGTH, SHORTEST] = [1.2, 0.6, 40];
// A long text holds many words by chance. Below this, a word is only partly held.
const IN_PASSING = 0.33;
// An entry's notes use the game's terms without explaining them.
const ENTRY_TEXT = 0.7;
/** What a word is worth in each kind of name: if the query holds all of the name, and if little of it. */
const IN_NAME = { title: [1.6, 0.55], term: [1.6, 0.4], foreign: [1.4, 0.15], synonym: [1.4, 0.35], above: [0.3, 0.3] };
const PLAIN_HEADING = 0.6;
// A section seldom repeats its own name, so the name stands in for its text.
const NAME_AS_TEXT = 0.6;
const [SAME_SENTENCE, SAME_NAME] = [0.4, 0.8];
// A query that is all within one title is likely to be a name, half remembered.
const PART_OF_TITLE = 0.6;

/** @param {number[]} a @param {number[]} b */
const dot = (a, b) => a.reduce((sum, it, n) => sum + it * b[n], 0);

/** @param {number[]} list @param {number} from @param {number} to @param {number} value */
function raise(list, from, to, value) {
  for (let at = from; at < to; at++) list[at] = Math.max(list[at], value);
}

/** What one spot has of the query. Its lists say, from 0 to 1, how well it has each typed word. */
export class Match {
  /** `words` is such a list for the name's own words. @type {Map<Name, {words: number[], typed: number[]}>} */
  #names = new Map();
  /** @type {Map<number, number[]>} */
  #sentences = new Map();
  #spot;
  #weights;
  #text;

  /** @param {Spot} spot @param {number[]} weights What each typed word weighs. */
  constructor(spot, weights) {
    this.#spot = spot;
    this.#weights = weights;
    this.#text = this.#blank();
    this.held = this.#blank();
  }

  #blank() {
    return this.#weights.map(() => 0);
  }

  /** @param {Hits} reading @param {number[]} positions @param {number} usualLength */
  addText({ from, to, weight }, positions, usualLength) {
    const damping = SATURATION * (1 - BY_LENGTH + (BY_LENGTH * Math.max(this.#spot.length, SHORTEST)) / usualLength);
    const often = positions.length / (positions.length + damping);
    raise(this.held, from, to, weight * Math.min(1, often / IN_PASSING) ** 0.5);
    raise(this.#text, from, to, weight * often * (this.#spot.entry ? ENTRY_TEXT : 1));
    for (const number of positions.map((it) => Math.floor(it / SENTENCE))) {
      const sentence = this.#sentences.get(number) ?? this.#blank();
      this.#sentences.set(number, sentence);
      raise(sentence, from, to, weight);
    }
  }

  /** @param {Hits} reading @param {Name} name @param {number} start */
  addName({ from, to, stems, weight, worth }, name, start) {
    const named = this.#names.get(name) ?? { words: name.stems.map(() => 0), typed: this.#blank() };
    this.#names.set(name, named);
    // A guess at a synonym is a guess twice over.
    raise(named.words, start, start + stems.length, name.kind === "synonym" ? weight * worth : weight);
    raise(named.typed, from, to, weight);
    raise(this.held, from, to, weight);
  }

  /** `coverage` is the share of the query that it holds. `term` is its glossary term that the query names, or −1. */
  result() {
    const weights = this.#weights;
    const total = weights.reduce((sum, it) => sum + it, 0);
    const [inNames, inText] = [this.#blank(), [...this.#text]];
    let [sameName, term, termShare] = [0, -1, 0.6];
    for (const [name, { words, typed }] of this.#names) {
      const whole = dot(words.map(Math.sqrt), name.shares);
      const isHeading = name.term < 0 && (name.kind === "title" || name.kind === "foreign");
      const [most, least] = IN_NAME[name.kind].map((it) => (isHeading && !this.#spot.defines ? it * PLAIN_HEADING : it));
      for (const [at, worth] of typed.entries()) raise(inNames, at, at + 1, worth * (least + (most - least) * whole ** 2));
      if (name.kind === "above") continue;
      for (const [at, worth] of typed.entries()) raise(inText, at, at + 1, NAME_AS_TEXT * worth * whole ** 2);
      const share = dot(typed, weights) / total;
      sameName = Math.max(sameName, most * share ** 2 * Math.max(whole ** 2, name.kind === "title" ? PART_OF_TITLE : 0));
      if (name.term >= 0 && whole > 0.8 && share > termShare) [term, termShare] = [name.term, share];
    }
    let together = 0;
    for (const worths of this.#sentences.values()) {
      together = Math.max(together, dot(worths, weights) - Math.max(...worths.map((it, at) => it * weights[at])));
    }
    const coverage = dot(this.held, weights) / total;
    const mean = (dot(inText, weights) + dot(inNames, weights) + SAME_SENTENCE * together) / total;
    return { term, coverage, score: (mean + SAME_NAME * sameName) * coverage * this.#spot.weight };
  }
}
