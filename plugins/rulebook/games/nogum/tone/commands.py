"""`rulebook roll nogum` and `rulebook odds nogum`."""

from collections.abc import Mapping
from fractions import Fraction
from random import Random
from typing import Any

import click

from rulebook.api import Context, Workspace, choose, to_plain
from rulebook.games.nogum.engine.dice import tone
from rulebook.games.nogum.engine.dice.tone import Rank, Roll, RollRules, ToneCard
from rulebook.games.nogum.tone.damage_odds import (
    Duel,
    Request,
    attack_options,
    duel_json,
    print_duel,
    read_duel,
)
from rulebook.games.nogum.tone.deck import TONE_CARDS, Deck
from rulebook.kit.commands import (
    argument,
    format_option,
    number_option,
    print_chances,
    print_json,
    seed_option,
)

card_option = click.option("--card", help="A tone card, such as epic. Default: first-gear.")
bonus_option = number_option("--bonus", default=0, help="Skill, gear and circumstances together.")
difficulty_option = click.option("--difficulty", help="easy, standard, hard or heroic.")


def read_roll(
    workspace: Workspace,
    card: str | None,
    bonus: int,
    difficulty: str | None,
    deck: Deck = TONE_CARDS,
) -> tuple[RollRules, ToneCard, int]:
    """The rules, the card and the total bonus that the options name."""
    with workspace.reading() as shelf, argument(workspace, deck.option):
        rules = shelf.one(deck.rules)
        found = shelf.get(deck.cards, card or rules.default_card).value
    with argument(workspace, "--difficulty"):
        return rules, found, bonus + (choose(difficulty, rules.difficulties) if difficulty else 0)


def print_anchor_note(context: Context, rules: RollRules, bonus: int) -> None:
    held = rules.anchor.hold(bonus)
    if bonus != held:
        key = "nogum.roller.surplus" if bonus > held else "nogum.roller.gm-decides"
        click.echo(context.say(key, bonus=held, surplus=bonus - held))


@click.command()
@card_option
@bonus_option
@difficulty_option
@seed_option
@format_option
@click.pass_obj
def roll_command(
    workspace: Workspace,
    card: str | None,
    bonus: int,
    difficulty: str | None,
    seed: int | None,
    form: str,
) -> None:
    """Roll the red die and the blue on a tone card."""
    rules, found, bonus = read_roll(workspace, card, bonus, difficulty)
    result = tone.roll(rules, found, bonus, Random(seed))
    print_roll(workspace.context("nogum"), form, rules, found, bonus, result)


@click.command()
@card_option
@bonus_option
@difficulty_option
@attack_options
@format_option
@click.pass_obj
def odds_command(
    workspace: Workspace,
    /,
    card: str | None,
    bonus: int,
    difficulty: str | None,
    form: str,
    **attack: Any,
) -> None:
    """The exact odds of a roll on a tone card, and of the damage if it is an attack."""
    rules, found, bonus = read_roll(workspace, card, bonus, difficulty)
    outcomes = tone.odds(rules, found, bonus)
    duel = read_duel(workspace, found, bonus, Request(**attack))
    print_odds(workspace.context("nogum"), form, rules, bonus, outcomes, duel)


def print_roll(
    context: Context, form: str, rules: RollRules, card: ToneCard, bonus: int, result: Roll
) -> None:
    if form == "json":
        print_json({"outcome": result.rank, **to_plain(result)})
        return
    click.echo(context.say("nogum.roll.line", card=card.name, reading=card.reading, **vars(result)))
    print_anchor_note(context, rules, bonus)


def print_odds(
    context: Context,
    form: str,
    rules: RollRules,
    bonus: int,
    outcomes: Mapping[Rank, Fraction],
    duel: Duel | None,
) -> None:
    if form == "json":
        print_json({"outcomes": outcomes, **(duel_json(duel) if duel else {})})
        return
    chances = {context.name(rank): chance for rank, chance in outcomes.items()}
    print_chances(chances | {context.say("nogum.odds.works"): tone.works(outcomes)}, context.lang)
    print_anchor_note(context, rules, bonus)
    if duel:
        print_duel(context, duel)
