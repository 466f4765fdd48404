// Fetches the index that search/index.py writes, and only ever the files of one build.
import { LANG, ROOT, fetchJson, whyFailed } from "../site.js";
import { Stemmer } from "./snowball.js";

const FORMAT = 1;
/** @typedef {{format: number, version: string, texts: number[], shards: number[], games: Record<string, string>, common: string, awaiting: string}} Header */
/** @typedef {{terms: import("./query.js").TermSynonyms[], spots: Record<string, string[]>}} Synonyms */
/** @typedef {Awaited<ReturnType<typeof whyFailed>>} Failure */

export class FileError extends Error {
  /** @param {Failure} failure */
  constructor(failure) {
    super(failure.file);
    this.failure = failure;
  }
}

/** A browser remembers a failed import, unless its address changes. */
let failedImports = 0;

export class Build {
  /** @type {Map<string, Promise<any>>} */
  #loaded = new Map();

  /** @param {Header} header */
  constructor(header) {
    this.header = header;
  }

  /** Make something of this build once, or again if that failed.
   * @template T @param {string} key @param {() => Promise<T>} make @returns {Promise<T>} */
  once(key, make) {
    const made = this.#loaded.get(key) ?? make();
    if (!this.#loaded.has(key)) made.catch(() => this.#loaded.delete(key));
    this.#loaded.set(key, made);
    return made;
  }

  /** @param {string} name @param {(url: URL) => Promise<any>} get */
  load(name, get = (url) => fetchJson(url, {})) {
    const url = new URL(`${LANG}/search/${this.header.version}/${name}`, ROOT);
    return this.once(name, () => get(url).catch(async () => Promise.reject(new FileError(await whyFailed(url)))));
  }

  /** @returns {Promise<Stemmer>} */
  stemmer() {
    return this.load("stemmer.js", async (url) => {
      const script = import(`${url}${failedImports ? `?${failedImports}` : ""}`);
      script.catch(() => failedImports++);
      return new ((await script).default(Stemmer))();
    });
  }

  /** @returns {Promise<Synonyms>} */
  synonyms = () => this.load("synonyms.json");
}

/** @type {Promise<Build> | null} */
let current = null;

async function fetchBuild() {
  const file = `${LANG}/search/index.json`;
  const header = await fetchJson(file, { cache: "no-cache" }).catch(async () => Promise.reject(new FileError(await whyFailed(file))));
  if (header.format !== FORMAT) throw new FileError({ cause: "republished", file, type: "" });
  return new Build(header);
}

/**
 * Do `work` with the index. If a file has gone, the book has been published again, so start
 * afresh with the new one.
 * @template T @param {(build: Build) => Promise<T>} work @returns {Promise<T>}
 */
export async function withBuild(work, mayRetry = true) {
  const mine = (current ??= fetchBuild());
  const build = await mine.catch((error) => {
    current = null;
    throw error;
  });
  try {
    return await work(build);
  } catch (error) {
    if (!(mayRetry && error instanceof FileError && error.failure.cause === "republished")) throw error;
    if (current === mine) current = null;
    return withBuild(work, false);
  }
}
