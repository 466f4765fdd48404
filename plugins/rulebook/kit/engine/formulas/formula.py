"""A formula that has been read. simpleeval goes through its tree, with our operations alone."""

import ast
from collections.abc import Mapping
from dataclasses import dataclass
from functools import cached_property, lru_cache
from typing import Any

from rulebook.core.findings import RefusalError
from rulebook.kit.engine.formulas.checker import Checker
from rulebook.kit.engine.formulas.operations import FUNCTIONS, OPERATORS, looked_up, member
from rulebook.kit.engine.formulas.syntax import parsed
from rulebook.kit.engine.formulas.types import ANY, Function, Type


@dataclass(frozen=True, eq=False)
class Formula:
    text: str
    tree: ast.expr

    @cached_property
    def names(self) -> frozenset[str]:
        """The names and functions that it uses, as it spells them."""
        return frozenset(node.id for node in ast.walk(self.tree) if isinstance(node, ast.Name))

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
        walk = walker._eval
        # None of Python's attributes or indexing can be reached.
        walker.nodes |= {
            ast.Constant: lambda node: node.value,
            ast.Name: lambda node: member(names, node.id),
            ast.Attribute: lambda node: member(walk(node.value), node.attr),
            ast.Subscript: lambda node: looked_up(walk(node.value), walk(node.slice)),
        }
        try:
            return walker.eval(self.text, self.tree)
        except simpleeval.IterableTooLong:
            limit = simpleeval.MAX_COMPREHENSION_LENGTH
            raise RefusalError("formula-too-many", limit=limit) from None
        except TypeError:  # A loop over a value of the rules that is no list.
            raise RefusalError("formula-no-value") from None
        finally:
            walker.nodes = None  # It refers to itself, and the collector may be paused.


@lru_cache(maxsize=1024)
def read_formula(text: str) -> Formula:
    return Formula(text, parsed(text))
