"""The attack sequence (6.2): impact, mitigation, armour and the Reaper (4.5)."""

from collections import defaultdict
from collections.abc import Iterator, Mapping
from dataclasses import dataclass
from enum import StrEnum
from fractions import Fraction
from random import Random

from rulebook.core.dice import roll_die
from rulebook.games.nogum.engine.bazaar.items import Attack, Dodge, Reach, Soak
from rulebook.games.nogum.engine.dice import tone
from rulebook.games.nogum.engine.dice.tone import Rank, Roll, RollRules, ToneCard
from rulebook.games.nogum.engine.fights.combat import CombatRules, Defence, Gap, power_gap


@dataclass(frozen=True)
class AttackRules:
    """`max_damage` is what a Reaper deals at its own level; `top_level`, what "any" reaches."""

    roll: RollRules
    combat: CombatRules
    max_damage: int
    top_level: int


@dataclass(frozen=True)
class Attacker:
    """`level` is the Grid in the attack's Sphere plus any Key in the Discipline used.

    `reach` is the level that the weapon's own Key lets it touch. `key` is the Key's share of
    `level`: only that can lift a Reaper.
    """

    card: ToneCard
    bonus: int
    attack: Attack
    level: int = 1
    reach: int = 0
    key: int = 0


@dataclass(frozen=True)
class Defender:
    """`bonus` includes what protection adds to the roll; `armour` is the fixed soak that applies.

    `key` is the levels of a Key in the Discipline that defends.
    """

    card: ToneCard
    bonus: int
    defence: Defence
    level: int = 1
    key: int = 0
    armour: int = 0


class Beat(StrEnum):
    """What can happen in an attack, in order."""

    BELOW = "below"
    ABOVE = "above"
    OUTRANKED = "outranked"
    MISS = "miss"
    REAPER = "reaper"
    DAMAGE = "damage"
    CRITICAL = "critical"
    NO_DEFENCE = "no-defence"
    FAILED_DEFENCE = "failed-defence"
    FUMBLE = "fumble"
    STOPPED = "stopped"
    LESSENED = "lessened"
    PARTIAL_DODGE = "partial-dodge"
    ARMOUR = "armour"
    SOAK_CAP = "soak-cap"


@dataclass(frozen=True)
class Change:
    beat: Beat
    damage: int = 0


@dataclass(frozen=True)
class Harm:
    """The steps add up to `damage`. Whoever is `out` leaves the fight with none counted."""

    steps: tuple[Change, ...]
    damage: int = 0
    out: bool = False


@dataclass(frozen=True)
class Exchange:
    """A roll that the rules do not call for is left empty."""

    gap: Gap
    impact: Roll | None
    mitigation: Roll | None
    harm: Harm


@dataclass(frozen=True)
class DamageOdds:
    """The chances of each amount that can occur, and of `out`, add up to 1."""

    damage: Mapping[int, Fraction]
    out: Fraction
    mean: Fraction


def reaper_level(rules: AttackRules, attack: Attack) -> int:
    """0 for an ordinary attack."""
    return rules.top_level if isinstance(attack.reaper, Reach) else attack.reaper or 0


def _tag_allows(attack: Attack, defence: Defence) -> bool:
    if defence is Defence.DODGE:
        return attack.dodge is not Dodge.NONE
    return attack.soak is not Soak.NONE


def _level_to_reap(defender: Defender) -> int:
    """A Key to soak with helps to survive a Reaper; one to dodge with does not (4.2)."""
    return defender.level + (defender.key if defender.defence is Defence.SOAK else 0)


def _is_reaped(rules: AttackRules, attack: Attack, defender: Defender) -> bool:
    return _level_to_reap(defender) < reaper_level(rules, attack)


def _outranks_reaper(rules: AttackRules, attacker: Attacker, defender: Defender) -> bool:
    """However high its wielder's Grid, a Reaper does nothing above its level (4.5)."""
    if not isinstance(attacker.attack.reaper, int):
        return False
    lifted = reaper_level(rules, attacker.attack) + attacker.key
    return _level_to_reap(defender) > max(lifted, attacker.reach)


def gap_between(rules: AttackRules, attacker: Attacker, defender: Defender) -> Gap:
    """A Key in a defence that the weapon cancels matches a higher attacker, but stops no equal."""
    if _outranks_reaper(rules, attacker, defender):
        return Gap.BELOW
    attack, level = attacker.attack, defender.level + defender.key
    if not _tag_allows(attack, defender.defence):
        level = max(defender.level, min(level, attacker.level))
    return power_gap(attacker.level, level, max(attacker.reach, reaper_level(rules, attack)))


def defence_bonus(rules: AttackRules, attack: Attack, defender: Defender) -> int | None:
    """What the defender rolls with, before the Anchor holds it; nothing if there is no roll."""
    if not _tag_allows(attack, defender.defence):
        return None
    if defender.defence is Defence.DODGE:
        return defender.bonus + rules.combat.dodge_modifiers.get(attack.dodge, 0)
    return None if _is_reaped(rules, attack, defender) else defender.bonus


def settle(
    rules: AttackRules, attack: Attack, defender: Defender, impact: Rank, mitigation: Rank | None
) -> Harm:
    """The harm done once both ranks are known. A hazard is a success, or a critical if extreme."""
    if not impact.works:
        return Harm((Change(Beat.MISS),))
    if defence_bonus(rules, attack, defender) is None:
        mitigation = None
    escaped = mitigation is not None and mitigation.step >= impact.step
    if _is_reaped(rules, attack, defender) and not escaped:
        return Harm((Change(Beat.REAPER),), out=True)
    steps = list(_blow(rules, attack, impact, mitigation))
    if mitigation is not None and mitigation.works:
        blow = _sum(steps)
        lessened = Change(Beat.LESSENED, -min(rules.combat.partial_reduction, blow))
        steps.append(Change(Beat.STOPPED, -blow) if escaped else lessened)
    steps += _tags_and_armour(rules, attack, defender, steps)
    return Harm(tuple(steps), _sum(steps))


