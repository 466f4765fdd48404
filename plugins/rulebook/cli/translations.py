"""`rulebook translations`."""

import os
import re
from collections import Counter
from collections.abc import Iterator, Mapping, Sequence
from pathlib import Path

import click

from rulebook.book.assembly import assemble
from rulebook.book.workspace import Workspace
from rulebook.checks.awaiting import CHAPTER, TEXT, awaiting
from rulebook.checks.translations import Unit, faulty_files, units, updated
from rulebook.checks.translations_lock import (
    FILE,
    Stamp,
    compacting_writes,
    read_record,
    record_writes,
)
from rulebook.cli.common import findings_format, print_findings
from rulebook.core.findings import one_line
from rulebook.core.locales import name_in
from rulebook.source.saving import present, save_all

MOST_QUOTED = 200
MISSING = (TEXT, CHAPTER, "expected-languages", "out-of-step")


@click.command()
@click.option("--record", "refresh", is_flag=True)
@click.option("--mark", "spots", multiple=True, metavar="PATH[:LINE]")
@click.option("--compact", is_flag=True)
@findings_format
@click.pass_obj
def translations(
    workspace: Workspace, refresh: bool, spots: tuple[str, ...], compact: bool, form: str
) -> None:
    book = assemble(workspace)
    before = present(workspace.root / FILE)
    record = read_record(workspace.root)
    current = units(workspace.shelf, record, book.folder)
    say = workspace.context("").say
    if refresh or spots or compact:
        agreed = {each for spot in spots for each in _stamps_at(spot, current, workspace)}
        fresh = updated(record, current, agreed, faulty_files(book.findings, book.folder))
        if not refresh:
            # Touch only the files asked for, so that the change stays small.
            asked = (f for f, own in current.items() if any(u.stamp in agreed for u in own))
            fresh = {**record, **{file: fresh[file] for file in asked}}
        writes = (compacting_writes if compact else record_writes)(workspace.root, fresh, before)
        save_all(writes)
        told = [say("translations.written", file=each.file) for each in writes if each.content]
        click.echo("\n".join(told) or say("translations.current"), err=True)
        current = units(workspace.shelf, fresh, book.folder)
    every = [unit for own in current.values() for unit in own]
    found = [each for each in book.findings if each.code in MISSING]
    found += [each for unit in every for each in unit.findings()]
    print_findings(sorted(found, key=lambda each: each.place), form, workspace)
    awaited = Counter((each.params["language"], each.code) for each in awaiting(found))
    for lang in book.settings.languages if form == "text" else ():
        texts, pages = awaited[lang, TEXT], awaited[lang, CHAPTER]
        if texts or pages:
            name = name_in(
                lang, book.words.texts["translations.awaiting"].language_for(workspace.lang)
            )
            click.echo(say("translations.awaiting", language=name, texts=texts, pages=pages))
    unwatched = sum(not (unit.recorded or unit.was) for unit in every)
    if unwatched and form == "text":
        click.echo(say("translations.unwatched", count=unwatched))
    if found:
        raise SystemExit(1)


def _stamps_at(
    spot: str, current: Mapping[str, Sequence[Unit]], workspace: Workspace
) -> Iterator[Stamp]:
    """`spot` is as a finding prints it, so a column after the line is ignored."""
    found = re.fullmatch(r"(.*?)(?::([0-9]{1,9})(?::[0-9]+)?)?", spot, re.DOTALL)
    name, line = (found[1], found[2]) if found else (spot, None)
    under = workspace.root / name
    path = Path(os.path.realpath(under if os.path.exists(under) else name))
    placed = sorted(
        (
            (place.line, unit)
            for own in current.values()
            for unit in own
            for place in unit.text.places.values()
            if Path(os.path.normpath(workspace.root / place.file)).is_relative_to(path)
        ),
        key=lambda each: each[0],
    )
    if line:
        above = [start for start, _ in placed if start <= int(line)]
        placed = [each for each in placed if above and each[0] == above[-1]]
    if not placed:
        spot = one_line(spot if len(spot) <= MOST_QUOTED else spot[:MOST_QUOTED] + "…")
        raise click.UsageError(workspace.context("").say("translations.nothing-at", spot=spot))
    return (unit.stamp for _, unit in placed)
