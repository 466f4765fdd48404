"""Where a game's formulas depend on an entry's id: in quotes, or as a row of a rule file."""

import ast
from collections.abc import Iterator, Mapping
from contextlib import suppress
from dataclasses import dataclass, field

from rulebook.contribute.rename.occurrences import PROBE, Occurrences
from rulebook.contribute.rename.renaming import Renaming
from rulebook.core.findings import FieldPath, Problem, RefusalError
from rulebook.kit.catalogue.declared.shelving import catalogues_of
from rulebook.kit.engine.catalogue.formula_checks import FormulaChecks, Names
from rulebook.kit.engine.catalogue.pricing import Written
from rulebook.kit.engine.formulas import Type, read_formula
from rulebook.kit.engine.formulas.checker import Checker
from rulebook.kit.rules import rules_for_formulas
from rulebook.source.shelf import Shelf, UnavailableError


@dataclass(frozen=True)
class FormulaUses:
    """`tables` have a row for each id. Each is a rule file's id, and then the keys down to it.

    `scopes` has the names that each formula can use, by its declaration's file and its path there.
    """

    entry: Type | None = None
    tables: Mapping[tuple[str, ...], Type] = field(default_factory=dict)
    scopes: Mapping[tuple[str, FieldPath], Names] = field(default_factory=dict)

    def numbers(self, found: Occurrences, path: FieldPath, formula: str) -> Iterator[int]:
        """Of the occurrences in a tagged formula, those that stand for the entry."""
        if (names := self.scopes.get((found.file, path))) is None:
            return
        for number, probe in found.probes(formula):
            reader = _Reader(probe, names, {}, self.entry, tuple(self.tables.values()))
            reader.read()
            if reader.probes:
                yield number


def formula_uses(shelf: Shelf, renaming: Renaming) -> FormulaUses:
    catalogues = catalogues_of(shelf, renaming.game)
    if (kind := renaming.dataset.kind) not in catalogues:
        return FormulaUses()
    rules: Mapping[str, object] = {}
    with suppress(UnavailableError):
        rules = rules_for_formulas(shelf, renaming.game)
    kinds = {key: each.kind for key, each in catalogues.items()}
    scopes = _Scopes(kinds, rules, dict.fromkeys(kinds, ()))
    entry = scopes.names[kind]["id"] = scopes.entries[kind]
    indexed: list[Type] = []
    found = {}
    for catalogue in catalogues.values():
        scopes.seen = []
        list(scopes.problems(catalogue.kind))
        for written, names in scopes.seen:
            found[catalogue.source.file, written.path] = names
            _Reader(written.text, names, {}, entry, indexed=indexed).read()
    tables = {path: each for path, each in _tables(scopes.rules, ()) if each in indexed}
    return FormulaUses(entry, tables, found)


class _Scopes(FormulaChecks):
    """Goes through a kind's formulas as the check does, and notes the names in reach of each."""

    seen: list[tuple[Written, Names]]

    def checked(self, written: Written, names: Names, wanted: Type) -> Iterator[Problem]:
        self.seen.append((written, names))
        return super().checked(written, names, wanted)


@dataclass(frozen=True)
class _Reader(Checker):
    """Notes the tables that are `indexed` by an `entry`, and the `probes` that stand for one."""

    entry: Type | None = None
    tables: tuple[Type, ...] = ()
    indexed: list[Type] = field(default_factory=list)
    probes: list[ast.expr] = field(default_factory=list)

    def read(self) -> None:
        with suppress(RefusalError):
            self.type(read_formula(self.formula).tree)

    def type(self, node: ast.expr) -> Type:
        match node:
            case ast.Subscript(table, ast.Constant(row)) | ast.Attribute(table, row) if (
                row == PROBE
            ):
                self.probes.extend([node] if self.type(table) in self.tables else [])
            case ast.Subscript(table, key) if self.type(key) is self.entry:
                self.indexed.append(self.type(table))
            case ast.Compare(first, _, rest):
                for pair in zip([first, *rest], rest, strict=False):
                    for one, other in (pair, pair[::-1]):
                        self.probes.extend(
                            [one] if _is_probe(one) and self._holds_id(other) else []
                        )
        return super().type(node)

    def _holds_id(self, node: ast.expr) -> bool:
        found = self.type(node)
        return self.entry in (found, found.item)


def _is_probe(node: ast.expr) -> bool:
    values = node.elts if isinstance(node, ast.List) else [node]
    return any(isinstance(each, ast.Constant) and each.value == PROBE for each in values)


def _tables(
    fields: Mapping[str, Type], path: tuple[str, ...]
) -> Iterator[tuple[tuple[str, ...], Type]]:
    for key, each in fields.items():
        yield (*path, key), each
        yield from _tables(each.fields, (*path, key))
