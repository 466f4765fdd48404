"""Diagrams that any game may keep in `diagrams/`, and `::diagram` to show one."""

from collections.abc import Iterator
from dataclasses import dataclass, field
from enum import StrEnum
from typing import Annotated

from rulebook.book.document import Block, Diagram, DiagramArrow, DiagramBox, plain
from rulebook.book.interface.context import Context
from rulebook.book.interface.game import Part
from rulebook.core.findings import Problem
from rulebook.core.problems import dead_reference
from rulebook.core.schema import ADDED, MARKED, Between
from rulebook.core.text import Text, marked_like
from rulebook.source.shelf import Dataset, Shelf

# With more, a phone leaves no room for a word in each.
MOST_IN_A_ROW = 6


class BoxLook(StrEnum):
    """From `fumble` on, they are the charts' colours."""

    PLAIN = "plain"
    LABEL = "label"
    FUMBLE = "fumble"
    FAILURE = "failure"
    COST = "cost"
    SUCCESS = "success"
    CRITICAL = "critical"


@dataclass(frozen=True)
class DataArrow:
    to: str
    label: Text | str | None = field(default=None, metadata=MARKED)


@dataclass(frozen=True)
class DataBox:
    """Without a `text`, it leaves a gap. It needs an `id` only for an arrow to reach it."""

    text: Text | str | None = field(default=None, metadata=MARKED)
    id: str | None = None
    look: BoxLook = BoxLook.PLAIN
    width: Annotated[int, Between(1, 12)] = 1
    arrows: tuple[DataArrow, ...] = ()


@dataclass(frozen=True)
class DataBoxes:
    boxes: tuple[DataBox, ...]


@dataclass(frozen=True)
class DataDiagram:
    title: Text
    description: Text = field(metadata=MARKED)
    rows: tuple[DataBoxes, ...]
    former_ids: tuple[str, ...] = field(default=(), metadata=ADDED)


def diagrams_of(game: str) -> Dataset[DataDiagram]:
    return Dataset(f"{game}/diagrams/*.yml", DataDiagram, _problems, kind="diagram")


def diagrams_part(game: str) -> Part:
    return Part(datasets=(diagrams_of(game),), directives={"diagram": diagram_directive})


def _placed(diagram: DataDiagram) -> dict[tuple[int, int], DataBox]:
    rows = enumerate(diagram.rows)
    return {(row, place): box for row, each in rows for place, box in enumerate(each.boxes)}


def _problems(diagram: DataDiagram, _: Shelf) -> Iterator[Problem]:
    boxes = _placed(diagram)
    places: dict[str, tuple[int, int]] = {}
    for (row, place), box in boxes.items():
        path = ("rows", row, "boxes", place)
        if place == MOST_IN_A_ROW:
            yield Problem("crowded-diagram", path, {"most": MOST_IN_A_ROW})
        if box.id and places.setdefault(box.id, (row, place)) != (row, place):
            yield Problem("repeated-box", (*path, "id"), {"id": box.id})
    for (row, place), box in boxes.items():
        for index, arrow in enumerate(box.arrows):
            where = ("rows", row, "boxes", place, "arrows", index, "to")
            if arrow.to not in places:
                yield dead_reference(arrow.to, places, where)
            elif not _are_neighbours((row, place), places[arrow.to]):
                yield Problem("distant-box", where, {"id": arrow.to})


def _are_neighbours(one: tuple[int, int], other: tuple[int, int]) -> bool:
    """Any other straight arrow would cross a box."""
    return abs(one[1] - other[1]) == 1 if one[0] == other[0] else abs(one[0] - other[0]) == 1


def diagram_directive(context: Context, diagram: str) -> Iterator[Block]:
    entry = context.shelf.get(diagrams_of(context.game), diagram)

    def words(text: Text | str | None) -> str:
        said = plain(context.text(text or "", entry.place()))
        return marked_like(said, said.strip())

    data, boxes = entry.value, _placed(entry.value)
    places = {box.id: place for place, box in boxes.items()}
    yield Diagram(
        words(data.title),
        context.summary(data.description),
        tuple(
            tuple(DiagramBox(words(box.text), box.look.value, box.width) for box in row.boxes)
            for row in data.rows
        ),
        tuple(
            DiagramArrow(place, places[arrow.to], words(arrow.label))
            for place, box in boxes.items()
            for arrow in box.arrows
        ),
    )
