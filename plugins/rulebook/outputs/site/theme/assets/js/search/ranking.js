// Orders the spots for a query. docs/develop/search.md explains the score.
import { unaccented } from "./lexicon.js";

/** @typedef {import("./index.js").Index} Index */
/** @typedef {import("./index.js").Name} Name */
/** @typedef {import("./query.js").Reading} Reading */
/** @typedef {Reading & {text: Map<number, number[]>, names: [Name, number][], rarity: number, weight: number}} Hits */
/** @typedef {{id: number, score: number, coverage: number, term: number}} Result `term` is the glossary term that was named, or −1. */
/** @typedef {{results: Result[], weights: number[], telling: boolean[], readings: Hits[]}} Ranking */

const MOST_RESULTS = 20;
const SENTENCE = 64;
export const T = {
  common: 0.1, commonTerm: 0.5, leastRarity: 1.5, entryShare: 0.4, saturation: 1.2, byLength: 0.6, entryText: 0.7,
  title: 1.6, term: 1.6, foreign: 1.4, synonym: 1.4, above: 0.3,
  titlePart: 0.35, termPart: 0.25, foreignPart: 0.1, synonymPart: 0.25, power: 2,
  sentence: 0.4, pair: 0.15, exact: 0.8, coverage: 1, otherGame: 0.45, plainHeading: 0.75, ratio: 0.5, fill: 0.6,
};

/** @param {Index} index @param {string} text @returns {Promise<Ranking>} */
export async function rank(index, text) {
  const query = index.reader.read(text);
  const readings = await Promise.all(query.readings.map((each) => hitsOf(index, each)));
  const telling = query.common.map((isCommon, at) => !isCommon || readings.some((it) => it.from === at && isGameTerm(index, it)));
  const weights = weigh(query.common.map((isCommon, at) => (!isCommon ? 1 : telling[at] ? T.commonTerm : T.common)), readings);
  const total = weights.reduce((sum, it) => sum + it, 0);
  const quoted = readings.filter((it) => it.isQuoted);
  /** @type {Result[]} */
  const found = [];
  for (const [id, match] of matchesOf(index, readings, weights.length)) {
    if (!quoted.every((it) => it.text.has(id) || it.names.some(([name]) => name.spot === id && name.kind !== "above"))) continue;
    if (!quoted.length && !match.held.some((it, at) => it && telling[at])) continue;
    found.push(scored(index, id, match, weights, total));
  }
  const results = [...numbered(index, text), ...ordered(index, found)];
  const distinct = results.filter((it, n) => n < 2 * MOST_RESULTS && results.findIndex(({ id }) => id === it.id) === n);
  return { results: distinct.slice(0, MOST_RESULTS), weights, telling, readings };
}

/** @param {Index} index @param {Reading} reading @returns {Promise<Hits>} */
async function hitsOf(index, reading) {
  const [text, names] = [await index.inText(reading.stems), index.inNames(reading.stems)];
  const spots = new Set([...text.keys(), ...names.map(([name]) => name.spot)]);
  // Hundreds of entries repeat a word such as “weapon” without making it any less telling.
  let count = 0;
  for (const id of spots) count += index.spots[id].entry ? T.entryShare : 1;
  const rarity = spots.size ? Math.max(T.leastRarity, Math.log(1 + index.spots.length / (count + 2))) : 0;
  return { ...reading, text, names, rarity, weight: 0 };
}

/** Whether a word is by itself a name in this game, as Nova's “Will” is. @param {Index} index @param {Hits} reading */
function isGameTerm(index, { worth, names }) {
  const own = names.filter(([name]) => index.spots[name.spot].game === index.game);
  return worth === 1 && own.some(([{ stems, kind }]) => stems.length === 1 && (kind === "title" || kind === "term"));
}

/**
 * What each typed word weighs: the rarity of its likeliest reading. No guess may outweigh it.
 * @param {number[]} shares @param {Hits[]} readings
 */
function weigh(shares, readings) {
  const found = readings.filter((it) => it.rarity);
  const weights = shares.map((share, at) => {
    const own = found.filter((it) => it.from <= at && at < it.to && !it.isQuoted);
    const single = own.filter((it) => it.to - it.from === 1);
    const [best] = (single.length ? single : own).toSorted((a, b) => Math.round(5 * b.worth) - Math.round(5 * a.worth) || a.rarity - b.rarity);
    return best ? share * best.rarity * best.worth : 0;
  });
  for (const reading of found) {
    const most = Math.max(...found.filter((it) => it.from < reading.to && reading.from < it.to).map((it) => it.worth));
    const spanned = weights.slice(reading.from, reading.to);
    reading.weight = (reading.worth / most) * (spanned.length > 1 ? 1 : Math.min(1, reading.rarity / spanned[0]) ** T.ratio);
  }
  return weights;
}

/** What one spot has of the query. Each list has a place for each typed word. */
class Match {
  /** The worth of each of its words that a name has matched. @type {Map<Name, {words: number[], typed: number[]}>} */
  names = new Map();
  /** @type {Map<number, number[]>} */
  sentences = new Map();

  /** @param {number} size */
  constructor(size) {
    /** @type {number[]} */
    this.held = Array(size).fill(0);
    /** @type {number[]} */
    this.text = Array(size).fill(0);
    /** @type {number[][]} */
    this.positions = Array(size).fill([]);
  }
}

