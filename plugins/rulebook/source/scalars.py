"""One scalar's text to a number, a range, a yes or no, or an enum's member."""

import re
from collections.abc import Callable, Iterable, Mapping
from enum import Enum
from fractions import Fraction
from functools import cache, lru_cache
from typing import Any, TypeVar

from rulebook.core.dice import Span
from rulebook.core.findings import RefusalError
from rulebook.core.rationals import Rational, read_rational
from rulebook.core.text import Text, base_language, fold, nearest
from rulebook.core.wording import Phrase, Words, as_typed, enum_key, label_of, phrase, suggestion

T = TypeVar("T")
E = TypeVar("E", bound=Enum)
YES_OR_NO = {"true": True, "yes": True, "si": True, "verdadero": True}
YES_OR_NO |= {"false": False, "no": False, "falso": False}
SWITCHES = {True: Text({"es": "sí", "en": "true"}), False: Text({"es": "no", "en": "false"})}
MOST_DIGITS = 15
MOST_LISTED = 25
# A name that can be written as it is, even in a list or between braces.
WRITABLE = re.compile(r"\w[\w ./()'’+-]*")


@lru_cache(maxsize=4096)
def spelling(text: str) -> str:
    """What `Máx 1`, `max-1` and `MAX_1` have in common."""
    return re.sub(r"[\s_.\u200b\xad–-]+", "", fold(text))


def written_as(key: str, words: Words) -> list[str]:
    """A phrase in every language, and the other ways to write it that `spelling.KEY` lists."""
    others = ",".join(words.texts.get(f"spelling.{key}", {}).values()).split(",")
    return [each.strip() for each in (*words.texts.get(key, {}).values(), *others) if each.strip()]


def spellings(key: str, words: Words) -> list[str]:
    """The `spelling` of each way in which the phrase is written."""
    return list(map(spelling, written_as(key, words)))


def by_spelling(names: Mapping[str, Text]) -> dict[str, str]:
    """Each id under its own spelling and its names', leaving out a name that two of them share."""
    owners: dict[str, set[str]] = {}
    for key, name in names.items():
        for each in name.values():
            owners.setdefault(spelling(each), set()).add(key)
    known = {each: min(keys) for each, keys in owners.items() if len(keys) == 1}
    return known | {spelling(key): key for key in names} | {key: key for key in names}


def in_each_language(
    key: str, label: Mapping[str, str], accepts: Callable[[str], bool], is_field: bool = False
) -> Text:
    """How a hint spells `key`: by its `label` wherever the reader `accepts` that for it."""
    typed = {lang: as_typed(each, is_field) for lang, each in label.items() if lang}
    usable = {
        lang: each
        if WRITABLE.fullmatch(each) and accepts(each) and each != as_typed(key, is_field)
        else key
        for lang, each in typed.items()
    }
    return Text({"en": key} | usable)


def translations(key: str, words: Words) -> dict[str, str]:
    """A phrase that names a field or a choice, without its English: their ids are English."""
    versions: Mapping[str, str] = words.texts.get(key, {})
    return {lang: each for lang, each in versions.items() if base_language(lang) != "en"}


def offer(text: str, known: Mapping[str, T], names: Mapping[T, object]) -> Phrase:
    """The fix for a `text` that is none of the `known` spellings: the nearest, or all `names`."""
    if near := nearest(spelling(text), known):
        return phrase("fix.did-you-mean", name=names[known[near]])
    if 0 < len(names) <= MOST_LISTED:
        return phrase("fix.one-of", options=list(names.values()))
    return phrase("fix.check-spelling")


def read(hint: Any, text: str, words: Words) -> object:
    """A value that is not text. A word processor's curly quotes around it are dropped."""
    text = text.strip().strip("“”‘’«»\u200b")
    return READERS[hint](text) if hint in READERS else read_member(hint, text, words)


