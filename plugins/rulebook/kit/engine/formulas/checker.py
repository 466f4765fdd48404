"""A formula's type, found without working it out, so that a branch never taken is checked too."""

import ast
import re
from collections import ChainMap
from collections.abc import Mapping
from dataclasses import dataclass, replace
from fractions import Fraction

from rulebook.core.findings import RefusalError
from rulebook.core.wording import suggestion
from rulebook.kit.engine.formulas.operations import FUNCTIONS, OPERATORS, row_named
from rulebook.kit.engine.formulas.types import (
    ANY,
    DICE,
    NUMBER,
    TEXT,
    TRUTH,
    Function,
    Type,
    common,
    key_for,
    list_of,
    type_of,
)

SIGNATURES = {
    **dict.fromkeys(("ceil", "floor", "round", "abs"), Function((NUMBER,), NUMBER)),
    **dict.fromkeys(("count", "len"), Function((list_of(ANY),), NUMBER)),
    **dict.fromkeys(("any", "all"), Function((list_of(TRUTH),), TRUTH)),
    **dict.fromkeys(("average", "least", "most"), Function((DICE,), NUMBER)),
    "has": Function((ANY,), TRUTH),
}


@dataclass(frozen=True)
class Checker:
    formula: str
    names: Mapping[str, Type]
    functions: Mapping[str, Function]

    def expect(self, node: ast.expr, wanted: Type) -> Type:
        found = self.type(node)
        if not _fits(found, wanted):
            raise _wrong(node, found, wanted)
        return found

    def type(self, node: ast.expr) -> Type:
        match node:
            case ast.Constant(value):
                return type_of(value)
            case ast.Name(name):
                return _named(name, self.names, "")
            case ast.Attribute(owner, name):
                return _field(self.type(owner), name, owner)
            case ast.Subscript(table, key):
                return self._row(table, key)
            case ast.BinOp(left, sign, right) if type(sign) in OPERATORS:
                return self._all(NUMBER, left, right)
            case ast.UnaryOp(sign, operand):
                return self._all(TRUTH if isinstance(sign, ast.Not) else NUMBER, operand)
            case ast.BoolOp(_, values):
                return self._all(TRUTH, *values)
            case ast.Compare(first, signs, rest):
                for left, comparison, right in zip([first, *rest], signs, rest, strict=False):
                    self._compare(left, comparison, right)
                return TRUTH
            case ast.IfExp(condition, then, otherwise):
                self.expect(condition, TRUTH)
                return common([one := self.type(then), self.expect(otherwise, one)])
            case ast.List(values):
                return list_of(common(map(self.type, values)))
            case ast.GeneratorExp(value, loops) | ast.ListComp(value, loops):
                return self._gathered(value, loops)
            case ast.Call(ast.Name(name), arguments):
                return self._call(name, arguments)
        raise RefusalError("formula-syntax", formula=self.formula)

    def _all(self, wanted: Type, *nodes: ast.expr) -> Type:
        for node in nodes:
            self.expect(node, wanted)
        return wanted

    def _row(self, table: ast.expr, key: ast.expr) -> Type:
        found = self.type(table)
        if found.item:
            self.expect(key, NUMBER)
            return found.item
        if found is not ANY and not found.fields:
            raise _wrong(table, found, Type("record"))
        if isinstance(key, ast.Constant) and found is not ANY:
            if isinstance(key.value, int | Fraction):
                return found.fields[row_named(key.value, found.fields)]
            return _field(found, str(key.value), table)
        if (index := self.type(key)).name in ("list", "record"):
            raise _wrong(key, index, TEXT)
        return ANY if found.name == "entry" else common(found.fields.values())

    def _compare(self, left: ast.expr, sign: ast.cmpop, right: ast.expr) -> None:
        if isinstance(sign, ast.Eq | ast.NotEq):
            self._alike(left, self.type(left), right, self.type(right))
        elif isinstance(sign, ast.In | ast.NotIn) and isinstance(right, ast.List):
            own = self.type(left)
            for each in right.elts:
                self._alike(left, own, each, self.type(each))
        elif isinstance(sign, ast.In | ast.NotIn):
            item = self.expect(right, list_of(ANY)).item or ANY
            self._alike(right, item, left, self.type(left))
        else:
            self._all(NUMBER, left, right)

    def _alike(self, left: ast.expr, one: Type, right: ast.expr, other: Type) -> None:
        """A text that a choice or a reference can never be is a slip, not just false."""
        if not _fits(_as_text(other), _as_text(one)):
            raise _wrong(right, other, one)
        for node, options in ((left, other.options), (right, one.options)):
            if options and isinstance(node, ast.Constant) and node.value not in options:
                text = str(node.value)
                raise RefusalError("bad-value", text=text, fix=suggestion(text, options))

    def _gathered(self, value: ast.expr, loops: list[ast.comprehension]) -> Type:
        inner = self
        for loop in loops:
            if not isinstance(loop.target, ast.Name):
                raise RefusalError("formula-syntax", formula=self.formula)
            own = {loop.target.id: inner.expect(loop.iter, list_of(ANY)).item or ANY}
            inner = replace(inner, names=ChainMap(own, inner.names))  # type: ignore[arg-type]
            inner._all(TRUTH, *loop.ifs)
        return list_of(inner.type(value))

    def _call(self, name: str, arguments: list[ast.expr]) -> Type:
        if name not in self.functions and name not in FUNCTIONS:
            fix = suggestion(name, [*self.functions, *FUNCTIONS])
            raise RefusalError("formula-name", name=name, fix=fix)
        function = self.functions.get(name) or SIGNATURES.get(name)
        if function is None and len(arguments) > 1:
            return self._all(NUMBER, *arguments)
        takes = function.takes if function else (list_of(NUMBER),)
        if len(arguments) != len(takes):
            raise RefusalError("formula-arguments", name=name, takes=[it.said for it in takes])
        for node, wanted in zip(arguments, takes, strict=True):
            self.expect(node, wanted)
        return function.gives if function else NUMBER


def _named(name: str, known: Mapping[str, Type], owner: str) -> Type:
    if (key := key_for(name, known)) is None:
        fix = suggestion(name, (each.replace("-", "_") for each in known))
        raise RefusalError("formula-name", name=owner + name, fix=fix)
    return known[key]


def _field(owner: Type, name: str, node: ast.expr) -> Type:
    if owner.item:
        own = _field(owner.item, name, node)
        return own if own.item else list_of(own)
    if owner is ANY:
        return ANY
    if owner.name not in ("record", "entry"):
        raise _wrong(node, owner, Type("record"))
    return _named(name, owner.fields, f"{written(node)}.")


def _as_text(kind: Type) -> Type:
    return TEXT if kind.name in ("entry", "dice") else kind


def _fits(found: Type, wanted: Type) -> bool:
    if ANY in (found, wanted) or (found.name, wanted.name) == ("text", "dice"):
        return True
    if found.item and wanted.item:
        return _fits(found.item, wanted.item)
    return found.name == wanted.name


def _wrong(node: ast.expr, found: Type, wanted: Type) -> RefusalError:
    while found.item and wanted.item:
        found, wanted = found.item, wanted.item
    return RefusalError("formula-type", text=written(node), found=found.said, wanted=wanted.said)


def written(node: ast.expr) -> str:
    """A part of a formula, as text."""
    return re.sub(r"Fraction\((\d+), (\d+)\)", r"\1/\2", ast.unparse(node))
