"""Whatever `to_yaml` writes, the book's reader reads back."""

import unicodedata
from collections.abc import Mapping
from dataclasses import dataclass, field
from fractions import Fraction

import pytest
import yaml
from hypothesis import example, given, settings
from hypothesis import strategies as st

from helpers.tiny_bazaar import read
from rulebook.core.dice import Span
from rulebook.core.findings import errors_in
from rulebook.core.text import Text
from rulebook.games.nogum.data import ITEMS
from rulebook.games.nogum.engine.bazaar.items import (
    Attack,
    Category,
    Effect,
    EffectKind,
    Item,
    Price,
)
from rulebook.source.yaml.writer import on_one_line, to_yaml

AWKWARD = [*"\"'\\#:,-?[]{}&*!|>%@`~\n\t\xa0\u0301 ", ": ", " #", "Ã³", "No", "1.0", "word " * 12]
LETTERS = st.characters(exclude_categories=["Cc", "Cs"], exclude_characters="\ufffe\uffff")
TEXTS = (
    st.lists(st.sampled_from(AWKWARD) | LETTERS, max_size=14)
    .map(lambda pieces: unicodedata.normalize("NFC", "".join(pieces)).strip())
    .filter(bool)
)


@dataclass(frozen=True)
class Sample:
    text: str = ""
    name: Text | None = None
    words: tuple[str, ...] = ()
    rows: tuple[tuple[Text, ...], ...] = ()
    counts: Mapping[str, int] = field(default_factory=dict)
    roll: Span | None = None
    share: Fraction = Fraction(1)
    open_: bool = False


def read_back(value):
    result, found = read(type(value), to_yaml(value))
    assert errors_in(found) == []
    return result


@settings(max_examples=300)
@given(TEXTS, TEXTS)
@example("a\t😊\u0301", "it's, 😊")
@example("a\n\u0301", "one\n\ntwo " + "word " * 30 + "end")
def test_any_text_survives_in_any_position(one, other):
    name = Text({"es": one, "en": other})
    value = Sample(one, name, (one, other), ((name, name), ()), {other: 1})
    assert read_back(value) == value


@pytest.mark.parametrize("text", ["No", "on", "5.10", "1:30", ".38", "~", "null", "2026-01-02"])
def test_an_editor_reads_text_as_text_too(text):
    assert yaml.safe_load(to_yaml(Sample(text))) == {"text": text}


@pytest.mark.parametrize(
    "value", [Sample(), Sample(roll=Span(2, 5), share=Fraction(1, 2), open_=True)]
)
def test_every_kind_of_value_survives(value):
    assert read_back(value) == value


def test_every_item_of_the_bazaar_survives(shelf):
    items = list(shelf.values(ITEMS).values())
    assert items
    assert [read_back(item) for item in items] == items


def test_the_layout_is_the_bazaars_and_defaults_are_left_out():
    item = Item(
        Text({"es": "Porra, de arco", "en": "Arc baton"}),
        Category.WEAPON,
        access=0,
        attack=Attack(damage=2),
        effects=(Effect(EffectKind.BONUS, amount=2, for_=Text({"es": "Ver", "en": "Seeing"})),),
        price=Price(keys=1),
        notes=Text({"es": "Zumba " * 20 + "mucho.", "en": "It hums."}),
    )
    assert to_yaml(item).splitlines() == [
        'name: {es: "Porra, de arco", en: Arc baton}',
        "category: weapon",
        "access: 0",
        "attack:",
        "  damage: 2",
        "effects:",
        "  - kind: bonus",
        "    amount: 2",
        "    for: {es: Ver, en: Seeing}",
        "price: {points: 0, keys: 1}",
        "notes:",
        "  es: >-",
        "   " + " Zumba" * 14,
        "    Zumba Zumba Zumba Zumba Zumba Zumba mucho.",
        "  en: It hums.",
    ]


@pytest.mark.parametrize("text", ["Canción del cami\xadón, ¿qué?", "¡Olé, 😀!", "5: ñ\n😀 más"])
def test_an_odd_character_leaves_the_letters_around_it_legible(text):
    value = Sample(words=(text,))
    assert {letter for letter in text if letter.isalpha()} <= set(to_yaml(value))
    assert read_back(value) == value


@pytest.mark.parametrize("piece", ["a", "'", '"', "\\", "é", "\xa0", "\t", "😀"])
def test_a_list_is_on_one_line_exactly_when_that_fits(piece):
    for count in range(1, 100):
        words = ("#" + piece * count + "z", "b")
        line = f"words: {on_one_line(words)}"
        assert (to_yaml(Sample(words=words)) == f"{line}\n") == (len(line) <= 100), line
