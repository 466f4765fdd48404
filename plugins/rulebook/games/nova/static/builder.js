import { SheetManager } from "../js/sheet-manager.js";
import { rehearseSheets } from "../js/sheets.js";
import { SheetForm } from "./form.js";
import { drawReview } from "./review.js";

const GAME = "nova";
const ENGINE = "rulebook.games.nova.engine.builder";
const SCHEMA = "rulebook.games.nova.engine.character:Character";

/** @param {import("../js/tool.js").Tool} tool */
export function start(tool) {
  const { rules, blank, examples } = tool.config;
  const form = new SheetForm(tool);
  let sheet = structuredClone(blank);

  const review = (character) => tool.call(ENGINE, "review", { rules, character });
  rehearseSheets(tool, SCHEMA, Object.values(examples)[0] ?? blank);
  tool.rehearse(ENGINE, "review", { rules, character: Object.values(examples)[0] ?? blank });
  const sheets = new SheetManager(tool, {
    key: GAME,
    schema: SCHEMA,
    blank,
    form: tool.find("form > fieldset"),
    sheet: () => sheet,
    show,
    review: () => review(sheet),
    // The form takes text that a file may not hold, and such a sheet must open again to be corrected.
    check: (stored) => review(stored).then(() => stored, () => null),
    words: { "copy-by-hand": tool.say("copy"), unsaved: "{name}" },
  });

  async function show(chosen) {
    const answer = await review(chosen);
    sheet = { ...structuredClone(blank), ...chosen };
    form.fill(sheet);
    drawReview(tool, sheet, answer);
  }

  function changed() {
    const edited = sheet;
    review(edited).then((answer) => edited === sheet && drawReview(tool, sheet, answer));
    sheets.save();
  }

  function addPerk() {
    sheet.perks.push({ name: tool.config.unnamed_perk, cost: 0 });
    changed();
    form.fill(sheet);
    tool.find("[data-perks] > :last-child input").focus();
  }

  function removePerk(index) {
    sheet.perks.splice(index, 1);
    changed();
    form.fill(sheet);
    tool.find("[data-action=add-perk]").focus();
  }

  const on = (target, type, action) => target.addEventListener(type, (event) => (tool.tell(), action(event.target)));

  sheets.on(tool.find("[data-action=new]"), "click", () => sheets.open());
  on(tool.find("[data-action=add-perk]"), "click", addPerk);
  for (const button of tool.querySelectorAll("[data-example]")) {
    sheets.on(button, "click", () => sheets.add(examples[button.dataset.example]));
  }
  tool.find("[data-perks]").addEventListener("click", ({ target }) => {
    if (target.dataset.remove) removePerk(Number(target.dataset.remove));
  });
  form.element.addEventListener("submit", (event) => event.preventDefault());
  on(form.element, "input", (field) => (form.read(field, sheet), changed()));
}