def respelling(value: object, text: str, quoted: bool) -> str | None:
    """How `value` is best written, if not as `text`. A `+2` and a `0.5` are fine as they are."""
    match value:
        case Enum():
            best, fine = str(value.value), text == str(value.value)
        case bool():
            best = str(value).lower()
            fine = text == best and not quoted
        case int():
            best, fine = str(value), text in (str(value), f"{value:+}") and not quoted
        case Rational():
            best, fine = str(value), bool(re.fullmatch(r"[-+]?[0-9]+([./][0-9]+)?", text))
        case Span():
            best = str(value).replace("–", "-")
            fine = text in (best, "00", "000")
        case _:
            best, fine = str(value), "," not in text and text[:1].isdigit()
    return None if fine else best


@lru_cache(maxsize=1024)
def read_int(text: str) -> int:
    digits = re.sub("^[−–]", "-", text)
    if re.fullmatch(r"[+-]?[0-9]{1,3}([.,][0-9]{3})+", digits):
        raise RefusalError("ambiguous-number", text=text)
    if whole := re.fullmatch(rf"([+-]?[0-9]{{1,{MOST_DIGITS}}})([.,]0{{1,2}})?", digits):
        return int(whole[1])
    raise RefusalError("not-whole", text=text)


def read_between(text: str, low: int, high: int) -> int:
    number = read_int(text)
    if not low <= number <= high:
        raise RefusalError("out-of-range", value=number, low=low, high=high)
    return number


def read_fraction(text: str) -> Fraction:
    if not re.fullmatch(r"[0-9]{1,9}(/[1-9][0-9]{0,8}|[.,][0-9]{1,2})?", text):
        raise RefusalError("not-a-fraction", text=text)
    return Fraction(text.replace(",", "."))


def read_span(text: str) -> Span:
    found = re.fullmatch(r"([0-9]{1,4})(?:\s*[-–—−]\s*([0-9]{1,4}))?", text)
    if not found or int(found[1]) > int(found[2] or found[1]):
        raise RefusalError("not-a-range", text=text)
    return Span(int(found[1]), int(found[2] or found[1]))


def read_bool(text: str) -> bool:
    if fold(text) not in YES_OR_NO:
        raise RefusalError("bad-value", text=text, fix=offer(text, YES_OR_NO, SWITCHES))
    return YES_OR_NO[fold(text)]


READERS: dict[Any, Callable[[str], object]] = {
    int: read_int,
    bool: read_bool,
    Fraction: read_fraction,
    Rational: read_rational,
    Span: read_span,
}


def read_member(kind: type[E], text: str, words: Words) -> E:
    """The member that `text` spells, by its value or by its name in any language."""
    values: dict[str, E] = _by_value(kind)
    if text in values:
        return values[text]
    known = _members(kind, words)
    if spelling(text) in known:
        return known[spelling(text)]
    raise RefusalError("bad-value", text=text, fix=offer(text, known, choice_names(kind, words)))


def choice_names(kind: type[E], words: Words) -> dict[E, Text]:
    """How a hint spells each member, in each language."""
    known = _members(kind, words)

    def meant(text: str) -> E | None:
        return _by_value(kind).get(text) or known.get(spelling(text))

    def named(member: E) -> Text:
        label = label_of(member) or translations(enum_key(member), words)
        return in_each_language(
            str(member.value),
            label,
            lambda it: meant(it) is member,
        )

    return {member: named(member) for member in kind}


def _members(kind: type[E], words: Words) -> dict[str, E]:
    known = {each: member for member in kind for each in _names(member, words)}
    return known | {spelling(value): member for value, member in _by_value(kind).items()}


def _names(member: Enum, words: Words) -> Iterable[str]:
    own = label_of(member)
    return map(spelling, own.values()) if own else spellings(enum_key(member), words)


@cache
def _by_value(kind: type[E]) -> dict[str, E]:
    return {str(member.value): member for member in kind}


def choose(text: str, options: Mapping[str, T]) -> T:
    """The option that `text` names."""
    if text not in options:
        raise RefusalError("bad-value", text=text, fix=suggestion(text, options))
    return options[text]
