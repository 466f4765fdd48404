"""The characters' share of the book."""

from rulebook.api import Part, made_illegal
from rulebook.games.nova.characters import builder, cases, tables
from rulebook.games.nova.data import ATTRIBUTES, CASES, CREATION, TALENTS

MADE_ILLEGAL = made_illegal("nova-illegal", CASES, cases.check_cases)
CHARACTERS = Part(
    datasets=(CREATION, ATTRIBUTES, TALENTS, CASES),
    checks=(cases.check_cases,),
    pages=(cases.case_pages, builder.builder_page),
    changes=(MADE_ILLEGAL,),
    directives={"attribute": tables.attribute_table, "talents": tables.talent_list},
    figures={"sheet": cases.sheet_figure},
)
