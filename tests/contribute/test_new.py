"""`rulebook new` writes a valid file in the right place, and never over another."""

import shlex

import pytest
import yaml

from helpers.commands import findings, run, write
from helpers.small_bazaar import BAZAAR, snapshot

SLING = "new item --setting wilds --name-es Honda --name-en Sling --category weapon"


def call(root, command, *answers, lang="en"):
    typed = "".join(f"{answer}\n" for answer in answers)
    return run(*shlex.split(command), root=root, lang=lang, input=typed)


def read(root, file):
    return yaml.safe_load((root / file).read_text("utf-8"))


def test_flags_make_an_item_with_its_price_filled_in(small):
    result = call(small, f"{SLING} --damage 2 --dodge Nula --soak 'Máx 1' --set 'Source=No'")
    assert result.exit_code == 0, result.output
    # No dodge costs a Key, and a soak capped below the damage a point.
    assert read(small, f"{BAZAAR}/wilds/sling.yml") == {
        "name": {"es": "Honda", "en": "Sling"},
        "category": "weapon",
        "attack": {"damage": 2, "dodge": "none", "soak": "max-1"},
        "price": {"points": 1, "keys": 1},
        "source": "No",
    }
    assert findings(small) == []


def test_it_asks_in_spanish_and_asks_again_after_a_slip(small):
    answers = [
        *("Capa: «gris», #2", "", "Grey cloak", "la ciudad", "", "Artefacto", "9", "1", "", ""),
        *("bonno", "bono", "2", "Esconderse", "Hiding", "", "permit", "", "", "", "", "", ""),
    ]
    result = call(small, "new item --all-languages", *answers, lang="es")
    assert result.exit_code == 0, result.output
    for said in ("Este dato hace falta", "9 se sale de lo permitido", "¿Querías decir"):
        assert said in result.output
    assert read(small, f"{BAZAAR}/city/grey-cloak.yml") == {
        "name": {"es": "Capa: «gris», #2", "en": "Grey cloak"},
        "category": "artefact",
        "access": 1,
        "effects": [
            {"kind": "bonus", "amount": 2, "for": {"es": "Esconderse", "en": "Hiding"}},
            {"kind": "permit"},
        ],
        "price": {"points": 2, "keys": 1},
    }


@pytest.mark.parametrize(
    ("flags", "status", "said"),
    [
        ("--id baton", 1, "exists already, in data/nogum/bazaar/city/baton.yml"),
        ("--id broken", 1, "exists already"),
        ("--id ../../escape", 1, "--id: `../../escape` cannot be an id"),
        ("--setting ../cards", 1, "--setting:"),
        ("--setting wild", 1, "Did you mean `wilds`?"),
        ("--group melee", 1, "--group:"),
        ("--dodge none", 1, "`damage` or `reaper`"),
        ("--damage 1 --dodge nula2", 1, "--dodge:"),
        ("--set points=4", 1, "Leave the price out"),
        ("--set pionts=4", 2, "Did you mean `Points`?"),
        ("--set former_ids=rope", 1, "`rope` is already used"),
        ("--notes-es '[](item:nada)' --notes-en '[](item:rope)'", 1, "--notes-es: `item:nada`"),
        ("--notes-es Hola --all-languages", 2, "--notes-en"),
        ("--effect bonus", 2, "--amount"),
    ],
)
def test_a_bad_answer_is_explained_and_nothing_is_written(small, flags, status, said):
    write(small / BAZAAR / "city/broken.yaml", "name: [\n")
    before = snapshot(small)
    result = call(small, f"{SLING} {flags}")
    assert (result.exit_code, said in result.output) == (status, True), result.output
    assert snapshot(small) == before


def test_a_fault_in_another_file_does_not_stop_it(small):
    write(small / BAZAAR / "city/broken.yml", "name: [\n")
    assert call(small, SLING).exit_code == 0
    assert read(small, f"{BAZAAR}/wilds/sling.yml")["price"] == {"points": 0, "keys": 0}


