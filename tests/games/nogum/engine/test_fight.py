"""A fight as the combat tool plays it. Expected values are worked from chapter 6."""

import json
from dataclasses import replace
from fractions import Fraction
from random import Random

import pytest
from hypothesis import given
from hypothesis import strategies as st

from helpers.tiny_bazaar import POTION, read
from rulebook.book.document import Facts, Table, Tool, plain, walk
from rulebook.core.json_values import from_plain, to_plain
from rulebook.core.text import Text
from rulebook.games.nogum.data import CARDS, CASES, ITEMS, attack_rules, library_of
from rulebook.games.nogum.engine.bazaar.items import Adjustment, Attack, Bar, Item, item_problems
from rulebook.games.nogum.engine.characters.case import Case, Flaw, Key, Power, Signature
from rulebook.games.nogum.engine.characters.recipes import Zoom
from rulebook.games.nogum.engine.characters.rollable_skills import profile
from rulebook.games.nogum.engine.fights import fight as moves
from rulebook.games.nogum.engine.fights.combat import Defence, Gap, Guard
from rulebook.games.nogum.engine.fights.fight import Fight
from rulebook.games.nogum.engine.fights.fighter import Choice, Use, plain_fighter
from rulebook.games.nogum.engine.fights.health import Track
from rulebook.games.nogum.engine.fights.matchup import FightRules
from rulebook.games.nogum.engine.tools.fight_view import outlook

NAME = Text({"en": "Someone"})
DODGE, SOAK = Defence


def seed_for(attacker, defender=None):
    """A seed whose red dice are these. First Gear reads the red: 1 fumbles, 6 works, 10 is best."""

    def reds(seed):
        rng = Random(seed)
        dice = [int(rng.random() * 10) + 1 for _ in range(4)]
        return dice[0], defender and dice[2]

    return next(seed for seed in range(9999) if reds(seed) == (attacker, defender))


class Ring:
    """Sets up fights on First Gear, with Tactical bars."""

    def __init__(self, shelf):
        self.rules = FightRules(attack_rules(shelf), shelf.values(CARDS))
        self.items, self.library = shelf.values(ITEMS), library_of(shelf)

    def fight(self, weapon=None, *armour, sheets=(None, None)):
        sides = tuple(plain_fighter(self.rules.combat, name, Zoom.TACTICAL) for name in "ab")
        fight = Fight("first-gear", sides)
        for who, case in enumerate(sheets):
            fight = moves.cast(self.rules, fight, who, "x", "", self.library, case)
        if weapon:
            fight = moves.wield(self.rules, fight, 0, weapon, self.items[weapon])
        for key in armour:
            fight = moves.wear(self.rules, fight, 1, key, self.items[key])
        return fight

    def blow(self, fight, attacker, defender, defence):
        struck = moves.strike(self.rules, fight, seed_for(attacker, defender))
        return moves.defend(self.rules, struck, defence)

    def look(self, fight):
        return outlook(self.rules, fight)


@pytest.fixture(scope="module")
def table(shelf):
    return Ring(shelf)


def edited(fight, who, **changes):
    sides = [replace(each, **changes) if n == who else each for n, each in enumerate(fight.sides)]
    return replace(fight, sides=tuple(sides))


@pytest.mark.parametrize(
    ("weapon", "armour", "dice", "defence", "damage"),
    [
        ("long-blade", (), (9, 6), DODGE, 0),
        ("long-blade", (), (10, 6), DODGE, 2),
        ("long-blade", (), (10, 1), DODGE, 4),
        ("long-blade", (), (7, 5), SOAK, 2),
        ("long-blade", ("light-mail",), (7, 5), SOAK, 0),
        ("long-blade", ("combat-armour",), (7, 3), SOAK, 1),
        ("long-blade", ("reinforced-clothing", "scaly-skin"), (10, 3), SOAK, 1),
        ("long-blade", ("full-plate",), (10, 7), DODGE, 1),
        ("long-blade", ("grandmas-amulet",), (7, 3), DODGE, 2),
        ("monowire-katana", ("marble-skin",), (7, 3), DODGE, 2),
        ("monowire-katana", ("force-field",), (7, 3), DODGE, 0),
    ],
)
def test_a_blow_marks_what_the_armour_lets_through(table, weapon, armour, dice, defence, damage):
    after = table.blow(table.fight(weapon, *armour), *dice, defence)
    assert [each.track.marked for each in after.sides[1].bars] == [damage, 0, 0]
    assert after.blow.crossed == ((1,) if damage >= 3 else ())


