"""The cards as blocks: the Quadrant, each card's rule, and its odds."""

from collections.abc import Iterator
from dataclasses import replace

from rulebook.api import (
    Block,
    Break,
    Bullets,
    Chart,
    Context,
    Facts,
    Heading,
    Inline,
    Mark,
    Page,
    Panel,
    Paragraph,
    Shelf,
    Span,
    Table,
    Tool,
    choose,
    decimal,
    row,
    signed,
    to_plain,
)
from rulebook.games.nogum.data import CARDS, ROLL
from rulebook.games.nogum.engine.dice import tone
from rulebook.games.nogum.engine.dice.tone import Chaos, Optimism, Rank, RollRules, Square, ToneCard
from rulebook.games.nogum.figure_arguments import read_bonus
from rulebook.games.nogum.tone.deck import TONE_CARDS, Deck
from rulebook.games.nogum.tone.lookups import card_lookups
from rulebook.kit.blocks import facts, section, table_head
from rulebook.kit.dice.odds import outcomes_chart
from rulebook.kit.tools import enum_names, tool_words

SQUARES = [Square(optimism, chaos) for optimism in Optimism for chaos in Chaos]
TERMS = ("reading", "tn", "fumble", "critical", "cost")


def cards_in_order(shelf: Shelf) -> dict[str, ToneCard]:
    """Row by row across the Quadrant, then the cards that are off it."""
    order = [*SQUARES, None]
    return dict(sorted(shelf.values(CARDS).items(), key=lambda it: order.index(it[1].place)))


def card_terms(context: Context, card: ToneCard) -> dict[str, str]:
    """What a card says, in words, by the names in `TERMS`."""

    def band(span: Span) -> str:
        return context.say("nogum.card.doubles", band=span) if card.doubles else str(span)

    values = (card.reading, card.tn, band(card.fumble), band(card.critical), card.cost or "—")
    return dict(zip(TERMS, map(context.name, values), strict=True))


def labelled_terms(context: Context, card: ToneCard) -> dict[str, str]:
    """The terms that the card has, by their labels."""
    return {
        context.say(f"nogum.card.{name}"): value
        for name, value in card_terms(context, card).items()
        if name != "cost" or card.cost
    }


def card_facts(context: Context, card: ToneCard) -> Facts:
    return facts(labelled_terms(context, card).items(), "stats")


def card_button(context: Context, rules: RollRules, card: ToneCard) -> Tool:
    """Rolls on `card` where the book shows it."""
    words = tool_words(context, "nogum.roller")
    config = {
        "rules": to_plain(rules),
        "card": to_plain(replace(card, mood=None, advice=None)),
        "name": context.name(card.name),
        "ranks": enum_names(context, Rank),
        "words": {key: each for key, each in words.items() if "." not in key},
    }
    return Tool(
        "nogum", "card-roll", config, extras={"lookups": card_lookups(context, rules, card)}
    )


def quadrant(context: Context) -> Iterator[Block]:
    rules = context.shelf.one(ROLL)
    placed = {card.place: (key, card) for key, card in context.shelf.values(CARDS).items()}

    def cell(square: Square) -> tuple[Inline, ...]:
        if square not in placed:
            return (context.say("nogum.quadrant.gap"),)
        key, card = placed[square]
        chance = context.percent(tone.works(tone.odds(rules, card, 0)))
        return (context.ref("card", key), Break(), chance)

    yield Table(
        row(context.say("nogum.quadrant.corner"), *map(context.name, Chaos)),
        tuple(
            row(context.name(optimism), *(cell(Square(optimism, chaos)) for chaos in Chaos))
            for optimism in Optimism
        ),
        context.say("nogum.quadrant.caption"),
        role="quadrant",
        button=context.once(_music),
    )


def _music(context: Context) -> Tool:
    """The cards' speakers. A `square` counts from 0, row by row."""
    cards = [
        {
            "id": key,
            "name": context.name(card.name),
            "square": SQUARES.index(card.place) if card.place else None,
        }
        for key, card in cards_in_order(context.shelf).items()
    ]
    return Tool("nogum", "music", {"cards": cards, "words": tool_words(context, "nogum.music")})


