"""Phrases: what is to be said, kept apart from the language that it is said in.

In a phrase's text, `{name}` is a parameter, `{name:+}` a number with its sign, `{name:lines}` a
list with one entry to a line, and `{name|point|points}` the word that agrees with a number.
"""

import re
from collections.abc import Collection, Iterable, Mapping
from dataclasses import dataclass, field
from decimal import Decimal
from enum import Enum
from fractions import Fraction
from functools import cache, cached_property, lru_cache
from typing import cast

from rulebook.core.locales import format_number, own_name, plural_form
from rulebook.core.rationals import Rational
from rulebook.core.text import Mixed, Text, Untranslated, base_language, nearest, slug, strung

SLOT = re.compile(r"\{(\w+)(?::(\+|lines)|\|([^|}]*)\|([^|}]*))?\}")
MOST_OPTIONS_LISTED = 14
MOST_COMPARISONS = 20_000
MOST_DECIMALS = 4


@dataclass(frozen=True)
class Phrase:
    key: str
    params: Mapping[str, object] = field(default_factory=dict)


def phrase(key: str, /, **params: object) -> Phrase:
    return Phrase(key, params)


class FieldName(str):
    """A field's id, which is said as a file in the reader's language would spell it."""

    __slots__ = ()


@dataclass(frozen=True)
class ChoiceName:
    """An enum's member, said in the same way."""

    member: Enum


def as_typed(label: str, is_field: bool = False) -> str:
    """How a file spells what `label` names: `máx 1` for a choice, `absorción_fija` for a field."""
    return ("_" if is_field else " ").join(label.lower().split())


def inline(values: Mapping[str, object]) -> Phrase:
    """`{points: 2, keys: 1}`, with the fields' names in the reader's language."""
    pairs = [
        phrase("fix.pair", field=FieldName(name), value=str(value))
        for name, value in values.items()
    ]
    return phrase("fix.inline", pairs=pairs)


@lru_cache(maxsize=None, typed=True)
def enum_key(member: Enum) -> str:
    """The phrase that names a member: `nogum.dodge.none` for NOGUM's `Dodge.NONE`."""
    return f"{class_key(type(member))}.{member.value}"


def label_of(member: Enum) -> Text | None:
    """A choice that a book declares carries its own name, and needs no phrase."""
    label = getattr(member, "label", None)
    return label if isinstance(label, Text) else None


@cache
def class_key(kind: type) -> str:
    """What the phrases of a class start with: `nogum.item`. A declared one is named so already."""
    if "." in kind.__name__:
        return kind.__name__
    game = re.search(r"(?:games\.|^)(\w+)\.engine\b|games\.(\w+)", kind.__module__)
    scope = (game[1] or game[2]) if game else kind.__module__.partition(".")[0]
    return f"{scope}.{slug(re.sub('(?=[A-Z])', ' ', kind.__name__))}"


def suggestion(word: str, known: Iterable[str]) -> Phrase:
    """The fix for a name that does not exist: the nearest one, or the list if it is short."""
    options = list(known)
    if near := nearest(word, options):
        return phrase("fix.did-you-mean", name=near)
    if 0 < len(options) <= MOST_OPTIONS_LISTED:
        return phrase("fix.one-of", options=options)
    return phrase("fix.check-spelling")


class Hints:
    """Suggestions on a budget. Each compares a name with every known one, so thousands of dead
    references among thousands of targets would take minutes."""

    def __init__(self) -> None:
        self._left = MOST_COMPARISONS

    def suggest(self, word: str, known: Collection[str]) -> Phrase:
        if self._left <= 0 and len(known) > MOST_OPTIONS_LISTED:
            return phrase("fix.check-spelling")
        self._left -= len(known)
        return suggestion(word, known)


def signed(number: int) -> str:
    return f"{number:+}".replace("-", "−")


def decimal(number: Fraction | float, lang: str, places: int = 2) -> str:
    """A number to at most `places` decimals, with the language's own decimal mark."""
    return _rounded(*number.as_integer_ratio(), lang, places)


def exact(number: Fraction, lang: str) -> str:
    """With decimals where a few say it all, as in `2.5`; otherwise as a fraction, as in `1/3`."""
    if number.denominator > 1 and 10**MOST_DECIMALS % number.denominator == 0:
        return decimal(number, lang, MOST_DECIMALS)
    return str(number).replace("-", "−")


def percent(chance: Fraction, lang: str, places: int = 1) -> str:
    top, bottom = chance.as_integer_ratio()
    return with_percent_sign(_rounded(100 * top, bottom, lang, places))


@lru_cache(maxsize=4096)
def _rounded(top: int, bottom: int, lang: str, places: int) -> str:
    # Halves round up, as the browser's do: `format` would round them to the even digit.
    units = (2 * abs(top) * 10**places + bottom) // (2 * bottom)
    rounded = Decimal(f"{units if top > 0 else -units}e-{places}")
    return format_number(rounded, lang).replace("-", "−")