def test_protection_that_is_switched_off_gives_nothing(table):
    fight = table.fight("long-blade", "chainmail")
    off = edited(fight, 1, worn=(replace(fight.sides[1].worn[0], on=False),))
    assert [table.blow(it, 7, 3, SOAK).blow.exchange.harm.damage for it in (fight, off)] == [1, 2]


def test_a_miss_or_a_blow_without_defence_is_settled_at_once(table):
    missed = moves.strike(table.rules, table.fight("long-blade"), seed_for(5))
    assert (missed.awaits_defence, missed.blow.exchange.harm.damage) == (False, 0)
    reaped = moves.strike(table.rules, table.fight("inevitable-weapon"), seed_for(6))
    assert reaped.sides[1].bars[0].track == Track(9, 9)
    assert table.look(reaped).fallen == (1,)
    over = moves.end_turn(table.rules, reaped)
    assert moves.strike(table.rules, over, 1) == over
    assert table.look(moves.restart(table.rules, over)).fallen == ()


def test_the_odds_narrow_once_the_impact_is_known(table):
    fight = table.fight("long-blade")
    # 4 in 10 succeed and 1 is critical; against a success, 5 in 10 stop it and 1 fumbles.
    assert table.look(fight).options[DODGE].odds.damage[0] == Fraction(50 + 4 * 5 + 1, 100)
    after = table.look(moves.strike(table.rules, fight, seed_for(7))).options[DODGE].odds.damage
    assert after == {0: Fraction(1, 2), 2: Fraction(2, 5), 3: Fraction(1, 10)}


def test_the_advice_is_the_safer_of_the_defences_that_the_weapon_leaves(table):
    assert table.look(table.fight("long-blade")).tied
    assert table.look(table.fight("long-blade", "full-plate")).best is SOAK
    assert table.look(table.fight("long-blade", "half-a-second")).best is DODGE
    # A soak that mostly fumbles is worse than none, but the dodge is not on offer.
    grim = edited(table.fight("firearm"), 1, card="nightmare")
    grim = edited(grim, 1, choices=grim.sides[1].choices | {Use.SOAK: Choice(bonus=-2)})
    assert (table.look(grim).open, table.look(grim).best) == ((SOAK,), SOAK)


def test_a_level_decides_without_dice_unless_a_key_closes_the_gap(table):
    above = edited(table.fight("long-blade"), 0, level=2)
    blow = moves.strike(table.rules, above, 1).blow
    assert (blow.impact, blow.exchange.harm.out) == (None, True)
    keyed = edited(above, 1, choices=above.sides[1].choices | {Use.DODGE: Choice(key=1)})
    assert table.look(keyed).open == (DODGE,)
    assert moves.strike(table.rules, keyed, seed_for(7)).awaits_defence
    assert table.look(table.fight("long-blade", "exoskeleton")).options[SOAK].gap is Gap.BELOW


def test_a_sheet_brings_its_skills_keys_card_and_weapon(table, shelf):
    nobody, rivet = (shelf.get(CASES, key).value for key in ("nobody", "rivet"))
    fight = table.fight(sheets=(rivet, nobody))
    assert (fight.card, [each.card for each in fight.sides]) == ("black-comedy", [None, "epic"])
    assert fight.sides[0].weapon.id == "tesla-rifle"
    dodge = table.look(moves.wield(table.rules, fight, 0, None)).options[DODGE]
    assert (dodge.working.knack.skill, dodge.working.bonus, dodge.level) == ("acrobatics", 2, 2)


def test_a_spell_is_cast_with_projection_and_harms_the_mind_where_there_is_no_spirit(table):
    bolt = Power(NAME, Attack(damage=2, bar=Bar.SPIRITUAL))
    mage = Case(NAME, skills=("gift", "projection"), spells=(bolt,))
    mortal = Case(NAME, recipe=8, card="first-gear", skills=("vigour", "fortitude"))
    fight = table.fight(sheets=(mage, mortal))
    seen = table.look(fight)
    assert (seen.working.knack.skill, seen.sphere) == ("projection", "arcane")
    assert seen.options[SOAK].working.knack.skill == "fortitude"
    after = table.blow(fight, 5, 2, SOAK).sides[1]
    assert {each.bar: each.track.marked for each in after.bars} == {"physical": 0, "mental": 2}


def test_the_wounds_that_get_in_the_way_add_up(table):
    fight = moves.mark(table.rules, moves.mark(table.rules, table.fight(), 0, 0, 3), 0, 1, 6)
    assert (table.look(fight).working.wounds, table.look(fight).bonus) == (-4, -2)
    body, mind, spirit = fight.sides[0].bars
    calm = edited(fight, 0, bars=(body, replace(mind, hinders=False), spirit))
    assert table.look(calm).bonus == -1


