"""Every benefit is paid for, or flagged. Expected prices are worked by hand from chapter 5."""

import json
from dataclasses import replace

import pytest
import yaml
from hypothesis import given, settings
from hypothesis import strategies as st

from helpers.commands import findings, run, write
from helpers.small_bazaar import BAZAAR, small_bazaar
from rulebook.core.json_values import from_plain
from rulebook.core.text import Text
from rulebook.games.nogum.data import RATES
from rulebook.games.nogum.engine.bazaar.items import Item, Price
from rulebook.games.nogum.engine.bazaar.payment_checks import pricing_problems, unpaid_protection
from rulebook.games.nogum.engine.bazaar.price_warnings import odd_price_problems
from rulebook.games.nogum.engine.bazaar.pricing import quote
from rulebook.games.nogum.engine.characters.case import Case
from rulebook.games.nogum.engine.characters.sheet import sheet
from rulebook.games.nogum.engine.tools import workshop

X, WHEN = "{es: x, en: x}", "when: {es: a veces, en: sometimes}"
TAG, ARMOUR, SPELL = "error unpaid-tag", "error unpaid-protection", "error unpaid-spell"
ODD, ASSUMED = "warning odd-price", "warning assumed-sphere"
# An item's fields, its one finding, and what that must say.
FLAGGED = {
    "bonus-covers-all": (
        "attack: {reaper: any, dodge: none, soak: none}, price: {points: 1}, "
        "effects: [{kind: bonus, amount: 1, covers: [reaper, dodge, soak]}]",
        TAG,
        "worth 14 Keys",
    ),
    "permit-covers-reaper": (
        "attack: {reaper: 2}, effects: [{kind: permit, covers: [reaper]}], price: {keys: 1}",
        TAG,
        "takes a `level` or a `grid`",
    ),
    "level-falls-short": (
        "attack: {reaper: 4}, effects: [{kind: level, levels: 2, count: 2, covers: [reaper]}]",
        TAG,
        "reaches level 3, and the Reaper is of level 4",
    ),
    "permit-covers-two": (
        "attack: {damage: 2, dodge: none, soak: none}, "
        "effects: [{kind: permit, covers: [dodge, soak]}], price: {keys: 1}",
        TAG,
        "one tag only",
    ),
    "free-armour": (
        "protection: {fixed_soak: 9, dodge_bonus: 9, soak_bonus: 9, full_soak: true, level: 6}, "
        "price: {}",
        ARMOUR,
        "18 points and 126 Keys",
    ),
    "short-bonus": (
        "effects: [{kind: bonus, amount: 1}], protection: {dodge_bonus: 3, soak_bonus: 3}, "
        "price: {points: 1}",
        ARMOUR,
        "add `{kind: bonus, amount: 2}`",
    ),
    "low-grid": (
        "effects: [{kind: grid, levels: 1}], protection: {level: 6}, price: {keys: 5}",
        ARMOUR,
        "`{kind: grid, levels: 5}`",
    ),
    "drawback-refund": (
        "protection: {fixed_soak: 2, dodge_bonus: -2, soak_bonus: -2}, price: {}",
        ARMOUR,
        "worth 2 points",
    ),
    "permit-used-twice": (
        "attack: {damage: 2, soak: none}, effects: [{kind: permit, covers: [soak]}], "
        "protection: {full_soak: true}, price: {keys: 1}",
        ARMOUR,
        "add `{kind: permit}`",
    ),
    "endless-field": (
        f"effects: [{{kind: permit}}], protection: {{fixed_soak: 9, full_soak: true, {WHEN}}}",
        ARMOUR,
        "add `{kind: bonus, amount: 7}`",
    ),
    "bare-spell": ("spell: true, attack: {damage: 2}, price: {}", SPELL, "`{kind: permit}`"),
    "spell-covers": (
        "spell: true, attack: {damage: 2, soak: none}, effects: [{kind: permit, covers: [soak]}]",
        SPELL,
        "with no `covers`",
    ),
    "limited-twice": (
        "adjustment: limited, effects: [{kind: bonus, amount: 4, adjustment: limited}], "
        "price: {points: 1}",
        ODD,
        "takes off 1 point more",
    ),
    "limited-always": (
        "effects: [{kind: bonus, amount: 4, adjustment: limited}], protection: {fixed_soak: 4}, "
        "price: {points: 2}",
        ODD,
        "takes off 2 points",
    ),
    "free-suit": (
        "effects: [{kind: grid, levels: 5}], free: harms-user, price: {}",
        ODD,
        "let off 125 Keys",
    ),
    "free-plate": ("protection: {fixed_soak: 9}, free: single-use, price: {}", ODD, "9 points"),
    "kind-curse": ("protection: {level: 2}, free: harms-user, price: {}", ODD, "paying 5 Keys"),
    "cursed-scythe": ("attack: {reaper: 5}, free: harms-user, price: {}", ODD, "paying 8 Keys"),
    "cursed-luck": (
        "effects: [{kind: bonus, amount: 6}], free: harms-user, price: {}",
        ODD,
        "paying 6 points",
    ),
    "bold-exception": (
        "effects: [{kind: grid, levels: 3}], price: {keys: 1}, "
        f"exception: {{derived: {{keys: 45}}, reason: {X}}}",
        ODD,
        "let off 44 Keys",
    ),
}
SOUND = {
    "reaper": "attack: {reaper: 2}, price: {keys: 1}",
    "reaping-spell": "spell: true, attack: {reaper: 3}, price: {keys: 2}",
    "tank": "attack: {reaper: 4}, effects: [{kind: level, levels: 3, covers: [reaper]}], "
    "price: {keys: 9}",
    "mecha": "attack: {reaper: 3, dodge: none}, protection: {level: 3}, price: {keys: 20}, "
    "effects: [{kind: grid, levels: 2, covers: [reaper, dodge]}]",
    "plate": "effects: [{kind: bonus, amount: 1}, {kind: bonus, amount: 2}], price: {points: 3}, "
    "protection: {fixed_soak: 1, dodge_bonus: 2, soak_bonus: 2}",
    "serum": "effects: [{kind: grid, levels: 1}], price: {keys: 5}",
    "backfire": "attack: {damage: 2, dodge: none}, free: harms-user, price: {}",
    "meant": "effects: [{kind: grid, levels: 5}], free: single-use, intended: [large-waiver], "
    "price: {}",
}
GRID = "effects: [{kind: grid, levels: 2, adjustment: limited}]"
RICH = "experience: {keys: 40}"
CASES = {
    "covers": (
        f"{RICH}, advantages: [{{name: {X}, attack: {{reaper: any, dodge: none}}, "
        "effects: [{kind: bonus, amount: 1, covers: [reaper, dodge]}]}]",
        [TAG],
    ),
    "above-all": (
        f"{RICH}, recipe: 1, advantages: [{{name: {X}, {GRID}}}]",
        ["error power-above-ceiling"],
    ),
    "above-some": (
        f"{RICH}, recipe: 1, ceiling: {{physical: 3}}, "
        f"advantages: [{{name: {X}, adjustment: limited, {GRID}}}]",
        [ODD, "warning power-without-sphere"],
    ),
    "within": (
        f"{RICH}, recipe: 1, ceiling: {{physical: 3}}, "
        f"advantages: [{{name: {X}, attack: {{damage: 1}}, {GRID}}}]",
        [],
    ),
    "sphere": ("grid: {social: 2}, gear: [{item: reaper, sphere: social}]", ["error wrong-sphere"]),
    "own-sphere": ("grid: {physical: 2}, gear: [{item: reaper, sphere: physical}]", []),
    "loose-gear": ("grid: {social: 2}, gear: [{item: serum, sphere: social}]", [ASSUMED]),
    "vouched": (f"grid: {{social: 2}}, gear: [{{item: serum, sphere: social, note: {X}}}]", []),
    "own-vehicle": (f"{RICH}, grid: {{physical: 2}}, gear: [tank, mecha]", []),
    "token-attack": (
        f"grid: {{social: 2}}, advantages: [{{name: {X}, attack: {{damage: 0, bar: social}}, "
        "effects: [{kind: level, levels: 1, count: 20}]}]",
        [ASSUMED],
    ),
    "free-sphere": (
        f"grid: {{arcane: 2}}, skills: [gift], spells: [{{name: {X}, attack: {{reaper: 2}}, "
        "effects: [{kind: grid, levels: 1}]}]",
        [ASSUMED],
    ),
    "no-gain": ("gear: [{item: reaper, sphere: social}]", []),
}


