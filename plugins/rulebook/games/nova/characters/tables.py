"""The attribute tables and the list of talents, as blocks."""

from collections.abc import Iterator

from rulebook.api import Block, Context, Heading, Mark, Panel, Paragraph, Table, choose, row
from rulebook.games.nova.data import ATTRIBUTES, TALENTS
from rulebook.games.nova.engine.character import Attribute, Talent
from rulebook.games.nova.engine.grades import Grade


def attribute_table(context: Context, attribute: str) -> Iterator[Block]:
    name = choose(attribute, {each.value: each for each in Attribute})
    table = context.shelf.one(ATTRIBUTES).tables[name]
    head = [context.say("nova.grade"), *map(context.name, table.gives)]
    if table.load:
        head.append(context.say("nova.sheet.load"))
    rows = []
    for grade in Grade:
        figures = (each[grade.rung] for each in table.gives.values())
        load = [table.load[grade]] if table.load else []
        rows.append(row(*map(context.name, (grade, *figures, *load))))
    numeric = tuple(range(1, len(table.gives) + 1))
    yield Table(row(*head), tuple(rows), context.name(name), numeric=numeric)


def talent_list(context: Context) -> Iterator[Block]:
    """Each talent has a heading, so that search and `talent:ID` reach it."""
    talents = context.shelf.one(TALENTS)
    for talent in Talent:
        covers = talents.covers[talent]
        mark = Mark("talent", talent.value, context.summary(covers))
        heading = Heading(3, (context.name(talent),), talent.value, marks=(mark,))
        note = (" ", context.say("nova.sheet.speciality")) if talent in talents.specialised else ()
        yield Panel("term", (heading, Paragraph((*context.text(covers), *note))))