def test_initiative_orders_each_round_and_a_new_guard_waits(table):
    fight = moves.roll_initiative(table.rules, table.fight(), seed_for(3, 8))
    assert fight.waiting == (1, 0)
    fight = moves.take_guard(table.rules, fight, 1, Guard.TRICK)
    assert fight.waiting == (0, 1)
    fight = moves.end_turn(table.rules, moves.end_turn(table.rules, fight))
    assert (fight.round, fight.waiting) == (2, (1, 0))


def test_a_slow_speciality_gets_no_initiative_roll(table):
    slow = Case(NAME, skills=("vigour", "brawling"), flaws=(Flaw(NAME, slow=("brawling",)),))
    fight = moves.take_guard(table.rules, table.fight(sheets=(slow, None)), 0, Guard.SPECIALITY)
    last = moves.roll_initiative(table.rules, fight, seed_for(1)).initiative[-1]
    assert (last.contender.id, last.roll) == ("0", None)


def test_a_profile_lists_signatures_and_limited_keys_beside_their_skill(table):
    case = Case(
        NAME,
        skills=("vigour", "weapons"),
        signatures=(Signature("weapons", NAME),),
        keys=(Key("weapons", 2, Adjustment.LIMITED),),
    )
    knacks = profile(table.library, case).knacks
    assert {key: (it.bonus, it.key) for key, it in knacks.items() if it.skill == "weapons"} == {
        "weapons": (2, 0),
        "weapons/key": (2, 2),
        "weapons/1": (4, 0),
        "weapons/1/key": (4, 2),
    }


SEEDS, WHO = st.integers(0, 999), st.integers(0, 1)
MOVES = st.one_of(
    st.tuples(st.sampled_from([moves.strike, moves.roll_initiative]), SEEDS),
    st.tuples(st.just(moves.defend), st.sampled_from(Defence)),
    st.tuples(st.just(moves.end_turn)),
    st.tuples(st.just(moves.take_guard), WHO, st.sampled_from(Guard)),
    st.tuples(st.just(moves.rezoom), WHO, st.sampled_from(Zoom)),
    st.tuples(st.just(moves.mark), WHO, st.integers(0, 1), st.integers(-2, 2)),
)


@given(data=st.data(), played=st.lists(MOVES, max_size=12))
def test_any_fight_has_whole_odds_and_survives_being_stored(table, shelf, data, played):
    weapons = [key for key, item in table.items.items() if item.attack]
    armours = [key for key, item in table.items.items() if item.protection]
    sheets = st.sampled_from([None, *shelf.values(CASES).values()])
    weapon, armour = data.draw(st.sampled_from(weapons)), data.draw(st.sampled_from(armours))
    fight = table.fight(weapon, armour, sheets=(data.draw(sheets), data.draw(sheets)))
    for move, *arguments in played:
        fight = move(table.rules, fight, *arguments)
    for option in table.look(fight).options.values():
        assert sum(option.odds.damage.values()) + option.odds.out == 1
    assert from_plain(Fight, json.loads(json.dumps(to_plain(fight)))) == fight


def test_protection_is_checked():
    def codes(text):
        item, found = read(Item, f"{POTION}protection: {text}\n")
        return [each.code for each in (item_problems(item, 2, 6) if item else found)]

    assert codes("{Absorción fija: 1, dodge_bonus: -2}") == []
    assert codes("{bar: mental}") == ["empty-protection"]
    assert codes("{level: 7}") == codes("{fixed_soak: -1}") == ["out-of-range"]


def test_an_items_page_states_its_protection(book):
    pages = {each.path: each for each in book.editions["en"].pages}
    text = plain(pages["nogum/bazaar/full-plate/"].blocks)
    assert "In combat: fixed soak 2, −2 to dodge (against physical attacks)." in text


def test_every_card_and_die_table_has_a_button_that_print_and_search_never_meet(book):
    pages = {each.path: list(walk(each.blocks)) for each in book.editions["en"].pages}
    dice = [it for nodes in pages.values() for it in nodes if getattr(it, "role", "") == "die"]
    assert dice
    assert all(isinstance(each, Table) and each.button for each in dice)
    for path, count in (("nogum/cards/", 8), ("nogum/tone/", 8), ("accelerated/mission/", 4)):
        assert sum(isinstance(it, Facts) and bool(it.button) for it in pages[path]) >= count
    met = {it.name for nodes in pages.values() for it in nodes if isinstance(it, Tool)}
    assert "combat" in met
    assert not met & {"card-roll", "table-die"}
