"""An editor accepts what the checker's reader does, and still flags a mistake."""

import random
import unicodedata
from enum import Enum
from typing import get_args

import pytest

from helpers.commands import edit, findings, run, write
from helpers.editor.vscode import Editor, faults
from helpers.tiny_bazaar import BATON, WORDS, read
from rulebook.contribute.editor.schemas import Schemas, typed_datasets
from rulebook.core.findings import has_errors
from rulebook.core.schema import fields_of
from rulebook.core.text import fold
from rulebook.core.wording import enum_key
from rulebook.games.nogum.data import ITEMS
from rulebook.source.scalars import read_member

SCHEMAS = Schemas(("es", "en"), WORDS)
ITEM = SCHEMAS.of_dataset(ITEMS)
ACCEPTED = [
    ("dodge: partial", "dodge: nula"),
    ("dodge: partial", "Esq: Difícil"),
    ("soak: none", "absorción: máx. 1"),
    ("category: weapon", "Categoría: Armadura"),
    ("category: weapon", "categoria: “útil”"),
    ("name:", "NOMBRE:"),
    ("price: {points: 2, keys: 1}", "precio: {puntos: 2, llaves: 1}"),
    *(("Arc baton", text) for text in ("Null", "true", "12", ".38", "No", "1e3", "")),
    (", en: Arc baton", ""),
    ("es: Porra eléctrica, ", ""),
    ("en: Arc baton", "EN: Arc baton, pt-BR: Cassetete"),
    *(("access: 1", f"access: {text}") for text in ("", "~", '"1"', "1.0", "+1")),
    ("amount: 2", "amount: −2"),
    ("amount: 2", "amount: 2\n    covers: dodge"),
    ("  - kind: bonus", "    kind: bonus"),
    ("damage: 2", "reaper: any"),
    ("access: 1", "image: baton.png\nformer_ids: stick\nprotection:"),
]
REFUSED = [
    ("access: 1", "acess: 1"),
    *(("access: 1", f"{field}: {it}") for field in ("access", "Acceso") for it in (4, '"4"', "−1")),
    ("dodge: partial", "dodge: parcal"),
    ("dodge: partial", "esquiva: máx 1"),
    ("dodge: partial", "dodge: [partial]"),
    ("category: weapon", "category: hechizo"),
    ("category: weapon", "category:"),
    ("category: weapon\n", ""),
    ("points: 2", "points: 1.5"),
    ("en: Arc baton", "enn: Arc baton"),
    ("en: Arc baton", "en: [Arc baton]"),
    ("{es: Porra eléctrica, en: Arc baton}", "Porra"),
    ("es: Porra eléctrica, en: Arc baton", "fr: Matraque"),
    ("amount: 2", "amount: 2\n    covers: dodges"),
    ("  - kind: bonus", "    kind: bogus"),
    ("access: 1", "protection: 2"),
]


@pytest.mark.parametrize(("old", "new"), ACCEPTED + REFUSED)
def test_an_item_is_flagged_only_if_the_reader_refuses_it(old, new):
    assert old in BATON
    text, is_sound = BATON.replace(old, new), (old, new) in ACCEPTED
    assert has_errors(read(ITEMS.schema, text)[1]) != is_sound
    assert (faults(ITEM, text) == []) == is_sound


def enums_in(hint, seen):
    if hint not in seen:
        seen.append(hint)
        is_record = isinstance(hint, type) and hasattr(hint, "__dataclass_fields__")
        for each in [it.hint for it in fields_of(hint).values()] if is_record else get_args(hint):
            enums_in(each, seen)
    return [each for each in seen if isinstance(each, type) and issubclass(each, Enum)]


def test_every_name_of_every_choice_passes_however_it_is_typed():
    chance, seen = random.Random(1), []
    habits = (str.upper, str.lower, fold, lambda it: unicodedata.normalize("NFD", it))
    kinds = [enums_in(dataset.schema, seen) for dataset in typed_datasets().values()][-1]
    assert len(kinds) > 20
    for kind in kinds:
        schema = SCHEMAS.of(kind)
        for member in kind:
            listed = WORDS.texts.get(f"spelling.{enum_key(member)}", {}).values()
            names = [str(member.value), *WORDS.texts.get(enum_key(member), {}).values()]
            for name in [*names, *(it.strip() for each in listed for it in each.split(","))]:
                text = chance.choice(habits)(name).replace(" ", chance.choice(" -_"))
                assert read_member(kind, unicodedata.normalize("NFC", text), WORDS) is member
                assert faults(schema, f'"{text}"') == [], (kind, text)
                if text.replace(" ", "").isalnum():
                    assert faults(schema, text) == [], (kind, text)
        assert faults(schema, "nonesuch")


def test_completion_has_one_name_for_each_field_and_choice():
    assert list(ITEM["properties"]) == list(fields_of(ITEMS.schema))
    offered = ITEM["properties"]["category"]["anyOf"][0]["enum"]
    assert offered == ["weapon", "defence", "vehicle", "artefact", "tool"]


def test_a_declared_catalogue_is_written_by_its_own_names(tmp_path):
    run("init", tmp_path, "--blank")
    declaration = """\
title: {es: Aves, en: Birds}
fields:
  size:
    type: choice
    name: {es: Tamaño, en: Size}
    of: {small: {es: Pequeña (o cría), en: Small}, "12": {es: Docena, en: "Null"}}
  flies: {type: boolean, name: {es: Vuela, en: Flies}}
  weight: {type: fraction, min: 0, name: {es: Peso, en: Weight}}
"""
    write(tmp_path / "data/my-game/catalogues/birds.yml", declaration)
    file = "data/my-game/birds/night/owl.yml"
    owl = write(tmp_path / file, "nombre: {es: Búho}\ntamaño: 12\nvuela: sí\npeso: 1½\n")
    assert run("schemas", root=tmp_path).exit_code == 0
    editor = Editor(tmp_path)
    for old, new, is_sound in (
        ("12", "pequena (o cria)", True),
        ("pequena (o cria)", "Null", True),
        ("1½", "0,25", True),
        ("Null", "grande", False),
    ):
        text = edit(owl, old, new).read_text("utf-8")
        errors = [each for each in findings(tmp_path) if each["severity"] == "error"]
        assert (errors == [], editor.faults(file, text) == []) == (is_sound, is_sound), errors
