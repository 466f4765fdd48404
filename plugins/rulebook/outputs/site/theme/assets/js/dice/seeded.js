// The Mersenne Twister, seeded as Python seeds it, so that `?seed=N` needs no Python.
const SIZE = 624;

/** @param {number} seed */
function seededState(seed) {
  const size = Math.abs(seed);
  const key = size < 2 ** 32 ? [size] : [size % 2 ** 32, Math.floor(size / 2 ** 32)];
  const state = new Uint32Array(SIZE);
  /** @param {number} at @param {number} factor */
  const mixed = (at, factor) => Math.imul(state[at - 1] ^ (state[at - 1] >>> 30), factor);
  state[0] = 19650218;
  for (let at = 1; at < SIZE; at++) state[at] = mixed(at, 1812433253) + at;
  for (let step = 0; step < 2 * SIZE - 1; step++) {
    const [at, part] = [1 + (step % (SIZE - 1)), step % key.length];
    state[at] = step < SIZE ? (state[at] ^ mixed(at, 1664525)) + key[part] + part : (state[at] ^ mixed(at, 1566083941)) - at;
    if (at === SIZE - 1) state[0] = state[at];
  }
  state[0] = 0x80000000;
  return state;
}

/**
 * The numbers of Python's `Random(seed).random()`. With no seed, the browser's own.
 * @param {number | null} seed
 * @returns {() => number}
 */
export function randomFrom(seed) {
  if (seed === null) return Math.random;
  const state = seededState(seed);
  let at = 0;
  function next() {
    const joined = (state[at] & 0x80000000) | (state[(at + 1) % SIZE] & 0x7fffffff);
    let word = state[(at + 397) % SIZE] ^ (joined >>> 1) ^ (joined & 1 ? 0x9908b0df : 0);
    state[at] = word;
    at = (at + 1) % SIZE;
    word ^= word >>> 11;
    word ^= (word << 7) & 0x9d2c5680;
    word ^= (word << 15) & 0xefc60000;
    return word ^ (word >>> 18);
  }
  return () => ((next() >>> 5) * 2 ** 26 + (next() >>> 6)) / 2 ** 53;
}
