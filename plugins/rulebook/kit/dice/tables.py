"""Tables that any game may keep in `tables/`, and `::table` to show one."""

from collections.abc import Iterator
from dataclasses import dataclass, field, replace
from functools import partial
from typing import Annotated

from rulebook.book.document import Block, Break, Chances, Emphasis, Inlines, Table, Tool, row
from rulebook.book.interface.context import Context
from rulebook.book.interface.game import Part
from rulebook.core.dice import Span
from rulebook.core.findings import Finding, Problem, RefusalError
from rulebook.core.json_values import to_plain
from rulebook.core.problems import out_of_range
from rulebook.core.schema import ADDED, Between
from rulebook.core.text import Text
from rulebook.core.wording import phrase
from rulebook.kit.dice.tables_chains import Leads, chain_problems, reached_from
from rulebook.kit.dice.tables_chances import chance_words
from rulebook.kit.dice.tables_coverage import coverage_problems
from rulebook.kit.dice.tables_totals import FEWEST_SIDES, MOST_SIDES, Range, TableDie, read_die
from rulebook.kit.dice.throws import throws_of
from rulebook.source.entry import Entry
from rulebook.source.shelf import Dataset, Shelf

DIE_TOOL = "table-die"
LARGEST_MODIFIER = 100
Bonus = Annotated[int, Between(-LARGEST_MODIFIER, LARGEST_MODIFIER)]


@dataclass(frozen=True)
class DataRow:
    """A `roll` that is no plain range, such as `13+`, stays text: its die says what it means."""

    cells: tuple[Text | str, ...]
    roll: Span | str | None = None
    then: tuple[str, ...] = field(default=(), metadata=ADDED)


@dataclass(frozen=True)
class TableModifier:
    """A number that the reader sets before rolling."""

    min: Bonus
    max: Bonus
    default: Bonus | None = None
    name: Text | str | None = None

    @property
    def usual(self) -> int:
        return min(max(0, self.min), self.max) if self.default is None else self.default


@dataclass(frozen=True)
class DataTable:
    title: Text
    columns: tuple[Text | str, ...]
    rows: tuple[DataRow, ...]
    die: Annotated[int, Between(FEWEST_SIDES, MOST_SIDES)] | str | None = None
    modifier: TableModifier | None = field(default=None, metadata=ADDED)
    former_ids: tuple[str, ...] = field(default=(), metadata=ADDED)


def tables_of(game: str) -> Dataset[DataTable]:
    return Dataset(
        f"{game}/tables/*.yml", DataTable, _problems, kind="table", refers=(("rows.then", "table"),)
    )


def tables_part(game: str) -> Part:
    return Part(
        datasets=(tables_of(game),),
        checks=(partial(_chain_findings, game),),
        directives={"table": table_directive},
    )


def one_die_rows(table: DataTable) -> tuple[int, list[Span]] | None:
    """The sides and each row's faces, if `roll_table` can roll all that the table asks for."""
    if table.die is None or table.modifier or any(each.then for each in table.rows):
        return None
    die, ranges = _read(table)
    spans = [die.span(each) for each in ranges]
    return (die.sides, spans) if die.sides and spans[-1].high == die.sides else None


def _die_of(table: DataTable) -> TableDie:
    low, high = (table.modifier.min, table.modifier.max) if table.modifier else (0, 0)
    return read_die(table.die or "", range(low, high + 1))


def _read(table: DataTable) -> tuple[TableDie, list[Range]]:
    die = _die_of(table)
    return die, [die.read_range(each.roll or "") for each in table.rows]


def _die_name(table: DataTable) -> str:
    return f"d{table.die}" if isinstance(table.die, int) else str(_die_of(table).notation)


def _problems(table: DataTable, _: Shelf) -> Iterator[Problem]:
    for index, each in enumerate(table.rows):
        if len(each.cells) != len(table.columns):
            params = {"cells": len(each.cells), "columns": len(table.columns)}
            yield Problem("wrong-cell-count", ("rows", index, "cells"), params)
    modifier = table.modifier
    if table.die is None:
        if modifier or any(each.roll for each in table.rows):
            yield Problem("missing-field", (), {"field": "die"})
    elif modifier and modifier.min > modifier.max:
        yield out_of_range(modifier.max, modifier.min, LARGEST_MODIFIER, ("modifier", "max"))
    elif modifier and not modifier.min <= modifier.usual <= modifier.max:
        yield out_of_range(modifier.usual, modifier.min, modifier.max, ("modifier", "default"))
    else:
        yield from _roll_problems(table)


def _roll_problems(table: DataTable) -> Iterator[Problem]:
    try:
        die = _die_of(table)
    except RefusalError as refusal:
        yield replace(refusal.problem, path=("die",))
        return
    ranges = []
    for index, each in enumerate(table.rows):
        path = ("rows", index, "roll")
        if each.roll is None:
            params = {"reason": phrase("table.no-roll"), "fix": phrase("table.fix.range")}
            yield Problem("die-range", path, params)
            continue
        try:
            ranges.append(die.read_range(each.roll))
        except RefusalError as refusal:
            yield replace(refusal.problem, path=path)
    if len(ranges) == len(table.rows):
        yield from coverage_problems(die, ranges, _die_name(table))


def _then(shelf: Shelf, game: str, row: DataRow) -> tuple[str, ...]:
    """The tables that a row leads to, by their present ids."""
    return tuple(shelf.present_id(tables_of(game), key) for key in row.then)


