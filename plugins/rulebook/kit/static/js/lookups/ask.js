// Answers a tool's question from the build's tables if they hold it, and otherwise from the engine.
import { randomFrom } from "../dice/seeded.js";
import { isReady, preload } from "../python.js";
import { Unlisted, onlyIf, tablesOf } from "./tables.js";

/** @typedef {import("./tables.js").Tables} Tables */
/** @typedef {(extra: string) => Promise<Tables>} Fetch */
/** @typedef {(args: any, tables: Fetch, random: () => number) => Promise<any>} Lookup */

/** A roll that leaves the tables halfway must go on with the same dice, or the odds would bend. */
const anySeed = () => Math.floor(Math.random() * 2 ** 48);

/** Python can be of use later, but a reader who is saving data should not pay for that. */
function loadBehind() {
  if (!(/** @type {{connection?: {saveData: boolean}}} */ (navigator).connection?.saveData)) setTimeout(preload);
}

/**
 * Makes `ask(name, args)`, which answers as `tool.call(module, name, args)` does.
 *
 * A question is never answered after a later one of the same name: its promise stays pending.
 * @param {import("../tool.js").Tool} tool
 * @param {string} module The engine's, unless `ask` is given another, which has no lookups.
 * @param {Record<string, Lookup>} lookups By the name of the function that each stands in for.
 * @param {{complete?: boolean, waiting?: (name: string) => void}} options `complete` tables leave
 *   nothing to load Python for. `waiting` hears of each question that must wait for it, or for a table.
 */
export function asker(tool, module, lookups, { complete = false, waiting } = {}) {
  /** @type {Map<string, Tables>} */
  const fetched = new Map();
  /** @type {Map<string, number>} */
  const answered = new Map();
  /** @type {Set<{name: string, turn: number}>} */
  const withPython = new Set();
  let turns = 0;

  /** @param {string} name The question's. @param {string} extra */
  async function tables(name, extra) {
    if (!fetched.has(extra)) {
      onlyIf(!isReady() && Object.hasOwn(JSON.parse(tool.dataset.extras ?? "{}"), extra));
      waiting?.(name);
      fetched.set(extra, tablesOf(await tool.extra(extra)));
    }
    return /** @type {Tables} */ (fetched.get(extra));
  }

  /** @param {{name: string, turn: number}} question */
  const isStale = ({ name, turn }) => turn < (answered.get(name) ?? 0);

  // Nobody wants news of Python while all that waits for it has been overtaken.
  const hush = () => tool.toggleAttribute("data-overtaken", withPython.size > 0 && [...withPython].every(isStale));
  for (const type of ["input", "toggle"]) tool.addEventListener(type, () => tool.removeAttribute("data-overtaken"), true);

  /** @param {{name: string, turn: number}} question @param {string} from @param {object} args */
  async function fromPython(question, from, args) {
    withPython.add(question);
    hush();
    if (!isReady() && !isStale(question)) waiting?.(question.name);
    try {
      return await tool.call(from, question.name, args);
    } finally {
      withPython.delete(question);
    }
  }

  /** @param {string} name @param {Record<string, any>} given @returns {Promise<any>} */
  return async function ask(name, given, from = module) {
    const question = { name, turn: ++turns };
    const rolls = "seed" in given;
    const args = rolls ? { ...given, seed: given.seed ?? anySeed() } : given;
    let answer;
    try {
      onlyIf(from === module && Object.hasOwn(lookups, name));
      answer = await lookups[name](args, (extra) => tables(name, extra), randomFrom(args.seed ?? null));
      if (!complete && !answered.has(name)) tool.rehearse(module, name, args);
      if (rolls && !complete) loadBehind();
    } catch (error) {
      if (!(error instanceof Unlisted)) throw error;
      answer = await fromPython(question, from, args);
    }
    const overtaken = isStale(question);
    if (!overtaken) answered.set(name, question.turn);
    hush();
    return overtaken ? new Promise(() => {}) : answer;
  };
}
