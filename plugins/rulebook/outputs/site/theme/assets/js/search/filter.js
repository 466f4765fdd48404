// A catalogue's text box, which reads a query as the search does. It keeps the cards that hold most of it.
import { GAME, LANG, ROOT } from "../site.js";
import { withBuild } from "./files.js";
import { Lexicon } from "./lexicon.js";
import { QueryReader, startOf } from "./query.js";
import { Stemmer } from "./snowball.js";

/** @typedef {{text: string, address: string}} Entry The address is its page's, in full. */

/** @param {import("./files.js").Build} build */
async function languageOf(build) {
  const [stemmer, synonyms] = await Promise.all([build.stemmer(), build.synonyms()]);
  return { stemmer, synonyms, common: build.header.common, game: GAME || Object.keys(build.header.games)[0] };
}

/** @param {HTMLElement} card @returns {Entry} */
function entryOf(card) {
  const walker = document.createTreeWalker(card, NodeFilter.SHOW_TEXT);
  let text = card.dataset.names ?? "";
  while (walker.nextNode()) text += ` ${walker.currentNode.nodeValue}`;
  return { text, address: /** @type {HTMLAnchorElement | null} */ (card.querySelector(".card-title a"))?.href ?? "" };
}

/** @param {HTMLElement[]} cards */
export const filterFor = (cards) => filterOf(cards, entryOf);

/**
 * Without the index's files it still matches whole words, their starts and slips.
 * @template Card
 * @param {Card[]} cards
 * @param {(card: Card) => Entry} describe
 * @returns {Promise<(text: string) => Set<Card>>}
 */
export async function filterOf(cards, describe) {
  /** @type {Awaited<ReturnType<typeof languageOf>>} */
  const plain = { stemmer: new Stemmer(), synonyms: { terms: [], spots: {} }, common: "", game: "" };
  const { stemmer, synonyms, common, game } = await withBuild(languageOf).catch(() => plain);
  const lexicon = new Lexicon(stemmer);
  const home = new URL(`${LANG}/`, ROOT).href;
  /** @type {Map<string, number[]>} */
  const holders = new Map();
  const texts = cards.map(describe).map(({ text, address }, n) => {
    const stems = lexicon.learn([text, ...(synonyms.spots[address.slice(home.length)] ?? [])].join(" "));
    for (const stem of new Set(stems)) holders.get(stem)?.push(n) ?? holders.set(stem, [n]);
    return stems;
  });
  const reader = new QueryReader(lexicon, common, synonyms.terms.filter(([owner]) => owner === game));

  return (text) => {
    const query = reader.read(text);
    /** @param {import("./query.js").Reading} reading */
    const holding = ({ stems }) => (holders.get(stems[0]) ?? []).filter((n) => stems.length < 2 || startOf(texts[n], stems) >= 0);
    const found = query.readings.map((reading) => ({ ...reading, cards: holding(reading) }));
    const counts = cards.map(() => 0);
    for (const [at, isCommon] of query.common.entries()) {
      const own = isCommon && query.common.includes(false) ? [] : found.filter((it) => it.from <= at && at < it.to);
      for (const n of new Set(own.flatMap((it) => it.cards))) counts[n]++;
    }
    const quoted = found.filter((it) => it.isQuoted).map((it) => new Set(it.cards));
    const able = [...cards.keys()].filter((n) => quoted.every((it) => it.has(n)));
    const most = able.reduce((best, n) => Math.max(best, counts[n]), query.common.length && !quoted.length ? 1 : 0);
    return new Set(able.filter((n) => counts[n] === most).map((n) => cards[n]));
  };
}
