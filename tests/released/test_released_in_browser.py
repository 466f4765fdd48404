"""What the first release left in a player's browser, or in a link, still opens whole."""

import json
from urllib.parse import urljoin

import pytest
import yaml
from playwright.sync_api import expect

from helpers.builder_page import Builder

FIGHT = "rulebook:fight:nogum"
NAMES = {"nogum": "Otter", "accelerated": "Badger", "nova": "Bustard"}
# What the release showed of each sheet.
SHOWN = {
    "nogum": {
        "[data-purse] b": ["9 of 19", "4 of 11"],
        ".sheet": ["Diving”+4", "Nerve", "Cormorant", "River skin", "An heirloom", "two tolls"],
    },
    "accelerated": {
        "[data-purse] b": ["5 of 13", "4 of 5"],
        ".sheet": ["Poles”+4", "Chaos", "At the lock", "Smell a flood", "Boathook", "by day"],
    },
    "nova": {
        "[data-budget]": ["9/9", "10/10", "12/12"],
        "[data-figure=vitality] dd": ["17"],
        "[data-figure=energy] dd": ["13"],
        "[data-final='talents.medicine']": ["A (3)"],
    },
}


@pytest.fixture(scope="module")
def stored(samples):
    return json.loads((samples / "local-storage.json").read_text("utf-8"))


@pytest.fixture(scope="module")
def addresses(samples):
    return json.loads((samples / "addresses.json").read_text("utf-8"))


@pytest.fixture
def come_back(visit, server, stored):
    """Opens a path in a browser that holds what the release stored."""
    entries = [{"name": key, "value": text} for key, text in stored.items()]
    origin = {"origin": urljoin(server.url, "/").rstrip("/"), "localStorage": entries}
    return lambda path: visit(path, storage_state={"cookies": [], "origins": [origin]})


def showing(page, game):
    """The builder, once it shows the game's sample as the release did."""
    builder = Builder(page)
    expect(builder.tool.locator("[data-sheets] option")).to_have_text([NAMES[game]])
    for selector, texts in SHOWN[game].items():
        if selector == ".sheet":
            for text in texts:
                expect(builder.sheet).to_contain_text(text)
        else:
            expect(builder.tool.locator(selector)).to_have_text(texts)
    expect(builder.findings).to_have_count(0)
    return builder


def sheets_of(game, entries):
    return [json.loads(entries[key])["sheet"] for key in entries if f":sheet:{game}:" in key]


def physical(page, who):
    return page.locator(f"[data-side='{who}'] [data-bar=physical]")


@pytest.mark.parametrize("game", NAMES)
def test_a_released_sheet_opens_whole_from_storage_and_from_its_link(
    come_back, server, samples, stored, addresses, kept, game
):
    page = come_back(f"en/{game}/builder/")
    builder = showing(page, game)
    name, text = builder.export()
    then = yaml.safe_load((samples / "exported" / game / name).read_text("utf-8"))
    assert kept(then, yaml.safe_load(text)) == then
    assert builder.stored() == {key: stored[key] for key in stored if ":sheet:" in key}

    # In the same page, so that Python starts once.
    page.once("dialog", lambda dialog: dialog.accept())
    page.click("[data-action=delete]")
    expect(page.locator("[data-sheets] option", has_text=NAMES[game])).to_have_count(0)
    assert sheets_of(game, builder.stored()) == []
    page.goto(server.url + addresses[game])
    then = sheets_of(game, stored)
    assert kept(then, sheets_of(game, showing(page, game).stored())) == then


@pytest.mark.parametrize(
    ("game", "effect", "wounds"),
    [
        ("nogum", "Otter, Athletics: Diving +4 · wounds −1 · wounds −3", ["1", "2", "0"]),
        ("accelerated", "Badger, Weapons: Poles +4 · wounds −1", ["1"]),
    ],
    ids=["nogum", "accelerated"],
)
def test_the_roller_remembers_a_released_sheet_skill_and_wounds(come_back, game, effect, wounds):
    page = come_back(f"en/{game}/roller/")
    page.click("[data-part=sheet] summary")
    expect(page.locator("[data-effect]")).to_contain_text(effect)
    assert [each.input_value() for each in page.locator("[name^=wound-]").all()] == wounds


def test_a_released_fight_goes_on_from_mid_attack_and_undoes_to_its_start(come_back, stored, kept):
    page, then = come_back("en/nogum/combat/"), json.loads(stored[FIGHT])
    expect(page.locator(".stage")).to_contain_text("Otter attacks Rival")
    expect(physical(page, 0)).to_have_attribute("data-marked", "1")
    expect(page.locator("[name='weapon:0']")).to_have_value("long-blade")
    expect(page.locator("[data-side='0'] .worn")).to_contain_text("Light mail")
    expect(page.locator("[data-throw=impact] [data-die] b")).to_have_text(["10", "10"])
    turns = page.locator(".turn-order li").all()
    assert [each.get_attribute("data-total") for each in turns] == ["13", "11"]

    # The defender's dice fell with the attacker's, and were stored: a fumble against a critical.
    page.click("[data-defence=soak]")
    expect(physical(page, 1)).to_have_attribute("data-marked", "4")
    now = json.loads(page.evaluate("(key) => localStorage.getItem(key)", FIGHT))
    history = [*then["past"], then["fight"]]
    assert kept(history, now["past"]) == history

    for _ in then["past"]:
        page.click("[data-action=undo]")
    expect(physical(page, 0)).to_have_attribute("data-marked", "0")
    expect(page.locator(".stage")).to_contain_text("Otter")
    page.click("[data-action=undo]")
    expect(page.locator(".stage")).not_to_contain_text("Otter")
    expect(page.locator("[data-action=undo]")).to_have_attribute("aria-disabled", "true")


def test_a_released_card_design_gives_the_same_card_and_odds(visit, addresses, samples, kept):
    page = visit(addresses["design"])
    expect(page.locator("[data-odds] caption")).to_contain_text("River & fog")
    expect(page.locator("[data-working]")).to_have_count(0)
    then = yaml.safe_load((samples / "exported/card.yml").read_text("utf-8"))
    assert kept(then, yaml.safe_load(page.text_content("[data-yaml]"))) == then
    cells = page.locator("[data-odds] td").evaluate_all("all => all.map(it => it.dataset.chance)")
    assert cells[:6] == ["1/25", "59/100", "7/50", "7/50", "9/100", "37/100"]
    assert cells[5::6] == ["37/100", "51/100", "16/25", "3/4", "21/25", "91/100", "24/25"]


def test_an_engine_is_called_by_its_old_path(visit):
    page = visit("en/nogum/roller/")
    call = """async () => {
      const script = document.querySelector("script[src*='js/main.js']").src;
      const { engine } = await import(new URL("python.js", script));
      const price = { points: 2, keys: 1 };
      return engine("rulebook.games.nogum.engine.working", "price_phrase", { price });
    }"""
    assert page.evaluate(call) == "2 points and 1 Key"
