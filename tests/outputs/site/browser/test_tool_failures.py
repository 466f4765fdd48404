"""A tool whose files do not load says why, and offers what will help."""

import pytest
from playwright.sync_api import expect

from helpers.catalogues.workshop_book import built, workshop_book
from helpers.commands import write

WORKSHOP = "en/duel/catalogues/gear/workshop/"
NOTICE = "[data-state=failed]:visible"
UPDATED = "The book has been updated since you opened this page. Reload it to carry on. Reload"


@pytest.fixture(scope="module")
def builds(tmp_path_factory):
    """One book, before and after a change to its styles and its entries."""
    before = workshop_book(tmp_path_factory.mktemp("before"))
    rod = "name: <Vara|Rod>\nkind: weapon\nprice: {coins: 2}\n"
    after = workshop_book(tmp_path_factory.mktemp("after"), gear__rod=rod)
    write(after / "overrides/assets/book.css", "h1 { color: green; }")
    return built(before), built(after, "{name: material, font: false, custom_dir: overrides}")


def opened(visit, address):
    page = visit(address)
    expect(page.locator("[name=bulk]")).to_be_enabled()
    return page


def price_armour(page):
    page.select_option("[name=kind]", "armour")


def expect_the_price(page):
    expect(page.locator("[data-verdict]")).to_contain_text("7 coins")
    expect(page.locator(NOTICE)).to_have_count(0)


def test_a_tab_left_open_through_a_new_build_is_offered_a_reload(builds, serve, visit):
    server = serve(builds[0])
    page = opened(visit, server.url + WORKSHOP)
    server.folder = builds[1]
    price_armour(page)
    expect(page.locator(NOTICE)).to_have_text(UPDATED)
    with page.expect_navigation():
        page.click("[data-action=retry]")
    price_armour(page)
    expect_the_price(page)


def test_so_is_one_whose_extras_are_gone(builds, serve, visit):
    server = serve(builds[0])
    page = opened(visit, server.url + WORKSHOP)
    server.folder = builds[1]
    page.eval_on_selector("[data-tool=workshop]", "tool => void tool.extra('gear/choices')")
    expect(page.locator(NOTICE)).to_have_text(UPDATED)


@pytest.mark.parametrize(
    ("page", "fold"),
    [("roller/", "[data-part=tables]"), ("danger/", "details:has([data-tool=combat])")],
    ids=["a part of a script", "a folded tool"],
)
def test_so_is_one_that_imports_a_script_late(builds, site, serve, visit, page, fold):
    server = serve(site)
    page = visit(f"{server.url}en/nogum/{page}")
    page.wait_for_load_state("networkidle")
    server.folder = builds[0]
    page.locator(f"{fold} > summary").click()
    expect(page.locator(NOTICE)).to_have_text(UPDATED)


def test_a_file_that_the_host_withholds_is_named_since_no_reload_would_help(builds, serve, visit):
    page = opened(visit, serve(builds[0]).url + WORKSHOP)
    page.context.route("**/engine.zip", lambda route: route.fulfill(status=404))
    price_armour(page)
    expect(page.locator(NOTICE)).to_contain_text("The server does not have engine.zip")


@pytest.mark.parametrize(
    ("suffix", "file", "wanted"),
    [
        ("wasm", "pyodide.asm.wasm", "application/wasm"),
        ("mjs", "pyodide.mjs", "text/javascript"),
        ("js", "worker.js", "text/javascript"),
    ],
)
def test_a_wrong_type_is_named_and_a_retry_gets_past_the_cache(
    builds, serve, visit, suffix, file, wanted
):
    server = serve(builds[0])
    page = opened(visit, server.url + WORKSHOP)
    server.types[suffix] = "application/octet-stream"
    price_armour(page)
    said = f"sends {file} with the type application/octet-stream, but it must be {wanted}."
    expect(page.locator(NOTICE)).to_contain_text(said, timeout=15_000)
    server.types = {"wasm": "application/wasm; charset=utf-8"}
    page.click("[data-action=retry]")
    expect_the_price(page)


def test_a_rehearsal_does_not_start_python_and_its_failure_harms_no_call(builds, serve, visit):
    page = opened(visit, serve(builds[0]).url + WORKSHOP)
    warnings = []
    page.on("console", lambda message: warnings.append(message.text))
    page.eval_on_selector("[data-tool=workshop]", "tool => tool.rehearse('lost_at_sea')")
    assert page.workers == []
    price_armour(page)
    expect_the_price(page)
    assert "No module named 'lost_at_sea'" in "".join(warnings)


def test_a_failed_preload_is_silent_until_a_call_needs_python(builds, serve, visit):
    server = serve(builds[0])
    page = opened(visit, server.url + WORKSHOP)
    page.context.route("**/pyodide.asm.wasm", lambda route: route.abort())
    [python] = server.folder.glob("assets/*/js/python.js")
    address = server.url + python.relative_to(server.folder).as_posix()
    with page.expect_worker() as started:
        page.evaluate("async address => (await import(address)).preload()", address)
    while started.value in page.workers:
        page.wait_for_timeout(50)
    expect(page.locator(".tool-status p:visible")).to_have_count(0)
    price_armour(page)
    expect(page.locator(NOTICE)).to_contain_text("Check your connection. Try again")
