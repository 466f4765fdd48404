"""The checks of a declared catalogue's entries."""

from collections.abc import Hashable, Iterator
from dataclasses import replace

from rulebook.core.findings import Finding, Severity
from rulebook.core.ids import is_id
from rulebook.kit.catalogue.checks import duplicates_check
from rulebook.kit.catalogue.declared.shelving import Declared, catalogues_of, library_of
from rulebook.kit.engine.catalogue.entry_checks import (
    dead_references,
    entry_problems,
    fault_words,
    name_keys,
)
from rulebook.kit.engine.catalogue.records import UnworkableError
from rulebook.source.shelf import Shelf


def check_catalogues(shelf: Shelf, game: str) -> Iterator[Finding]:
    """A formula that fails for many entries is reported once, for the first."""
    catalogues, library = catalogues_of(shelf, game), library_of(shelf, game)
    faults: dict[Hashable, UnworkableError] = {}
    for key, catalogue in catalogues.items():
        yield from duplicates_check(catalogue.dataset, lambda it: name_keys(it.name))(shelf)
        yield from _empty_groups(shelf, catalogue)
        # A name that leads nowhere may be that of an entry that cannot be read.
        targets = (catalogues[it] for it in catalogue.kind.targets if it in catalogues)
        names_are_lost = any(shelf.has_broken(each.dataset) for each in targets)
        for entry in shelf.all(catalogue.dataset).values():
            record = library.records[key][entry.id]
            problems, own = entry_problems(record)
            yield from entry.locate(problems)
            if not any(entry.value.name.values()):
                yield Finding("missing-field", entry.place("name"), {"field": "name"})
            for dead in dead_references(record, shelf.hints):
                target = str(dead.params["target"])
                if target not in shelf.broken and (is_id(target) or not names_are_lost):
                    yield dead.at(catalogue.place(entry, *dead.path))
            for each in own:
                if each.problem:
                    faults.setdefault((each.kind, each.problem.path, each.problem.code), each)
    for fault in faults.values():
        yield from fault_findings(shelf, catalogues[fault.kind], fault)


def _empty_groups(shelf: Shelf, catalogue: Declared) -> Iterator[Finding]:
    """Only a warning, since a folder may be titled before its first entry is written."""
    start = f"data/{catalogue.game}/{catalogue.id}/"
    files = shelf.files_of(catalogue.dataset)
    folders = {file.removeprefix(start).rpartition("/")[0] for file in files}
    for name in catalogue.kind.declaration.groups:
        if name not in folders:
            place = catalogue.source.place("groups", name)
            yield Finding("empty-group", place, {"folder": f"{start}{name}/"}, Severity.WARNING)


def fault_findings(shelf: Shelf, catalogue: Declared, fault: UnworkableError) -> list[Finding]:
    """At the formula's line. It names the entry that was being worked out."""
    if fault.problem is None:
        return []
    entry = shelf.all(catalogue.dataset).get(fault.entry)
    params = fault_words(fault, entry.file if entry else fault.entry)
    return catalogue.source.locate([replace(fault.problem, code="formula-fault", params=params)])
