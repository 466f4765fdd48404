"""Chapter 6, the Reaper (4.5) and Style (3.5), against the author's figures and icepool."""

import json
from dataclasses import replace
from fractions import Fraction

import icepool
import pytest
from hypothesis import given
from hypothesis import strategies as st

from helpers.commands import answer, run, write
from rulebook.core import bridge
from rulebook.core.json_values import to_plain
from rulebook.games.nogum.data import CARDS, ITEMS, attack_rules
from rulebook.games.nogum.engine.bazaar.items import Attack, Dodge, Reach, Soak
from rulebook.games.nogum.engine.dice import style, tone
from rulebook.games.nogum.engine.dice.tone import Rank
from rulebook.games.nogum.engine.fights import initiative
from rulebook.games.nogum.engine.fights.attack import (
    Attacker,
    Beat,
    Defender,
    best_defence,
    damage_odds,
    gap_between,
    resolve_attack,
    roll_attack,
    settle,
)
from rulebook.games.nogum.engine.fights.combat import Defence, Gap, power_gap
from rulebook.games.nogum.engine.fights.initiative import Contender, Turn

DODGE, SOAK = Defence
FUMBLE, FAILURE, COST, SUCCESS, CRITICAL = Rank
SWORD = Attack(damage=2)
GRENADE = Attack(reaper=2, dodge=Dodge.HARD, soak=Soak.NONE)


@pytest.fixture(scope="module")
def rules(shelf):
    return attack_rules(shelf)


@pytest.fixture(scope="module")
def cards(shelf):
    return shelf.values(CARDS)


def test_the_scene_at_the_margraves_house(rules, cards, shelf):
    card, stake = cards["realist"], shelf.get(ITEMS, "wooden-stake").value.attack

    def turn(who, red, blue):
        return Turn(Contender(who, 2), tone.resolve(rules.roll, card, red, blue, 2))

    assert (power_gap(1, 2), power_gap(1, 2, reach=2)) == (Gap.BELOW, Gap.EVEN)
    order = initiative.turn_order((turn("margrave", 5, 5), turn("tomás", 6, 5), turn("inés", 7, 6)))
    assert [(it.contender.id, it.roll.total) for it in order] == [
        ("inés", 15),
        ("tomás", 13),
        ("margrave", 12),
    ]

    vampire, human = Attacker(card, 2, Attack(damage=1), level=2), Defender(card, 2, DODGE)
    doorman = resolve_attack(rules, vampire, human, ())
    assert (doorman.impact, doorman.mitigation, doorman.harm.out) == (None, None, True)
    flourish = style.as_style(tone.resolve(rules.roll, card, 6, 5, 2))
    assert (flourish.total, flourish.rank) == (13, SUCCESS)

    margrave = Defender(card, 2, DODGE, level=2)
    thrust = resolve_attack(rules, Attacker(card, 2 - 1, stake, reach=2), margrave, (8, 4, 7, 5))
    assert (thrust.impact.total, thrust.impact.rank) == (13, SUCCESS)
    assert (thrust.mitigation.total, thrust.mitigation.rank) == (12, SUCCESS)
    assert (thrust.harm.damage, thrust.harm.out) == (0, False)

    bare_handed = resolve_attack(rules, Attacker(card, 2, Attack(damage=1)), margrave, ())
    assert (bare_handed.gap, bare_handed.harm.damage, bare_handed.harm.out) == (Gap.BELOW, 0, False)
    assert gap_between(rules, vampire, margrave) is Gap.EVEN


@pytest.mark.parametrize(
    ("card", "hits", "fumbles"), [("nightmare", 49, 19), ("first-gear", 70, 10)]
)
def test_the_monster_misses_51_and_fumbles_19_unless_it_does_not_tremble(card, hits, fumbles):
    found = answer("odds", "nogum", "--card", card, "--bonus", 2, "--item", "inevitable-weapon")
    assert Fraction(found["outcomes"]["fumble"]) == Fraction(fumbles, 100)
    assert {key: Fraction(it) * 100 for key, it in found["damage"].items()} == {
        "0": 100 - hits,
        "out": hits,
    }


