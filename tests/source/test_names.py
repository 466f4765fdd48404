"""Where a file holds the id of a skill, a Sphere or a card, its name does as well."""

import pytest

from helpers.commands import write
from rulebook.book.workspace import Workspace
from rulebook.checks.autofix import fix_files
from rulebook.contribute.editor.schemas import typed_datasets
from rulebook.core.text import Text
from rulebook.source.scalars import by_spelling

NAME = "name: {es: Sigilo, en: Stealth}\n"
RECIPE = "number: 99\ngenre: {es: a, en: b}\nworld: {es: a, en: b}\n"
PAIRS = {
    "nogum-cases": (
        "Tarjeta: Épica\nrejilla: {Físico: 1}\nhabilidades: [Destreza, STEALTH]\n"
        "llaves:\n  - {disciplina: sigilo}\n",
        "card: epic\ngrid: {physical: 1}\nskills: [dexterity, stealth]\n"
        "keys:\n  - {discipline: stealth}\n",
    ),
    "accelerated-cases": (
        "skills: [Destreza, Juego de manos]\n",
        "skills: [dexterity, sleight-of-hand]\n",
    ),
    "nogum-recipes": (
        RECIPE + "techo: {Físico: 2, Mental: 2}\ncard: Black Comedy\n",
        RECIPE + "ceiling: {physical: 2, mental: 2}\ncard: black-comedy\n",
    ),
}


@pytest.mark.parametrize("kind", PAIRS)
def test_a_name_reads_as_its_id_and_is_fixed_to_it(copy, kind):
    dataset = typed_datasets()[kind]
    files = [f"data/{dataset.pattern.replace('*', name)}" for name in ("typed", "clean")]
    paths = [write(copy / file, NAME + text) for file, text in zip(files, PAIRS[kind], strict=True)]
    shelf = Workspace(copy).shelf
    typed, clean = (shelf.read(dataset, copy / file, file) for file in files)
    assert shelf.findings == []
    assert typed.value == clean.value
    assert {change.place.file for change in fix_files(shelf, ())} == {files[0]}
    assert paths[0].read_bytes() == paths[1].read_bytes()


def test_a_name_that_two_ids_share_means_neither_and_an_id_beats_a_name():
    names = {"one": Text({"es": "Dos", "en": "Two"}), "two": Text({"es": "Dos", "en": "Deuce"})}
    assert by_spelling(names) == {"one": "one", "two": "two", "deuce": "two"}
