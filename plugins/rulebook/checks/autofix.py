"""`check --fix`: makes the corrections that need no guess."""

from collections import defaultdict
from collections.abc import Iterable, Iterator
from dataclasses import dataclass

from rulebook.core.findings import Finding, Place, errors_in
from rulebook.core.wording import Phrase, phrase
from rulebook.source.saving import in_book, save_all
from rulebook.source.shelf import Shelf
from rulebook.source.yaml.edits import edited, repaired, replacing


@dataclass(frozen=True)
class Change:
    place: Place
    said: Phrase


def fix_files(shelf: Shelf, findings: Iterable[Finding]) -> Iterator[Change]:
    """Respell every file that was read, and make each finding's repair.

    A repair waits while its file has a field that was not understood, since the right price may
    depend on it.
    """
    by_file = defaultdict(list)
    for finding in findings:
        by_file[finding.place.file].append(finding)
    for file, respelt in sorted(shelf.respelt.items()):
        own = by_file[file]
        unsure = any(each.code in ("unknown-field", "not-indented") for each in errors_in(own))
        repairs = [(each.place, each.repair) for each in own if each.repair and not unsure]
        if not (respelt or repairs):
            continue
        before = shelf.raw[file]
        edits = [(node, edit) for node, text in respelt for edit in replacing(node, text)]
        raw = edited(before, (edit for _, edit in edits))
        changes = [
            Change(node.place, phrase("fixed.respelt", old=node.text, new=edit.text))
            for node, edit in edits
        ]
        for place, repair in repairs:
            if (better := repaired(raw, file, repair)) != raw:
                raw = better
                numbers = [f"{name}: {value}" for name, value in repair.numbers.items()]
                said = phrase("fixed.repaired", field=repair.path[-1], numbers=numbers)
                changes.append(Change(place, said))
        if raw != before:
            save_all([in_book(shelf.root, file, raw, before)])
            yield from sorted(changes, key=lambda change: change.place)
