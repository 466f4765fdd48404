"""A formula for a reader: `ceil(bulk * rates.per_bulk / 2)` as `round up(Bulk × per bulk ÷ 2)`."""

import ast
import re
from collections.abc import Callable, Mapping
from contextlib import suppress
from copy import deepcopy
from fractions import Fraction
from typing import Protocol

from rulebook.core.findings import RefusalError
from rulebook.core.rationals import Rational
from rulebook.kit.engine.formulas import Formula, read_formula
from rulebook.kit.engine.formulas.checker import written
from rulebook.kit.engine.formulas.operations import number
from rulebook.kit.engine.formulas.types import key_for

SIGNS = {"*": "×", "/": "÷", "-": "−", "==": "=", "!=": "≠", "<=": "≤", ">=": "≥"}
PIECE = re.compile(r"for v[0-9]+ in|not in|v[0-9]+|[a-z]+|//|[=!<>]=|[-*/]")


class Speaker(Protocol):
    """What puts phrases and values into one language, as a page's `Context` does."""

    def say(self, key: str, /, **params: object) -> str: ...

    def name(self, value: object) -> str: ...


def in_words(
    speaker: Speaker,
    formula: str,
    labels: Mapping[str, object],
    rules: Mapping[str, object] | None = None,
) -> str:
    """`labels` names fields and options. Any other value goes by the last step of its path, or
    by its number if it is among the `rules`.
    """

    def named(node: ast.expr) -> str:
        if rules and isinstance(node, ast.Attribute):
            with suppress(RefusalError):
                return speaker.name(Rational(number(Formula("", node).value(rules))))
        if isinstance(node, ast.Subscript):
            return f"{named(node.value)} ({_spelt(speaker, node.slice, named, labels)})"
        name = node.attr if isinstance(node, ast.Attribute) else written(node)
        key = key_for(name, labels)
        return speaker.name(labels[key]) if key else name.replace("_", " ")

    return _spelt(speaker, read_formula(formula).tree, named, labels)


def in_figures(
    speaker: Speaker, formula: str, values: Mapping[str, object], labels: Mapping[str, object]
) -> str:
    """The same with `values`, by the text of the parts that they fill. Nothing if one lacks."""
    try:
        tree = read_formula(formula).tree
        return _spelt(speaker, tree, lambda node: speaker.name(values[written(node)]), labels)
    except KeyError:
        return ""


def _spelt(
    speaker: Speaker,
    tree: ast.expr,
    fetched: Callable[[ast.expr], str],
    labels: Mapping[str, object],
) -> str:
    """Python places the brackets, around stand-ins for the words."""
    words: list[str] = []

    def constant(value: object) -> str:
        if isinstance(value, bool):
            return speaker.say("entry.yes" if value else "entry.no")
        if isinstance(value, int | Fraction):
            return speaker.name(Rational(value))
        return speaker.name(labels.get(str(value), value))

    class StandIns(ast.NodeTransformer):
        def visit(self, node: ast.AST) -> ast.AST:
            if isinstance(node, ast.Call):
                node.args = [*map(self.visit, node.args)]  # type: ignore[list-item]
                return node
            if isinstance(node, ast.Constant):
                words.append(constant(node.value))
            elif isinstance(node, ast.Name | ast.Attribute | ast.Subscript):
                words.append(fetched(node))
            else:
                return self.generic_visit(node)
            return ast.Name(f"v{len(words) - 1}")

    def piece(found: re.Match[str]) -> str:
        if re.fullmatch("v[0-9]+", text := found[0]):
            return words[int(text[1:])]
        key = "formula.word." + ("for" if text.startswith("for ") else text.replace(" ", "-"))
        return speaker.say(key) if text[0].isalpha() else SIGNS.get(text, text)

    source = ast.unparse(StandIns().visit(deepcopy(tree)))
    return PIECE.sub(piece, re.sub(r"(?<=[a-z])\(\(([^()]* for [^()]*)\)\)", r"(\1)", source))
