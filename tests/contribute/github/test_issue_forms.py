"""The forms keep to GitHub's rules, and to the book's fields, choices and settings."""

import json
import re

import pytest
import yaml

from helpers.catalogues.armoury import declared_book
from helpers.catalogues.workshop_book import workshop_book
from helpers.commands import ROOT, findings, run, write
from helpers.github.issue_forms import fields_in, form_in, submitted
from helpers.small_bazaar import small_bazaar
from rulebook.book.assembly import assemble
from rulebook.book.document import Paragraph, plain
from rulebook.book.workspace import Workspace
from rulebook.games.nogum.engine.bazaar.items import Category, Dodge, Soak

# From GitHub's "Syntax for GitHub's form schema".
ATTRIBUTES = {
    "markdown": {"value"},
    "input": {"label", "description", "placeholder", "value"},
    "textarea": {"label", "description", "placeholder", "value", "render"},
    "dropdown": {"label", "description", "multiple", "options", "default"},
    "checkboxes": {"label", "description", "options"},
}


def assert_valid(form):
    """By GitHub's "Common validation errors when creating issue forms"."""
    assert set(form) == {"name", "description", "title", "body"}
    assert 3 < len(form["name"]) <= 64
    assert 3 <= len(form["description"]) <= 200
    asked = [each for each in form["body"] if each["type"] != "markdown"]
    assert len({each["id"] for each in asked}) == len(fields_in(form)) == len(asked)
    for each in asked:
        own = each["attributes"]
        assert re.fullmatch("[A-Za-z0-9_-]+", each["id"])
        assert set(own) <= ATTRIBUTES[each["type"]]
        assert all(own.values())
        assert "password" not in own["label"].lower()
        if each["type"] == "dropdown":
            assert all(type(it) is str and it.lower() != "none" for it in own["options"])
            assert len(set(own["options"])) == len(own["options"])


def test_the_repositorys_forms_are_up_to_date():
    done = run("forms", "item", "--check")
    assert done.exit_code == 0, done.output


@pytest.mark.parametrize(
    ("lang", "labels"),
    [
        ("es", ("Ambientación", "Categoría", "Esquiva", "Absorción", "Licencia")),
        ("en", ("Setting", "Category", "Dodge", "Soak", "Licence")),
    ],
)
def test_the_items_form_offers_every_setting_and_choice_and_requires_the_licence(lang, labels):
    assert_valid(form := form_in(ROOT, f"nogum-item-{lang}"))
    settings, categories, dodges, soaks, [licence] = (
        fields_in(form)[label]["attributes"]["options"] for label in labels
    )
    files = (ROOT / "data/nogum/settings").glob("*.yml")
    assert set(settings) == {yaml.safe_load(each.read_bytes())["name"][lang] for each in files}
    assert list(map(len, (categories, dodges, soaks))) == [len(Category) + 1, len(Dodge), len(Soak)]
    assert licence["required"] is True
    assert "CC BY-SA 4.0" in licence["label"]


def test_a_new_setting_outdates_the_forms(tmp_path):
    root = small_bazaar(tmp_path)
    assert run("forms", "item", root=root).exit_code == 0
    write(root / "data/nogum/settings/sea.yml", "name: {es: El Mar, en: The Sea}\n")
    done = run("forms", "item", "--check", root=root)
    assert (done.exit_code, done.output.count("[outdated-form]")) == (1, 2)
    assert "Run `rulebook forms item --game nogum`" in done.output


def added(root, kind, name, answers):
    assert run("forms", kind, root=root).exit_code == 0
    assert_valid(form := form_in(root, name))
    done = run("submission", "-", "--format", "json", root=root, input=submitted(form, answers))
    assert done.exit_code == 0, done.output
    assert [each for each in findings(root) if each["severity"] == "error"] == []
    return yaml.safe_load((root / json.loads(done.stdout)["file"]).read_bytes())


def test_a_recipe_and_a_case_file_can_be_proposed_too(tmp_path):
    root = small_bazaar(tmp_path)
    recipe = {"Nombre (es)": "La fuga", "Género": "Cárcel", "Mundo": "Un penal."}
    recipe |= {"Techo": "físico 2, mental 1", "Ambientaciones": ["La Ciudad", "El Páramo"]}
    made = added(root, "recipe", "nogum-recipe-es", recipe)
    assert (made["number"], made["settings"]) == (2, ["city", "wilds"])
    made = added(root, "case", "nogum-case-en", {"Name (en)": "Wren", "Gear": ["Wings"]})
    assert (made["name"], made["gear"]) == ({"en": "Wren"}, ["wings"])


@pytest.fixture(scope="module")
def declared(tmp_path_factory):
    return workshop_book(tmp_path_factory.mktemp("declared"))


def test_a_declared_entry_is_priced_and_its_markdown_stays_text(declared):
    typed = (
        "# *Pesa* <b>[mucho](gear:axe)</b> §9.9 {=x} ![a](b.png) 1d6\n\n::catalogue gear\n\n1. Uno"
    )
    answers = {"Equipo: nombre (es)": "Peto {=x}", "Clase": "Coraza", "Bulto": "2", "Notas": typed}
    # 3 coins for 2 of bulk, and 5 for being an armour.
    assert added(declared, "gear", "duel-gear-es", answers)["price"] == {"coins": 8}
    pages = assemble(Workspace(declared)).editions["es"].pages
    [page] = [each for each in pages if "peto" in each.path]
    shown = [plain(each.children) for each in page.blocks if isinstance(each, Paragraph)]
    assert set(typed.split("\n\n")) <= set(shown)


def test_every_type_of_declared_field_can_be_answered(declared):
    assert run("forms", "beasts", root=declared).exit_code == 0
    labels = {it["id"]: key for key, it in fields_in(form_in(declared, "duel-beasts-en")).items()}
    by_id = {"name": "Eel", "level": "2", "class": ["Wild", "Tame"], "swims": "Yes"}
    by_id |= {"might-score": "14", "actions-n1-name": "Shock", "actions-n1-effect": "It stings."}
    by_id |= {"tags-n1": "wet §1.9", "price-gold": "3"}
    answers = {labels[f"field-{key}"]: answer for key, answer in by_id.items()}
    made = added(declared, "beasts", "duel-beasts-en", answers)
    assert (made["class"], made["swims"]) == (["wild", "tame"], True)
    assert made["might"] == {"score": 14}


@pytest.mark.parametrize("languages", [("pt",), ("en", "es", "pt")])
def test_a_text_is_filed_under_its_forms_language(tmp_path, languages):
    files = {
        "catalogues/herbs.yml": "title: Herbs\nfields:\n  odour: {type: choice, of: [none, a]}"
    }
    root = declared_book(tmp_path, files, languages=languages)
    if len(languages) > 1:
        write(
            root / "data/duel/catalogues/herbs.yml",
            files["catalogues/herbs.yml"].replace("Herbs", "{en: Herbs}"),
        )
    answers = {"Herbs: name (pt)": "Arruda", "Odour": "None at all"}
    made = added(root, "herbs", "duel-herbs-pt", answers)
    assert made == {"name": {"pt": "Arruda"} if len(languages) > 1 else "Arruda", "odour": "none"}
