// Saves, renews and removes the offline copies that sw.js serves. A copy is one cache, with one
// build of one language, and is whole only once that build's list of files is in it.
// The page does this work, because Firefox ends a worker after a minute. Any later page resumes it.
import { ROOT, whyFailed } from "../site.js";
import { SaveError, download } from "./download.js";
import { Filling, hashOf } from "./fill-copy.js";

const PREFIX = `rulebook ${ROOT} `;
const MOST_BUILDS = 4;
const GLANCE = 50;
const HANDOVER = 5000;

/** @param {string} lang */
const listOf = (lang) => `${ROOT}${lang}/offline.json`;

/** @returns {Promise<{name: string, lang: string, list?: string}[]>} Whole or not. */
export async function copies() {
  const names = (await caches.keys()).filter((name) => name.startsWith(PREFIX));
  return Promise.all(
    names.map(async (name) => {
      const lang = name.slice(PREFIX.length).split(" ")[0];
      return { name, lang, list: await (await caches.match(listOf(lang), { cacheName: name }))?.text() };
    }),
  );
}

/** @param {string} lang @param {string} [kept] */
async function drop(lang, kept) {
  for (const copy of await copies()) if (copy.lang === lang && copy.name !== kept) await caches.delete(copy.name);
}

/**
 * An earlier release's worker may answer for a slow host, so today's should take over first.
 * But a browser can keep it waiting for minutes, and either worker can serve the copy.
 * @param {AbortSignal} signal
 */
async function startWorker(signal) {
  const url = new URL("sw.js", ROOT);
  const registration = await navigator.serviceWorker.register(url).catch(async (error) => {
    await download(url.href, { signal });
    const { cause, type } = await whyFailed(url);
    throw cause === "type" ? Object.assign(new SaveError("mistyped", url.href), { type: type || "?" }) : error;
  });
  await registration.update().catch(() => {});
  for (let waited = 0; ; waited += GLANCE) {
    const next = registration.installing ?? registration.waiting;
    if (registration.active && (!next || waited > HANDOVER)) return;
    if (!registration.active && !next) throw new SaveError("unreachable", url.href);
    await new Promise((resolve) => setTimeout(resolve, GLANCE));
    signal.throwIfAborted();
  }
}

/**
 * One tab at a time works on a language. A reader's request takes over from whatever is under way.
 * @param {string} lang @param {boolean} steal @param {(signal: AbortSignal) => Promise<unknown>} work
 */
async function alone(lang, steal, work) {
  const stop = new AbortController();
  const { signal } = stop;
  addEventListener("pagehide", () => stop.abort(), { signal });
  try {
    await navigator.locks.request(PREFIX + lang, steal ? { steal } : { signal }, () => work(signal));
  } finally {
    stop.abort();
  }
}

/** @param {string} lang @param {AbortSignal} signal @param {(progress: import("./fill-copy.js").Progress) => void} report */
async function complete(lang, signal, report) {
  const published = async (/** @type {RequestCache} */ mode = "reload") => (await download(listOf(lang), { signal, mode })).body.text();
  let list = await published("no-cache");
  for (let builds = 0; builds < MOST_BUILDS; builds++) {
    const held = await copies();
    const current = held.find((copy) => copy.lang === lang && copy.list === list);
    if (current) return drop(lang, current.name);
    const [files, name] = [JSON.parse(list), `${PREFIX}${lang} ${await hashOf(new Blob([list]))}`];
    const others = await Promise.all(held.filter((copy) => copy.name !== name).map((copy) => caches.open(copy.name)));
    signal.throwIfAborted();
    const cache = await caches.open(name);
    await startWorker(signal);
    const faults = await new Filling(cache, files, others.reverse(), signal).run(report, async () => (await published()) !== list);
    const filled = list;
    list = await published();
    if (list !== filled) continue;
    if (faults.length) throw Object.assign(faults[0], { others: faults.length - 1 });
    await cache.put(listOf(lang), new Response(list, { headers: { "Content-Type": "application/json" } }));
    return drop(lang, name);
  }
  throw new SaveError("changed", listOf(lang));
}

/**
 * Save the build that is published now. The former copy stays until the new one is whole.
 * @param {string} lang @param {(progress: import("./fill-copy.js").Progress) => void} report
 */
export const save = (lang, report) => alone(lang, true, (signal) => complete(lang, signal, report));

/** @param {string} lang */
export const forget = (lang) => alone(lang, true, () => drop(lang));

/** Finish or update each copy. A fault can wait for the Downloads page, which meets and tells it. */
export async function renew() {
  for (const lang of new Set((await copies()).map((copy) => copy.lang))) {
    const isWanted = async () => (await copies()).some((copy) => copy.lang === lang);
    await alone(lang, false, async (signal) => (await isWanted()) && complete(lang, signal, () => {})).catch(() => {});
  }
}