def _leads(shelf: Shelf, game: str) -> Leads:
    """Of the tables that can be rolled on."""
    tables = shelf.values(tables_of(game)).items()
    return {key: [_then(shelf, game, it) for it in each.rows] for key, each in tables if each.die}


def _chain_findings(game: str, shelf: Shelf) -> Iterator[Finding]:
    entries = shelf.all(tables_of(game))
    for entry in entries.values():
        for index, each in enumerate(entry.value.rows):
            for place, key in enumerate(_then(shelf, game, each)):
                where = entry.place("rows", index, "then", place)
                if key in entries and entries[key].value.die is None:
                    yield Finding("table-without-die", where, {"target": key})
                elif key not in entries and key not in shelf.broken:
                    fix = shelf.hints.suggest(key, entries)
                    yield Finding("dead-reference", where, {"target": key, "fix": fix})
    for key, problem in chain_problems(_leads(shelf, game)):
        yield from entries[key].locate([problem])


def table_directive(context: Context, table: str) -> Iterator[Block]:
    entry = context.shelf.get(tables_of(context.game), table)
    drawn = context.once(_table, entry.id)
    yield replace(drawn, button=_button(context, entry, drawn)) if entry.value.die else drawn


def _table(context: Context, key: str) -> Table:
    entry = context.shelf.all(tables_of(context.game))[key]
    data, title = entry.value, context.summary(entry.value.title)
    head = row(*(context.text(each, entry.place("columns")) for each in data.columns))
    rows = tuple(_cells(context, entry, index) for index in range(len(data.rows)))
    if data.die is None:
        return Table(head, rows, title)
    ranges = _read(data)[1]
    rows = tuple(row(context.name(it.label)) + own for it, own in zip(ranges, rows, strict=True))
    name = _die_name(data) + (f" + {_modifier_name(context, data)}" if data.modifier else "")
    chances = _chances(context, data, ranges, data.modifier.usual if data.modifier else 0)
    return Table(row(name) + head, rows, title, role="die", chances=chances)


def _cells(context: Context, entry: Entry[DataTable], index: int) -> tuple[Inlines, ...]:
    """The last one names the tables that the row leads to."""
    own, tables = entry.value.rows[index], context.shelf.all(tables_of(context.game))
    cells = [context.text(each, entry.place("rows", index, "cells")) for each in own.cells]
    if own.then and cells:
        titles = (
            context.summary(tables[it].value.title) if it in tables else it
            for it in _then(context.shelf, context.game, own)
        )
        quoted = [phrase("table.named", name=each) for each in titles]
        note = Emphasis((context.say("table.then", tables=quoted),))
        cells[-1] = (*cells[-1], Break(), note) if cells[-1] else (note,)
    return tuple(cells)


def _modifier_name(context: Context, table: DataTable) -> str:
    name = table.modifier.name if table.modifier else None
    return (
        context.summary(name) if isinstance(name, Text) else name or context.say("table.modifier")
    )


def _chances(context: Context, table: DataTable, ranges: list[Range], modifier: int) -> Chances:
    die = _die_of(table)
    title = context.say("table.chance-at" if table.modifier else "table.chance", bonus=modifier)
    return Chances(title, tuple(die.chance(each, modifier) for each in ranges))


def _button(context: Context, entry: Entry[DataTable], drawn: Table) -> Tool:
    """The tables that a roll may lead to can be on no page, so its script fetches each."""
    data, others = entry.value, reached_from(entry.id, context.once(_game_leads))
    if isinstance(data.die, int):
        label = context.say("table.roll", die=data.die)
    else:
        label = context.say("table.roll-dice", dice=_die_name(data))
    config = {**context.once(_plan, entry.id), "label": label, "title": drawn.caption}
    if data.modifier:
        config |= _modifier_config(context, data)
    tables = tuple(context.once(_table, key) for key in others)
    extras = {f"table:{key}": context.once(_fetched, key) for key in others}
    return Tool("", DIE_TOOL, config, tables, extras)


def _game_leads(context: Context) -> Leads:
    return _leads(context.shelf, context.game)


def _fetched(context: Context, key: str) -> dict[str, object]:
    return {"plan": context.once(_plan, key), "table": context.once(_table, key)}


def _plan(context: Context, key: str) -> dict[str, object]:
    """A `Plan` of `js/dice/tables.js`."""
    table = context.shelf.all(tables_of(context.game))[key].value
    die, ranges = _read(table)
    return {
        "throws": throws_of(die.notation),
        "spans": to_plain([die.span(each) for each in ranges]),
        "leads": [_then(context.shelf, context.game, each) for each in table.rows],
        "modifier": table.modifier.usual if table.modifier else 0,
    }


def _modifier_config(context: Context, table: DataTable) -> dict[str, object]:
    """The reader's field, and the column of chances for each of its values."""
    die, ranges = _read(table)
    columns = {each: _chances(context, table, ranges, each) for each in die.modifiers}
    name = _modifier_name(context, table)
    return {
        "input": {"name": name, "min": die.modifiers[0], "max": die.modifiers[-1]},
        "words": {key: context.say(f"table.{key}") for key in ("less", "more")},
        "chances": {
            key: {"title": it.title, "rows": [chance_words(p, context.lang) for p in it.values]}
            for key, it in columns.items()
        },
    }
