// What a tool keeps between visits. docs/develop/tools.md gives the formats.
const FORMAT = 1;

/** @returns {object | null | undefined} `undefined` if nothing is stored, `null` if it cannot be read. */
export function recall(name) {
  let text = null;
  try {
    text = localStorage.getItem(`rulebook:${name}`);
    const found = JSON.parse(text);
    return found.format === FORMAT ? found : null;
  } catch {
    return text === null ? undefined : null;
  }
}

/** @returns {boolean} Whether the browser took it. */
export function keep(name, values) {
  try {
    localStorage.setItem(`rulebook:${name}`, JSON.stringify({ format: FORMAT, ...values }));
    return true;
  } catch {
    return false;
  }
}
