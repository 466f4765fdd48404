"""`--lang`, which may stand before a command or after it."""

import click

from rulebook.book.settings import BOOK
from rulebook.book.workspace import Workspace
from rulebook.core.findings import FindingsError
from rulebook.core.text import base_language

MESSAGE_LANGUAGES = ("es", "en")
HELP = "help.lang"


def choose_language(workspace: Workspace, given: str) -> None:
    """Raises `UsageError` for a language that neither the book nor the messages have."""
    code = given.replace("_", "-")
    if code.lower() in MESSAGE_LANGUAGES:
        code = code.lower()
    elif not (workspace.root / "data" / BOOK.pattern).exists():
        params = {"lang": given, "known": MESSAGE_LANGUAGES}
        raise click.UsageError(workspace.reporter.say("lang.no-book", **params))
    else:
        try:
            found = book_languages(workspace, code)
        except FindingsError:  # The command reports a broken book, in its own format.
            found = []
        code = found[0] if len(found) == 1 else code
    workspace.chosen_lang = workspace.lang = code


def book_languages(workspace: Workspace, code: str) -> list[str]:
    """Those that `code` names: `pt` stands for each variety of Portuguese, if the book has no
    plain one. Raises `UsageError` if there is none."""
    known = workspace.settings.languages
    same = [each for each in known if each.lower() == code.lower()]
    if found := same or [each for each in known if base_language(each) == code.lower()]:
        return found
    raise click.UsageError(workspace.reporter.say("lang.unknown", lang=code, known=known))


def _chosen(ctx: click.Context, _: click.Parameter, given: str | None) -> None:
    if given is not None and (workspace := ctx.find_object(Workspace)):
        choose_language(workspace, given)


OPTION = click.Option(
    ["--lang"], metavar="LANG", help=HELP, callback=_chosen, expose_value=False, is_eager=True
)
