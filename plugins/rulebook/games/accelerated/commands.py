"""`rulebook roll accelerated` and `rulebook odds accelerated`."""

from dataclasses import dataclass
from random import Random
from typing import Any

import click

from rulebook.api import RefusalError, Workspace, fold, phrase
from rulebook.games.accelerated.data import DECK, ITEMS, ruleset
from rulebook.games.accelerated.engine import fight
from rulebook.games.accelerated.engine.equipment import Armour
from rulebook.games.accelerated.engine.rules import Ruleset
from rulebook.games.nogum.variants import (
    Duel,
    best_defence,
    bonus_option,
    difficulty_option,
    odds_answer,
    read_defences,
    read_roll,
    read_weapon,
    refuse_without_item,
    roll_answer,
    tone,
)
from rulebook.kit.commands import argument, member_argument, number_option
from rulebook.kit.dice.commands import Answer, Chances, odds_command, roll_command

ROLL_OPTIONS = (
    click.option("--mode", help="help.accelerated.mode"),
    bonus_option,
    difficulty_option,
    click.option("--style", is_flag=True, help="help.accelerated.style"),
)


@dataclass(frozen=True)
class AttackOptions:
    """Each is left empty unless it was given."""

    item: str | None
    defence: str | None
    defence_bonus: int | None
    armour: str | None
    level: int | None
    defence_level: int | None


@roll_command(*ROLL_OPTIONS)
def roll_dice(workspace: Workspace, /, style: bool, seed: int | None, **roll: Any) -> Answer:
    rules, mode, bonus = _read(workspace, **roll)
    card = rules.mode(mode)
    if not style:
        return roll_answer(
            rules.roll, card, bonus, tone.roll(rules.roll, card, bonus, Random(seed))
        )
    result = fight.roll_style(rules, mode, seed, bonus)
    meaning = phrase(f"accelerated.style.{result.rank}")
    return roll_answer(rules.roll, card, bonus + rules.character.style, result, meaning)


@odds_command(
    *ROLL_OPTIONS,
    click.option("--item", metavar="FILE|ID"),
    click.option("--defence", metavar="dodge|soak"),
    number_option("--defence-bonus", type=int),
    click.option("--armour", metavar="light|heavy"),
    number_option("--level", type=click.IntRange(1)),
    number_option("--defence-level", type=click.IntRange(1)),
)
def give_odds(workspace: Workspace, /, style: bool, **options: Any) -> Answer:
    roll = {name: options.pop(name) for name in ("mode", "bonus", "difficulty")}
    rules, mode, bonus = _read(workspace, **roll)
    duel = _duel(workspace, rules, mode, bonus, AttackOptions(**options))
    if not style:
        context = workspace.context("accelerated")
        return odds_answer(context, rules.roll, rules.mode(mode), bonus, duel)
    if duel:
        with argument(workspace, "--style"):
            raise RefusalError("style-attack")
    # Every outcome is a win, so there is no line for how often it works.
    chances = fight.style_odds(rules, mode, bonus)
    return Answer({"outcomes": chances}, [Chances(chances)])


def _read(
    workspace: Workspace, mode: str | None, bonus: int, difficulty: str | None
) -> tuple[Ruleset, str, int]:
    """The rules, the mode's id and the total bonus. A mode may be named in any language."""
    with workspace.reading() as shelf:
        rules = ruleset(shelf)
    names = {fold(name): key for key, it in rules.modes.items() for name in it.name.values()}
    if mode is not None and mode not in rules.modes:
        mode = names.get(fold(mode), mode)
    _, _, total = read_roll(workspace, mode, bonus, difficulty, DECK)
    return rules, mode or rules.roll.default_card, total


def _duel(
    workspace: Workspace, rules: Ruleset, mode: str, bonus: int, asked: AttackOptions
) -> Duel | None:
    if asked.item is None:
        refuse_without_item(workspace, vars(asked))
        return None
    item, weapon = read_weapon(workspace, ITEMS, asked.item)
    armour = member_argument(workspace, "--armour", Armour, asked.armour) if asked.armour else None
    strike = fight.Strike(weapon, bonus, asked.level or 1)
    reactions = (
        fight.Reaction(each, asked.defence_bonus or 0, armour, asked.defence_level or 1)
        for each in read_defences(workspace, asked.defence)
    )
    sides = [fight.sides(rules, mode, strike, each) for each in reactions]
    figures, attacker, _ = sides[0]
    defender = best_defence(figures, attacker, tuple(each[-1] for each in sides))
    return Duel(item.name, figures, attacker, defender)
