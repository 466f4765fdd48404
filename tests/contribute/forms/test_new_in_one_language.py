"""One language is enough for `new`, which also makes armour and spells."""

import shlex

import pytest
import yaml

from helpers.catalogues.workshop_book import workshop_book
from helpers.commands import edit, findings, run, write
from helpers.small_bazaar import BAZAAR, snapshot

ITEM = "new item --setting city"
# The extras are an effect, the Adjustment, and why it is free.
NO_GROUP, NO_EXTRAS = "", ("", "", "")


def call(root, command, *answers, lang="es"):
    typed = "".join(f"{answer}\n" for answer in answers)
    return run(*shlex.split(command), root=root, lang=lang, input=typed)


def made(root, file, result):
    """What the file holds. `check` has nothing against it but the languages that it lacks."""
    assert result.exit_code == 0, result.output
    assert {(it["code"], it["severity"]) for it in findings(root)} <= {
        ("missing-language", "warning")
    }
    return yaml.safe_load((root / file).read_text("utf-8"))


def test_a_weapon_is_asked_for_and_written_in_spanish_alone(small):
    answers = ("¡Látigo de ñu!", "La Ciudad", NO_GROUP, "arma", "1", "5", "2", "nula", "")
    result = call(small, "new item", *answers, *NO_EXTRAS, "Chasquea.", "no")
    assert made(small, f"{BAZAAR}/city/latigo-de-nu.yml", result) == {
        "name": {"es": "¡Látigo de ñu!"},
        "category": "weapon",
        "access": 1,
        "attack": {"damage": 2, "dodge": "none"},
        "price": {"points": 0, "keys": 1},
        "notes": {"es": "Chasquea."},
    }
    asked = result.output.partition("name:")[0]
    assert [it for it in ("English", "weapon", "partial", "Protección:") if it in asked] == []
    assert (result.output.count("al inglés"), "aviso" in result.output) == (1, False)


def test_armour_is_asked_what_it_stops_and_pays_for_it(small):
    protection = ("2", "-1", "", "n", "", "", "contra balas")
    result = call(small, ITEM, "Peto", NO_GROUP, "armadura", "", *NO_EXTRAS, "", *protection)
    assert made(small, f"{BAZAAR}/city/peto.yml", result) == {
        "name": {"es": "Peto"},
        "category": "defence",
        "effects": [{"kind": "bonus", "amount": 2, "for": {"es": "Protección"}}],
        "protection": {"fixed_soak": 2, "dodge_bonus": -1, "when": {"es": "contra balas"}},
        "price": {"points": 2, "keys": 0},
    }
    assert "Daño" not in result.output


@pytest.mark.parametrize(
    ("answers", "category", "price"),
    [
        (("hechizo", "", "2", "nula"), "weapon", {"points": 0, "keys": 2}),
        (("conjuro", "", "", "", *NO_EXTRAS, "", "sí", "1"), "defence", {"points": 1, "keys": 1}),
        (("Spell",), "artefact", {"points": 0, "keys": 1}),
        (("arma", "", "1", "", "", *NO_EXTRAS, "", "s"), "weapon", {"points": 0, "keys": 1}),
    ],
)
def test_a_spell_gets_its_permit_and_the_category_of_what_it_does(small, answers, category, price):
    result = call(small, ITEM, "Chispa", NO_GROUP, *answers)
    item = made(small, f"{BAZAAR}/city/chispa.yml", result)
    assert (item["spell"], item["category"], item["price"]) == (True, category, price)


@pytest.mark.parametrize(
    ("flags", "kinds"),
    [
        ("--category shield --soak-bonus 1 --full-soak", ["bonus", "permit"]),
        ("--category armor --protection-level 3", ["grid"]),
        ("--category armour --fixed-soak 2 --effect bonus --amount 2", ["bonus"]),
        ("--category armour --fixed-soak 0 --full-soak no", []),
        ("--category armour --fixed-soak 2 --free single-use", []),
        ("--spell --category weapon --reaper 2", []),
        ("--spell --category artefact --effect permit", ["permit"]),
    ],
)
def test_flags_in_any_one_language_ask_nothing_and_only_what_is_owed_is_added(small, flags, kinds):
    result = call(small, f"{ITEM} --name-en Ward {flags}")
    item = made(small, f"{BAZAAR}/city/ward.yml", result)
    assert ([it["kind"] for it in item.get("effects", [])], item["name"]) == (kinds, {"en": "Ward"})
    assert "> " not in result.output


def test_the_help_and_a_slip_get_choices_in_spanish_that_can_be_typed(small):
    assert "arma|defensa|vehículo" in call(small, "new item --help").output
    result = call(small, f"{ITEM} --free un-solo-uso", "Luz", NO_GROUP, "hechiso", "hechizo")
    assert "¿Querías decir `Hechizo`?" in result.output
    assert made(small, f"{BAZAAR}/city/luz.yml", result)["free"] == "single-use"


def test_a_recipe_and_a_case_take_one_language(small):
    recipe = call(small, "new recipe", "Marea", "", "Terror", "El mar.", "físico 1")
    assert made(small, "data/nogum/recipes/marea.yml", recipe)["genre"] == {"es": "Terror"}
    case = call(small, "new case", "Owl", "A night watchman", "1", lang="en")
    assert made(small, "data/nogum/cases/owl.yml", case)["concept"] == {"en": "A night watchman"}


def test_a_declared_entry_names_its_one_language(tmp_path):
    root = workshop_book(tmp_path)
    result = call(root, "new gear", "Lanza", "weapon")
    assert made(root, "data/duel/gear/lanza.yml", result)["name"] == {"es": "Lanza"}


def test_a_book_that_requires_translations_asks_for_each(small):
    edit(small / "data/book.yml", "games:", "require_translations: true\ngames:")
    result = call(small, f"{ITEM} --name-es Peto --category armadura")
    assert (result.exit_code, "--name-en" in result.output) == (2, True)
    result = call(small, f"{ITEM} --category armadura --fixed-soak 1", "Peto", "Vest")
    item = made(small, f"{BAZAAR}/city/vest.yml", result)
    assert item["effects"][0]["for"] == {"es": "Protección", "en": "Protection"}


def test_piped_answers_that_end_on_a_slip_write_nothing(small):
    before = snapshot(small)
    result = call(small, ITEM, "Honda", NO_GROUP, "arma", "", "1", "nla")
    assert (result.exit_code, snapshot(small)) == (1, before)


def test_a_row_in_one_language_is_imported(small):
    sheet = write(small / "rows.csv", "Nombre,Ambientación,Categoría\nCaña de pescar,city,útil\n")
    result = run("import", sheet, root=small)
    item = made(small, f"{BAZAAR}/city/cana-de-pescar.yml", result)
    assert item["name"] == {"es": "Caña de pescar"}
