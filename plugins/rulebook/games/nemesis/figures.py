"""Figures for the prose, so that the engine works every example that the book prints."""

from rulebook.api import Context, Figure, read_int, with_percent_sign
from rulebook.games.nemesis.data import RULES
from rulebook.games.nemesis.engine import contests, odds, pools, sets
from rulebook.games.nemesis.engine.attempts import MOST, plan, require
from rulebook.games.nemesis.notation import read_attempt, read_faces, read_pool, write_pool
from rulebook.kit.dice.odds import percent_figure


def chance(context: Context, pool: str, *modifiers: str) -> str:
    rules = context.shelf.one(RULES)
    planned = plan(rules, read_attempt(rules, pool, modifiers))
    share = percent_figure(odds.chance(rules, planned.pool, planned.goal), context.lang)
    return with_percent_sign(share)


def rolled_pool(context: Context, pool: str, *modifiers: str) -> str:
    rules = context.shelf.one(RULES)
    return write_pool(context, plan(rules, read_attempt(rules, pool, modifiers)).pool)


def combined(context: Context, pool: str, *others: str) -> str:
    rules = context.shelf.one(RULES)
    return write_pool(context, pools.combine(rules, [read_pool(rules, n) for n in (pool, *others)]))


def sets_of(context: Context, dice: str, actions: str = "1") -> str:
    rules = context.shelf.one(RULES)
    require("actions", read_int(actions), 1, rules.most_dice)
    goal = sets.Goal(rules.set_width, actions=read_int(actions))
    *first, last = sets.split(sets.sets_in(rules, read_faces(rules, dice)), goal) or ("—",)
    return context.say("nemesis.and", first=first, last=last) if first else str(last)


def together(context: Context, dice: str, *others: str) -> str:
    rules = context.shelf.one(RULES)
    return str(contests.together(rules, [read_faces(rules, n) for n in (dice, *others)]) or "—")


def time(context: Context, width: str, extra: str = "0") -> int:
    rules = context.shelf.one(RULES)
    require("width", read_int(width), rules.set_width, rules.most_dice)
    require("extra-time", read_int(extra), 0, MOST)
    return sets.time_taken(rules, read_int(width), read_int(extra))


def automatic(context: Context) -> str:
    return str(sets.automatic_success(context.shelf.one(RULES))[0])


def split_width(context: Context) -> int:
    return 2 * context.shelf.one(RULES).set_width


FIGURES: dict[str, Figure] = {
    "chance": chance,
    "pool": rolled_pool,
    "combined": combined,
    "sets": sets_of,
    "together": together,
    "time": time,
    "automatic": automatic,
    "split-width": split_width,
}
