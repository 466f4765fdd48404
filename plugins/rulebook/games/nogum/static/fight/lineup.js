// Putting people into a fight. Each function gives the next fight, or the same one and a message.
import { sourceOf } from "../campaign/store.js";
import { sharing } from "./history.js";
import { missingParty } from "./teams.js";

/** @typedef {import("./history.js").Fight} Fight */

export const ROSTER = "rulebook.games.nogum.engine.fights.roster";

/** A duel need not name its teams. @param {Fight} fight @param {number} who @returns {number} */
const teamOf = (fight, who) => fight.sides[who].team ?? Math.min(who, 1);

/** Where the mode sets the size of a bar, each has rules of its own. @param {any} config @param {Fight} fight */
export const rulesOf = ({ rules, modes }, { card }) => (modes?.[card] ? { ...rules, attack: { ...rules.attack, combat: modes[card] } } : rules);

export class Lineup {
  /** @param {any} tool @param {import("./recruits.js").Recruits} recruits */
  constructor(tool, recruits) {
    this.tool = tool;
    this.recruits = recruits;
    this.world = recruits.world;
  }

  /** The sources of the party's members. */
  get party() {
    return (this.world.campaign?.party ?? []).map(sourceOf);
  }

  /** @param {Fight} fight @param {string} name @param {object} given @returns {Promise<Fight>} */
  #move(fight, name, given) {
    return this.tool.call(ROSTER, name, { rules: rulesOf(this.tool.config, fight), fight, ...given });
  }

  /** @param {Fight} fight @param {string} key @param {object} [params] */
  refuse(fight, key, params) {
    this.tool.tell(this.tool.say(key, params));
    return fight;
  }

  /**
   * @param {Fight} fight
   * @param {string} source
   * @param {number} who Whose zoom serves, if the source has none.
   * @param {number} copies How many of that source the fight would have.
   * @param {(fighter: object) => Promise<Fight>} use
   */
  async #enlisting(fight, source, who, copies, use) {
    const { tool, recruits } = this;
    if (this.party.includes(source) && copies > 1) return this.refuse(fight, "only-once", { name: recruits.nameOf(source) });
    const { combat } = rulesOf(tool.config, fight).attack;
    const { zoom, bars } = fight.sides[who];
    const like = zoom ?? Object.keys(combat.zooms).findLast((each) => combat.zooms[each] === bars[0].track.boxes);
    const fighter = await recruits.fighter(combat, source, tool.say(`side.${teamOf(fight, who)}`), like).catch(() => null);
    return fighter ? use(fighter) : this.refuse(fight, "sheet.broken");
  }

  /** @param {Fight} fight @param {number} who @param {string} source */
  swap(fight, who, source) {
    const { group } = fight.sides[who];
    const copies = fight.sides.filter((each, n) => n === who || each.source === source || (group && each.group === group)).length;
    return this.#enlisting(fight, source, who, copies, (fighter) => this.#move(fight, "swap", { who, fighter }));
  }

  /** @param {Fight} fight @param {number} team @param {string} source */
  join(fight, team, source, count = 1) {
    const { tool } = this;
    const members = [...fight.sides.keys()].filter((who) => teamOf(fight, who) === team);
    const copies = count + fight.sides.filter((each) => each.source === source).length;
    return this.#enlisting(fight, source, members[0], copies, async (fighter) => {
      const seed = fight.initiative.length ? tool.nextSeed() : null;
      const next = await this.#move(fight, "join", { team, fighter, count, seed, stand_in: source ? tool.config.stand_ins[team] : [] });
      const names = (/** @type {Fight} */ { sides }) => JSON.stringify(sides.map((each) => each.name));
      const { most } = tool.config;
      return members.length + count > most && names(next) === names(fight) ? this.refuse(fight, "too-many", { most, count: members.length }) : next;
    });
  }

  /** @param {Fight} fight */
  async withParty(fight) {
    for (const source of missingParty({ ...this, fight })) fight = await this.join(fight, 0, source);
    return fight;
  }

  /** With the wounds that the campaign has for those `sources`. @param {Fight} fight */
  async wounded(fight, sources = this.party) {
    const members = (this.world.campaign?.party ?? []).filter((each) => sources.includes(sourceOf(each)));
    return members.length ? this.#move(fight, "wounded", { wounds: Object.fromEntries(members.map((each) => [sourceOf(each), each.wounds])) }) : fight;
  }

  /**
   * Wounds that have changed elsewhere go into the past too, or Undo would take them back.
   * @param {{fight: Fight, past: Fight[]}} stored
   */
  async caughtUp({ fight, past }) {
    const now = sharing(await this.wounded(fight), fight);
    const changed = now.sides.filter((side, who) => side !== fight.sides[who]).map((side) => side.source);
    const states = [now];
    for (const state of past.toReversed()) states.unshift(sharing(await this.wounded(state, changed), states[0]));
    return { fight: now, past: states.slice(0, -1) };
  }

  /** Those whose sheet or campaign has changed since they joined, one for each group. @param {Fight} fight */
  outdated({ sides }) {
    const { recruits } = this;
    return [...sides.keys()].filter((who) => {
      const { source, stamp, group } = sides[who];
      return stamp && recruits.has(source) && stamp !== recruits.stampOf(source) && (!group || sides.findIndex((each) => each.group === group) === who);
    });
  }

  /** @param {Fight} fight */
  async renewed(fight) {
    for (const who of this.outdated(fight)) {
      const at = fight;
      fight = await this.#enlisting(at, at.sides[who].source, who, 1, (fighter) => this.#move(at, "renew", { who, fighter }));
    }
    return this.wounded(fight);
  }

  /** The same heroes, against `source` alone. @param {Fight} fight @param {string} source */
  against(fight, source) {
    const copies = 1 + fight.sides.filter((each, who) => each.source === source && teamOf(fight, who) === 0).length;
    return this.#enlisting(fight, source, 0, copies, (fighter) => this.#move(fight, "relieve", { team: 1, fighter }));
  }

  /** On the campaign's card, if it has one. @param {Fight} fight @returns {Fight} */
  onTheCard(fight) {
    const card = this.world.campaign?.card ?? "";
    return Object.hasOwn(this.tool.config.rules.cards, card) ? { ...fight, card } : fight;
  }

  /** A fight with nothing done: on the campaign's card and bars, with its party, if one is in use. @returns {Promise<Fight>} */
  async opening() {
    const { fight } = this.tool.config;
    return this.world.campaign ? this.withParty(await this.swap(await this.swap(this.onTheCard(fight), 0, ""), 1, "")) : fight;
  }
}
