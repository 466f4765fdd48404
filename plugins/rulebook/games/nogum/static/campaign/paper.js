// A campaign on one page, for printing.
import { el } from "../../js/dom.js";
import { pick } from "../../js/sheet-editing.js";
import { barName } from "../fight/gauge.js";
import { ceilingWords, itemNames, nameIn, zooms } from "./form.js";
import { sheetsById } from "./exchange.js";

/** @param {unknown[][]} pairs Those with no value are left out. */
function facts(pairs) {
  const filled = pairs.filter(([, value]) => value);
  return filled.length > 0 && el("dl", {}, filled.map(([term, value]) => [el("dt", {}, term), el("dd", {}, value)]));
}

/** @param {import("./form.js").View} view @param {import("./party.js").Party} party */
export function paperOf(view, party) {
  const { config, say, campaign } = view;
  const sheets = sheetsById();
  /** @type {(named: import("./form.js").Named, ids: (string | null)[]) => string} */
  const listed = (named, ids) => ids.flatMap((id) => (id ? [nameIn(named, id)] : [])).join(", ");
  /** @type {(title: string, body: unknown) => unknown} */
  const section = (title, body) => body && [el("h2", {}, title), body];
  /** @param {import("./store.js").Bar} bar */
  const bar = ({ name, bar, own, campaign_zoom: zoom }) => {
    const notes = [config.names.health[bar], own && say("own-bar"), zoom && say("lasting", { zoom: config.names.zoom[zoom] })];
    return `${pick(name)} (${notes.filter(Boolean).join("; ")})`;
  };
  /** @param {import("./store.js").Member} member */
  const hero = (member) => {
    const [sheet, found] = [sheets.get(member.id), party.of(member)];
    const bars = (found?.bars ?? []).map((/** @type {any} */ gauge) => `${barName({ say, ...config }, gauge)}: ${say("marked", gauge.track)}`);
    const earned = say("experience", { what: say("earned", { points: 0, keys: 0, ...sheet?.experience }) });
    return [pick(sheet?.name), sheet && [...bars, earned].join(" · ")];
  };
  const extras = campaign.items.filter((id) => !campaign.settings.includes(config.shelves[id]));
  const { points, keys } = campaign.experience;
  return el("article", { class: "campaign-paper" },
    el("h1", {}, campaign.name),
    facts([
      [say("case.recipe"), config.recipes.find((/** @type {any} */ each) => each.campaign.recipe === campaign.recipe)?.label],
      [say("card"), listed(config.cards, [campaign.card]) || say("undecided")],
      [say("other-cards"), listed(config.cards, campaign.other_cards)],
      [say("zoom"), listed(zooms(view), [campaign.zoom]) || say("undecided")],
      [say("bars"), campaign.bars.map(bar).join(", ")],
      [say("ceilings"), ceilingWords(view)],
      [say("absent"), Object.entries(config.sheets.spheres).flatMap(([id, name]) => (id in campaign.ceiling ? [] : [name])).join(", ")],
      [say("world-level"), campaign.world_level],
      [config.sheets.spheres.arcane, campaign.arcane_at_table && "arcane" in campaign.ceiling && say("arcane-at-table")],
      [say("head-start"), (points || keys) && say("earned", { points, keys })],
      [say("bazaar"), campaign.settings.length ? listed([...config.settings, ...itemNames(view, extras)], [...campaign.settings, ...extras]) : say("all-settings")],
      [say("case.modules"), listed(config.modules, campaign.modules)],
    ]),
    section(say("agreements"), facts(Object.keys(config.blank.agreements).map((key) => [say(`agreed.${key}`), campaign.agreements[key]]))),
    section(say("world.rules"), campaign.rules.length > 0 && el("ol", {}, campaign.rules.map((each) => el("li", {}, each)))),
    section(say("sheet.party"), facts(campaign.party.map(hero))));
}
