"""Marked dice roll with no Python, and give the dice that Python gives."""

from random import Random

import pytest
from playwright.sync_api import expect

from helpers.chromium import DESKTOP, scrolls_sideways
from helpers.commands import edit, write
from helpers.table_book import built, table, table_book
from rulebook.core.notation import parse_notation, roll_notation
from rulebook.kit.dice.throws import throws_of

PROSE = """A pike bites for [](dice:2d6+1), and a hero rolls [four dice](dice:4d6kh3) for a score.
The line goes on, so that it ends at the edge with [](dice:60d10>=7).

::table t
"""
DICE = ("2", "3", "6", "10", "20", "%", "F", "66", "88", "666", "2!", "6!")
BUBBLE = ".dice-bubble[role=status]"
# Imports one of the site's modules.
MODULE = """const module = (name) =>
  import(new URL(name, document.querySelector("script[src$='main.js']").src));"""


@pytest.fixture(scope="module", params=["rulebook", "material"])
def fen(request, tmp_path_factory):
    text = table(2, "1+").replace("Event 0", '"[](dice:3d4) eels"')
    theme = f"{{name: {request.param}, font: false}}"
    root = table_book(tmp_path_factory.mktemp("fen"), PROSE, theme, t=text)
    write(root / "docs/notes.md", "# Notes\n\nRoll [](dice:2d6+1).\n")
    return built(root)


def total(notation, seed):
    return str(roll_notation(parse_notation(notation), Random(seed)).total)


def any_notation(rng):
    def pool():
        count, die = rng.randint(1, 6), rng.choice(DICE)
        keep = rng.choice(["", "", f"kh{rng.randint(1, count)}", f"kl{rng.randint(1, count)}"])
        test = rng.choice(["", "", f">={rng.randint(-1, 9)}", f"<={rng.randint(-1, 9)}"])
        return f"{rng.choice('++-')}{count}d{die}{keep}{test}"

    return "".join(pool() for _ in range(rng.randint(1, 3))) + f"{rng.randint(-3, 3):+}"


def test_the_script_throws_what_python_throws_from_the_same_seed(fen, serve, visit):
    rng = Random(1)
    seeds = [0, -7, 2**32 - 1, 2**32, 10**15 - 1, *(rng.randrange(10**12) for _ in range(2000))]
    rolls = [(parse_notation(any_notation(rng)), seed) for seed in seeds]
    rolls += [(parse_notation("200d2!"), seed) for seed in range(20)]  # Some reach the depth.
    thrown = visit(serve(fen).url + "notes/").evaluate(
        f"""async (rolls) => {{ {MODULE}
          const [{{ throwDice }}, {{ randomFrom }}] =
            await Promise.all(["dice/throws.js", "dice/seeded.js"].map(module));
          return rolls.map(([throws, seed]) => throwDice(throws, randomFrom(seed)))
            .map(({{ total, dice }}) => [total, dice.map((it) => [it.throws, it.kept, it.worth])]);
        }}""",
        [[throws_of(notation), seed] for notation, seed in rolls],
    )
    for (notation, seed), found in zip(rolls, thrown, strict=True):
        rolled = roll_notation(notation, Random(seed))
        dice = [[list(it.throws), it.kept, it.worth] for it in rolled.dice]
        assert found == [rolled.total, dice], (str(notation), seed)


def test_a_book_of_prose_dice_and_tables_ships_no_python(fen):
    names = [each.as_posix().removeprefix(fen.as_posix()) for each in fen.rglob("*")]
    assert [it for it in names if it.endswith((".zip", ".wasm")) or "pyodide" in it] == []


