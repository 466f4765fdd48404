// What a tool keeps between visits. docs/develop/tools.md gives the formats.
import { read, write } from "../../js/host/storage.js";

const FORMAT = 1;

/** @returns {object | null | undefined} `undefined` if nothing is stored, `null` if it cannot be read. */
export function recall(name) {
  const text = read(name);
  try {
    const found = JSON.parse(text);
    return found.format === FORMAT ? found : null;
  } catch {
    return text === null ? undefined : null;
  }
}

/** @returns {boolean} Whether the browser took it. */
export function keep(name, values) {
  return write(name, JSON.stringify({ format: FORMAT, ...values }));
}
