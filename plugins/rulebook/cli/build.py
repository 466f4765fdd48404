"""`rulebook build` and `rulebook serve`. MkDocs's builder is imported late: no other needs it."""

from pathlib import Path
from tempfile import TemporaryDirectory

import click

from rulebook.book.model import Book
from rulebook.book.workspace import Workspace
from rulebook.cli.common import checked_book
from rulebook.kit.commands import strict_option
from rulebook.outputs.downloads import Download
from rulebook.outputs.print.setup import read_setup


def _books(workspace: Workspace, book: Book, folder: Path, strict: bool) -> list[Download]:
    from rulebook.cli.print_run import Press, games_to_print, supplement_ids

    setup = read_setup(workspace)
    games = games_to_print(workspace, book) if setup.options.make else []
    press = Press(
        workspace,
        book,
        setup,
        games,
        list(book.editions),
        strict=strict,
        supplements=supplement_ids(book, games),
    )
    return press.make(setup.options.make, folder)


@click.command()
@click.option("--out", type=click.Path(file_okay=False, path_type=Path))
@click.option("--site-only", is_flag=True)
@strict_option
@click.pass_obj
def build(workspace: Workspace, out: Path | None, site_only: bool, strict: bool) -> None:
    from rulebook.outputs.site.mkdocs.commands import build_site, check_destination

    out = out and out.resolve()
    book = checked_book(workspace, strict)
    check_destination(workspace, out)
    with TemporaryDirectory(prefix="rulebook-") as aside:
        downloads = [] if site_only else _books(workspace, book, Path(aside), strict)
        path = build_site(book, out, workspace.lang, downloads, strict, workspace)
    click.echo(workspace.context("").say("build.done", path=path))


@click.command()
@click.option("-a", "--dev-addr", metavar="IP:PORT")
@click.pass_obj
def serve(workspace: Workspace, dev_addr: str | None) -> None:
    from rulebook.outputs.site.mkdocs.commands import serve_site

    serve_site(workspace, dev_addr)
