"""The card designer. It opens on the default card, worked out here so that Python can wait."""

from dataclasses import replace

from rulebook.api import Context, Text, Tool, UnavailableError, to_plain, to_yaml
from rulebook.games.nogum.data import ROLL
from rulebook.games.nogum.engine.dice.tone import Rank, Reading
from rulebook.games.nogum.engine.tools.card_designer import curve, design_of, study
from rulebook.games.nogum.tone.cards import cards_in_order, cards_table
from rulebook.kit.tools import enum_names, in_every_language, tool_part, tool_words


def _designer(context: Context) -> Tool:
    rules, cards = context.shelf.one(ROLL), cards_in_order(context.shelf)
    if rules.default_card not in cards:
        raise UnavailableError
    curves = {key: curve(rules, card) for key, card in cards.items()}
    mine = in_every_language(context, "nogum.designer.mine")
    # The other languages start empty, or a renamed card would still be “My card” in them.
    name = Text({lang: each if lang == context.lang else "" for lang, each in mine.items()})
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
        "ranks": enum_names(context, Rank),
        "terms": tool_words(context, "nogum.card"),
        "odds": tool_words(context, "nogum.odds"),
        "roller": tool_words(context, "nogum.roller"),
        "words": tool_words(context, "draft", "nogum.draft", "nogum.designer"),
    }
    return Tool("nogum", "card-designer", config)


DESIGNER = tool_part("card-designer", _designer, cards_table)
