"""The readings that this book takes where the original is silent or at odds with itself."""

from collections.abc import Iterator
from dataclasses import dataclass
from enum import StrEnum

from rulebook.api import (
    Block,
    Context,
    Dataset,
    Heading,
    Mark,
    Paragraph,
    Part,
    Problem,
    Ref,
    Shelf,
    Text,
    is_id,
    slug,
)
from rulebook.kit.blocks import named_facts


class Doubt(StrEnum):
    """Why a ruling was needed."""

    SLIP = "slip"
    CONFLICT = "conflict"
    GAP = "gap"


@dataclass(frozen=True)
class Ruling:
    """`original` tells what the author's text does; `ruling`, what this book does."""

    id: str
    name: Text
    kind: Doubt
    section: str
    original: Text
    ruling: Text


@dataclass(frozen=True)
class Rulings:
    rulings: tuple[Ruling, ...]


def _problems(found: Rulings, _: Shelf) -> Iterator[Problem]:
    for index, each in enumerate(found.rulings):
        if not is_id(each.id):
            yield Problem(
                "bad-id", ("rulings", index, "id"), {"id": each.id, "good": slug(each.id)}
            )


RULINGS = Dataset("nogum/rulings.yml", Rulings, _problems)


def rulings_directive(context: Context) -> Iterator[Block]:
    """Defines every `ruling:ID` target, so a game may show it only once."""
    entry = context.shelf.entry(RULINGS)
    for kind in Doubt:
        chosen = [(n, each) for n, each in enumerate(entry.value.rulings) if each.kind is kind]
        if chosen:
            yield Heading(2, (context.say(f"nogum.rulings.{kind}"),), f"rulings-{kind}")
            yield Paragraph((context.say(f"nogum.rulings.{kind}.intro"),))
        for index, each in chosen:
            place = entry.place("rulings", index, "id")
            mark = Mark("ruling", each.id, context.summary(each.ruling), place=place)
            title = (context.name(each.name),)
            yield Heading(3, title, f"ruling-{each.id}", marks=(mark,), place=place)
            label, where = (f"§{each.section}",), entry.place("rulings", index, "section")
            values = {
                "original": context.text(each.original),
                "ruling": context.text(each.ruling),
                "section": (Ref(context.game, "section", each.section, label, where),),
            }
            yield named_facts(context, "nogum.rulings", values, "ruling")


ERRATA = Part(datasets=(RULINGS,), directives={"rulings": rulings_directive})
