// Phrases and figures in the reader's language. The slots are those of core/wording.py.
import { LANG } from "./site.js";

export const signed = (number) => (number < 0 ? `−${-number}` : `+${number}`);

/** Fill a phrase's `{name}`, `{name:+}` and `{name|one|other}`. */
export function fill(phrase, params = {}) {
  return phrase.replace(/\{(\w+)(?:(:\+)|\|([^|}]*)\|([^|}]*))?\}/g, (slot, name, sign, one, other) => {
    if (!(name in params)) return slot;
    const value = params[name];
    if (one !== undefined) return Math.abs(value) === 1 ? one : other;
    if (sign) return signed(value);
    return typeof value === "number" ? String(value).replace("-", "−") : value;
  });
}

/** @param {string} fraction As the engines write it: `3/4`. */
export function share(fraction) {
  const [top, bottom = 1] = String(fraction).split("/");
  return Number(top) / Number(bottom);
}

export const decimal = (number) => number.toLocaleString(LANG, { maximumFractionDigits: 1 });

/** Only what is impossible reads 0 %, and only what is certain 100 %. */
export function percent(fraction) {
  const exact = share(fraction) * 100;
  if (exact > 0 && exact < 0.1) return `<${decimal(0.1)}\u00a0%`;
  if (exact > 99.9 && exact < 100) return `>${decimal(99.9)}\u00a0%`;
  return `${decimal(exact)}\u00a0%`;
}

/** Drop accents and case. */
export const fold = (text) => text.toLowerCase().normalize("NFKD").replace(/\p{M}/gu, "");
