// Answers a query from the index that site/search.py writes: names first, then the text.
import { GAME, LANG, fetchJson } from "./site.js";
import { fold } from "./words.js";

const MOST_RESULTS = 20;
const [EXACT, PREFIX, SLIP] = [1, 0.8, 0.6];
// Any name outranks any text, except a name that is one slip away from a word of the book.
const [NUMBER_SCORE, TEXT_SCORE, DOUBTFUL_SCORE] = [200, 30, 10];

export const wordsOf = (text) => fold(text).match(/[\p{L}\p{N}]+/gu) ?? [];

const loaded = new Map();

/** Fetch a piece of the index once, or again if that failed. */
function load(path, prepare = (piece) => piece) {
  if (!loaded.has(path)) {
    const piece = fetchJson(`${LANG}/search/${path}`, { cache: "no-cache" }).then(prepare);
    piece.catch(() => loaded.delete(path));
    loaded.set(path, piece);
  }
  return loaded.get(path);
}

function prepareNames(index) {
  const name = (text, bonus) => {
    const bare = wordsOf(text.replace(/\(.*\)/, ""));
    // “Grid” comes just before “Grid (tag)”.
    const words = wordsOf(text);
    return { words, length: bare.length || 1, bonus: bonus - (words.length > bare.length ? 0.5 : 0) };
  };
  index.spots = index.spots.map(([address, title, number, where, rank, names, terms], id) => ({
    id, address, title, number, where,
    bonus: 3 * rank + (address.startsWith(`${GAME || index.games[0]}/`) ? 10 : 0),
    names: [name(title, 2), ...names.map((each) => name(each, 0)), ...terms.map((each) => name(each, 6))],
  }));
  index.words = [...new Set(index.spots.flatMap((spot) => spot.names.flatMap((each) => each.words)))];
  return index;
}

export const loadNames = () => load("names.json", prepareNames);

/** Whether at most `slips` letters added, lost, changed or swapped turn `a` into `b`. */
function near(a, b, slips) {
  if (Math.abs(a.length - b.length) > slips) return false;
  let at = 0;
  while (at < a.length && a[at] === b[at]) at++;
  [a, b] = [a.slice(at), b.slice(at)];
  if (a === b || !slips) return a === b;
  const rest = (i, j) => near(a.slice(i), b.slice(j), slips - 1);
  return rest(1, 1) || rest(1, 0) || rest(0, 1) || (a[0] === b[1] && a[1] === b[0] && rest(2, 2));
}

/** The known words that `typed` may stand for, each with its worth. A slip is the last resort. */
function readings(typed, known) {
  const found = new Map();
  for (const word of known) {
    if (word === typed) found.set(word, EXACT);
    else if (word.startsWith(typed)) found.set(word, PREFIX);
    else if (word.length > 2 && (typed === `${word}s` || typed === `${word}es`)) found.set(word, PREFIX);
  }
  if (found.size || typed.length < 4) return found;
  for (const word of known) {
    if (near(typed, word, 1)) found.set(word, SLIP);
    else if (typed.length > 7 && near(typed, word, 2)) found.set(word, SLIP - 0.1);
  }
  return found;
}

const isSlip = (found) => [...found.values()].every((worth) => worth <= SLIP);

function nameScore(name, meanings) {
  let worth = 0;
  for (const found of meanings) {
    const best = Math.max(0, ...name.words.map((word) => found.get(word) ?? 0));
    if (!best) return 0;
    worth += best / meanings.length;
  }
  const covered = name.words.slice(0, name.length).filter((word) => meanings.some((it) => it.has(word)));
  const leads = meanings[0].has(name.words[0]);
  return 60 * worth + (50 * covered.length) / name.length + (leads ? 10 : 0) + name.bonus;
}

/** For each typed word: the book's words that it stands for, and its weight in each spot. */
function searchText(index, typed) {
  return Promise.all(typed.map(async (word) => {
    const letter = /[a-z]/.test(word[0]) ? word[0] : "0";
    const shard = index.shards.includes(letter) ? await load(`words-${letter}.json?${index.version}`) : {};
    const found = readings(word, Object.keys(shard).filter((each) => word.length > 2 || each === word));
    const weights = new Map();
    for (const [each, worth] of found) {
      const postings = shard[each];
      for (let n = 0; n < postings.length; n += 2) {
        const weight = (worth * postings[n + 1]) / (postings[n + 1] + 2);
        weights.set(postings[n], Math.max(weight, weights.get(postings[n]) ?? 0));
      }
    }
    return { found, weights };
  }));
}

/** @returns {Promise<{spots: object[], words: Set<string>}>} The best spots, and the words to mark. */
export async function find(query) {
  const index = await loadNames();
  const typed = wordsOf(query).slice(0, 12);
  if (!typed.length) return { spots: [], words: new Set() };
  const number = fold(query).replace(/[§\s]|\.$/g, "").replaceAll(",", ".");
  const meanings = typed.map((word) => readings(word, index.words));
  let inText = await searchText(index, typed);
  const doubtful = meanings.some((found, n) => isSlip(found) && !isSlip(inText[n].found));
  // A slip in the first letter is only found among the names, which then say what to look for.
  const mended = typed.map((word, n) => (isSlip(inText[n].found) && [...meanings[n].keys()][0]) || word);
  if (mended.some((word, n) => word !== typed[n])) inText = await searchText(index, mended);
  const scored = [];
  for (const spot of index.spots) {
    let score = Math.max(...spot.names.map((name) => nameScore(name, meanings)));
    if (score && doubtful) score = DOUBTFUL_SCORE * (score / 120);
    const own = fold(spot.number);
    if (own && own === number) score = NUMBER_SCORE;
    else if (own.startsWith(`${number}.`) && /\d/.test(number)) score = NUMBER_SCORE - 50;
    if (score < TEXT_SCORE && inText.every(({ weights }) => weights.has(spot.id))) {
      const weight = inText.reduce((sum, { weights }) => sum + weights.get(spot.id), 0) / typed.length;
      score = (TEXT_SCORE * (1 + weight)) / 2 + DOUBTFUL_SCORE;
    }
    if (score) scored.push([score + spot.bonus, spot]);
  }
  scored.sort((a, b) => b[0] - a[0]);
  const words = new Set(inText.flatMap(({ found }) => [...found.keys()]));
  return { spots: scored.slice(0, MOST_RESULTS).map(([, spot]) => spot), words };
}

export async function textOf(spot) {
  const { perFile, version } = await loadNames();
  return (await load(`text-${Math.floor(spot.id / perFile)}.json?${version}`))[spot.id % perFile];
}
