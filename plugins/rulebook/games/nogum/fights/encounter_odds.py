"""A party's chances against ever more of one foe, and the record that keeps them.

The combat tool's estimate takes seconds for each row, so a build only reads what was recorded.
"""

from collections.abc import Iterator, Mapping
from dataclasses import dataclass, field, replace
from enum import StrEnum
from hashlib import sha256
from typing import Annotated

from rulebook.api import ADDED, Between, Dataset, Problem, Shelf, Text
from rulebook.games.nogum.data import CARDS, CASES, FOES
from rulebook.games.nogum.engine.characters.recipes import Zoom
from rulebook.games.nogum.engine.estimates.trials import estimate
from rulebook.games.nogum.engine.fights import fight as moves
from rulebook.games.nogum.engine.fights.combat import Defence
from rulebook.games.nogum.engine.fights.fighter import Fighter, Use
from rulebook.games.nogum.engine.fights.matchup import FightRules, matchup
from rulebook.games.nogum.engine.fights.roster import MOST_A_SIDE
from rulebook.games.nogum.engine.fights.rounds import contender
from rulebook.games.nogum.engine.fights.state import Fight
from rulebook.games.nogum.fights.fighters import fight_rules, foe_of, hero_of, unknown

FORMAT = 1
# The least chance of winning, in per cent, of an easy fight and of an even one.
EASY, EVEN = 95, 50


class Lent(StrEnum):
    """What a momentary Key covers, for every hero, up to the foe's level (4.4)."""

    ATTACK = "attack"
    EVERYTHING = "everything"


@dataclass(frozen=True)
class EncounterRow:
    """`zoom` is the heroes'. `heroes` replaces the table's."""

    name: Text
    foe: str
    card: str | None = None
    zoom: Zoom | None = None
    key: Lent | None = None
    heroes: tuple[str, ...] = ()


@dataclass(frozen=True)
class Encounters:
    title: Text
    heroes: tuple[str, ...]
    rows: tuple[EncounterRow, ...]
    former_ids: tuple[str, ...] = field(default=(), metadata=ADDED)


@dataclass(frozen=True)
class RecordedOdds:
    """By `fingerprint`, the heroes' chance of winning, in per cent, against one foe, two…"""

    format: int
    wins: Mapping[str, tuple[Annotated[int, Between(0, 100)], ...]]


def fight_of(shelf: Shelf, table: Encounters, row: EncounterRow, count: int = 1) -> Fight:
    """The foes are one group, as when the combat tool adds several."""
    rules, foe = fight_rules(shelf), foe_of(shelf, row.foe)
    party = (replace(hero_of(shelf, it), card=None) for it in row.heroes or table.heroes)
    heroes = [_with_key(rules, each, foe, row.key) for each in party]
    sides = (
        *(replace(each, team=0, protagonist=True) for each in heroes),
        *[replace(foe, team=1, group=1)] * count,
    )
    fight = Fight(row.card or rules.attack.roll.default_card, sides)
    if row.zoom:
        for who in range(len(heroes)):
            fight = moves.rezoom(rules, fight, who, row.zoom)
    return replace(fight, waiting=fight.order)


def _with_key(rules: FightRules, hero: Fighter, foe: Fighter, key: Lent | None) -> Fighter:
    """It closes the gap in each Sphere that the two attack in, and never opens one."""
    if key is None:
        return hero
    card = rules.attack.roll.default_card
    out, back = matchup(rules, card, hero, foe), matchup(rules, card, foe, hero)
    gaps = {Use.ATTACK: out.defenders[Defence.SOAK].level - out.attacker.level + out.attacker.key}
    if key is Lent.EVERYTHING:
        gaps |= {Use(way): back.attacker.level - it.level for way, it in back.defenders.items()}
    lent = {use: replace(hero.choices[use], key=max(gap, 0)) for use, gap in gaps.items()}
    return replace(hero, choices={**hero.choices, **lent})


def chances(shelf: Shelf, table: Encounters, row: EncounterRow) -> tuple[int, ...]:
    """They stop at the first deadly fight, or at the most foes that a fight can hold."""
    found: list[int] = []
    while len(found) < MOST_A_SIDE and min(found, default=100) >= EVEN:
        fight = fight_of(shelf, table, row, len(found) + 1)
        found.append(round(100 * estimate(fight_rules(shelf), fight).wins[0]))
    return tuple(found)


def fingerprint(shelf: Shelf, table: Encounters, row: EncounterRow) -> str:
    """It changes with any number that the chances depend on, and with no text."""
    numbers = _numbers(fight_rules(shelf), fight_of(shelf, table, row))
    return "x" + sha256(" ".join(map(str, numbers)).encode()).hexdigest()[:11]


def _numbers(rules: FightRules, fight: Fight) -> Iterator[object]:
    card, combat, roll = rules.cards[fight.card], rules.combat, rules.attack.roll
    yield from (card.reading, card.tn, card.doubles, card.fumble, card.critical, card.cost)
    yield from (roll.sides, roll.anchor.low, roll.anchor.high, rules.attack.max_damage)
    yield from (combat.critical_damage, combat.fumble_damage, combat.partial_reduction)
    yield from (
        combat.partial_dodge_damage,
        combat.blocks,
        combat.wounds.first,
        combat.wounds.second,
    )
    *heroes, foe = fight.sides
    yield from (contender(rules, fight, who).bonus for who in range(len(fight.sides)))
    for one, other in (pair for hero in heroes for pair in ((hero, foe), (foe, hero))):
        match = matchup(rules, fight.card, one, other)
        attacker, tags = match.attacker, match.attacker.attack
        yield from (attacker.bonus, attacker.level, attacker.reach, attacker.key, match.bar)
        yield from (tags.damage, tags.reaper, tags.dodge, tags.soak)
        yield from (combat.dodge_modifiers.get(tags.dodge), other.bars[match.bar].track.boxes)
        yield from ((it.bonus, it.level, it.key, it.armour) for it in match.defenders.values())


def _problems(table: Encounters, shelf: Shelf) -> Iterator[Problem]:
    if not table.heroes:
        yield Problem("missing-field", (), {"field": "heroes"})
    for index, key in enumerate(table.heroes):
        yield from unknown(shelf, CASES, key, ("heroes", index))
    for place, row in enumerate(table.rows):
        yield from unknown(shelf, FOES, row.foe, ("rows", place, "foe"))
        yield from unknown(shelf, CARDS, row.card, ("rows", place, "card")) if row.card else ()
        for index, key in enumerate(row.heroes):
            yield from unknown(shelf, CASES, key, ("rows", place, "heroes", index))


def _record_problems(record: RecordedOdds, _: Shelf) -> Iterator[Problem]:
    if record.format != FORMAT:
        yield Problem("newer-record", ("format",), {"text": record.format})


ENCOUNTERS = Dataset(
    "nogum/encounters/*.yml",
    Encounters,
    _problems,
    kind="encounters",
    refers=(("heroes", "case"), ("rows.heroes", "case"), ("rows.foe", "foe")),
)
RECORDED = Dataset("nogum/encounter-odds.yml", RecordedOdds, _record_problems)
