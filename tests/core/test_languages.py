"""Which version a language gets, what it calls itself, and how it sorts."""

import unicodedata

import pytest
from hypothesis import given
from hypothesis import strategies as st

from rulebook.core.text import Text, initial, sort_key
from rulebook.core.wording import Words, language_name, phrase


@pytest.mark.parametrize(
    ("lang", "written", "picked"),
    [
        ("es-MX", "en es-AR es", "es"),
        ("es-MX", "en es es-mx", "es-mx"),
        ("zh-Hant-HK", "en zh zh-Hant", "zh-Hant"),
        ("pt-PT", "en pt-BR", "pt-BR"),
        ("gl", "es en", "en"),
        ("gl", "es en-GB", "en-GB"),
        ("gl", "fr es", "fr"),
        ("est", "es en", "en"),
    ],
)
def test_a_text_falls_back_to_its_kin_before_english(lang, written, picked):
    assert Text({each: each for each in written.split()}).pick(lang) == picked


def test_a_borrowed_phrase_counts_as_its_own_language_does():
    words = Words({"a.dice": Text({"en": "{n|die|dice}", "fr": "{n|dé|dés}"})})
    assert words.say(phrase("a.dice", n=0), "fr-CA") == "dé"
    assert words.under("a", "fr-CA") == {"dice": "{n|dé|dés}"}
    assert words.under("a", "pt-BR") == {"dice": "{n@en|die|dice}"}


@pytest.mark.parametrize(
    ("lang", "name"),
    [
        ("es", "Castellano"),
        ("es-MX", "Español (México)"),
        ("pt-BR", "Português (Brasil)"),
        ("en-GB", "English (United Kingdom)"),
        ("zh-Hant", "中文 (繁體)"),
        ("gl", "Galego"),
        ("qqq", "QQQ"),
    ],
)
def test_a_language_without_a_phrase_has_its_own_name(lang, name):
    assert language_name(Words({"language": Text({"es": "Castellano"})}), lang) == name


@pytest.mark.parametrize(
    ("lang", "words", "letters"),
    [
        ("es", "Ámbito nube ñu Œuvre ojo Zeta", "ANÑOOZ"),
        ("pt-BR", "ação Água caça cada", "AACC"),
        ("pl", "lato luk łuk mapa zamek źle żaba", "LLŁMZŹŻ"),
        ("da", "abe zebra æble øl år", "AZÆØÅ"),
        ("de", "Äpfel Arm Öl Ort", "AAOO"),
        ("ru", "игра иск йод кот", "ИИЙК"),
    ],
)
def test_words_sort_as_in_the_languages_dictionaries(lang, words, letters):
    backwards = words.split()[::-1]
    assert sorted(backwards, key=lambda word: sort_key(word, lang)) == words.split()
    assert "".join(initial(word, lang) for word in words.split()) == letters


@given(st.text("anñzåäöłé¿ ", max_size=6), st.sampled_from(["es", "sv", "pl", "en-GB"]))
def test_neither_case_nor_the_encoding_of_accents_moves_a_word(word, lang):
    other = unicodedata.normalize("NFD", word.upper())
    assert sort_key(other, lang)[0] == sort_key(word, lang)[0]
