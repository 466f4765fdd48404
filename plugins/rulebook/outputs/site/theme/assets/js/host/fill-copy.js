// Fills a cache with the files of one build, each checked against the hash in that build's list.
import { ROOT } from "../site.js";
import { SaveError, download } from "./download.js";

const AT_ONCE = 6;
const NAMED_FOR_CONTENT = /^(assets|pyodide)\/[0-9a-f]{10}\//;
const HOST_CHECK = /^assets\/[0-9a-f]{10}\/host-check\.html$/;
/** A host's wrong type would stay in the copy after the host was mended. @type {Record<string, string>} */
const TYPES = { js: "text/javascript", mjs: "text/javascript", wasm: "application/wasm" };

/** @typedef {{bytes: number, files: Record<string, string>}} List A file of another host has no hash. */
/** @typedef {{bytes: number, allBytes: number, files: number, allFiles: number}} Progress */
/** @typedef {{body: Blob, headers: Headers}} Fetched */

/** As outputs/site/offline.py works it out. @param {Blob} blob */
export async function hashOf(blob) {
  const digest = new Uint8Array(await crypto.subtle.digest("SHA-1", await blob.arrayBuffer()), 0, 5);
  return Array.from(digest, (byte) => byte.toString(16).padStart(2, "0")).join("");
}

/** Made anew, since a browser refuses a page whose response came through a redirect. @param {string} file @param {Fetched} fetched */
function storable(file, { body, headers }) {
  const kept = new Headers(headers);
  for (const name of ["Content-Encoding", "Content-Length", "Content-Range", "Vary"]) kept.delete(name);
  const type = TYPES[file.split(".").pop() ?? ""];
  if (type && !kept.get("Content-Type")?.includes(type)) kept.set("Content-Type", type);
  return new Response(body, { headers: kept });
}

export class Filling {
  /** @type {Promise<boolean> | undefined} */
  #rewrites;

  /** @param {Cache} cache @param {List} list @param {Cache[]} others @param {AbortSignal} signal */
  constructor(cache, list, others, signal) {
    this.cache = cache;
    this.list = list;
    this.others = others;
    this.signal = signal;
  }

  /**
   * A file that the host lacks does not hold up the rest.
   * @param {(progress: Progress) => void} report
   * @param {() => Promise<boolean>} isOutdated Asked when a file is not as listed. If so, this stops.
   * @returns {Promise<SaveError[]>} What could not be saved.
   */
  async run(report, isOutdated) {
    const files = Object.keys(this.list.files);
    const progress = { bytes: 0, allBytes: this.list.bytes, files: 0, allFiles: files.length };
    /** @type {string[]} */
    const pending = [];
    /** @type {SaveError[]} */
    const faults = [];
    await Promise.all(
      files.map(async (file) => {
        const held = await (await this.cache.match(new URL(file, ROOT)))?.blob();
        if (!held) return pending.push(file);
        progress.bytes += held.size;
        progress.files++;
      }),
    );
    report(progress);
    const work = async () => {
      for (let file; (file = pending.shift()) !== undefined; ) {
        let counted = 0;
        /** @param {number} bytes */
        const count = (bytes) => {
          progress.bytes += bytes - counted;
          counted = bytes;
          report(progress);
        };
        try {
          this.signal.throwIfAborted();
          const fetched = (await this.#reused(file)) ?? (await this.#fetched(file, count));
          await this.cache.put(new URL(file, ROOT), storable(file, fetched));
          progress.files++;
          count(fetched.body.size);
        } catch (error) {
          if (!(error instanceof SaveError) || error.code === "unreachable") throw error;
          faults.push(error);
          if (await isOutdated()) pending.length = 0;
        }
      }
    };
    const stopping = (/** @type {unknown} */ error) => ((pending.length = 0), Promise.reject(error));
    const ends = await Promise.allSettled(Array.from({ length: AT_ONCE }, () => work().catch(stopping)));
    for (const end of ends) if (end.status === "rejected") throw end.reason;
    return faults;
  }

  /** From another copy, whole or not. @param {string} file */
  async #reused(file) {
    const hash = this.list.files[file];
    for (const other of this.others) {
      const response = await other.match(new URL(file, ROOT));
      const body = await response?.blob();
      if (response && body && (!hash || (await hashOf(body)) === hash)) return { body, headers: response.headers };
    }
  }

  /** @param {string} file @param {(bytes: number) => void} report @returns {Promise<Fetched>} */
  async #fetched(file, report) {
    const [url, hash] = [new URL(file, ROOT).href, this.list.files[file]];
    const options = { signal: this.signal, report };
    // The second try is for a cache on the way that holds another build's file.
    for (const more of [{ shelter: hash ? this.cache : undefined }, { mode: /** @type {const} */ ("reload") }]) {
      const fetched = await download(url, { ...options, ...more });
      if (!hash || (await hashOf(fetched.body)) === hash) return fetched;
      const type = fetched.headers.get("Content-Type") ?? "";
      // Some hosts answer a missing file with their front page.
      if (type.includes("html") && !/(^|\/|\.x?html?)$/.test(file)) throw new SaveError("missing", url, 404);
      if (fetched.resumed) continue;
      if (type.startsWith("image/") || NAMED_FOR_CONTENT.test(file) || (await this.#hostRewrites())) return fetched;
    }
    throw new SaveError("changed", url);
  }

  /** Many hosts add a script to pages, or shrink them. A page that no build changes shows it. */
  #hostRewrites() {
    const check = async () => {
      const file = Object.keys(this.list.files).find((each) => HOST_CHECK.test(each)) ?? "";
      const { body } = await download(new URL(file, ROOT).href, { signal: this.signal });
      return (await hashOf(body)) !== this.list.files[file];
    };
    return (this.#rewrites ??= check());
  }
}
