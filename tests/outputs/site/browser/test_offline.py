from playwright.sync_api import expect

from helpers.commands import edit, run, tiny_book
from helpers.static_server import Server

SHEET = "rulebook:sheet:nogum:kept"
KEPT = "caches.keys().then(names => names.join())"


def test_a_saved_language_works_with_the_server_stopped_and_follows_a_new_build(visit, site, copy):
    with Server(site) as server:
        page = visit(f"{server.url}es/downloads/")
        expect(page.locator("[data-offline=unsaved]")).to_contain_text("MB")
        page.click("[data-action=save-offline]")
        expect(page.locator("[data-offline=saved]")).to_be_visible(timeout=120_000)
        page.evaluate("key => localStorage.setItem(key, 'mine')", SHEET)
        first = page.evaluate(KEPT)

        edit(copy / "data/nogum/bazaar/neon-city/railgun.yml", "Cañón de riel", "Cañón nuevo")
        assert run("build", "--site-only", root=copy).exit_code == 0
        server.folder = copy / "site"
        server.requests.clear()
        page.goto(f"{server.url}es/nogum/bazaar/railgun/")
        expect(page.locator("h1")).to_contain_text("Cañón nuevo")
        for _ in range(600):
            if first not in page.evaluate(KEPT):
                break
            page.wait_for_timeout(200)
        assert first not in page.evaluate(KEPT)
        assert not [path for path in server.requests if "/pyodide/" in path or "/fireball/" in path]

    page.goto(f"{server.url}es/?q=canon+nuevo")
    page.locator("[data-search-results] a").first.click()
    expect(page.locator("h1")).to_contain_text("Cañón nuevo")
    page.goto(f"{server.url}en/nogum/roller/")
    page.click("[data-action=roll]")
    expect(page.locator("[data-outcome]")).to_be_visible()
    assert page.url == f"{server.url}es/nogum/roller/"
    assert page.evaluate("key => localStorage.getItem(key)", SHEET) == "mine"
    page.goto(f"{server.url}es/downloads/")
    page.click("[data-action=forget-offline]")
    expect(page.locator("[data-offline=unsaved]")).to_be_visible()
    assert page.evaluate(KEPT) == ""


def test_a_book_without_tools_is_saved_too(visit, tmp_path):
    assert run("build", "--site-only", root=tiny_book(tmp_path)).exit_code == 0
    with Server(tmp_path / "site") as server:
        page = visit(f"{server.url}en/downloads/")
        page.click("[data-action=save-offline]")
        expect(page.locator("[data-offline=saved]")).to_be_visible()
    page.goto(f"{server.url}en/duel/rules/")
    expect(page.locator("h2")).to_have_text("1.1 Dice")


def test_chromium_finds_nothing_wrong_with_the_manifest(visit):
    page = visit("en/")
    manifest = page.context.new_cdp_session(page).send("Page.getAppManifest")
    assert manifest["url"].endswith("/repo/manifest.webmanifest")
    assert manifest["errors"] == []
