"""The tables and charts that the engine fills in."""

from collections.abc import Iterator, Mapping
from dataclasses import replace
from fractions import Fraction

from rulebook.api import Block, Chart, Context, Directive, Series, Table, choose, row
from rulebook.games.nemesis.data import DIFFICULTIES, RULES
from rulebook.games.nemesis.engine import odds
from rulebook.games.nemesis.engine.attempts import Attempt, plan
from rulebook.games.nemesis.engine.contests import Verdict
from rulebook.games.nemesis.engine.pools import Pool
from rulebook.games.nemesis.engine.rules import Rules
from rulebook.games.nemesis.engine.sets import Aim, Goal, time_taken
from rulebook.games.nemesis.notation import read_pool, write_pool
from rulebook.kit.blocks import table_head
from rulebook.kit.dice.odds import outcomes_chart, percent_figure

# What heads each column of an odds table, and its attempt. Normal dice make up each pool's size.
Columns = Mapping[str, Attempt]


def _by_pool(context: Context, _: Rules) -> Columns:
    return {context.say("nemesis.table.any-set"): Attempt(Pool())}


def _by_difficulty(context: Context, _: Rules) -> Columns:
    levels = context.shelf.one(DIFFICULTIES).levels
    return {str(each.height): Attempt(Pool(), difficulty=each.height) for each in levels}


def _by_width(_: Context, rules: Rules) -> Columns:
    widths = range(rules.set_width, rules.most_dice + 1)[:4]
    return {str(n): Attempt(Pool(), width=n) for n in widths}


def _by_actions(_: Context, rules: Rules) -> Columns:
    return {str(n): Attempt(Pool(), actions=n) for n in range(1, rules.most_dice + 1)[:3]}


def _hardest(context: Context) -> int:
    return max((level.height for level in context.shelf.one(DIFFICULTIES).levels), default=0)


def _by_special(context: Context, rules: Rules) -> Columns:
    hardest = _hardest(context)
    return {
        context.say("nemesis.table.all-normal"): Attempt(Pool(), hardest),
        context.say("nemesis.table.one-expert"): Attempt(Pool(expert=(rules.sides,)), hardest),
        context.say("nemesis.table.one-trump"): Attempt(Pool(trump=1), hardest),
    }


VIEWS = {
    "pool": _by_pool,
    "difficulty": _by_difficulty,
    "width": _by_width,
    "actions": _by_actions,
    "special": _by_special,
}


def _view(context: Context, view: str) -> tuple[list[str], dict[str, tuple[Fraction, ...]]]:
    """The name of each size of pool, and each column's chances in that order."""
    rules = context.shelf.one(RULES)
    sizes = range(rules.set_width, rules.most_dice + 1)
    chances = {}
    for head, attempt in choose(view, VIEWS)(context, rules).items():
        pools = (replace(attempt.pool, normal=dice - attempt.pool.size) for dice in sizes)
        plans = (plan(rules, replace(attempt, pool=pool)) for pool in pools)
        chances[head] = tuple(odds.chance(rules, each.pool, each.goal) for each in plans)
    return [write_pool(context, Pool(dice)) for dice in sizes], chances


def _caption(context: Context, view: str) -> str:
    return context.say(f"nemesis.odds.{view}", hardest=_hardest(context))


def odds_table(context: Context, view: str = "pool") -> Iterator[Block]:
    pools, chances = _view(context, view)
    rows = tuple(
        row(pool, *(percent_figure(column[n], context.lang) for column in chances.values()))
        for n, pool in enumerate(pools)
    )
    head = row(context.say("nemesis.table.pool"), *chances)
    caption = _caption(context, view)
    yield Table(head, rows, caption, numeric=tuple(range(1, len(head))))


def odds_chart(context: Context, view: str = "pool") -> Iterator[Block]:
    pools, chances = _view(context, view)
    # Neighbouring series differ in lightness as well as in hue.
    roles = ("success", "cost", "critical", "failure", "fumble")
    series = tuple(
        Series(context.say(f"nemesis.series.{view}", head=head), roles[n % len(roles)], values)
        for n, (head, values) in enumerate(chances.items())
    )
    if series:
        yield Chart("columns", _caption(context, view), tuple(pools), series)


def contest_chart(context: Context, aim: str, rival: str) -> Iterator[Block]:
    rules, by = context.shelf.one(RULES), choose(aim, {each.value: each for each in Aim})
    theirs = plan(rules, Attempt(read_pool(rules, rival))).pool
    pools = [Pool(dice) for dice in range(rules.set_width, rules.most_dice + 1)]
    bars = {write_pool(context, it): odds.contest_odds(rules, it, theirs, by) for it in pools}
    roles = {Verdict.LOSS: "failure", Verdict.UNDECIDED: "cost", Verdict.WIN: "success"}
    title = context.say(f"nemesis.contest.{by}", rival=write_pool(context, theirs))
    yield outcomes_chart(context, title, bars, roles)


def difficulties(context: Context, pool: str) -> Iterator[Block]:
    rules = context.shelf.one(RULES)
    rolled = plan(rules, Attempt(read_pool(rules, pool))).pool
    rows = []
    for level in context.shelf.one(DIFFICULTIES).levels:
        chance = odds.chance(rules, rolled, Goal(rules.set_width, level.height))
        rows.append(
            row(context.name(level.name), str(level.height), percent_figure(chance, context.lang))
        )
    head = row(
        context.say("nemesis.table.task"),
        context.say("nemesis.table.difficulty"),
        context.say("nemesis.table.chance-with", pool=write_pool(context, rolled)),
    )
    yield Table(head, tuple(rows), numeric=(1, 2))


def times(context: Context) -> Iterator[Block]:
    rules = context.shelf.one(RULES)
    widest = max(rules.time.base - rules.time.least, rules.set_width)
    rows = tuple(
        row(
            context.say("nemesis.table.or-more", width=width) if width == widest else str(width),
            str(time_taken(rules, width)),
        )
        for width in range(rules.set_width, widest + 1)
    )
    head = table_head(context, "nemesis.table", "width", "time")
    yield Table(head, rows, numeric=(1,))


DIRECTIVES: dict[str, Directive] = {
    "odds": odds_table,
    "odds-chart": odds_chart,
    "contest-chart": contest_chart,
    "difficulties": difficulties,
    "times": times,
}
