"""A script that does not load is never passed over in silence."""

import pytest
from playwright.sync_api import expect

NOTICE = "#_notice"
# What each script draws, and on which page.
LAZY = {
    "main.js": ("duel/lazy/", "[role=tablist]"),
    "tabs.js": ("duel/lazy/", "[role=tablist]"),
    "marked.js": ("duel/lazy/", ".dice-bubble"),
    "catalogue.js": ("duel/gear/", "rulebook-catalogue:defined"),
    "tool.js": ("downloads/", "[data-offline=unsaved]"),
}


@pytest.mark.parametrize("script", LAZY)
def test_a_page_of_the_former_build_offers_a_reload_that_mends_it(
    visit, serve, built, theme, script
):
    server, (path, drawn), next_build = serve(built(theme)), LAZY[script], built(theme, 2)

    def republish(route):
        server.folder = next_build
        route.continue_()

    page = visit(f"{server.url}es/")
    page.route(f"**/{script}", republish, times=1)
    page.goto(f"{server.url}en/{path}")
    expect(page.locator(NOTICE)).to_contain_text(".js is gone: the book seems to have been updated")
    expect(page.locator(NOTICE)).to_be_in_viewport()
    page.get_by_role("button", name="Reload").last.click()
    expect(page.locator(drawn)).to_be_attached()
    expect(page.locator(NOTICE)).to_be_hidden()


def test_a_wrong_type_and_a_lost_connection_are_told_apart(visit, serve, built, theme):
    server = serve(built(theme))
    page = visit(f"{server.url}es/")
    for script, (path, _) in LAZY.items():
        page.route(f"**/{script}", lambda route: route.abort())
        page.goto(f"{server.url}en/{path}")
        expect(page.locator(NOTICE)).to_contain_text(f"{script} did not arrive")
        page.unroute_all()
        page.route("**/none", lambda route: route.abort())  # Any route turns the cache off.
        server.types = {script: "text/plain"}
        page.goto(f"{server.url}es/{path}")
        expect(page.locator(NOTICE)).to_contain_text(f"envía {script} con el tipo text/plain")
        server.types = {}
