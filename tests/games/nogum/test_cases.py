"""The case files (9.5) and their pages, against the sheets that the author prints."""

import json
from functools import partial

import pytest

from helpers.book_lookup import page_of
from helpers.commands import ROOT, edit, write
from rulebook.book.assembly import assemble
from rulebook.book.document import Panel, Ref, Table, plain, walk
from rulebook.book.workspace import Workspace
from rulebook.core import bridge
from rulebook.core.json_values import from_plain, to_plain
from rulebook.games.nogum.data import CASES, library_of
from rulebook.games.nogum.engine.characters.account import Purchase
from rulebook.games.nogum.engine.characters.case import Case
from rulebook.games.nogum.engine.characters.sheet import sheet
from rulebook.source.yaml.writer import to_yaml

SPHERES = ("physical", "mental", "social", "technical", "arcane")
# Points spent and allowed, Keys spent, points by Sphere, Clumsy Domains, Null Spheres.
PRINTED = {
    "ines-first-nights": (14, 14, 5, (4, 2, 5, 0, 3), "erudition hierarchy ritual", "technical"),
    "ines-at-court": (14, 14, 5, (4, 2, 5, 0, 3), "erudition hierarchy ritual", "technical"),
    "nobody": (12, 12, 5, (3, 2, 5, 2, 0), "vigour erudition hierarchy artifice", "arcane"),
    "wukong": (13, 14, 0, (7, 2, 0, 0, 4), "erudition ritual", "social technical"),
    "brezo-and-ceniza": (14, 14, 5, (1, 2, 0, 0, 4), "dexterity erudition", "social technical"),
    "rivet": (12, 12, 5, (2, 2, 1, 6, 0), "vigour wits influence", "arcane"),
    "viper": (13, 13, 5, (2, 2, 2, 7, 0), "vigour erudition hierarchy", ""),
    "case-a": (14, 14, 5, (7, 3, 0, 4, 0), "dexterity erudition artifice", "social arcane"),
    "case-b": (14, 14, 5, (3, 4, 2, 3, 2), "dexterity erudition hierarchy operations ritual", ""),
}

page = partial(page_of, "nogum")


@pytest.fixture(scope="module")
def sheets(shelf, library):
    return {key: sheet(library, case) for key, case in shelf.values(CASES).items()}


def rows(blocks, role):
    table = next(it for it in walk(blocks) if isinstance(it, Table) and it.role == role)
    return [[plain(cell) for cell in each] for each in (*table.rows, *table.foot)]


@pytest.mark.parametrize("key", PRINTED)
def test_each_sheet_adds_up(library, sheets, key):
    spent, budget, keys, by_sphere, clumsy, null = PRINTED[key]
    worked, skills = sheets[key], library.pyramid.skills
    sums = worked.account
    assert worked.problems == ()
    assert (sums.spent.points, sums.budget.points, sums.spent.keys) == (spent, budget, keys)
    bought = [it for it in sums.charges if it.kind in (Purchase.SKILL, Purchase.SIGNATURE)]
    assert by_sphere == tuple(
        sum(it.price.points for it in bought if skills[it.id].sphere == each) for each in SPHERES
    )
    domains = {id: it.value for id, it in worked.bonuses.items() if skills[id].is_domain}
    assert [id for id, value in domains.items() if value == -1] == clumsy.split()
    assert {skills[id].sphere for id, value in domains.items() if value == -2} == set(null.split())


@pytest.mark.parametrize(
    ("key", "prices"),
    [
        ("ines-at-court", [(0, 5)]),
        ("nobody", [(0, 3), (0, 1), (0, 1)]),
        ("brezo-and-ceniza", [*[(0, 1)] * 5, (3, 0), (4, 0)]),
        ("rivet", [(0, 2), (0, 1), (0, 1), (0, 1), (1, 0), (0, 0), (0, 0)]),
        ("viper", [(0, 1), (0, 1), (0, 3)]),
        ("case-a", [(0, 1), (0, 1), (0, 3)]),
    ],
)
def test_each_line_costs_what_the_author_says(sheets, key, prices):
    pyramid = (Purchase.SKILL, Purchase.SIGNATURE)
    charges = [it for it in sheets[key].account.charges if it.kind not in pyramid]
    assert [(it.price.points, it.price.keys) for it in charges] == prices


def test_five_keys_lift_five_disciplines_and_the_grid_lifts_eight(sheets):
    def lifted(key):
        return {id for id, level in sheets[key].levels.items() if level == 2}

    assert lifted("ines-first-nights") == {"fortitude", "might", "athletics", "brawling", "stealth"}
    assert lifted("ines-at-court") - lifted("ines-first-nights") == {
        "acrobatics",
        "sleight-of-hand",
        "weapons",
    }
    assert list(sheets["wukong"].grid.values()) == [5, 1, 1, 1, 5]


def test_rivet_reaches_access_1_and_2_with_effort(sheets):
    assert vars(sheets["rivet"].means) == {"bonus": 1, "access": 1, "effort": 2}


def test_viper_has_no_spiritual_bar_and_a_campaign_long_humanity(book):
    health = rows(page(book, "cases/viper").blocks, "health")
    assert [(each[0].split()[0][:8], "".join(each).count("□")) for each in health] == [
        ("Physical", 3),
        ("Humanity", 27),
    ]


