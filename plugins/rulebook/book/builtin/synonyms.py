"""The words that players bring from other games, which lead a search to a term or a section."""

import re
from collections.abc import Iterable, Iterator, Mapping
from dataclasses import dataclass, field

from rulebook.book.document import Ref
from rulebook.book.interface.game import Part
from rulebook.book.interface.references import SECTION_NUMBER
from rulebook.checks.awaiting import TEXT
from rulebook.core.findings import Finding, Severity
from rulebook.core.text import Text
from rulebook.source.shelf import Dataset, Shelf


@dataclass(frozen=True)
class Synonyms:
    """`terms` go by their id; `sections`, by their number or as `PAGE` or `PAGE#ANCHOR`."""

    terms: Mapping[str, Text] = field(default_factory=dict)
    sections: Mapping[str, Text] = field(default_factory=dict)


def synonyms_of(game: str) -> Dataset[Synonyms]:
    return Dataset(f"{game}/synonyms/*.yml", Synonyms)


def synonyms_part(game: str) -> Part:
    return Part(datasets=(synonyms_of(game),))


def listed_synonyms(shelf: Shelf, game: str, lang: str) -> Iterator[tuple[Ref, tuple[str, ...]]]:
    """Each list, with a reference to what it stands for."""
    for entry in shelf.all(synonyms_of(game)).values():
        for name, lists in (("terms", entry.value.terms), ("sections", entry.value.sections)):
            for key, text in lists.items():
                is_number = re.fullmatch(f"§?{SECTION_NUMBER}", key)
                kind = "term" if name == "terms" else "section" if is_number else "page"
                ref = Ref(game, kind, key.removeprefix("§"), place=entry.place(name, key))
                listed = "" if lang in text.awaited else text.pick(lang)
                yield ref, tuple(filter(None, map(str.strip, re.split("[,;\n]", listed))))


def without_awaited_synonyms(
    shelf: Shelf, games: Iterable[str], findings: Iterable[Finding]
) -> list[Finding]:
    """Each language's list is its own, so one that is missing awaits no translator."""
    files = {file for game in games for file in shelf.files_of(synonyms_of(game))}
    return [
        each
        for each in findings
        if not (
            each.code == TEXT and each.severity is Severity.WARNING and each.place.file in files
        )
    ]