def with_percent_sign(figure: str) -> str:
    return f"{figure}\N{NO-BREAK SPACE}%"


@dataclass(frozen=True)
class Words:
    """Every phrase of the interface, by key."""

    texts: Mapping[str, Text]

    def say(self, value: object, lang: str) -> str:
        """Put a phrase, a text, an enum member, a number or a list of them into words."""
        if type(value) in (str, Untranslated, Mixed):
            return cast("str", value)
        if isinstance(value, Phrase):
            return self.filled(value.key, value.params, lang)
        if isinstance(value, Enum):
            text = label_of(value) or self.texts.get(enum_key(value))
            return text.pick(lang) if text else str(value.value)
        if isinstance(value, FieldName):
            return self._typed(str(value), f"field.{value}", lang)
        if isinstance(value, ChoiceName):
            return self._typed(str(value.member.value), enum_key(value.member), lang)
        if isinstance(value, int):
            return str(value).replace("-", "−")
        if type(value) is Rational:
            return exact(value, lang)
        if isinstance(value, list | tuple):
            return strung([self.say(each, lang) for each in value], ", ")
        if isinstance(value, Text):
            return value.pick(lang)
        # A value with parts of its own, such as a line of a `diff`, may say how it reads.
        said = getattr(value, "as_phrase", None)
        return self.say(said, lang) if isinstance(said, Phrase) else str(value)

    def filled(self, key: str, params: Mapping[str, object], lang: str) -> str:
        """The phrase `key`, with `params` in its slots."""
        versions = self.texts[key]
        template = versions.pick(lang)
        if "{" not in template:
            return template
        # A phrase that the language lacks is in another, and so are its plurals.
        grammar = versions.language_for(lang)
        pieces = [
            each if isinstance(each, str) else self._fill(each, params, lang, grammar)
            for each in _pieces(str(template))
        ]
        return strung(pieces)

    def under(self, prefix: str, lang: str) -> dict[str, str]:
        """The unfilled phrases whose key starts with `prefix.`, for scripts to use."""
        return {key: _for_scripts(text, lang) for key, text in self._by_prefix.get(prefix, ())}

    @cached_property
    def _by_prefix(self) -> dict[str, list[tuple[str, Text]]]:
        found: dict[str, list[tuple[str, Text]]] = {}
        for key, text in self.texts.items():
            for dot in re.finditer(r"\.", key):
                found.setdefault(key[: dot.start()], []).append((key[dot.end() :], text))
        return found

    def _typed(self, name: str, key: str, lang: str) -> str:
        label = self.texts.get(key)
        if not label or base_language(label.language_for(lang)) == "en":
            return name
        return as_typed(label.pick(lang), is_field=key.startswith("field."))

    def _fill(
        self, slot: re.Match[str], params: Mapping[str, object], lang: str, grammar: str
    ) -> str:
        name, style, one, other = slot.groups()
        if name not in params:
            return slot[0]
        value = params[name]
        if one is not None:
            return one if _is_singular(value, grammar) else other
        if style == "+" and isinstance(value, int):
            return signed(value)
        if style == "lines" and isinstance(value, list | tuple):
            return "".join(f"\n  {self.say(each, lang)}" for each in value)
        return self.say(value, lang)


@dataclass(frozen=True)
class Speaker:
    """The phrases in one language. It says things as a `Context` does, without a shelf."""

    words: Words
    lang: str

    def say(self, key: str, /, **params: object) -> str:
        return self.words.filled(key, params, self.lang)

    def name(self, value: object) -> str:
        return self.words.say(value, self.lang)


def language_name(words: Words, lang: str) -> str:
    """What a language calls itself: its `language` phrase, or else as Unicode's data has it."""
    return words.texts["language"].get(lang) or own_name(lang) or lang.upper()


@lru_cache(maxsize=4096)
def _pieces(template: str) -> tuple[str | re.Match[str], ...]:
    """Its slots, and the words round them."""
    found: list[str | re.Match[str]] = []
    end = 0
    for slot in SLOT.finditer(template):
        found += template[end : slot.start()], slot
        end = slot.end()
    return tuple(filter(None, (*found, template[end:])))


def _is_singular(value: object, lang: str) -> bool:
    if not isinstance(value, int | float | Fraction) or value % 1:
        return False
    return plural_form(abs(int(value)), lang) == "one"


def _for_scripts(text: Text, lang: str) -> str:
    """In a phrase that `lang` lacks, `{n@en|one|other}` tells a script to count as English does."""
    written_in = text.language_for(lang)
    if written_in == lang or base_language(written_in) == base_language(lang):
        return text.pick(lang)
    return re.sub(r"(\{\w+)\|", r"\1@en|", text.pick(lang))
