"""The tone finder, asking the mission selector's questions."""

from rulebook.api import Blocks, Context, Tool, page_path
from rulebook.games.accelerated.data import CASES, ROLL, SELECTOR, modes_in_order
from rulebook.games.accelerated.engine.modes import Mode
from rulebook.games.accelerated.engine.selector import Answer, Question, recommend
from rulebook.games.accelerated.modes import mode_terms, questions, selector_table
from rulebook.games.nogum.variants import (
    CARDS,
    Asked,
    Axis,
    Lead,
    ToneCard,
    finder_tool,
    recipe_leads,
    result_of,
)
from rulebook.kit.tools import tool_part


def _axis(context: Context, name: str, asked: tuple[Question, ...]) -> Axis:
    shown = [
        Asked(
            context.summary(each.ask),
            [(it.value, context.summary(each.wording(it)), "") for it in Answer],
        )
        for each in asked
    ]
    names = {it.value: context.name(it).lower() for it in Answer}
    return Axis(context.say(f"field.{name}"), shown, names)


def _leads(context: Context, key: str, mode: Mode) -> dict[str, list[Lead]]:
    """The characters made for a mode, and the full game's recipes for a card with its dice."""

    def dice(card: ToneCard) -> tuple[object, ...]:
        return card.reading, card.tn, card.fumble, card.critical, card.cost, card.doubles

    characters = [
        Lead(page_path(context.game, f"cases/{name}"), context.name(each.name), "")
        for name, each in context.shelf.values(CASES).items()
        if each.mode == key
    ]
    leads = {context.say("accelerated.finder.characters"): characters}
    cards = {} if context.leaves_out("nogum") else context.shelf.values(CARDS)
    for name, card in cards.items():
        if dice(card) == dice(mode):
            title = context.say("accelerated.finder.recipes", card=card.name)
            leads[title] = recipe_leads(context, name)
    return leads


def _finder(context: Context) -> Tool:
    rules, selector = context.shelf.one(ROLL), context.shelf.one(SELECTOR)
    results = {
        key: result_of(context, rules, mode, mode_terms(context, mode), _leads(context, key, mode))
        for key, mode in modes_in_order(context.shelf).items()
    }
    axes = (_axis(context, name, asked) for name, asked in vars(selector.questions).items())
    return finder_tool(context, axes, results, recommend, selector=selector)


def _tables(context: Context) -> Blocks:
    return (*questions(context, "optimism"), *questions(context, "chaos"), *selector_table(context))


FINDER_PART = tool_part("tone-finder", _finder, _tables, needs=SELECTOR)
