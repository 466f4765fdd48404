"""Numbers and plurals follow the language. The expected forms are Unicode CLDR's."""

from decimal import ROUND_HALF_UP, Decimal
from fractions import Fraction

import pytest
from hypothesis import given
from hypothesis import strategies as st

from rulebook.core.text import Text
from rulebook.core.wording import Words, decimal, percent, phrase

DICE = Text({"en": "{n|die|dice}", "es": "{n|dado|dados}", "fr": "{n|dé|dés}"})


@pytest.mark.parametrize("lang", ["en", "en-GB", "en-us", "ja", "es-MX", "de-CH", "tlh", "en-QQ"])
def test_these_languages_write_a_point(lang):
    assert decimal(Fraction(3, 2), lang) == "1.5"


@pytest.mark.parametrize("lang", ["es", "es-AR", "fr", "pt-BR", "de", "ca-valencia"])
def test_these_languages_write_a_comma(lang):
    assert percent(Fraction(1, 8), lang) == "12,5\N{NO-BREAK SPACE}%"


@given(st.integers(-(10**9), 10**9), st.integers(0, 3))
def test_halves_round_away_from_zero_with_no_idle_zeros_and_no_grouping(number, places):
    exact = (Decimal(number) / 2000).quantize(Decimal(10) ** -places, ROUND_HALF_UP)
    expected = f"{exact.normalize():f}".replace("-", "−") if exact else "0"
    assert decimal(Fraction(number, 2000), "en", places) == expected


@pytest.mark.parametrize(
    ("lang", "words"),
    [
        ("es", "dado dados dado dados"),
        ("fr", "dé dé dé dés"),
        ("en-GB", "die dice die dice"),
        # Portuguese counts 0 as singular, but a phrase that it lacks is in English.
        ("pt", "die dice die dice"),
    ],
)
def test_a_plural_follows_the_language_of_its_phrase(lang, words):
    say = Words({"dice": DICE}).say
    assert [say(phrase("dice", n=n), lang) for n in (-1, 0, 1, 2)] == words.split()


def test_a_huge_number_keeps_every_digit():
    assert decimal(6**40 + Fraction(1, 2), "es") == f"{6**40},5"
