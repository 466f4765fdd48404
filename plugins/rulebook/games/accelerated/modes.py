"""The modes and the mission selector, as blocks and figures."""

from collections.abc import Iterator
from dataclasses import replace
from functools import partial

from rulebook.api import (
    Block,
    Context,
    Finding,
    Heading,
    Mark,
    Odds,
    Panel,
    Part,
    Shelf,
    Span,
    Table,
    UnavailableError,
    choose,
    dead_reference,
    moved_odds,
    phrase,
    read_member,
    row,
)
from rulebook.games.accelerated.data import DECK, HEALTH, MODES, ROLL, SELECTOR, ids, modes_in_order
from rulebook.games.accelerated.engine.modes import Mode
from rulebook.games.accelerated.engine.selector import Answer, select
from rulebook.games.accelerated.roller_extras import extras_of
from rulebook.games.nogum.variants import Reading, cards, roller_tool, tone
from rulebook.kit.blocks import facts


def check_default_mode(shelf: Shelf) -> Iterator[Finding]:
    rules = shelf.entry(ROLL)
    default = rules.value.default_card
    if default not in ids(shelf, MODES):
        yield from rules.locate([dead_reference(default, shelf.all(MODES), ("default_card",))])


def questions(context: Context, axis: str) -> Iterator[Block]:
    asked = choose(axis, vars(context.shelf.one(SELECTOR).questions))
    yield Table(
        row(context.say("accelerated.question"), *map(context.name, Answer)),
        tuple(
            row(context.text(each.ask), *(context.text(each.wording(it)) for it in Answer))
            for each in asked
        ),
    )


def selector_table(context: Context) -> Iterator[Block]:
    modes = context.shelf.one(SELECTOR).modes
    yield Table(
        row(context.say("accelerated.selector.corner"), *map(context.name, Answer)),
        tuple(
            row(
                context.name(optimism), *(context.ref("mode", modes[optimism][it]) for it in Answer)
            )
            for optimism in reversed(Answer)
        ),
        role="quadrant",
    )


def select_figure(context: Context, optimism: str, chaos: str) -> object:
    def answers(text: str) -> tuple[Answer, ...]:
        words = context.shelf.words
        return tuple(read_member(Answer, each, words) for each in text.split(","))

    chosen = select(context.shelf.one(SELECTOR), answers(optimism), answers(chaos))
    return context.shelf.get(MODES, chosen.mode).value.name


def mode_panels(context: Context) -> Iterator[Block]:
    """Defines every `mode:ID` target, so a game may show it only once."""
    for key, mode in modes_in_order(context.shelf).items():
        mark = Mark("mode", key, context.summary(mode.mood))
        heading = Heading(3, (context.name(mode.name),), f"mode-{key}", marks=(mark,))
        button = cards.card_button(context, context.shelf.one(ROLL), mode.card)
        stats = replace(facts(mode_terms(context, mode).items(), "stats"), button=button)
        blocks = (*context.paragraphs(mode.mood), stats, *context.paragraphs(mode.advice))
        yield Panel("tone-card", (heading, *blocks))


def readings(context: Context) -> Iterator[Block]:
    """How each mode reads the dice. Cost and health are left to the prose, to fit a phone."""
    names = ("reading", "fumble", "critical")
    head = [context.say(f"nogum.card.{name}") for name in names]
    yield Table(
        row(context.say("accelerated.mode"), *head),
        tuple(
            row(context.ref("mode", key), *(mode_terms(context, mode)[name] for name in head))
            for key, mode in modes_in_order(context.shelf).items()
        ),
    )


def mode_terms(context: Context, mode: Mode) -> dict[str, str]:
    terms = cards.labelled_terms(context, mode)
    if mode.reading is Reading.HIGHER and mode.fumble == Span(1, 1):
        doubles = context.say("nogum.card.doubles", band=mode.fumble)
        terms[context.say("nogum.card.fumble")] = doubles
    boxes = context.shelf.one(HEALTH).boxes(mode)
    return terms | {context.say("accelerated.boxes"): context.name(boxes)}


def roller(context: Context, mode: str = "") -> Iterator[Block]:
    rules, modes = context.shelf.one(ROLL), modes_in_order(context.shelf)
    if not mode and rules.default_card not in modes:
        raise UnavailableError
    chosen = context.shelf.get(MODES, mode or rules.default_card).id
    yield roller_tool(
        context,
        rules,
        {key: each.card for key, each in modes.items()},
        chosen,
        fallback=tuple(readings(context)),
        words={"card": context.say("accelerated.mode")},
        extras=extras_of(context),
    )


def mode_odds(shelf: Shelf) -> Odds:
    for rules in shelf.values(ROLL).values():
        for key, mode in modes_in_order(shelf).items():
            for bonus in rules.anchor.bonuses:
                situation = phrase("accelerated.situation", id=key, mode=mode.name, bonus=bonus)
                yield situation, tone.odds(rules, mode, bonus)


MODE_PART = Part(
    datasets=(ROLL, MODES, SELECTOR),
    checks=(check_default_mode,),
    directives={
        "questions": questions,
        "selector": selector_table,
        "modes": mode_panels,
        "readings": readings,
        "roller": roller,
        "odds": partial(cards.odds_table, deck=DECK),
        "odds-chart": partial(cards.odds_chart, deck=DECK),
    },
    figures={
        "select": select_figure,
        "odds": partial(cards.odds_figure, deck=DECK),
        "mode": partial(cards.card_figure, deck=DECK),
    },
    changes=(moved_odds(mode_odds),),
)
