"""The card designer. It opens on the default card, worked out here so that Python can wait."""

from collections.abc import Iterator
from dataclasses import replace

from rulebook.api import (
    Block,
    Blocks,
    Context,
    Page,
    Text,
    Tool,
    UnavailableError,
    to_plain,
    to_yaml,
)
from rulebook.games.nogum.data import ROLL
from rulebook.games.nogum.engine.dice.tone import Rank, Reading
from rulebook.games.nogum.engine.tools.card_designer import curve, design_of, study
from rulebook.games.nogum.tone.cards import cards_in_order, cards_table
from rulebook.kit.tools import folded, tool_page


def _designer(context: Context, fallback: Blocks) -> Tool:
    shelf, lang = context.shelf, context.lang
    rules, cards = shelf.one(ROLL), cards_in_order(shelf)
    if rules.default_card not in cards:
        raise UnavailableError
    curves = {key: curve(rules, card) for key, card in cards.items()}
    unnamed = shelf.words.texts["nogum.designer.mine"]
    name = Text({each: unnamed.pick(each) for each in shelf.languages})
    design = replace(design_of(cards[rules.default_card]), name=name)
    first = replace(study(rules, design, curves), problems=())
    config = {
        "rules": to_plain(rules),
        "bonuses": list(rules.anchor.bonuses),
        "cards": {
            key: {"name": context.name(card.name), "design": to_plain(design_of(card))}
            for key, card in cards.items()
        },
        "curves": to_plain(curves),
        "design": to_plain(design),
        "first": to_plain(first) | {"yaml": to_yaml(first.card)},
        "readings": [
            [it.value, context.name(it), context.say(f"nogum.designer.reads.{it}")]
            for it in Reading
        ],
        "ranks": {rank.value: context.name(rank) for rank in Rank},
        "terms": shelf.words.under("nogum.card", lang),
        "odds": shelf.words.under("nogum.odds", lang),
        "roller": shelf.words.under("nogum.roller", lang),
        "words": shelf.words.under("nogum.draft", lang) | shelf.words.under("nogum.designer", lang),
    }
    return Tool("nogum", "card-designer", config, fallback)


def designer_directive(context: Context) -> Iterator[Block]:
    yield folded(context, _designer(context, ()))


def designer_page(context: Context) -> Iterator[Page]:
    yield tool_page(context, _designer(context, tuple(cards_table(context))))
