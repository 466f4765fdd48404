"""Two fighters as the attack sequence takes them: which skills, levels and armour count (6.2)."""

from collections.abc import Mapping
from dataclasses import dataclass, replace

from rulebook.games.nogum.engine.bazaar.items import Attack, Bar, Protection, Soak
from rulebook.games.nogum.engine.characters.account import sphere_of
from rulebook.games.nogum.engine.characters.recipes import HealthBar
from rulebook.games.nogum.engine.characters.rollable_skills import Knack
from rulebook.games.nogum.engine.characters.skills import ARCANE
from rulebook.games.nogum.engine.dice.tone import ToneCard
from rulebook.games.nogum.engine.fights.attack import Attacker, AttackRules, Defender
from rulebook.games.nogum.engine.fights.combat import CombatRules, Defence, Guard, defence_skill
from rulebook.games.nogum.engine.fights.fighter import Fighter, Use
from rulebook.games.nogum.engine.fights.health import wound_penalty
from rulebook.games.nogum.engine.fights.initiative import guard_skill

SOAKED_WITHOUT_ARMOUR = (Soak.MIND, Soak.WILL, Soak.REPUTATION)


@dataclass(frozen=True)
class FightRules:
    """`by_total` is for a ruleset whose initiative has no guards, and goes by the total alone.

    With `one_armour`, only the best protection counts.
    """

    attack: AttackRules
    cards: Mapping[str, ToneCard]
    by_total: bool = False
    one_armour: bool = False

    @property
    def combat(self) -> CombatRules:
        return self.attack.combat


@dataclass(frozen=True)
class Working:
    """Where a roll's bonus comes from."""

    knack: Knack | None
    modifier: int
    wounds: int
    protection: int = 0
    difficulty: int = 0

    @property
    def bonus(self) -> int:
        skill = self.knack.bonus if self.knack else 0
        return skill + self.modifier + self.wounds + self.protection + self.difficulty


@dataclass(frozen=True)
class Matchup:
    """`bar` is the place, among the defender's, of the bar that would be harmed.

    The attacker's level is taken in `sphere`, and so is the defender's unless `resisted_in` is set.
    """

    attacker: Attacker
    defenders: Mapping[Defence, Defender]
    workings: Mapping[Use, Working]
    sphere: str
    bar: int
    resisted_in: str | None = None


def matchup(
    rules: FightRules, scene: str, one: Fighter, other: Fighter, difficulty: int = 0
) -> Matchup:
    """Both levels are taken in the Sphere of the skill that attacks (3.1).

    The target of a spell uses instead the Sphere that takes the harm (4.7).
    """
    attack = one.weapon.attack
    worn = [it.protection for it in other.worn if it.on and _guards(it.protection, attack)]
    if rules.one_armour:
        worn = sorted(worn, key=lambda each: each.soak_bonus)[-1:]
    if any(each.full_soak for each in worn):
        attack = replace(attack, soak=Soak.FULL)
    strike = replace(_attack_working(rules.combat, one), difficulty=difficulty)
    sphere = strike.knack.sphere if strike.knack else sphere_of(attack)
    resisted_in = sphere_of(attack) if sphere == ARCANE else sphere
    key, card = _key(one, Use.ATTACK, strike), rules.cards[one.card or scene]
    attacker = Attacker(card, strike.bonus, attack, _grid(one, sphere) + key, one.weapon.reach, key)
    workings, defenders = {Use.ATTACK: strike}, {}
    for defence in Defence:
        use, arcane = Use(defence), bool(other.profile and other.profile.arcane)
        usual = defence_skill(rules.combat, attack.bar, defence, arcane)
        if defence is Defence.SOAK:
            usual = rules.combat.soak_skills.get(one.weapon.attack.soak, usual)
        added = sum(it.dodge_bonus if defence is Defence.DODGE else it.soak_bonus for it in worn)
        working = _working(rules.combat, other, use, (usual,) if usual else ())
        workings[use] = working = replace(working, protection=added)
        defenders[defence] = Defender(
            rules.cards[other.card or scene],
            working.bonus,
            defence,
            _grid(other, resisted_in),
            _key(other, use, working),
            sum(each.fixed_soak for each in worn),
        )
    apart = None if resisted_in == sphere else resisted_in
    return Matchup(attacker, defenders, workings, sphere, target_bar(other, attack), apart)


def initiative_working(rules: CombatRules, who: Fighter) -> Working | None:
    """Nothing if every skill that suits the guard is [Slow]. A Speciality is, unless another is
    named, the skill that attacks."""
    if who.profile is None:
        return _working(rules, who, Use.INITIATIVE, ())
    knacks, named = who.profile.knacks, who.choices[Use.INITIATIVE].knack
    if named is None and who.guard is Guard.SPECIALITY:
        attacking = _attack_working(rules, who).knack
        named = next((key for key, each in knacks.items() if each == attacking), None)
    bonuses = {key: each.bonus for key, each in knacks.items()}
    slow = tuple(key for key, each in knacks.items() if each.skill in who.profile.slow)
    skill = guard_skill(rules, who.guard, bonuses, slow, named)
    working = _working(rules, who, Use.INITIATIVE, ())
    return replace(working, knack=knacks[skill]) if skill else None


def target_bar(who: Fighter, attack: Attack) -> int:
    """Harm that has no bar of its own goes to the Mental one (6.5).

    A bar that the table hangs from the Mental one, such as Honour, is the bar of social harm.
    """
    if who.routes.get(attack.bar) in range(len(who.bars)):
        return who.routes[attack.bar]
    places: dict[str, int] = {}
    for index, each in enumerate(who.bars):
        if not each.own:
            places[each.bar] = index
        elif each.bar is HealthBar.MENTAL:
            places.setdefault(Bar.SOCIAL, index)
    return places.get(attack.bar, places.get(HealthBar.MENTAL, 0))


def _guards(given: Protection, attack: Attack) -> bool:
    if given.bar is Bar.PHYSICAL and attack.soak in SOAKED_WITHOUT_ARMOUR:
        return False
    return given.bar is attack.bar


def _attack_working(rules: CombatRules, who: Fighter) -> Working:
    weapon = who.weapon
    usual = rules.attacks.get(weapon.attack.bar, ())
    if weapon.spell:
        usual = rules.spell_skills
    elif weapon.id is None and weapon.attack.bar is Bar.PHYSICAL:
        usual = rules.unarmed_skills
    return _working(rules, who, Use.ATTACK, usual)


def _working(rules: CombatRules, who: Fighter, use: Use, usual: tuple[str, ...]) -> Working:
    choice, knacks = who.choices[use], who.profile.knacks if who.profile else {}
    suited = (knacks[key] for key in ((choice.knack,) if choice.knack else usual) if key in knacks)
    knack = max(suited, key=lambda each: (each.key, each.bonus), default=None)
    wounds = wound_penalty(rules, tuple(each.track for each in who.bars if each.hinders))
    return Working(knack, choice.bonus, wounds)


def _key(who: Fighter, use: Use, working: Working) -> int:
    """Two Keys in one Discipline do not add up (4.3)."""
    return max(who.choices[use].key, working.knack.key if working.knack else 0)


def _grid(who: Fighter, sphere: str) -> int:
    own = who.level or (who.profile.grid.get(sphere, 1) if who.profile else 1)
    worn = (each.protection for each in who.worn if each.on)
    return max([own, *(it.level or 0 for it in worn if sphere_of(Attack(bar=it.bar)) == sphere)])