/** @param {number[]} list @param {number} from @param {number} to @param {number} value */
function raise(list, from, to, value) {
  for (let at = from; at < to; at++) list[at] = Math.max(list[at], value);
}

/** @param {Index} index @param {Hits[]} readings @param {number} size */
function matchesOf(index, readings, size) {
  /** @type {Map<number, Match>} */
  const matches = new Map();
  /** @param {number} id */
  const at = (id) => matches.get(id) ?? /** @type {Match} */ (matches.set(id, new Match(size)).get(id));
  for (const { from, to, stems, text, names, weight } of readings) {
    for (const [id, positions] of text) {
      const [match, spot] = [at(id), index.spots[id]];
      const damping = T.saturation * (1 - T.byLength + (T.byLength * Math.max(spot.length, 40)) / index.usualLength);
      if (weight > match.held[from]) match.positions[from] = positions;
      raise(match.held, from, to, weight);
      raise(match.text, from, to, (weight * (spot.entry ? T.entryText : 1) * positions.length) / (positions.length + damping));
      for (const number of positions.map((it) => Math.floor(it / SENTENCE))) {
        if (!match.sentences.has(number)) match.sentences.set(number, Array(size).fill(0));
        raise(/** @type {number[]} */ (match.sentences.get(number)), from, to, weight);
      }
    }
    for (const [name, start] of names) {
      const match = at(name.spot);
      const named = match.names.get(name) ?? { words: name.stems.map(() => 0), typed: Array(size).fill(0) };
      match.names.set(name, named);
      raise(named.words, start, start + stems.length, weight);
      raise(named.typed, from, to, weight);
      raise(match.held, from, to, weight);
    }
  }
  return matches;
}

/** @param {number[]} a @param {number[]} b */
const dot = (a, b) => a.reduce((sum, it, n) => sum + it * b[n], 0);

/** @param {Index} index @param {number} id @param {Match} match @param {number[]} weights @param {number} total @returns {Result} */
function scored(index, id, match, weights, total) {
  const spot = index.spots[id];
  const inNames = weights.map(() => 0);
  const filled = weights.map(() => 0);
  let [exact, term, termScore] = [0, -1, 0];
  for (const [name, { words, typed }] of match.names) {
    const whole = dot(words.map((it) => Math.sqrt(it)), name.shares);
    const part = name.kind === "above" ? 1 : T[`${name.kind}Part`];
    const height = T[name.kind] * (spot.defines || name.kind === "synonym" || name.kind === "above" ? 1 : T.plainHeading);
    const strength = height * (part + (1 - part) * whole ** T.power);
    for (const [at, worth] of typed.entries()) inNames[at] = Math.max(inNames[at], worth * strength);
    if (name.kind !== "above") for (const [at, worth] of typed.entries()) filled[at] = Math.max(filled[at], worth * whole ** T.power);
    const asked = dot(typed, weights) / total;
    if (name.kind !== "above") exact = Math.max(exact, height * (whole * asked) ** 2);
    if (name.term >= 0 && whole > 0.8 && asked > Math.max(0.6, termScore)) [term, termScore] = [name.term, asked];
  }
  let together = 0;
  for (const worths of match.sentences.values()) {
    together = Math.max(together, dot(worths, weights) - Math.max(...worths.map((it, at) => it * weights[at])));
  }
  let pairs = 0;
  for (let at = 1; at < weights.length; at++) {
    const [before, after] = match.positions.slice(at - 1, at + 1);
    if (before.some((it) => after.includes(it + 1))) pairs += Math.min(weights[at - 1], weights[at]) * Math.min(match.held[at - 1], match.held[at]);
  }
  const coverage = dot(match.held, weights) / total;
  const sum = dot(match.text.map((it, at) => Math.max(it, T.fill * filled[at])), weights) + dot(inNames, weights) + T.sentence * together + T.pair * pairs + T.exact * exact * total;
  return { id, term, coverage, score: (sum / total) * coverage ** T.coverage * index.spots[id].weight };
}

/**
 * Another game's spot comes first only if it holds more of the query than any of this game's.
 * @param {Index} index @param {Result[]} found
 */
function ordered(index, found) {
  /** @param {Result} result */
  const isOurs = ({ id }) => (index.spots[id].game ?? index.game) === index.game;
  const most = found.filter(isOurs).reduce((best, it) => Math.max(best, it.coverage), 0);
  /** @param {Result} result */
  const holdsMore = (result) => result.coverage > most + 0.2;
  for (const each of found) if (!isOurs(each)) each.score *= holdsMore(each) ? Math.sqrt(T.otherGame) : T.otherGame;
  found.sort((a, b) => b.score - a.score || a.id - b.id);
  const first = found.findIndex((it) => isOurs(it) || holdsMore(it));
  return first > 0 ? [found[first], ...found] : found;
}

/** The section whose number is typed, and then those within it. @param {Index} index @param {string} text @returns {Result[]} */
function numbered(index, text) {
  const typed = unaccented(text).toUpperCase().replace(/[§\s]|\.$/g, "").replaceAll(",", ".");
  if (!/\d|§/.test(text)) return [];
  const found = [...index.spots.entries()].flatMap(([id, { number = "", game }]) => {
    const score = number === typed ? 2 : number.startsWith(`${typed}.`) ? 1 : 0;
    return score && number ? [{ id, score: score + (game === index.game ? 2 : 0), coverage: 1, term: -1 }] : [];
  });
  return found.sort((a, b) => b.score - a.score);
}
