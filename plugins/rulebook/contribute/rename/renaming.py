"""The file that a call means, and whether it may have the new id."""

import posixpath
from collections.abc import Sequence
from dataclasses import dataclass
from typing import Any

from rulebook.core.findings import FindingsError, RefusalError, errors_in, in_order
from rulebook.core.ids import id_for, id_problem
from rulebook.core.wording import phrase, suggestion
from rulebook.source.entry import Entry, id_of
from rulebook.source.shelf import YAML_SUFFIXES, Dataset, Shelf


@dataclass(frozen=True)
class Renaming:
    """The `entry` still has the `old` id, unless its file has been renamed by hand."""

    dataset: Dataset[Any]
    entry: Entry[Any]
    old: str
    new: str

    @property
    def game(self) -> str:
        return self.dataset.game

    @property
    def is_moved(self) -> bool:
        return self.entry.id != self.old

    @property
    def new_file(self) -> str:
        file = self.entry.file
        name = self.new + posixpath.splitext(file)[1]
        return file if self.is_moved else posixpath.join(posixpath.dirname(file), name)


def typed_id(text: str) -> str:
    """A file's name or path will do for its id."""
    is_file = text.lower().endswith(YAML_SUFFIXES)
    return id_of(text.replace("\\", "/")) if is_file else id_for(text)


def renaming_of(shelf: Shelf, datasets: Sequence[Dataset[Any]], old: str, new: str) -> Renaming:
    """Raises `RefusalError` for a wrong call, and `FindingsError` if the file has errors."""
    if problem := id_problem(new, is_page=True):
        raise RefusalError(problem.code, **problem.params)
    # `diff` and a page's address give an id after its folder.
    old = id_for(posixpath.basename(old.replace("\\", "/").rstrip("/")))
    holders = _holders(shelf, datasets, old)
    if len(holders) > 1:
        raise RefusalError("ambiguous-rename", id=old, options=[each.game for each in holders])
    if holders:
        entry = _sound_entry(shelf, holders[0], old)
        _refuse_taken(shelf, holders[0], new, entry)
        renaming = Renaming(holders[0], entry, old, new)
        # `Cañón.yml` has the id `canon`, and may still be given that name.
        if renaming.new_file == entry.file:
            raise RefusalError("same-id", id=new)
        return renaming
    if old == new:
        raise unknown(shelf, datasets, old)
    for dataset in datasets:
        if (now := shelf.present_id(dataset, old)) == new:
            return Renaming(dataset, _sound_entry(shelf, dataset, new), old, new)
        if now != old:
            raise RefusalError("dead-reference", target=old, fix=phrase("rename.now", id=now))
    if len(holders := _holders(shelf, datasets, new)) > 1:
        raise RefusalError("ambiguous-rename", id=new, options=[each.game for each in holders])
    if holders:
        return Renaming(holders[0], _sound_entry(shelf, holders[0], new), old, new)
    raise unknown(shelf, datasets, old)


def unknown(shelf: Shelf, datasets: Sequence[Dataset[Any]], key: str) -> RefusalError:
    known = dict.fromkeys(it for each in datasets for it in shelf.files_of(each).values())
    return RefusalError("dead-reference", target=key, fix=suggestion(key, known))


def _holders(shelf: Shelf, datasets: Sequence[Dataset[Any]], key: str) -> list[Dataset[Any]]:
    return [each for each in datasets if key in shelf.files_of(each).values()]


def _sound_entry(shelf: Shelf, dataset: Dataset[Any], key: str) -> Entry[Any]:
    """Without its value or its page, some references to it could not be told."""
    files = [file for file, own in shelf.files_of(dataset).items() if own == key]
    entry = shelf.all(dataset).get(key)
    if entry is None or len(files) > 1:
        errors = errors_in(in_order(shelf.findings))
        raise FindingsError([each for each in errors if each.place.file in files] or errors)
    return entry


def _refuse_taken(shelf: Shelf, dataset: Dataset[Any], new: str, entry: Entry[Any]) -> None:
    for file, key in shelf.files_of(dataset).items():
        if key == new and file != entry.file:
            raise RefusalError("duplicate-id", id=new, other=file, fix=phrase("rename.other-id"))
    if (owner := shelf.present_id(dataset, new)) not in (new, entry.id):
        raise RefusalError("former-id-taken", id=new, other=shelf.all(dataset)[owner].file)
