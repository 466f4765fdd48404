import re

from playwright.sync_api import expect

from helpers.chromium import scrolls_sideways

VERDICT, RESULT = "[data-tool=tone-finder] [data-verdict]", "[data-result]:visible"


def test_two_answers_lead_to_a_card_its_recipes_and_the_roller(visit, server):
    server.requests.clear()
    page = visit("en/nogum/tone-finder/")
    page.wait_for_load_state("networkidle")
    assert not [path for path in server.requests if "pyodide" in path or "engine" in path]
    page.get_by_label(re.compile(r"^\s*The protagonists")).tap()
    expect(page.locator(VERDICT)).to_have_text("1 question to go.")
    page.get_by_label("Occasional").tap()
    expect(page.locator(f"{RESULT} > .panel-title")).to_have_text(["Epic", "Unleashed Pulp"])
    page.keyboard.press("ArrowUp")
    expect(page.locator(VERDICT)).to_contain_text("your card is Epic")
    assert not scrolls_sideways(page)
    page.tap(f"{RESULT} a[href$='/recipes/dungeon-homicide/']")
    expect(page.locator("main a[href$='cards/#epic']").first).to_be_visible()
    page.go_back()
    page.tap("text=Roll on Epic")
    expect(page.locator("[data-tool=roller] [name=card]")).to_have_value("epic")


def test_the_example_of_the_mission_selector_leads_to_chaos(visit):
    page = visit("es/accelerated/mission/")
    page.tap("summary:has-text('descubre tu modo')")
    questions = page.locator(".tone-finder fieldset").all()
    answers = ("normal", "little", "lots", "normal", "lots", "lots")
    for question, answer in zip(questions, answers, strict=True):
        question.locator(f"[value={answer}]").tap()
    expect(page.locator(VERDICT)).to_have_text("Optimismo: normal. Caos: mucho. Tu modo es Caos.")
    expect(page.locator(RESULT)).to_contain_text("los mismos dados (Comedia negra)")
    page.tap("text=Tirar con Caos")
    expect(page.locator("[data-tool=roller] [name=card]")).to_have_value("chaos")
