// Chooses the sentence of a result that answers the query, and marks the words that were found.
import { el } from "../dom.js";
import { WORD } from "./lexicon.js";

/** @typedef {import("./ranking.js").Ranking} Ranking */
/** @typedef {import("./index.js").Index} Index */

const [TITLE, SHORT, LONGEST, LEAD_IN] = [25, 90, 260, 60];

/** For each word of `stems`, the readings that cover it. @param {string[]} stems @param {Ranking} ranking */
function covering(stems, ranking) {
  /** @type {Ranking["readings"][]} */
  const found = stems.map(() => []);
  for (const reading of ranking.readings.filter((it) => it.weight)) {
    for (let start = -1; (start = stems.indexOf(reading.stems[0], start + 1)) >= 0; ) {
      if (reading.stems.every((stem, n) => stems[start + n] === stem)) for (const n of reading.stems.keys()) found[start + n].push(reading);
    }
  }
  return found;
}

/** How much of the query a sentence holds. @param {Index} index @param {string} sentence @param {Ranking} ranking */
function holding(index, sentence, ranking) {
  const readings = covering(index.lexicon.stemsOf(sentence), ranking).flat();
  /** @param {number} at */
  const best = (at) => Math.max(0, ...readings.filter((it) => it.from <= at && at < it.to).map((it) => it.weight));
  const held = ranking.weights.reduce((sum, weight, at) => sum + (ranking.telling[at] ? weight * best(at) : 0), 0);
  return held * (readings.some((it) => it.isQuoted) ? 10 : 1);
}

/**
 * The best sentence, and its block. A short one runs on within its paragraph; a question or a mere title, beyond it.
 * @param {Index} index @param {string[][]} blocks @param {Ranking} ranking
 */
function answer(index, blocks, ranking) {
  const sentences = blocks.flatMap((block, at) => block.map((text, n) => ({ text, isFirst: !n, at })));
  const scores = sentences.map(({ text }) => holding(index, text, ranking));
  const best = scores.indexOf(scores.reduce((most, it) => Math.max(most, it), 0));
  let shown = sentences[best]?.text ?? "";
  for (const { text, isFirst } of sentences.slice(best + 1)) {
    if (shown.length >= (isFirst ? TITLE : SHORT) && !/[?:]$/.test(shown)) break;
    shown += `${/[.!?:…。”»)]$/.test(shown) ? "" : "."} ${text}`;
  }
  return { text: shown, at: sentences[best]?.at ?? 0 };
}

/** `text` with the found words marked, and cut round the first if it is long. @param {Index} index @param {string} text @param {Ranking} ranking */
function marked(index, text, ranking) {
  const words = [...text.matchAll(WORD)];
  const found = covering(words.map(([word]) => index.lexicon.stemsOf(word)[0]), ranking);
  const shown = words.filter((_, n) => found[n].some((it) => it.isQuoted || ranking.telling.slice(it.from, it.to).some(Boolean)));
  const first = shown[0]?.index ?? 0;
  const start = text.length > LONGEST && first > LONGEST / 2 ? (words.find((it) => it.index >= first - LEAD_IN)?.index ?? 0) : 0;
  const end = words.find((it) => it.index > start + LONGEST)?.index ?? text.length;
  /** @type {(string | HTMLElement)[]} */
  const pieces = start ? ["…"] : [];
  let at = start;
  for (const { 0: word, index: from } of shown.filter((it) => it.index < end)) {
    pieces.push(text.slice(at, from), el("mark", {}, word));
    at = from + word.length;
  }
  return [...pieces, text.slice(at, end).trimEnd(), end < text.length ? "…" : ""];
}

/** @param {Index} index @param {import("./ranking.js").Result} result @param {Ranking} ranking */
export async function excerpt(index, result, ranking) {
  const [blocks, definitions, tags, languages = []] = await index.texts(result.id);
  const { text, at } = answer(index, [...blocks, ...definitions.map(([, meaning]) => [meaning])], ranking);
  const defined = definitions[result.term] ?? definitions.find(([, meaning]) => text.startsWith(meaning));
  const shown = defined ? [el("dfn", {}, defined[0]), ": ", marked(index, defined[1], ranking)] : marked(index, text, ranking);
  const lang = languages[defined ? blocks.length + definitions.indexOf(defined) : at];
  return [tags && el("p", { class: "tags" }, tags), el("p", lang ? { lang } : {}, shown)].filter(Boolean);
}
