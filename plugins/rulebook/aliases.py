"""Where each module of an earlier release now is. Importing the old path gives the same module.

The browser gets this file too, since a game's engine and its scripts may name the old paths.
"""

import sys
from importlib import import_module
from importlib.machinery import ModuleSpec
from types import ModuleType

PACKAGE = "rulebook."
MOVED = {
    "book.assemble": "book.assembly",
    "book.changes": "book.interface.changes",
    "book.chapters": "book.markdown.chapters",
    "book.charts": "outputs.charts",
    "book.contents": "book.builtin.contents",
    "book.context": "book.interface.context",
    "book.deferred": "book.interface.deferred",
    "book.downloads": "outputs.downloads",
    "book.editor": "contribute.editor.vscode",
    "book.excerpt": "checks.excerpt",
    "book.explanations": "book.builtin.finding_codes",
    "book.fixing": "checks.autofix",
    "book.forms": "book.interface.forms",
    "book.game": "book.interface.game",
    "book.glossary": "book.builtin.glossary",
    "book.inline": "book.interface.references",
    "book.options": "kit.commands",
    "book.portable": "outputs.export",
    "book.portable.contents": "outputs.export.book_json",
    "book.portable.schema": "outputs.export.book_schema",
    "book.printing.bind": "outputs.print.binding",
    "book.printing.faults": "outputs.print.checks",
    "book.printing.model": "outputs.print.model",
    "book.printing.offer": "book.interface.printing",
    "book.printing.options": "outputs.print.options",
    "book.printing.order": "outputs.print.chapter_order",
    "book.printing.quotes": "outputs.print.quotation_marks",
    "book.printing.references": "outputs.print.references",
    "book.printing.rewrite": "outputs.print.tree_rewrite",
    "book.printing.setup": "outputs.print.setup",
    "book.printing.spots": "outputs.print.anchors",
    "book.printing.theme": "outputs.print.theme",
    "book.prose": "book.markdown.parser",
    "book.report": "checks.report",
    "book.schemas": "contribute.editor.schemas",
    "book.tables": "book.builtin.tables",
    "book.translations": "checks.translations",
    "cli.exchange": "cli.import_export",
    "cli.press": "cli.print_run",
    "core.collector": "core.garbage_collection",
    "core.flat": "core.flattening",
    "core.plain": "core.json_values",
    "core.writing": "source.yaml.writer",
    "diff.compare": "contribute.diff.compare",
    "diff.render": "contribute.diff.render",
    "diff.revision": "contribute.diff.git_revision",
    "editing.creating": "contribute.new_file",
    "editing.drafts": "contribute.drafts",
    "editing.importing": "contribute.spreadsheets.csv_import",
    "editing.interview": "contribute.prompts",
    "editing.revising": "contribute.file_update",
    "editing.sheets": "contribute.spreadsheets.csv_reader",
    "editing.staging": "contribute.trial_run",
    "epub.documents": "outputs.print.epub.documents",
    "epub.markup": "outputs.print.epub.markup",
    "epub.package": "outputs.print.epub.package",
    "export.columns": "contribute.columns",
    "export.spreadsheet": "contribute.spreadsheets.csv_export",
    "games.accelerated.aids": "games.accelerated.roller_extras",
    "games.accelerated.blank": "games.accelerated.blank_sheet",
    "games.accelerated.engine.complete": "games.accelerated.engine.to_nogum",
    "games.accelerated.engine.knacks": "games.accelerated.engine.rollable_skills",
    "games.nemesis.changes": "games.nemesis.game",
    "games.nogum.bazaar.costs": "games.nogum.bazaar.figures",
    "games.nogum.bazaar.exchange": "games.nogum.bazaar.figures",
    "games.nogum.bazaar.protection": "games.nogum.bazaar.tags",
    "games.nogum.bazaar.rates": "games.nogum.bazaar.pricing_page",
    "games.nogum.bazaar.terms": "games.nogum.bazaar.glossary_links",
    "games.nogum.cases.bars": "games.nogum.cases.health_bars",
    "games.nogum.cases.blank": "games.nogum.cases.blank_sheet",
    "games.nogum.cases.files": "games.nogum.data",
    "games.nogum.cases.shipping": "games.nogum.cases.tool_data",
    "games.nogum.cases.sums": "games.nogum.cases.account_table",
    "games.nogum.damage_odds": "games.nogum.tone.damage_odds",
    # After the row of `cases.files`, so that the module keeps its own first path.
    "games.nogum.data": "games.nogum.data",
    "games.nogum.embedding": "kit.tools",
    "games.nogum.engine.account": "games.nogum.engine.characters.account",
    "games.nogum.engine.attack": "games.nogum.engine.fights.attack",
    "games.nogum.engine.attempt": "games.nogum.engine.tools.attempt",
    "games.nogum.engine.bonuses": "games.nogum.engine.characters.bonuses",
    "games.nogum.engine.builder": "games.nogum.engine.tools.builder",
    "games.nogum.engine.case": "games.nogum.engine.characters.case",
    "games.nogum.engine.character": "games.nogum.engine.characters.creation",
    "games.nogum.engine.combat": "games.nogum.engine.fights.combat",
    "games.nogum.engine.designer": "games.nogum.engine.tools.card_designer",
    "games.nogum.engine.diagnosis": "games.nogum.engine.dice.tone_questions",
    "games.nogum.engine.economy": "games.nogum.engine.characters.skill_costs",
    "games.nogum.engine.fight": "games.nogum.engine.fights.fight",
    "games.nogum.engine.fighter": "games.nogum.engine.fights.fighter",
    "games.nogum.engine.health": "games.nogum.engine.fights.health",
    "games.nogum.engine.initiative": "games.nogum.engine.fights.initiative",
    "games.nogum.engine.items": "games.nogum.engine.bazaar.items",
    "games.nogum.engine.knacks": "games.nogum.engine.characters.rollable_skills",
    "games.nogum.engine.legality": "games.nogum.engine.characters.legality",
    "games.nogum.engine.library": "games.nogum.engine.characters.library",
    "games.nogum.engine.likeness": "games.nogum.engine.bazaar.similarity",
    "games.nogum.engine.matchup": "games.nogum.engine.fights.matchup",
    "games.nogum.engine.oddities": "games.nogum.engine.bazaar.price_warnings",
    "games.nogum.engine.outlook": "games.nogum.engine.tools.fight_view",
    "games.nogum.engine.pricing": "games.nogum.engine.bazaar.pricing",
    "games.nogum.engine.quick": "games.nogum.engine.characters.quick_sheets",
    "games.nogum.engine.readings": "games.nogum.engine.dice.readings",
    "games.nogum.engine.recipes": "games.nogum.engine.characters.recipes",
    "games.nogum.engine.roller": "games.nogum.engine.tools.roller",
    "games.nogum.engine.sheet": "games.nogum.engine.characters.sheet",
    "games.nogum.engine.skills": "games.nogum.engine.characters.skills",
    "games.nogum.engine.style": "games.nogum.engine.dice.style",
    "games.nogum.engine.tone": "games.nogum.engine.dice.tone",
    "games.nogum.engine.working": "games.nogum.engine.bazaar.working",
    "games.nogum.engine.workshop": "games.nogum.engine.tools.workshop",
    "games.nogum.engine_room.comparisons": "games.nogum.appendices.comparisons",
    "games.nogum.engine_room.economy": "games.nogum.appendices.economy",
    "games.nogum.engine_room.part": "games.nogum.appendices.part",
    "games.nogum.engine_room.readings": "games.nogum.appendices.readings",
    "games.nogum.making.designer": "games.nogum.design_tools.card_designer",
    "games.nogum.making.part": "games.nogum.design_tools",
    "games.nogum.making.workshop": "games.nogum.design_tools.workshop",
    "games.nogum.printing.bazaar": "games.nogum.printing.bazaar_chapter",
    "games.nogum.tone.aids": "games.nogum.tone.roller_extras",
    "games.nogum.tone.changes": "games.nogum.tone.part",
    "games.nova.changes": "games.nova.dice.part",
    "pdf.diagnostics": "outputs.print.pdf.diagnostics",
    "pdf.encode": "outputs.print.pdf.typst_json",
    "pdf.job": "outputs.print.pdf.job",
    "pdf.measure": "outputs.print.pdf.size_estimates",
    "pdf.typeset": "outputs.print.pdf.typeset",
    "site.assets": "outputs.site.assets",
    "site.downloads": "outputs.site.downloads_page",
    "site.files": "outputs.site.files",
    "site.markup": "outputs.site.markup",
    "site.offline": "outputs.site.offline",
    "site.options": "outputs.site.options",
    "site.pages": "outputs.site.pages",
    "site.plugin": "outputs.site.mkdocs.plugin",
    "site.preview": "outputs.site.mkdocs.preview",
    "site.publish": "outputs.site.staging",
    "site.pyodide": "outputs.site.pyodide",
    "site.run": "outputs.site.mkdocs.commands",
    "site.search": "outputs.site.search",
    "site.theme": "outputs.site.theme",
    "source.browser": "source.browser_files",
    "source.memo": "source.cache",
    "source.mending": "source.yaml.edits",
    "source.nodes": "source.yaml.nodes",
    "source.proofreading": "source.browser_checks",
    "source.record": "checks.translations_lock",
    "source.syntax": "source.yaml.syntax_errors",
    "source.words": "source.phrase_files",
}
FIRST_PATHS = {PACKAGE + new: PACKAGE + old for old, new in MOVED.items()}


def first_path(module: str) -> str:
    """The path under which a module was first released, for formats that hold its name."""
    return FIRST_PATHS.get(module, module)


class Aliases:
    """An import hook, asked only for what no file provides. An old folder is an empty package."""

    def find_spec(self, name: str, *_: object) -> ModuleSpec | None:
        if any(f"{PACKAGE}{old}.".startswith(f"{name}.") for old in MOVED):
            return ModuleSpec(name, self, is_package=True)  # type: ignore[arg-type]
        return None

    def create_module(self, _: ModuleSpec) -> None:
        return None

    def exec_module(self, module: ModuleType) -> None:
        if new := MOVED.get(module.__name__.removeprefix(PACKAGE)):
            sys.modules[module.__name__] = import_module(PACKAGE + new)
