"""Accelerated as a book of its own: its pages, and the checks on its files."""

from functools import partial

import pytest

from helpers.book_lookup import page_of, text_of
from helpers.commands import edit, findings, write
from rulebook.book.assembly import assemble
from rulebook.book.document import Heading, Ref, Tool, walk
from rulebook.book.workspace import Workspace

SECTIONS = "0 0.1 0.2 0.3 0.4 1 1.1 1.2 1.3 2 2.1 2.2 2.3 2.4 2.5 2.6 2.7 2.8 2.9 3 4"

page = partial(page_of, "accelerated")
text = partial(text_of, "accelerated")


@pytest.fixture(scope="module")
def own_book(intact):
    return assemble(Workspace(intact))


def faults(root):
    return {
        (each["code"], each["file"].removeprefix("data/accelerated/"), each["line"])
        for each in findings(root)
    }


def test_it_needs_none_of_the_complete_games_files(own_book):
    assert own_book.findings == ()
    assert "Neutral is First Gear" in text(own_book, "beyond")


def test_beside_the_complete_game_it_links_to_it(book):
    refs = [each for each in walk(page(book, "beyond").blocks) if isinstance(each, Ref)]
    foreign = [each for each in refs if each.game == "nogum"]
    assert foreign
    assert all(book.editions["en"].links.find(each) and not each.optional for each in foreign)


@pytest.mark.parametrize("lang", ["es", "en"])
def test_it_has_every_section_of_the_original(own_book, lang):
    pages = own_book.editions[lang].pages
    headings = [each for each in walk(it.blocks for it in pages) if isinstance(each, Heading)]
    assert sorted(filter(None, (each.number for each in (*pages, *headings)))) == SECTIONS.split()


def test_a_characters_page_shows_the_sheet_and_its_sums(own_book):
    kira, ysolde = text(own_book, "cases/kira"), text(own_book, "cases/ysolde", "es")
    assert "+2 (Fortitude); +3 in armour" in kira
    assert "Vigour (1) + Fortitude (1) + Weapons (1) + “Firearms” (2)7" in kira
    assert "Heavy pistol Damage 2 Dodge: None Soak: Full" in kira
    assert "14 de 14" in ysolde
    assert "Fuego Daño 2 Esq: Parcial Abs: Máx 1" in ysolde


def test_the_blank_sheet_lists_all_fifty_skills(own_book, rules):
    blank = text(own_book, "blank-sheet")
    assert sum(f"□ {each.name['en']}" in blank for each in rules.pyramid.skills.values()) == 50


def test_the_roller_is_the_complete_games_with_modes_for_cards(own_book):
    (tool,) = (each for each in walk(page(own_book, "roller").blocks) if isinstance(each, Tool))
    assert (tool.game, tool.name, tool.config["card"]) == ("nogum", "roller", "neutral")
    assert list(tool.config["cards"]) == ["optimistic", "neutral", "chaos", "terror"]
    assert tool.config["words"]["card"] == "Mode"


def test_a_changed_figure_reaches_the_prose_and_the_sheets(alone):
    folder = alone / "data/accelerated/rules"
    edit(folder / "character.yml", "points: 12", "points: 11")
    edit(folder / "health.yml", "block: 3", "block: 4")
    edit(folder / "equipment.yml", "heavy: 2", "heavy: 3")
    book = assemble(Workspace(alone))
    overspent = [(each.code, each.place.file.rpartition("/")[2]) for each in book.findings]
    assert overspent == [("points-overspent", "kira.yml"), ("points-overspent", "tomas.yml")]
    for figure in ("You have 11 points", "You have 12 health boxes", "9–12", "+3 to soak"):
        assert figure in text(book, "rules")


def test_each_spoilt_file_gives_one_finding_on_its_own_line(alone):
    folder = alone / "data/accelerated"
    edit(folder / "modes/chaos.yml", "critical: 9-10", "critical: 2-10")
    edit(folder / "selector.yml", "lots: terror}", "lots: horror}")
    edit(folder / "items/magnum.yml", "dodge: none", "soak: max-2")
    edit(folder / "cases/ysolde.yml", "gear: [staff]", "gear: [sword]")
    write(folder / "cases/odo.yml", "name: {es: Odo, en: Odo}\nskills:\n  - vigour\n  - tactics\n")
    assert faults(alone) == {
        ("bands-overlap", "modes/chaos.yml", 6),
        ("dead-reference", "selector.yml", 32),
        ("complete-game-tag", "items/magnum.yml", 3),
        ("accelerated-out-of-reach", "cases/ysolde.yml", 29),
        ("accelerated-missing-prerequisite", "cases/odo.yml", 4),
    }


@pytest.mark.parametrize(
    ("file", "old", "new", "code"),
    [
        ("skills.yml", "tactics:", "stealth:", "duplicate-id"),
        ("rules/combat.yml", "soak: fortitude", "soak: grit", "accelerated-unknown-skill"),
        ("rules/combat.yml", ", soak: fortitude", "", "missing-field"),
        ("rules/equipment.yml", ", heavy: 2", "", "missing-field"),
        ("rules/roll.yml", "card: neutral", "card: epic", "dead-reference"),
        ("modes/neutral.yml", "blocks: 3", "blocks: 0", "out-of-range"),
        ("selector.yml", ", lots: chaos", "", "missing-field"),
    ],
)
def test_a_broken_rule_file_is_not_buried_under_its_consequences(alone, file, old, new, code):
    edit(alone / "data/accelerated" / file, old, new)
    assert [each[:2] for each in faults(alone)] == [(code, file)]


def test_a_sheet_with_every_field_is_drawn(alone):
    write(
        alone / "data/accelerated/cases/odo.yml",
        """\
name: {es: Odo, en: Odo}
funded: true
experience: {points: -2, keys: 2, grid: {physical: 2}}
keys: [{discipline: weapons, levels: 2, adjustment: limited, for: {es: Troles, en: Trolls}}]
permits: [{name: {es: Grito, en: Shout}, attack: {reaper: 3}}]
borrowed_keys: [{es: La campana, en: The bell}]
gear: [sword]
effort: [sword]
""",
    )
    write(alone / "data/accelerated/cases/bare.yml", "name: {es: Nadie, en: Nobody}\n")
    book = assemble(Workspace(alone))
    assert book.findings == ()
    odo = text(book, "cases/odo")
    for part in ("0 of 10", "3 of 7", "+0 (on a wage)", "With effort", "Trolls", "The bell"):
        assert part in odo
    assert "0 of 12" in text(book, "cases/bare")
