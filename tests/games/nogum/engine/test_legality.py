"""What makes a case file illegal, and what each purchase costs (chapter 5)."""

import json

import pytest
from hypothesis import given
from hypothesis import strategies as st

from helpers.commands import copy_book, edit, findings, write
from rulebook.core.json_values import from_plain, to_plain
from rulebook.games.nogum.data import library_of
from rulebook.games.nogum.engine.characters.case import Case
from rulebook.games.nogum.engine.characters.sheet import sheet

BATON = """\
name: {es: Porra de arco, en: Arc baton}
category: weapon
access: 0
attack: {damage: 2, dodge: partial, soak: none}
effects:
  - {kind: bonus, amount: 2, adjustment: limited}
price: {points: 2, keys: 1}
"""
LEAST = """\
name: {es: Ejemplo, en: Example}
recipe: 8
card: black-comedy
arcane_at_table: false
grid: {physical: 1}
skills: [dexterity, stealth, operations, systems]
signatures:
  - {discipline: systems, name: {es: Cortafuegos, en: Firewalls}}
keys:
  - {discipline: systems, levels: 2, adjustment: limited}
gear: [arc-baton]
"""
NAME = "name: {es: Luz, en: Light}"
GEAR, SKILLS = "gear: [arc-baton]", "operations, systems]"
RICH = LEAST.replace(SKILLS, "operations, systems, hierarchy]")
NO_KEYS = LEAST[: LEAST.index("keys:")]
# Each spoilt file, then the code and line of the one finding that it must get.
SPOILT = {
    "points": (
        LEAST.replace(SKILLS, SKILLS[:-1] + ", wits, vigour, might, driving, flight]"),
        "points-overspent",
        11,
    ),
    "keys": (LEAST.replace("levels: 2", "levels: 3"), "keys-overspent", 11),
    "no-domain": (LEAST.replace("dexterity, ", ""), "missing-prerequisite", 6),
    "no-discipline": (LEAST.replace(SKILLS, "operations]"), "missing-prerequisite", 8),
    "pot": (LEAST.replace("physical: 1", "physical: 2"), "pot-spent-twice", 10),
    "two-spheres": (
        NO_KEYS.replace("8", "1").replace("physical: 1", "physical: 2, mental: 2"),
        "pot-spent-twice",
        5,
    ),
    "ceiling": (NO_KEYS.replace("physical: 1", "social: 2"), "above-ceiling", 5),
    "granted": (LEAST + "experience: {grid: {physical: 3}}", "above-ceiling", 12),
    "form": (NO_KEYS + f"transformations: [{{{NAME}, sphere: mental}}]", "above-ceiling", 9),
    "arcane": (LEAST.replace(SKILLS, "operations, systems, gift]"), "no-arcane-here", 6),
    "arcane-key": (LEAST.replace("systems, levels", "projection, levels"), "no-arcane-here", 10),
    "arcane-table": (LEAST.replace("false", "true"), "no-arcane-here", 4),
    "spell": (LEAST.replace("8", "1") + f"spells: [{{{NAME}}}]", "spell-without-arcane", 12),
    "bazaar-spell": (LEAST.replace("arc-baton", "vampiric-touch"), "spell-without-arcane", 11),
    "unknown-gear": (LEAST.replace("arc-baton", "arc-batton"), "dead-reference", 11),
    "undeclared": (RICH.replace("arc-baton", "tesla-rifle"), "out-of-reach", 11),
    "poor": (LEAST.replace("arc-baton", "tesla-rifle") + "effort: tesla-rifle", "out-of-reach", 11),
    "two-steps": (RICH.replace("arc-baton", "railgun") + "effort: railgun", "out-of-reach", 11),
    "two-efforts": (
        NO_KEYS.replace(SKILLS, "operations, systems, hierarchy]")
        + "gear: [tesla-rifle, steam-gatling]\neffort:\n  - tesla-rifle\n  - steam-gatling",
        "effort-twice",
        12,
    ),
    "stray-effort": (LEAST + "effort: [railgun]", "effort-without-gear", 12),
    "skill": (LEAST.replace("stealth", "stelth"), "unknown-skill", 6),
    "twice": (LEAST.replace("stealth", "stealth, stealth"), "bought-twice", 6),
    "domain-key": (LEAST.replace("systems, levels", "operations, levels"), "not-a-discipline", 10),
    "recipe": (LEAST.replace("8", "88"), "dead-reference", 2),
    "card": (LEAST.replace("black-comedy", "comedy"), "dead-reference", 3),
    "sphere": (LEAST.replace("physical", "fisical"), "unknown-field", 5),
    "formless": (LEAST + f"transformations: [{{{NAME}}}]", "sphere-or-disciplines", 12),
    "misprint": (LEAST + "printed: {points: 8, reason: {es: a, en: b}}", "needless-misprint", 12),
}
LEGAL = {
    "example": LEAST,
    "own-ceiling": NO_KEYS.replace("physical: 1", "social: 2") + "ceiling: {social: 2}",
    "own-arcane": LEAST.replace("false", "true") + "ceiling: {arcane: 1}",
    "effort": RICH.replace("arc-baton", "tesla-rifle") + "effort: [tesla-rifle]",
    "broken-item": LEAST.replace("arc-baton", "broken"),
}


