"""The Grades, the die and the odds, as blocks and figures."""

from collections.abc import Iterator
from fractions import Fraction
from itertools import groupby

from rulebook.api import Block, Context, Span, Table, choose, read_int, row
from rulebook.games.nova.data import ATTRIBUTES, ROLL, TALENTS
from rulebook.games.nova.engine.action import Action, Pool, Rank, target_of
from rulebook.games.nova.engine.grades import Grade
from rulebook.games.nova.engine.odds import odds, outcomes, totals
from rulebook.kit.dice.odds import outcomes_chart, percent_figure

GRADES = {grade.value: grade for grade in Grade}
TRAINING = {"trained": True, "untrained": False}
# A chart's colours go by the names of the shared palette.
COLOURS = {
    Rank.FUMBLE: "fumble",
    Rank.NULL: "failure",
    Rank.PARTIAL: "cost",
    Rank.SUCCESS: "success",
}
POOLS = range(1, 11)
SUCCESSES = range(1, 7)


def grades_table(context: Context) -> Iterator[Block]:
    values = context.shelf.one(ROLL).grades
    meanings = (context.shelf.one(ATTRIBUTES).meanings, context.shelf.one(TALENTS).meanings)
    head = ("nova.grade", "nova.value", "nova.grades.attribute", "nova.grades.talent")
    rows = (
        row(*map(context.name, (grade, values[grade], *(it.get(grade, "—") for it in meanings))))
        for grade in Grade
    )
    caption = context.say("nova.grades.caption")
    yield Table(row(*map(context.say, head)), tuple(rows), caption, numeric=(1,))


def faces_table(context: Context) -> Iterator[Block]:
    rules = context.shelf.one(ROLL)
    rows = []
    for symbols, run in groupby(
        range(1, rules.die.sides + 1),
        key=lambda face: [rules.die.symbol(face, risky) for risky in (False, True)],
    ):
        faces = list(run)
        effects = (context.say(f"nova.faces.{symbol}") for symbol in symbols)
        rows.append(row(str(Span(faces[0], faces[-1])), *effects))
    head = (context.say(f"nova.faces.{key}", grade=rules.trained) for key in ("face", *TRAINING))
    yield Table(row(*head), tuple(rows), context.say("nova.faces.caption"))


def reach_table(context: Context, training: str) -> Iterator[Block]:
    rules, trained = context.shelf.one(ROLL), choose(training, TRAINING)

    def cell(dice: int, successes: int) -> str:
        # The count for the last column serves the whole row.
        chances = totals(rules.die, Pool(dice, 0, 0, trained), SUCCESSES[-1])
        chance = sum((each for total, each in chances.items() if total >= successes), Fraction(0))
        return percent_figure(chance, context.lang, margin=Fraction(1, 20))

    head = row(context.say("nova.reach.dice"), *(f"{each}+" for each in SUCCESSES))
    rows = tuple(row(str(dice), *(cell(dice, each) for each in SUCCESSES)) for dice in POOLS)
    caption = context.say(f"nova.reach.{training}", grade=rules.trained)
    yield Table(head, rows, caption, numeric=tuple(range(1, len(head))), role="nova-reach")


def odds_chart(context: Context, difficulty: str) -> Iterator[Block]:
    rules = context.shelf.one(ROLL)
    target = target_of(rules, Action(rules.trained, rules.trained, read_int(difficulty)))
    bars = {str(n): outcomes(rules.die, Pool(n, 0, 0, trained=True), target) for n in POOLS}
    title = context.say("nova.reach.chart", difficulty=target.difficulty)
    yield outcomes_chart(context, title, bars, COLOURS)


def odds_figure(
    context: Context,
    attribute: str,
    talent: str,
    difficulty: str,
    outcome: str,
    advantages: str = "0",
) -> str:
    grades = (choose(attribute, GRADES), choose(talent, GRADES))
    action = Action(*grades, read_int(difficulty), advantages=read_int(advantages))
    chances = odds(context.shelf.one(ROLL), action)
    return context.percent(choose(outcome, {rank.value: each for rank, each in chances.items()}))
