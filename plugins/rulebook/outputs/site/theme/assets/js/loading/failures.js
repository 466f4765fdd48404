// Why a tool's file did not load, so that the reader is told what will help.
import { ROOT, whyFailed } from "../site.js";

// A line that is dead may never refuse a request.
const PATIENCE = 5000;
const HASHES = /\b[0-9a-f]{10,12}\b/g;

/**
 * `type` is the one that the file came with, and `wanted` the one that it needs.
 * @typedef {{cause: "connection" | "republished" | "missing" | "type" | "untyped", file?: string, type?: string,
 *   wanted?: string}} Failure
 */

/** @type {Failure} */
const CONNECTION = { cause: "connection" };
/** The files that came with a wrong type, which the browser's cache keeps with them. @type {Set<URL>} */
const mistyped = new Set();

/** Whether this page, as the host has it now, still asks for that file. @param {URL} url */
async function isStillWanted(url) {
  const hash = url.pathname.match(HASHES)?.at(-1);
  const page = await fetch(location.href, { cache: "no-store" }).catch(() => null);
  return Boolean(hash && page?.ok && (await page.text()).includes(hash));
}

/** @param {URL} url @returns {Promise<Failure>} */
async function examine(url) {
  const { cause, file, type } = await whyFailed(url);
  if (cause === "connection") return CONNECTION;
  // A host that withholds a file would otherwise have the reader reload for ever.
  if (cause === "republished") return { cause: (await isStillWanted(url)) ? "missing" : cause, file };
  mistyped.add(url);
  return { cause: type ? "type" : "untyped", file, type, wanted: file.endsWith(".wasm") ? "application/wasm" : "text/javascript" };
}

/**
 * The first cause found among some files, one of which failed.
 * @param {(string | URL)[]} paths From the site's root.
 * @returns {Promise<Failure>}
 */
export function diagnose(paths) {
  const examined = async () => {
    for (const path of paths) {
      const failure = await examine(new URL(path, ROOT));
      if (failure !== CONNECTION) return failure;
    }
    return CONNECTION;
  };
  return Promise.race([examined().catch(() => CONNECTION), new Promise((resolve) => setTimeout(resolve, PATIENCE, CONNECTION))]);
}

/** A failed import does not say which of the modules behind it was at fault: the latest first. */
export function fetchedModules() {
  const names = performance.getEntriesByType("resource").map(({ name }) => name);
  const folder = new URL("../..", import.meta.url).href;
  return [...new Set(names.reverse())].filter((name) => name.startsWith(folder) && /\.m?js$/.test(name));
}

/** Before a retry: the host may have been put right since. */
export async function refetchMistyped() {
  const urls = [...mistyped];
  mistyped.clear();
  // Only a body that is read to its end takes the old one's place.
  await Promise.allSettled(urls.map(async (url) => (await fetch(url, { cache: "reload" })).blob()));
}
