"""The interface's phrases: the package's own, and a book's changes to them."""

import re
from collections.abc import Collection, Iterable, Mapping
from functools import cache
from pathlib import Path

import yaml

from rulebook.core.findings import Finding, Severity
from rulebook.core.text import Text
from rulebook.core.wording import Words, phrase, suggestion
from rulebook.source.shelf import Dataset, Shelf
from rulebook.source.yaml.nodes import LOADER

PACKAGE = Path(__file__).parent.parent
HINT = re.compile(r"(?:spelling\.)?(hint\..*)")
BOOK_WORDS: Dataset[Mapping[str, Mapping[str, str]]] = Dataset(
    "ui/*.yml", dict[str, dict[str, str]]
)


@cache
def shipped_words(packages: Iterable[Path] = (), mentioning: tuple[bytes, ...] = (b"",)) -> Words:
    """The phrases in the `words/` folder of this package and of each of `packages`.

    To save time, only the files `mentioning` one of those texts are parsed.
    """
    texts: dict[str, Text] = {}
    for package in (PACKAGE, *packages):
        for raw in _files_of(package):
            if any(each in raw for each in mentioning):
                texts |= _phrases_in(raw)
    return Words(texts)


@cache
def _files_of(package: Path) -> list[bytes]:
    return [path.read_bytes() for path in sorted(package.glob("words/**/*.yml"))]


@cache
def _phrases_in(raw: bytes) -> dict[str, Text]:
    # The loader's nodes are quicker to read than the values that it would make of them.
    document = yaml.compose(raw, LOADER)
    return {
        key.value: Text({lang.value: it.value for lang, it in versions.value})
        for key, versions in (document.value if document else ())
    }


def with_book_words(shelf: Shelf) -> Words:
    """The shelf's words under `data/ui/`, which may reword a phrase or add a language to it."""
    if not shelf.all(BOOK_WORDS):
        return shelf.words
    texts = dict(shelf.words.texts)
    listed = {lang.lower(): lang for lang in shelf.languages}
    for entry in shelf.all(BOOK_WORDS).values():
        for key, versions in entry.value.items():
            if key in texts or _is_hint(key, entry.value, shelf):
                codes = {lang: listed.get(lang.lower(), lang.lower()) for lang in versions}
                places = {codes[lang]: entry.place(key, lang) for lang in versions}
                own = Text({codes[lang]: text for lang, text in versions.items()}, places)
                shelf.texts[entry.file].append(own)
                texts[key] = Text({**texts.get(key, {}), **own})
            else:
                fix = phrase("fix.hint-key") if HINT.match(key) else suggestion(key, texts)
                params = {"field": key, "fix": fix}
                finding = Finding("unknown-field", entry.place(key), params, Severity.WARNING)
                shelf.findings.append(finding)
    return Words(texts)


def _is_hint(key: str, own: Collection[str], shelf: Shelf) -> bool:
    """A book may add a hint, with its slips, for a catalogue of its own or a class of a game's."""
    if not (found := HINT.match(key)) or found[1].count(".") != 3:
        return False
    _, game, kind, _ = found[1].split(".")
    declared = shelf.files_of(Dataset(f"{game}/catalogues/*.yml", object)).values()
    is_known = kind in declared or shelf.words.under(f"schema.{game}.{kind}", "")
    return bool(is_known) and found[1] in own and f"spelling.{found[1]}" in own
