"""What most readers do, in Chromium, Firefox and WebKit. Other files go deeper, in Chromium."""

from random import Random

import pytest

from helpers.commands import answer, write
from helpers.dice.by_hand import MOVE
from helpers.table_book import built, table, table_book
from rulebook.games.nogum.data import CARDS, ITEMS, attack_rules
from rulebook.games.nogum.engine.fights.attack import Attacker, Defender, roll_attack
from rulebook.games.nogum.engine.fights.combat import Defence

ROLL = "[data-tool=roller] [data-action=roll]"
RESULTS = "[data-search-results] a"
CARDS_SHOWN = "rulebook-catalogue .card"
BUILDER = "[data-tool=builder]"
SETTLED = ".builder:not([data-working]):has(> [aria-busy=false])"


@pytest.fixture(scope="module")
def fen(tmp_path_factory):
    """A game of YAML alone, in the lean theme."""
    prose = "A pike bites for [](dice:2d6+1).\n\n::table weather\n\n::roll move"
    weather = table(20, "1-10", "11-20")
    root = table_book(tmp_path_factory.mktemp("fen"), prose, weather=weather)
    write(root / "data/fen/rolls/move.yml", MOVE)
    built(root)
    return root


def faces(seed, sides, count):
    rng = Random(seed)
    return [int(rng.random() * sides) + 1 for _ in range(count)]


def search(reader, query, path):
    """Types the query, and follows the result that leads to `path`."""
    reader.click("[data-action=search]")
    reader.type("dialog input", query)
    reader.read(RESULTS, "href", lambda links: reader.server.url + path in links[:3])
    reader.click(f"{RESULTS}[href$='{path}']")
    reader.expect_address(path)


def test_a_chapter_is_read_and_keeps_its_section_in_the_other_language(reader, site):
    reader.arrive(site, "es/nogum/tally/#s5-4")
    assert "Lo que cuesta" in reader.read("h1")[0]
    assert not reader.scrolls_sideways()
    reader.click("a.language")
    reader.expect_address("en/nogum/tally/#s5-4")
    reader.expect("html", ["en"], "lang")
    reader.click(".md-header [for=__drawer]")
    reader.click(".md-nav--primary a[href$='/cards/']")
    reader.expect("h1", ["Tone cards"])


def test_search_finds_a_name_without_its_accents_and_one_misspelt(reader, site):
    reader.arrive(site, "es/nogum/")
    search(reader, "canon de riel", "es/nogum/bazaar/railgun/")
    reader.expect("h1", ["Cañón de riel (railgun)"])
    search(reader, "regilla", "es/nogum/grid/#s3-1")


def test_the_catalogue_is_filtered_by_a_field_and_by_text(reader, site, shelf):
    items = shelf.all(ITEMS)
    wanted = {key for key, entry in items.items() if entry.folder == "neon-city"}
    reader.arrive(site, "en/nogum/bazaar/")
    reader.expect("output", [f"{len(items)} of {len(items)}"])
    reader.click(".filters summary")
    reader.choose("[name=setting]", "neon-city")
    reader.read(CARDS_SHOWN, "data-id", lambda shown: set(shown) == wanted)
    reader.type("[name=text]", "railgun")
    reader.read(CARDS_SHOWN, "data-id", lambda shown: "railgun" in shown and set(shown) < wanted)
    reader.read("html", "baseURI", lambda address: "text=railgun" in address[0])
    reader.reload()
    reader.read(CARDS_SHOWN, "data-id", lambda shown: "railgun" in shown and set(shown) < wanted)
    assert not reader.scrolls_sideways()


@pytest.mark.parametrize(
    ("game", "field", "value"), [("nogum", "card", "tragedy"), ("accelerated", "mode", "chaos")]
)
def test_red_and_blue_are_the_commands(reader, site, game, field, value):
    reader.arrive(site, f"en/{game}/roller/?seed=40")
    reader.choose("[name=card]", value)
    for seed in (40, 41):
        rolled = answer("roll", game, f"--{field}", value, "--seed", seed)
        reader.click(ROLL)
        reader.expect("[data-die=red] b, [data-die=blue] b", [rolled["red"], rolled["blue"]])
        reader.expect("[data-outcome]", [rolled["outcome"]], "data-outcome")


def test_novas_dice_are_the_commands(reader, site):
    reader.arrive(site, "en/nova/roller/?seed=2&attribute=s&talent=E&difficulty=2&advantages=1")
    options = ("--attribute", "S", "--talent", "E", "--difficulty", 2, "--advantages", 1)
    rolled = answer("roll", "nova", *options, "--seed", 2)
    reader.click(ROLL)
    thrown = [" ".join(map(str, die["faces"])) for die in rolled["dice"]]
    reader.expect("[data-die]", thrown, "data-die")
    reader.expect("[aria-live] [data-outcome]", [rolled["outcome"]], "data-outcome")


def test_nemesis_dice_are_the_commands(reader, site):
    reader.arrive(site, "es/nemesis/roller/?seed=5")
    (dice,) = reader.read("[data-tool=roller] [name=dice]", "value")
    rolled = answer("roll", "nemesis", "--dice", dice, "--seed", 5)
    reader.click(ROLL)
    reader.expect("[data-die=dice] b", rolled["dice"])
    reader.expect("[data-outcome]", [rolled["outcome"]], "data-outcome")


