// The answers of engine/roller.py, from the tables of dice/lookups.py.
import { dropped } from "../js/dice/throws.js";
import { onlyIf } from "../js/lookups/tables.js";
import { fill } from "../js/words.js";

/** @typedef {import("../js/lookups/ask.js").Lookup} Lookup */

/** @param {any} action @param {import("../js/lookups/ask.js").Fetch} tables */
async function tablesFor({ minimum, opposed, extra_actions, exhausted, advantages }, tables) {
  onlyIf(minimum === null && !opposed && !extra_actions && !exhausted);
  const [common, own] = await Promise.all([tables("dice"), tables(`pools:${advantages}`)]);
  return { ...common, ...own };
}

/** @type {Record<string, Lookup>} */
export const lookups = {
  async forecast({ action }, tables) {
    const { pools, targets, ranks, odds, reach } = await tablesFor(action, tables);
    const { number, lines } = pools.get(action.attribute, action.talent);
    const [, line, shown] = targets.get(action.difficulty);
    const chances = odds.get(number, action.difficulty);
    return {
      working: [...lines, line],
      outcomes: Object.fromEntries(ranks.get().map((/** @type {string} */ rank, /** @type {number} */ n) => [rank, chances[n]])),
      reach: shown.map((/** @type {number} */ least) => [least, reach.get(number, least)]),
    };
  },

  async throw({ action }, tables, random) {
    const { pools, targets, dice: chains, verdicts } = await tablesFor(action, tables);
    const { pool, thrown, added, sum } = pools.get(action.attribute, action.talent);
    const [target] = targets.get(action.difficulty);
    const fallen = Array.from({ length: thrown }, () => chains.roll(random, pool.trained));
    const left = dropped(fallen.map(({ value }) => value[1]), thrown - pool.dice);
    const dice = fallen.map(({ faces, value: [symbols, successes] }, n) => (
      { faces, symbols, successes, advantage: n >= pool.dice, kept: !left.includes(n) }
    ));
    const rolled = dice.reduce((so_far, die) => so_far + (die.kept ? die.successes : 0), 0);
    const total = rolled + added;
    const [outcome, backlash, lines] = verdicts.get(action.difficulty, total);
    return {
      roll: { outcome, total, dice, pool, target, backlash },
      dice: dice.map(({ advantage, kept }, n) => fallen[n].value[2][Number(advantage)][Number(kept)]),
      working: [fill(sum, { ...pool, ...target, rolled, total }), ...lines],
    };
  },
};
