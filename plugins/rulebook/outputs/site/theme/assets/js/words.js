// Phrases and figures in the reader's language. The slots are those of core/wording.py.
import { LANG } from "./site.js";

const LOCALE = (() => {
  try {
    return Intl.NumberFormat.supportedLocalesOf(LANG)[0] ?? "en";
  } catch {
    return "en"; // A book may name a language, such as `en-12`, that `Intl` calls malformed.
  }
})();
const STYLE = { useGrouping: false, numberingSystem: "latn", signDisplay: "negative" };
const PLURALS = new Intl.PluralRules(LOCALE);
const ENGLISH_PLURALS = new Intl.PluralRules("en");
const formats = {};

/** @param {number} number @param {number} places The most decimals to show. */
export function figure(number, places = 20) {
  formats[places] ??= new Intl.NumberFormat(LOCALE, { ...STYLE, maximumFractionDigits: places });
  return formats[places].format(number).replace("-", "−");
}

export const signed = (number) => `${number < 0 ? "" : "+"}${figure(number)}`;

/** Fill a phrase's `{name}`, `{name:+}` and `{name|one|other}`. */
export function fill(phrase, params = {}) {
  return phrase.replace(/\{(\w+)(?:(:\+)|(@en)?\|([^|}]*)\|([^|}]*))?\}/g, (slot, name, sign, english, one, other) => {
    if (!(name in params)) return slot;
    const value = params[name];
    if (one !== undefined) return (english ? ENGLISH_PLURALS : PLURALS).select(Math.abs(value)) === "one" ? one : other;
    if (sign) return signed(value);
    return typeof value === "number" ? figure(value) : value;
  });
}

/** @param {string} fraction As the engines write it: `3/4`. */
export function share(fraction) {
  const [top, bottom = 1] = String(fraction).split("/");
  const scale = `e-${Math.max(0, String(bottom).length - 300)}`;
  return Number(top + scale) / Number(bottom + scale);
}

export const decimal = (number) => figure(number, 1);

/** Only what is impossible reads 0 %, and only what is certain 100 %. */
export function percentFigure(fraction) {
  const exact = share(fraction) * 100;
  if (exact > 0 && exact < 0.1) return `<${decimal(0.1)}`;
  if (exact > 99.9 && exact < 100) return `>${decimal(99.9)}`;
  return decimal(exact);
}

export const percent = (fraction) => `${percentFigure(fraction)}\u00a0%`;

/** Drop accents and case. */
export const fold = (text) => text.toLowerCase().normalize("NFKD").replace(/\p{M}/gu, "");