def test_a_declared_rolls_dice_are_the_commands(reader, fen):
    reader.arrive(fen / "site", "en/fen/rules/?seed=7")
    rolled = answer("roll", "fen", "move", "--set", "stat=1", "--seed", 7, root=fen)
    reader.click("[data-tool=roller] [data-step='1']")
    reader.click(ROLL)
    reader.expect("[data-tool=roller] [data-die] b", [die["face"] for die in rolled["dice"]])
    reader.expect("[data-tool=roller] [data-total]", [rolled["total"]], "data-total")


def test_marked_dice_and_a_table_roll_by_the_seed(reader, fen):
    reader.arrive(fen / "site", "en/fen/rules/?seed=3")
    reader.click("[data-action=roll-table]")
    (face,) = faces(3, 20, 1)
    reader.expect(".rolled-row", [f"{face} Event {int(face > 10)}"])
    reader.click("[data-dice]")
    reader.expect(".dice-bubble [data-total]", [sum(faces(3, 6, 2)) + 1])
    assert not reader.scrolls_sideways()


def test_a_blow_is_struck_kept_through_a_reload_and_undone(reader, site, shelf):
    rules, card = attack_rules(shelf), shelf.get(CARDS, "first-gear").value
    blade = Attacker(card, 0, shelf.get(ITEMS, "long-blade").value.attack)
    rival = Defender(card, 0, Defence.DODGE)
    blows = ((seed, roll_attack(rules, blade, rival, seed)) for seed in range(999))
    seed, blow = next(each for each in blows if each[1].harm and each[1].harm.damage == 3)
    bar = "[data-side='1'] [data-bar=physical]"

    reader.arrive(site, f"en/nogum/combat/?seed={seed}")
    reader.click("[data-side='0'] .set-up > summary")
    reader.choose("[name='weapon:0']", "long-blade")
    reader.click("[data-action=strike]")
    reader.expect("[data-throw=impact] [data-die=red] b", [blow.impact.red])
    reader.click("[data-defence=dodge]")
    reader.expect(bar, [3], "data-marked")
    reader.reload()
    reader.expect(bar, [3], "data-marked")
    reader.click("[data-action=undo]")
    reader.expect(bar, [0], "data-marked")


def test_a_campaign_is_set_up_and_its_party_meets_a_foe(reader, site):
    reader.arrive(site, "en/nogum/campaign/?recipe=4")
    reader.choose("[name=member]", "book:rivet")
    reader.click("[data-action=add-member]")
    reader.click(".hero [data-bar=own] [data-damage='1']")
    reader.expect(".hero [data-bar=own]", [1], "data-marked")
    reader.click("nav a.button[href$='/cast/']")
    reader.click("[name=new-sphere][value=social]")
    reader.click("[data-action=add-foe]")
    reader.expect(".verdict", ["A real fight"])
    reader.click(".role a.button")
    reader.expect(".side > legend", ["“Rivet”", "Foe"])
    reader.expect("[data-team='0'] [data-bar=own]", [1], "data-marked")
    assert not reader.scrolls_sideways()


def test_a_sheet_is_saved_and_its_link_opens_for_a_friend(reader, site):
    def expect_the_sheet():
        reader.expect(f"{BUILDER} [data-key=name]", ["Ñu <b>"], "value")
        reader.expect(f"{BUILDER} [data-purse] b", purses)

    reader.arrive(site, "en/nogum/builder/")
    reader.type(f"{BUILDER} [data-key=name]", "Ñu <b>")
    reader.read(SETTLED)
    untouched = reader.read(f"{BUILDER} [data-purse] b")
    reader.click("[data-key='skills:step'] label:has([type=checkbox])")
    purses = reader.read(f"{BUILDER} [data-purse] b", until=lambda now: now != untouched)
    reader.read(SETTLED)
    reader.reload()
    expect_the_sheet()
    reader.click(f"{BUILDER} [data-action=share]")
    (link,) = reader.read(f"{BUILDER} [data-link] input", "value")
    reader.arrive(site, link.removeprefix(reader.server.url))
    expect_the_sheet()


def test_a_saved_book_is_read_searched_and_rolled_with_the_server_stopped(reader, site):
    reader.arrive(site, "es/downloads/")
    reader.read("[data-offline=unsaved]")
    reader.click("[data-action=save-offline]")
    reader.read("[data-offline=saved]")
    reader.server.stop()

    reader.open("es/nogum/tally/")
    search(reader, "railgun", "es/nogum/bazaar/railgun/")
    reader.expect("h1", ["Cañón de riel (railgun)"])
    reader.open("es/nogum/roller/?seed=9")
    rolled = answer("roll", "nogum", "--seed", 9)
    reader.click(ROLL)
    reader.expect("[data-die=red] b, [data-die=blue] b", [rolled["red"], rolled["blue"]])
    reader.open("es/nogum/campaign/?recipe=4")
    reader.expect("[name=name]", ["Honor suicida y ceremonia del té"], "value")
    reader.open("es/nogum/builder/")
    reader.type(f"{BUILDER} [data-key=name]", "Sal")
    reader.read(SETTLED)
