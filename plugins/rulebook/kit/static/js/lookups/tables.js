// Reads the tables of kit/lookups.py. It knows no game.

/** @typedef {any} Tree An object branches on a key, a list on a die; a number is a value's place. */
/** @typedef {string | number | boolean | null} Key */
/** @typedef {Record<string, Table>} Tables */

/** The build did not work this answer out, so the engine must. */
export class Unlisted extends Error {}

/** Leave the question to the engine unless `holds`. @param {unknown} holds */
export function onlyIf(holds) {
  if (!holds) throw new Unlisted();
}

/** Values are shared between look-ups: do not change them. */
export class Table {
  #tree;
  #values;

  /** @param {{tree: Tree, values: any[]}} stored */
  constructor({ tree, values }) {
    this.#tree = tree;
    this.#values = values;
  }

  /** @param {...Key} keys */
  get(...keys) {
    return this.#value(this.#branch(keys));
  }

  /**
   * Throw dice until the table has an answer.
   * @param {() => number} random @param {...Key} keys
   * @returns {{faces: number[], value: any}}
   */
  roll(random, ...keys) {
    const faces = [];
    let node = this.#branch(keys);
    while (Array.isArray(node)) {
      const face = Math.floor(random() * node.length);
      faces.push(face + 1);
      node = node[face];
    }
    return { faces, value: this.#value(node) };
  }

  /** @param {Key[]} keys */
  #branch(keys) {
    let node = this.#tree;
    for (const key of keys.map(String)) {
      if (!node || typeof node !== "object" || Array.isArray(node) || !Object.hasOwn(node, key)) throw new Unlisted();
      node = node[key];
    }
    return node;
  }

  /** @param {Tree} node */
  #value(node) {
    if (typeof node !== "number") throw new Unlisted();
    return this.#values[node];
  }
}

/** @param {Record<string, {tree: Tree, values: any[]}>} extra @returns {Tables} */
export const tablesOf = (extra) => Object.fromEntries(Object.entries(extra).map(([name, it]) => [name, new Table(it)]));
