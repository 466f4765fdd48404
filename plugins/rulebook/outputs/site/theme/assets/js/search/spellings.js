// Other ways to spell a word. A guess counts only if the book has the word that it gives.

/** American and British, either way round. Both serve any language, which may borrow English names. */
const PAIRS = [
  "(..)or(s|ed|ing|er|ers|y|ies|able|ite|ites|ful|less|hood)?$ $1our$2",
  "(..)our(s|ed|ing|er|ers|y|ies|able|ite|ites|ful|less|hood)?$ $1or$2",
  "(..[iy])z(e|es|ed|er|ers|ing|ation|ations|able)$ $1s$2",
  "(..[iy])s(e|es|ed|er|ers|ing|ation|ations|able)$ $1z$2",
  "(..[bgtv])er(s)?$ $1re$2",
  "(..[bgtv])re(s)?$ $1er$2",
  "(...)ense(s|less)?$ $1ence$2",
  "(...)ence(s|less)?$ $1ense$2",
  "(...)og(s)?$ $1ogue$2",
  "(...)ogue(s)?$ $1og$2",
  "(..[aeo])l(ed|ing|er|ers|ous)$ $1ll$2",
  "(..[aeo])ll(ed|ing|er|ers|ous)$ $1l$2",
];
const WORDS =
  "gray:grey ax:axe plow:plough mold:mould maneuver:manoeuvre jewelry:jewellery pajama:pyjama sulfur:sulphur " +
  "skeptic:sceptic mustache:moustache aluminum:aluminium artifact:artefact airplane:aeroplane tire:tyre draft:draught " +
  "specialty:speciality specialties:specialities counselor:counsellor skillful:skilful willful:wilful " +
  "anesthe:anaesthe hemo:haemo cozy:cosy";

/** @type {[RegExp, string][]} */
const RULES = [
  ...PAIRS.map((pair) => pair.split(" ")),
  ...WORDS.split(" ").flatMap((pair) => [pair.split(":"), pair.split(":").reverse()]).map(([from, to]) => [`^${from}`, to]),
].map(([from, to]) => [new RegExp(from), to]);

/** @param {string} word Without its accents. */
export const respellings = (word) => RULES.filter(([from]) => from.test(word)).map(([from, to]) => word.replace(from, to));

/** Whether at most `slips` letters added, lost, changed or swapped turn `a` into `b`.
 * @param {string} a @param {string} b @param {number} slips @returns {boolean} */
export function isNear(a, b, slips) {
  if (Math.abs(a.length - b.length) > slips) return false;
  let at = 0;
  while (at < a.length && a[at] === b[at]) at++;
  if (a === b || !slips) return a === b;
  /** @param {number} i @param {number} j */
  const rest = (i, j) => isNear(a.slice(at + i), b.slice(at + j), slips - 1);
  return rest(1, 1) || rest(1, 0) || rest(0, 1) || (a[at] === b[at + 1] && a[at + 1] === b[at] && rest(2, 2));
}
