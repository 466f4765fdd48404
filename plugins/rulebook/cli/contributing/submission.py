"""`rulebook submission` and `rulebook forms`: the two ends of a GitHub issue form."""

import sys
from pathlib import Path

import click

from rulebook.book.workspace import Workspace
from rulebook.checks.report import Reporter
from rulebook.cli.common import require_game, require_sound_declaration
from rulebook.contribute.form_lookup import Forms, book_forms, first_form
from rulebook.core.findings import Finding, FindingsError, Place, RefusalError
from rulebook.core.wording import suggestion
from rulebook.kit.commands import argument, formats
from rulebook.source.files import read_bytes, with_unix_ends
from rulebook.source.saving import in_book, present, save_all

game_option = click.option("--game", metavar="ID", help="help.form-game")


def _forms(workspace: Workspace, game: str | None) -> Forms:
    if game:
        require_game(workspace, game)
    games = [game] if game else workspace.settings.games
    return {key: form for key, form in book_forms(workspace).items() if key[0] in games}


@click.command()
@click.argument("file", type=click.Path(exists=True, dir_okay=False, allow_dash=True))
@formats("text", "markdown", "json")
@click.option("--dry-run", is_flag=True)
@click.option("--id", "key", default="", metavar="ID")
@game_option
@click.pass_obj
def submission(
    workspace: Workspace, file: str, form: str, dry_run: bool, key: str, game: str | None
) -> None:
    from rulebook.contribute.submission.reading import MOST_BYTES, read_submission
    from rulebook.contribute.submission.report import Report

    if file == "-":
        raw = sys.stdin.buffer.read(MOST_BYTES + 1)
    else:
        raw = read_bytes(Path(file), file, MOST_BYTES)
    name = "<stdin>" if file == "-" else file
    outcome = read_submission(workspace, _forms(workspace, game), raw, name, key)
    is_saved = False
    if outcome.file and outcome.content and not dry_run:
        save_all([in_book(workspace.root, outcome.file, outcome.content.encode(), was=None)])
        is_saved = True
    lang = workspace.chosen_lang or outcome.lang or workspace.lang
    report = Report(outcome, Reporter(workspace.words, lang), is_saved)
    click.echo({"text": report.text, "markdown": report.markdown, "json": report.json}[form]())
    if not outcome.file:
        raise SystemExit(1)


@click.command()
@click.argument("kind")
@game_option
@click.option("--check", is_flag=True)
@click.pass_obj
def forms(workspace: Workspace, kind: str, game: str | None, check: bool) -> None:
    from rulebook.contribute.submission.form_file import form_file
    from rulebook.contribute.submission.issue_form import issue_form

    known, root = _forms(workspace, game), workspace.root
    if not (found := first_form(workspace.settings.games, lambda it: it.kind == kind, known)):
        require_sound_declaration(workspace, kind)
        with argument(workspace, "KIND"):
            fix = suggestion(kind, [name for _, name in known])
            raise RefusalError("unknown-kind", name=kind, fix=fix)
    with workspace.reading() as shelf:
        issues = [issue_form(*found, shelf, lang) for lang in shelf.languages]
    files = {each.file: form_file(each, shelf.words).encode() for each in issues}
    outdated = [
        file
        for file, content in files.items()
        if with_unix_ends(present(root / file) or b"") != content
    ]
    if check and outdated:
        params = {"kind": kind, "game": found[0]}
        raise FindingsError(Finding("outdated-form", Place(file), params) for file in outdated)
    save_all([in_book(root, file, files[file]) for file in outdated])
    for file in files:
        key = "new.done" if file in outdated else "issue-form.current"
        click.echo(workspace.reporter.say(key, file=file))
