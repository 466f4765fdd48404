// The answers of kit/engine/rolls/roller.py, from the tables of kit/dice/roll_lookups.py.
import { throwDice } from "../dice/throws.js";

/** @typedef {import("./ask.js").Lookup} Lookup */
/** @typedef {import("../dice/throws.js").Thrown} Thrown */

/** One of the numbers that a formula can read off dice. @param {Thrown} thrown @param {string | number} name */
function reading({ total, dice }, name) {
  const kept = dice.filter((die) => die.kept);
  if (typeof name === "number") return kept.flatMap((die) => die.throws).filter((face) => face === name).length;
  if (name === "total") return total;
  return kept.length ? (name === "highest" ? Math.max : Math.min)(...kept.map((die) => die.face)) : 0;
}

/** @param {any} args @param {import("./ask.js").Fetch} tables */
async function rowOf({ roll, inputs }, tables) {
  const { rolls } = await tables("lookups");
  const [notation, throws, chances, names, runs] = rolls.get(...Object.keys(roll.inputs).map((name) => inputs[name]));
  const ids = /** @type {{id: string}[]} */ (roll.outcomes).map(({ id }) => id);
  return { notation, throws, chances, ids, names: /** @type {(string | number)[]} */ (names), runs: /** @type {number[][]} */ (runs) };
}

/** @type {Record<string, Lookup>} */
export const lookups = {
  async forecast(args, tables) {
    const { notation, chances, ids } = await rowOf(args, tables);
    return { notation, outcomes: Object.fromEntries(ids.map((id, n) => [id, chances[n]])) };
  },

  async throw(args, tables, random) {
    const { notation, throws, ids, names, runs } = await rowOf(args, tables);
    const thrown = throwDice(throws, random);
    const read = names.map((name) => reading(thrown, name));
    const reached = runs.filter(([, ...first]) => (read.map((number, n) => number - first[n]).find(Boolean) ?? 0) >= 0);
    const dice = thrown.dice.map(({ face, kept, throws, worth, pool }) => ({ face, kept, throws, worth, pool }));
    return { inputs: args.inputs, notation, dice, total: thrown.total, outcome: ids[reached[reached.length - 1][0]] };
  },
};
