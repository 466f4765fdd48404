"""Weapons, attacks, health and initiative (2.5 to 2.7)."""

from fractions import Fraction

import icepool
import pytest
from hypothesis import given
from hypothesis import strategies as st

from helpers.commands import answer
from rulebook.games.accelerated.engine import fight
from rulebook.games.accelerated.engine.equipment import Armour
from rulebook.games.accelerated.engine.fight import Reaction, Strike
from rulebook.games.nogum.engine.bazaar.items import Attack, Dodge, Soak
from rulebook.games.nogum.engine.dice import tone
from rulebook.games.nogum.engine.fights import attack
from rulebook.games.nogum.engine.fights.combat import Defence, Gap
from rulebook.games.nogum.engine.fights.initiative import Contender

FUMBLE, FAILURE, COST, SUCCESS, CRITICAL = range(5)
# Damage, Reaper, Dodge and Soak, from the table of examples in 2.6.
PRINTED = {
    "knife": (1, None, "full", "full"),
    "sword": (2, None, "full", "full"),
    "mace": (2, None, "full", "max-1"),
    "bow": (1, None, "full", "full"),
    "pistol": (1, None, "none", "full"),
    "magnum": (2, None, "none", "full"),
    "blaster": (2, None, "full", "max-1"),
    "grenade": (None, 2, "hard", "none"),
    "laser-rifle": (2, None, "none", "full"),
    "sniper": (None, 2, "none", "none"),
}


def test_the_weapons_have_their_printed_tags(rules):
    attacks = {key: rules.items[key].attack for key in PRINTED}
    assert {key: (a.damage, a.reaper, a.dodge, a.soak) for key, a in attacks.items()} == PRINTED


def levels(rules, mode, bonus):
    """A die of result levels. `test_modes` holds these odds to the printed table."""
    odds = tone.odds(rules.roll, rules.mode(mode), bonus).values()
    return icepool.Die({level: int(chance * 100) for level, chance in enumerate(odds) if chance})


def printed_damage(weapon, soaks, hit, defence):
    """The formula in 2.6: damage, plus the critical and the fumble, less the reduction."""
    if hit < COST:
        return 0
    blow = weapon.damage + (hit == CRITICAL)
    if (weapon.soak if soaks else weapon.dodge) == "none":
        return blow
    reduction = blow if defence >= hit else int(defence >= COST)
    if soaks and weapon.soak == "max-1":
        reduction = min(reduction, 1)
    if not soaks and weapon.dodge == "partial":
        reduction = min(reduction, blow - 1)
    return blow + (defence == FUMBLE) - reduction


@given(
    mode=st.sampled_from(["optimistic", "neutral", "chaos", "terror"]),
    weapon=st.builds(
        Attack,
        damage=st.integers(1, 2),
        dodge=st.sampled_from(Dodge),
        soak=st.sampled_from([Soak.FULL, Soak.MAX_1, Soak.NONE]),
    ),
    bonuses=st.tuples(st.integers(-3, 5), st.integers(-3, 5)),
    armour=st.sampled_from([None, *Armour]),
)
def test_damage_odds_agree_with_icepool(rules, mode, weapon, bonuses, armour):
    for defence in Defence:
        soaks = defence is Defence.SOAK
        extra = {"light": 1, "heavy": 2}.get(armour, 0) if soaks else 0
        extra += 0 if soaks else {"easy": 2, "hard": -2}.get(weapon.dodge, 0)
        die = icepool.map(
            lambda hit, held, soaks=soaks: printed_damage(weapon, soaks, hit, held),
            levels(rules, mode, bonuses[0]),
            levels(rules, mode, bonuses[1] + extra),
        )
        reaction = Reaction(defence, bonuses[1], armour)
        ours = fight.damage_odds(rules, mode, Strike(weapon, bonuses[0]), reaction)
        assert ours.damage == {amount: die.probability(amount) for amount in die}


