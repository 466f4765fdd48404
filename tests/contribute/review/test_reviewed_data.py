"""A maintainer can judge new and changed data from the summary."""

import re

from helpers.catalogues.armoury import armoury
from helpers.commands import ROOT, edit, run, write
from helpers.git_repository import commit_all
from helpers.review.summaries import said, summary, texts, unopened
from helpers.small_bazaar import BAZAAR

SLING = """\
name: {es: Honda}
category: weapon
access: 1
attack: {damage: 1, dodge: none}
price: {points: 0, keys: 1}
"""
MAIL = """\
name: {es: Cota de niebla}
category: defence
spell: true
effects: [{kind: bonus, amount: 1, for: {es: Absorber golpes}}, {kind: permit}]
protection: {soak_bonus: 1, when: {es: de noche}}
price: {points: 3, keys: 0}
exception: {derived: {points: 1, keys: 1}, reason: {es: Cuesta tejerla.}}
notes: {es: Huele a lluvia.}
"""
PERMIT = """\
name: {{es: {0}, en: {0}}}
category: tool
effects: [{{kind: permit}}]
price: {{keys: 1}}
"""


def test_the_manual_s_card_is_the_real_one(repo):
    write(repo / BAZAAR / "wilds/honda.yml", SLING)
    manual = (ROOT / "docs/contribute/review.md").read_text("utf-8")
    card = re.search(r"```text\n(.*?)```", manual, re.DOTALL)[1]
    assert re.sub(" +", " ", card) in re.sub(" +", " ", said(repo))


def test_an_item_in_spanish_alone_shows_all_that_it_has_in_english_too(repo):
    write(repo / BAZAAR / "city/cota.yml", MAIL)
    page = summary(repo)
    shown = unopened(page)
    for fact in (
        "Category: Defence",
        "Spell: Yes",
        "Absorber golpes",
        "+1 to soak (against physical attacks, de noche)",
        "Notes: Huele a lluvia. (awaiting translation into English)",
        "Cuesta tejerla.",
        "Total: 1 point and 1 Key",
        "3 points, where the rules give 1 point and 1 Key",
        "New warnings",
    ):
        assert fact in shown


def test_the_nearest_items_share_the_category_and_then_the_figures(repo):
    twin = SLING.replace("es: Honda", "es: Tirachinas, en: Catapult")
    write(repo / BAZAAR / "city/z-catapult.yml", twin)
    write(commit_all(repo) / BAZAAR / "wilds/honda.yml", SLING)
    assert texts(summary(repo), "td:first-child")[:3] == ["Honda (new)", "Catapult", "Baton"]


def test_a_large_import_shows_a_line_for_each_item_and_measures_only_the_first(repo):
    for number in range(52):
        write(repo / BAZAAR / f"wilds/tool-{number}.yml", PERMIT.format(f"Tool {number}"))
    page = summary(repo)
    assert len(page.select("table")) == 50
    assert page.get_text().count("Only the first 50 new entries") == 2
    shown = unopened(page)
    assert (shown.count("in The Wilds: 1 Key"), shown.count("Category")) == (52, 0)


def test_a_changed_note_marks_its_words_and_names_its_language(repo):
    edit(repo / BAZAAR / "city/baton.yml", "It hums", "It sings")
    page = summary(repo)
    assert (texts(page, "del"), texts(page, "ins")) == (["hums"], ["sings"])
    assert texts(page, "i") == ["(changed only in English, not in Spanish)"]
    edit(repo / BAZAAR / "city/baton.yml", "Zumba", "Canta")
    assert "notes.es: [-Zumba-]{+Canta+} antes de tocar.\n" in said(repo, lang="es")


def test_a_translation_arrives_and_old_warnings_are_not_repeated(repo):
    write(repo / BAZAAR / "wilds/honda.yml", f"{SLING}notes: {{es: Silba.}}\n")
    edit(commit_all(repo) / BAZAAR / "wilds/honda.yml", "{es: Honda}", "{es: Honda, en: Sling}\n")
    text = said(repo)
    assert "name.en: {+Sling+} [the translation into English arrives]" in text
    assert "warnings" not in text


def test_a_rate_comes_before_its_folded_effects_which_hide_no_other_change(repo):
    for name in ("Key", "Lamp", "Map"):
        write(repo / BAZAAR / f"wilds/{name.lower()}.yml", PERMIT.format(name))
    edit(
        commit_all(repo) / "data/nogum/rules/pricing.yml", "permit: {keys: 1}", "permit: {keys: 2}"
    )
    edit(repo / BAZAAR / "wilds/map.yml", "category: tool", "category: artefact")
    for is_fixed in (False, True):
        if is_fixed:
            run("check", "--fix", root=repo)
            assert "keys: 2" in (repo / BAZAAR / "wilds/lamp.yml").read_text("utf-8")
        page = summary(repo)
        assert len(page.details.select("li")) == len(["key", "lamp", "wings"])
        shown = unopened(page)
        order = ["permit.keys: 1 → 2", "3 items repriced", "category: tool → artefact"]
        assert sorted(order, key=shown.index) == order
        assert "Lamp" not in shown


def test_a_renaming_comes_before_the_references_that_follow_it(repo):
    assert run("rename", "item", "wings", "pinions", root=repo).exit_code == 0
    page = summary(repo)
    assert texts(page, "h3") == ["Items renamed or moved (1)"]
    assert "gear: wings → pinions" in page.details.get_text()


def test_a_new_recipe_case_and_table_show_what_their_files_say(repo):
    folder = repo / "data/nogum"
    recipe, case = (
        (folder / each).read_text("utf-8") for each in ("recipes/heist.yml", "cases/magpie.yml")
    )
    write(folder / "recipes/chase.yml", recipe.replace("number: 1", "number: 2"))
    write(folder / "cases/crow.yml", case.replace("Magpie", "Crow"))
    rows = "rows: [{roll: 1, cells: [{es: Lluvia}]}, {roll: 2-4, cells: [{es: Sol}]}]"
    write(
        folder / "tables/sky.yml", f"title: {{es: Cielo}}\ndie: 4\ncolumns: [{{es: Hoy}}]\n{rows}\n"
    )
    page = summary(repo)
    assert {"Lluvia", "Sol", "Magpie", "The Heist"} <= {*texts(page, "td")}
    for fact in ("A city in a hurry. / es: Una ciudad con prisa.", "Stealth", "Wings", "Cielo"):
        assert fact in page.get_text()


def test_a_row_put_first_does_not_make_the_others_differ(repo):
    head = "title: {es: Cielo, en: Sky}\ncolumns: [Hoy]\nrows:\n"
    table = write(repo / "data/nogum/tables/sky.yml", head + "- cells: [Sol]\n- cells: [Luna]\n")
    commit_all(repo)
    edit(table, "rows:\n", "rows:\n- cells: [Nube]\n")
    assert said(repo).splitlines()[4:] == ["    rows.1.cells: — → Nube"]


def test_a_declared_catalogue_has_cards_and_folds_too(tmp_path):
    root = commit_all(armoury(tmp_path))
    write(root / "data/duel/gear/cape.yml", "name: Cape\nkind: armour\nbulk: 2\n")
    edit(root / "data/duel/rules/rates.yml", "per_bulk: 3", "per_bulk: 4")
    page = summary(root)
    assert texts(page, "td:first-child")[0] == "Cape (new)"
    shown = unopened(page)
    assert "Bulk: 2" in shown
    assert shown.index("per_bulk: 3 → 4") < shown.index("repriced") < shown.index("Cape")
    assert "3 coins → 4 coins" not in shown