def test_between_masters_about_one_blow_in_seven_hurts(rules, cards):
    card = cards["realist"]
    fists = Attacker(card, 4, Attack(damage=1), level=5)
    odds = damage_odds(rules, fists, Defender(card, 4, DODGE, level=5))
    assert round(1 / (1 - odds.damage[0])) == 7


@pytest.mark.parametrize(
    ("attack", "defence", "armour", "impact", "mitigation", "damage"),
    [
        (SWORD, DODGE, 0, FAILURE, FUMBLE, 0),
        (SWORD, DODGE, 0, SUCCESS, SUCCESS, 0),
        (SWORD, DODGE, 0, COST, COST, 0),
        (SWORD, DODGE, 0, CRITICAL, CRITICAL, 0),
        (SWORD, DODGE, 0, SUCCESS, COST, 1),
        (SWORD, DODGE, 0, CRITICAL, SUCCESS, 2),
        (SWORD, DODGE, 0, COST, FAILURE, 2),
        (SWORD, DODGE, 0, SUCCESS, FUMBLE, 3),
        (SWORD, SOAK, 0, CRITICAL, FUMBLE, 4),
        (Attack(2, dodge=Dodge.PARTIAL), DODGE, 0, SUCCESS, CRITICAL, 1),
        (Attack(1, dodge=Dodge.PARTIAL), DODGE, 0, SUCCESS, COST, 1),
        (Attack(0, dodge=Dodge.PARTIAL), DODGE, 0, SUCCESS, SUCCESS, 0),
        (Attack(2, dodge=Dodge.PARTIAL), SOAK, 0, SUCCESS, SUCCESS, 0),
        (Attack(2, dodge=Dodge.PARTIAL), DODGE, 1, SUCCESS, SUCCESS, 0),
        (Attack(2, dodge=Dodge.NONE), DODGE, 0, SUCCESS, CRITICAL, 2),
        (Attack(2, dodge=Dodge.NONE), DODGE, 0, SUCCESS, FUMBLE, 2),
        (Attack(2, soak=Soak.MAX_1), SOAK, 0, SUCCESS, SUCCESS, 1),
        (Attack(2, soak=Soak.MAX_1), DODGE, 0, SUCCESS, SUCCESS, 0),
        (Attack(2, soak=Soak.MAX_2), SOAK, 0, CRITICAL, CRITICAL, 1),
        (Attack(2, soak=Soak.MIND), SOAK, 0, SUCCESS, SUCCESS, 0),
        (SWORD, SOAK, 1, SUCCESS, FAILURE, 1),
        (SWORD, SOAK, 1, CRITICAL, SUCCESS, 1),
        (SWORD, SOAK, 9, SUCCESS, FAILURE, 0),
        (Attack(2, soak=Soak.MAX_1), SOAK, 2, CRITICAL, SUCCESS, 2),
        (Attack(2, soak=Soak.MAX_1), DODGE, 2, CRITICAL, SUCCESS, 1),
        (Attack(2, soak=Soak.NONE), SOAK, 2, SUCCESS, SUCCESS, 2),
    ],
)
def test_mitigation_tags_and_armour(
    rules, cards, attack, defence, armour, impact, mitigation, damage
):
    defender = Defender(cards["epic"], 0, defence, armour=armour)
    assert settle(rules, attack, defender, impact, mitigation).damage == damage


def test_an_attack_is_told_step_by_step(rules, cards):
    defender = Defender(cards["epic"], 0, SOAK, armour=1)
    harm = settle(rules, Attack(2, soak=Soak.MAX_1), defender, CRITICAL, SUCCESS)
    assert [(step.beat, step.damage) for step in harm.steps] == [
        (Beat.DAMAGE, 2),
        (Beat.CRITICAL, 1),
        (Beat.LESSENED, -1),
        (Beat.ARMOUR, -1),
        (Beat.SOAK_CAP, 1),
    ]


