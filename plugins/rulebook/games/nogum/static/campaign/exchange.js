// A campaign as it travels in a file or a link, with its sheets and its cast inside it.
// A sheet has another id in each browser, so its versions are told by their name.
import { pick, same } from "../../js/sheet-editing.js";
import { deleteSheet, newId, saveSheet, savedSheets } from "../../js/sheets.js";
import { bare, digest } from "./likeness.js";
import { campaignOf, castOf, saveCampaign, saveCast } from "./store.js";

/** @typedef {import("./store.js").Campaign} Campaign */
/** @typedef {import("./store.js").Sheet} Sheet */

/** @returns {Map<string, Sheet>} */
export const sheetsById = () => new Map(savedSheets("nogum").sheets.map(({ id, sheet }) => [id, /** @type {Sheet} */ (sheet)]));

/** @param {Campaign} campaign @returns {{whole: Campaign, lost: number}} `lost` counts the sheets that are no longer here. */
export function bundled(campaign, withCast = true) {
  const sheets = sheetsById();
  const cast = (withCast && castOf(campaign)) || [];
  const party = campaign.party.map((each) => ({ ...each, sheet: sheets.get(each.id), received: "" })).filter((each) => each.sheet);
  const roles = cast.map((each) => (each.foe ? each : { ...each, sheet: sheets.get(each.id), received: "" })).filter((each) => each.foe ?? each.sheet);
  return { whole: { ...campaign, party, cast: roles }, lost: campaign.party.length + cast.length - party.length - roles.length };
}

/** The ids of sheets differ from one browser to the next. @param {Campaign} campaign */
const gist = ({ party, cast, ...rest }) => bare({ ...rest, party: party.map((each) => ({ ...each, id: "" })), cast: cast.map((each) => ({ ...each, id: "" })) });

/** @param {Sheet | null | undefined} sheet */
const purchases = (sheet) => digest({ ...sheet, experience: null });

/**
 * Store a campaign that has arrived. If it replaces an older version, a sheet that came with that one is
 * brought up to date. One that was made or changed here keeps all but its experience, and is listed in `kept`.
 * @param {Campaign} arrived
 * @param {(sheet: Sheet) => Promise<Sheet | null>} whole Gives a saved sheet every field.
 * @param {(name: string) => string | null} rename For another version of one that is here: its name, or `null` to replace that one.
 * @returns {Promise<{stored: Campaign | null, kept: string[]}>} Nothing is `stored` if the browser would not take it.
 * @throws A `SheetError`, if the browser would not take a sheet.
 */
export async function unbundle(arrived, whole, rename) {
  /** @type {Map<string, Sheet | null>} */
  const saved = new Map();
  for (const [id, sheet] of sheetsById()) saved.set(id, await whole(sheet));
  /** @type {string[]} */
  const kept = [];
  const here = campaignOf(arrived.id);
  if (here) {
    const own = bundled(here, arrived.cast.length > 0).whole;
    for (const each of [...own.party, ...own.cast]) each.sheet &&= saved.get(each.id);
    if (same(gist(own), gist(arrived))) return { stored: here, kept };
  }
  const name = here && rename(here.name);
  const replaced = here && !name ? [...here.party, ...(castOf(here) ?? [])] : null;
  const receivedAs = (/** @type {string} */ id) => replaced?.find((each) => each.id === id)?.received;

  /** The id of the saved sheet that is this one, or a version of it. @param {Sheet} sheet */
  function versionOf(sheet) {
    const ids = [...new Set([...(replaced ?? []).map((each) => each.id), ...[...saved.keys()].reverse()])].filter((id) => saved.get(id));
    if (!replaced) return ids.find((id) => same(bare(saved.get(id)), bare(sheet)));
    return ids.find((id) => purchases(saved.get(id)) === purchases(sheet)) ?? ids.find((id) => same(saved.get(id)?.name, sheet.name));
  }

  /** @template {{id: string, sheet?: Sheet | null}} T @param {T} holder @returns {T} */
  function placed({ sheet, ...rest }) {
    if (!sheet) return /** @type {T} */ (rest);
    const id = versionOf(sheet) ?? newId();
    const old = saved.get(id);
    const isOwn = old && receivedAs(id) !== purchases(old);
    if (isOwn && purchases(old) !== purchases(sheet)) kept.push(pick(old.name));
    saved.delete(id);
    saveSheet("nogum", id, isOwn ? { ...old, experience: sheet.experience } : sheet);
    return /** @type {T} */ (/** @type {unknown} */ ({ ...rest, id, received: isOwn ? "" : purchases(sheet) }));
  }
  const campaign = { ...arrived, ...(name && { id: newId(), name }), party: arrived.party.map(placed), cast: [] };
  const cast = arrived.cast.map(placed);
  return { stored: (!cast.length || saveCast(campaign, cast)) && saveCampaign(campaign) ? campaign : null, kept };
}

/**
 * If the party has a namesake of the saved sheet `id`, ask whether this is its newer version, and if so put it in its place.
 * @param {any} tool @param {Campaign} campaign @param {string} id
 * @returns {string | undefined} The id that it then has.
 */
export function supersede(tool, { party }, id) {
  const sheets = sheetsById();
  const sheet = sheets.get(id);
  const member = party.find((each) => each.id !== id && same(sheets.get(each.id)?.name, sheet?.name));
  if (!sheet || !member || !confirm(tool.say("world.supersede", { name: pick(sheet.name) }))) return undefined;
  const most = (/** @type {string} */ purse) => Math.max(...[sheet, sheets.get(member.id)].map((each) => each?.experience?.[purse] ?? 0));
  saveSheet("nogum", member.id, { ...sheet, experience: { ...sheet.experience, points: most("points"), keys: most("keys") } });
  deleteSheet("nogum", id);
  return member.id;
}
