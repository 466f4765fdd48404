"""The language of a call. Help and usage errors need it before Click has read the options."""

from collections.abc import Sequence
from contextlib import suppress
from contextvars import ContextVar
from functools import cached_property
from pathlib import Path

import click

from rulebook.book.interface.game import installed_games
from rulebook.book.workspace import Workspace, user_language
from rulebook.cli.language import MESSAGE_LANGUAGES, choose_language
from rulebook.core.findings import FindingsError
from rulebook.core.wording import Speaker
from rulebook.source.phrase_files import shipped_words

PEEK = click.Command(
    "",
    params=[click.Option(["-C", "root"], default="."), click.Option(["--lang"], multiple=True)],
    add_help_option=False,
)


class CallLanguage:
    """It reads as little as it can, so that `--help` and `--version` answer quickly."""

    def __init__(self, args: Sequence[str]) -> None:
        lenient = PEEK.make_context(
            "", list(args), ignore_unknown_options=True, resilient_parsing=True
        )
        self._root = Path(lenient.params["root"] or ".")
        self._given: Sequence[str] = lenient.params["lang"] or ()

    @cached_property
    def _workspace(self) -> Workspace:
        with suppress(OSError):  # The working folder may have been deleted.
            self._root = self._root.resolve()
        return Workspace(self._root)

    @cached_property
    def code(self) -> str:
        """The last `--lang` that can be used, or else the system's language."""
        for given in reversed(self._given):
            if given.lower() in MESSAGE_LANGUAGES:
                return given.lower()
            with suppress(click.UsageError, OSError):
                choose_language(self._workspace, given)
                return self._workspace.lang
        return user_language()

    @cached_property
    def speaker(self) -> Speaker:
        if self.code not in MESSAGE_LANGUAGES:
            with suppress(FindingsError, OSError):  # Only the book has words in that language.
                return Speaker(self._workspace.shelf.words, self.code)
        packages = tuple(game.package for game in installed_games().values() if game.package)
        return Speaker(shipped_words(packages, mentioning=(b"help.", b"click.")), self.code)


CALL: ContextVar[CallLanguage] = ContextVar("call")


def call_language() -> CallLanguage:
    return CALL.get(None) or CallLanguage(())
