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
    click.option("--dice", type=int, required=True, help="How many normal dice."),
    click.option(
        "--expert",
        multiple=True,
        metavar="HEIGHT",
        help="An Expert die set to this height, or `roll` to roll it. Once for each die.",
    ),
    click.option("--trump", default=0, help="How many Trump dice."),
    click.option("--difficulty", default=0, metavar="HEIGHT", help="The least height."),
    click.option("--width", type=int, help="The least width."),
    click.option("--simplicity", default=0, help="Dice added for an easy task."),
    click.option("--penalty", default=0, help="Dice of penalty, besides those for --actions."),
    click.option(
        "--spend",
        multiple=True,
        type=int,
        metavar="HEIGHT",
        help="Spend the Expert die of this height on the penalty. Once for each die.",
    ),
    click.option("--actions", default=1, help="How many actions at once."),
    click.option("--extra-time", default=0, help="Units of time spent to lower the difficulty."),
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
        "--aim",
        type=click.Choice([each.value for each in Aim]),
        default=Aim.HEIGHT.value,
        help="What matters more, in ordering the sets and setting Trump dice. Default: height.",
    ),
    click.option(
        "--set-trump",
        multiple=True,
        type=int,
        metavar="HEIGHT",
        help="Set a Trump die yourself. Repeat a --seed to do so after seeing the roll.",
    ),
)
def roll_dice(
    workspace: Workspace, /, aim: str, set_trump: tuple[int, ...], seed: int | None, **options: Any
) -> Answer:
    """Roll a pool, and read its sets."""
    rules, attempt, planned = _read_attempt(workspace, aim=Aim(aim), **options)
    with _blaming_the_option(workspace):
        roll = rolls.read(rules, attempt, rolls.throw(rules, attempt, Random(seed)), set_trump)
    lines = (*plan_lines(rules, planned), *dice_lines(roll), *set_lines(roll, attempt.actions))
    return Answer(roll, [*lines, roll.outcome])


@odds_command(*ATTEMPT_OPTIONS)
def give_odds(workspace: Workspace, /, **options: Any) -> Answer:
    """The exact odds that a pool makes a set."""
    rules, _, planned = _read_attempt(workspace, **options)
    outcomes = odds.outcomes(rules, planned.pool, planned.goal)
    return Answer({"outcomes": outcomes}, [*plan_lines(rules, planned), Chances(outcomes)])
