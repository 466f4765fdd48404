"""The roller, as a tool and as a page."""

from collections.abc import Iterator, Mapping
from dataclasses import replace

from rulebook.api import Block, Blocks, Context, Page, Paragraph, Tool, UnavailableError, to_plain
from rulebook.games.nogum.data import CARDS, ROLL
from rulebook.games.nogum.engine.dice.tone import Rank, RollRules, ToneCard
from rulebook.games.nogum.following import banner_words
from rulebook.games.nogum.tone.cards import cards_in_order, cards_table, labelled_terms
from rulebook.games.nogum.tone.lookups import card_lookups
from rulebook.games.nogum.tone.roller_extras import Extras, extras_of, tables_json
from rulebook.kit.tools import enum_names, page_of, tool_words


def roller(context: Context, card: str = "") -> Iterator[Block]:
    rules, cards = context.shelf.one(ROLL), cards_in_order(context.shelf)
    if not card and rules.default_card not in cards:
        raise UnavailableError
    chosen = context.shelf.get(CARDS, card or rules.default_card).id
    yield roller_tool(
        context, rules, cards, chosen, tuple(cards_table(context)), extras=extras_of(context)
    )


def roller_tool(
    context: Context,
    rules: RollRules,
    cards: Mapping[str, ToneCard],
    chosen: str,
    fallback: Blocks,
    words: Mapping[str, str] | None = None,
    extras: Extras | None = None,
) -> Tool:
    """The roller for any game's cards. `words` replaces some of its `nogum.roller` phrases."""
    tables = tables_json(context)
    config = {
        "rules": to_plain(rules),
        "card": chosen,
        "cards": {
            key: {
                "name": context.name(each.name),
                "rule": " · ".join(map(": ".join, labelled_terms(context, each).items())),
                "card": to_plain(replace(each, mood=None, advice=None)),
            }
            for key, each in cards.items()
        },
        "difficulties": [
            [key, tool_words(context, "nogum.difficulty").get(key, key), value]
            for key, value in rules.difficulties.items()
        ],
        "ranks": enum_names(context, Rank),
        "words": tool_words(context, "nogum.roller") | banner_words(context) | dict(words or {}),
        "game": context.game,
        "tables": {each["id"]: each["title"] for each in tables},
        "style": to_plain(extras.style) if extras else None,
        "levels": extras.top_level if extras else 0,
    }
    fetched = {"tables": tables, "sheets": extras and extras.sheets}
    looked_up = {f"card:{key}": card_lookups(context, rules, each) for key, each in cards.items()}
    present = {key: each for key, each in fetched.items() if each}
    return Tool("nogum", "roller", config, fallback, present | looked_up)


def roller_page(context: Context) -> Iterator[Page]:
    more = (context.say("nogum.roller-page.more"), " ", context.ref("page", "cards"), ".")
    yield page_of(context, "roller", *roller(context), Paragraph(more))
