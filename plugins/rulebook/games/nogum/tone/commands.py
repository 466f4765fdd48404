"""`rulebook roll nogum` and `rulebook odds nogum`."""

from collections.abc import Iterator
from random import Random
from typing import Any

import click

from rulebook.api import Context, Phrase, Workspace, choose, phrase, to_plain
from rulebook.games.nogum.engine.dice import tone
from rulebook.games.nogum.engine.dice.tone import Roll, RollRules, ToneCard
from rulebook.games.nogum.tone.damage_odds import (
    ATTACK_OPTIONS,
    Duel,
    Request,
    duel_json,
    duel_lines,
    read_duel,
)
from rulebook.games.nogum.tone.deck import TONE_CARDS, Deck
from rulebook.kit.commands import (
    argument,
    number_option,
)
from rulebook.kit.dice.commands import Answer, Chances, odds_command, roll_command

card_option = click.option("--card", help="help.nogum.card")
bonus_option = number_option("--bonus", default=0, help="help.nogum.bonus")
difficulty_option = click.option("--difficulty", help="help.nogum.difficulty")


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


@roll_command(card_option, bonus_option, difficulty_option)
def roll_dice(workspace: Workspace, /, seed: int | None, **roll: Any) -> Answer:
    rules, card, bonus = read_roll(workspace, **roll)
    return roll_answer(rules, card, bonus, tone.roll(rules, card, bonus, Random(seed)))


@odds_command(card_option, bonus_option, difficulty_option, *ATTACK_OPTIONS)
def give_odds(
    workspace: Workspace, /, card: str | None, bonus: int, difficulty: str | None, **attack: Any
) -> Answer:
    rules, found, bonus = read_roll(workspace, card, bonus, difficulty)
    duel = read_duel(workspace, found, bonus, Request(**attack))
    return odds_answer(workspace.context("nogum"), rules, found, bonus, duel)


def roll_answer(
    rules: RollRules, card: ToneCard, bonus: int, result: Roll, *more: object
) -> Answer:
    line = phrase("nogum.roll.line", card=card.name, reading=card.reading, **vars(result))
    plain = {"outcome": result.rank, **to_plain(result)}
    return Answer(plain, [line, *_anchor_note(rules, bonus), *more])


def odds_answer(
    context: Context, rules: RollRules, card: ToneCard, bonus: int, duel: Duel | None
) -> Answer:
    outcomes = tone.odds(rules, card, bonus)
    chances = Chances({**outcomes, context.say("nogum.odds.works"): tone.works(outcomes)})
    return Answer(
        {"outcomes": outcomes, **(duel_json(duel) if duel else {})},
        [chances, *_anchor_note(rules, bonus), *(duel_lines(context, duel) if duel else ())],
    )


def _anchor_note(rules: RollRules, bonus: int) -> Iterator[Phrase]:
    if (held := rules.anchor.hold(bonus)) != bonus:
        key = "nogum.roller.surplus" if bonus > held else "nogum.roller.gm-decides"
        yield phrase(key, bonus=held, surplus=bonus - held)
