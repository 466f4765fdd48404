"""What each book says of its edition, once defaults are applied."""

from collections.abc import Mapping
from dataclasses import fields

from rulebook.book.editions.isbn import read_isbn
from rulebook.book.settings import BookSettings, ByLanguage, EditionSettings, GameSettings, Isbns

FORMATS = tuple(each.name for each in fields(Isbns))


def in_language(value: ByLanguage | None, lang: str) -> str:
    if isinstance(value, Mapping):
        return next((text for key, text in value.items() if key.lower() == lang.lower()), "")
    return value or ""


def stated(field: str, lang: str, *editions: EditionSettings | None) -> str:
    """The field, from the first of the `editions` that has it in that language."""
    found = (in_language(getattr(each, field), lang) for each in editions if each)
    return next(filter(None, found), "")


def isbn_heir(book: BookSettings, games: Mapping[str, GameSettings]) -> str:
    """Whose the ISBNs of `book.yml` are: its only game's if that has none, or else no game's."""
    if len(book.games) != 1 or not (game := games.get(book.games[0])):
        return ""
    return "" if game.edition and game.edition.isbn else book.games[0]


def isbns_of(edition: EditionSettings | None, lang: str) -> dict[str, str]:
    """By format. The edition must have been checked."""
    numbers = edition and edition.isbn
    typed = {name: in_language(getattr(numbers, name), lang) for name in FORMATS if numbers}
    return {name: read_isbn(text).text for name, text in typed.items() if text}
