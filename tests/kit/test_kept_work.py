"""What the reader has done in a tool outlasts a reload and the language switch."""

import pytest
from playwright.sync_api import expect

from helpers.commands import answer, game_alone, run
from helpers.mkdocs_site import configure

INSTANT = "{name: material, font: false, features: [navigation.instant, navigation.tracking]}"


def switch(page, lang):
    page.click("a.language")
    page.wait_for_url(f"**/{lang}/**")


@pytest.mark.parametrize("theme", ["rulebook", INSTANT], ids=["lean", "instant"])
def test_a_rollers_settings_follow_the_language_in_each_theme(tmp_path, serve, visit, theme):
    root = game_alone("nemesis", tmp_path)
    (root / "site").mkdir()
    server = serve(root / "site")
    configure(root, f"docs_dir: content\nsite_url: {server.url}", theme)
    assert run("build", "--site-only", root=root).exit_code == 0
    page = visit(f"{server.url}en/nemesis/roller/")
    page.fill("[name=dice]", "3")
    switch(page, "es")
    chance = answer("odds", "nemesis", "--dice", 3)["outcomes"]["success"]
    expect(page.locator("[data-chance]").first).to_have_attribute("data-chance", chance)
    expect(page.get_by_role("spinbutton", name="Dados normales")).to_have_value("3")


def test_a_folded_tool_keeps_its_work_though_it_is_not_opened_in_between(visit):
    page = visit("en/nogum/engine-room/")
    fold = "summary:has(+ [data-tool=card-designer])"
    page.click(fold)
    page.fill("[name=tn]", "8")
    switch(page, "es")
    page.wait_for_load_state()
    page.reload()
    switch(page, "en")
    page.click(fold)
    expect(page.locator("[name=tn]")).to_have_value("8")


@pytest.mark.parametrize("game", ["nogum", "accelerated"])
def test_the_tone_finders_answers_follow_the_language(visit, game):
    page = visit(f"en/{game}/tone-finder/")
    page.locator("[name=q0-0]").last.check()
    switch(page, "es")
    expect(page.locator("[name=q0-0]").last).to_be_checked()
    expect(page.locator("rulebook-tool :checked")).to_have_count(1)


def test_a_filter_chosen_before_its_script_comes_is_used_and_follows_the_language(visit, server):
    page, held = visit("about:blank"), []
    page.route("**/js/catalogue.js", lambda route: held.append(route), times=1)
    page.goto(f"{server.url}en/nogum/bazaar/", wait_until="domcontentloaded")
    page.click(".filters summary")
    page.select_option("[name=setting]", "neon-city")
    held[0].continue_()
    page.wait_for_url("**setting=neon-city")
    shown = page.locator("rulebook-catalogue .card").count()
    switch(page, "es")
    expect(page.locator("[name=setting]")).to_have_value("neon-city")
    expect(page.locator("rulebook-catalogue .card")).to_have_count(shown)


def test_what_each_browser_restores_is_what_the_designer_uses(reader, site):
    reader.arrive(site, "en/nogum/card-designer/")
    reader.choose("[data-start]", "epic")
    reader.click("[data-action=load]")
    reader.choose("[data-start]", "anguish")
    reader.reload()
    reader.expect("[data-start]", ["epic"], "value")
    reader.expect("[name=reading]:checked", ["higher"], "value")
    reader.click("a.language")
    reader.expect("[data-start]:lang(es)", ["epic"], "value")