@pytest.mark.parametrize(
    ("attack", "defender", "impact", "mitigation", "harm"),
    [
        (GRENADE, {}, SUCCESS, SUCCESS, 0),
        (GRENADE, {}, CRITICAL, SUCCESS, "out"),
        (GRENADE, {"armour": 9}, SUCCESS, FAILURE, "out"),
        (GRENADE, {"key": 1}, SUCCESS, FAILURE, "out"),
        (GRENADE, {"key": 1, "defence": SOAK}, SUCCESS, None, 2),
        (GRENADE, {"level": 2}, SUCCESS, FAILURE, 2),
        (GRENADE, {"level": 2}, CRITICAL, SUCCESS, 2),
        (Attack(reaper=2, soak=Soak.MAX_1), {"defence": SOAK}, SUCCESS, CRITICAL, "out"),
        (Attack(reaper=2, dodge=Dodge.PARTIAL), {}, SUCCESS, SUCCESS, 1),
        (Attack(reaper=Reach.ANY), {"level": 5}, SUCCESS, FAILURE, "out"),
    ],
)
def test_the_reaper(rules, cards, attack, defender, impact, mitigation, harm):
    target = replace(Defender(cards["epic"], 0, DODGE), **defender)
    found = settle(rules, attack, target, impact, mitigation)
    assert ("out" if found.out else found.damage) == harm


@pytest.mark.parametrize(
    ("attack", "level", "defender", "gap"),
    [
        (GRENADE, 1, {"level": 2}, Gap.EVEN),
        (GRENADE, 1, {"level": 3}, Gap.BELOW),
        (SWORD, 2, {}, Gap.ABOVE),
        (SWORD, 2, {"key": 1}, Gap.EVEN),
        (Attack(1, dodge=Dodge.NONE), 1, {"key": 1, "defence": SOAK}, Gap.BELOW),
        (Attack(1, dodge=Dodge.NONE), 1, {"key": 1}, Gap.EVEN),
    ],
)
def test_the_power_gap_counts_keys_on_both_sides(rules, cards, attack, level, defender, gap):
    target = replace(Defender(cards["epic"], 0, DODGE), **defender)
    assert gap_between(rules, Attacker(cards["epic"], 0, attack, level), target) is gap


def test_a_hard_dodge_is_applied_before_the_anchor_holds_it(rules, cards):
    card = cards["first-gear"]
    attacker = Attacker(card, 0, Attack(1, dodge=Dodge.HARD))
    rolled = [
        resolve_attack(rules, attacker, Defender(card, bonus, DODGE), (7, 1, 5, 1)).mitigation.bonus
        for bonus in (6, 2, -1)
    ]
    assert rolled == [4, 0, -2]


def test_the_better_defence_depends_on_the_tags(rules, cards):
    card = cards["first-gear"]
    options = (Defender(card, 2, DODGE), Defender(card, 1, SOAK))
    attacks = (SWORD, Attack(2, dodge=Dodge.HARD), Attack(2, dodge=Dodge.NONE), GRENADE)
    chosen = [best_defence(rules, Attacker(card, 2, it), options).defence for it in attacks]
    assert chosen == [DODGE, SOAK, SOAK, DODGE]


# The cards as the author prints them: reading, TN, fumble up to, critical from, cost band.
PRINTED = {
    "epic": (icepool.d10.highest(2), 6, 1, 10, ()),
    "realist": (2 @ icepool.d10, 11, 3, 19, ()),
    "first-gear": (icepool.d10, 6, 1, 10, ()),
    "unleashed-pulp": (icepool.d10.highest(2), 6, 2, 10, (6, 7)),
}


def ranks(card, bonus):
    die, tn, fumble, critical, cost = PRINTED[card]
    bonus = min(4, max(-2, bonus))

    def rank(read):
        if read <= fumble or read >= critical:
            return 0 if read <= fumble else 4
        return 2 if read + bonus in cost else 3 if read + bonus >= tn else 1

    return die.map(rank)


attacks = st.builds(
    Attack, damage=st.integers(0, 2), dodge=st.sampled_from(Dodge), soak=st.sampled_from(Soak)
)
sides = st.tuples(st.sampled_from(list(PRINTED)), st.integers(-4, 6))


