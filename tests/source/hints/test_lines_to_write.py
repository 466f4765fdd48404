"""A newcomer's guess gets the lines to write, and pasting them passes the check."""

import re

import pytest

from helpers.catalogues.armoury import armoury
from helpers.commands import findings, write
from helpers.small_bazaar import small_bazaar

ES = "nombre: {es: Cosa}\n"
ARMOUR = "categoría: armadura\nprecio: {puntos: 3}\n"
SPELL = "categoría: artefacto\nprecio: {llaves: 1}\n"
FREE = "categoría: útil\nprecio: {}\n"
BONUS = "categoría: útil\nefectos: [{tipo: bono, cantidad: 3}]\n"
# The rest of the file, the guess, and a line of the answer in each language.
SPELL_LINES = ("hechizo: sí", "spell: true")
PERMIT_LINES = ("efectos: [{tipo: permiso}]", "effects: [{kind: permit}]")
ARMOUR_LINES = ("protección: {absorción_fija: 3}", "protection: {fixed_soak: 3}")
GUESSES = [
    *(
        ("precio: {llaves: 1}\n", each, *SPELL_LINES)
        for each in ("category: hechizo", "categoría: Conjuro", "category: spel", "tipo: magia")
    ),
    *((SPELL, each, *SPELL_LINES) for each in ("conjuro: sí", "magia: sí", "magic: yes")),
    *((SPELL + "hechizo: sí\n", "", *PERMIT_LINES), (SPELL + "spell: yes\n", "", *PERMIT_LINES)),
    *(
        (ARMOUR, f"{each}: 3", *ARMOUR_LINES)
        for each in ("armadura", "armour", "Armor", "protección", "defensa", "absorción", "armadua")
    ),
    (ARMOUR, "escudo: +3 puntos", *ARMOUR_LINES),
    (ARMOUR, "esquiva: 3", "protección: {bono_de_esquiva: 3}", "protection: {dodge_bonus: 3}"),
    (
        ARMOUR + "protección: {absorción fija: 3}\n",
        "",
        "efectos: [{tipo: bono, cantidad: 3}]",
        "effects: [{kind: bonus, amount: 3}]",
    ),
    (FREE, "daño: 2\nesquiva: fácil", "  daño: 2", "  damage: 2"),
    (FREE, "ataque: 2", "ataque: {daño: 2}", "attack: {damage: 2}"),
    (BONUS, "precio: 3", "precio: {puntos: 3, llaves: 0}", "price: {points: 3, keys: 0}"),
    (BONUS, "coste: 3 puntos", "precio: {puntos: 3, llaves: 0}", "price: {points: 3, keys: 0}"),
    (
        "categoría: útil\nefectos: [{tipo: permiso}]\n",
        "precio: 1 Llave",
        "precio: {puntos: 0, llaves: 1}",
        "price: {points: 0, keys: 1}",
    ),
    (
        FREE,
        'descripción: Dice "sí", {o no}',
        *(
            f'{it}: {{{lang}: "Dice \\"sí\\", {{o no}}"}}'
            for it, lang in (("notas", "es"), ("notes", "en"))
        ),
    ),
    (
        SPELL,
        "efectos: Volar",
        "efectos: [{tipo: permiso, para: {es: Volar}}]",
        "effects: [{kind: permit, for: {es: Volar}}]",
    ),
]


def errors(root, lang):
    return [each for each in findings(root, lang) if each["severity"] == "error"]


@pytest.mark.parametrize("lang", ["es", "en"])
def test_the_lines_shown_for_a_guess_pass_the_check(tmp_path, lang):
    root = small_bazaar(tmp_path)
    files = [root / f"data/nogum/bazaar/city/guess-{n}.yml" for n in range(len(GUESSES))]
    for file, (rest, guess, *_) in zip(files, GUESSES, strict=True):
        write(file, f"{ES}{rest}{guess}\n")
    found = errors(root, lang)
    for file, (rest, guess, es, en) in zip(files, GUESSES, strict=True):
        hint = next(
            it["hint"] for it in found if it["file"].endswith(file.name) and "\n" in it["hint"]
        )
        _, *lines = hint.split("\n")
        assert {"es": es, "en": en}[lang] in lines, guess
        write(file, ES + rest + "\n".join(lines))
    assert errors(root, lang) == []


@pytest.mark.parametrize(
    ("line", "lang", "shown"),
    [
        ("nombre: Látigo", "es", "nombre: {es: Látigo}"),
        ("nombre: Látigo", "en", "nombre: {es: Látigo}"),
        ("name: Lash", "en", "name: {en: Lash}"),
        ("name: Látigo, largo", "es", 'name: {es: "Látigo, largo"}'),
    ],
)
def test_a_bare_text_is_shown_in_one_language(small, line, lang, shown):
    file = write(small / "data/nogum/bazaar/city/lash.yml", f"{line}\n{FREE}")
    [finding] = findings(small, lang)
    assert re.findall("`(.*?)`", finding["hint"])[0] == shown
    write(file, f"{shown}\n{FREE}")
    assert errors(small, lang) == []


def test_a_hint_says_when_the_file_has_one_of_its_fields_already(small):
    write(small / "data/nogum/bazaar/city/x.yml", f"{ES}{BONUS}precio: {{}}\narmadura: 2\n")
    [finding] = errors(small, "es")
    assert "ya tiene `efectos`" in finding["hint"]


def test_what_says_that_it_is_no_spell_is_not_told_to_be_one(small):
    write(small / "data/nogum/bazaar/city/x.yml", f"{ES}{FREE}conjuro: no\n")
    [finding] = errors(small, "es")
    assert "hechizo: sí" not in finding["hint"]


HINT = """\
hint.duel.gear.weight:
  en: |-
    Weight is counted as bulk. Replace this line with:
    bulk: {number}
spelling.hint.duel.gear.weight: {en: "Weight, Heft"}
"""


def test_a_book_adds_hints_for_its_own_catalogue(tmp_path):
    root = armoury(tmp_path)
    write(root / "data/ui/hints.yml", HINT)
    axe = root / "data/duel/gear/axe.yml"
    clean = axe.read_text("utf-8")
    write(axe, clean.replace("bulk: 2", "heft: 2 kg"))
    assert findings(root)[0]["hint"].endswith("with:\nbulk: 2")
    write(axe, clean)
    assert findings(root) == []


@pytest.mark.parametrize("text", [HINT.replace(".gear.", ".gaer."), HINT.split("spelling")[0]])
def test_a_hint_that_could_never_be_shown_is_reported(tmp_path, text):
    write(armoury(tmp_path) / "data/ui/hints.yml", text)
    assert {(it["code"], "two keys" in it["hint"]) for it in findings(tmp_path)} == {
        ("unknown-field", True)
    }
