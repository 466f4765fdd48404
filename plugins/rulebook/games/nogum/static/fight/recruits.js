// Everyone who can be put in a fight, each under a `source` such as `saved:ID`, and what the engine needs of them.
import { digest } from "../campaign/likeness.js";
import { castOf, sourceOfRole } from "../campaign/store.js";
import { people, worded } from "../table/people.js";

/** @typedef {import("../campaign/store.js").Sheet} Sheet */
/** @typedef {[title: string, [source: string, name: string][]][]} Choices */

export class Recruits {
  /** @param {any} tool Its config is `fight_config`'s. @param {import("../campaign/world.js").World} world */
  constructor(tool, world, cast = (world.game === "nogum" && castOf(world.campaign)) || []) {
    const { sheets, foes = {}, ready = [] } = tool.config;
    const { cases, choices } = people(tool, sheets, world);
    this.tool = tool;
    this.world = world;
    /** @type {Map<string, any>} */
    this.cases = cases;
    /** @type {Map<string, Sheet>} */
    this.foes = new Map(Object.entries(foes).flatMap(([id, foe]) => [id, ...(foe.former_ids ?? [])].map((each) => [`foe:${each}`, foe])));
    for (const { id, foe } of cast) if (foe) this.foes.set(`cast:${id}`, foe);
    /** @type {string[]} */
    this.ready = ready;
    const listed = (/** @type {string[]} */ sources) => sources.filter((each) => this.fights(each)).map((each) => [each, this.nameOf(each)]);
    const [party, [saved, own], book] = choices;
    const roles = cast.map(sourceOfRole);
    const offered = Object.keys(foes).filter((id) => world.sells(foes[id].setting) && world.has([foes[id].sphere].filter(Boolean)) && world.allowsLevel(foes[id].level));
    /** The book's foes that suit the world, scenery included. */
    this.offered = offered.map((id) => `foe:${id}`);
    /** @type {Choices} */
    this.choices = [
      party,
      [tool.say("sheet.cast"), listed([...roles, ...ready])],
      [saved, own.filter((/** @type {string[]} */ [source]) => !roles.includes(source))],
      book,
      [tool.say("sheet.foes"), listed(this.offered)],
    ];
  }

  /** @param {string} source */
  has(source) {
    return this.cases.has(source) || this.foes.has(source) || this.ready.includes(source);
  }

  /** Scenery has no health and no turn: it falls to a Style roll (7.5). @param {string} source */
  fights(source) {
    return this.has(source) && !this.foes.get(source)?.scenery;
  }

  /** It changes with anything that the fighter is made from. @param {string} source */
  stampOf(source) {
    const { campaign } = this.world;
    const table = campaign && [campaign.zoom, campaign.bars, "arcane" in campaign.ceiling];
    const sheet = this.cases.get(source);
    return digest([sheet && { ...sheet, experience: sheet.experience?.grid }, this.foes.get(source), table]);
  }

  /** @param {string} source @returns {string} */
  nameOf(source) {
    const found = this.cases.get(source) ?? this.foes.get(source);
    return found ? worded(found.name) : this.tool.say(`ready.${source}`);
  }

  /**
   * The arguments of the game's `recruit`. Any other source than these gives plain numbers, called `plain`.
   * @param {object} rules A `CombatRules`. @param {string} source
   */
  argumentsOf(rules, source, plain = "", zoom = "tactical") {
    const { sheets, items } = this.tool.config;
    const [sheet, foe, { campaign }] = [this.cases.get(source), this.foes.get(source), this.world];
    const named = [...(sheet?.gear ?? []).map((/** @type {any} */ each) => each.item ?? each), foe?.weapon, foe?.armour];
    const kit = Object.entries(items).filter(([id, { item }]) => [id, ...item.former_ids].some((each) => named.includes(each)));
    // A library that lists its items keeps them.
    const library = { ...sheets.library, items: { ...Object.fromEntries(kit.map(([id, { item }]) => [id, item])), ...sheets.library.items } };
    const known = this.has(source);
    return { rules, library, zoom, name: known ? this.nameOf(source) : plain, source: known ? source : "", case: sheet, foe, campaign: campaign ?? undefined };
  }

  /** @param {Parameters<Recruits["argumentsOf"]>} given @returns {Promise<any>} A `Fighter`. */
  async fighter(...given) {
    const stamp = this.stampOf(given[1]);
    return { ...(await this.tool.call(this.tool.config.recruits, "recruit", this.argumentsOf(...given))), stamp };
  }
}
