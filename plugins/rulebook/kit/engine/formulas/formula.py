"""A formula that has been read. simpleeval goes through its tree, with our operations alone."""

import ast
from collections.abc import Mapping
from dataclasses import dataclass
from functools import cached_property, lru_cache
from typing import Any

from rulebook.core.findings import RefusalError
from rulebook.kit.engine.formulas.checker import Checker, written
from rulebook.kit.engine.formulas.operations import (
    FUNCTIONS,
    MOST_ITEMS,
    OPERATORS,
    looked_up,
    member,
)
from rulebook.kit.engine.formulas.syntax import parsed
from rulebook.kit.engine.formulas.types import ANY, Function, Type


@dataclass(frozen=True, eq=False)
class Formula:
    text: str
    tree: ast.expr

    @cached_property
    def names(self) -> frozenset[str]:
        """The names and functions that it uses, as it spells them."""
        return _names_in(self.tree) - self._bound

    @cached_property
    def quoted(self) -> tuple["Formula", ...]:
        """The parts that fetch a value, such as `rates.by_size[size]`, for showing its working."""
        found: dict[str, Formula] = {}
        pending: list[ast.AST] = [self.tree]
        while pending:
            node = pending.pop()
            if not isinstance(node, ast.Name | ast.Attribute | ast.Subscript):
                inner = node.args if isinstance(node, ast.Call) else ast.iter_child_nodes(node)
                pending += list(inner)[::-1]
            elif not _names_in(node) & self._bound:
                found.setdefault(text := written(node), Formula(text, node))
        return tuple(found.values())

    @property
    def is_one_value(self) -> bool:
        """Whether it is just a number, a text or a name, with nothing to work out."""
        tree = self.tree.operand if isinstance(self.tree, ast.UnaryOp) else None
        bare = isinstance(self.tree, ast.Constant | ast.Name | ast.Attribute)
        return bare or isinstance(tree, ast.Constant)

    @cached_property
    def _bound(self) -> frozenset[str]:
        """The names that a `for` gives to each item."""
        loops = (node for node in ast.walk(self.tree) if isinstance(node, ast.comprehension))
        return frozenset(name for loop in loops for name in _names_in(loop.target))

    def check(
        self,
        names: Mapping[str, Type],
        wanted: Type = ANY,
        functions: Mapping[str, Function] | None = None,
    ) -> Type:
        """Its type, which must be the `wanted` one. `functions` join or replace the usual ones."""
        return Checker(self.text, names, functions or {}).expect(self.tree, wanted)

    def value(
        self, names: Mapping[str, object], functions: Mapping[str, Function] | None = None
    ) -> Any:
        """Only for a formula that has passed its `check`."""
        import simpleeval  # Most commands work out no formula.

        own = {name: each.call for name, each in (functions or {}).items()}
        walker = simpleeval.EvalWithCompoundTypes(OPERATORS, {}, {})
        walker.functions = FUNCTIONS | own
        walk, fetched = walker._eval, 0

        def field(owner: object, name: str) -> object:
            nonlocal fetched
            value = member(owner, name)
            fetched += len(value) if isinstance(value, list | tuple) else 0
            if fetched > MOST_ITEMS:
                raise simpleeval.IterableTooLong
            return value

        # None of Python's attributes or indexing can be reached.
        walker.nodes |= {
            ast.Constant: lambda node: node.value,
            ast.Name: lambda node: field(names, node.id),
            ast.Attribute: lambda node: field(walk(node.value), node.attr),
            ast.Subscript: lambda node: looked_up(walk(node.value), walk(node.slice)),
        }
        try:
            return walker.eval(self.text, self.tree)
        except simpleeval.IterableTooLong:
            raise RefusalError("formula-too-many", limit=MOST_ITEMS) from None
        except TypeError:  # A loop over a value of the rules that is no list.
            raise RefusalError("formula-no-value") from None
        finally:
            walker.nodes = None  # It refers to itself, and the collector may be paused.


def _names_in(tree: ast.AST) -> frozenset[str]:
    return frozenset(node.id for node in ast.walk(tree) if isinstance(node, ast.Name))


@lru_cache(maxsize=1024)
def read_formula(text: str) -> Formula:
    return Formula(text, parsed(text))
