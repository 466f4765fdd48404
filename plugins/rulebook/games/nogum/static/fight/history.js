// The stored fight, and the states that Undo goes back to. docs/develop/tools.md gives the format.
import { keep, recall } from "../table/stored.js";

/** @typedef {{sides: any[], card: string, initiative: object[]} & Record<string, any>} Fight As in engine/fights/state.py. */

const FORMAT = 2;
const MOST_STORED = 20;
/** @type {WeakMap<object, string>} */
const texts = new WeakMap();

/** @param {object} side */
function textOf(side) {
  if (!texts.has(side)) texts.set(side, JSON.stringify(side));
  return texts.get(side);
}

/** `next`, holding the very fighters of `last` that it has not changed. @param {Fight} next @param {Fight} last @returns {Fight} */
export function sharing(next, last) {
  return { ...next, sides: next.sides.map((side, who) => (last.sides[who] && textOf(side) === textOf(last.sides[who]) ? last.sides[who] : side)) };
}

/** @param {Fight} one @param {Fight} other One of them has been through `sharing`. */
export const isSame = (one, other) =>
  one.sides.length === other.sides.length &&
  one.sides.every((side, who) => side === other.sides[who]) &&
  JSON.stringify({ ...one, sides: null }) === JSON.stringify({ ...other, sides: null });

/** @param {string} name @param {Fight} fight @param {Fight[]} past @returns {boolean} Whether the browser took it, if need be without its past. */
export function keepFight(name, fight, past) {
  const states = [...past.slice(-MOST_STORED), fight];
  const short = (/** @type {Fight} */ state, /** @type {number} */ n) =>
    state.sides.length > 2 ? { ...state, sides: state.sides.map((side, who) => (side === states[n + 1].sides[who] ? null : side)) } : state;
  return keep(name, { fight, past: states.slice(0, -1).map(short) }, FORMAT) || keep(name, { fight, past: [] }, FORMAT);
}

/** @param {string} name @returns {{fight: Fight, past: Fight[]} | undefined} @throws If what is stored cannot be read. */
export function recallFight(name) {
  /** @type {any} */
  const stored = recall(name, FORMAT);
  if (stored === undefined) return undefined;
  const states = [stored.fight];
  for (const state of stored.past.toReversed()) {
    states.unshift({ ...state, sides: state.sides.map((/** @type {object | null} */ side, /** @type {number} */ who) => side ?? states[0].sides[who]) });
  }
  return { fight: stored.fight, past: states.slice(0, -1) };
}
