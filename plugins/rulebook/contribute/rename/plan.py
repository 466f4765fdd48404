"""All the changes of one renaming, worked out and tried before any is made."""

import os
from collections import Counter
from collections.abc import Iterator, Sequence
from dataclasses import dataclass
from itertools import groupby

from rulebook.book.assembly import assemble
from rulebook.book.content import is_markdown
from rulebook.book.model import Book
from rulebook.book.workspace import Workspace
from rulebook.checks.translations import units
from rulebook.checks.translations_lock import FILE, read_record, record_writes
from rulebook.contribute.rename.data_files import DataFile
from rulebook.contribute.rename.former_ids import with_former_ids
from rulebook.contribute.rename.kinds import datasets_called
from rulebook.contribute.rename.occurrences import Occurrences
from rulebook.contribute.rename.pages import page_edits, print_option_edits
from rulebook.contribute.rename.record import carried
from rulebook.contribute.rename.references import References
from rulebook.contribute.rename.renaming import Renaming, renaming_of, unknown
from rulebook.contribute.trial_run import book_copy
from rulebook.core.findings import Finding, FindingsError, Place, errors_in
from rulebook.source.entry import id_of
from rulebook.source.files import decode, decoded, read_bytes
from rulebook.source.saving import ANYTHING, Write, in_book, present
from rulebook.source.scalars import spelling
from rulebook.source.shelf import YAML_SUFFIXES
from rulebook.source.yaml.edits import Edit, edited


@dataclass(frozen=True)
class Plan:
    """`references` are the places that name the old id. `writes` are for `save_all`."""

    renaming: Renaming
    references: tuple[Place, ...]
    writes: tuple[Write, ...]


def plan_of(workspace: Workspace, kind: str, old: str, new: str, game: str | None = None) -> Plan:
    """Raises `RefusalError` for a wrong call, and `FindingsError` if the book stands in the way."""
    datasets = datasets_called(workspace, kind, game)
    renaming = renaming_of(workspace.shelf, datasets, old, new)
    book = assemble(workspace)
    found = [] if renaming.old == new else list(_references(References(workspace, book, renaming)))
    if renaming.is_moved and not (found or _is_known(workspace, renaming)):
        raise unknown(workspace.shelf, datasets, old)
    writes = _file_writes(workspace, renaming, found)
    writes += _tried(workspace, book, renaming, writes)
    places = tuple(edit.place for _, _, edits in found for edit in edits)
    return Plan(renaming, places, tuple(writes))


# A file, the bytes that were read from it, and the edits that they need.
Found = tuple[str, bytes, list[Edit]]


def _references(references: References) -> Iterator[Found]:
    workspace, old = references.workspace, references.renaming.old
    content, shelf, kind = workspace.content, workspace.shelf, references.renaming.dataset.noun
    data = [each for each in shelf.files if each.lower().endswith(YAML_SUFFIXES)]
    pages = sorted(filter(is_markdown, (content.files | content.withheld) - content.spare))
    # A link may give one file two names.
    for file in {os.path.realpath(workspace.root / it): it for it in (*pages, *data)}.values():
        raw = shelf.raw.get(file) or read_bytes(workspace.root / file, file)
        if _may_name(decoded(raw).text, old, file):
            found = Occurrences(decode(raw, file, []), file, old, kind)
            if is_markdown(file):
                edits = page_edits(references, found) if found else []
            else:
                edits = DataFile(references, found).edits()
            yield from [(file, raw, edits)] if edits else []
    for file, own in groupby(print_option_edits(references), lambda edit: edit.place.file):
        yield file, read_bytes(workspace.root / file, file), list(own)


def _may_name(text: str, key: str, file: str) -> bool:
    """A data file may write an id in any case, and with accents or spaces."""
    return key in text or (not is_markdown(file) and spelling(key) in spelling(text))


def _is_known(workspace: Workspace, renaming: Renaming) -> bool:
    """Whether anything shows that the old id was real, and is not a slip."""
    recorded = filter(renaming.dataset.matches, read_record(workspace.root))
    ids = (*renaming.entry.value.former_ids, *map(id_of, recorded))
    return renaming.old in ids


def _file_writes(workspace: Workspace, renaming: Renaming, found: Sequence[Found]) -> list[Write]:
    root, source, target = workspace.root, renaming.entry.file, renaming.new_file
    changed = {file: (edited(raw, edits), raw) for file, raw, edits in found}
    content, was = changed.pop(source, (workspace.shelf.raw[source],) * 2)
    content = with_former_ids(workspace.shelf, renaming, content)
    writes = [in_book(root, file, *pair) for file, pair in changed.items()]
    if source == target:
        return [*writes, in_book(root, source, content, was)] if content != was else writes
    # Where names ignore case, the new one already leads to the old file.
    there = ANYTHING if source.casefold() == target.casefold() else None
    return [
        *writes,
        in_book(root, target, content, there, source),
        in_book(root, source, None, was),
    ]


def _tried(
    workspace: Workspace, book: Book, renaming: Renaming, writes: Sequence[Write]
) -> list[Write]:
    """The writes that the record of translations needs, if the result has no new finding."""
    lock, record = present(workspace.root / FILE), read_record(workspace.root)
    edits = {it.file: it.content for it in writes if _is_read(workspace, it.file)}
    with book_copy(workspace, edits) as copy:
        findings = assemble(copy).findings
        after = units(copy.shelf, {}, book.folder)
    if new := _new_findings(book.findings, findings, renaming):
        raise FindingsError([Finding("rename-breaks", Place(renaming.entry.file)), *new])
    fresh = carried(record, renaming, units(workspace.shelf, {}, book.folder), after)
    return record_writes(workspace.root, fresh, lock) if fresh != record else []


def _is_read(workspace: Workspace, file: str) -> bool:
    return file.startswith("data/") or file in workspace.content.files


def _new_findings(
    before: Sequence[Finding], after: Sequence[Finding], renaming: Renaming
) -> list[Finding]:
    """A finding about two files may pass to the other, so those of each code are counted too.

    Stale texts are for the record. A file that was renamed by hand may have hidden other faults.
    """
    names = {renaming.entry.file: renaming.new_file}
    hidden = {each.place.file for each in errors_in(before)} if renaming.is_moved else set()
    after = [it for it in after if it.code != "stale-translation" and it.place.file not in hidden]
    more = Counter(each.code for each in after) - Counter(each.code for each in before)
    spots = Counter((each.place.file, each.code) for each in after)
    spots -= Counter((names.get(it.place.file, it.place.file), it.code) for it in before)
    return [each for each in after if each.code in more and (each.place.file, each.code) in spots]
