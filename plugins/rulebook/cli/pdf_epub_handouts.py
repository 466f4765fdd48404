"""`rulebook pdf`, `epub` and `handouts`. Typst is imported late: other commands never need it."""

from collections.abc import Iterable, Sequence
from dataclasses import replace
from pathlib import Path
from typing import Any

import click

from rulebook.book.workspace import Workspace
from rulebook.cli.common import checked_book
from rulebook.cli.language import book_languages
from rulebook.kit.commands import argument, strict_option
from rulebook.outputs.destinations import refuse_source
from rulebook.outputs.print.options import Kind, Paper, Profile
from rulebook.outputs.print.own_pages import own_name, own_pages
from rulebook.outputs.print.printers.commission import Commission
from rulebook.outputs.print.printers.figures import inches, read_printers
from rulebook.outputs.print.setup import choices, read_setup
from rulebook.source.scalars import choose

FOLDER = "dist"

game_option = click.option("--game", help="help.printed-game")
out_option = click.option(
    "--out",
    type=click.Path(file_okay=False, path_type=Path),
    help="help.printed-out",
)
setting_option = click.option(
    "--setting",
    "settings",
    multiple=True,
    metavar="ID",
    help="help.setting",
)
supplement_option = click.option(
    "--supplement",
    "supplements",
    multiple=True,
    metavar="ID",
    help="help.supplement",
)
paper_option = click.option(
    "--paper",
    type=click.Choice([each.value for each in Paper], case_sensitive=False),
    help="help.paper",
)
profile_option = click.option(
    "--profile",
    type=click.Choice([each.value for each in Profile], case_sensitive=False),
    help="help.profile",
)
greyscale_option = click.option("--greyscale/--colour", default=None, help="help.greyscale")


@click.command()
@game_option
@out_option
@paper_option
@profile_option
@click.option("--columns", type=click.IntRange(1, 2))
@greyscale_option
@click.option("--printer", metavar="NAME")
@click.option("--spine", metavar="WIDTH")
@setting_option
@supplement_option
@strict_option
@click.pass_obj
def pdf(workspace: Workspace, /, **flags: Any) -> None:
    _make(workspace, Kind.PDF, **flags)


@click.command()
@game_option
@out_option
@setting_option
@supplement_option
@strict_option
@click.pass_obj
def epub(workspace: Workspace, /, **flags: Any) -> None:
    _make(workspace, Kind.EPUB, **flags)


@click.command()
@click.argument("names", nargs=-1, metavar="[NAME]...")
@game_option
@out_option
@paper_option
@profile_option
@greyscale_option
@setting_option
@click.option("--item", "items", multiple=True, metavar="ID")
@strict_option
@click.pass_obj
def handouts(workspace: Workspace, /, **flags: Any) -> None:
    _make(workspace, Kind.HANDOUTS, **flags)


def _make(
    workspace: Workspace,
    kind: Kind,
    game: str | None,
    out: Path | None,
    settings: Sequence[str],
    strict: bool,
    paper: str | None = None,
    profile: str | None = None,
    columns: int | None = None,
    greyscale: bool | None = None,
    printer: str | None = None,
    spine: str | None = None,
    items: Sequence[str] = (),
    names: Sequence[str] = (),
    supplements: Sequence[str] = (),
) -> None:
    from rulebook.cli.print_run import Press, games_to_print, supplement_ids

    out = out or workspace.root / FOLDER
    refuse_source(workspace, out)
    commission = _commission(workspace, printer, spine, profile)
    book = checked_book(workspace, strict)
    setup = read_setup(workspace)
    options = replace(
        setup.options,
        paper=Paper(paper or setup.options.paper),
        profile=Profile(profile or setup.options.profile),
        columns=columns or setup.options.columns,
        greyscale=setup.options.greyscale if greyscale is None else greyscale,
        settings=_ids(workspace, "--setting", settings, choices(workspace, "settings"))
        or setup.options.settings,
        items=_ids(workspace, "--item", items, choices(workspace, "items")) or setup.options.items,
    )
    known = {key: key for key in book.volumes} | ({own_name(book): ""} if own_pages(book) else {})
    games = [known[key] for key in _ids(workspace, "--game", [game or ""], known)]
    if not games:
        is_of_games = kind is Kind.HANDOUTS or supplements
        games = list(book.volumes) if is_of_games else games_to_print(workspace, book)
    declared = supplement_ids(book, games)
    if supplements and (settings or not declared):
        key = "press.whole-supplement" if declared else "press.no-supplements"
        raise click.BadParameter(workspace.context("").say(key), param_hint="--supplement")
    chosen = workspace.chosen_lang
    press = Press(
        workspace,
        book,
        replace(setup, options=options),
        list(dict.fromkeys(games)),
        book_languages(workspace, chosen) if chosen else list(book.editions),
        strict=strict,
        supplements=_ids(workspace, "--supplement", supplements, declared),
        main=not supplements,
        commission=commission,
    )
    say = workspace.context("").say
    if spine is not None and len(press.binders) > 1:
        raise click.UsageError(say("press.one-spine"))
    if kind is Kind.PDF and options.columns > 1 and options.paper not in (Paper.A4, Paper.LETTER):
        click.echo(say("press.one-column", paper=options.paper.value), err=True)
    if commission and not profile and options.profile is Profile.HOME:
        click.echo(say("press.printer-over-home"), err=True)
    offered = (name for binder in press.binders for name in binder.handouts())
    press.handouts = _ids(workspace, "NAME", names, offered)
    files = press.publish(kind, out)
    nothing = "press.no-handouts" if kind is Kind.HANDOUTS else "press.nothing"
    key = "press.done" if files else nothing
    click.echo(say(key, total=len(files), path=out))


def _commission(
    workspace: Workspace, name: str | None, spine: str | None, profile: str | None
) -> Commission | None:
    """Refuses at once what would otherwise fail only when the book has been set."""
    say = workspace.context("").say
    if name is None:
        if spine is not None:
            raise click.UsageError(say("press.spine-needs-printer"))
        return None
    if profile not in (None, Profile.PRESS):
        raise click.UsageError(say("press.printer-sets-profile"))
    printers = read_printers(workspace.root, workspace.words)
    with argument(workspace, "--printer"):
        printer = choose(name, {it.name: it for it in printers.values()} | printers)
        if printer.pdfx:
            from rulebook.outputs.print.printers.pdfx import ghostscript

            ghostscript()
    with argument(workspace, "--spine"):
        return Commission(printer, None if spine is None else inches(spine))


def _ids(
    workspace: Workspace, flag: str, given: Sequence[str], known: Iterable[str]
) -> tuple[str, ...]:
    """The ids given to a flag. An unknown one is a wrong call."""
    options = {key: key for key in known}
    with argument(workspace, flag):
        return tuple(choose(key, options) for key in " ".join(given).replace(",", " ").split())
