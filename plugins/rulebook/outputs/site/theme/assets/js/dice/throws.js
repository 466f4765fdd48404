// Throws the dice that kit/dice/throws.py describes. A test holds it equal to Python, seed for seed.

/**
 * A list of `sides` is a die for each digit. `drop` leaves out that many of the lowest dice or, if
 * negative, of the highest. The top face is thrown `again`, at most so many times. `shift` is added
 * to each face. With `counted`, a die is worth its throws within that range, or its sum if `summed`.
 * @typedef {[count: number, sides: number | number[], drop?: number, again?: number, shift?: number,
 *   subtracted?: number, counted?: number[], summed?: number]} Pool
 * @typedef {[added: number, ...pools: Pool[]]} Throws
 * @typedef {{throws: number[], face: number, kept: boolean, worth: number, subtracted: boolean, tested: boolean,
 *   pool: number}} Die
 * @typedef {{total: number, added: number, dice: Die[]}} Thrown
 */

/** @param {number[]} numbers */
const sum = (numbers) => numbers.reduce((total, each) => total + each, 0);

/**
 * The places of the `drop` lowest numbers or, if it is negative, highest. Of equals, the later goes.
 * @param {number[]} numbers @param {number} drop
 */
export const dropped = (numbers, drop) =>
  [...numbers.keys()].sort((a, b) => (numbers[b] - numbers[a]) * drop).slice(numbers.length - Math.abs(drop));

/** @param {Pool} numbers @param {number} pool Its place. @param {() => number} random @returns {Die[]} */
function throwPool([count, sides, drop = 0, again = 0, shift = 0, subtracted = 0, counted, summed], pool, random) {
  /** @param {number} faces */
  const one = (faces) => Math.floor(random() * faces) + 1;
  const dice = Array.from({ length: count }, () => {
    const throws = [Number([sides].flat().map(one).join("")) + shift];
    while (throws.length <= again && throws.at(-1) === sides) throws.push(one(Number(sides)));
    const face = sum(throws);
    const value = counted ? (summed ? [face] : throws).filter((it) => counted[0] <= it && it <= counted[1]).length : face;
    return { throws, face, kept: true, worth: subtracted ? 0 - value : value, subtracted: !!subtracted, tested: !!counted, pool };
  });
  for (const at of dropped(dice.map(({ face }) => face), drop)) Object.assign(dice[at], { kept: false, worth: 0 });
  return dice;
}

/** @param {Throws} throws @param {() => number} random @returns {Thrown} */
export function throwDice([added, ...pools], random) {
  const dice = pools.flatMap((pool, n) => throwPool(pool, n, random));
  return { total: added + sum(dice.map(({ worth }) => worth)), added, dice };
}
