"""What a workshop knows of the book. The site has it in pieces, fetched as they come to be needed.

| Piece | Holds |
|---|---|
| `rules` | The declarations within reach, and the rule files that their formulas name |
| `KIND/names` | Each entry's file, name, `former_ids` and `distinct_from` |
| `KIND/values/N` | Some entries without their prose, for formulas |
| `KIND/entries/N` | A few entries in full |
"""

import posixpath
from collections.abc import Hashable, Iterator, Mapping, Sequence
from dataclasses import dataclass
from functools import cached_property
from typing import Any

from rulebook.core.json_values import from_plain, to_plain
from rulebook.core.schema import fields_of
from rulebook.core.text import Text
from rulebook.core.wording import Words
from rulebook.kit.engine.catalogue.declaration import Declaration
from rulebook.kit.engine.catalogue.entry_checks import name_keys
from rulebook.kit.engine.catalogue.fields import T, every_field
from rulebook.kit.engine.catalogue.kinds import Kind, make_kind
from rulebook.kit.engine.catalogue.library import Library
from rulebook.kit.engine.catalogue.records import Names, Record
from rulebook.kit.engine.catalogue.schema import node_of
from rulebook.kit.engine.formulas.rule_values import rule_values
from rulebook.source.convert import Converter
from rulebook.source.entry import Entry, id_of
from rulebook.source.scalars import by_spelling, spelling

RULES = "rules"
PER_PIECE = {"values": 500, "entries": 40}


class NotFetchedError(Exception):
    def __init__(self, piece: str) -> None:
        self.piece = piece


def rules_piece(kinds: Sequence[Kind], rules: Mapping[str, object]) -> dict[str, object]:
    declarations = {each.id: _without_none(to_plain(each.declaration)) for each in kinds}
    return {"declarations": declarations, "rules": to_plain(rules)}


def entry_pieces(kind: Kind, entries: Sequence[Entry[Any]]) -> dict[str, object]:
    whole, prose = [to_plain(each.value) for each in entries], _prose_of(kind)
    short = [{key: it for key, it in each.items() if key not in prose} for each in whole]
    pieces: dict[str, object] = {
        f"{kind.id}/names": [
            [entry.file, each["name"], each["former_ids"], each["distinct_from"]]
            for entry, each in zip(entries, whole, strict=True)
        ]
    }
    for part, rows in (("values", short), ("entries", whole)):
        size = PER_PIECE[part]
        for start in range(0, len(rows), size):
            pieces[f"{kind.id}/{part}/{start // size}"] = rows[start : start + size]
    return pieces


def _prose_of(kind: Kind) -> set[str]:
    return {
        key
        for key, field in kind.fields.items()
        if field.is_text or any(each.type is T.MARKDOWN for each in every_field(field.fields))
    }


def _without_none(tree: Any) -> Any:
    if isinstance(tree, dict):
        return {key: _without_none(each) for key, each in tree.items() if each is not None}
    return [*map(_without_none, tree)] if isinstance(tree, list) else tree


@dataclass(frozen=True, eq=False)
class Filed:
    """Stands for an entry's value. Its other fields are read from their piece when asked for."""

    listing: "Listing"
    position: int
    id: str
    file: str
    name: Text
    former_ids: tuple[str, ...]
    distinct_from: tuple[str, ...]

    def __getattr__(self, attribute: str) -> Any:
        key = attribute.removesuffix("_")
        value = vars(self)[attribute] = self.listing.field_of(self, key)
        return value


