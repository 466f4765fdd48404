"""The workshops ask for the page's language alone, and pass off no text as another language's."""

import base64
import json
import zlib
from urllib.parse import parse_qs, urlsplit

import pytest
import yaml
from playwright.sync_api import expect

from helpers.catalogues.workshop_book import built, workshop_book
from helpers.chromium import scrolls_sideways
from helpers.commands import edit, findings, write
from helpers.small_bazaar import BAZAAR, small_bazaar

REPO = "repo_url: https://github.com/example/book\nedit_uri: edit/main/content/\n"
NET = "name: {en: Net}\ncategory: tool\nprice: {points: 0, keys: 0}\nnotes: {en: It tangles.}\n"
GEAR = "duel/catalogues/gear/workshop/"


def both_games(root, more=""):
    """A small Bazaar with an item in English alone, and a game that declares its catalogues."""
    small_bazaar(workshop_book(root))
    edit(root / "data/book.yml", "games: [nogum]", f"{more}games: [nogum, duel]")
    if not more:
        write(root / BAZAAR / "wilds/net.yml", NET)
    return root


@pytest.fixture(scope="module")
def small_site(tmp_path_factory):
    return built(both_games(tmp_path_factory.mktemp("book")), "rulebook", REPO)


@pytest.fixture
def workshop(small_site, serve, visit):
    return lambda path: visit(serve(small_site).url + path)


def box(page, name):
    return page.locator(f'[name="{name}"]')


def file_of(page):
    expect(page.locator("[data-working]")).to_have_count(0)
    return yaml.safe_load(page.text_content("[data-yaml]"))


def codes(page):
    file_of(page)
    found = page.locator("[data-findings] [data-code]")
    return found.evaluate_all("all => all.map(it => it.dataset.code)")


def test_an_armour_that_is_a_spell_is_made_in_spanish_alone(workshop, tmp_path):
    page = workshop("es/nogum/workshop/")
    expect(box(page, "name.en")).to_be_hidden()
    page.tap("label:has([name=category][value=defence])")
    assert codes(page) == ["missing-name"]
    box(page, "name.es").fill("¡Égida de ñu!")
    page.get_by_label("Es un hechizo").tap()
    page.get_by_label("Protege a quien lo lleva").tap()
    box(page, "protection.fixed_soak").fill("2")
    box(page, "notes.es").fill("Brilla.")
    assert codes(page) == ["unpaid-spell", "unpaid-protection"]
    page.locator("[data-action=pay]").first.evaluate("(it) => (it.click(), it.click())")
    expect(page.locator("[data-verdict]")).to_have_text("2 puntos y 1 Llave · listo")
    wanted = {
        "name": {"es": "¡Égida de ñu!"},
        "category": "defence",
        "access": 0,
        "effects": [
            {"kind": "permit", "for": {"es": "Lanzar el hechizo"}},
            {"kind": "bonus", "amount": 2, "for": {"es": "Protección"}},
        ],
        "protection": {"fixed_soak": 2},
        "price": {"points": 2, "keys": 1},
        "notes": {"es": "Brilla."},
        "spell": True,
    }
    assert (file_of(page), scrolls_sideways(page)) == (wanted, False)
    expect(page.locator("[data-notes]")).to_contain_text("pendiente de traducir")
    query = parse_qs(urlsplit(page.get_attribute("[data-action=github]", "href")).query)
    assert query["filename"] == [f"{BAZAAR}/city/egida-de-nu.yml"]
    write(small_bazaar(tmp_path) / query["filename"][0], query["value"][0])
    assert {(it["code"], it["severity"]) for it in findings(tmp_path)} == {
        ("missing-language", "warning")
    }

    page.tap("a.language")
    page.wait_for_url("**/en/**")
    expect(page.locator("[data-verdict]")).to_have_text("2 points and 1 Key · ready")
    for name in ("name.es", "notes.es", "effects.1.for.es"):
        expect(box(page, name)).to_be_visible()
    assert (box(page, "name.en").input_value(), file_of(page)) == ("", wanted)


