"""The checks of a declared catalogue's entries."""

from collections.abc import Hashable, Iterator
from dataclasses import replace

from rulebook.core.findings import Finding
from rulebook.kit.catalogue.checks import duplicates_check, former_ids_check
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
        yield from former_ids_check(catalogue.dataset)(shelf)
        yield from duplicates_check(catalogue.dataset, lambda it: name_keys(it.name))(shelf)
        for entry in shelf.all(catalogue.dataset).values():
            record = library.records[key][entry.id]
            problems, own = entry_problems(record)
            dead = dead_references(record, shelf.hints)
            problems += (each for each in dead if each.params["target"] not in shelf.broken)
            yield from entry.locate(problems)
            for each in own:
                if each.problem:
                    faults.setdefault((each.kind, each.problem.path, each.problem.code), each)
    for fault in faults.values():
        yield from fault_findings(shelf, catalogues[fault.kind], fault)


def fault_findings(shelf: Shelf, catalogue: Declared, fault: UnworkableError) -> list[Finding]:
    """At the formula's line. It names the entry that was being worked out."""
    if fault.problem is None:
        return []
    entry = shelf.all(catalogue.dataset).get(fault.entry)
    params = fault_words(fault, entry.file if entry else fault.entry)
    return catalogue.source.locate([replace(fault.problem, code="formula-fault", params=params)])