@given(attacks, sides, sides, st.sampled_from(Defence), st.integers(0, 2))
def test_icepool_agrees_on_the_damage(rules, cards, attack, first, second, defence, armour):
    dodging = defence == "dodge"
    rolled = (attack.dodge if dodging else attack.soak) != "none"
    shift = {"easy": 2, "hard": -2}.get(attack.dodge, 0) if dodging else 0
    cap = {"none": 0, "max-1": 1, "max-2": 2}.get(attack.soak, 99)

    def damage(hit, parry):
        if hit < 2:
            return 0
        parry = parry if rolled else 1
        blow = attack.damage + (hit == 4) + (parry == 0)
        off = blow if parry >= hit else int(parry >= 2)
        if not dodging:
            return max(0, blow - min(cap, off + armour))
        least = min(1, blow) if attack.dodge == "partial" else 0
        return max(0, max(least, blow - off) - min(cap, armour))

    die = icepool.map(damage, ranks(*first), ranks(second[0], second[1] + shift))
    attacker = Attacker(cards[first[0]], first[1], attack)
    odds = damage_odds(
        rules, attacker, Defender(cards[second[0]], second[1], defence, armour=armour)
    )
    assert odds.damage == {n: die.probability(n) for n in die.outcomes() if die.probability(n)}
    assert odds.mean == die.mean()


@given(data=st.data())
def test_every_bazaar_weapon_rolls_only_what_its_odds_allow(rules, cards, shelf, data):
    weapons = [item.attack for item in shelf.values(ITEMS).values() if item.attack]
    card, level, bonus = (
        st.sampled_from(list(cards.values())),
        st.integers(1, 3),
        st.integers(-3, 5),
    )
    attacker = data.draw(st.builds(Attacker, card, bonus, st.sampled_from(weapons), level))
    small = st.integers(0, 2)
    defender = data.draw(
        st.builds(Defender, card, bonus, st.sampled_from(Defence), level, small, small)
    )
    odds = damage_odds(rules, attacker, defender)
    assert sum(odds.damage.values()) + odds.out == 1
    assert set(odds.damage) <= {0, 1, 2, 3, 4}
    harm = roll_attack(rules, attacker, defender, data.draw(st.integers(0, 999))).harm
    assert odds.out > 0 if harm.out else harm.damage in odds.damage


def test_the_odds_command_on_a_lone_file_worked_by_hand(tmp_path):
    """In tenths, +2 has 6 successes and a critical; +0, from fumble to critical, 1, 4, 4 and 1."""
    axe = "name: {es: Hacha, en: Axe}\ncategory: weapon\nattack: {damage: 2}\n"
    call = ("odds", "nogum", "--bonus", 2, "--item", write(tmp_path / "axe.yml", axe))
    found = answer(*call, "--defence", "dodge", "--defence-bonus", 0)
    hundredths = {"0": 30 + 6 * 5 + 1, "2": 6 * 4 + 4, "3": 6 + 4, "4": 1}
    assert {key: Fraction(it) * 100 for key, it in found["damage"].items()} == hundredths
    assert answer(*call, "--defence-level", 2)["damage"] == {"0": "1"}
    assert answer(*call, "--armour", 4)["damage"] == {"0": "1"}
    assert "Daño medio: 0,9" in run(*call, "--defence", "esquivar", lang="es").stdout


@pytest.mark.parametrize(
    ("options", "said"),
    [
        (["--item", "spring-boots"], "is not an attack"),
        (["--item", "firebal"], "`fireball`"),
        (["--item", "fireball", "--defence", "parry"], "dodge, soak"),
        (["--defence-bonus", 0], "`--item`"),
    ],
)
def test_a_wrong_attack_is_a_wrong_call(options, said):
    result = run("odds", "nogum", *options)
    assert result.exit_code == 2
    assert said in result.output


def test_the_browser_gets_the_same_attack_through_json(rules, cards):
    attacker, defender = Attacker(cards["anguish"], 4, GRENADE), Defender(cards["epic"], 1, DODGE)
    arguments = {"rules": rules, "attacker": attacker, "defender": defender}
    for function, more in ((damage_odds, {}), (roll_attack, {"seed": 5})):
        sent = json.dumps(to_plain(arguments | more))
        got = json.loads(bridge.call(function.__module__, function.__name__, sent, "en"))
        assert got == to_plain(function(**arguments, **more))
