"""`rulebook schemas`. Its imports are late, so that other commands start sooner."""

import click

from rulebook.book.workspace import Workspace
from rulebook.core.findings import Finding, FindingsError, Place
from rulebook.source.saving import ANYTHING, Expected, in_book, present, save_all


@click.command()
@click.option("--check", is_flag=True)
@click.pass_obj
def schemas(workspace: Workspace, check: bool) -> None:
    from rulebook.contribute.editor.schemas import Schemas
    from rulebook.contribute.editor.vscode import FOLDER, SETTINGS, outdated_files
    from rulebook.kit.catalogue.declared.part import catalogue_parts

    root = workspace.root
    before = present(root / SETTINGS)
    with workspace.reading() as shelf:
        declared = [it for game in workspace.settings.games for it in catalogue_parts(game, shelf)]
        files = outdated_files(root, Schemas(shelf.languages, shelf.words), declared)
    if check and files:
        raise FindingsError(Finding("outdated-schema", Place(file)) for file in files)
    contents = {file: text.encode() if text else None for file, text in files.items()}
    expected: dict[str, Expected] = {SETTINGS: before}
    save_all(
        [in_book(root, file, each, expected.get(file, ANYTHING)) for file, each in contents.items()]
    )
    key = "schemas.written" if files else "schemas.current"
    click.echo(workspace.context("").say(key, count=len(files), folder=FOLDER))
