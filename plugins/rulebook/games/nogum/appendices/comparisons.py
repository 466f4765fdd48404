"""The tone cards side by side (A.9)."""

from collections.abc import Iterator

from rulebook.api import Block, Context, Table, row, signed
from rulebook.games.nogum.data import CARDS, ROLL
from rulebook.games.nogum.engine.dice.readings import twist_rate
from rulebook.games.nogum.engine.dice.tone import odds, works
from rulebook.games.nogum.figure_arguments import read_bonus
from rulebook.games.nogum.tone.cards import cards_in_order


def compare_table(context: Context, card: str, other: str) -> Iterator[Block]:
    rules = context.shelf.one(ROLL)
    pair = [context.shelf.get(CARDS, key).value for key in (card, other)]
    names = [context.name(each.name) for each in pair]
    yield Table(
        row(context.say("nogum.odds.bonus"), *names),
        tuple(
            row(signed(bonus), *(context.percent(works(odds(rules, each, bonus))) for each in pair))
            for bonus in rules.anchor.bonuses
        ),
        context.say("nogum.compare.caption", card=names[0], other=names[1]),
        numeric=(1, 2),
    )


def twists_table(context: Context) -> Iterator[Block]:
    """The cards of the Quadrant, from the fewest complications to the most."""
    rules = context.shelf.one(ROLL)
    rated = [
        (twist_rate(odds(rules, card, 0)), key, card.place.chaos)
        for key, card in cards_in_order(context.shelf).items()
        if card.place
    ]
    yield Table(
        row(*map(context.say, ("nogum.card.name", "nogum.twists.column", "nogum.twists.rate"))),
        tuple(
            row(context.ref("card", key), context.name(chaos), context.percent(rate))
            for rate, key, chaos in sorted(rated, key=lambda each: each[0])
        ),
        context.say("nogum.twists.caption"),
        numeric=(2,),
    )


def twist_figure(context: Context, card: str, bonus: str) -> str:
    found = context.shelf.get(CARDS, card).value
    return context.percent(twist_rate(odds(context.shelf.one(ROLL), found, read_bonus(bonus))))
