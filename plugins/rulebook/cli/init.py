"""`rulebook init`."""

import os
from pathlib import Path

import click

from rulebook.book.workspace import Workspace
from rulebook.core.findings import FindingsError, Place
from rulebook.source.saving import create_all

PACKAGE = Path(__file__).parent.parent
PARTS = ("content", "data", "overrides", "mkdocs.yml", "LICENSE-CONTENT.md")
FOR_GIT = {
    ".gitignore": b"/site/\n/dist/\n",
    ".gitattributes": b"data/translations.lock merge=union\n",
}


def _source(blank: bool) -> Path:
    """A wheel carries the bundled book; in a checkout, it is the checkout."""
    if blank:
        return PACKAGE / "blank"
    return PACKAGE / "bundled" if (PACKAGE / "bundled").is_dir() else PACKAGE.parent.parent


@click.command()
@click.argument("folder", metavar="DIR", type=click.Path(file_okay=False, path_type=Path))
@click.option("--blank", is_flag=True, help="A small book to make your own, not Rojo y Azul.")
@click.pass_obj
def init(workspace: Workspace, folder: Path, blank: bool) -> None:
    """Write a book into DIR. Nothing is overwritten."""
    source = _source(blank)
    parts: dict[str, Path | bytes] = {it: source / it for it in PARTS if (source / it).exists()}
    if taken := [folder / name for name in PARTS if os.path.lexists(folder / name)]:
        raise FindingsError.of("book-exists", Place(str(taken[0])))
    parts |= {name: text for name, text in FOR_GIT.items() if not os.path.lexists(folder / name)}
    try:
        create_all(folder, parts)
    except OSError as error:
        reason = error.strerror or str(error)
        raise FindingsError.of("init-failed", Place(str(folder)), reason=reason) from error
    click.echo(workspace.reporter.say("init.done", folder=folder))