def fields_of(key, text):
    return f"{{name: {{es: {key}, en: {key}}}, category: tool, {text}}}"


@pytest.fixture(scope="module")
def root(tmp_path_factory):
    root = small_bazaar(tmp_path_factory.mktemp("payment") / "book")
    for key, text in (SOUND | {key: each[0] for key, each in FLAGGED.items()}).items():
        write(root / BAZAAR / f"city/{key}.yml", fields_of(key, text))
    for key, (text, _) in CASES.items():
        write(root / f"data/nogum/cases/{key}.yml", f"{{name: {X}, {text}}}")
    return root


@pytest.fixture(scope="module")
def found(root):
    by_id = {}
    for each in findings(root):
        by_id.setdefault(each["file"].split("/")[-1].removesuffix(".yml"), []).append(each)
    return by_id


def kinds(found):
    return [f"{each['severity']} {each['code']}" for each in found]


@pytest.mark.parametrize("key", FLAGGED)
def test_an_unpaid_benefit_gets_one_finding_in_the_check_and_the_workshop(found, shelf, key):
    text, kind, said = FLAGGED[key]
    assert kinds(found[key]) == [kind]
    assert said in f"{found[key][0]['message']} {found[key][0]['hint']}"
    filed = {"id": key, "setting": "city", "item": yaml.safe_load(fields_of(key, text))}
    draft = from_plain(workshop.Filed, filed)
    remarks = workshop.review(shelf.one(RATES), json.dumps([filed]), draft, key).remarks
    assert kinds(vars(each.problem) for each in remarks) == [kind]


