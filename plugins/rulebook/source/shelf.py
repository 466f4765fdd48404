"""A book's data files, read on demand and each at most once."""

import re
from collections.abc import Callable, Hashable, Iterable, Iterator, Mapping
from contextlib import suppress
from dataclasses import dataclass, field, is_dataclass
from functools import cached_property, partial
from pathlib import Path
from typing import Any, Generic, TypeVar

from rulebook.core.findings import (
    FieldPath,
    Finding,
    FindingsError,
    Place,
    Problem,
    RefusalError,
    Severity,
    has_errors,
)
from rulebook.core.ids import id_problem
from rulebook.core.ids import is_id as is_id  # Released under this module too.
from rulebook.core.schema import ADDED, fields_of
from rulebook.core.text import Text, slug
from rulebook.core.wording import Hints, Phrase, Words, phrase
from rulebook.source.cache import Memo
from rulebook.source.convert import INVALID, Converter, Ids
from rulebook.source.entry import Entry, id_of
from rulebook.source.files import decode, read_bytes
from rulebook.source.hints import with_names
from rulebook.source.listing import list_files
from rulebook.source.scalars import by_spelling
from rulebook.source.yaml.nodes import ScalarNode, parse

T = TypeVar("T")
YAML_SUFFIXES = (".yml", ".yaml")
MOST_LINES_SEARCHED = 40


class UnavailableError(Exception):
    """What was asked for is broken, and the findings already say why."""


@dataclass(frozen=True)
class Dataset(Generic[T]):
    """The files under `data/` that match `pattern`, such as `nogum/cards/*.yml`.

    In a pattern, `**/` is one folder or none.
    An entry in which `check` finds an error is left out, so that later steps can trust the rest.
    `names` gives, for each field that holds an id, the ids' names: a file may write either.
    `kind` is what commands call one of its files, such as `item`. `refers` pairs each field that
    holds another file's id, such as `gear.item`, with that file's kind in the same game.
    """

    pattern: str
    schema: type[T]
    check: Callable[[T, "Shelf"], Iterable[Problem]] | None = None
    names: Callable[["Shelf"], Mapping[str, Mapping[str, Text]]] | None = None
    kind: str = field(default="", metadata=ADDED)
    refers: tuple[tuple[str, str], ...] = field(default=(), metadata=ADDED)

    @property
    def game(self) -> str:
        return self.pattern.partition("/")[0]

    @property
    def folder(self) -> str:
        """Within its game's."""
        return self.pattern.partition("/")[2].partition("/")[0]

    @property
    def noun(self) -> str:
        """Its `kind` or, if its game gives it none, its folder."""
        return self.kind or self.folder

    @property
    def keeps_former_ids(self) -> bool:
        return is_dataclass(self.schema) and "former_ids" in fields_of(self.schema)

    def kind_named_at(self, path: FieldPath) -> str:
        """The kind of file whose id the field at `path` holds, if it holds one."""
        name = ".".join(step for step in path if isinstance(step, str))
        return self.noun if name == "distinct_from" else dict(self.refers).get(name, "")

    def matches(self, file: str) -> bool:
        return bool(self.expression.fullmatch(file))

    @cached_property
    def expression(self) -> re.Pattern[str]:
        stem = re.escape(self.pattern.removesuffix(".yml"))
        stem = stem.replace(r"\*\*/", "(?:[^/]+/)?").replace(r"\*", "[^/]+")
        return re.compile(rf"data/{stem}\.(?i:ya?ml)")