class Listing:
    """The entries of one kind, indexed once so that no keystroke goes through them all."""

    def __init__(self, stock: "Stock", kind: Kind) -> None:
        self.stock, self.kind, self._prose = stock, kind, _prose_of(kind)
        self.by_id: dict[str, Filed] = {}
        for n, (file, name, former, apart) in enumerate(stock.piece(f"{kind.id}/names")):
            key = id_of(file)
            self.by_id[key] = Filed(self, n, key, file, Text(name), tuple(former), tuple(apart))
        self._former = {old: each for each in self.by_id.values() for old in each.former_ids}

    def owner_of(self, key: str) -> Filed | None:
        """The entry that has that id, or once had it."""
        return self.by_id.get(key) or self._former.get(key)

    def find(self, text: str) -> Filed | None:
        """As `Library.find` does."""
        if owner := self.owner_of(text):
            return owner
        key = spelling(text)
        return self._former.get(key) or self.by_id.get(self._spellings.get(key, ""))

    def namesakes(self, name: Text) -> Iterator[tuple[str, Filed]]:
        """Each with the language in which its name is alike."""
        return ((key[0], it) for key in name_keys(name) for it in self._by_name_key.get(key, ()))

    def field_of(self, entry: Filed, key: str) -> Any:
        if (slot := fields_of(self.kind.schema).get(key)) is None:
            raise AttributeError(key)

        def piece(part: str) -> str:
            return f"{self.kind.id}/{part}/{entry.position // PER_PIECE[part]}"

        is_whole = key in self._prose or piece("entries") in self.stock.pieces
        part = "entries" if is_whole else "values"
        row = self.stock.piece(piece(part))[entry.position % PER_PIECE[part]]
        return from_plain(slot.hint, row[key])

    def whole(self, entry: Filed) -> Filed:
        """The entry, once the piece that has all its fields is at hand."""
        self.stock.piece(f"{self.kind.id}/entries/{entry.position // PER_PIECE['entries']}")
        return entry

    @cached_property
    def folders(self) -> frozenset[str]:
        return frozenset(posixpath.dirname(each.file) for each in self.by_id.values())

    @cached_property
    def _spellings(self) -> dict[str, str]:
        return by_spelling({key: each.name for key, each in self.by_id.items()})

    @cached_property
    def _by_name_key(self) -> dict[tuple[str, Hashable], list[Filed]]:
        holders: dict[tuple[str, Hashable], list[Filed]] = {}
        for each in self.by_id.values():
            for key in name_keys(each.name):
                holders.setdefault(key, []).append(each)
        return holders


class Stock:
    """The pieces that have arrived. To ask for any other raises `NotFetchedError`."""

    def __init__(self, game: str, languages: tuple[str, ...], words: Words) -> None:
        self.game, self.languages, self.words = game, languages, words
        self.pieces: dict[str, Any] = {}
        self._listings: dict[str, Listing] = {}

    def piece(self, name: str) -> Any:
        if name not in self.pieces:
            raise NotFetchedError(name)
        return self.pieces[name]

    def listing(self, kind: str) -> Listing:
        if kind not in self._listings:
            self._listings[kind] = Listing(self, self.kinds[kind])
        return self._listings[kind]

    @cached_property
    def rules(self) -> Names:
        values: Names = rule_values(self.piece(RULES)["rules"])
        return values

    @cached_property
    def kinds(self) -> dict[str, Kind]:
        """The build has checked their declarations."""
        kinds = {}
        for key, tree in self.piece(RULES)["declarations"].items():
            declaration = Converter(self.languages, self.words).convert(Declaration, node_of(tree))
            if kind := make_kind(self.game, key, declaration, self.languages, self.words)[0]:
                kinds[key] = kind
        return kinds


class DraftLibrary(Library):
    """The book with a draft in it. Only the entries that the draft leads to become records."""

    def __init__(self, stock: Stock, kind: Kind, key: str, value: Any) -> None:
        super().__init__(stock.kinds, {kind.id: {key: value}}, stock.rules)
        self.stock, self.draft = stock, self.records[kind.id][key]

    def find(self, kind: str, text: str) -> Record | None:
        if (filed := self.stock.listing(kind).find(text)) is None:
            return self.draft if (kind, text) == (self.draft.kind.id, self.draft.id) else None
        records = self.records.setdefault(kind, {})
        if filed.id not in records:
            records[filed.id] = Record(self, self.kinds[kind], filed.id, filed)
        return records[filed.id]
