"""Pieces that every game's commands share."""

import json
from collections.abc import Callable, Iterator, Mapping
from contextlib import contextmanager
from enum import Enum
from fractions import Fraction
from functools import partial
from typing import Any, TypeVar

import click

from rulebook.book.workspace import Workspace
from rulebook.core.findings import Place, RefusalError
from rulebook.core.json_values import to_plain
from rulebook.core.wording import percent
from rulebook.source.scalars import MOST_DIGITS, read_member

Member = TypeVar("Member", bound=Enum)


def formats(*names: str, help: str) -> Callable[[Any], Any]:
    """`--format`, passed as `form`. The first name is the default."""
    return click.option("--format", "form", type=click.Choice(names), default=names[0], help=help)


format_option = formats("text", "json", help="How to answer.")
strict_option = click.option("--strict", is_flag=True, help="Fail on warnings too.")
seed_option = click.option("--seed", type=int, help="The same seed gives the same dice.")


def _short(_: click.Context, __: click.Parameter, value: int | None) -> int | None:
    if value is not None and abs(value) >= 10**MOST_DIGITS:
        raise click.BadParameter(f"a number has at most {MOST_DIGITS} digits.")
    return value


# For a number that the rules do not bound: Python cannot print a sum of any length.
number_option = partial(click.option, callback=_short)


@contextmanager
def argument(workspace: Workspace, name: str) -> Iterator[None]:
    """Make a refusal of the user's argument a wrong call, in the user's language."""
    try:
        yield
    except RefusalError as refusal:
        said = workspace.reporter.worded(refusal.problem.at(Place("")))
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
