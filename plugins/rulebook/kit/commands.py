"""Pieces that every game's commands share."""

import json
import re
from collections.abc import Callable, Iterator, Mapping
from contextlib import contextmanager
from copy import copy
from enum import Enum
from fractions import Fraction
from functools import partial
from pathlib import Path
from typing import Any, TypeVar

import click

from rulebook.book.workspace import Workspace
from rulebook.core.findings import Place, RefusalError
from rulebook.core.json_values import to_plain
from rulebook.core.wording import Speaker, percent
from rulebook.source.phrase_files import shipped_words
from rulebook.source.scalars import MOST_DIGITS, read_member

Member = TypeVar("Member", bound=Enum)


class _SharedOption(click.Option):
    """Its help may be a phrase's key. Outside `rulebook`, which words it, it reads in English."""

    def get_help_record(self, ctx: click.Context) -> tuple[str, str] | None:
        shown = copy(self)
        if self.help and self.help.startswith("help.") and self.help in shipped_words().texts:
            shown.help = shipped_words().texts[self.help].pick("en")
        return click.Option.get_help_record(shown, ctx)


def formats(*names: str, help: str | None = None) -> Callable[[Any], Any]:
    """`--format`, passed as `form`. The first name is the default."""
    choice = click.Choice(names)
    return click.option(
        "--format", "form", cls=_SharedOption, type=choice, default=names[0], help=help
    )


format_option = formats("text", "json", help="help.format")
strict_option = click.option("--strict", cls=_SharedOption, is_flag=True, help="help.strict")
seed_option = click.option("--seed", cls=_SharedOption, type=int, help="help.seed")


def _short(ctx: click.Context, _: click.Parameter, value: int | None) -> int | None:
    if value is not None and abs(value) >= 10**MOST_DIGITS:
        workspace = ctx.find_object(Workspace) or Workspace(Path())
        raise click.BadParameter(workspace.reporter.say("usage.too-many-digits", most=MOST_DIGITS))
    return value


# For a number that the rules do not bound: Python cannot print a sum of any length.
number_option = partial(click.option, callback=_short)


def placeholders(text: str, speaker: Speaker) -> str:
    """`text` with the words that stand for a value, such as `FILE|ID`, in the user's language."""

    def word(found: re.Match[str]) -> str:
        key = f"help.value.{found[0].lower().replace(' ', '-')}"
        return speaker.say(key) if key in speaker.words.texts else found[0]

    return re.sub(r"\b[A-Z]+(?: RANGE)?\b", word, text)


@contextmanager
def argument(workspace: Workspace, name: str) -> Iterator[None]:
    """Make a refusal of the user's argument a wrong call, in the user's language."""
    try:
        yield
    except RefusalError as refusal:
        said = workspace.reporter.worded(refusal.problem.at(Place("")))
        name = placeholders(name, workspace.reporter)
        raise click.UsageError(f"{name}: {said.message} {said.hint}") from None


def member_argument(workspace: Workspace, name: str, kind: type[Member], text: str) -> Member:
    """The member that the option `name` spells, in any language."""
    with argument(workspace, name):
        return read_member(kind, text, workspace.words)


def print_json(value: object) -> None:
    click.echo(json.dumps(to_plain(value), indent=2))


def print_chances(chances: Mapping[str, Fraction], lang: str) -> None:
    width = max(map(len, chances))
    for name, chance in chances.items():
        click.echo(f"{name:<{width}}  {percent(chance, lang, 2):>8}  {chance}")
