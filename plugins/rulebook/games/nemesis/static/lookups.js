// The answers of engine/roller.py, from the tables of lookups.py.
import { throwDice } from "../js/dice/throws.js";
import { onlyIf } from "../js/lookups/tables.js";
import { fill } from "../js/words.js";

/** @typedef {import("../js/lookups/ask.js").Lookup} Lookup */
/** @typedef {import("../js/lookups/ask.js").Fetch} Fetch */

/** @param {number[]} faces @param {number} height */
const showing = (faces, height) => faces.filter((face) => face === height).length;

/** @param {any} attempt @param {Fetch} tables */
async function planOf(attempt, tables) {
  const found = await tables("lookups");
  const { normal, expert, trump } = attempt.pool;
  onlyIf(Object.entries(found.usual.get()).every(([name, value]) => attempt[name] === value));
  onlyIf(!expert.includes(null));
  const [thrown, least, working] = found.plans.get(normal, expert.length, trump, attempt.difficulty);
  return { found, thrown, least, working, heights: /** @type {number[]} */ (found.heights.get()) };
}

/** @param {{attempt: any, dice: number[], trump: number[]}} args @param {Fetch} tables */
async function read({ attempt, dice, trump: placed }, tables) {
  const { found, least, heights } = await planOf(attempt, tables);
  const { expert } = attempt.pool;
  const trump = [...placed];
  if (trump.length < attempt.pool.trump) {
    const options = heights.map((height) => [found.trumps.get(least, height, showing([...dice, ...expert], height)), height]);
    trump.push(options.filter(([place]) => place !== null).sort((a, b) => a[0] - b[0])[0][1]);
  }
  const groups = heights
    .flatMap((height) => {
      const special = showing([...expert, ...trump], height);
      const width = showing(dice, height) + special;
      const group = found.groups.get(height, width, special);
      return group ? [{ ...group, counts: found.counts.get(least, height, width) }] : [];
    })
    .sort((a, b) => a.order - b.order);
  const sets = groups.filter((it) => it.counts).map((it) => it.sets);
  const short = groups.filter((it) => !it.counts).map((it) => it.short);
  const [outcome, closing] = found.verdicts.get(sets.length, short.length);
  const kinds = Object.entries({ dice, expert, trump }).filter(([, faces]) => faces.length);
  return {
    roll: { outcome, dice, expert, trump, sets: sets.map(([set]) => set), short: short.map(([set]) => set) },
    dice: kinds.map(([kind, faces]) => fill(found.faces.get(kind), { faces: faces.join(", ") })),
    sets: [...[...sets, ...short].map(([, line]) => line), ...closing],
  };
}

/** @type {Record<string, Lookup>} */
export const lookups = {
  read,

  async forecast({ attempt }, tables) {
    const { found, thrown, least, working, heights } = await planOf(attempt, tables);
    const { expert, trump } = attempt.pool;
    /** @param {number} height */
    const odds = (height) => Object.fromEntries(found.odds.get(thrown, expert[0] ?? null, trump, height));
    const by_height = Object.fromEntries(heights.map((height) => [height, odds(height).success]));
    return { working, outcomes: odds(least), by_height, height: least, spent: [] };
  },

  async roll({ rules, attempt }, tables, random) {
    const { thrown } = await planOf(attempt, tables);
    const dice = throwDice([0, [thrown, rules.sides]], random).dice.map(({ face }) => face);
    return read({ attempt, dice: dice.sort((a, b) => a - b), trump: [] }, tables);
  },
};
