"""Books that share an origin keep apart what their readers store."""

import json
import random

import pytest
from playwright.sync_api import expect

from helpers.commands import ROOT

RELEASED = json.loads((ROOT / "tests/released/format-1/local-storage.json").read_text("utf-8"))
BOOKS = ("/", "/b/", "/b/c/")
# Each frame is a page of one book.
OPEN_BOOKS = """async (books) => {
  window.stores = {};
  for (const book of books) {
    const frame = Object.assign(document.createElement("iframe"), { src: `${book}en/` });
    await new Promise((resolve) => (document.body.appendChild(frame).onload = resolve));
    const script = frame.contentDocument.querySelector("script[src*='js/main.js']").src;
    const module = new URL("host/storage.js", script);
    stores[book] = await frame.contentWindow.eval(`import("${module}")`);
  }
}"""
PLAY = """([before, steps]) => {
  const fill = () => {
    for (let size = 1 << 22, n = 0; size; ) {
      try { localStorage.setItem(`filler${n++}`, "x".repeat(size)); } catch { size >>= 1; }
    }
  };
  localStorage.clear();
  for (const name in before) localStorage.setItem(`rulebook:${name}`, before[name]);
  const held = (it) => Object.fromEntries(it.names("").map((name) => [name, it.read(name)]));
  return steps.map(([book, name, text, full]) => {
    if (full) fill();
    return [stores[book].write(name, text), Object.values(stores).map(held)];
  });
}"""


def beside(serve, folder):
    server = serve(folder)
    server.others = dict.fromkeys(BOOKS, folder)
    return server.origin


def is_dark(page):
    return page.evaluate("getComputedStyle(document.querySelector('.page')).colorScheme") == "dark"


def darken(page):
    page.locator("button[data-action=theme], [data-action=theme] label:visible").click()
    page.wait_for_function(
        "getComputedStyle(document.querySelector('.page')).colorScheme == 'dark'"
    )


def test_each_book_behaves_as_if_it_had_its_own_copy_of_the_store(visit, serve, built):
    page = visit(f"{beside(serve, built('rulebook'))}/en/")
    page.evaluate(OPEN_BOOKS, BOOKS)
    refused = 0
    for seed in range(40):
        dice, names = random.Random(seed), ["sheet:a", "sheet:b", "fight", "theme"]
        before = {name: f"old {name}" for name in dice.sample(names, dice.randint(0, 3))}
        full_at = dice.randrange(12) if seed < 8 else None
        steps = [
            [
                dice.choice(BOOKS),
                dice.choice(names),
                dice.choice([None, "new" * n]),
                n - 1 == full_at,
            ]
            for n in range(1, 25)
        ]
        model = {book: dict(before) for book in BOOKS}
        answers = page.evaluate(PLAY, [before, steps])
        for (book, name, text, _), (taken, held) in zip(steps, answers, strict=True):
            assert taken or full_at is not None
            refused += not taken
            if taken:
                model[book] = {key: it for key, it in (model[book] | {name: text}).items() if it}
            assert held == list(model.values()), seed
    assert refused


@pytest.mark.parametrize("order", [1, -1], ids=["outer first", "inner first"])
def test_the_look_and_the_language_are_chosen_for_each_book(visit, serve, built, theme, order):
    origin = beside(serve, built(theme))
    one, other = [origin + book for book in BOOKS[:2]][::order]
    page = visit(f"{one}en/duel/rules/", locale="en-GB")
    for book, next_book in ((one, other), (other, f"{origin}/b/c/")):
        page.goto(f"{book}en/duel/rules/")
        darken(page)
        page.click("a.language")
        page.goto(book)
        page.wait_for_url(f"{book}es/")
        assert is_dark(page)
        page.goto(next_book)
        page.wait_for_url(f"{next_book}en/")
        assert not is_dark(page)


def test_a_released_sheet_opens_in_both_and_is_deleted_from_one(visit, serve, site):
    origin = beside(serve, site)
    page = visit(f"{origin}/en/")
    page.evaluate("(entries) => void Object.assign(localStorage, entries)", RELEASED)
    listed, name = page.locator("[data-sheets] option"), page.locator("[name=name]")
    page.on("dialog", lambda dialog: dialog.accept())

    page.goto(f"{origin}/en/nova/builder/")
    expect(name).to_have_value("Bustard")
    page.click("[data-action=delete]")
    expect(name).to_have_value("")
    name.fill("Heron")
    expect(listed).to_have_text(["Heron"])

    page.goto(f"{origin}/b/en/nova/builder/")
    expect(listed).to_have_text(["Bustard"])
    expect(name).to_have_value("Bustard")
    name.fill("Great Bustard")
    expect(listed).to_have_text(["Great Bustard"])
    for book, names in (("/", ["Heron"]), ("/b/", ["Great Bustard"]), ("/b/c/", ["Bustard"])):
        page.goto(f"{origin}{book}en/nova/builder/")
        expect(listed).to_have_text(names)


def test_a_book_that_has_moved_finds_its_things_by_its_former_path(visit, serve, built, theme):
    server = serve(built(theme))
    server.others = {"/new/": built(theme, settings="extra: {scope: /repo/}")}
    page = visit(f"{server.url}en/", locale="en-GB")
    darken(page)
    page.click("a.language")
    page.goto(f"{server.origin}/new/")
    page.wait_for_url(f"{server.origin}/new/es/")
    assert is_dark(page)
    page.click("a.language")
    page.goto(server.url)
    page.wait_for_url(f"{server.url}en/")