def test_a_recipe_takes_the_next_number_and_a_case_can_use_it(small):
    recipe = (
        "new recipe --name-es Marea --name-en Tide --genre-es Terror --genre-en Horror"
        " --world-es 'El mar.' --world-en 'The sea.' --ceiling 'Físico 1, mental: 2'"
        " --card Angustia --zoom tactical --settings 'El Páramo, city'"
    )
    case = (
        "new case --name-es Grumete --name-en 'Ship boy' --recipe Tide --gear Cuerda"
        " --skills 'Destreza, stealth' --key stealth --signature stealth"
        " --signature-name-es Jarcias --signature-name-en Rigging"
    )
    for command in (recipe, case):
        result = call(small, command)
        assert result.exit_code == 0, result.output
    written = read(small, "data/nogum/recipes/tide.yml")
    assert (written["number"], written["ceiling"]) == (2, {"physical": 1, "mental": 2})
    assert (written["card"], written["settings"]) == ("anguish", ["wilds", "city"])
    assert read(small, "data/nogum/cases/ship-boy.yml") == {
        "name": {"es": "Grumete", "en": "Ship boy"},
        "recipe": 2,
        "skills": ["dexterity", "stealth"],
        "signatures": [{"discipline": "stealth", "name": {"es": "Jarcias", "en": "Rigging"}}],
        "keys": [{"discipline": "stealth"}],
        "gear": ["rope"],
    }
    assert findings(small) == []


def test_a_case_can_be_dictated(small):
    answers = ["Owl", "Búho", "", "1", "", "no", "mental 2", "dexterity", "", "", "rope", ""]
    result = call(small, "new case --all-languages", *answers)
    assert result.exit_code == 0, result.output
    assert "name: {es: Búho, en: Owl}\nrecipe: 1\ngrid: {mental: 2}\n" in result.output
    assert read(small, "data/nogum/cases/owl.yml")["gear"] == ["rope"]


def test_an_illegal_case_or_a_repeated_number_is_not_written(small):
    before = snapshot(small)
    case = call(small, "new case --name-es A --name-en A --skills stealth")
    assert (case.exit_code, "--skills" in case.output) == (1, True), case.output
    texts = " ".join(f"--{n}-{lang} A" for n in ("name", "genre", "world") for lang in ("es", "en"))
    assert call(small, f"new recipe {texts} --ceiling 'mental 1' --number 1").exit_code == 1
    assert snapshot(small) == before


def test_the_flags_follow_the_books_languages(small, tmp_path):
    assert "--name-es" in call(tmp_path, "new item --help").output
    write(small / "data/book.yml", "format: 1\ntitle: {fr: A}\nlanguages: [fr]\ngames: [nogum]\n")
    usage = call(small, "new item --help").output
    assert ("--name-fr" in usage, "--name-es" in usage) == (True, False)


@pytest.mark.parametrize(
    ("answers", "text"),
    [
        ("Honda|Sling|wilds|tool|0||||De cuero|Of leather", "notes"),
        ("Honda|Sling|wilds|tool|0||||", "name"),
    ],
)
def test_a_script_that_pipes_every_language_still_gets_them(small, answers, text):
    result = call(small, "new item", *answers.split("|"), lang="es")
    assert result.exit_code == 0, result.output
    written = read(small, f"{BAZAAR}/wilds/sling.yml")
    assert written["name"] == {"es": "Honda", "en": "Sling"}
    assert set(written[text]) == {"es", "en"}


@pytest.mark.parametrize("encoding", ["utf-8-sig", "utf-16", "cp1252"])
def test_piped_answers_are_read_as_a_file_is(small, encoding):
    typed = "Cañón\r\nwilds\r\nútil\r\n".encode(encoding)
    assert run("new", "item", root=small, lang="es", input=typed).exit_code == 0
    assert read(small, f"{BAZAAR}/wilds/canon.yml")["name"] == {"es": "Cañón"}
