"""`rulebook import` and `rulebook export`."""

from pathlib import Path
from typing import Any

import click
from click.core import ParameterSource

from rulebook.book.interface.forms import Cells, Form
from rulebook.book.workspace import Workspace
from rulebook.cli.common import (
    checked_book,
    print_warnings,
    require_game,
    require_sound_declaration,
)
from rulebook.contribute.form_lookup import book_forms, first_form
from rulebook.contribute.spreadsheets.csv_export import to_csv
from rulebook.contribute.spreadsheets.csv_import import Importer
from rulebook.core.findings import RefusalError, one_line
from rulebook.core.wording import decimal, suggestion
from rulebook.kit.commands import argument, formats
from rulebook.outputs.destinations import refuse_source
from rulebook.outputs.export import book_json, schema_json
from rulebook.source.saving import save_output

DELIMITERS = {"comma": ",", "semicolon": ";", "tab": "\t"}


game_option = click.option("--game", help="help.items-game")
kind_option = click.option("--kind", help="help.items-kind")


def spreadsheet_form(workspace: Workspace, game: str | None, kind: str | None = None) -> Form[Any]:
    if game:
        require_game(workspace, game)
    games, say = [game] if game else workspace.settings.games, workspace.context("").say
    forms = {key: form for key, form in book_forms(workspace).items() if form.spreadsheet}
    found = first_form(games, lambda form: kind in (None, form.kind), forms)
    if not found or (found[1].title and not kind):
        require_sound_declaration(workspace, kind or "")
    kinds = [name for owner, name in forms if owner in (found[:1] if found else games)]
    if found and found[1].title and not kind and len(kinds) > 1:
        raise click.UsageError(say("import.which-kind", kinds=kinds))
    if found:
        return found[1]
    if kind and kinds:
        with argument(workspace, "--kind"):
            raise RefusalError("unknown-kind", name=kind, fix=suggestion(kind, kinds))
    raise click.UsageError(say("import.no-form-in" if game else "import.no-form", game=game))


@click.command("import")
@click.argument("file", type=click.Path(exists=True, dir_okay=False, path_type=Path))
@click.option("--setting")
@click.option("--dry-run", is_flag=True)
@click.option("--encoding", default="", metavar="NAME")
@click.option("--sheet", default="", metavar="NAME")
@game_option
@kind_option
@click.pass_obj
def import_(
    workspace: Workspace,
    file: Path,
    setting: str | None,
    dry_run: bool,
    encoding: str,
    game: str | None,
    kind: str | None,
    sheet: str = "",
) -> None:
    form, context = spreadsheet_form(workspace, game, kind), workspace.context("")
    try:
        b"\xff".decode(encoding or "utf-8", "replace")
    except (LookupError, ValueError):
        raise click.UsageError(context.say("import.bad-encoding", text=encoding)) from None
    with workspace.needing():
        defaults: Cells = {(form.folder,): setting or ""}
        done = Importer(workspace, form, file, defaults, encoding, sheet).run(dry_run)
    print_warnings(done.warnings, workspace)
    for key, files in (("import.added", done.added), ("import.changed", done.changed)):
        for each in files:
            click.echo(context.say(key, file=one_line(each)))
    counts = {"added": len(done.added), "changed": len(done.changed), "same": done.unchanged}
    click.echo(context.say("import.done", **counts))
    if dry_run:
        click.echo(context.say("import.dry-run"))


@click.command()
@formats("json", "schema", "csv")
@click.option("--out", type=click.Path(dir_okay=False, path_type=Path))
@click.option("--delimiter", type=click.Choice(list(DELIMITERS)))
@game_option
@kind_option
@click.pass_obj
def export(
    workspace: Workspace,
    form: str,
    out: Path | None,
    delimiter: str | None,
    game: str | None,
    kind: str | None,
) -> None:
    if kind and click.get_current_context().get_parameter_source("form") is ParameterSource.DEFAULT:
        form = "csv"
    if (game or kind) and form != "csv":
        raise click.UsageError(workspace.context("").say("export.game-needs-csv"))
    if out:
        refuse_source(workspace, out)
    if form == "csv":
        usual = "semicolon" if "," in decimal(0.5, workspace.lang) else "comma"
        mark = DELIMITERS[delimiter or usual]
        with workspace.reading() as shelf:
            content = to_csv(spreadsheet_form(workspace, game, kind), shelf, workspace.lang, mark)
    else:
        content = (book_json if form == "json" else schema_json)(checked_book(workspace)).encode()
    if out:
        save_output(out, content)
    else:
        click.echo(content, nl=False)
