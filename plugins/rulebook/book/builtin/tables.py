"""Tables that any game may keep in `tables/`, and `::table` to show one."""

from collections.abc import Iterator
from dataclasses import dataclass
from typing import Annotated

from rulebook.book.document import Block, Table, Tool, row
from rulebook.book.interface.context import Context
from rulebook.book.interface.game import Part
from rulebook.core.dice import Span
from rulebook.core.findings import Problem
from rulebook.core.json_values import to_plain
from rulebook.core.schema import Between
from rulebook.core.text import Text
from rulebook.source.shelf import Dataset, Shelf

DIE_TOOL = "table-die"


@dataclass(frozen=True)
class DataRow:
    cells: tuple[Text | str, ...]
    roll: Span | None = None


@dataclass(frozen=True)
class DataTable:
    title: Text
    columns: tuple[Text | str, ...]
    rows: tuple[DataRow, ...]
    die: Annotated[int, Between(2, 1000)] | None = None


def tables_of(game: str) -> Dataset[DataTable]:
    return Dataset(f"{game}/tables/*.yml", DataTable, _problems)


def _problems(table: DataTable, _: Shelf) -> Iterator[Problem]:
    for index, each in enumerate(table.rows):
        if len(each.cells) != len(table.columns):
            params = {"cells": len(each.cells), "columns": len(table.columns)}
            yield Problem("wrong-cell-count", ("rows", index, "cells"), params)
    if table.die is None:
        if any(each.roll for each in table.rows):
            yield Problem("missing-field", (), {"field": "die"})
        return
    expected = 1
    for index, each in enumerate(table.rows):
        if each.roll is None or each.roll.low != expected:
            yield Problem("die-range", ("rows", index, "roll"), {"expected": expected})
            return
        expected = each.roll.high + 1
    if expected != table.die + 1:
        yield Problem("die-uncovered", ("die",), {"die": table.die, "last": expected - 1})


def table_directive(context: Context, table: str) -> Iterator[Block]:
    entry = context.shelf.get(tables_of(context.game), table)
    data = entry.value
    head = row(*(context.text(each, entry.place("columns")) for each in data.columns))
    rows = tuple(
        (row(str(each.roll)) if data.die else ())
        + row(*(context.text(cell, entry.place("rows", index, "cells")) for cell in each.cells))
        for index, each in enumerate(data.rows)
    )
    title = context.summary(data.title)
    if data.die is None:
        yield Table(head, rows, title)
        return
    config = {
        "label": context.say("table.roll", die=data.die),
        "title": title,
        "spans": to_plain([each.roll for each in data.rows]),
    }
    button = Tool("", DIE_TOOL, config)
    yield Table(row(f"d{data.die}") + head, rows, title, role="die", button=button)


def tables_part(game: str) -> Part:
    return Part(datasets=(tables_of(game),), directives={"table": table_directive})
