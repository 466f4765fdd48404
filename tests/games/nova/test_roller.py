"""The roller, in Chromium at a phone's width."""

from playwright.sync_api import expect

from helpers.chromium import scrolls_sideways
from helpers.commands import answer

ROLL = "[data-tool=roller] [data-action=roll]"


def expect_chances(page, *fractions):
    for index, fraction in enumerate(fractions):
        expect(page.locator("[data-chance]").nth(index)).to_have_attribute("data-chance", fraction)


def test_a_seed_rolls_the_commands_dice_by_thumb_and_by_keyboard(visit):
    page = visit("en/nova/roller/?seed=2&attribute=s&talent=E&difficulty=2&advantages=1")
    options = ["--attribute", "S", "--talent", "E", "--difficulty", 2, "--advantages", 1]
    for count, seed in enumerate((2, 3, 4), 1):
        if count == 1:
            page.tap(ROLL)
        else:
            page.press("[name=difficulty]" if count == 2 else ROLL, "Enter")
        expect(page.locator("[data-history] li")).to_have_count(count)
        said = answer("roll", "nova", *options, "--seed", seed)
        dice = page.locator("[data-die]").evaluate_all(
            "all => all.map(it => [it.dataset.die, 'kept' in it.dataset])"
        )
        assert dice == [[" ".join(map(str, it["faces"])), it["kept"]] for it in said["dice"]]
        expect(page.locator(f"[aria-live] [data-outcome={said['outcome']}]")).to_be_in_viewport()
        total = str(said["total"]).replace("-", "−")
        expect(page.locator("[aria-live] [data-total]")).to_contain_text(f"= {total} ")
    assert not scrolls_sideways(page)


def test_the_chart_follows_the_form_and_an_impossible_roll_is_explained(visit):
    page = visit("es/nova/roller/")
    expect_chances(page, "1/8", "0", "5/8", "1/4", "7/8", "9/16", "1/4")
    page.get_by_text("Más opciones").tap()
    page.get_by_label("Mínimo: sumar 1").tap()
    expect_chances(page, "1/8", "5/16", "5/16", "1/4")
    page.check("[name=opposed]")
    expect(page.locator("[name=minimum]")).to_be_disabled()
    page.check("[name=exhausted]")
    expect_chances(page, "7/16", "0")

    page.fill("[name=extra_actions]", "3")
    page.tap(ROLL)
    expect(page.locator("[data-result]")).to_contain_text("debe conservar al menos un dado")
    expect(page.locator("[data-outcome], [data-chance]")).to_have_count(0)


def test_the_extremes_still_draw(visit):
    page = visit("en/nova/roller/?attribute=C&talent=F&difficulty=30&advantages=10&exhausted")
    expect(page.locator("[data-odds]")).to_contain_text("32 or more")
    assert "NaN" not in page.inner_text("[data-odds]")
    page.select_option("[name=attribute]", "XXX")
    page.select_option("[name=talent]", "XXX")
    page.tap(ROLL)
    expect(page.locator("[data-die]")).to_have_count(9 + 9 + 10)
    assert not scrolls_sideways(page)


def test_search_finds_novas_terms_and_talents(visit):
    page = visit("es/nova/?q=punteria")
    first = page.locator("[data-search-results] a").first
    expect(first).to_contain_text("Puntería")
    assert first.get_attribute("href").endswith("/nova/talents/#aim")
