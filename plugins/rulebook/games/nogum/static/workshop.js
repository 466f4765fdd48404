import { el, setText } from "../js/dom.js";
import { keepDraft } from "../js/kept-draft.js";
import { morph } from "../js/morph.js";
import { insistOnNumbers, isWrong, markNumbers } from "../js/numbers.js";
import { pick } from "../js/sheet-editing.js";
import { LANG, pageAddress } from "../js/site.js";
import { figure } from "../js/words.js";
import { filePanel, showFindings, written } from "./making/draft.js";
import { latest, onOwnPage, redraw, wire, withhold } from "./making/form.js";
import { ItemForm } from "./making/item-form.js";

const ENGINE = "rulebook.games.nogum.engine.tools.workshop";
const SCHEMA = "rulebook.games.nogum.engine.bazaar.items:Item";

const capital = (text) => text.charAt(0).toUpperCase() + text.slice(1);
const foreign = (text) => !text[LANG] && Object.keys(text)[0];
// A whole number out of range reaches the engine as it is, and the engine judges it.
const misread = (field) => isWrong(field) && !Number.isInteger(field.valueAsNumber);

/** @param {import("../js/tool.js").Tool} tool */
export function start(tool) {
  const { rates, bazaar, settings, blank } = tool.config;
  const stock = JSON.parse(bazaar);
  const find = (id) => stock.find((it) => it.id === id) ?? stock.find((it) => it.item.former_ids?.includes(id));
  const chooser = tool.find("[data-start]");
  const update = latest(tool, work);
  const editor = new ItemForm(tool, () => (update(), remember()));
  const showFile = filePanel(tool, update);
  let origin = null;
  let drops_old = true;

  const kept = keepDraft(tool, {
    name: "workshop",
    read: () => ({ origin, draft: editor.draft, drops_old }),
    open,
    page: pageAddress("nogum/workshop/"),
    canShare: () => insistOnNumbers(editor.form, misread),
  });
  const { remember } = kept;

  async function work() {
    const request = markNumbers(tool, editor.form, misread);
    if (request) return withhold(tool, request);
    const ask = (more) => tool.call(ENGINE, "review_in_stock", { rates, draft: editor.draft, origin, lang: LANG, drops_old, ...more });
    const review = (await ask()) ?? (await ask({ bazaar }));
    const writing = written(tool, SCHEMA, review.item);
    morph(tool.find("[data-tally]"), [tally(tool, review)]);
    const cards = review.neighbours.map((each) => neighbour(each, find(each.id), settings));
    const title = el("p", { class: "panel-title" }, tool.say("similar"));
    redraw(tool.find("[data-similar]"), cards.length > 0 && [title, el("ul", { class: "cards" }, cards)]);
    const { yaml, problems, notes, is_withheld } = await writing;
    const said = new Set(problems.map((it) => it.path.join()));
    const remarks = [
      ...problems.map((problem) => ({ problem })),
      ...review.remarks.filter(({ problem }) => problem.severity !== "error" || !said.has(problem.path.join())),
    ];
    const price = review.price ? capital(review.price) : tool.say("no-price");
    setText(tool.find("[data-verdict]"), tool.say(remarks.length ? "with-findings" : "ready", { verdict: price, count: remarks.length }));
    showFindings(tool, editor.form, remarks, excuse, pay, keepOld);
    editor.form.elements.id.placeholder = review.id;
    showFile({ ...review, yaml, notes: [...review.notes, ...notes], is_withheld });
    withhold(tool);
  }

  function excuse([field, entry]) {
    editor.draft.item[field] = [...new Set([...(editor.draft.item[field] ?? []), entry])];
    remember();
    update();
  }

  function keepOld() {
    drops_old = false;
    remember();
    update();
  }

  async function pay() {
    const asked = JSON.stringify(editor.draft.item);
    const effects = await tool.call(ENGINE, "owed", { rates, item: editor.draft.item });
    // An earlier tap may have added them meanwhile.
    if (asked === JSON.stringify(editor.draft.item)) editor.add(effects);
  }

  function begin(filed) {
    const { setting = Object.keys(settings)[0], item = blank } = filed ?? {};
    origin = filed?.id ?? null;
    drops_old = true;
    chooser.value = origin ?? "";
    editor.open({ id: "", setting, item: structuredClone(item) });
  }

  function open(given) {
    if (!Object.hasOwn(settings, given.draft.setting) || typeof given.draft.id !== "string") throw new TypeError("Not a draft");
    origin = find(given.origin)?.id ?? null;
    drops_old = given.drops_old !== false;
    chooser.value = origin ?? "";
    editor.open(given.draft);
    update();
  }

  tool.find("[data-action=load]").addEventListener("click", () => {
    const address = new URL(location);
    if (onOwnPage(tool)) address.search = chooser.value && `item=${chooser.value}`;
    kept.replace(address, () => (begin(find(chooser.value)), update()));
    tool.tell();
  });

  const example = stock.find((it) => it.item.attack && it.item.effects) ?? stock[0];
  if (example) {
    tool.rehearse(ENGINE, "review_in_stock", { rates, bazaar, draft: example, origin: example.id });
    tool.rehearse("rulebook.source.browser_checks", "written", { schema: SCHEMA, value: example.item });
  }
  wire(tool);
  chooser.append(...choices(stock, settings));
  const asked = onOwnPage(tool) && new URLSearchParams(location.search).get("item");
  begin(find(asked));
  showFile({ yaml: "" });
  if (kept.resume()) return;
  if (origin) update();
  else tool.whenWanted(update);
  if (asked && !origin) tool.tell(tool.say("unknown", { id: asked }));
}

