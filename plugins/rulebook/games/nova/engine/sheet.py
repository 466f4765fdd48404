"""A character worked out: the final Grades, what they cost, and the sums behind each stat."""

from collections.abc import Iterator, Mapping
from dataclasses import dataclass

from rulebook.core.tally import Line, total
from rulebook.core.wording import Phrase, phrase
from rulebook.games.nova.engine.character import (
    Attribute,
    Character,
    CharacterRules,
    Stat,
    Talent,
)
from rulebook.games.nova.engine.grades import Grade


@dataclass(frozen=True)
class Climb:
    """One attribute or talent: as `shared` out, as `settled` after the drop, and at the end."""

    shared: Grade
    settled: Grade
    final: Grade
    value: int


@dataclass(frozen=True)
class Budget:
    """A line that gives something back has a negative amount."""

    allowed: int
    lines: tuple[Line[int], ...]

    @property
    def spent(self) -> int:
        return total(self.lines)


@dataclass(frozen=True)
class Sheet:
    """`budgets` goes by the case file's fields: `attributes`, `talents` and `development`."""

    attributes: Mapping[Attribute, Climb]
    talents: Mapping[Talent, Climb]
    budgets: Mapping[str, Budget]
    stats: Mapping[Stat, tuple[Line[int], ...]]

    @property
    def wounds(self) -> int:
        return max(total(self.stats[Stat.VITALITY]) // 2, 0)

    @property
    def recovery(self) -> int:
        return max(self.attributes[Attribute.PHYSIQUE].value, 0)

    @property
    def priority(self) -> int:
        return self.attributes[Attribute.AGILITY].value


def sheet_of(rules: CharacterRules, character: Character) -> Sheet:
    """Works for an illegal character too: `legality` says what is wrong with it."""
    creation, bought = rules.creation, character.development
    start = creation.start

    def climb(shared: Grade, increments: int, drop: int) -> Climb:
        settled = shared if shared.rung > start.rung else shared.shifted(-drop)
        final = settled.shifted(increments)
        return Climb(shared, settled, final, rules.values[final])

    attributes = {
        each: climb(character.attributes.get(each, start), bought.attributes.get(each, 0), 0)
        for each in Attribute
    }
    talents = {
        each: climb(character.talents.get(each, start), bought.talents.get(each, 0), creation.drop)
        for each in Talent
    }
    purchases = tuple(_purchases(rules, character, attributes, talents))
    budgets = {
        "attributes": Budget(creation.attributes.increments, _shares(start, attributes)),
        "talents": Budget(creation.talents.increments, _shares(start, talents)),
        "development": Budget(creation.development.points, purchases),
    }
    stats = {stat: tuple(_stat(rules, character, attributes, stat)) for stat in Stat}
    return Sheet(attributes, talents, budgets, stats)


def _move(name: Attribute | Talent, start: Grade, end: Grade) -> Phrase:
    return phrase("nova.line.move", name=name, start=start, end=end)


def _shares(
    start: Grade, climbs: Mapping[Attribute, Climb] | Mapping[Talent, Climb]
) -> tuple[Line[int], ...]:
    return tuple(
        Line(_move(name, start, climb.shared), climb.shared.rung - start.rung)
        for name, climb in climbs.items()
        if climb.shared is not start
    )


def _purchases(
    rules: CharacterRules,
    character: Character,
    attributes: Mapping[Attribute, Climb],
    talents: Mapping[Talent, Climb],
) -> Iterator[Line[int]]:
    prices = rules.creation.development
    for attribute, climb in attributes.items():
        for start, end in _rises(climb):
            yield Line(_move(attribute, start, end), prices.of_attribute(end))
    for talent, climb in talents.items():
        for start, end in _rises(climb):
            yield Line(_move(talent, start, end), prices.talent)
    for perk in character.perks:
        key = "nova.line.drawback" if perk.cost < 0 else "nova.line.perk"
        yield Line(phrase(key, name=perk.name), perk.cost)


def _rises(climb: Climb) -> Iterator[tuple[Grade, Grade]]:
    for step in range(climb.final.rung - climb.settled.rung):
        yield climb.settled.shifted(step), climb.settled.shifted(step + 1)


def _stat(
    rules: CharacterRules, character: Character, attributes: Mapping[Attribute, Climb], stat: Stat
) -> Iterator[Line[int]]:
    if base := character.base.get(stat, rules.creation.base.get(stat, 0)):
        yield Line(phrase("nova.line.base"), base)
    for attribute, climb in attributes.items():
        if figures := rules.attributes.tables[attribute].gives.get(stat):
            label = phrase("nova.line.grade", name=attribute, grade=climb.final)
            yield Line(label, figures[climb.final.rung])
