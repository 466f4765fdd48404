"""The tone finder, and the tables of its questions."""

from collections.abc import Callable, Iterable, Iterator, Mapping
from dataclasses import asdict, dataclass, replace

from rulebook.api import (
    Block,
    Blocks,
    Context,
    Dataset,
    Paragraph,
    Row,
    Strong,
    Table,
    Tool,
    choose,
    page_path,
    row,
    to_plain,
)
from rulebook.games.nogum.data import RECIPES, ROLL, has_character_rules
from rulebook.games.nogum.engine.dice import tone
from rulebook.games.nogum.engine.dice.tone import RollRules, ToneCard
from rulebook.games.nogum.engine.dice.tone_questions import (
    Diagnoses,
    Reply,
    Verdict,
    diagnosis_problems,
    recommend,
)
from rulebook.games.nogum.recipes.recipe_table import recipe_order
from rulebook.games.nogum.tone.cards import cards_in_order, labelled_terms, quadrant
from rulebook.kit.tools import tool_part, tool_words

DIAGNOSES = Dataset("nogum/diagnosis.yml", Diagnoses, lambda it, _: diagnosis_problems(it))


@dataclass(frozen=True)
class Asked:
    """Each reply is its value, its words and a sign of it. Its words follow on from `opening`."""

    ask: str
    replies: list[tuple[str, str, str]]
    opening: str = ""


@dataclass(frozen=True)
class Axis:
    """`names` has the words for each of its rows or columns."""

    title: str
    questions: list[Asked]
    names: dict[str, str]


@dataclass(frozen=True)
class Lead:
    """A link. Its `path` starts at the language's folder."""

    path: str
    name: str
    about: str


@dataclass(frozen=True)
class Result:
    name: str
    mood: str
    terms: dict[str, str]
    works: str
    leads: dict[str, list[Lead]]


def result_of(
    context: Context,
    rules: RollRules,
    card: ToneCard,
    terms: Mapping[str, str],
    leads: Mapping[str, list[Lead]],
) -> Result:
    """`leads` are lists of links, by their title."""
    chance = context.percent(tone.works(tone.odds(rules, card, 0)))
    works = context.say("nogum.finder.works", chance=chance)
    filled = {title: links for title, links in leads.items() if links}
    return Result(context.name(card.name), context.summary(card.mood), dict(terms), works, filled)


def recipe_leads(context: Context, card: str) -> list[Lead]:
    """The recipes that are built on a card, then those that turn to it at times."""
    entries = sorted(context.shelf.all(RECIPES).values(), key=lambda it: recipe_order(it.value))
    uses = [(each, context.name(each.value.genre)) for each in entries if each.value.card == card]
    uses += [
        (each, context.say("nogum.finder.at-times", genre=each.value.genre))
        for each in entries
        if any(other.card == card for other in each.value.other_cards)
    ]
    return [
        Lead(page_path("nogum", f"recipes/{each.id}"), context.name(each.value.name), about)
        for each, about in uses
    ]


def finder_tool(
    context: Context,
    axes: Iterable[Axis],
    results: Mapping[str, Result],
    recommend: Callable[..., Verdict],
    **arguments: object,
) -> Tool:
    """For any game. The `axes` are optimism, then chaos.

    The engine's `recommend`, which must have that name, takes `arguments` and the answers.
    """
    config = {
        "game": context.game,
        "axes": [asdict(each) for each in axes],
        "engine": {"module": recommend.__module__, "arguments": to_plain(arguments)},
        "results": {key: asdict(each) for key, each in results.items()},
        "words": tool_words(context, "nogum.finder", f"{context.game}.finder"),
    }
    return Tool("nogum", "tone-finder", config)


def diagnosis(context: Context, axis: str) -> Iterator[Block]:
    asked = choose(axis, vars(context.shelf.one(DIAGNOSES)))

    def cells(reply: Reply) -> Row:
        return row(*map(context.text, (reply.answer, reply.sign, reply.gives)))

    yield Paragraph((Strong(context.text(asked.ask)), " ", *context.text(asked.why)))
    rows = tuple(map(cells, asked.replies.values()))
    yield Table(cells(asked.headings), rows, context.summary(asked.title))


def _axes(context: Context) -> Iterator[Axis]:
    for name, asked in vars(context.shelf.one(DIAGNOSES)).items():
        replies = [
            (key.value, context.summary(each.answer), context.summary(each.sign))
            for key, each in asked.replies.items()
        ]
        yield Axis(
            context.say(f"field.{name}"),
            [Asked(context.summary(asked.ask), replies, context.summary(asked.headings.answer))],
            {key.value: context.say(f"nogum.finder.level.{key}") for key in asked.replies},
        )


def _finder(context: Context) -> Tool:
    rules, cards = context.shelf.one(ROLL), cards_in_order(context.shelf)
    results = {}
    for key, card in cards.items():
        if card.place:
            leads = {context.say("nogum.finder.recipes"): recipe_leads(context, key)}
            results[key] = result_of(context, rules, card, labelled_terms(context, card), leads)
    tool = finder_tool(context, _axes(context), results, recommend, cards=cards)
    return replace(tool, config={**tool.config, "campaigns": has_character_rules(context.shelf)})


def _tables(context: Context) -> Blocks:
    return (*diagnosis(context, "optimism"), *diagnosis(context, "chaos"), *quadrant(context))


TONE_FINDER = tool_part("tone-finder", _finder, _tables, needs=DIAGNOSES)
