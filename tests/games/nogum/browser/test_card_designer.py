import csv
from fractions import Fraction

import yaml
from playwright.sync_api import expect

from helpers.awkward_texts import TYPED
from helpers.chromium import scrolls_sideways
from helpers.commands import ROOT, answer, findings
from helpers.small_bazaar import small_bazaar

COLUMNS = ("fumble", "failure", "cost", "success", "critical", "works")
VERDICT = "[data-verdict]"


def printed(card):
    with (ROOT / "tests/games/nogum/engine/printed-odds.csv").open(encoding="utf-8") as file:
        rows = {int(row["bonus"]): row for row in csv.DictReader(file) if row["card"] == card}
    return [Fraction(rows[bonus][name]) / 100 for bonus in sorted(rows) for name in COLUMNS]


def shown(page):
    expect(page.locator("[data-working]")).to_have_count(0)
    cells = page.locator("[data-odds] td").evaluate_all("all => all.map(it => it.dataset.chance)")
    return list(map(Fraction, cells))


def test_designing_the_epic_card_gives_its_printed_odds_and_its_rolls(visit, server):
    server.requests.clear()
    page = visit("en/nogum/card-designer/?seed=7")
    page.wait_for_load_state("networkidle")
    assert shown(page) == printed("first-gear")
    assert not [path for path in server.requests if "pyodide" in path or "engine" in path]
    page.get_by_label("The higher").tap()
    assert shown(page) == printed("epic")
    expect(page.locator(VERDICT)).to_contain_text("Same odds as Epic")
    page.get_by_label("Bonus: 1 more").tap()
    page.tap("[data-action=roll]")
    wanted = answer("roll", "nogum", "--card", "epic", "--bonus", 1, "--seed", 7)
    expect(page.locator("[data-outcome]")).to_have_attribute("data-outcome", wanted["outcome"])
    assert page.get_attribute("[data-sum]", "data-sum") == str(wanted["total"])

    page.get_by_label("The lower").tap()
    page.get_by_label("need both dice").tap()
    assert shown(page) == printed("anguish")
    page.tap("a.language")
    expect(page.locator(VERDICT)).to_contain_text("Igual que Angustia")
    assert not scrolls_sideways(page)


def test_a_bad_card_is_reported_and_a_good_one_passes_the_check(visit, tmp_path):
    page = visit("en/nogum/engine-room/")
    page.tap("summary:has-text('Design a card')")
    page.fill("[name=fumble]", "10")
    expect(page.locator("[data-code]")).to_have_attribute("data-code", "bands-overlap")
    page.get_by_label("The sum").tap()
    page.fill("[name=tn]", "12")
    page.get_by_label("Cost band width: 1 more").press("Enter")
    expect(page.locator("[data-term=cost] dd")).to_have_text("12")
    expect(page.get_by_label("Cost band width: 1 more")).to_be_focused()
    page.fill("[name='name.en']", "Epic")
    expect(page.locator("[data-code]")).to_have_attribute("data-code", "duplicate-id")
    for text in TYPED:
        page.fill("[name='name.en']", text)
        shown(page)
        assert page.text_content("[data-odds] caption").startswith(f"{text}: ")
        assert yaml.safe_load(page.text_content("[data-yaml]"))["name"]["en"] == text
    with page.expect_download() as download:
        page.tap("[data-action=download]")
    download.value.save_as(small_bazaar(tmp_path) / page.text_content("[data-path] code"))
    assert [(it["code"], it["severity"]) for it in findings(tmp_path)] == [
        ("missing-language", "warning")
    ]
    odds = shown(page)
    page.tap("[data-action=link]")
    expect(page.locator("h1")).to_have_text("Card designer")
    expect(page.locator("[name='name.en']")).to_have_value(text)
    assert shown(page) == odds


def test_a_damaged_address_gives_a_message_and_the_default_card(visit):
    page = visit("en/nogum/card-designer/?design=1&reading=sum&tn=11&fumble=2&critical=99&cost=0")
    expect(page.locator("[data-state=message]")).to_contain_text("damaged")
    assert shown(page) == printed("first-gear")


def test_the_odds_on_show_are_those_of_the_dice_in_the_form(visit):
    page, held = visit("en/nogum/card-designer/"), []
    page.context.route("**/engine.zip*", lambda route: held.append(route), times=1)
    odds, menu = page.locator("[data-odds] table"), page.locator("[data-start]")
    menu.select_option("epic")
    with page.context.expect_event("request", lambda it: "engine.zip" in it.url):
        page.tap("[data-action=load]")
        expect(odds).to_be_hidden()
    for keys in ("", "6.5", "1000"):
        page.fill("[name=tn]", keys)
        page.tap("[data-action=roll]")
        expect(page.locator(VERDICT)).to_contain_text("enter a whole number from 1 to 999")
        expect(page.locator("[name=tn]")).to_have_value(keys)
        expect(menu).to_have_value("")
    held[0].continue_()
    shown(page)
    expect(odds).to_be_hidden()
    expect(page.locator("[data-outcome]")).to_have_count(0)
    page.fill("[name=tn]", "6")
    expect(odds).to_be_visible()
    assert shown(page) == printed("epic")
    expect(menu).to_have_value("epic")


def test_share_copies_and_shows_a_link_to_the_design(visit):
    page = visit("en/nogum/engine-room/", permissions=["clipboard-read", "clipboard-write"])
    page.tap("summary:has-text('Design a card')")
    page.fill("[name=tn]", "8")
    page.tap("[data-action=share]")
    expect(page.locator("[data-tool=card-designer] [data-state=message]")).to_contain_text("copied")
    link = page.input_value("[data-link] input")
    assert page.evaluate("navigator.clipboard.readText()") == link
    page.fill("[name=tn]", "9")
    expect(page.locator("[data-link]")).to_be_hidden()
    expect(visit(link).locator("[name=tn]")).to_have_value("8")
