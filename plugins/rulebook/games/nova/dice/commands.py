"""`rulebook roll nova` and `rulebook odds nova`."""

from random import Random
from typing import Any

import click

from rulebook.api import Workspace
from rulebook.games.nova.data import ROLL
from rulebook.games.nova.engine.action import (
    ADVANTAGES,
    DIFFICULTIES,
    Action,
    RollRules,
    pool_of,
    roll,
    target_of,
)
from rulebook.games.nova.engine.grades import Grade
from rulebook.games.nova.engine.odds import odds
from rulebook.games.nova.engine.working import after_rolling, before_rolling, die_phrase
from rulebook.kit.commands import argument, member_argument
from rulebook.kit.dice.commands import Answer, Chances, odds_command, roll_command

OPTIONS = (
    click.option("--attribute", required=True, metavar="GRADE", help="help.nova.attribute"),
    click.option("--talent", required=True, metavar="GRADE", help="help.nova.talent"),
    click.option(
        "--difficulty",
        required=True,
        type=int,
        help="help.nova.difficulty",
    ),
    click.option("--minimum", type=int, help="help.nova.minimum"),
    click.option("--opposed", is_flag=True, help="help.nova.opposed"),
    click.option("--advantages", default=0, help="help.nova.advantages"),
    click.option("--extra-actions", default=0, help="help.nova.extra-actions"),
    click.option("--exhausted", is_flag=True, help="help.nova.exhausted"),
)


def read_action(workspace: Workspace, options: dict[str, Any]) -> tuple[RollRules, Action]:
    """The rules and the action that the options name. An impossible one is a wrong call."""
    with workspace.reading() as shelf:
        rules = shelf.one(ROLL)
    for name in ("attribute", "talent"):
        options[name] = member_argument(workspace, f"--{name}", Grade, options[name])
    action = Action(**options)
    with argument(workspace, "--minimum" if action.difficulty in DIFFICULTIES else "--difficulty"):
        target_of(rules, action)
    with argument(
        workspace, "--extra-actions" if action.advantages in ADVANTAGES else "--advantages"
    ):
        pool_of(rules, action)
    return rules, action


@roll_command(*OPTIONS)
def roll_dice(workspace: Workspace, /, seed: int | None, **options: Any) -> Answer:
    rules, action = read_action(workspace, options)
    result, say = roll(rules, action, Random(seed)), workspace.context("nova").name
    before, after = map(say, before_rolling(rules, action)), map(say, after_rolling(result))
    dice = (f"  {say(die_phrase(die))}" for die in result.dice)
    return Answer(result, [" ".join(before), *dice, f"{say(result.outcome)}: {' '.join(after)}"])


@odds_command(*OPTIONS)
def give_odds(workspace: Workspace, /, **options: Any) -> Answer:
    rules, action = read_action(workspace, options)
    outcomes, say = odds(rules, action), workspace.context("nova").name
    return Answer(
        {"outcomes": outcomes, "pool": pool_of(rules, action), "target": target_of(rules, action)},
        [" ".join(map(say, before_rolling(rules, action))), Chances(outcomes)],
    )