class Shelf:
    """`broken` holds the ids that have findings and no entry.

    `texts`, `places` and `respelt` hold, by file, what the converter kept of it; `raw`, its bytes.
    `missed` holds each id that `get` was asked for in vain, and where it was sought.
    """

    def __init__(
        self, root: Path, languages: tuple[str, ...], words: Words, memo: Memo | None = None
    ) -> None:
        self.root = root
        self.memo = memo or Memo()
        self.languages = languages
        self.words = words
        self.findings: list[Finding] = []
        self.broken: set[str] = set()
        self.texts: dict[str, list[Text]] = {}
        self.respelt: dict[str, list[tuple[ScalarNode, str]]] = {}
        self.places: dict[str, Mapping[FieldPath, Place]] = {}
        self.raw: dict[str, bytes] = {}
        self.missed: dict[str, list[Dataset[Any]]] = {}
        self.hints = Hints()
        self._sources: dict[str, list[str]] = {}
        self._loaded: dict[Dataset[Any], dict[str, Entry[Any]]] = {}
        self._ids: dict[Dataset[Any], Ids] = {}
        self._matches: dict[str, list[str]] = {}
        self._claimed: set[str] = set()
        self._derived: dict[object, tuple[object, Any]] = {}

    @cached_property
    def files(self) -> list[str]:
        return list_files(self.root, "data")

    def all(self, dataset: Dataset[T]) -> Mapping[str, Entry[T]]:
        """The sound entries of a dataset, by id."""
        if (entries := self._loaded.get(dataset)) is None:
            entries = self._loaded[dataset] = dict(self._load(dataset))
        return entries

    def values(self, dataset: Dataset[T]) -> dict[str, T]:
        return {key: entry.value for key, entry in self.all(dataset).items()}

    def get(self, dataset: Dataset[T], key: str) -> Entry[T]:
        """The entry with that id or former id. An unknown one is a refusal."""
        entries = self.all(dataset)
        if entry := entries.get(key) or entries.get(self.present_id(dataset, key)):
            return entry
        if key in self.broken:
            raise UnavailableError
        if dataset not in (sought := self.missed.setdefault(key, [])):
            sought.append(dataset)
        raise RefusalError("dead-reference", target=key, fix=self.hints.suggest(key, entries))

    def holds(self, dataset: Dataset[T], key: str) -> bool:
        """Whether a sound entry has that id or former id."""
        return key in self.once(_present_ids, dataset)

    def present_id(self, dataset: Dataset[T], key: str) -> str:
        """The id of the entry that once had `key`. Any other `key` comes back as it is."""
        return self.once(_present_ids, dataset).get(key, key)

    def entry(self, dataset: Dataset[T]) -> Entry[T]:
        """The entry of a dataset that is one file, and must exist."""
        if entries := self.all(dataset):
            return next(iter(entries.values()))
        if not self.has(dataset):
            self.findings.append(Finding("missing-file", Place(f"data/{dataset.pattern}")))
        raise UnavailableError

    def one(self, dataset: Dataset[T]) -> T:
        return self.entry(dataset).value

    def derive(self, make: Callable[..., T], *values: object) -> T:
        """`make(*values)`, worked out once for every language and page that gives these objects.

        `make` must depend on nothing else: `serve` keeps the result while their files stay as
        they are.
        """
        key = (make, *map(id, values))
        if key not in self._derived:
            # The values are kept too, so that their ids stay their own.
            self._derived[key] = values, self.memo.get(key, partial(make, *values), values)
        made: T = self._derived[key][1]
        return made

    def once(self, make: Callable[..., T], *arguments: Hashable) -> T:
        """`make(shelf, *arguments)`, worked out once for this reading of the book."""
        if (key := (make, arguments)) not in self._derived:
            self._derived[key] = None, make(self, *arguments)
        made: T = self._derived[key][1]
        return made

    def has(self, dataset: Dataset[T]) -> bool:
        return bool(self._matching(dataset))

    def files_of(self, dataset: Dataset[T]) -> dict[str, str]:
        """Each of a dataset's files with its id, whether or not it can be read."""
        return {file: id_of(file) for file in self._matching(dataset)}

    def has_broken(self, dataset: Dataset[T]) -> bool:
        """Whether any of those files gave no entry."""
        return len(self.all(dataset)) < len(self.files_of(dataset))

    def ids(self, dataset: Dataset[T]) -> Ids:
        """The ways to write each id that a dataset's files may hold."""
        if dataset not in self._ids:
            self._ids[dataset] = {}
            with suppress(UnavailableError):
                names = dataset.names(self) if dataset.names else {}
                self._ids[dataset] = {name: by_spelling(each) for name, each in names.items()}
        return self._ids[dataset]

    def read(self, dataset: Dataset[T], path: Path, file: str) -> Entry[T] | None:
        """Read any file as one of `dataset`; nothing if it is unusable."""
        given = (self.languages, self.words, self.ids(dataset))

        def convert() -> tuple[Any, Converter]:
            fresh = Converter(*given)
            return fresh.convert(dataset.schema, parse(text, file)), fresh

        try:
            # A rule file is read as two datasets, and both must see the same bytes.
            raw = self.raw[file] if file in self.raw and path == self.root / file else None
            raw = read_bytes(path, file) if raw is None else raw
            text = decode(raw, file, self.findings)
            value, converter = self.memo.get((dataset, file, text), convert, given)
        except FindingsError as error:
            self.findings += error.findings
            return None
        self._sources[file] = text.split("\n")
        self.raw.setdefault(file, raw)
        self.findings += converter.findings
        if dataset.schema is not object:
            self.texts[file], self.respelt[file] = list(converter.texts), converter.respelt
            self.places[file] = converter.places
        if value is INVALID:
            return None
        entry = Entry(file, value, converter.places)
        try:
            problems = list(dataset.check(value, self)) if dataset.check else []
            if problems and dataset.names and self.ids(dataset):
                problems = [with_names(each, dataset.names(self)) for each in problems]
        except UnavailableError:
            return None
        self.findings += entry.locate(problems)
        return None if has_errors(problems) else entry

    @property
    def datasets(self) -> list[Dataset[Any]]:
        """Those read so far."""
        return list(self._loaded)

    def knows(self, key: str) -> bool:
        """Whether any dataset read so far has that id."""
        return any(key in entries for entries in self._loaded.values())

    def find(self, text: str, start: Place | None) -> Place | None:
        """Where `text` is written in the value that begins at `start`; failing that, `start`."""
        if start is None:
            return None
        lines = self._sources.get(start.file, [])[start.line - 1 : start.line + MOST_LINES_SEARCHED]
        for below, line in enumerate(lines):
            if (column := line.find(text, 0 if below else start.column - 1)) >= 0:
                return Place(start.file, start.line + below, column + 1)
        return start

    def strays(self, kept: Callable[[str], bool]) -> Iterator[Finding]:
        """Files that no dataset has read: left unsaid, they would just be missing from the book."""
        patterns = sorted({f"data/{dataset.pattern}" for dataset in self._loaded})
        for file in self.files:
            if file not in self._claimed and not kept(file):
                near = [each for each in patterns if each.split("/")[:3] == file.split("/")[:3]]
                meant = any(suffix in file.lower() for suffix in YAML_SUFFIXES)
                severity = Severity.ERROR if meant else Severity.WARNING
                params = {"patterns": near or patterns, **self._renaming(file)}
                yield Finding("stray-file", Place(file), params, severity)

    def _renaming(self, file: str) -> dict[str, Phrase]:
        """The fix for a file that only lacks `.yml`, or that Notepad gave a `.txt`."""
        name = re.sub(r"(?i)(\.ya?ml)?\.txt$", "", file)
        better = f"{name}.yml"
        if Path(name).suffix or better in self.files:
            return {}
        fits = any(dataset.matches(better) for dataset in self._loaded)
        return {"fix": phrase("fix.add-yml", name=Path(better).name)} if fits else {}

    def _matching(self, dataset: Dataset[T]) -> list[str]:
        if (files := self._matches.get(dataset.pattern)) is None:
            files = list(filter(dataset.expression.fullmatch, self.files))
            self._matches[dataset.pattern] = files
        return files

    def _load(self, dataset: Dataset[T]) -> Iterator[tuple[str, Entry[T]]]:
        first: dict[str, str] = {}
        for file, key in self.files_of(dataset).items():
            self._claimed.add(file)
            entry = self.read(dataset, self.root / file, file)
            if problem := id_problem(key):
                self.findings.append(problem.at(Place(file)))
                self.broken.add(slug(key))
            if key in first:
                params = {"id": key, "other": first[key]}
                self.findings.append(Finding("duplicate-id", Place(file), params))
            elif entry is None:
                self.broken.add(key)
            else:
                yield key, entry
            first.setdefault(key, file)


def _present_ids(shelf: Shelf, dataset: Dataset[Any]) -> dict[str, str]:
    values = shelf.values(dataset)
    found = {key: key for key in values}
    for key, value in values.items():
        for old in getattr(value, "former_ids", ()):
            found.setdefault(old, key)
    return found
