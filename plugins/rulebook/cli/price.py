"""`rulebook price`, for declared catalogues. A game's package may have a `price` of its own."""

import os
from collections.abc import Iterator
from pathlib import Path
from typing import Any

import click
from click.core import ParameterSource

from rulebook.book.workspace import Workspace
from rulebook.cli.common import require_game
from rulebook.core.findings import FindingsError, RefusalError, errors_in, in_order
from rulebook.core.ids import id_for
from rulebook.kit.catalogue.declared.checks import fault_findings
from rulebook.kit.catalogue.declared.shelving import (
    Declared,
    catalogue_named,
    catalogues_of,
    library_of,
)
from rulebook.kit.catalogue.declared.worked_values import worked_price
from rulebook.kit.commands import argument, format_option, print_json
from rulebook.kit.engine.catalogue.entry_checks import dead_references
from rulebook.kit.engine.catalogue.records import Record, UnworkableError
from rulebook.kit.engine.catalogue.working import line_working
from rulebook.source.entry import Entry, id_of
from rulebook.source.shelf import YAML_SUFFIXES


def price_command(owner: str = "", own: click.Command | None = None) -> click.Command:
    """`own` is the command of the game `owner`. It keeps its flags, and is tried first."""

    @click.command("price")
    @click.argument("item", metavar="FILE|ID")
    @click.option("--game", metavar="ID")
    @click.option("--kind", metavar="KIND")
    @format_option
    @click.pass_context
    def price(ctx: click.Context, /, game: str | None, kind: str | None, **given: Any) -> None:
        workspace: Workspace = ctx.obj
        if game:
            require_game(workspace, game)
        games = [game] if game else workspace.settings.games
        with workspace.needing():
            given["item"] = _id_meant(workspace, given["item"])
            catalogues = list(_priced(workspace, games, kind))
            found = [each for each in catalogues if _has(workspace, each, given["item"])]
            if own and not kind and (owner in games or not (game or _declares(workspace, games))):
                try:
                    ctx.invoke(own, **given)
                    return
                except click.UsageError:
                    if not found:
                        raise
            for flag in given.keys() - {"item", "form"}:
                if ctx.get_parameter_source(flag) is ParameterSource.COMMANDLINE:
                    raise click.UsageError(_say(workspace, "price.own-flag", flag=flag, game=owner))
            _answer(workspace, *_meant(workspace, found, catalogues, given["item"]), given["form"])

    names = {each.name for each in price.params}
    price.params += (each for each in (own.params if own else ()) if each.name not in names)
    return price


def _id_meant(workspace: Workspace, item: str) -> str:
    """`cañón` and `cañón.yml` name the file whose id is `canon`, wherever in the book it is."""
    kind, colon, name = item.rpartition(":")
    if Path(name).name != name or os.path.isfile(item) or os.path.isfile(workspace.root / item):
        return item
    key = id_of(name) if name.lower().endswith(YAML_SUFFIXES) else id_for(name)
    return kind + colon + key if key in map(id_of, workspace.shelf.files) else item


def _declares(workspace: Workspace, games: list[str] | tuple[str, ...]) -> bool:
    folders = tuple(f"data/{game}/catalogues/" for game in games)
    return any(file.startswith(folders) for file in workspace.shelf.files)


def _priced(
    workspace: Workspace, games: list[str] | tuple[str, ...], kind: str | None
) -> Iterator[Declared]:
    shelf = workspace.shelf
    every = [each for game in games for each in catalogues_of(shelf, game).values()]
    if kind and not (every := [each for each in every if each.id == kind]):
        with argument(workspace, "--kind"):
            every = [catalogue_named(shelf, games[0], kind)]
    return (each for each in every if each.kind.pricing)


def _key(catalogue: Declared, item: str) -> str:
    return item.removeprefix(f"{catalogue.id}:")


def _has(workspace: Workspace, catalogue: Declared, item: str) -> bool:
    shelf, key = workspace.shelf, _key(catalogue, item)
    files = shelf.files_of(catalogue.dataset)
    paths = {Path(item).resolve(), (workspace.root / item).resolve()}
    if key in files.values() or any(workspace.root / file in paths for file in files):
        return True
    return library_of(shelf, catalogue.game).find(catalogue.id, key) is not None


def _meant(
    workspace: Workspace, found: list[Declared], catalogues: list[Declared], item: str
) -> tuple[Declared, Entry[Any]]:
    """A file outside the book belongs to the only catalogue that it could."""
    shelf = workspace.shelf
    if not found and (faults := errors_in(shelf.findings)):
        raise FindingsError(in_order(faults))
    if not catalogues:
        raise click.UsageError(_say(workspace, "price.no-catalogue"))
    if len(found) > 1 or (not found and len(catalogues) > 1 and Path(item).is_file()):
        choices = [f"--game {each.game} --kind {each.id}" for each in found or catalogues]
        raise click.UsageError(_say(workspace, "price.which", item=item, choices=choices))
    catalogue = (found or catalogues)[0]
    with argument(workspace, "FILE|ID"):
        if not found and not Path(item).is_file():
            known = [key for each in catalogues for key in shelf.all(each.dataset)]
            raise RefusalError("dead-reference", target=item, fix=shelf.hints.suggest(item, known))
        record = library_of(shelf, catalogue.game).find(catalogue.id, _key(catalogue, item))
        name = record.id if record else _key(catalogue, item)
        return catalogue, workspace.lookup(catalogue.dataset, name)


def _answer(workspace: Workspace, catalogue: Declared, entry: Entry[Any], form: str) -> None:
    shelf, pricing = workspace.shelf, catalogue.kind.pricing
    record = Record(library_of(shelf, catalogue.game), catalogue.kind, entry.id, entry.value)
    try:
        worked = worked_price(record, shelf)
    except UnworkableError as fault:
        owner = catalogues_of(shelf, catalogue.game).get(fault.kind, catalogue)
        causes = fault_findings(shelf, owner, fault) or [
            *errors_in(shelf.findings),
            *(
                finding
                for each in catalogues_of(shelf, catalogue.game).values()
                for other in shelf.all(each.dataset).values()
                for finding in other.locate(
                    dead_references(each.record(shelf, other.id), shelf.hints)
                )
            ),
            *entry.locate(dead_references(record, shelf.hints)),
        ]
        raise FindingsError(in_order(causes)) from None
    if form == "json" or pricing is None:
        print_json(worked)
        return
    say = workspace.context(catalogue.game).name
    click.echo(say(entry.value.name))
    *steps, total = pricing.working(record.lines)
    for step, line in zip(steps, record.lines, strict=True):
        working = "; ".join(map(say, line_working(line)))
        click.echo(f"  {say(step)}  ({working})" if working else f"  {say(step)}")
    if pricing.lines:
        click.echo(f"  {say(total)}")
    stated = entry.value.price
    if stated and (not pricing.lines or pricing.amounts(stated) != pricing.total(record.lines)):
        click.echo(_say(workspace, "price.stated", price=pricing.phrase(stated)))


def _say(workspace: Workspace, key: str, **params: object) -> str:
    return workspace.context("").say(key, **params)
