"""`rulebook roll nemesis` and `rulebook odds nemesis`."""

from collections.abc import Iterator
from contextlib import contextmanager
from random import Random
from typing import Any

import click

from rulebook.api import RefusalError, Workspace, read_int
from rulebook.games.nemesis.data import RULES
from rulebook.games.nemesis.engine import odds, rolls
from rulebook.games.nemesis.engine.attempts import Attempt, Plan, plan
from rulebook.games.nemesis.engine.pools import Pool
from rulebook.games.nemesis.engine.rules import Rules
from rulebook.games.nemesis.engine.sets import Aim
from rulebook.games.nemesis.engine.working import dice_lines, plan_lines, set_lines
from rulebook.kit.commands import argument
from rulebook.kit.dice.commands import Answer, Chances, odds_command, roll_command

ATTEMPT_OPTIONS = (
    click.option("--dice", type=int, required=True, help="help.nemesis.dice"),
    click.option(
        "--expert",
        multiple=True,
        metavar="HEIGHT",
        help="help.nemesis.expert",
    ),
    click.option("--trump", default=0, help="help.nemesis.trump"),
    click.option("--difficulty", default=0, metavar="HEIGHT", help="help.nemesis.difficulty"),
    click.option("--width", type=int, help="help.nemesis.width"),
    click.option("--simplicity", default=0, help="help.nemesis.simplicity"),
    click.option("--penalty", default=0, help="help.nemesis.penalty"),
    click.option(
        "--spend",
        multiple=True,
        type=int,
        metavar="HEIGHT",
        help="help.nemesis.spend",
    ),
    click.option("--actions", default=1, help="help.nemesis.actions"),
    click.option("--extra-time", default=0, help="help.nemesis.extra-time"),
)


@contextmanager
def _blaming_the_option(workspace: Workspace) -> Iterator[None]:
    try:
        yield
    except RefusalError as refusal:
        with argument(workspace, f"--{refusal.problem.params['field']}"):
            raise


def _read_attempt(
    workspace: Workspace,
    dice: int,
    expert: tuple[str, ...],
    trump: int,
    spend: tuple[int, ...],
    **modifiers: Any,
) -> tuple[Rules, Attempt, Plan]:
    with workspace.reading() as shelf:
        rules = shelf.one(RULES)
    with argument(workspace, "--expert"):
        heights = tuple(None if each == "roll" else read_int(each) for each in expert)
    with _blaming_the_option(workspace):
        attempt = Attempt(Pool(dice, heights, trump), spend=_places(heights, spend), **modifiers)
        planned = plan(rules, attempt)
        if len(spend) > planned.cancelled:
            raise RefusalError("too-many-spent", field="spend", count=planned.cancelled)
    return rules, attempt, planned


def _places(heights: tuple[int | None, ...], spend: tuple[int, ...]) -> tuple[int, ...]:
    """A different Expert die for each height in `spend`."""
    left, places = list(heights), []
    for height in spend:
        if height not in left:
            raise RefusalError("no-such-expert", field="spend", height=height)
        places.append(left.index(height))
        left[places[-1]] = None
    return tuple(places)


@roll_command(
    *ATTEMPT_OPTIONS,
    click.option(
        "--aim", type=click.Choice([each.value for each in Aim]), default=Aim.HEIGHT.value
    ),
    click.option("--set-trump", multiple=True, type=int, metavar="HEIGHT"),
)
def roll_dice(
    workspace: Workspace, /, aim: str, set_trump: tuple[int, ...], seed: int | None, **options: Any
) -> Answer:
    rules, attempt, planned = _read_attempt(workspace, aim=Aim(aim), **options)
    with _blaming_the_option(workspace):
        roll = rolls.read(rules, attempt, rolls.throw(rules, attempt, Random(seed)), set_trump)
    lines = (*plan_lines(rules, planned), *dice_lines(roll), *set_lines(roll, attempt.actions))
    return Answer(roll, [*lines, roll.outcome])


@odds_command(*ATTEMPT_OPTIONS)
def give_odds(workspace: Workspace, /, **options: Any) -> Answer:
    rules, _, planned = _read_attempt(workspace, **options)
    outcomes = odds.outcomes(rules, planned.pool, planned.goal)
    return Answer({"outcomes": outcomes}, [*plan_lines(rules, planned), Chances(outcomes)])
