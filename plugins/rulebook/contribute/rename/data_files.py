"""The references in a data file: in its texts, its formulas and the fields that hold ids."""

from collections.abc import Iterator
from dataclasses import dataclass
from functools import cached_property
from typing import Any

from rulebook.book.builtin.synonyms import Synonyms
from rulebook.book.editions.supplements import SupplementSettings
from rulebook.book.interface.context import rules_of
from rulebook.book.settings import FORMAT, GameSettings
from rulebook.contribute.rename.occurrences import Occurrences
from rulebook.contribute.rename.prose import ProseReader
from rulebook.contribute.rename.references import References
from rulebook.core.findings import FieldPath, Place
from rulebook.kit.catalogue.declared.shelving import by_path, catalogues_of
from rulebook.kit.engine.catalogue.declaration import FieldType
from rulebook.source.convert import Converter
from rulebook.source.entry import id_of
from rulebook.source.scalars import spelling
from rulebook.source.shelf import Dataset, Shelf
from rulebook.source.yaml.edits import Edit, replacing
from rulebook.source.yaml.nodes import ListNode, MapNode, Node, ScalarNode, parse

# The fields of every game that hold pages' names.
PAGE_FIELDS = {
    GameSettings: (("contents", "pages"), ("handouts",)),
    SupplementSettings: (("chapters",),),
}


@dataclass(frozen=True)
class Scalar:
    """A value or, if it `is_key`, a key of the mapping at `path`. `tagged` is its tagged text."""

    node: ScalarNode
    tagged: str
    path: FieldPath
    is_key: bool

    @property
    def field(self) -> tuple[str, ...]:
        return tuple(step for step in self.path if isinstance(step, str))


def field_places(shelf: Shelf, dataset: Dataset[Any], tree: MapNode) -> dict[FieldPath, Place]:
    """Where each field is, however the file spells it and whatever errors the file has."""
    converter = Converter(shelf.languages, shelf.words)
    converter.convert(dataset.schema, tree)
    return converter.places


class DataFile:
    def __init__(self, references: References, found: Occurrences) -> None:
        self.references, self.found, self.file = references, found, found.file
        self.renaming, self.shelf = references.renaming, references.workspace.shelf
        self.game = self.file.split("/")[1]
        self.prose = ProseReader(references, found, self.game)
        # A rule file is read as plain text too, which tells nothing of its fields.
        matching = (each for each in self.shelf.datasets if each.matches(self.file))
        self.dataset = max(matching, key=lambda it: it.schema is not object, default=None)
        self.catalogues = catalogues_of(self.shelf, self.renaming.game)

    def edits(self) -> list[Edit]:
        """Raises `FindingsError` if the file is not YAML."""
        numbers: list[int] = []
        edits: list[Edit] = []
        for scalar in self._scalars():
            if not self._holds_id(scalar):
                numbers += self._within(scalar)
            elif scalar.node.text.strip() == self.renaming.old:
                numbers += self.found.numbers(scalar.tagged)
            elif self._is_respelt_id(scalar):
                edits += replacing(scalar.node, self.renaming.new)
        return sorted([*edits, *self.found.edits(numbers, self.renaming.new)])

    def _scalars(self) -> Iterator[Scalar]:
        tree = parse(self.found.text, self.file)
        places = field_places(self.shelf, self.dataset, tree) if self.dataset else {}
        paths: dict[Place, list[FieldPath]] = {}
        for path, place in places.items():
            paths.setdefault(place, []).append(path)

        def walk(node: Node, tagged: Any, above: FieldPath) -> Iterator[Scalar]:
            # A mapping starts where its first key does, and a lone value is also a list of one.
            own = paths.get(node.place, [above])
            if isinstance(node, ScalarNode):
                yield Scalar(node, tagged.text, max(own, key=len), False)
            elif isinstance(node, ListNode):
                for pair in zip(node.items, tagged.items, strict=True):
                    yield from walk(*pair, min(own, key=len))
            else:
                for (key, value), twin in zip(node.pairs, tagged.pairs, strict=True):
                    yield Scalar(key, twin[0].text, min(own, key=len), True)
                    yield from walk(value, twin[1], min(own, key=len))

        return walk(tree, parse(self.found.tagged, self.file), ())

    def _holds_id(self, scalar: Scalar) -> bool:
        if self.dataset is None or self.game != self.renaming.game:
            return False
        if scalar.is_key:
            table = (id_of(self.file), *scalar.path)
            is_rules = rules_of(self.game).matches(self.file)
            return is_rules and table in self.references.formulas.tables
        if scalar.field == ("distinct_from",):
            return self.dataset == self.renaming.dataset
        kind = self.dataset.kind_named_at(scalar.path) or self._defaults.get(scalar.field)
        return kind == self.renaming.dataset.noun

    def _is_respelt_id(self, scalar: Scalar) -> bool:
        """Such as `Harpoon gun` for `harpoon-gun`. If that is the entry's name, it still serves."""
        written = spelling(scalar.node.text)
        if (
            written != spelling(self.renaming.old)
            or self.renaming.dataset.kind not in self.catalogues
        ):
            return False
        if scalar.node.text in self.shelf.all(self.renaming.dataset):
            return False
        return scalar.is_key or written not in map(
            spelling, self.renaming.entry.value.name.values()
        )

    def _within(self, scalar: Scalar) -> Iterator[int]:
        schema: Any = self.dataset.schema if self.dataset else None
        text, references = scalar.tagged, self.references
        if not self.found.numbers(text):
            return
        if scalar.is_key:
            if schema is Synonyms and scalar.field == ("sections",):
                yield from self.prose.asking(text, references.is_page)
        elif scalar.field in PAGE_FIELDS.get(schema, ()):
            yield from self.prose.asking(text, references.is_page)
        elif schema is SupplementSettings and scalar.field == ("entries",):
            yield from self.prose.asking(text, references.is_entry)
        elif self._markdown.intersection((scalar.field, scalar.field[:-1])):
            yield from self.prose.markdown(text, FORMAT)
        else:
            yield from self.prose.text(text)
            yield from references.formulas.numbers(self.found, scalar.path, text)

    @cached_property
    def _markdown(self) -> set[tuple[str, ...]]:
        """The fields of a declared entry that are Markdown."""
        own = (
            it for it in catalogues_of(self.shelf, self.game).values() if it.dataset == self.dataset
        )
        fields = (pair for each in own for pair in by_path(each.kind.fields))
        return {path for path, field in fields if field.type is FieldType.MARKDOWN}

    @cached_property
    def _defaults(self) -> dict[tuple[str | int, ...], str]:
        """In a declaration, the defaults that name an entry, each with that entry's kind."""
        own = (each for each in self.catalogues.values() if each.source.file == self.file)
        return {
            (*field.path, "default", *path): inner.target
            for each in own
            for _, field in by_path(each.kind.fields)
            for path, inner in (((), field), *by_path(field.fields))
            if inner.target
        }
