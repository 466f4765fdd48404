// The page's side of the one Pyodide worker, which starts at the first call.
import { LANG, ROOT } from "./site.js";

// Pyodide's loader can hang without failing, so this long without news counts as a failure.
const PATIENCE = 20_000;

/** Fires `progress` while loading, with the share done as its `detail`, and `fetching` if a call must load more. */
export const loading = new EventTarget();

/** `files` are those that may be at fault. */
export class LoadError extends Error {
  constructor(message, files = []) {
    super(message);
    this.files = files;
  }
}

const waiting = new Map();
const rehearsals = [];
let started = null;
/** The worker, once Python is loaded. */
let ready = null;
let calls = 0;

function start() {
  const script = new URL("worker.js", import.meta.url);
  const worker = new Worker(script, { type: "module" });
  return new Promise((resolve, reject) => {
    let timer;
    const fail = (reason, files = [script]) => {
      clearTimeout(timer);
      worker.terminate();
      [started, ready] = [null, null];
      const error = new LoadError(reason, files);
      for (const call of waiting.values()) call.reject(error);
      waiting.clear();
      reject(error);
    };
    const wait = () => {
      clearTimeout(timer);
      timer = setTimeout(fail, PATIENCE, "timed out");
    };
    worker.onerror = (event) => fail(event.message);
    worker.onmessage = ({ data }) => {
      if ("failed" in data) fail(data.failed, data.files);
      else if (data.fetching) loading.dispatchEvent(new Event("fetching"));
      else if ("progress" in data) {
        wait();
        loading.dispatchEvent(new CustomEvent("progress", { detail: data.progress }));
      } else if (data.ready) {
        clearTimeout(timer);
        ready = worker;
        resolve(worker);
      } else {
        const call = waiting.get(data.id);
        waiting.delete(data.id);
        if ("error" in data) call.reject(new Error(data.error));
        else call.resolve(JSON.parse(data.answer));
      }
    };
    wait();
    const pyodide = new URL(document.documentElement.dataset.pyodide, ROOT).href;
    worker.postMessage({ pyodide, rehearsals: rehearsals.map(([module, name, args]) => [module, name, JSON.stringify(args), LANG]) });
  });
}

export const isReady = () => ready !== null;

/** Start loading ahead of a call. A failure is left for that call to meet. */
export const preload = () => void (started ??= start()).catch(() => {});

/** Have a call made as Python loads, and its answer dropped; with no `name`, only the import. This does not start Python. */
export function rehearse(module, name, args) {
  rehearsals.push([module, name, args]);
  if (started && name) engine(module, name, args).catch(() => {});
}

/**
 * Call a function of an engine through core/bridge.py.
 * @throws {LoadError} If Pyodide could not be loaded. The next call tries again.
 */
export async function engine(module, name, args) {
  const json = JSON.stringify(args);
  // With no `await`, the engine works while the caller goes on to draw.
  const worker = ready ?? (await (started ??= start()));
  return new Promise((resolve, reject) => {
    waiting.set(++calls, { resolve, reject });
    worker.postMessage({ id: calls, call: [module, name, json, LANG] });
  });
}
