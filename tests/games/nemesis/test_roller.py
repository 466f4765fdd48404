"""The roller in Chromium, on a phone, in a book that holds no other game's styles or scripts."""

import shutil

import pytest
from playwright.sync_api import expect

from helpers.chromium import scrolls_sideways
from helpers.commands import ROOT, answer, game_alone, run
from helpers.static_server import Server


@pytest.fixture(scope="module")
def url(tmp_path_factory):
    root = game_alone("nemesis", tmp_path_factory.mktemp("roller"))
    shutil.copy(ROOT / "mkdocs.yml", root)
    shutil.copytree(ROOT / "overrides", root / "overrides")
    built = run("build", "--site-only", "--out", root / "site", root=root)
    assert built.exit_code == 0, built.output
    with Server(root / "site") as server:
        yield server.url


def faces(page, kind):
    return [int(face) for face in page.locator(f"[data-die={kind}] b").all_text_contents()]


def success(page):
    return page.locator("[data-odds] [data-chance]").first


def test_the_odds_are_drawn_before_python_loads(visit, url):
    page = visit(f"{url}en/nemesis/roller/")
    expect(success(page)).to_have_attribute("data-chance", "436/625")
    expect(page.locator("[data-odds] [data-chance]")).to_have_count(2 + 10)
    assert page.workers == []


def test_a_thumb_sets_expert_dice_before_the_roll_and_trump_dice_after(visit, url):
    page = visit(f"{url}es/nemesis/roller/?seed=5")
    tool, result = page.locator("[data-tool=roller]"), page.locator(".ore-result[aria-live]")
    for name in (
        "normales: uno menos",
        "normales: uno menos",
        "Expertos: uno más",
        "Triunfo: uno más",
    ):
        tool.get_by_role("button", name=name).tap()
    tool.get_by_label("Experto 1").select_option("2")
    tool.get_by_label("Dificultad").select_option("9")
    # Only a 9 or a 10 among the three thrown dice gives the Trump die a partner: 1 − 0.8³.
    expect(success(page)).to_have_attribute("data-chance", "61/125")
    expect(tool.locator("[aria-current]")).to_have_attribute("data-chance", "61/125")
    expect(tool.get_by_label("Triunfo 1")).to_have_count(0)

    tool.get_by_label("Dificultad").select_option("0")
    tool.locator("[data-action=roll]").tap()
    expect(result).to_contain_text("3×8: tarda 2 unidades de tiempo.")
    expect(result).to_contain_text("Dados: 7, 8, 8. Expertos: 2. De Triunfo: 8")
    expect(result.locator("[data-outcome=success]")).to_be_in_viewport()

    # It is too late to move the Expert die of this roll, but not the Trump die.
    tool.get_by_label("Experto 1").select_option("7")
    tool.get_by_label("Triunfo 1").select_option("2")
    expect(result).to_contain_text("2×2: tarda 3")
    assert [faces(page, kind) for kind in ("dice", "expert", "trump")] == [[7, 8, 8], [2], [2]]

    tool.get_by_text("Más modificadores").tap()
    assert not scrolls_sideways(page)
    for control in tool.locator(":is(button, input, select, summary):visible").all():
        box = control.bounding_box()
        assert round(min(box["width"], box["height"])) >= 44


def test_the_keyboard_rolls_the_command_lines_dice_and_may_fail_on_purpose(visit, url):
    page = visit(f"{url}en/nemesis/roller/?seed=1")
    expect(page.locator("[data-action=roll]")).to_be_enabled()
    page.get_by_role("spinbutton", name="Normal dice").focus()
    for key in ("ArrowDown", "ArrowDown", *["Tab"] * 7, "ArrowUp", "Enter"):
        page.keyboard.press(key)
    expect(page.locator("[data-outcome=success]")).to_be_visible()
    rolled = answer("roll", "nemesis", "--dice", 3, "--trump", 1, "--seed", 1)
    assert faces(page, "dice") == rolled["dice"] == [2, 8, 9]
    for key in ("Tab", "Tab", "Tab", "Tab", "End"):
        page.keyboard.press(key)
    expect(page.locator("[data-outcome=failure]")).to_have_text("Failure")
    expect(page.get_by_label("Trump 1")).to_be_focused()


def test_ten_dice_modifiers_and_refusals_come_from_the_engine(visit, url):
    page = visit(f"{url}en/nemesis/roller/?seed=5")
    working = page.locator("[data-working]")

    def enter(name, value):
        page.get_by_role("spinbutton", name=name).fill(value)

    enter("Normal dice", "12")
    expect(success(page)).to_have_attribute("data-chance", "1561933/1562500")
    expect(success(page)).to_contain_text(">99.9")
    expect(working).to_contain_text("2d are lost to the limit of 10 dice.")

    enter("Expert dice", "2")
    page.get_by_label("Expert 2").select_option("10")
    page.locator("[data-action=roll]").click()
    expect(working).to_have_text(
        "More than one Expert die is set to 10. Set each to a different height."
    )
    expect(page.locator("[data-outcome], [data-chance]")).to_have_count(0)

    enter("Normal dice", "3")
    enter("Expert dice", "1")
    page.get_by_text("More modifiers").click()
    enter("Actions", "2")
    expect(working).to_contain_text("You roll 4d, and need 2 sets of at least 2×1. 1 Expert die")
    expect(success(page)).to_have_attribute("data-chance", "7/250")
    page.locator("[data-action=roll]").click()
    rolled = answer("roll", "nemesis", "--dice", 3, "--expert", 10, "--actions", 2, "--seed", 6)
    expect(page.locator("[data-outcome]")).to_have_attribute("data-outcome", rolled["outcome"])
    assert (faces(page, "dice"), faces(page, "expert")) == (rolled["dice"], [])


def test_the_player_chooses_the_expert_die_that_a_penalty_spends(visit, url):
    page = visit(f"{url}en/nemesis/roller/?seed=5")
    page.get_by_text("More modifiers").click()
    for name, value in {"dice": "4", "experts": "2", "penalty": "2"}.items():
        page.fill(f"[name={name}]", value)
    first, second = page.locator("[name=expert]").all()
    second.select_option("10")
    # Six normal dice fail if all differ: 10·9·8·7·6·5 of 10⁶ rolls.
    expect(success(page)).to_have_attribute("data-chance", "1061/1250")
    expect(page.get_by_text("The penalty spends every Expert die")).to_be_visible()

    first.select_option("3")
    page.fill("[name=penalty]", "1")
    expect(page.get_by_label("Spend Expert 2 (set to 10)")).to_be_checked()
    page.get_by_label("Spend Expert 1 (set to 3)").tap()
    expect(page.locator("[data-working]")).to_contain_text("You spend the Expert die set to 3.")
    expect(page.get_by_label("Spend Expert 2")).not_to_be_checked()

    page.click("a.language")
    page.wait_for_url("**/es/**")
    page.click("[data-action=roll]")
    expect(page.locator("[data-outcome]")).to_be_visible()
    expect(page.get_by_label("Gastar el Experto 1")).to_be_checked()
    options = "--dice 4 --expert 3 --expert 10 --penalty 1 --spend 3 --seed 5"
    rolled = answer("roll", "nemesis", *options.split())
    assert (faces(page, "dice"), faces(page, "expert")) == (rolled["dice"], [10])
