// A campaign as it travels in a file or a link, with its sheets and its cast inside it.
import { same } from "../../js/sheet-editing.js";
import { newId, saveSheet } from "../../js/sheets.js";
import { sheetsById } from "./party.js";
import { campaignOf, castOf, saveCampaign, saveCast } from "./store.js";

/** @typedef {import("./store.js").Campaign} Campaign */
/** @typedef {import("./store.js").Sheet} Sheet */

/** @param {Campaign} campaign @returns {{whole: Campaign, lost: number}} `lost` counts the sheets that are no longer here. */
export function bundled(campaign, withCast = true) {
  const sheets = sheetsById();
  const cast = (withCast && castOf(campaign)) || [];
  const party = campaign.party.map((each) => ({ ...each, sheet: sheets.get(each.id) })).filter((each) => each.sheet);
  const roles = cast.map((each) => (each.foe ? each : { ...each, sheet: sheets.get(each.id) })).filter((each) => each.foe ?? each.sheet);
  return { whole: { ...campaign, party, cast: roles }, lost: campaign.party.length + cast.length - party.length - roles.length };
}

/** With its keys sorted and what is empty left out, since a stored value may spell out less than the engine's. @param {any} value @returns {any} */
function bare(value) {
  if (Array.isArray(value)) return value.length ? value.map(bare) : null;
  if (value?.constructor !== Object) return value || null;
  const entries = Object.keys(value).sort().map((key) => [key, bare(value[key])]).filter(([, each]) => each !== null);
  return entries.length ? Object.fromEntries(entries) : null;
}

/** The ids of sheets differ from one browser to the next. @param {Campaign} campaign */
const gist = ({ party, cast, ...rest }) => bare({ ...rest, party: party.map((each) => ({ ...each, id: "" })), cast: cast.map((each) => ({ ...each, id: "" })) });

/**
 * Store a campaign that has arrived. Only the experience of a saved sheet is ever overwritten.
 * @param {Campaign} arrived
 * @param {(sheet: Sheet) => Promise<Sheet | null>} whole Gives a saved sheet every field.
 * @param {(name: string) => string | null} rename For another version of one that is here: its name, or `null` to replace that one.
 * @returns {Promise<Campaign | null>} `null` if the browser would not take it.
 * @throws A `SheetError`, if the browser would not take a sheet.
 */
export async function unbundle(arrived, whole, rename) {
  /** @type {Map<string, Sheet | null>} */
  const saved = new Map();
  for (const [id, sheet] of sheetsById()) saved.set(id, await whole(sheet));
  const here = campaignOf(arrived.id);
  if (here) {
    const own = bundled(here, arrived.cast.length > 0).whole;
    for (const each of [...own.party, ...own.cast]) each.sheet &&= saved.get(each.id);
    if (same(gist(own), gist(arrived))) return here;
  }
  const name = here && rename(here.name);
  /** @type {(sheet: Sheet | null) => unknown} */
  const key = (sheet) => bare(here && !name ? { ...sheet, experience: null } : sheet);

  /** @template {{id: string, sheet?: Sheet | null}} T @param {T} holder @returns {T} */
  function placed({ sheet, ...rest }) {
    if (!sheet) return /** @type {T} */ (rest);
    const [id = newId()] = [...saved].find(([, each]) => same(key(each), key(sheet))) ?? [];
    saved.delete(id);
    saveSheet("nogum", id, sheet);
    return /** @type {T} */ ({ ...rest, id });
  }
  const campaign = { ...arrived, ...(name && { id: newId(), name }), party: arrived.party.map(placed), cast: [] };
  const cast = arrived.cast.map(placed);
  return (!cast.length || saveCast(campaign, cast)) && saveCampaign(campaign) ? campaign : null;
}