@pytest.mark.parametrize(
    ("lang", "said"),
    [("en", "prints 14 points spent, but the purchases come to 13"), ("es", "compras suman 13")],
)
def test_wukongs_page_says_that_the_printed_14_is_13(book, lang, said):
    blocks = page(book, "cases/wukong", lang).blocks
    assert said in plain(it for it in blocks if isinstance(it, Panel) and it.role == "warning")
    assert [each[1:] for each in rows(blocks, "tally")[-3:]] == [
        ["13", "0"],
        ["14", "5"],
        ["1", "5"],
    ]


@pytest.mark.parametrize("key", PRINTED)
def test_the_rows_on_a_page_add_up_to_its_total(book, key):
    *lines, spent, _, _ = rows(page(book, f"cases/{key}").blocks, "tally")
    for column, printed in ((1, PRINTED[key][0]), (2, PRINTED[key][2])):
        assert sum(int(each[column].replace("—", "0")) for each in lines) == printed
        assert spent[column] == str(printed)


@pytest.mark.parametrize(
    ("kind", "key", "case"),
    [
        ("item", "tesla-rifle", "rivet"),
        ("recipe", "17", "wukong"),
        ("module", "transformation", "viper"),
    ],
)
def test_what_a_case_uses_links_back_to_it(book, kind, key, case):
    mentions = book.editions["en"].links.mentions(Ref("nogum", kind, key))
    assert ("case", case) in {(it.mark.kind, it.mark.id) for it in mentions}


def test_the_blank_sheet_has_every_skill_and_every_zoom_of_every_bar(book, library):
    blocks = page(book, "blank-sheet", "es").blocks
    assert ["".join(each).count("□") for each in rows(blocks, "health")] == [3, 9, 27] * 3
    text = plain(blocks)
    assert sum(f"□ {skill.name['es']}" in text for skill in library.pyramid.skills.values()) == 50


@pytest.mark.parametrize("key", PRINTED)
def test_a_case_survives_the_trips_through_json_and_yaml(shelf, library, sheets, tmp_path, key):
    case = shelf.get(CASES, key).value
    assert from_plain(Case, json.loads(json.dumps(to_plain(case)))) == case
    exported = write(tmp_path / "sheet.yml", to_yaml(case))
    assert shelf.read(CASES, exported, "sheet.yml").value == case


def test_the_browser_gets_the_same_sheet_and_findings(shelf, library, monkeypatch):
    monkeypatch.setattr(bridge, "spoken", lambda: (shelf.languages, shelf.words))
    case = to_plain(shelf.get(CASES, "rivet").value) | {"effort": [], "blank_keys": 1}
    sent = json.dumps({"library": to_plain(library), "case": case})
    got = json.loads(bridge.call(sheet.__module__, "sheet", sent, "es"))
    direct = to_plain(sheet(library, from_plain(Case, case)))
    assert got | {"problems": []} == direct | {"problems": []}
    assert "Llaves en blanco: 1" in got["problems"][1]["message"]
    assert [(it["code"], it["path"]) for it in got["problems"]] == [
        ("out-of-reach", ["gear", 0]),
        ("keys-overspent", ["gear", 3]),
    ]


EVERYTHING = """
name: {es: Todo, en: All}
recipe: critique
ceiling: {arcane: 2}
ladder: flat
bars: [{name: {es: Honor, en: Honour}, bar: mental, own: true}]
experience: {points: 9, keys: 20}
skills: [gift, operations, systems]
keys: [{discipline: systems, levels: 3, adjustment: limited}]
spells: [{name: {es: Chispa, en: Spark}, attack: {damage: 1, dodge: none}}]
transformations: [{name: {es: Furia, en: Fury}, disciplines: [might, brawling]}]
gear: [{item: railgun, gift: true}]
companions:
  - name: {es: Cuervo, en: Crow}
    grid: {physical: 2}
    keys: [{discipline: alertness}]
    permits: [{es: Volar, en: Flying}]
advantages: [{name: {es: Vista, en: Sight}, effects: [{kind: bonus, amount: 1}]}]
flaws: [{name: {es: Parsimonia, en: Unhurried}, points: 1, slow: [systems]}]
"""


def test_a_new_budget_reaches_every_page_and_check(copy):
    write(copy / "data/nogum/cases/all.yml", EVERYTHING)
    edit(copy / "data/nogum/rules/character.yml", "arcane_points: 14", "arcane_points: 15")
    edit(copy / "data/nogum/rules/character.yml", "points: 12", "points: 11")
    book = assemble(Workspace(copy))
    assert {(it.place.file.split("/")[-1], it.code) for it in book.findings} == {
        (f"{key}.yml", "points-overspent") for key in ("nobody", "rivet", "viper")
    }
    assert "14 of 15" in plain(page(book, "cases/case-a").blocks)
    text = plain(page(book, "cases/all").blocks)
    for shown in ("5 of 25", "15 of 25", "Might, Brawling +1 level", "[Slow]", "Flying", "Honour"):
        assert shown in text
    assert "{" not in text


def test_the_manuals_example_is_legal(shelf, tmp_path):
    manual = (ROOT / "docs/games/nogum/cases.md").read_text("utf-8")
    example = write(tmp_path / "example.yml", manual.split("```yaml\n")[1].split("```")[0])
    assert sheet(library_of(shelf), shelf.read(CASES, example, "example.yml").value).problems == ()