def _sum(steps: list[Change]) -> int:
    return sum(step.damage for step in steps)


def _blow(
    rules: AttackRules, attack: Attack, impact: Rank, mitigation: Rank | None
) -> Iterator[Change]:
    yield Change(Beat.DAMAGE, attack.damage if isinstance(attack.damage, int) else rules.max_damage)
    if impact is Rank.CRITICAL:
        yield Change(Beat.CRITICAL, rules.combat.critical_damage)
    if mitigation is None:
        yield Change(Beat.NO_DEFENCE)
    elif mitigation is Rank.FUMBLE:
        yield Change(Beat.FUMBLE, rules.combat.fumble_damage)
    elif not mitigation.works:
        yield Change(Beat.FAILED_DEFENCE)


def _tags_and_armour(
    rules: AttackRules, attack: Attack, defender: Defender, steps: list[Change]
) -> list[Change]:
    """Tags bind on ties too. Soak caps the roll's reduction and the armour's together."""
    left, more = _sum(steps), []
    reduced = -sum(step.damage for step in steps if step.damage < 0)
    soaked = reduced if defender.defence is Defence.SOAK else 0
    if defender.defence is Defence.DODGE and attack.dodge is Dodge.PARTIAL:
        least = min(rules.combat.partial_dodge_damage, left + reduced)
        if left < least:
            more.append(Change(Beat.PARTIAL_DODGE, least - left))
            left = least
    if attack.soak is not Soak.NONE and (armour := min(defender.armour, left)) > 0:
        more.append(Change(Beat.ARMOUR, -armour))
        soaked += armour
    if attack.soak.cap is not None and soaked > attack.soak.cap:
        more.append(Change(Beat.SOAK_CAP, soaked - attack.soak.cap))
    return more


def without_dice(rules: AttackRules, attacker: Attacker, defender: Defender) -> Harm | None:
    """The harm done, if the levels alone settle it."""
    gap = gap_between(rules, attacker, defender)
    if gap is Gap.EVEN:
        return None
    beat = Beat.OUTRANKED if _outranks_reaper(rules, attacker, defender) else Beat(gap.value)
    return Harm((Change(beat),), out=gap is Gap.ABOVE)


def resolve_attack(
    rules: AttackRules, attacker: Attacker, defender: Defender, dice: tuple[int, ...]
) -> Exchange:
    """`dice` are the attacker's red and blue, then the defender's; unneeded ones may be absent."""
    gap = gap_between(rules, attacker, defender)
    if harm := without_dice(rules, attacker, defender):
        return Exchange(gap, None, None, harm)
    impact = tone.resolve(rules.roll, attacker.card, dice[0], dice[1], attacker.bonus)
    bonus, mitigation = defence_bonus(rules, attacker.attack, defender), None
    if impact.rank.works and bonus is not None:
        mitigation = tone.resolve(rules.roll, defender.card, dice[2], dice[3], bonus)
    rank = mitigation.rank if mitigation else None
    return Exchange(
        gap, impact, mitigation, settle(rules, attacker.attack, defender, impact.rank, rank)
    )


def roll_attack(
    rules: AttackRules, attacker: Attacker, defender: Defender, seed: int | None
) -> Exchange:
    rng = Random(seed)
    dice = tuple(roll_die(rules.roll.sides, rng) for _ in range(4))
    return resolve_attack(rules, attacker, defender, dice)


def damage_odds(
    rules: AttackRules, attacker: Attacker, defender: Defender, impact: Rank | None = None
) -> DamageOdds:
    """With an `impact`, the odds that remain once the attacker has rolled it."""
    damage: dict[int, Fraction] = defaultdict(Fraction)
    out = Fraction(0)
    for harm, chance in _harms(rules, attacker, defender, impact):
        if harm.out:
            out += chance
        elif chance:
            damage[harm.damage] += chance
    mean = sum((amount * chance for amount, chance in damage.items()), Fraction(0))
    return DamageOdds(dict(sorted(damage.items())), out, mean)


def _harms(
    rules: AttackRules, attacker: Attacker, defender: Defender, known: Rank | None
) -> Iterator[tuple[Harm, Fraction]]:
    if harm := without_dice(rules, attacker, defender):
        yield harm, Fraction(1)
        return
    bonus = defence_bonus(rules, attacker.attack, defender)
    answers: list[tuple[Rank | None, Fraction]] = [(None, Fraction(1))]
    if bonus is not None:
        answers = list(tone.odds(rules.roll, defender.card, bonus).items())
    impacts = (
        {known: Fraction(1)} if known else tone.odds(rules.roll, attacker.card, attacker.bonus)
    )
    for impact, first in impacts.items():
        for answer, second in answers:
            yield settle(rules, attacker.attack, defender, impact, answer), first * second


def best_defence(rules: AttackRules, attacker: Attacker, options: tuple[Defender, ...]) -> Defender:
    """The option least likely to end the fight outright, then the one that takes least damage."""

    def danger(option: Defender) -> tuple[Fraction, Fraction, bool]:
        odds = damage_odds(rules, attacker, option)
        return odds.out, odds.mean, defence_bonus(rules, attacker.attack, option) is None

    return min(options, key=danger)
