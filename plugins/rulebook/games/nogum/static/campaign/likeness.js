// Whether two stored values say the same.

/** With its keys sorted and what is empty left out, since a stored value may spell out less than the engine's. @param {any} value @returns {any} */
export function bare(value) {
  if (Array.isArray(value)) return value.length ? value.map(bare) : null;
  if (value?.constructor !== Object) return value || null;
  const entries = Object.keys(value).sort().map((key) => [key, bare(value[key])]).filter(([, each]) => each !== null);
  return entries.length ? Object.fromEntries(entries) : null;
}

/** A short text that changes when `value` does: its 32-bit FNV-1a hash. @param {unknown} value */
export function digest(value) {
  let hash = 0x811c9dc5;
  for (const byte of new TextEncoder().encode(JSON.stringify(bare(value)))) hash = Math.imul(hash ^ byte, 0x01000193);
  return (hash >>> 0).toString(36);
}
