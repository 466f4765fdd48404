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

export const percent = (fraction) => `${decimal(share(fraction) * 100)}\u00a0%`;

/** Drop accents and case. */
export const fold = (text) => text.toLowerCase().normalize("NFKD").replace(/\p{M}/gu, "");
