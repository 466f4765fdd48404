"""A formula's text to a tree. Python's parser gives the shape, once every word is made harmless."""

import ast
import re
from fractions import Fraction

from rulebook.core.findings import RefusalError
from rulebook.core.wording import phrase

MOST_CHARACTERS = 1000
MOST_DEPTH = 50
MOST_DIGITS = 15
TOKEN = re.compile(
    r"""(?P<text>"[^"]*"|'[^']*'|“[^”]*”|‘[^’]*’|«[^»]*»)"""
    r"|(?P<number>[0-9]+(?:\.[0-9]+)?(?![\w.])|\.[0-9]+(?![\w.]))"
    r"|(?P<name>[^\W\d]\w*)"
    r"|(?P<sign>[=!<>]=|<>|//|[-−–+×/÷%<>=≤≥≠()\[\],.]|\*(?!\*))"
    r"|(?P<other>\*\*|\w+|\S)"
)
SIGNS = {"−": "-", "–": "-", "×": "*", "÷": "/", "=": "=="}
SIGNS |= {"≤": "<=", "≥": ">=", "≠": "!=", "<>": "!="}
KEYWORDS = ("and", "or", "not", "in", "if", "else", "for")
TRUTHS = {"true": True, "false": False}


def parsed(text: str) -> ast.expr:
    """Its constants are exact, and its names are as written, even `class`."""
    if len(text) > MOST_CHARACTERS:
        raise _too_long()
    words: list[object] = []
    source = " ".join(_harmless(token, words) for token in TOKEN.finditer(text))
    try:
        tree = ast.parse(source, mode="eval").body
    except (SyntaxError, MemoryError, RecursionError):
        raise RefusalError("formula-syntax", formula=text) from None
    level: list[ast.AST] = [tree]
    for _ in range(MOST_DEPTH):
        level = [child for node in level for child in ast.iter_child_nodes(node)]
    if level:
        raise _too_long()
    restored: ast.expr = _Restorer(words, text).visit(tree)
    return restored


def _too_long() -> RefusalError:
    return RefusalError("formula-too-long", limit=MOST_CHARACTERS, depth=MOST_DEPTH)


def _harmless(token: re.Match[str], words: list[object]) -> str:
    """A name or a constant goes to `words`, and stands in the source as its position there."""
    written, kind = token[0], token.lastgroup
    if kind == "other":
        is_dice = re.fullmatch("(?i)[0-9]+d[0-9]+", written)
        fix = phrase("fix.formula-dice" if is_dice else "fix.formula-signs")
        raise RefusalError("formula-sign", text=written, fix=fix)
    if kind == "sign":
        return SIGNS.get(written, written)
    if written.lower() in KEYWORDS:
        return written.lower()
    if kind == "name" and written.lower() not in TRUTHS:
        words.append(written)
        return f"n{len(words) - 1}"
    if kind == "number":
        words.append(_number(written))
    else:
        words.append(written[1:-1] if kind == "text" else TRUTHS[written.lower()])
    return f"c{len(words) - 1}"


def _number(written: str) -> int | Fraction:
    if len(written) > MOST_DIGITS:
        raise RefusalError("formula-too-large", digits=MOST_DIGITS)
    return int(written) if written.isdigit() else Fraction(written)


class _Restorer(ast.NodeTransformer):
    def __init__(self, words: list[object], text: str) -> None:
        self.words, self.text = words, text

    def visit_Name(self, node: ast.Name) -> ast.expr:
        word = self.words[int(node.id[1:])]
        if node.id[0] == "n":
            return ast.Name(str(word), ast.Load())
        return ast.Constant(word)  # type: ignore[arg-type]

    def visit_Attribute(self, node: ast.Attribute) -> ast.expr:
        if node.attr[0] != "n":
            raise RefusalError("formula-syntax", formula=self.text)
        return ast.Attribute(self.visit(node.value), str(self.words[int(node.attr[1:])]))
