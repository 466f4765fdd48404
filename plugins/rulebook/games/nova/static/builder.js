import { History } from "../js/sheet-editing.js";
import { SheetManager } from "../js/sheet-manager.js";
import { rehearseSheets } from "../js/sheets.js";
import { SheetForm } from "./form.js";
import { drawPaper } from "./paper.js";
import { drawReview } from "./review.js";

const GAME = "nova";
const ENGINE = "rulebook.games.nova.engine.builder";
const SCHEMA = "rulebook.games.nova.engine.character:Character";

/** @param {import("../js/tool.js").Tool} tool */
export function start(tool) {
  const { rules, blank, cases } = tool.config;
  const form = new SheetForm(tool);
  const undoButton = tool.find("[data-action=undo]");
  let sheet = structuredClone(blank);
  let changes = new History();

  const review = (character) => tool.call(ENGINE, "review", { rules, character });
  rehearseSheets(tool, SCHEMA, cases[0]?.[2] ?? blank);
  tool.rehearse(ENGINE, "review", { rules, character: cases[0]?.[2] ?? blank });
  const sheets = new SheetManager(tool, {
    key: GAME,
    schema: SCHEMA,
    blank,
    form: tool.find("form > fieldset"),
    sheet: () => sheet,
    show,
    review: reviewed,
    printed: ".nova-sheet",
    started: () => tool.find("[name=name]").focus(),
    // A sheet of an earlier release may have text that a file may not hold, and must still open.
    check: (stored) => review(stored).then(() => stored, () => null),
    words: { "copy-by-hand": tool.say("copy") },
  });

  async function show(chosen) {
    const answer = await review(chosen);
    sheet = { ...structuredClone(blank), ...chosen };
    changes = new History();
    undoButton.ariaDisabled = true;
    form.fill(sheet);
    drawReview(tool, sheet, answer);
  }

  async function reviewed() {
    const answer = await review(sheet);
    drawReview(tool, sheet, answer);
    return { file: answer.file, warning: answer.problems.some((each) => each.severity === "error") ? tool.say("exported-illegal") : "" };
  }

  function changed() {
    const edited = sheet;
    review(edited).then((answer) => edited === sheet && drawReview(tool, sheet, answer));
    undoButton.ariaDisabled = !changes.canUndo;
    sheets.save();
  }

  function edit(change, typingIn) {
    const before = JSON.stringify(sheet);
    change();
    if (JSON.stringify(sheet) !== before) changes.note(before, typingIn);
    changed();
  }

  function undo() {
    if (!changes.canUndo) return;
    sheet = changes.undo();
    changed();
    form.fill(sheet);
  }

  const on = (target, type, action) => target.addEventListener(type, (event) => (tool.tell(), action(event.target)));

  function wireList(field, button, fresh) {
    const rows = tool.find(`[data-${field}]`);
    on(button, "click", () => {
      edit(() => sheet[field].push(structuredClone(fresh)));
      form.fill(sheet);
      rows.lastElementChild.querySelector("[name]").focus();
    });
    rows.addEventListener("click", ({ target }) => {
      if (!target.dataset.remove) return;
      edit(() => sheet[field].splice(Number(target.dataset.remove), 1));
      form.fill(sheet);
      button.focus();
    });
  }

  wireList("perks", tool.find("[data-action=add-perk]"), { name: tool.config.unnamed_perk, cost: 0 });
  wireList("notes", tool.find("[data-action=add-note]"), tool.config.blank_note);
  on(undoButton, "click", undo);
  form.element.addEventListener("submit", (event) => event.preventDefault());
  on(form.element, "input", (field) => edit(() => form.read(field, sheet), field.matches("select") ? null : field.name));
  drawPaper(tool, blank, tool.config.review);
}