function choices(stock, settings) {
  const { compare } = new Intl.Collator(LANG);
  const sorted = stock.toSorted((a, b) => compare(pick(a.item.name), pick(b.item.name)));
  return Object.entries(settings).map(([key, { name }]) => {
    const own = sorted.filter((it) => it.setting === key);
    return el("optgroup", { label: name }, own.map((it) => el("option", { value: it.id, lang: foreign(it.item.name) }, pick(it.item.name))));
  });
}

function tally(tool, { steps, total, item }) {
  if (!total) return el("p", { class: "hint" }, tool.say("cannot-price"));
  const line = (head, { points, keys }, zero) => {
    const cells = [points, keys].map((it) => el("td", { class: "figure" }, it ? figure(it) : zero));
    return el("tr", {}, el("th", { scope: "row" }, head), cells);
  };
  const head = ["step", "points", "keys"].map((it, n) => el("th", { scope: "col", class: n > 0 && "figure" }, tool.say(it)));
  const foot = item.exception ? { derived: total, printed: item.price } : { total };
  const table = el(
    "table",
    { class: "tally" },
    el("thead", {}, el("tr", {}, head)),
    el("tbody", {}, steps.map((it) => line([el("b", {}, it.rule), el("br"), it.text], it.price, "—"))),
    el("tfoot", {}, Object.entries(foot).map(([key, price]) => line(tool.say(key), price, 0))),
  );
  return [table, item.exception && el("p", { class: "hint" }, tool.say("exception"))];
}

function neighbour({ id, price, tags }, { item, setting }, settings) {
  const link = el("a", { href: pageAddress(`nogum/bazaar/${id}/`), "data-key": id, lang: foreign(item.name) }, pick(item.name));
  const badges = tags.map(([role, text]) => el("span", { class: `badge ${role}` }, text));
  const corner = el("span", {}, el("span", { class: "badge price" }, capital(price)));
  return el(
    "li",
    { class: "card", "data-id": id },
    el("p", { class: "card-head" }, el("span", { class: "card-title" }, link), corner),
    el("p", { class: "tags" }, badges, el("small", { class: "hint" }, settings[setting].name)),
  );
}
