"""The command and its global options. Exit 0: fine. 1: findings. 2: a wrong call."""

import os
import sys
from collections.abc import Sequence
from pathlib import Path
from typing import Any

import click

from rulebook.book.interface.game import installed_games
from rulebook.book.workspace import Workspace
from rulebook.cli.build import build, serve
from rulebook.cli.check import check
from rulebook.cli.contributing.rename import rename
from rulebook.cli.contributing.submission import forms, submission
from rulebook.cli.dice import odds, roll
from rulebook.cli.diff import diff
from rulebook.cli.help.call_language import CALL, CallLanguage, call_language
from rulebook.cli.help.click_messages import translated_click
from rulebook.cli.help.pages import word_help
from rulebook.cli.help.streams import use_utf8
from rulebook.cli.help.subcommands import with_language
from rulebook.cli.import_export import export, import_
from rulebook.cli.init import init
from rulebook.cli.language import HELP, choose_language
from rulebook.cli.new import new
from rulebook.cli.pdf_epub_handouts import epub, handouts, pdf
from rulebook.cli.price import price_command
from rulebook.cli.schemas import schemas
from rulebook.cli.translations import translations
from rulebook.core.findings import Finding, FindingsError, Place
from rulebook.kit.commands import placeholders


class Rulebook(click.Group):
    """The one place where findings that stop a command become its message and exit status."""

    def main(self, args: Sequence[str] | None = None, *more: Any, **named: Any) -> Any:
        use_utf8()
        call = CALL.set(CallLanguage(sys.argv[1:] if args is None else args))
        try:
            with translated_click():
                return super().main(args, *more, **named)
        finally:
            CALL.reset(call)

    def resolve_command(self, ctx: click.Context, args: list[str]) -> Any:
        name, command, rest = super().resolve_command(ctx, args)
        return name, command and with_language(command, ctx), rest

    def invoke(self, ctx: click.Context) -> Any:
        try:
            return super().invoke(ctx)
        except click.BadParameter as error:
            if isinstance(error.param, click.Argument) and error.param_hint is None:
                hint = error.param.get_error_hint(error.ctx or ctx)
                error.param_hint = placeholders(hint, call_language().speaker)
            raise
        except FindingsError as error:
            findings = error.findings
        except OSError as error:
            if isinstance(error, BrokenPipeError):
                raise
            place = Place(os.fsdecode(error.filename or "."))
            findings = (Finding("system-error", place, {"reason": error.strerror or str(error)}),)
        # There is none yet if the working folder has been deleted.
        workspace: Workspace = ctx.obj or Workspace(Path(), call_language().code)
        click.echo(workspace.reporter.text(findings), err=True)
        raise click.exceptions.Exit(1)


@click.group(cls=Rulebook)
@click.option(
    "-C",
    "root",
    type=click.Path(exists=True, file_okay=False, path_type=Path),
    default=".",
    metavar="DIR",
)
@click.option("--lang", metavar="LANG", help=HELP)
@click.version_option(package_name="mkdocs-rulebook", help="help.version")
@click.pass_context
def main(ctx: click.Context, root: Path, lang: str | None) -> None:
    ctx.obj = Workspace(root.resolve())
    if lang is not None:
        choose_language(ctx.obj, lang)
    ctx.obj.lang = call_language().code


word_help(main)
for command in (
    *(roll, odds),
    *(submission, forms),
    *(check, build, serve, init, pdf, epub, handouts),
    *(new, import_, export, diff, translations, schemas, price_command()),
    rename,
):
    main.add_command(command)
for name, game in installed_games().items():
    for group, own in ((roll, game.roll), (odds, game.odds)):
        if own:
            group.add_command(own, name)
    for command in game.commands:
        main.add_command(price_command(name, command) if command.name == "price" else command)
