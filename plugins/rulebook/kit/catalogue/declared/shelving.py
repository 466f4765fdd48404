"""A game's declarations and entries on the shelf, and the library that works out their formulas."""

from collections.abc import Iterator, Mapping
from contextlib import suppress
from dataclasses import dataclass
from functools import partial
from typing import Any

from rulebook.book.interface.game import Game, installed_games
from rulebook.book.markdown.addresses import NEVER_KINDS
from rulebook.core.findings import Finding, Place, Problem, RefusalError
from rulebook.core.ids import id_problem
from rulebook.core.problems import dead_reference
from rulebook.core.text import Text
from rulebook.kit.engine.catalogue.declaration import Declaration
from rulebook.kit.engine.catalogue.fields import Field, every_field
from rulebook.kit.engine.catalogue.formula_checks import FormulaChecks
from rulebook.kit.engine.catalogue.kinds import Kind, make_kind, value_problems
from rulebook.kit.engine.catalogue.library import Library
from rulebook.kit.engine.catalogue.records import Record
from rulebook.kit.engine.formulas.types import key_for
from rulebook.kit.rules import rules_for_formulas
from rulebook.source.entry import Entry
from rulebook.source.shelf import Dataset, Shelf, UnavailableError

# The folders of every game, and the kinds of reference that every book has or refuses.
FOLDERS = ("catalogues", "rolls", "rules", "synonyms", "tables")
TAKEN = (*FOLDERS, "page", "section", "term", "dice", "roll")
TAKEN_BY_BROWSERS = (*NEVER_KINDS, "data", "file", "javascript", "vbscript")


@dataclass(frozen=True, eq=False)
class Declared:
    """One catalogue of a game: its kind, the file that declares it, and its entries' files."""

    game: str
    kind: Kind
    source: Entry[Declaration]
    dataset: Dataset[Any]

    @property
    def id(self) -> str:
        return self.kind.id

    @property
    def title(self) -> Text:
        return self.kind.declaration.title

    def record(self, shelf: Shelf, key: str) -> Record:
        return library_of(shelf, self.game).records[self.id][key]

    def place(self, entry: Entry[Any], *path: str | int) -> Place:
        """Where one of an entry's values is written: in its file, or as a default."""
        fields = self.kind.fields
        for depth, step in enumerate(path, 1):
            if isinstance(step, str):
                field = fields[step]
                if path[:depth] not in entry.places and field.default is not None:
                    return self.source.place(*field.path, "default")
                fields = field.fields
        return entry.place(*path)

    def group_of(self, entry: Entry[Any]) -> str:
        """The folder that it has within the kind's, if any."""
        return entry.folder if entry.file.count("/") > 3 else ""


def declarations_of(game: str) -> Dataset[Declaration]:
    return Dataset(f"{game}/catalogues/*.yml", Declaration)


def entry_files(game: str, kind: str) -> Dataset[object]:
    """A kind's files, whatever its declaration says."""
    return Dataset(f"{game}/{kind}/**/*.yml", object)


def own_folders(game: str) -> set[str]:
    """Those in which the game's package keeps its data."""
    parts = installed_games().get(game, Game()).parts
    return {it.pattern.split("/")[1] for each in parts for it in each.datasets if "/" in it.pattern}


def catalogues_of(shelf: Shelf, game: str) -> Mapping[str, Declared]:
    """The sound ones, by kind. The others' faults are among the shelf's findings."""
    return shelf.once(_catalogues, game)


def catalogue_named(shelf: Shelf, game: str, name: str) -> Declared:
    """An unknown name is a refusal."""
    known = catalogues_of(shelf, game)
    if key := key_for(name, known):
        return known[key]
    if name in shelf.files_of(declarations_of(game)).values():
        raise UnavailableError
    raise RefusalError("unknown-kind", name=name, fix=shelf.hints.suggest(name, known))


def library_of(shelf: Shelf, game: str) -> Library:
    return shelf.once(_library, game)


def by_path(
    fields: Mapping[str, Field], path: tuple[str, ...] = ()
) -> Iterator[tuple[tuple[str, ...], Field]]:
    """Every field, after the keys that lead to it in an entry."""
    for key, field in fields.items():
        yield (*path, key), field
        yield from by_path(field.fields, (*path, key))


def _catalogues(shelf: Shelf, game: str) -> dict[str, Declared]:
    found: dict[str, Declared] = {}
    own = own_folders(game)
    for key, entry in shelf.all(declarations_of(game)).items() if "catalogues" not in own else ():
        if key in (*TAKEN, *TAKEN_BY_BROWSERS, *own, "index"):
            shelf.findings.append(Finding("reserved-name", entry.place(), {"name": key}))
        elif not id_problem(key):
            # Under `serve` the same dataclass keeps the entries that were read into it.
            given = entry, shelf.languages, shelf.words
            make = partial(_declared, shelf, game, entry)
            made, problems = shelf.memo.get((_declared, entry.file), make, given)
            shelf.findings += entry.locate(problems)
            found |= {key: made} if made else {}
        if key not in found:
            shelf.broken.add(key)
    return found


def _declared(
    shelf: Shelf, game: str, entry: Entry[Declaration]
) -> tuple[Declared | None, list[Problem]]:
    kind, problems = make_kind(game, entry.id, entry.value, shelf.languages, shelf.words)
    if kind is None:
        return None, problems
    targets = {each.key: each.target for each in every_field(kind.fields) if each.target}
    fields = kind.fields

    def ids(shelf: Shelf) -> dict[str, dict[str, Text]]:
        files = {key: shelf.files_of(entry_files(game, it)) for key, it in targets.items()}
        return {key: dict.fromkeys(each.values(), Text({})) for key, each in files.items()}

    pattern = entry_files(game, kind.id).pattern
    refers = tuple((".".join(path), it.target) for path, it in by_path(fields) if it.target)
    dataset: Dataset[Any] = Dataset(
        pattern, kind.schema, lambda it, _: value_problems(it, fields), ids, kind.id, refers
    )
    return Declared(game, kind, entry, dataset), problems


def _library(shelf: Shelf, game: str) -> Library:
    catalogues = catalogues_of(shelf, game)
    kinds = {key: each.kind for key, each in catalogues.items()}
    declared = list(shelf.files_of(declarations_of(game)).values())
    rules: Mapping[str, object] = {}
    unsound = set(kinds)
    with suppress(UnavailableError):
        rules, unsound = rules_for_formulas(shelf, game), set()
    ids = {key: tuple(shelf.files_of(each.dataset).values()) for key, each in catalogues.items()}
    checks = FormulaChecks(kinds, rules, ids)
    for key, each in catalogues.items():
        fields = (it for it in every_field(each.kind.fields) if it.target)
        lost = (it for it in fields if it.target not in declared)
        problems = [dead_reference(it.target, declared, (*it.path, "of")) for it in lost]
        problems += checks.problems(each.kind) if key not in unsound else ()
        shelf.findings += each.source.locate(problems)
        unsound |= {key} if problems else set()
    entries = {key: shelf.values(each.dataset) for key, each in catalogues.items()}
    return Library(kinds, entries, rules, frozenset(unsound))
