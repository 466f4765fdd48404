"""The roller's page."""

from collections.abc import Iterator

from rulebook.api import Context, Page, Tool, to_plain
from rulebook.games.nova.data import ROLL
from rulebook.games.nova.dice.lookups import roller_lookups
from rulebook.games.nova.dice.tables import COLOURS, faces_table
from rulebook.games.nova.engine.action import ADVANTAGES, DIFFICULTIES, Rank
from rulebook.games.nova.engine.grades import Grade
from rulebook.kit.tools import plain_tool_page, tool_words


def grade_options(context: Context) -> list[tuple[str, str]]:
    """Each Grade, and its label in a menu."""
    values = context.shelf.one(ROLL).grades
    return [(it.value, context.say("nova.option", grade=it, value=values[it])) for it in Grade]


def roller_page(context: Context) -> Iterator[Page]:
    config = {
        "rules": to_plain(context.shelf.one(ROLL)),
        "grades": grade_options(context),
        "difficulties": to_plain(DIFFICULTIES),
        "advantages": to_plain(ADVANTAGES),
        "ranks": {rank.value: [context.name(rank), COLOURS[rank]] for rank in Rank},
        "words": tool_words(context, "nova.roller"),
    }
    extras = roller_lookups(context, context.shelf.one(ROLL))
    tool = Tool("nova", "roller", config, tuple(faces_table(context)), extras)
    yield plain_tool_page(context, tool)
