// Campaigns, the one in use, and each one's cast. docs/develop/tools.md gives the formats.
// Whatever cannot be read is reported, and never overwritten.
import { names, watch, write } from "../../js/host/storage.js";
import { keep, recall } from "../table/stored.js";

/** @typedef {Record<string, string>} Text */
/** @typedef {{name: Text} & Record<string, any>} Sheet */
/** @typedef {Record<string, {boxes: number, marked: number}>} Wounds */
/** @typedef {{id: string, wounds: Wounds, sheet?: Sheet | null, received?: string}} Member */
/** @typedef {{id: string, foe: Sheet | null, sheet?: Sheet | null, received?: string}} Role */
/** @typedef {{name: Text, bar: string, own: boolean, campaign_zoom: string | null}} Bar */
/**
 * @typedef {object} Campaign As in engine/campaigns/campaign.py.
 * @property {string} id
 * @property {string} name
 * @property {number | string | null} recipe
 * @property {Record<string, number>} ceiling
 * @property {string | null} card
 * @property {string[]} other_cards
 * @property {string | null} zoom
 * @property {Bar[]} bars
 * @property {number | null} world_level
 * @property {boolean} arcane_at_table
 * @property {{points: number, keys: number}} experience
 * @property {string[]} settings
 * @property {string[]} items
 * @property {string[]} modules
 * @property {Record<string, string>} agreements
 * @property {string[]} rules
 * @property {Member[]} party
 * @property {Role[]} cast
 */

const GAME = "nogum";
const PREFIX = `campaign:${GAME}:`;
const IN_USE = `campaign-in-use:${GAME}`;
const LISTS = ["other_cards", "settings", "items", "modules", "rules"];

/** @type {(name: string) => any} */
const stored = recall;
/** @param {any} value */
const isMap = (value) => value?.constructor === Object;
/** @param {any} list @param {(each: any) => boolean} test */
const all = (list, test) => Array.isArray(list) && list.every(test);

/** Enough for a script to draw it. The engine looks at the rest. @param {any} it */
const isSound = (it) =>
  typeof it?.name === "string" &&
  [it.ceiling, it.agreements, it.experience].every(isMap) &&
  LISTS.every((name) => all(it[name], (each) => typeof each === "string")) &&
  all(it.bars, (each) => isMap(each?.name)) &&
  all(it.party, (each) => typeof each?.id === "string" && isMap(each.wounds));

/** @param {string} id @returns {Campaign | null} */
export function campaignOf(id) {
  const campaign = stored(PREFIX + id)?.campaign;
  return isSound(campaign) && campaign.id === id ? campaign : null;
}

/** Oldest first. */
export function savedCampaigns() {
  const found = names(PREFIX).map((name) => campaignOf(name.slice(PREFIX.length)));
  return { campaigns: found.filter((each) => each !== null), unreadable: found.filter((each) => !each).length };
}

/** @param {Campaign} campaign @returns {boolean} Whether the browser took it. */
export const saveCampaign = (campaign) => keep(PREFIX + campaign.id, { campaign });

/** A campaign has a fight and a cast of its own. @param {string} name @param {Campaign | null} campaign */
export const keptWith = (name, campaign, game = GAME) => `${name}:${game}${campaign ? `:${campaign.id}` : ""}`;

/** @param {Campaign} campaign */
export const deleteCampaign = (campaign) => [PREFIX + campaign.id, keptWith("cast", campaign), keptWith("fight", campaign)].every((name) => write(name, null));

/** With `everything`, the campaign is in use but hides nothing. @param {string} game */
export function inUse(game = GAME) {
  const chosen = game === GAME ? stored(IN_USE) : undefined;
  const campaign = typeof chosen?.id === "string" ? campaignOf(chosen.id) : null;
  return { campaign, everything: chosen?.everything === true, unreadable: chosen !== undefined && !campaign };
}

/** @param {string | null} id @returns {boolean} */
export const use = (id, everything = false) => (id === null ? write(IN_USE, null) : keep(IN_USE, { id, everything }));

/** Change the stored campaign, and not a copy that another tab may have outdated. @param {string} id @param {(campaign: Campaign) => void} change */
export function amend(id, change) {
  const campaign = campaignOf(id);
  if (campaign) change(campaign);
  return campaign !== null && saveCampaign(campaign);
}

/** Only the bars with something marked are kept. @param {Wounds} wounds @returns {Wounds} */
export const marked = (wounds) => Object.fromEntries(Object.entries(wounds).filter(([, track]) => track.marked));

/** @param {Member} member */
export const sourceOf = (member) => `saved:${member.id}`;

/** @param {Role} role */
export const sourceOfRole = ({ id, foe }) => `${foe ? "cast" : "saved"}:${id}`;

/** @param {string} id The campaign's. @param {Record<string, Wounds>} wounds By `sourceOf`. The bars left out stay as they are. */
export const saveWounds = (id, wounds) =>
  amend(id, ({ party }) => party.forEach((each) => (each.wounds = marked({ ...each.wounds, ...wounds[sourceOf(each)] }))));

/** @param {Campaign | null} campaign @returns {Role[] | null} `null` if it cannot be read. */
export function castOf(campaign) {
  const found = stored(keptWith("cast", campaign));
  if (found === undefined) return [];
  return all(found?.cast, (each) => typeof each?.id === "string" && (each.foe === null || isMap(each.foe?.name))) ? found.cast : null;
}

/** @param {Campaign | null} campaign @param {Role[]} cast @returns {boolean} */
export const saveCast = (campaign, cast) => keep(keptWith("cast", campaign), { cast });

/** Run `action` when another tab may have changed a campaign, a cast or a sheet. @param {() => unknown} action */
export function watchTable(action) {
  let timer = 0;
  const soon = () => {
    clearTimeout(timer);
    timer = setTimeout(action);
  };
  for (const prefix of ["campaign", "cast:", "sheet:"]) watch(prefix, soon);
  addEventListener("pageshow", ({ persisted }) => persisted && soon());
}
