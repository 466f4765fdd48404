"""`rulebook roll accelerated` and `rulebook odds accelerated`."""

from dataclasses import dataclass
from enum import StrEnum
from random import Random
from typing import Any, TypeVar

import click

from rulebook.api import RefusalError, Workspace, fold, read_member
from rulebook.games.accelerated.data import DECK, ITEMS, ruleset
from rulebook.games.accelerated.engine import fight
from rulebook.games.accelerated.engine.equipment import Armour
from rulebook.games.accelerated.engine.rules import Ruleset
from rulebook.games.nogum.variants import (
    Category,
    Defence,
    Duel,
    Item,
    best_defence,
    refuse_without_item,
    tone,
)
from rulebook.games.nogum.variants import commands as shared
from rulebook.kit.commands import (
    argument,
    format_option,
    number_option,
    print_chances,
    print_json,
    seed_option,
)

Member = TypeVar("Member", bound=StrEnum)

mode_option = click.option("--mode", help="optimistic, neutral (the default), chaos or terror.")
style_option = click.option("--style", is_flag=True, help="A Style roll; --bonus adds to Style.")


@dataclass(frozen=True)
class AttackOptions:
    """Each is left empty unless it was given."""

    item: str | None
    defence: str | None
    defence_bonus: int | None
    armour: str | None
    level: int | None
    defence_level: int | None


@click.command()
@mode_option
@shared.bonus_option
@shared.difficulty_option
@style_option
@seed_option
@format_option
@click.pass_obj
def roll_command(
    workspace: Workspace, /, style: bool, seed: int | None, form: str, **roll: Any
) -> None:
    """Roll the red die and the blue in a mode of Accelerated."""
    rules, mode, bonus = _read(workspace, **roll)
    context, card = workspace.context("accelerated"), rules.mode(mode)
    if style:
        result = fight.roll_style(rules, mode, seed, bonus)
        bonus += rules.character.style
    else:
        result = tone.roll(rules.roll, card, bonus, Random(seed))
    shared.print_roll(context, form, rules.roll, card, bonus, result)
    if style and form == "text":
        click.echo(context.say(f"accelerated.style.{result.rank}"))


@click.command()
@mode_option
@shared.bonus_option
@shared.difficulty_option
@style_option
@click.option("--item", metavar="FILE|ID", help="A weapon, for the odds of each damage.")
@click.option("--defence", metavar="dodge|soak", help="Default: the safer one.")
@number_option("--defence-bonus", type=int, help="The defender's, without armour. Default: 0.")
@click.option("--armour", metavar="light|heavy", help="What the defender wears.")
@number_option("--level", type=click.IntRange(1), help="The attacker's Grid. Default: 1.")
@number_option("--defence-level", type=click.IntRange(1), help="The defender's Grid. Default: 1.")
@format_option
@click.pass_obj
def odds_command(workspace: Workspace, /, style: bool, form: str, **options: Any) -> None:
    """The exact odds of a roll in a mode of Accelerated, and of an attack's damage."""
    roll = {name: options.pop(name) for name in ("mode", "bonus", "difficulty")}
    rules, mode, bonus = _read(workspace, **roll)
    context = workspace.context("accelerated")
    duel = _duel(workspace, rules, mode, bonus, AttackOptions(**options))
    if not style:
        outcomes = tone.odds(rules.roll, rules.mode(mode), bonus)
        shared.print_odds(context, form, rules.roll, bonus, outcomes, duel)
    elif duel:
        with argument(workspace, "--style"):
            raise RefusalError("style-attack")
    elif form == "json":
        print_json({"outcomes": fight.style_odds(rules, mode, bonus)})
    else:
        # Every outcome is a win, so there is no line for how often it works.
        chances = fight.style_odds(rules, mode, bonus)
        print_chances({context.name(rank): it for rank, it in chances.items()}, context.lang)


def _read(
    workspace: Workspace, mode: str | None, bonus: int, difficulty: str | None
) -> tuple[Ruleset, str, int]:
    """The rules, the mode's id and the total bonus. A mode may be named in any language."""
    with workspace.reading() as shelf:
        rules = ruleset(shelf)
    names = {fold(name): key for key, it in rules.modes.items() for name in it.name.values()}
    if mode is not None and mode not in rules.modes:
        mode = names.get(fold(mode), mode)
    _, _, total = shared.read_roll(workspace, mode, bonus, difficulty, DECK)
    return rules, mode or rules.roll.default_card, total


def _member(workspace: Workspace, option: str, kind: type[Member], text: str) -> Member:
    with argument(workspace, option):
        return read_member(kind, text, workspace.words)


def _duel(
    workspace: Workspace, rules: Ruleset, mode: str, bonus: int, asked: AttackOptions
) -> Duel | None:
    if asked.item is None:
        refuse_without_item(workspace, vars(asked))
        return None
    with argument(workspace, "--item"):
        item = workspace.lookup(ITEMS, asked.item).value
        if item.attack is None:
            raise RefusalError("not-an-attack", name=item.name)
    armour = _member(workspace, "--armour", Armour, asked.armour) if asked.armour else None
    defences = [_member(workspace, "--defence", Defence, asked.defence)] if asked.defence else []
    strike = fight.Strike(item.attack, bonus, asked.level or 1)
    reactions = (
        fight.Reaction(each, asked.defence_bonus or 0, armour, asked.defence_level or 1)
        for each in defences or Defence
    )
    sides = [fight.sides(rules, mode, strike, each) for each in reactions]
    figures, attacker, _ = sides[0]
    defender = best_defence(figures, attacker, tuple(each[-1] for each in sides))
    return Duel(Item(item.name, Category.WEAPON), figures, attacker, defender)
