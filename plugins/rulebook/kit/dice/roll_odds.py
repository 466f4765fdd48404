"""A declared roll's odds as tables, charts and figures."""

from collections.abc import Iterator, Mapping, Sequence
from fractions import Fraction
from itertools import count, product
from math import prod

from rulebook.book.document import Block, Chart, Paragraph, Table, row
from rulebook.book.interface.context import Context
from rulebook.core.findings import RefusalError
from rulebook.core.notation import EXPLOSION_DEPTH
from rulebook.core.wording import suggestion, with_percent_sign
from rulebook.kit.dice.odds import outcomes_chart, percent_figure
from rulebook.kit.dice.roll_files import odds_of, read_settings, rolls_of
from rulebook.kit.dice.roll_labels import (
    input_label,
    outcome_colours,
    outcome_labels,
    situation_label,
)
from rulebook.kit.engine.rolls.declaration import DeclaredRoll, Situation
from rulebook.kit.engine.rolls.slots import explodes

MOST_ROWS = 25


def odds_figure(context: Context, roll: str, outcome: str, *settings: str) -> str:
    """`{=roll-odds move hit stat=1}`. Several outcomes are joined by `+`."""
    found = context.shelf.get(rolls_of(context.game), roll).value
    odds = odds_of(context.shelf, context.game, found, read_settings(found, settings))
    wanted = dict.fromkeys(outcome.split("+"))
    for key in wanted:
        if key not in odds:
            raise RefusalError("dead-reference", target=key, fix=suggestion(key, odds))
    return _percent(context, sum((odds[key] for key in wanted), Fraction()))


def odds_directive(context: Context, roll: str, *settings: str) -> Iterator[Block]:
    """`::roll-odds move`. Each of `settings` holds one input still."""
    found = context.shelf.get(rolls_of(context.game), roll).value
    return odds_blocks(context, found, read_settings(found, settings))


def odds_blocks(context: Context, roll: DeclaredRoll, fixed: Situation) -> Iterator[Block]:
    """One table of every combination if they are few, or else one for each input; then charts."""
    free = [key for key, each in roll.inputs.items() if key not in fixed and len(each.values) > 1]
    if not free:
        yield _single_table(context, roll, fixed)
        yield _chart(context, roll, fixed, {"": {}}, ())
    elif prod(len(roll.inputs[key].values) for key in free) <= MOST_ROWS:
        yield _table(context, roll, fixed, free)
        yield from (_input_chart(context, roll, fixed, key) for key in free)
    else:
        for key in free:
            yield _table(context, roll, fixed, [key])
            yield _input_chart(context, roll, fixed, key)
    if explodes(roll):
        yield Paragraph((context.say("dice.depth", count=EXPLOSION_DEPTH),), "caption")


def shown_values(values: range) -> list[int]:
    """All of them if they are few; otherwise both ends, and round numbers between."""
    steps = (digit * 10**power for power in count() for digit in (1, 2, 5))
    step = next(each for each in steps if len(values) <= MOST_ROWS * each)
    return [it for it in values if it % step == 0 or it in (values[0], values[-1])]


def _percent(context: Context, chance: Fraction) -> str:
    return with_percent_sign(percent_figure(chance, context.lang))


def _title(context: Context, roll: DeclaredRoll, fixed: Situation, varying: Sequence[str]) -> str:
    """Names the value of each input that does not vary."""
    held = {key: value for key, value in roll.situation(fixed).items() if key not in varying}
    if not held:
        return context.name(roll.name)
    return context.say("rolls.with", name=roll.name, settings=situation_label(roll, held))


def _single_table(context: Context, roll: DeclaredRoll, fixed: Situation) -> Table:
    odds = odds_of(context.shelf, context.game, roll, fixed)
    rows = tuple(
        row(context.name(label), _percent(context, odds[key]))
        for key, label in outcome_labels(roll).items()
    )
    head = row(context.say("rolls.outcome"), context.say("rolls.chance"))
    return Table(head, rows, _title(context, roll, fixed, ()), numeric=(1,))


def _table(context: Context, roll: DeclaredRoll, fixed: Situation, varying: Sequence[str]) -> Table:
    labels = (*(input_label(roll, key) for key in varying), *outcome_labels(roll).values())
    rows = []
    for values in product(*(shown_values(roll.inputs[key].values) for key in varying)):
        given = {**fixed, **dict(zip(varying, values, strict=True))}
        odds = odds_of(context.shelf, context.game, roll, given).values()
        rows.append(row(*map(context.name, values), *(_percent(context, it) for it in odds)))
    head, title = row(*map(context.name, labels)), _title(context, roll, fixed, varying)
    return Table(head, tuple(rows), title, numeric=tuple(range(1, len(labels))))


def _input_chart(context: Context, roll: DeclaredRoll, fixed: Situation, key: str) -> Chart:
    bars = {context.name(it): {key: it} for it in shown_values(roll.inputs[key].values)}
    return _chart(context, roll, fixed, bars, (key,))


def _chart(
    context: Context,
    roll: DeclaredRoll,
    fixed: Situation,
    bars: Mapping[str, Situation],
    varying: Sequence[str],
) -> Chart:
    labels, title = outcome_labels(roll), _title(context, roll, fixed, varying)
    for key in varying:
        title = context.say("rolls.by", title=title, name=input_label(roll, key))

    def odds(given: Situation) -> dict[object, Fraction]:
        by_id = odds_of(context.shelf, context.game, roll, {**fixed, **given})
        return {labels[key]: chance for key, chance in by_id.items()}

    colours = {labels[key]: colour for key, colour in outcome_colours(roll).items()}
    return outcomes_chart(context, title, {name: odds(it) for name, it in bars.items()}, colours)