@pytest.mark.parametrize(
    ("swing", "defence", "red", "damage"),
    [
        (7, "dodge", 4, 0),
        (7, "soak", 4, 1),
        (10, "dodge", 4, 2),
        (10, "dodge", 2, 3),
        (10, "dodge", 1, 4),
        (10, "dodge", 10, 0),
    ],
)
def test_the_example_of_the_mace(rules, swing, defence, red, damage):
    strike, reaction = Strike(rules.items["mace"].attack, 2), Reaction(Defence(defence), 2)
    sides = fight.sides(rules, "neutral", strike, reaction)
    assert attack.resolve_attack(*sides, (swing, 1, red, 1)).harm.damage == damage


def test_a_reaper_below_at_and_above_its_level(rules):
    def against(target, defence=Defence.DODGE, **wielder):
        strike = Strike(rules.items["grenade"].attack, **wielder)
        return fight.damage_odds(rules, "neutral", strike, Reaction(defence, level=target))

    # A success (4 faces) is escaped on 8 to 10 at −2, and a critical only on a 10.
    assert against(1).out == Fraction(4 * 7 + 1 * 9, 100)
    assert against(1, Defence.SOAK).out == Fraction(1, 2)
    assert against(2, Defence.SOAK).damage == {
        0: Fraction(1, 2),
        2: Fraction(2, 5),
        3: Fraction(1, 10),
    }
    assert against(3).damage == against(3, level=3).damage == {0: 1}
    assert against(3, key=2).mean == against(2).mean > 0


def test_kiras_key_beats_a_thug_and_matches_a_cyborg(rules):
    strike = Strike(rules.items["magnum"].attack, 4, key=1)
    thug, cyborg, tank = (
        fight.roll_attack(rules, "neutral", strike, Reaction(Defence.SOAK, level=level), 1)
        for level in (1, 2, 3)
    )
    assert (thug.gap, thug.impact, thug.harm.out) == (Gap.ABOVE, None, True)
    assert (cyborg.gap, cyborg.impact.bonus) == (Gap.EVEN, 4)
    assert (tank.gap, tank.impact, tank.harm.damage) == (Gap.BELOW, None, 0)


def test_the_command_soaks_a_bullet_in_armour(intact):
    found = answer("odds", "accelerated", "--item", "pistol", "--armour", "heavy", root=intact)
    # Half the shots miss. At +2, the soak fumbles on 1 face, fails on 2 and is critical on 1.
    hundredths = {"0": 50 + 4 * 7 + 1, "1": 4 * 2 + 6, "2": 4 * 1 + 2, "3": 1}
    assert found["defence"] == "soak"
    assert found["damage"] == {key: str(Fraction(n, 100)) for key, n in hundredths.items()}


def test_nine_boxes_go_from_minus_one_to_minus_three_to_out(rules):
    states = [fight.hurt(rules, "chaos", 0, damage) for damage in range(10)]
    assert [each.penalty for each in states[:9]] == [0] * 3 + [-1] * 3 + [-3] * 3
    assert [each.condition == "out" for each in states] == [False] * 9 + [True]


def test_in_terror_two_serious_hits_or_one_critical_are_enough(rules):
    first = fight.hurt(rules, "terror", 0, 2)
    assert (first.condition, first.penalty) == ("healthy", 0)
    assert fight.hurt(rules, "terror", first.track.marked, 2).condition == "out"
    assert fight.hurt(rules, "terror", 0, 3).condition == "out"


@given(st.lists(st.integers(-2, 4), min_size=1, max_size=8), st.integers(0, 999))
def test_initiative_goes_by_the_total_alone_and_leaves_ties_to_the_gm(rules, bonuses, seed):
    contenders = tuple(Contender(str(n), bonus) for n, bonus in enumerate(bonuses))
    groups = fight.roll_initiative(rules, "chaos", contenders, seed)
    totals = [{turn.roll.red + turn.contender.bonus for turn in group} for group in groups]
    assert totals == [{total} for total in sorted(set().union(*totals), reverse=True)]
    assert sum(map(len, groups)) == len(bonuses)