def test_what_is_paid_for_passes(found):
    assert set(found) - set(FLAGGED) - set(CASES) == set()


@pytest.mark.parametrize("key", CASES)
def test_a_case_file_pays_for_its_powers_and_gear(found, key):
    assert kinds(found.get(key, ())) == CASES[key][1]


def test_fix_and_price_do_not_bless_an_unpaid_item(tmp_path):
    root = small_bazaar(tmp_path)
    text = fields_of("x", FLAGGED["bonus-covers-all"][0])
    file = write(root / BAZAAR / "city/x.yml", text)
    assert run("check", "--fix", root=root).exit_code == 1
    assert file.read_text() == text
    assert "unpaid-tag" in run("price", file, root=root).stderr


def item(**fields):
    return from_plain(Item, {"name": {"en": "x"}, "category": "tool", **fields})


def test_a_cover_is_worth_no_more_than_its_effect_at_the_books_own_rates(shelf):
    dear = replace(shelf.one(RATES), soak_none=Price(keys=2))
    thrown = item(
        attack={"damage": 2, "soak": "none"}, effects=[{"kind": "permit", "covers": ["soak"]}]
    )
    assert pricing_problems(thrown, shelf.one(RATES)) == []
    assert [each.code for each in pricing_problems(thrown, dear)] == ["unpaid-tag"]


def test_a_level_that_the_bearer_has_already_covers_no_tag(library):
    power = {
        "name": {"en": "x"},
        "attack": {"damage": 2, "dodge": "none"},
        "effects": [{"kind": "level", "levels": 1, "covers": ["dodge"]}],
    }
    case = {"name": {"en": "x"}, "experience": {"grid": {"physical": 2}}, "advantages": [power]}
    assert sheet(library, from_plain(Case, case)).account.spent == Price(0, 1)


# Each field's values from worst to best. Every step is one that the rules charge for.
LADDERS = {
    "harm": [{"damage": 2}, *({"reaper": level} for level in range(2, 7))],
    "dodge": ["full", "partial", "hard", "none"],
    "soak": ["full", "max-1", "none"],
    "bonus": range(5),
    "permit": range(2),
    "level": range(6),
    "grid": range(6),
    "fixed_soak": range(5),
    "dodge_bonus": range(4),
    "soak_bonus": range(4),
    "full_soak": [False, True],
    "protection_level": [None, 2, 3, 6],
}
TAGS = st.lists(st.sampled_from(["reaper", "dodge", "soak"]), max_size=2, unique=True)
ADJUSTMENT = st.sampled_from(["complete", "complete", "limited", "enhanced"])
RUNGS = st.fixed_dictionaries(
    {name: st.just(0) | st.integers(0, len(steps) - 2) for name, steps in LADDERS.items()}
)
TERMS = st.fixed_dictionaries(
    {
        **dict.fromkeys(
            ("bonus", "permit", "level", "grid"),
            st.fixed_dictionaries({"covers": st.just([]) | TAGS, "adjustment": ADJUSTMENT}),
        ),
        "adjustment": ADJUSTMENT,
        "spell": st.sampled_from([False, False, True]),
        "when": st.sampled_from([None, {"en": "sometimes"}]),
    }
)


