"""`::encounters`, a table of how many foes make a fight easy, even or deadly, and its command."""

from collections.abc import Iterator
from itertools import takewhile

import click

from rulebook.api import (
    Block,
    Context,
    Finding,
    Row,
    Severity,
    Shelf,
    Table,
    Workspace,
    choose,
    row,
    to_yaml,
)
from rulebook.games.nogum.fights.encounter_odds import (
    EASY,
    ENCOUNTERS,
    EVEN,
    FORMAT,
    RECORDED,
    EncounterRow,
    Encounters,
    RecordedOdds,
    chances,
    fingerprint,
)
from rulebook.kit.blocks import table_head

UNKNOWN = "?"


def _recorded(shelf: Shelf, table: Encounters, each: EncounterRow) -> tuple[int, ...]:
    wins = shelf.one(RECORDED).wins if shelf.has(RECORDED) else {}
    return wins.get(shelf.derive(fingerprint, shelf, table, each), ())


def check_recorded(shelf: Shelf) -> Iterator[Finding]:
    for entry in shelf.all(ENCOUNTERS).values():
        rows = enumerate(entry.value.rows)
        if stale := [index for index, each in rows if not _recorded(shelf, entry.value, each)]:
            place, count = entry.place("rows", stale[0]), {"count": len(stale)}
            yield Finding("unrecorded-odds", place, count, severity=Severity.WARNING)


def encounters_directive(context: Context, table: str) -> Iterator[Block]:
    value = context.shelf.get(ENCOUNTERS, table).value
    head = table_head(context, "nogum.encounters", "against", "easy", "even", "deadly")
    rows = tuple(_row(context, value, each) for each in value.rows)
    yield Table(head, rows, context.name(value.title))


def encounter_figure(context: Context, kind: str) -> int:
    """The least chance of winning, in per cent, of an `easy` or an `even` fight."""
    return choose(kind, {"easy": EASY, "even": EVEN})


def _row(context: Context, table: Encounters, each: EncounterRow) -> Row:
    wins, name = _recorded(context.shelf, table, each), context.text(each.name)
    if not wins:
        return row(name, UNKNOWN, UNKNOWN, UNKNOWN)
    easy, even = (len(list(takewhile(least.__le__, wins))) for least in (EASY, EVEN))
    deadly = context.say("nogum.encounters.from", count=even + 1) if even < len(wins) else "—"
    return row(name, _span(1, easy), _span(easy + 1, even), deadly)


def _span(low: int, high: int) -> str:
    return "—" if low > high else str(low) if low == high else f"{low}–{high}"


@click.command("encounters")
@click.pass_obj
def encounters_command(workspace: Workspace) -> None:
    with workspace.reading() as shelf:
        shelf.all(RECORDED)  # One that cannot be read is not overwritten.
        tables = shelf.values(ENCOUNTERS).values()
        rows = [(it, each, fingerprint(shelf, it, each)) for it in tables for each in it.rows]
    context, odds = workspace.context("nogum"), {}
    if not rows:
        click.echo(context.say("nogum.encounters.none"))
        return
    for table, each, key in rows:
        odds[key] = wins = chances(shelf, table, each)
        click.echo(f"{context.summary(each.name)}: {' '.join(map(str, wins))}")
    text = "# Written by `rulebook encounters`.\n" + to_yaml(RecordedOdds(FORMAT, odds))
    workspace.save(f"data/{RECORDED.pattern}", text)
