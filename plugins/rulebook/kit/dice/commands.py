"""`rulebook roll GAME` and `rulebook odds GAME`, from one function each.

The function takes the workspace and its options' values, and returns an `Answer`. The command's
help is the phrase `help.roll.GAME` or `help.odds.GAME`, unless the function has a docstring.
"""

from collections.abc import Callable, Mapping, Sequence
from dataclasses import dataclass
from fractions import Fraction
from typing import Any

import click

from rulebook.book.workspace import Workspace
from rulebook.kit.commands import format_option, print_chances, print_json, seed_option

Option = Callable[[Any], Any]


@dataclass(frozen=True)
class Chances:
    """Prints as a table of outcomes. Each is named by a string or an enum's member."""

    by_outcome: Mapping[Any, Fraction]


@dataclass(frozen=True)
class Answer:
    """What `--format json` prints, and the `lines` of the text: phrases, texts or `Chances`."""

    json: object
    lines: Sequence[object]


def odds_command(*options: Option) -> Callable[[Callable[..., Answer]], click.Command]:
    """`options` are `click.option`s. The command gains `--format`."""

    def decorate(answer: Callable[..., Answer]) -> click.Command:
        @click.pass_obj
        def run(workspace: Workspace, /, form: str, **values: Any) -> None:
            _print(answer(workspace, **values), form, workspace)

        for option in reversed((*options, format_option)):
            option(run)
        return click.command(help=answer.__doc__)(run)

    return decorate


def roll_command(*options: Option) -> Callable[[Callable[..., Answer]], click.Command]:
    """The same, with `--seed`, which the function gets as `seed`."""
    return odds_command(*options, seed_option)


def _print(answer: Answer, form: str, workspace: Workspace) -> None:
    if form == "json":
        print_json(answer.json)
        return
    say, lang = workspace.words.say, workspace.lang
    for line in answer.lines:
        if isinstance(line, Chances):
            print_chances({say(key, lang): each for key, each in line.by_outcome.items()}, lang)
        else:
            click.echo(say(line, lang))
