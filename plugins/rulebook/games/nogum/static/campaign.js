// The campaign's page: which one is in use, its form and its party, and its link, file and printed page.
import { el } from "../js/dom.js";
import { latest } from "../js/drafting.js";
import { morph } from "../js/morph.js";
import { printout } from "../js/print-sheet.js";
import { wireShare } from "../js/share.js";
import { same } from "../js/sheet-editing.js";
import * as sheets from "../js/sheets.js";
import { pageAddress } from "../js/site.js";
import { fold } from "../js/words.js";
import { bundled, sheetsById, supersede, unbundle } from "./campaign/exchange.js";
import { apply, drawForm, earning, textOf } from "./campaign/form.js";
import { paperOf } from "./campaign/paper.js";
import { Party } from "./campaign/party.js";
import * as store from "./campaign/store.js";

/** @typedef {store.Campaign} Campaign */

const ENGINE = "rulebook.games.nogum.engine.campaigns.campaign";
const SCHEMA = "rulebook.games.nogum.engine.campaigns.campaign:Campaign";
const CASE = "rulebook.games.nogum.engine.characters.case:Case";

/** @param {any} tool */
export function start(tool) {
  const { config } = tool;
  const say = tool.say.bind(tool);
  const [editor, menu, starting, picker] = ["[data-editor]", "[data-campaigns]", "[data-starting]", "[type=file]"].map((each) => tool.find(each));
  const party = new Party(tool);
  /** @type {Campaign | null} */
  let campaign = null;
  let unsaved = false;
  /** @type {Promise<unknown>} */
  let queue = Promise.resolve();

  const view = () => ({ config, say, campaign: /** @type {Campaign} */ (campaign) });
  const review = latest(tool, async () => {
    if (campaign) await party.review(view());
    draw();
  });
  const hideLink = wireShare(tool, () => run(async () => new URL(await sheets.shareLink(tool, SCHEMA, whole(tool.find("[data-with-cast] input").checked), location, "campaign"))).then((link) => (link instanceof URL ? link : null)));

  function draw() {
    const listed = new Map([...store.savedCampaigns().campaigns, ...(campaign ? [campaign] : [])].map((each) => [each.id, each.name]));
    morph(menu, [["", say("none")], ...listed].map(([value, name]) => el("option", { value }, name)));
    menu.value = campaign?.id ?? "";
    for (const each of tool.querySelectorAll("[data-needs-campaign]")) each.hidden = !campaign;
    tool.find("[data-with-cast]").hidden = !campaign || !store.castOf(campaign)?.length;
    const focused = editor.contains(document.activeElement) && document.activeElement;
    const step = focused && focused.closest("details");
    morph(editor, [campaign && drawForm(view(), party.draw(view()))], { typist: true });
    if (focused && step && !focused.isConnected) step.querySelector("summary")?.focus();
  }

  /** @param {boolean} shown */
  function offerStarts(shown) {
    starting.hidden = !shown;
    tool.find("[data-action=new]").ariaExpanded = String(shown);
  }

  /** Show the campaign that the browser says is in use. */
  function load() {
    const [now, { unreadable }] = [store.inUse().campaign, store.savedCampaigns()];
    if (unsaved && now?.id === campaign?.id) return;
    if (!same(now, campaign)) hideLink();
    if (!now || now.id !== campaign?.id) offerStarts(!now);
    [campaign, unsaved] = [now, false];
    if (unreadable) tool.tell(say("unreadable-campaigns", { count: unreadable }));
    draw();
    review();
  }

  function save() {
    hideLink();
    unsaved = !store.saveCampaign(view().campaign);
    tool.tell(unsaved ? say("unsaved") : "");
    draw();
    review();
  }

  /** @param {Campaign} next */
  function open(next) {
    campaign = next;
    offerStarts(false);
    save();
    if (!unsaved && !store.use(next.id)) tool.tell(say("unsaved"));
  }

  /** One thing at a time, in the order asked. @param {() => unknown} action */
  function run(action) {
    return (queue = queue.then(action).catch((error) => (error instanceof sheets.SheetError ? error.tell(tool) : reportError(error))));
  }

  /** @param {boolean} withCast */
  function whole(withCast) {
    const found = bundled(view().campaign, withCast);
    if (found.lost) alert(say("lost-sheets", { count: found.lost }));
    return found.whole;
  }

  /** One that has been started, and never changed, serves again. @param {string} kind @param {string} key */
  function startFrom(kind, key) {
    const modules = Object.keys(config.brought).filter((id) => config.brought[id].includes(key));
    const starts = {
      blank: config.blank,
      recipe: config.recipes.find((/** @type {any} */ each) => String(each.campaign.recipe) === key)?.campaign,
      card: Object.hasOwn(config.rules.cards, key) && { ...config.blank, card: key, modules },
    };
    const fresh = structuredClone(starts[/** @type {keyof starts} */ (kind)]);
    if (!fresh) return tool.tell(say("no-such-start"));
    const twin = store.savedCampaigns().campaigns.find((each) => same({ ...each, id: "" }, fresh) && !store.castOf(each)?.length);
    open({ ...fresh, id: twin?.id ?? sheets.newId() });
  }

  /** @param {Campaign} arrived @returns {Promise<boolean>} Whether it is now stored. */
  async function takeIn(arrived) {
    if (!Object.keys(config.sheets.spheres).some((each) => each in arrived.ceiling)) throw new sheets.SheetError("no-sphere");
    const library = { ...config.sheets.library, items: arrived.cast.length ? config.items : {} };
    const settings = config.settings.map((/** @type {string[]} */ [id]) => id);
    const problems = await tool.call(ENGINE, "campaign_problems", { library, settings, campaign: arrived });
    const rename = (/** @type {string} */ name) => (confirm(say("replace", { name })) ? null : say("second", arrived));
    const named = { ...arrived, id: arrived.id || sheets.newId(), name: arrived.name.trim() || config.blank.name };
    const { stored, kept } = await unbundle(named, (sheet) => sheets.soundSheet(tool, CASE, sheet), rename);
    if (!stored) throw new sheets.SheetError("storage-full");
    open(stored);
    const foreign = problems.length ? [say("foreign"), ...problems.map((/** @type {any} */ each) => `${each.path.join(".")}: ${each.message}`)] : [];
    if (!unsaved) tool.tell([say("opened", stored), ...(kept.length ? [say("kept-own", { names: kept.join(", ") })] : []), ...foreign].join("\n"));
    return !unsaved;
  }

  /** Open what the address asks for, then forget it, so that a reload does not ask again. */
  async function followAddress() {
    const address = new URL(location.href);
    const kind = ["recipe", "card"].find((each) => address.searchParams.has(each));
    // Until a link is read, what is on show is not what it will be.
    const page = tool.find(".campaign");
    page.hidden = address.hash.startsWith("#campaign=");
    if (page.hidden) tool.tell(say("opening-link"));
    const taken = sheets.sharedSheet(tool, SCHEMA, "campaign").then((shared) => shared && takeIn(shared));
    if (await taken.finally(() => (page.hidden = false))) address.hash = "";
    else if (kind) startFrom(kind, address.searchParams.get(kind) ?? "");
    if (kind) address.searchParams.delete(kind);
    history.replaceState(history.state, "", address);
  }

  /** @param {store.Member[]} members @param {object} change A `Change` of engine/campaigns/party.py. */
  async function wound(members, change) {
    const saved = sheetsById();
    for (const member of members) {
      const sheet = saved.get(member.id);
      if (sheet) member.wounds = store.marked((await party.shape(view(), member, sheet, change)).wounds);
    }
    save();
  }

  /** Experience is written on the sheet, where the builder spends it. @param {store.Member[]} members @param {string} purse @param {number} by */
  function award(members, purse, by) {
    for (const [id, sheet] of sheetsById()) {
      if (members.some((each) => each.id === id)) sheets.saveSheet("nogum", id, { ...sheet, experience: earning(sheet.experience ?? {}, purse, by) });
    }
    return save();
  }

  /** @param {Record<string, string>} data */
  function addMember({ chosen }) {
    const [kind, key] = chosen.split(/:(.*)/);
    const members = view().campaign.party;
    if (!key) return tool.find("[name=member]").focus();
    const id = kind === "saved" ? key : sheets.newId();
    if (members.some((each) => each.id === id)) return;
    if (kind === "saved" && supersede(tool, view().campaign, id)) return save();
    if (members.length >= config.most) return tool.tell(say("world.party-full", config));
    if (kind === "book") sheets.saveSheet("nogum", id, { ...config.sheets.cases[key], former_ids: [] });
    members.push({ id, wounds: {} });
    tool.find("[name=member]").value = "";
    return save();
  }

  const only = (/** @type {string} */ id) => view().campaign.party.filter((each) => each.id === id);
  /** @type {Record<string, (data: Record<string, string>) => unknown>} */
  const actions = {
    start({ chosen }) {
      const [kind, key] = chosen.split("=");
      startFrom(kind, key);
      tool.find("[name=name]")?.focus();
    },
    export() {
      const stem = fold(view().campaign.name).match(/[a-z0-9]+/g)?.join("-") ?? "campaign";
      return sheets.exportFile(tool, SCHEMA, whole(true), `${stem}.yml`);
    },
    print: () => review().then(() => print()),
    delete() {
      const gone = view().campaign;
      if (!confirm(say("confirm", gone))) return;
      if (!store.use(null) || !store.deleteCampaign(gone)) throw new sheets.SheetError("storage-full");
      unsaved = false;
      load();
      tool.tell(say("deleted", gone));
      menu.focus();
    },
    "add-bar"() {
      view().campaign.bars.push({ name: textOf(config, say("own-bar")) ?? {}, bar: "mental", own: true, campaign_zoom: null });
      save();
      tool.find(`[name="bars.${view().campaign.bars.length - 1}.name"]`).select();
    },
    "remove-bar"({ n }) {
      const { bars, party: members } = view().campaign;
      const place = bars.slice(0, Number(n)).filter((each) => each.own).length;
      bars.splice(Number(n), 1);
      // The wounds of each later bar move up with it.
      for (const { wounds } of members) {
        for (let at = place; at <= bars.length; at++) {
          wounds[`own-${at}`] = wounds[`own-${at + 1}`];
          if (!wounds[`own-${at}`]) delete wounds[`own-${at}`];
        }
      }
      return save();
    },
    "add-member": addMember,
    "remove-member"({ who }) {
      const [member] = only(who);
      if (Object.keys(member?.wounds ?? {}).length && !confirm(say("forget-wounds"))) return;
      view().campaign.party = view().campaign.party.filter((each) => each !== member);
      return save();
    },
    mark: ({ who, bar, damage }) => wound(only(who), { bar: Number(bar), damage: Number(damage) }),
    safe: () => wound(view().campaign.party, { damage: 0 }),
    award: ({ purse }) => award(view().campaign.party, purse, 1),
    experience({ who, purse, by }) {
      if (who) return award(only(who), purse, Number(by));
      view().campaign.experience = earning(view().campaign.experience, purse, Number(by));
      return save();
    },
  };

  tool.find(".campaign").addEventListener("click", (/** @type {any} */ { target }) => {
    // The menu beside a button is read now, since the button may have to wait its turn.
    const data = { ...target.closest("[data-action]")?.dataset, chosen: target.closest(".adding")?.querySelector("select").value };
    if (data.action === "new") offerStarts(starting.hidden);
    else if (data.action === "import") picker.click();
    else if (actions[data.action]) run(() => (campaign || data.action === "start") && actions[data.action](data));
  });
  editor.addEventListener("input", (/** @type {any} */ { target }) => {
    if (target.name === "member") return;
    const refusal = apply(view(), target);
    save();
    if (refusal) tool.tell(say(refusal));
  });
  menu.addEventListener("change", () => {
    const id = menu.value || null;
    run(() => {
      if (unsaved && !confirm(say("forget-changes"))) return draw();
      tool.tell(store.use(id) ? "" : say("unsaved"));
      unsaved = false;
      load();
    });
  });
  picker.addEventListener("change", () => {
    const [file] = picker.files;
    picker.value = "";
    if (file) run(async () => takeIn(await sheets.importFile(tool, SCHEMA, file)));
  });
  tool.find("[data-with-cast]").addEventListener("change", hideLink);
  tool.find("[data-finder]")?.setAttribute("href", pageAddress("nogum/tone-finder/"));
  addEventListener("hashchange", () => run(followAddress));
  addEventListener("beforeunload", (event) => unsaved && event.preventDefault());
  addEventListener("beforeprint", () => {
    const copy = campaign && printout(paperOf(view(), party));
    addEventListener("afterprint", () => copy?.remove(), { once: true });
  });
  store.watchTable(() => run(load));
  const [example] = Object.values(config.sheets.cases);
  if (example) party.rehearse({ config, say, campaign: config.blank }, example);
  sheets.rehearseSheets(tool, SCHEMA, { ...config.blank, id: "x" });
  load();
  run(followAddress);
}
