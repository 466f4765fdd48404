"""The case files: their check, a page for each like a sheet with its sums, and their list."""

from collections.abc import Iterator

from rulebook.api import (
    Badge,
    Block,
    Card,
    Cards,
    Context,
    Entry,
    Facts,
    Finding,
    Heading,
    Inline,
    Inlines,
    Page,
    Panel,
    Paragraph,
    Row,
    Shelf,
    Strong,
    Table,
    Text,
    choose,
    marked_like,
    one_to_a_line,
    row,
    strung,
)
from rulebook.games.nova.data import CASES, character_rules
from rulebook.games.nova.engine.character import Character, CharacterRules, Perk, Stat
from rulebook.games.nova.engine.grades import Grade
from rulebook.games.nova.engine.legality import character_problems
from rulebook.games.nova.engine.sheet import Budget, Sheet, sheet_of
from rulebook.games.nova.engine.working import Figure, figures
from rulebook.kit.blocks import facts, named_facts, table_head
from rulebook.kit.catalogue.entries import entry_page
from rulebook.kit.tally import tally_table
from rulebook.kit.tools import tool_link

HEADLINE = (*Stat, "wounds", "priority")


def check_cases(shelf: Shelf) -> Iterator[Finding]:
    for entry in shelf.all(CASES).values():
        yield from entry.locate(character_problems(character_rules(shelf), entry.value))


def case_pages(context: Context) -> Iterator[Page]:
    rules, entries = character_rules(context.shelf), context.shelf.all(CASES).values()
    title, intro = context.say("nova.cases"), context.say("nova.cases.intro")
    cards = Cards(tuple(_card(context, rules, entry) for entry in entries))
    blocks = (Paragraph((intro,), "lead"), cards)
    yield Page(context.game, "cases", title, blocks, role="listing", summary=intro)
    for entry in entries:
        concept = context.name(entry.value.concept or "")
        summary = marked_like(concept, " ".join(concept.split()))
        sheet = _case(context, rules, entry)
        yield entry_page(context, entry, "case", "cases", sheet, summary)


def sheet_figure(context: Context, case: str, figure: str) -> object:
    rules = character_rules(context.shelf)
    sheet = sheet_of(rules, context.shelf.get(CASES, case).value)
    return choose(figure, {each.id: each.value for each in figures(rules, sheet)})


def _card(context: Context, rules: CharacterRules, entry: Entry[Character]) -> Card:
    headline = _headline(context, list(figures(rules, sheet_of(rules, entry.value))))
    blocks = (*_concept(context, entry.value), headline)
    return Card((context.ref("case", entry.id),), blocks)


def _concept(context: Context, character: Character) -> Iterator[Block]:
    return (Paragraph(line) for line in _lines(context, character.concept))


def _lines(context: Context, *texts: Text | None) -> list[Inlines]:
    """Without references or figures, so that whatever a player types in the builder is valid."""
    said = (context.name(text or "") for text in texts)
    return [(marked_like(each, it),) for each in said for it in each.split("\n") if it.strip()]


def _headline(context: Context, every: list[Figure]) -> Facts:
    shown = (each for each in every if each.id in HEADLINE)
    return facts(((context.name(it.name), context.name(it.value)) for it in shown), "stats")


def _case(context: Context, rules: CharacterRules, entry: Entry[Character]) -> Iterator[Block]:
    character = entry.value
    sheet = sheet_of(rules, character)
    every = list(figures(rules, sheet))
    grades = (_attributes(context, rules, sheet), _talents(context, rules, character, sheet))
    yield from _concept(context, character)
    yield tool_link(context, "builder", "nova.builder-page.open", case=entry.id)
    rest = _rest(context, character, every)
    yield Panel("sheet", (_headline(context, every), Panel("columns", grades), rest))
    yield Heading(2, (context.say("nova.sheet.sums"),), "sums")
    yield Paragraph((context.say("nova.sheet.rules"), " ", context.ref("page", "creation"), "."))
    yield Panel("columns", tuple(_budget(context, *each) for each in sheet.budgets.items()))
    yield Table(
        table_head(context, "nova.sheet", "figure", "from", "total"),
        tuple(row(*map(context.name, (it.name, it.sources, it.value))) for it in every),
        numeric=(2,),
    )


def _grade_table(context: Context, kind: str, rows: list[Row]) -> Table:
    head = (f"nova.sheet.{kind}", "nova.grade", "nova.value", "nova.sheet.meaning")
    return Table(row(*map(context.say, head)), tuple(rows), numeric=(2,))


def _attributes(context: Context, rules: CharacterRules, sheet: Sheet) -> Table:
    meanings = rules.attributes.meanings
    rows = [
        row(*map(context.name, (name, climb.final, climb.value, meanings[climb.final])))
        for name, climb in sheet.attributes.items()
    ]
    return _grade_table(context, "attribute", rows)


def _talents(context: Context, rules: CharacterRules, character: Character, sheet: Sheet) -> Table:
    """The talents that were left alone share one row."""
    untouched = rules.creation.start.shifted(-rules.creation.drop)
    listed: list[tuple[tuple[Inline, ...], Grade]] = []
    for talent, climb in sheet.talents.items():
        speciality = character.specialities.get(talent)
        if climb.final is not untouched or speciality:
            after = (strung((" (", context.name(speciality), ")")),) if speciality else ()
            link = context.ref("talent", talent.value, context.name(talent))
            listed.append(((link, *after), climb.final))
    if len(listed) < len(sheet.talents):
        listed.append(((context.say("nova.sheet.rest"),), untouched))
    meanings = rules.talents.meanings
    rows = [
        row(name, *map(context.name, (grade, rules.values[grade], meanings.get(grade, "—"))))
        for name, grade in listed
    ]
    return _grade_table(context, "talent", rows)


def _rest(context: Context, character: Character, every: list[Figure]) -> Facts:
    lesser = {it.id: (context.name(it.value),) for it in every if it.id not in HEADLINE}
    own = {
        "perks": one_to_a_line(_perk(context, each) for each in character.perks),
        "reason": one_to_a_line(_lines(context, character.reason)),
        "notes": one_to_a_line(_lines(context, *character.notes)),
    }
    return named_facts(context, "nova.sheet", lesser | own)


def _perk(context: Context, perk: Perk) -> Inlines:
    cost = Badge(context.say("nova.sheet.points", cost=perk.cost))
    note = (" · ", context.name(perk.note)) if perk.note else ()
    return (Strong((context.name(perk.name),)), " ", cost, *note)


def _budget(context: Context, name: str, budget: Budget) -> Table:
    spent = context.say("nova.sheet.spent", spent=budget.spent, allowed=budget.allowed)
    head = (context.say("nova.sheet.choice"), context.say("nova.sheet.cost"))
    lines = ((context.name(line.label), [line.amount]) for line in budget.lines)
    totals = [(context.say("nova.sheet.total"), [spent])]
    caption = context.say(f"nova.budget.{name}")
    return tally_table(context, head, lines, totals, caption, role="", zero="0")
