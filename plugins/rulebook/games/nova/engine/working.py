"""A roll and a sheet as phrases, so that the commands, the pages and the tools all say the same."""

from collections.abc import Iterator
from dataclasses import dataclass

from rulebook.core.tally import total
from rulebook.core.wording import Phrase, phrase
from rulebook.games.nova.engine.action import (
    Action,
    Die,
    Pool,
    Rank,
    Roll,
    RollRules,
    Target,
    pool_of,
    target_of,
)
from rulebook.games.nova.engine.character import Attribute, CharacterRules, Stat
from rulebook.games.nova.engine.sheet import Sheet


def before_rolling(rules: RollRules, action: Action) -> Iterator[Phrase]:
    yield from pool_lines(rules, action)
    yield target_line(target_of(rules, action))


def pool_lines(rules: RollRules, action: Action) -> Iterator[Phrase]:
    pool = pool_of(rules, action)
    yield phrase(
        "nova.working.pool", attribute=action.attribute, talent=action.talent, dice=pool.dice
    )
    if action.extra_actions:
        yield phrase("nova.working.extra", count=action.extra_actions)
    if pool.dice and pool.advantages:
        yield phrase("nova.working.advantages", count=pool.advantages)
    if pool.dice and not pool.trained:
        yield phrase("nova.working.untrained", face=rules.die.minus)
    if pool.penalty:
        yield phrase("nova.working.penalty", count=pool.penalty)


def target_line(target: Target) -> Phrase:
    key = "nova.working.target" if target.difficulty > 0 else "nova.working.defence"
    return phrase(key, **vars(target))


def die_phrase(die: Die) -> Phrase:
    faces = " → ".join(map(str, die.faces))
    said = phrase("nova.working.die", faces=faces, successes=die.successes)
    if die.advantage:
        said = phrase("nova.working.advantage", die=said)
    return said if die.kept else phrase("nova.working.dropped", die=said)


def total_key(pool: Pool) -> str:
    return "nova.working.total-less" if pool.penalty else "nova.working.total"


def after_rolling(roll: Roll) -> Iterator[Phrase]:
    penalty = roll.pool.penalty
    yield phrase(
        total_key(roll.pool),
        rolled=roll.total + penalty,
        penalty=penalty,
        total=roll.total,
        difficulty=roll.target.difficulty,
    )
    yield from outcome_lines(roll.outcome, roll.backlash)


def outcome_lines(outcome: Rank, backlash: Rank | None) -> Iterator[Phrase]:
    yield phrase(f"nova.working.{outcome}")
    if backlash:
        yield phrase(f"nova.working.fumble.{backlash}")


@dataclass(frozen=True)
class Figure:
    """One figure of a sheet, and what it is made of."""

    id: str
    name: object
    value: object
    sources: tuple[Phrase, ...]


def figures(rules: CharacterRules, sheet: Sheet) -> Iterator[Figure]:
    for stat, lines in sheet.stats.items():
        shares = tuple(phrase("nova.line.share", **vars(line)) for line in lines)
        yield Figure(stat.value, stat, total(lines), shares)

    def figure(key: str, value: object, source: Phrase) -> Figure:
        return Figure(key, phrase(f"nova.sheet.{key}"), value, (source,))

    def graded(name: Attribute) -> Phrase:
        return phrase("nova.line.grade", name=name, grade=sheet.attributes[name].final)

    halved = phrase("nova.sheet.wounds.sum", vitality=total(sheet.stats[Stat.VITALITY]))
    yield figure("wounds", sheet.wounds, halved)
    yield figure("priority", sheet.priority, graded(Attribute.AGILITY))
    yield figure("recovery", sheet.recovery, graded(Attribute.PHYSIQUE))
    for name, table in rules.attributes.tables.items():
        if table.load:
            yield figure("load", table.load[sheet.attributes[name].final], graded(name))
