"""The book's foes: their pages, their cards, and what a file may say."""

import pytest

from helpers.book_lookup import page_of, text_of
from helpers.commands import ROOT, findings, run, write
from helpers.pdf_epub_readers import Pdf
from rulebook.book.assembly import assemble
from rulebook.book.document import Ref, walk
from rulebook.book.workspace import Workspace
from rulebook.games.nogum.data import FOES, SETTINGS

CRAB = """\
name: {es: Cangrejo, en: Crab}
level: 2
sphere: physical
zoom: tactical
setting: wilds
own_weapon:
  name: {es: Pinza, en: Claw}
  attack: {damage: 2, dodge: easy}
own_armour:
  name: {es: Caparazón, en: Shell}
  protection: {fixed_soak: 1}
"""
HAG = """\
name: {es: Meiga, en: Hag}
sphere: arcane
weapon: baton
setting: city
own_weapon: {name: {es: Chispa, en: Spark}, attack: {damage: 1}, spell: true}
"""


def with_foes(root, **foes):
    for key, text in foes.items():
        write(root / f"data/nogum/foes/{key}.yml", text)
    return root


def test_the_book_has_thirty_foes_across_its_settings_and_levels(shelf):
    foes = [each for each in shelf.values(FOES).values() if not each.scenery]
    assert len(foes) >= 30
    assert {each.level for each in foes} == {1, 2, 3, 4, 5}
    assert {each.setting for each in foes} >= set(shelf.all(SETTINGS)) - {"generic"}
    assert all(each.weapon or each.own_weapon for each in foes)


def test_each_foes_page_leads_to_a_tool(book, shelf):
    for key, foe in shelf.values(FOES).items():
        links = (it for it in walk(page_of("nogum", book, f"foes/{key}").blocks) if type(it) is Ref)
        expected = ("roller", "style=") if foe.scenery else ("combat", f"add=foe%3A{key}")
        assert expected in [(each.id, each.query) for each in links]


def test_a_foe_rolls_two_in_its_sphere_and_nothing_in_the_rest(small):
    book = assemble(Workspace(with_foes(small, crab=CRAB, hag=HAG)))
    crab, hag = (text_of("nogum", book, f"foes/{key}") for key in ("crab", "hag"))
    assert "Claw +2 Damage 2 Dodge: Easy" in crab
    assert "Defencedodge +2, soak +2ProtectionShell: fixed soak 1" in crab
    assert "□□□ □□□ □□□ −1 with 3 marked, −3 with 6" in crab
    assert "Mental: dodge +0, soak +2 Social: dodge +0, soak +0" in crab
    assert "Baton +0 Damage 2" in hag
    assert "Spark +2 Damage 1" in hag
    assert "Spiritual: dodge +2, soak +2" in hag


@pytest.mark.parametrize(
    ("old", "new", "expected"),
    [
        ("damage: 2", "damage: 3", ("out-of-range", 8)),
        ("damage: 2, ", "", ("damage-or-reaper", 8)),
        (CRAB, "name: {es: A, en: A}\nscenery: true\nlevel: 2\n", ("scenery-has-no-sheet", 3)),
        ("fixed_soak: 1", "bar: mental", ("empty-protection", 11)),
    ],
)
def test_a_foes_own_gear_keeps_to_the_rules(small, old, new, expected):
    found = findings(with_foes(small, crab=CRAB.replace(old, new)))
    assert [(each["code"], each["line"]) for each in found] == [expected]


def test_cards_are_made_of_the_foes_asked_for_or_of_the_editions(small, tmp_path):
    def cards(*options):
        result = run("handouts", "foe-cards", "--out", tmp_path, *options, root=small)
        assert result.exit_code == 0, result.output
        text = Pdf(tmp_path / "nogum-foe-cards-en.pdf").text
        return text.count("Crab"), text.count("Hag")

    with_foes(small, crab=CRAB, hag=HAG)
    assert cards() == (1, 1)
    assert cards("--item", "crab,crab") == (2, 0)
    assert cards("--setting", "city") == (0, 1)


def test_each_of_the_books_foes_fits_one_card(shelf, tmp_path):
    assert run("handouts", "foe-cards", "--out", tmp_path, root=ROOT, lang="es").exit_code == 0
    pdf = Pdf(tmp_path / "nogum-foe-cards-es.pdf")
    assert pdf.text.count("Motivación:") == len(shelf.all(FOES))
    assert len(pdf.pages) == -(-len(shelf.all(FOES)) // 9)


def test_a_book_without_foes_prints_its_own_page_of_that_name(small, tmp_path):
    for lang in ("es", "en"):
        write(small / f"content/{lang}/nogum/foes.md", "# Foes\n\nWolves, mostly.\n")
    assert run("pdf", "--out", tmp_path, root=small).exit_code == 0
    assert Pdf(tmp_path / "nogum-en.pdf").pages_with("Wolves, mostly.")
