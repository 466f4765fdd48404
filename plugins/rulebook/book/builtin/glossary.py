"""A game's glossary. `::glossary` shows it, and makes each term a target."""

from collections.abc import Iterator
from dataclasses import dataclass

from rulebook.book.document import Block, Heading, Mark, Panel, Paragraph, Ref
from rulebook.book.interface.context import Context
from rulebook.book.interface.game import Part
from rulebook.core.text import Text, sort_key
from rulebook.source.shelf import Dataset


@dataclass(frozen=True)
class Term:
    id: str
    name: Text
    meaning: Text
    section: str | None = None
    also: Text | None = None


@dataclass(frozen=True)
class Glossary:
    terms: tuple[Term, ...]


def glossary_of(game: str) -> Dataset[Glossary]:
    return Dataset(f"{game}/glossary.yml", Glossary)


def glossary_directive(context: Context) -> Iterator[Block]:
    entry = context.shelf.entry(glossary_of(context.game))
    terms = sorted(
        enumerate(entry.value.terms),
        key=lambda it: sort_key(context.name(it[1].name), context.lang),
    )
    for index, term in terms:
        anchor, place = f"term-{term.id}", entry.place("terms", index)
        meaning, home = context.text(term.meaning), None
        if term.section:
            label = (f"§{term.section}",)
            where = entry.place("terms", index, "section")
            home = Ref(context.game, "section", term.section, label, where)
            meaning = (*meaning, " ", home)
        also = tuple(filter(None, map(str.strip, context.name(term.also or "").split(","))))
        summary = context.summary(term.meaning)
        mark = Mark("term", term.id, summary, also, defined_at=home, place=place)
        heading = Heading(2, (context.name(term.name),), anchor, marks=(mark,), place=place)
        yield Panel("term", (heading, Paragraph(meaning)))


def glossary_part(game: str) -> Part:
    return Part(datasets=(glossary_of(game),), directives={"glossary": glossary_directive})
