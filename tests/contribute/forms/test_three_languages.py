"""In a book of three languages, one is still enough for `new` and for the workshops."""

import pytest
import yaml
from playwright.sync_api import expect

from helpers.catalogues.workshop_book import built, workshop_book
from helpers.commands import edit, run
from helpers.small_bazaar import BAZAAR, small_bazaar


def three_languages(root):
    small_bazaar(workshop_book(root, ("es", "en", "fr")))
    edit(root / "data/book.yml", "[es, en]\ngames: [nogum]", "[es, en, fr]\ngames: [nogum, duel]")
    return root


@pytest.fixture(scope="module")
def small_site(tmp_path_factory):
    return built(three_languages(tmp_path_factory.mktemp("book")), "rulebook")


@pytest.mark.parametrize(
    ("lang", "others"), [("es", "al inglés, francés."), ("fr", "into Spanish, English.")]
)
def test_new_asks_for_one_language_and_names_the_two_that_await(tmp_path, lang, others):
    root = three_languages(tmp_path)
    flags = ("--setting", "wilds", "--category", "hechizo")
    result = run("new", "item", *flags, root=root, lang=lang, input="Bruma\n")
    assert others in result.output
    made = yaml.safe_load((root / BAZAAR / "wilds/bruma.yml").read_text("utf-8"))
    assert made["name"] == {lang: "Bruma"}
    assert all(set(each.get("for", ())) <= {lang} for each in made["effects"])


def opened(visit, url, lang):
    page = visit(url)
    page.locator(f'[name="name.{lang}"]').fill("Bruma")
    for other in {"es", "en", "fr"} - {lang}:
        expect(page.locator(f'[name="name.{other}"]')).to_be_hidden()
    return page


def test_the_item_workshop_takes_the_third_language_alone(small_site, serve, visit):
    page = opened(visit, f"{serve(small_site).url}fr/nogum/workshop/", "fr")
    page.locator("[name=spell]").check()
    found = page.locator("[data-findings] [data-code=unpaid-spell] p")
    expect(found).to_contain_text("Press “Add the missing effects”.")
    expect(found).not_to_contain_text("{")
    page.tap("[data-action=pay]")
    expect(page.locator("[data-verdict]")).to_contain_text("ready")
    made = yaml.safe_load(page.text_content("[data-yaml]"))
    assert (made["name"], made["effects"]) == ({"fr": "Bruma"}, [{"kind": "permit"}])


def test_a_declared_workshop_takes_one_language_of_three(small_site, serve, visit):
    page = opened(visit, f"{serve(small_site).url}es/duel/catalogues/gear/workshop/", "es")
    page.locator("[name=kind]").select_option("weapon")
    expect(page.locator("[data-verdict]")).to_contain_text("Todo en orden")
    expect(page.locator("[data-yaml]")).to_contain_text("name: {es: Bruma}")
