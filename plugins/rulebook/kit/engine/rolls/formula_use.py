"""A formula in a declared roll: checked once, and worked out once for each set of values."""

import ast
from collections import ChainMap
from collections.abc import Callable, Iterable, Iterator, Mapping
from contextlib import contextmanager
from dataclasses import replace
from typing import Any

from rulebook.core.findings import FieldPath, RefusalError
from rulebook.kit.engine.dice.cost import Budget
from rulebook.kit.engine.formulas import NUMBER, Function, Type, read_formula, type_of
from rulebook.kit.engine.formulas.types import key_for

COUNT = "count"
STEPS_PER_FORMULA, STEPS_PER_NODE, STEPS_PER_LOOKUP = 40, 4, 3
# How many items a loop is taken to go through.
USUAL_LOOP = 10


@contextmanager
def blaming(path: FieldPath) -> Iterator[None]:
    """Give a refusal the path of the field that caused it."""
    try:
        yield
    except RefusalError as refusal:
        refusal.problem = replace(refusal.problem, path=path)
        raise


class FormulaUse:
    """`numbers` names the whole numbers that it may see, which hide rule files of the same name.

    With `counting`, `count(FACE)` replaces the usual `count`. Raises `RefusalError`.
    """

    def __init__(
        self,
        text: str,
        gives: Type,
        numbers: Iterable[str],
        rules: Mapping[str, object],
        counting: bool = False,
    ) -> None:
        self._formula = read_formula(text)
        types = dict.fromkeys(numbers, NUMBER)
        self._rules = {key: each for key, each in rules.items() if key_for(key, types) is None}
        own = {COUNT: Function((NUMBER,), NUMBER)} if counting else {}
        self._formula.check({**types, **type_of(self._rules).fields}, gives, own)
        named = {key_for(name, types) for name in self._formula.names}
        self.numbers = tuple(name for name in types if name in named)
        self.counts = counting and COUNT in self._formula.names
        nodes = list(ast.walk(self._formula.tree))
        loops = sum(isinstance(node, ast.comprehension) for node in nodes)
        self._steps = STEPS_PER_FORMULA + STEPS_PER_NODE * len(nodes) * USUAL_LOOP**loops
        self._known: dict[object, Any] = {}

    def value(
        self,
        numbers: Mapping[str, int],
        budget: Budget,
        count: Callable[[int], int] = lambda _: 0,
        counted: object = None,
    ) -> Any:
        """`counted` is hashable, and differs whenever `count` might answer differently."""
        key = (self.counts and counted, *[numbers[name] for name in self.numbers])
        budget.spend(STEPS_PER_LOOKUP)
        if key not in self._known:
            budget.spend(self._steps)
            names = ChainMap[str, object](dict(numbers), self._rules)
            own = {COUNT: Function((NUMBER,), NUMBER, count)} if self.counts else {}
            self._known[key] = self._formula.value(names, own)
        return self._known[key]