def built(rungs, terms):
    value = {name: LADDERS[name][rung] for name, rung in rungs.items()}
    sizes = {"bonus": "amount", "permit": None, "level": "levels", "grid": "levels"}
    effects = [
        {"kind": kind, **terms[kind], **({size: value[kind]} if size else {})}
        for kind, size in sizes.items()
        if value[kind]
    ]
    gifts = {name: value[name] for name in ("fixed_soak", "dodge_bonus", "soak_bonus", "full_soak")}
    gifts["level"] = value["protection_level"]
    return item(
        attack={**value["harm"], "dodge": value["dodge"], "soak": value["soak"]},
        effects=effects,
        protection={**gifts, "when": terms["when"]} if any(gifts.values()) else None,
        adjustment=terms["adjustment"],
        spell=terms["spell"],
    )


def paid_up(made, rates):
    """With the effects that the finding asks for, so that most items get as far as a price."""
    return replace(made, effects=(*made.effects, *unpaid_protection(made, rates)))


@settings(max_examples=400)
@given(rungs=RUNGS, terms=TERMS)
def test_a_better_item_is_never_cheaper_or_free_without_a_finding(shelf, rungs, terms):
    rates = shelf.one(RATES)

    def price(made):
        flagged = pricing_problems(made, rates) or list(odd_price_problems(made, rates))
        total = quote(made, rates).total
        return None if flagged else (total.keys, total.points)

    plain = built(rungs, terms)
    added = unpaid_protection(plain, rates)
    before = price(paid_up(plain, rates))
    for name in LADDERS:
        better = built({**rungs, name: rungs[name] + 1}, terms)
        after = price(replace(better, effects=(*better.effects, *added)))
        assert after != (0, 0), name
        assert None in (before, after) or after >= before, name


@given(rungs=RUNGS, terms=TERMS)
def test_the_effects_that_a_finding_asks_for_settle_it(shelf, rungs, terms):
    rates = shelf.one(RATES)
    mended = paid_up(replace(built(rungs, terms), spell=False), rates)
    assert "unpaid-protection" not in [each.code for each in pricing_problems(mended, rates)]


@pytest.mark.parametrize(
    ("key", "code"),
    [("index", "index-id"), ("con", "device-id"), ("nul", "device-id"), ("a" * 240, "long-id")],
    ids=lambda value: value[:9],
)
def test_an_id_that_cannot_be_a_file_or_a_page_is_refused_everywhere(tmp_path, shelf, key, code):
    root = small_bazaar(tmp_path)
    flags = ("--name-es", "A", "--name-en", "A", "--setting", "city", "--category", "tool")
    assert run("new", "item", *flags, "--id", key, root=root).exit_code == 1
    draft = workshop.Filed(key, "city", item())
    review = workshop.review(shelf.one(RATES), "[]", draft, None)
    assert (review.file, [each.problem.code for each in review.remarks]) == (None, [code])
    write(root / BAZAAR / f"city/{key}.yml", fields_of("one", "price: {}"))
    write(root / f"data/nogum/cases/{key}.yml", f"name: {X}")
    assert kinds(findings(root)) == [f"error {code}"] * 2
    (root / BAZAAR / f"city/{key}.yml").unlink()
    (root / f"data/nogum/cases/{key}.yml").unlink()
    write(root / BAZAAR / "city/two.yml", fields_of("two", f"price: {{}}, former_ids: [{key}]"))
    assert kinds(findings(root)) == [f"error {code}"]


def test_an_id_made_from_a_name_is_always_usable(shelf):
    draft = workshop.Filed("", "city", replace(item(), name=Text({"en": "Con"})))
    assert workshop.review(shelf.one(RATES), "[]", draft, None).id == "con-1"
