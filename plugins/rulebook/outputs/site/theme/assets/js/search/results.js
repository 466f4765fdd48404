// A query's results, as the items of the dialog's list.
import { el } from "../dom.js";
import { GAME, LANG, ROOT } from "../site.js";
import { excerpt } from "./excerpt.js";
import { FileError, withBuild } from "./files.js";
import { Index } from "./index.js";
import { rank } from "./ranking.js";

// These wait for their excerpts, so that the list does not move under the reader's finger.
const IN_VIEW = 6;

/** @param {unknown} error */
export const failureOf = (error) => (error instanceof FileError ? error.failure : null);

/** @param {string} query @returns {Promise<HTMLElement[]>} */
export function resultsFor(query) {
  return withBuild(async (build) => {
    const index = await Index.of(build, GAME ?? "");
    const ranking = await rank(index, query);
    const excerpts = ranking.results.map((result) => excerpt(index, result, ranking));
    const items = ranking.results.map(({ id }, n) => {
      const { address, number, title, where, lang, awaits } = index.spots[id];
      const link = el("a", { href: new URL(`${LANG}/${address}`, ROOT) }, number && el("b", {}, number, " "), lang ? el("span", { lang }, title) : title);
      const item = el("li", {}, link, el("small", {}, where), awaits && el("small", { class: "awaiting" }, build.header.awaiting));
      // A result is still a result without its excerpt.
      excerpts[n].then((lines) => item.append(...lines), () => {});
      return item;
    });
    await Promise.all(excerpts.slice(0, IN_VIEW));
    return items;
  });
}
