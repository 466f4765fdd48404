"""Initiative, attacks, health and Style (2.5 to 2.8), in a mode that is named by its id."""

from dataclasses import dataclass
from fractions import Fraction
from itertools import groupby

from rulebook.games.accelerated.engine.equipment import Armour
from rulebook.games.accelerated.engine.rules import Ruleset
from rulebook.games.nogum.engine.variants import (
    Attack,
    Attacker,
    AttackRules,
    CombatRules,
    Contender,
    DamageOdds,
    Defence,
    Defender,
    Exchange,
    Health,
    Rank,
    Roll,
    Track,
    Turn,
    attack,
    health,
    initiative,
    style,
)

# The complete game reads it as a success.
STYLE_AT_A_COST = Rank.FAILURE


@dataclass(frozen=True)
class Strike:
    """`level` is the attacker's Grid, and `key` the levels of a Key in the skill used."""

    attack: Attack
    bonus: int = 0
    level: int = 1
    key: int = 0


@dataclass(frozen=True)
class Reaction:
    """`bonus` leaves out the `armour`, which counts only for a soak."""

    defence: Defence
    bonus: int = 0
    armour: Armour | None = None
    level: int = 1
    key: int = 0


def damage_odds(ruleset: Ruleset, mode: str, strike: Strike, reaction: Reaction) -> DamageOdds:
    return attack.damage_odds(*sides(ruleset, mode, strike, reaction))


def roll_attack(
    ruleset: Ruleset, mode: str, strike: Strike, reaction: Reaction, seed: int | None
) -> Exchange:
    return attack.roll_attack(*sides(ruleset, mode, strike, reaction), seed)


def sides(
    ruleset: Ruleset, mode: str, strike: Strike, reaction: Reaction
) -> tuple[AttackRules, Attacker, Defender]:
    """The first arguments of the functions in the complete game's `attack`."""
    card, level = ruleset.mode(mode).card, strike.level + strike.key
    bonus = reaction.bonus
    if reaction.armour and reaction.defence is Defence.SOAK:
        bonus += ruleset.equipment.armour[reaction.armour]
    figures = combat_rules(ruleset, mode), ruleset.combat.reaper_damage, ruleset.grid.top_level
    return (
        AttackRules(ruleset.roll, *figures),
        Attacker(card, strike.bonus, strike.attack, level, key=strike.key),
        Defender(card, bonus, reaction.defence, reaction.level, reaction.key),
    )


def combat_rules(ruleset: Ruleset, mode: str | None = None) -> CombatRules:
    own = ruleset.combat
    return CombatRules(
        own.critical_damage,
        own.fumble_damage,
        own.partial_reduction,
        own.partial_dodge_damage,
        own.dodge_modifiers,
        blocks=ruleset.mode(mode).blocks,
        zooms={},
        wounds=own.wounds,
    )


def hurt(ruleset: Ruleset, mode: str, marked: int, damage: int, out: bool = False) -> Health:
    """Cross off `damage` more boxes, or all of them if the harm took the character `out`."""
    track = Track(ruleset.health.boxes(ruleset.mode(mode)), marked)
    return health.hurt(combat_rules(ruleset, mode), track, damage, out)


def roll_initiative(
    ruleset: Ruleset, mode: str, contenders: tuple[Contender, ...], seed: int | None
) -> tuple[tuple[Turn, ...], ...]:
    """From the highest total down, whatever the bands. The GM orders those who share a group."""

    def lateness(turn: Turn) -> tuple[bool, int]:
        return turn.roll is None, -turn.roll.total if turn.roll else 0

    turns = initiative.roll_initiative(ruleset.roll, ruleset.mode(mode).card, contenders, seed)
    return tuple(tuple(tied) for _, tied in groupby(sorted(turns, key=lateness), lateness))


def roll_style(ruleset: Ruleset, mode: str, seed: int | None, modifier: int = 0) -> Roll:
    bonus = ruleset.character.style + modifier
    return style.roll_style(ruleset.roll, ruleset.mode(mode), bonus, seed, STYLE_AT_A_COST)


def style_odds(ruleset: Ruleset, mode: str, modifier: int = 0) -> dict[Rank, Fraction]:
    bonus = ruleset.character.style + modifier
    return style.style_odds(ruleset.roll, ruleset.mode(mode), bonus, STYLE_AT_A_COST)
