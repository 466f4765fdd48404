"""A change that fails the check can be judged too, and what needs no judging is folded."""

from helpers.catalogues.armoury import armoury
from helpers.commands import edit, run, write
from helpers.git_repository import commit_all
from helpers.review.summaries import said, summary, texts, unopened
from helpers.small_bazaar import BAZAAR

ARMOUR = """\
name: {es: Coraza, en: Cuirass}
category: defence
access: 0
protection: {fixed_soak: 9}
price: {}
"""
PAID = ARMOUR.replace("price: {}", "effects: [{kind: bonus, amount: 9}]\nprice: {points: 9}")


def in_order(text, *parts):
    return sorted(parts, key=text.index) == list(parts)


def test_an_armour_that_pays_nothing_has_its_error_first_and_then_its_card(repo):
    write(repo / BAZAAR / "city/cuirass.yml", ARMOUR)
    page = summary(repo)
    assert texts(page, "h3") == ["Items added (1)"]
    assert texts(page, "td:first-child")[0] == "Cuirass (new)"
    assert in_order(unopened(page), "1 error", "9 points", "Category: Defence", "Total: free")


def test_an_edit_that_breaks_a_rule_shows_its_fields(repo):
    armour = write(repo / BAZAAR / "city/cuirass.yml", PAID.replace("9", "2"))
    commit_all(repo)
    edit(armour, "fixed_soak: 2", "fixed_soak: 9")
    edit(repo / "data/nogum/cases/magpie.yml", "name:", "blank_keys: 40\nname:")
    shown = unopened(summary(repo))
    for fact in ("protection.fixed_soak: 2 → 9", "blank_keys: 0 → 40", "Case files made illegal"):
        assert fact in shown


def test_an_item_that_cannot_be_priced_still_shows_its_fields(repo):
    write(repo / BAZAAR / "city/cuirass.yml", PAID.replace(", amount: 9", ""))
    shown = unopened(summary(repo))
    assert "Category: Defence" in shown
    assert "Total" not in shown


def test_a_new_file_that_cannot_be_read_shows_its_text_as_typed(repo):
    lines = ["nombre: {es: '<img src=x> `a` @b'}", "categoría: hechizo", "ataque:", "  daño: 2"]
    write(repo / BAZAAR / "city/roto.yml", "\n".join(lines))
    page = summary(repo)
    assert not page.select("img")
    assert [each.replace("\xa0", " ") for each in texts(page, "li li")[:4]] == lines
    assert "\n    ".join(lines) in said(repo)


def test_a_file_renamed_by_hand_is_told_once_what_to_add(repo):
    (repo / BAZAAR / "city/wings.yml").rename(repo / BAZAAR / "city/pinions.yml")
    assert unopened(summary(repo)).count("former_ids: [wings]") == 1


def test_a_page_is_folded_under_a_renaming_only_if_nothing_else_changes(repo):
    text = "# Flight\n\nTake [the wings](item:wings).\n\n::tally wings\n"
    pages = [write(repo / f"content/{lang}/nogum/flight.md", text) for lang in ("es", "en")]
    commit_all(repo)
    assert run("rename", "item", "city/wings", "pinions", root=repo).exit_code == 0
    edit(pages[1], "the wings", "the pinions")
    page = summary(repo)
    assert "content/es/nogum/flight.md" in page.details.get_text()
    assert "Pages (1)" in texts(page, "h3")


def test_what_awaits_translation_takes_one_line_of_the_warnings(repo):
    write(repo / BAZAAR / "city/cuirass.yml", PAID.replace(", en: Cuirass", ""))
    write(repo / "content/es/nogum/duelos.md", "# Duelos\n\nAl alba.\n")
    warnings = unopened(summary(repo)).partition("New warnings")[2]
    assert " ".join(warnings.split()) == "(2) 2 files await translation"


def test_a_broken_limit_is_set_as_code(tmp_path):
    root = commit_all(armoury(tmp_path))
    edit(root / "data/duel/gear/axe.yml", "bulk: 2", "bulk: 3")
    assert "`" not in summary(root).get_text()
