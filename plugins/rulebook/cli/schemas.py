"""`rulebook schemas`."""

import click

from rulebook.book.editor import FOLDER, outdated_files
from rulebook.book.schemas import Schemas
from rulebook.book.workspace import Workspace
from rulebook.core.findings import Finding, FindingsError, Place
from rulebook.source.mending import save


@click.command()
@click.option("--check", is_flag=True, help="Write nothing, and fail if they are out of date.")
@click.pass_obj
def schemas(workspace: Workspace, check: bool) -> None:
    """Write the JSON Schemas with which VS Code completes data files."""
    with workspace.reading() as shelf:
        files = outdated_files(workspace.root, Schemas(shelf.languages, shelf.words))
    if check and files:
        raise FindingsError(Finding("outdated-schema", Place(file)) for file in files)
    for file, text in files.items():
        if text is None:
            (workspace.root / file).unlink()
        else:
            save(workspace.root / file, text.encode(), file)
    key = "schemas.written" if files else "schemas.current"
    click.echo(workspace.context("").say(key, count=len(files), folder=FOLDER))
