// What a tool keeps between visits. docs/develop/tools.md gives the formats.
import { read, write } from "../../js/host/storage.js";

const FORMAT = 1;

/** @returns {object | null | undefined} `undefined` if nothing is stored, `null` if it cannot be read. */
export function recall(name, newest = FORMAT) {
  const text = read(name);
  try {
    const found = JSON.parse(text);
    return Number.isInteger(found.format) && found.format >= FORMAT && found.format <= newest ? found : null;
  } catch {
    return text === null ? undefined : null;
  }
}

/** @returns {boolean} Whether the browser took it. */
export function keep(name, values, format = FORMAT) {
  return write(name, JSON.stringify({ format, ...values }));
}
