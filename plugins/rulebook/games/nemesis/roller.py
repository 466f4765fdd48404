"""The roller, as a tool and as a page."""

from collections.abc import Iterator

from rulebook.api import Context, Page, Tool, to_plain
from rulebook.games.nemesis.data import DIFFICULTIES, RULES
from rulebook.games.nemesis.engine.attempts import MOST, Attempt
from rulebook.games.nemesis.engine.pools import Pool
from rulebook.games.nemesis.engine.roller import forecast
from rulebook.games.nemesis.engine.sets import Aim, Outcome
from rulebook.games.nemesis.lookups import roller_lookups
from rulebook.games.nemesis.tables import odds_table
from rulebook.kit.tools import enum_names, plain_tool_page, tool_words, worded

OPENING_DICE = 5


def roller(context: Context) -> Iterator[Tool]:
    rules = context.shelf.one(RULES)
    names = {each.height: each.name for each in context.shelf.one(DIFFICULTIES).levels}
    config = {
        "rules": to_plain(rules),
        "dice": OPENING_DICE,
        "most": MOST,
        # The page opens with its odds already drawn, before Python has loaded.
        "forecast": worded(context, forecast(rules, Attempt(Pool(OPENING_DICE)))),
        "heights": [[height, context.name(names.get(height, ""))] for height in rules.heights],
        "aims": enum_names(context, Aim),
        "outcomes": enum_names(context, Outcome),
        "words": tool_words(context, "nemesis.roller"),
    }
    printed = tuple(odds_table(context, "difficulty"))
    yield Tool("nemesis", "roller", config, printed, roller_lookups(context, rules))


def roller_page(context: Context) -> Iterator[Page]:
    return (plain_tool_page(context, tool) for tool in roller(context))
