"""Former ids: two files may not claim one, and a dead reference may show that one is missing."""

import re
from collections import Counter
from collections.abc import Iterable, Iterator
from contextlib import suppress
from dataclasses import replace
from difflib import ndiff
from typing import Any

from rulebook.checks.translations_lock import Record, read_record, stamp
from rulebook.core.findings import Finding, FindingsError
from rulebook.core.ids import id_problem
from rulebook.core.text import Text, slug
from rulebook.core.wording import Phrase, phrase
from rulebook.source.entry import id_of
from rulebook.source.shelf import Dataset, Shelf

# An entry's address, as a page's name or as a path: the folder of its kind, and then its id.
ADDRESS = re.compile(r"(?:^|[:/])([\w-]+)/([\w-]+)(?:\.\w+|/)?(?:#.*)?$")
# The letters that a slip may add or lose. A changed one counts as both.
MOST_SLIPPED = 3

# An id that nothing has, and the dataset that would have it.
Sought = tuple[Dataset[Any], str]


def former_id_findings(shelf: Shelf, dataset: Dataset[Any]) -> Iterator[Finding]:
    """A former id keeps its address, so no other entry may have it."""
    owners = {key: entry.file for key, entry in shelf.all(dataset).items()}
    for entry in shelf.all(dataset).values():
        for index, old in enumerate(getattr(entry.value, "former_ids", ())):
            place = entry.place("former_ids", index)
            if problem := id_problem(old, is_page=True):
                yield problem.at(place)
            elif old in owners:
                yield Finding("duplicate-id", place, {"id": old, "other": owners[old]})
            owners.setdefault(old, entry.file)


def with_renaming_advice(shelf: Shelf, findings: Iterable[Finding]) -> Iterator[Finding]:
    """Each dead reference that `former_ids` could mend says so, unless it looks like a slip."""
    for finding in findings:
        fix = _advice(shelf, finding) if finding.code in ("dead-reference", "dead-link") else None
        yield replace(finding, params={**finding.params, "fix": fix}) if fix else finding


def _advice(shelf: Shelf, finding: Finding) -> Phrase | None:
    usual = finding.params.get("fix")
    sought = [
        (dataset, key)
        for dataset, key in _sought(shelf, finding)
        if dataset.keeps_former_ids and shelf.has(dataset) and not shelf.holds(dataset, key)
    ]
    if not sought or id_problem(old := sought[0][1], is_page=True):
        return None
    for dataset, key in sought:
        if file := shelf.once(_heirs, dataset).get(key):
            return phrase("fix.renamed", old=old, new=id_of(file), file=file, kind=dataset.noun)
    advice = phrase("fix.maybe-renamed", old=old, kind=sought[0][0].noun)
    if not isinstance(usual, Phrase) or usual.key not in ("fix.did-you-mean", "fix.one-of"):
        return advice
    was_there = any(key in shelf.once(_heirs, dataset) for dataset, key in sought)
    if not was_there and _is_slip(str(finding.params["target"]), str(usual.params.get("name", ""))):
        return None
    return phrase("fix.both", first=usual, second=advice)


def _is_slip(typed: str, near: str) -> bool:
    return bool(near) and sum(each[0] != " " for each in ndiff(typed, near)) <= MOST_SLIPPED


def _sought(shelf: Shelf, finding: Finding) -> list[Sought]:
    """Those of the game that has the finding come first."""
    target, file = str(finding.params.get("target", "")), finding.place.file
    every = sorted(shelf.datasets, key=lambda each: f"/{each.game}/" not in file)
    if "#" in target and "/" not in target:
        # An entry with no page of its own has a heading, such as `#item-rope`.
        kind, _, key = target.partition("#")[2].partition("-")
        return [(each, key) for each in every if each.noun == kind]
    if found := ADDRESS.search(target):
        return [(each, found[2]) for each in every if each.folder == found[1]]
    kind, _, key = target.rpartition(":")
    if kind:
        # A recipe is linked to by its number.
        return [
            (it, key) for it in every if it.noun == kind and (kind != "recipe" or not key.isdigit())
        ]
    if owner := next((each for each in every if each.matches(file)), None):
        own = [each for each in every if each.game == owner.game]
        paths = [path for path, at in shelf.places.get(file, {}).items() if at == finding.place]
        if owner.folder == "supplements" and any(path[:1] == ("entries",) for path in paths):
            return [(each, key) for each in own]
        if kinds := set(filter(None, map(owner.kind_named_at, paths))):
            return [(each, key) for each in own if each.noun in kinds]
    return [(each, key) for each in every if each in shelf.missed.get(key, ())]


def _heirs(shelf: Shelf, dataset: Dataset[Any]) -> dict[str, str]:
    """The file that is likeliest to have had each id. A recorded id may have none."""
    named: dict[str, list[str]] = {}
    for entry in shelf.all(dataset).values():
        name = getattr(entry.value, "name", None) or getattr(entry.value, "title", None)
        for key in {slug(each) for each in name.values()} if isinstance(name, Text) else ():
            named.setdefault(key, []).append(entry.file)
    found = {key: files[0] for key, files in named.items() if len(files) == 1}
    record, files = shelf.once(_record), shelf.files_of(dataset)
    owners: dict[tuple[str, str], set[str]] = {}
    for file in files.keys() - record.keys():
        for part in (part for text in shelf.texts.get(file, ()) for part in stamp(text)):
            owners.setdefault(part, set()).add(file)
    for gone in filter(dataset.matches, record.keys() - files.keys()):
        shared = Counter(
            it for each in record[gone] for part in each for it in owners.get(part, ())
        )
        key = id_of(gone)
        found[key] = max(sorted(shared), key=shared.__getitem__, default=found.get(key, ""))
    return found


def _record(shelf: Shelf) -> Record:
    """A faulty one has its own finding."""
    with suppress(FindingsError):
        return read_record(shelf.root)
    return {}
