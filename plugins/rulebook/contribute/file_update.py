"""A file's bytes for a new value. Whatever does not change stays as it was written."""

from collections import defaultdict
from collections.abc import Callable, Iterator
from dataclasses import dataclass
from difflib import SequenceMatcher
from enum import Enum
from typing import Any

from rulebook.core.findings import FieldPath, FindingsError, Place
from rulebook.core.flattening import named_fields
from rulebook.source.convert import Converter
from rulebook.source.entry import Entry
from rulebook.source.files import decode
from rulebook.source.shelf import Dataset, Shelf
from rulebook.source.yaml.edits import Edit, edited
from rulebook.source.yaml.entry_edits import EntryEdits
from rulebook.source.yaml.nodes import ListNode, MapNode, Node, ScalarNode, parse
from rulebook.source.yaml.writer import written_fields


@dataclass(frozen=True)
class _Step:
    """Sets the entry at `path` to `value`, or `adds` it to a list; with no value, removes it.

    `after` names the fields that go before a new one.
    """

    path: FieldPath
    value: object = None
    after: tuple[str, ...] = ()
    adds: bool = False


def revised(
    shelf: Shelf,
    dataset: Dataset[Any],
    entry: Entry[Any],
    value: object,
    written: Callable[[Any], Any] = lambda it: it,
) -> bytes:
    """Raises `FindingsError` rather than give bytes that would read as anything but `value`."""
    raw, file = shelf.raw[entry.file], entry.file
    editor = _Editor(file, shelf.respelt.get(file, []))
    try:
        root = parse(decode(raw, file, []), file)
        for step in list(editor.steps((), root, written(entry.value), written(value))):
            raw = edited(raw, editor.edits(decode(raw, file, []), step))
        converter = Converter(shelf.languages, shelf.words, shelf.ids(dataset))
        if converter.convert(dataset.schema, parse(decode(raw, file, []), file)) == value:
            return raw
    except FindingsError:
        pass
    raise FindingsError.of("uneditable-file", Place(file))


class _Editor:
    """`respelt` tells which field each key names, where the file spells it in its own way."""

    def __init__(self, file: str, respelt: list[tuple[ScalarNode, str]]) -> None:
        self.file = file
        self.names: dict[str, set[str]] = defaultdict(set)
        for node, name in respelt:
            self.names[node.text].add(name)

    def steps(self, path: FieldPath, node: Node, old: Any, new: Any) -> Iterator[_Step]:
        if old == new:
            return
        if isinstance(node, MapNode) and named_fields(old) and written_fields(new):
            yield from self._field_steps(path, node, old, new)
        elif isinstance(node, ListNode) and isinstance(new, tuple) and new:
            yield from self._item_steps(path, node, old, new)
        else:
            yield _Step(path, new)

    def _field_steps(self, path: FieldPath, node: MapNode, old: Any, new: Any) -> Iterator[_Step]:
        """Removals come last, so that a mapping is never left empty."""
        was, now = named_fields(old) or {}, named_fields(new) or {}
        said = named_fields(written_fields(new)) or {}
        removals = []
        for name in dict.fromkeys([*now, *was]):
            index, value = self._index(node, name), now.get(name)
            if was.get(name) == value:
                continue
            if index is None:
                yield _Step((*path, name), value, tuple(now)[: list(now).index(name)])
            elif name in said or isinstance(value, Enum | int):
                yield from self.steps((*path, name), node.pairs[index][1], was.get(name), value)
            else:
                removals.append(_Step((*path, name)))
        yield from removals

    def _item_steps(self, path: FieldPath, node: ListNode, old: Any, new: Any) -> Iterator[_Step]:
        """From the end, so that no step moves the items of the next."""
        matcher = SequenceMatcher(None, [*map(repr, old)], [*map(repr, new)], autojunk=False)
        for _, start, end, first, last in reversed(matcher.get_opcodes()):
            paired = min(end - start, last - first)
            for value in reversed(new[first + paired : last]):
                yield _Step((*path, end), value, adds=True)
            yield from (_Step((*path, n)) for n in reversed(range(start + paired, end)))
            for n in range(paired):
                at = start + n
                yield from self.steps((*path, at), node.items[at], old[at], new[first + n])

    def edits(self, text: str, step: _Step) -> list[Edit]:
        parent: Any = parse(text, self.file)
        for name in step.path[:-1]:
            index = self._index(parent, name)
            parent = parent.items[index] if isinstance(name, int) else parent.pairs[index][1]
        entries, name = EntryEdits(text, self.file), step.path[-1]
        index = self._index(parent, name)
        if index is None:
            before = (self._index(parent, each) for each in step.after)
            index = max((each + 1 for each in before if each is not None), default=0)
            return entries.insert(parent, index, str(name), step.value)
        if step.adds:
            return entries.insert(parent, index, None, step.value)
        if step.value is None:
            return entries.remove(parent, index)
        return entries.replace(parent, index, step.value)

    def _index(self, node: MapNode, name: str | int) -> int | None:
        if isinstance(name, int):
            return name
        keys = (key.text for key, _ in node.pairs)
        return next((n for n, key in enumerate(keys) if name in (key, *self.names[key])), None)
