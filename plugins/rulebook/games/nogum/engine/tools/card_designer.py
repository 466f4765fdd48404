"""What the card designer asks of the engine (A.7)."""

from collections.abc import Mapping
from dataclasses import dataclass, replace
from fractions import Fraction
from math import lcm
from random import Random

from rulebook.core.dice import Span
from rulebook.core.findings import Problem
from rulebook.core.ids import usable_id
from rulebook.core.problems import without_blanks
from rulebook.core.text import Text
from rulebook.games.nogum.engine.dice import tone
from rulebook.games.nogum.engine.dice.tone import Rank, Reading, Roll, RollRules, ToneCard

# At each bonus of the Anchor, the chance of each rank, and of `works`.
Curve = tuple[Mapping[str, Fraction], ...]


@dataclass(frozen=True)
class Design:
    """A card by the widths of its bands, which keep their sense when the reading or TN changes."""

    name: Text
    reading: Reading
    tn: int
    fumble: int
    critical: int
    cost: int
    doubles: bool


@dataclass(frozen=True)
class Study:
    """`nearest` is the book's card with the closest odds; they may be the `same`."""

    card: ToneCard
    file: str | None
    curve: Curve
    nearest: str
    same: bool
    problems: tuple[Problem, ...]


def design_of(card: ToneCard) -> Design:
    bands = (card.fumble, card.critical, card.cost)
    fumble, critical, cost = (band.high - band.low + 1 if band else 0 for band in bands)
    return Design(card.name, card.reading, card.tn, fumble, critical, cost, card.doubles)


def card_of(rules: RollRules, design: Design) -> ToneCard:
    """Fumbles count up from the worst reading, criticals down from the best, costs from the TN."""
    low, high = tone.band_limits(rules, design.reading, design.doubles)
    return ToneCard(
        design.name,
        design.reading,
        design.tn,
        fumble=Span(low, low + design.fumble - 1),
        critical=Span(high - design.critical + 1, high),
        cost=Span(design.tn, design.tn + design.cost - 1) if design.cost else None,
        doubles=design.doubles,
    )


def curve(rules: RollRules, card: ToneCard) -> Curve:
    # Odds are kept by card, and each letter of a name would make another.
    nameless = replace(card, name=Text({}))
    by_bonus = (tone.odds(rules, nameless, bonus) for bonus in rules.anchor.bonuses)
    return tuple(
        {rank.value: odds[rank] for rank in Rank} | {"works": tone.works(odds)} for odds in by_bonus
    )


def study(rules: RollRules, design: Design, curves: Mapping[str, Curve]) -> Study:
    """`curves` are those of the book's cards, by id."""
    card = card_of(rules, replace(design, name=without_blanks(design.name)))
    key, named = usable_id(design.name.pick("en")), ("name", design.name.language_for("en"))
    own, file = curve(rules, card), f"data/nogum/cards/{key}.yml"
    problems = list(tone.card_problems(card, rules))
    if key in curves:
        problems.append(Problem("duplicate-id", named, {"id": key, "other": file}))
    elif not key and any(design.name.values()):
        params = {"id": design.name.pick("en"), "good": "card"}
        problems.append(Problem("bad-id", named, params))
    nearest = min(curves, key=lambda other: _distance(own, curves[other]))
    same = _distance(own, curves[nearest]) == 0
    return Study(card, file if key else None, own, nearest, same, tuple(problems))


def roll(rules: RollRules, design: Design, bonus: int, seed: int | None) -> Roll:
    return tone.roll(rules, card_of(rules, design), bonus, Random(seed))


def _distance(one: Curve, other: Curve) -> Fraction:
    """Added up as whole numbers, which is several times quicker than as fractions."""
    steps = zip(one, other, strict=True)
    pairs = [(*a[it].as_integer_ratio(), *b[it].as_integer_ratio()) for a, b in steps for it in a]
    scale = lcm(*{b * d for _, b, _, d in pairs})
    return Fraction(sum(abs(a * d - c * b) * (scale // (b * d)) for a, b, c, d in pairs), scale)