@pytest.fixture(scope="module")
def found(tmp_path_factory):
    """One check of a book with every spoilt case in it: its findings, by file name."""
    root = copy_book(tmp_path_factory.mktemp("cases"))
    write(root / "data/nogum/bazaar/neon-city/arc-baton.yml", BATON)
    write(root / "data/nogum/bazaar/neon-city/broken.yml", BATON.replace("weapon", "wapon"))
    for key, text in (LEGAL | {key: each[0] for key, each in SPOILT.items()}).items():
        write(root / f"data/nogum/cases/{key}.yml", text)
    write(root / "data/nogum/cases/easy.yml", LEAST + "effort: [arc-baton]")
    edit(root / "data/nogum/rules/combat.yml", "[brawling,", "[brawl,")
    by_file = {}
    for each in findings(root):
        by_file.setdefault(each["file"].split("/")[-1].removesuffix(".yml"), []).append(each)
    return by_file


@pytest.mark.parametrize("key", SPOILT)
def test_each_fault_is_one_error_at_its_line(found, key):
    (finding,) = found[key]
    _, code, line = SPOILT[key]
    assert (finding["code"], finding["line"], finding["severity"]) == (code, line, "error")
    assert finding["file"] == f"data/nogum/cases/{key}.yml"
    assert finding["hint"]


def test_legal_sheets_pass_with_points_and_keys_unspent(found):
    assert set(found) - set(SPOILT) == {"broken", "easy", "combat"}
    assert [(it["code"], it["severity"]) for it in found["easy"]] == [
        ("needless-effort", "warning")
    ]


def test_findings_show_the_sums_and_say_what_to_write(found):
    assert "spends 13 points and has 12" in found["points"][0]["message"]
    assert "Arc baton: 2" in found["points"][0]["message"]
    hints = {
        "skill": "`stealth`",
        "no-domain": "`dexterity`",
        "ceiling": "`ceiling: {social: 2}`",
        "undeclared": "`effort: [tesla-rifle]`",
        "unknown-gear": "`arc-baton`",
        "combat": "`brawling`",
    }
    for key, hint in hints.items():
        assert hint in found[key][0]["hint"]


@pytest.fixture(scope="module")
def work(shelf):
    library = library_of(shelf)
    return lambda **fields: sheet(library, from_plain(Case, {"name": X, **fields}))


X = {"es": "x", "en": "x"}
P2 = {"experience": {"grid": {"physical": 2}}}


def key(levels, adjustment="complete"):
    return {"keys": [{"discipline": "weapons", "levels": levels, "adjustment": adjustment}]}


def form(**fields):
    return {"transformations": [{"name": X, **fields}]}


def pet(**fields):
    return {"companions": [{"name": X, **fields}]}


@pytest.mark.parametrize(
    ("fields", "points", "keys"),
    [
        (key(3), 0, 9),
        (key(3, "limited"), 0, 5),
        (key(1, "limited"), 0, 1),
        (key(1, "enhanced"), 0, 2),
        (key(3) | {"ladder": "flat"}, 0, 7),
        ({"grid": {"physical": 3}}, 0, 20),
        ({"grid": {"physical": 4}, "ladder": "flat"}, 0, 35),
        ({"grid": {"physical": 3}} | P2, 0, 15),
        (form(sphere="physical"), 0, 5),
        (form(sphere="physical") | P2, 0, 15),
        (form(disciplines=["might", "brawling"], adjustment="limited"), 0, 2),
        ({"spells": [{"name": X, "adjustment": "limited"}]}, 0, 1),
        ({"spells": [{"name": X, "attack": {"reaper": 2, "soak": "none"}}]}, 0, 1),
        ({"spells": [{"name": X, "effects": [{"kind": "level", "levels": 1}]}]}, 0, 2),
        (
            {
                "advantages": [
                    {
                        "name": X,
                        "effects": [{"kind": "bonus", "amount": 3}],
                        "adjustment": "unleashed",
                    }
                ]
            },
            9,
            0,
        ),
        ({"gear": ["dragons-breath"]}, 2, 2),
        ({"gear": ["dragons-breath"]} | P2, 2, 1),
        ({"gear": ["dragons-breath"], "experience": {"grid": {"social": 2}}}, 2, 2),
        ({"gear": ["pain-inhibitor"]}, 2, 0),
        ({"gear": [{"item": "railgun", "gift": True}]}, 0, 0),
        (pet(), 1, 0),
        (pet(skills=["vigour", "brawling"]), 2, 0),
        (pet(permits=[X], skills=["wits"], acts_alone=True), 2, 2),
        (pet(grid={"physical": 2}) | P2, 1, 0),
        (pet(shared={"skills": ["wits"]}), 1, 0),
    ],
)
def test_what_each_purchase_costs(work, fields, points, keys):
    assert vars(work(**fields).account.spent) == {"points": points, "keys": keys}


