// The answers of engine/tools/roller.py, from the tables of tone/lookups.py.

/** @typedef {import("../../js/lookups/ask.js").Lookup} Lookup */

export const PLAIN = "rulebook.games.nogum.engine.tools.roller";

/**
 * @param {(card: object) => string} extraOf Names the extra that holds a card's tables.
 * @returns {Record<string, Lookup>}
 */
export const lookups = (extraOf) => ({
  async forecast({ card, bonus }, tables) {
    const { held, odds } = await tables(extraOf(card));
    return odds.get(held.get(bonus)[0]);
  },

  async roll({ card, bonus: asked }, tables, random) {
    const { held, rolls } = await tables(extraOf(card));
    const [bonus, surplus, gm_decides] = held.get(asked);
    const { faces, value } = rolls.roll(random, bonus);
    const [[red, blue], [counted, read, total, tn, rank]] = [faces, value];
    return { red, blue, counted, read, bonus, total, tn, rank, surplus, gm_decides };
  },
});
