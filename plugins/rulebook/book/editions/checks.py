"""Checks a book's editions together, since no two may share an ISBN or a file's name."""

from collections.abc import Callable, Collection, Iterable, Iterator, Mapping, Sequence
from dataclasses import fields
from typing import Any

from rulebook.book.content import Content
from rulebook.book.editions.dates import read_date
from rulebook.book.editions.isbn import read_isbn
from rulebook.book.editions.statements import FORMATS, isbn_heir
from rulebook.book.editions.supplements import SupplementSettings
from rulebook.book.settings import BOOK, ByLanguage, EditionSettings, settings_of
from rulebook.core.findings import FieldPath, Finding, Place, RefusalError, Severity
from rulebook.core.ids import INDEX
from rulebook.core.wording import suggestion
from rulebook.source.entry import Entry
from rulebook.source.shelf import Shelf

TEXTS = tuple(each.name for each in fields(EditionSettings) if each.name != "isbn")
# By game, and then by id.
Supplements = Mapping[str, Mapping[str, Entry[SupplementSettings]]]


def edition_faults(shelf: Shelf, games: Supplements, content: Content) -> Iterator[Finding]:
    """`games` are those whose settings could be read."""
    entries = {game: shelf.entry(settings_of(game)) for game in games}
    books = shelf.all(BOOK).values()
    supplements = [entry for each in games.values() for entry in each.values()]
    yield from _faults([*books, *entries.values(), *supplements], shelf.languages)
    settings = {game: entry.value for game, entry in entries.items()}
    has_own_book = not games or set(content.chapters("")) - {INDEX}
    for entry in books:
        book = entry.value
        if book.edition and book.edition.isbn and not (has_own_book or isbn_heir(book, settings)):
            yield Finding("isbn-unused", entry.place("edition", "isbn"), {}, Severity.WARNING)


def name_clashes(games: Supplements, handouts: Callable[[str], Iterable[str]]) -> Iterator[Finding]:
    """A supplement's file is named as a handout's is."""
    if not any(games.values()):
        return
    taken = {*games, *(f"{game}-{it}".replace("/", "-") for game in games for it in handouts(game))}
    for game, entries in games.items():
        for key, entry in entries.items():
            if (name := f"{game}-{key}") in taken:
                yield Finding("supplement-name", entry.place(), {"name": name})
            taken.add(name)


def _faults(entries: Iterable[Entry[Any]], languages: Sequence[str]) -> Iterator[Finding]:
    used: dict[str, Place] = {}
    for entry in entries:
        for path, text in _values(entry.value.edition):
            place = entry.place("edition", *path)
            has_language = len(path) > (2 if path[0] == "isbn" else 1)
            if has_language and not _is_among(lang := str(path[-1]), languages):
                params = {"language": lang, "fix": suggestion(lang, languages)}
                yield Finding("edition-language", place, params, Severity.WARNING)
            try:
                if path[0] == "date":
                    read_date(text)
                elif path[0] == "isbn":
                    first = used.setdefault(read_isbn(text).number, place)
                    if first != place:
                        yield Finding("isbn-twice", place, {"text": text, "spot": first})
                    elif not has_language and len(languages) > 1:
                        example = ", ".join(f"{lang}: …" for lang in languages)
                        yield Finding("isbn-shared", place, {"example": f"{{{example}}}"})
            except RefusalError as refusal:
                yield refusal.problem.at(place)


def _is_among(lang: str, languages: Collection[str]) -> bool:
    return lang.lower() in map(str.lower, languages)


def _values(edition: EditionSettings | None) -> Iterator[tuple[FieldPath, str]]:
    """Every text that it holds, with its path."""
    edition = edition or EditionSettings()
    given: dict[FieldPath, ByLanguage | None] = {(name,): getattr(edition, name) for name in TEXTS}
    given |= {("isbn", name): getattr(edition.isbn, name) for name in FORMATS if edition.isbn}
    for path, value in given.items():
        if isinstance(value, Mapping):
            yield from (((*path, lang), text) for lang, text in value.items() if text)
        elif value:
            yield path, value