def codes(worked):
    return [each.code for each in worked.problems]


def test_level_3_at_the_start_takes_the_pot_and_15_more_keys(work):
    assert codes(work(grid={"mental": 3})) == ["above-starting-ceiling", "keys-overspent"]
    assert codes(work(grid={"mental": 3}, experience={"keys": 14})) == ["keys-overspent"]
    assert codes(work(grid={"mental": 3}, experience={"keys": 15})) == []


def test_arcane_gives_14_points_to_its_owner_and_to_the_table(work):
    sheets = (work(), work(skills=["gift"]), work(arcane_at_table=True))
    assert [each.account.budget.points for each in sheets] == [12, 14, 14]


@pytest.mark.parametrize(
    ("skills", "signature", "reach"),
    [
        ([], False, (0, 0)),
        (["influence"], False, (0, 0)),
        (["hierarchy"], False, (1, 2)),
        (["hierarchy", "resources"], False, (2, 3)),
        (["hierarchy", "resources"], True, (3, 3)),
    ],
)
def test_resources_reach_their_access(work, skills, signature, reach):
    signatures = [{"discipline": "resources", "name": X}] * signature
    means = work(skills=skills, signatures=signatures).means
    assert (means.access, means.effort) == reach


def test_one_effort_does_not_buy_two_of_the_same(work):
    worked = work(skills=["hierarchy"], gear=["tesla-rifle"] * 2, effort=["tesla-rifle"])
    assert [(it.code, it.path) for it in worked.problems] == [("out-of-reach", ("gear", 1))]


def test_keys_in_one_discipline_do_not_stack_and_limited_ones_stand_apart(work):
    worked = work(keys=key(1)["keys"] * 2 + key(2, "limited")["keys"])
    assert (worked.levels["weapons"], worked.limited_levels) == (2, {"weapons": 3})


def test_a_pair_builds_on_what_it_shares_but_a_companion_not_on_its_owner(work):
    assert codes(work(skills=["alertness"], **pet(shared={"skills": ["wits"]}))) == []
    assert codes(work(skills=["wits"], **pet(skills=["alertness"]))) == ["missing-prerequisite"]
    assert codes(work(skills=["wits"], **pet(shared={"skills": ["wits"]}))) == ["bought-twice"]


def test_one_signature_cannot_be_written_three_times_to_fold(work):
    same = [{"discipline": "weapons", "name": X}] * 3
    assert codes(work(skills=["vigour", "weapons"], signatures=same)) == ["bought-twice"] * 2


SKILL = st.sampled_from(["wits", "tactics", "gift", "projection", "hierarchy", "resources", "?"])
SPHERE = st.sampled_from(["physical", "arcane", "?"])
ITEM = st.sampled_from(["railgun", "tesla-rifle", "fireball", "shield", "?"])


def some(required=None, **optional):
    return st.fixed_dictionaries(required or {}, optional=optional)


def few(strategy):
    return st.lists(strategy, max_size=3)


NAMED, GRID = {"name": st.just(X)}, st.dictionaries(SPHERE, st.integers(1, 8))
HOLDER = {"skills": few(SKILL), "signatures": few(some(NAMED | {"discipline": SKILL}))}
KEYS = few(some({"discipline": SKILL}, levels=st.integers(1, 4)))
HALF_BUILT = some(
    **HOLDER,
    recipe=st.sampled_from([1, 8, 99]),
    grid=GRID,
    ceiling=GRID,
    experience=some(points=st.integers(-20, 9), keys=st.integers(-9, 40), grid=GRID),
    keys=KEYS,
    gear=few(ITEM | some({"item": ITEM}, sphere=SPHERE)),
    effort=few(ITEM),
    spells=few(some(NAMED)),
    transformations=few(some(NAMED, sphere=SPHERE, disciplines=few(SKILL))),
    companions=few(some(NAMED, **HOLDER, shared=some(**HOLDER), grid=GRID, keys=KEYS)),
    flaws=few(some(NAMED, slow=few(SKILL))),
)


@given(HALF_BUILT)
def test_any_half_built_sheet_is_worked_out_and_its_faults_can_be_worded(work, shelf, fields):
    worked = work(**fields)
    json.dumps(to_plain(worked))
    sums, faults = worked.account, set(codes(worked))
    assert all(min(it.price.points, it.price.keys) >= 0 for it in sums.charges)
    assert (sums.left.points < 0) == ("points-overspent" in faults)
    assert (sums.left.keys < 0) == bool({"keys-overspent", "pot-spent-twice"} & faults)
    for each in worked.problems:
        assert f"finding.{each.code}" in shelf.words.texts
        assert "fix" in each.params or f"finding.{each.code}.fix" in shelf.words.texts
