"""A declared roll's roller, on a page of its own or in a chapter."""

import re
from collections.abc import Iterator
from dataclasses import replace

from rulebook.book.document import Block, Inlines, Mark, Page, Paragraph, Tool, one_to_a_line
from rulebook.book.interface.context import Context
from rulebook.book.interface.deferred import Deferred
from rulebook.core.json_values import to_plain
from rulebook.core.notation import EXPLOSION_DEPTH
from rulebook.core.wording import phrase
from rulebook.kit.blocks import facts, section
from rulebook.kit.catalogue.entries import by_name
from rulebook.kit.dice.roll_files import read_settings, rolls_of, rules_for
from rulebook.kit.dice.roll_labels import input_label, outcome_colours, outcome_labels
from rulebook.kit.dice.roll_lookups import is_complete, roll_tables
from rulebook.kit.dice.roll_odds import odds_blocks
from rulebook.kit.engine.dice.cost import Budget
from rulebook.kit.engine.formulas.in_words import in_words
from rulebook.kit.engine.formulas.rule_values import rule_values
from rulebook.kit.engine.formulas.types import key_for
from rulebook.kit.engine.rolls.declaration import DeclaredRoll, RollOutcome, Situation
from rulebook.kit.engine.rolls.roller import forecast_of
from rulebook.kit.engine.rolls.slots import SLOT, SlottedNotation, explodes, stands_alone
from rulebook.kit.lookups import lookups
from rulebook.kit.tools import tool_words

FOLDER, KIND = "rolls", "roll"
DICE_NAMES = ("total", "highest", "lowest")


def roll_page_names(context: Context) -> list[str]:
    return [f"{FOLDER}/{each.id}" for each in by_name(context, rolls_of(context.game))]


def roll_pages(context: Context) -> Iterator[Page]:
    for key, entry in context.shelf.all(rolls_of(context.game)).items():
        roll = entry.value
        written = context.say("rolls.written", dice=_written(context, roll))
        summary = context.summary(roll.summary) or written
        blocks = (
            *context.paragraphs(roll.summary),
            Paragraph((written,)),
            roller(context, roll, {}),
            *section(context, "rolls", "outcomes", _meanings(context, roll)),
            *section(context, "rolls", "odds", odds_blocks(context, roll, {})),
        )
        yield Page(
            context.game,
            f"{FOLDER}/{key}",
            context.name(roll.name),
            blocks,
            role="tool",
            summary=summary,
            marks=(Mark(KIND, key, summary, former_ids=roll.former_ids, place=entry.place()),),
            former_names=tuple(f"{FOLDER}/{old}" for old in roll.former_ids),
            source=entry.file,
        )


def roll_directive(context: Context, roll: str, *settings: str) -> Iterator[Block]:
    """`::roll move`, which print replaces with the odds. `settings` are what the form opens on."""
    found = context.shelf.get(rolls_of(context.game), roll).value
    given = read_settings(found, settings)
    tool = roller(context, found, given, context.name(found.name))
    yield replace(tool, fallback=tuple(odds_blocks(context, found, given)))


def roller(context: Context, roll: DeclaredRoll, given: Situation, title: str = "") -> Tool:
    rules, situation = rules_for(context.shelf, context.game, roll), roll.situation(given)
    labels, colours = outcome_labels(roll), outcome_colours(roll)
    config = {
        "title": title,
        "note": context.say("dice.depth", count=EXPLOSION_DEPTH) if explodes(roll) else "",
        "words": tool_words(context, "roller"),
        "roll": to_plain(roll),
        "rules": to_plain(rules),
        "fields": [
            {
                "name": key,
                "label": context.name(input_label(roll, key)),
                "value": situation[key],
                "low": each.min,
                "high": each.max,
            }
            for key, each in roll.inputs.items()
        ],
        "outcomes": [
            {
                "id": each.id,
                "name": context.name(labels[each.id]),
                "summary": context.summary(each.summary),
                "colour": colours[each.id],
            }
            for each in roll.outcomes
        ],
        "opening": to_plain(forecast_of(roll, rules, situation)),
    }
    tables = lookups(context, roll_tables, roll, rules)
    whole = Deferred(lambda: config | {"complete": is_complete(roll, tables)})
    return Tool("", "roller", whole, extras={"lookups": tables})


def _written(context: Context, roll: DeclaredRoll) -> str:
    """The notation with its inputs' names, as in `2d6 + Stat` or `(Dice)d6`."""
    slots = SlottedNotation(roll, rule_values(rules_for(context.shelf, context.game, roll))).slots

    def named(slot: re.Match[str]) -> str:
        if not slots[slot[1]].numbers:
            value = slots[slot[1]].value({}, Budget())
            return str(value) if value >= 0 else f"(−{-value})"
        key = key_for(slot[1].strip(), roll.inputs)
        label = context.name(input_label(roll, key)) if key else slot[1].strip()
        return label if key and stands_alone(slot) else f"({label})"

    return SLOT.sub(named, roll.roll)


def _meanings(context: Context, roll: DeclaredRoll) -> Iterator[Block]:
    """When each outcome comes, and what it means. The first that holds is taken."""
    names, rules = outcome_labels(roll), rule_values(rules_for(context.shelf, context.game, roll))
    labels: dict[str, object] = {it: phrase(f"formula.name.{it}") for it in DICE_NAMES}
    labels |= {key: input_label(roll, key) for key in roll.inputs}

    def when(formula: str | None) -> str:
        if formula is None:
            return context.say("formula.otherwise")
        return context.say("formula.if", condition=in_words(context, formula, labels, rules))

    def lines(outcome: RollOutcome) -> Inlines:
        summary = [context.text(outcome.summary)] if outcome.summary else []
        return one_to_a_line([(when(outcome.when),), *summary])

    yield facts((context.name(names[each.id]), lines(each)) for each in roll.outcomes)
