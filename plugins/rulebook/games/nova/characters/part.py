"""The characters' share of the book."""

from collections.abc import Iterator

from rulebook.book.game import Part
from rulebook.core.findings import Finding
from rulebook.games.nova.characters import cases, tables
from rulebook.games.nova.data import ATTRIBUTES, CASES, CREATION, TALENTS, character_rules
from rulebook.games.nova.engine.legality import character_problems
from rulebook.source.shelf import Shelf


def check_cases(shelf: Shelf) -> Iterator[Finding]:
    for entry in shelf.all(CASES).values():
        yield from entry.locate(character_problems(character_rules(shelf), entry.value))


CHARACTERS = Part(
    datasets=(CREATION, ATTRIBUTES, TALENTS, CASES),
    checks=(check_cases,),
    pages=(cases.case_pages,),
    directives={"attribute": tables.attribute_table, "talents": tables.talent_list},
    figures={"sheet": cases.sheet_figure},
)