@pytest.mark.parametrize("path", ["en/fen/rules/", "notes/"])
def test_each_tap_rolls_again_and_moves_nothing(fen, serve, visit, path):
    page = visit(f"{serve(fen).url}{path}?seed=3")
    expect(page.locator(BUBBLE)).to_be_attached()
    layout = "[...document.querySelectorAll('article p, article td')].map(it => it.offsetTop)"
    before = page.evaluate(layout)
    for seed in (3, 4):
        page.get_by_role("button", name="2d6+1").tap()
        expect(page.locator(f"{BUBBLE} [data-total]")).to_have_text(total("2d6+1", seed))
    assert page.evaluate(layout) == before
    page.locator("h1").tap(position={"x": 340, "y": 5})
    expect(page.locator(BUBBLE)).to_be_empty()


def test_a_keyboard_rolls_and_the_dropped_die_is_not_read_aloud(fen, serve, visit):
    page = visit(f"{serve(fen).url}en/fen/rules/?seed=8", DESKTOP)
    page.get_by_role("button", name="2d6+1").focus()
    page.keyboard.press("Tab")
    page.keyboard.press("Enter")
    rng = Random(8)
    lowest, *kept = sorted(int(rng.random() * 6) + 1 for _ in range(4))
    expect(page.locator(BUBBLE)).to_contain_text(f"{sum(kept)} 4d6kh3")
    expect(page.locator(f"{BUBBLE} [aria-hidden]")).to_have_text(str(lowest))
    assert sorted(map(int, page.locator(".thrown > span").all_inner_texts())) == kept
    page.keyboard.press("Escape")
    expect(page.locator(BUBBLE)).to_be_empty()


def test_a_finger_has_44_pixels_and_a_large_pool_fits_a_phone(fen, serve, visit):
    page = visit(f"{serve(fen).url}notes/?seed=1")
    box = page.get_by_role("button", name="2d6+1").bounding_box()
    for seed, reach in enumerate((21, -21), 1):
        page.keyboard.press("Escape")
        page.mouse.click(box["x"] + box["width"] / 2, box["y"] + box["height"] / 2 + reach)
        expect(page.locator("[data-total]")).to_have_text(total("2d6+1", seed))
    page = visit(f"{serve(fen).url}en/fen/rules/")
    page.get_by_role("button", name="60d10>=7").tap()
    expect(page.locator(".thrown > *")).to_have_count(60)
    expect(page.locator(BUBBLE)).to_be_in_viewport(ratio=1)
    assert not scrolls_sideways(page)


def test_dice_roll_in_a_table_and_in_its_result(fen, serve, visit):
    page = visit(f"{serve(fen).url}en/fen/rules/?seed=5")
    page.click("[data-action=roll-table]")
    for seed, within in enumerate(("td", ".rolled-row"), 5):
        page.keyboard.press("Escape")
        page.locator(f"{within} [data-dice]").tap()
        expect(page.locator("[data-total]")).to_have_text(total("3d4", seed))
    assert page.locator(".scrolls").evaluate("it => it.scrollHeight === it.clientHeight")


def test_dice_roll_in_a_catalogues_card_without_loading_python(small, serve, visit):
    baton = small / "data/nogum/bazaar/city/baton.yml"
    edit(baton, "It hums before it lands.", "It hums for [](dice:2d4) turns.")
    server = serve(built(small))
    page = visit(f"{server.url}en/nogum/bazaar/?seed=2")
    page.fill("rulebook-catalogue [name=text]", "baton")
    page.locator(".card [data-dice]").tap()
    expect(page.locator("[data-total]")).to_have_text(total("2d4", 2))
    expect(page.locator(BUBBLE)).to_be_in_viewport(ratio=1)
    assert [path for path in server.requests if "pyodide" in path] == []


def test_with_no_script_dice_look_like_the_words_around_them(fen, serve, visit):
    page = visit(f"{serve(fen).url}en/fen/rules/", java_script_enabled=False)
    look = """(it) => ["font", "color", "backgroundColor", "boxShadow", "padding", "borderWidth"]
      .map((name) => getComputedStyle(it)[name])"""
    dice = page.locator("[data-dice]").first
    assert dice.evaluate(look) == dice.locator("..").evaluate(look)
    expect(page.locator("[data-action=roll-table]")).to_be_hidden()