def test_an_item_that_is_rewritten_in_spanish_leaves_its_english_behind(workshop):
    page = workshop("es/nogum/workshop/?item=baton")
    box(page, "notes.es").fill("Cruje.")
    expect(page.locator("[data-notes]")).to_contain_text("solo en un idioma")
    box(page, "name.es").fill("Garrote")
    item = file_of(page)
    assert (item["name"], item["notes"]) == ({"es": "Garrote"}, {"es": "Cruje."})
    assert codes(page) == ["dropped-text", "dropped-text"]
    expect(page.locator("[data-path] code")).to_have_text(f"{BAZAAR}/city/garrote.yml")
    page.tap("[data-action=keep]")
    item = file_of(page)
    assert (list(item["name"]), item["notes"]["en"]) == (["es"], "It hums before it lands.")
    for _ in range(2):
        page.locator("[data-action=clear]").first.tap()
        file_of(page)
    assert (codes(page), file_of(page)["notes"]) == ([], {"es": "Cruje."})

    page.select_option("[data-start]", label="Net")
    page.tap("[data-action=load]")
    assert (box(page, "name.es").input_value(), file_of(page)) == ("", yaml.safe_load(NET))
    box(page, "name.es").fill("Red")
    assert file_of(page)["name"] == {"es": "Red", "en": "Net"}
    expect(page.locator("[data-path] code")).to_have_text(f"{BAZAAR}/wilds/net.yml")

    # A released workshop kept an empty text for a box that was left empty.
    item = {"name": {"es": "Honda", "en": ""}, "category": "weapon"}
    draft = {"origin": None, "draft": {"id": "", "setting": "wilds", "item": item}}
    packed = base64.urlsafe_b64encode(zlib.compress(json.dumps(draft).encode())).decode()
    page.evaluate("(it) => (location.hash = it)", f"draft=1.{packed.rstrip('=')}")
    expect(page.locator("[data-yaml]")).to_contain_text("name: {es: Honda}")


def test_a_declared_entry_takes_one_language_and_a_copy_drops_the_old_one(workshop):
    page = workshop(f"es/{GEAR}")
    box(page, "name.es").fill("Lanza ñoña")
    box(page, "kind").select_option("weapon")
    expect(page.locator("[data-verdict]")).to_contain_text("Todo en orden")
    expect(box(page, "name.en")).to_be_hidden()
    expect(page.locator("[data-path] code")).to_have_text("data/duel/gear/lanza-nona.yml")
    assert file_of(page)["name"] == {"es": "Lanza ñoña"}
    page.get_by_role("combobox", name="Partir de una entrada").fill("mail")
    page.keyboard.press("Enter")
    expect(box(page, "name.en")).to_be_visible()
    box(page, "name.es").fill("Loriga")
    expect(page.locator("[data-notes]")).to_contain_text("solo en un idioma")
    page.get_by_label("Guardar como entrada nueva").check()
    assert (file_of(page)["name"], codes(page)) == ({"es": "Loriga"}, ["dropped-text"])
    page.tap("[data-action=clear]")
    assert (codes(page), box(page, "name.en").input_value()) == ([], "")


def test_a_tone_card_is_named_in_the_language_of_the_page(workshop):
    page = workshop("es/nogum/card-designer/")
    box(page, "name.es").fill("Pánico")
    expect(page.locator("[data-path] code")).to_have_text("data/nogum/cards/panico.yml")
    assert (file_of(page)["name"], codes(page)) == ({"es": "Pánico"}, [])


def test_a_book_that_requires_translations_gives_no_file_without_them(tmp_path, serve, visit):
    root = both_games(tmp_path, "require_translations: true\n")
    server = serve(built(root, "rulebook"))
    for path in ("nogum/workshop/", GEAR):
        page = visit(f"{server.url}es/{path}")
        if path == GEAR:
            box(page, "kind").select_option("weapon")
        box(page, "name.es").fill("Pica")
        file_of(page)
        expect(page.locator("[data-file]")).to_be_hidden()
        box(page, "name.en").fill("Pike")
        expect(page.locator("[data-action=download]")).to_be_visible()
