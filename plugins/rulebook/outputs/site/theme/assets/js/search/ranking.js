// Orders the spots for a query: what each typed word weighs, and which game comes first.
import { unaccented } from "./lexicon.js";
import { Match } from "./score.js";

/** @typedef {import("./index.js").Index} Index */
/** @typedef {import("./query.js").Reading} Reading */
/** @typedef {Reading & {text: Map<number, number[]>, names: [import("./index.js").Name, number][], rarity: number, weight: number}} Hits */
/** @typedef {{id: number} & ReturnType<Match["result"]>} Result */
/** @typedef {{results: Result[], weights: number[], telling: boolean[], readings: Hits[]}} Ranking `telling` marks the typed words that a result needs one of. */

const MOST_RESULTS = 20;
const [COMMON_WORD, COMMON_TERM] = [0.1, 0.5];
// Hundreds of entries repeat a word such as “weapon” without making it any less telling.
const [ENTRY_SHARE, LEAST_RARITY] = [0.4, 1.5];
// Another game's spot must hold this much more of the query to take one of the first places.
const [FIRST_PLACES, MUCH_MORE, OTHER_GAME] = [3, 0.2, 0.45];

/** @param {Index} index @param {string} text @returns {Promise<Ranking>} */
export async function rank(index, text) {
  const query = index.reader.read(text);
  const readings = await Promise.all(query.readings.map((each) => hitsOf(index, each)));
  const telling = query.common.map((isCommon, at) => !isCommon || readings.some((it) => it.from === at && isGameTerm(index, it)));
  if (!telling.includes(true)) telling.fill(true);
  const weights = weigh(query.common.map((isCommon, at) => (!isCommon ? 1 : telling[at] ? COMMON_TERM : COMMON_WORD)), readings);
  const quoted = readings.filter((it) => it.isQuoted).map((it) => spotsWith(it, false));
  const found = [...matchesOf(index, readings, weights)]
    .filter(([id, { held }]) => (quoted.length ? quoted.every((it) => it.has(id)) : held.some((it, at) => it && telling[at])))
    .map(([id, match]) => ({ id, ...match.result() }));
  const listed = [...numbered(index, text), ...ordered(index, found)].slice(0, 2 * MOST_RESULTS);
  const results = listed.filter((it, n) => listed.findIndex(({ id }) => id === it.id) === n).slice(0, MOST_RESULTS);
  return { results, weights, telling, readings };
}

/** @param {Pick<Hits, "text" | "names">} hits @param {boolean} orUnder Whether a heading above a spot counts. */
function spotsWith({ text, names }, orUnder) {
  return new Set([...text.keys(), ...names.filter(([name]) => orUnder || name.kind !== "above").map(([name]) => name.spot)]);
}

/** @param {Index} index @param {Reading} reading @returns {Promise<Hits>} */
async function hitsOf(index, reading) {
  const hits = { text: await index.inText(reading.stems), names: index.inNames(reading.stems) };
  const count = [...spotsWith(hits, true)].reduce((sum, id) => sum + (index.spots[id].entry ? ENTRY_SHARE : 1), 0);
  const rarity = count && Math.max(LEAST_RARITY, Math.log(1 + index.spots.length / (count + 2)));
  return { ...reading, ...hits, rarity, weight: 0 };
}

/** Whether a word is by itself a name in this game, as “Will” may be. @param {Index} index @param {Hits} reading */
function isGameTerm(index, { worth, names }) {
  const own = names.filter(([name]) => index.spots[name.spot].game === index.game);
  return worth === 1 && own.some(([{ stems, kind }]) => stems.length === 1 && (kind === "title" || kind === "term"));
}

/**
 * What each typed word weighs: the rarity of its likeliest reading. Each reading's `weight` then
 * says how far it stands in for that one, so that no rare guess outweighs the word itself.
 * @param {number[]} shares @param {Hits[]} readings
 */
function weigh(shares, readings) {
  const found = readings.filter((it) => it.rarity);
  /** @param {Hits} reading Two spellings of a word are as likely as each other. */
  const likelihood = (reading) => Math.round(5 * reading.worth);
  const weights = shares.map((share, at) => {
    const own = found.filter((it) => it.from <= at && at < it.to);
    const single = own.filter((it) => it.to - it.from === 1);
    const [best] = (single.length ? single : own).sort((a, b) => likelihood(b) - likelihood(a) || a.rarity - b.rarity);
    return best ? share * best.rarity * best.worth : 0;
  });
  for (const reading of found) {
    const { from, to, worth, rarity } = reading;
    const most = Math.max(...found.filter((it) => it.from < to && from < it.to).map((it) => it.worth));
    reading.weight = (worth / most) * (to - from > 1 ? 1 : Math.sqrt(Math.min(1, rarity / weights[from])));
  }
  return weights;
}

/** @param {Index} index @param {Hits[]} readings @param {number[]} weights */
function matchesOf(index, readings, weights) {
  /** @type {Map<number, Match>} */
  const matches = new Map();
  /** @param {number} id */
  const matchOf = (id) => {
    const match = matches.get(id) ?? new Match(index.spots[id], weights);
    matches.set(id, match);
    return match;
  };
  for (const reading of readings) {
    for (const [id, positions] of reading.text) matchOf(id).addText(reading, positions, index.usualLength);
    for (const [name, start] of reading.names) matchOf(name.spot).addName(reading, name, start);
  }
  return matches;
}

/** The first places, and then all by their score. @param {Index} index @param {Result[]} found */
function ordered(index, found) {
  /** @param {Result} result */
  const isOurs = ({ id }) => (index.spots[id].game ?? index.game) === index.game;
  const most = found.filter(isOurs).reduce((best, it) => Math.max(best, it.coverage), 0);
  /** @param {Result} result */
  const holdsMore = (result) => result.coverage > most + MUCH_MORE;
  for (const each of found) if (!isOurs(each)) each.score *= holdsMore(each) ? Math.sqrt(OTHER_GAME) : OTHER_GAME;
  found.sort((a, b) => b.score - a.score || a.id - b.id);
  const first = found.filter((it) => (isOurs(it) ? it.coverage > most / 2 : holdsMore(it)));
  return [...first.slice(0, FIRST_PLACES), ...found];
}

/** The section whose number is typed, and then those within it. @param {Index} index @param {string} text @returns {Result[]} */
function numbered(index, text) {
  if (!/\d|§/.test(text)) return [];
  const typed = unaccented(text).toUpperCase().replace(/[§\s]|\.$/g, "").replaceAll(",", ".");
  const found = [...index.spots.entries()].flatMap(([id, { number = "", game }]) => {
    const score = number === typed ? 2 : number.startsWith(`${typed}.`) ? 1 : 0;
    return score && number ? [{ id, score: score + (game === index.game ? 2 : 0), coverage: 1, term: -1 }] : [];
  });
  return found.sort((a, b) => b.score - a.score);
}