def cards_table(context: Context) -> Iterator[Block]:
    yield Table(
        table_head(context, "nogum.card", "name", *TERMS),
        tuple(
            row(context.ref("card", key), *card_terms(context, card).values())
            for key, card in cards_in_order(context.shelf).items()
        ),
        numeric=(2, 3, 4, 5),
    )


def card_panel(context: Context, card: str) -> Iterator[Block]:
    found = context.shelf.get(CARDS, card).value
    yield Panel("tone-card", tuple(_card_body(context, found)), (context.ref("card", card),))


def _card_body(context: Context, card: ToneCard) -> Iterator[Block]:
    if card.mood:
        yield Paragraph(context.text(card.mood), "lead")
    button = card_button(context, context.shelf.one(ROLL), card)
    yield replace(card_facts(context, card), button=button)
    yield from context.paragraphs(card.advice)


def odds_table(context: Context, card: str, *, deck: Deck = TONE_CARDS) -> Iterator[Block]:
    rules, found = context.shelf.one(deck.rules), context.shelf.get(deck.cards, card).value
    rows = []
    for bonus in rules.anchor.bonuses:
        outcomes = tone.odds(rules, found, bonus)
        chances = (*outcomes.values(), tone.works(outcomes))
        rows.append(row(signed(bonus), *(decimal(each * 100, context.lang) for each in chances)))
    caption = context.say("nogum.odds.caption", card=found.name)
    head = table_head(context, "nogum.odds", "bonus", *Rank, "works")
    yield Table(head, tuple(rows), caption, numeric=tuple(range(1, len(head))), role="odds")


def odds_chart(context: Context, card: str, *, deck: Deck = TONE_CARDS) -> Iterator[Block]:
    rules, found = context.shelf.one(deck.rules), context.shelf.get(deck.cards, card).value
    yield chart_by_bonus(context, rules, found, context.say("nogum.odds.chart", card=found.name))


def chart_by_bonus(context: Context, rules: RollRules, card: ToneCard, title: str) -> Chart:
    bars = {signed(bonus): tone.odds(rules, card, bonus) for bonus in rules.anchor.bonuses}
    return outcomes_chart(context, title, bars)


def odds_figure(
    context: Context, card: str, bonus: str, outcome: str, *, deck: Deck = TONE_CARDS
) -> str:
    found = context.shelf.get(deck.cards, card).value
    outcomes = tone.odds(context.shelf.one(deck.rules), found, read_bonus(bonus))
    chances = {str(rank): each for rank, each in outcomes.items()} | {"works": tone.works(outcomes)}
    return context.percent(choose(outcome, chances))


def card_figure(context: Context, card: str, term: str, *, deck: Deck = TONE_CARDS) -> str:
    return choose(term, card_terms(context, context.shelf.get(deck.cards, card).value))


def cards_page(context: Context) -> Iterator[Page]:
    intro = context.say("nogum.cards.intro")
    blocks: list[Block] = [Paragraph((intro,), "lead")]
    blocks += section(context, "nogum", "quadrant", quadrant(context))
    blocks += [Heading(2, (context.say("nogum.cards.how"),), "reading"), _steps(context)]
    blocks += cards_table(context)
    for key, card in cards_in_order(context.shelf).items():
        mark = Mark("card", key, context.summary(card.mood))
        blocks += [
            Heading(2, (context.name(card.name),), key, marks=(mark,)),
            *_card_body(context, card),
            Panel("columns", (*odds_chart(context, key), *odds_table(context, key))),
        ]
    title = context.say("nogum.cards")
    yield Page(
        context.game, "cards", title, tuple(blocks), summary=intro, source="data/nogum/cards"
    )


def _steps(context: Context) -> Block:
    anchor = context.shelf.one(ROLL).anchor
    steps = (
        context.say(f"nogum.cards.step.{number}", low=anchor.low, high=anchor.high)
        for number in range(1, 5)
    )
    return Bullets(tuple((Paragraph((step,)),) for step in steps), start=1)
