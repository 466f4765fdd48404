// What a Snowball stemmer stands on: a cursor that moves over a word, and a slice to replace.
// search/stemmer_script.py writes the stemmers, which call these methods by Snowball's names.

/** @typedef {string | string[]} Letters */
/** @typedef {[text: string, result: number, condition?: string][]} Endings */

export class Stemmer {
  current = "";
  cursor = 0;
  limit = 0;
  limit_backward = 0;
  bra = 0;
  ket = 0;

  /** @param {string} word */
  stem(word) {
    Object.assign(this, { current: word, cursor: 0, limit: word.length, limit_backward: 0, bra: 0, ket: 0 });
    this._stem();
    return this.current;
  }

  /** A language with no stemmer keeps its words whole. */
  _stem() {}

  /** Pass one letter, if it is (or is not) among `letters`. @param {Letters} letters @param {boolean} among @param {number} step */
  #pass(letters, among, step) {
    const passes = this.#hasRoom(step) && letters.includes(this.current[this.cursor + Math.min(step, 0)]) === among;
    if (passes) this.cursor += step;
    return passes;
  }

  /** Pass all such letters, and say whether another follows. @param {Letters} letters @param {boolean} among @param {number} step */
  #passAll(letters, among, step) {
    while (this.#pass(letters, among, step));
    return this.#hasRoom(step);
  }

  /** @param {number} step */
  #hasRoom = (step) => (step > 0 ? this.cursor + step <= this.limit : this.cursor + step >= this.limit_backward);

  /** @param {string} text @param {number} way */
  #read(text, way) {
    const step = way * text.length;
    const found = !text || (this.#hasRoom(step) && this.current.startsWith(text, this.cursor + Math.min(step, 0)));
    if (found) this.cursor += step;
    return found;
  }

  /** The longest of `endings` that fits. They are in order, so it is the last. @param {Endings} endings @param {number} way */
  #among(endings, way) {
    const start = this.cursor;
    for (let n = endings.length; n--; this.cursor = start) {
      const [text, result, condition] = endings[n];
      if (this.#read(text, way) && (!condition || Reflect.get(Object(this), condition).call(this))) {
        this.cursor = start + way * text.length;
        return result;
      }
    }
    return 0;
  }

  in_grouping = (/** @type {Letters} */ letters) => this.#pass(letters, true, 1);
  in_grouping_b = (/** @type {Letters} */ letters) => this.#pass(letters, true, -1);
  out_grouping = (/** @type {Letters} */ letters) => this.#pass(letters, false, 1);
  out_grouping_b = (/** @type {Letters} */ letters) => this.#pass(letters, false, -1);
  go_in_grouping = (/** @type {Letters} */ letters) => this.#passAll(letters, true, 1);
  go_in_grouping_b = (/** @type {Letters} */ letters) => this.#passAll(letters, true, -1);
  go_out_grouping = (/** @type {Letters} */ letters) => this.#passAll(letters, false, 1);
  go_out_grouping_b = (/** @type {Letters} */ letters) => this.#passAll(letters, false, -1);
  eq_s = (/** @type {string} */ text) => this.#read(text, 1);
  eq_s_b = (/** @type {string} */ text) => this.#read(text, -1);
  find_among = (/** @type {Endings} */ endings) => this.#among(endings, 1);
  find_among_b = (/** @type {Endings} */ endings) => this.#among(endings, -1);
  slice_to = () => this.current.slice(this.bra, this.ket);
  slice_del = () => this.slice_from("");

  /** @param {string} text */
  slice_from(text) {
    this.#replace(this.bra, this.ket, text);
    this.ket = this.bra + text.length;
  }

  /** @param {number} start @param {number} end @param {string} text */
  insert(start, end, text) {
    const growth = this.#replace(start, end, text);
    if (start <= this.bra) this.bra += growth;
    if (start <= this.ket) this.ket += growth;
  }

  /** @param {number} start @param {number} end @param {string} text */
  #replace(start, end, text) {
    const growth = text.length - (end - start);
    this.current = this.current.slice(0, start) + text + this.current.slice(end);
    this.limit += growth;
    this.cursor = this.cursor >= end ? this.cursor + growth : Math.min(this.cursor, start);
    return growth;
  }
}
