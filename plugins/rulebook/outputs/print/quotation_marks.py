"""Turns the typewriter's quotation marks in running prose into the language's own.

Only marks that plainly surround words are changed, so `onclick="x()"` and `"book.yml"` read as
typed. So do headings, tables and whatever comes from a data file's cards and entries.
"""

import re
from collections.abc import Iterable
from dataclasses import replace
from typing import Any

from rulebook.book.content import is_markdown
from rulebook.book.document import Bullets, Emphasis, Footnotes, Panel, Paragraph, Strong, Styled
from rulebook.book.markdown.parser import CALLOUTS
from rulebook.book.markdown.tree_rewrite import rewrite
from rulebook.core.text import Mixed, foreign_language, marked_like, strung
from rulebook.outputs.print.languages import quotation_marks
from rulebook.outputs.print.model import Chapter

BOXES = ("quote", "folded", "unfolded", "tabs", "tab", "definitions", "definition")
QUOTED = re.compile(r'(?<![^\s(—])"((?:[^\W_]|[ ,;:¿?¡!’…-]|\.(?!\w))+)"(?![^\s.,;:?!)—])')
APOSTROPHE = re.compile(r"(?<=[^\W\d_])'(?=[^\W\d_])")


def typeset(text: str, lang: str) -> str:
    left, right = quotation_marks(lang)
    return QUOTED.sub(rf"{left}\1{right}", APOSTROPHE.sub("’", text))


def with_quotes(chapter: Chapter, lang: str) -> Chapter:
    def quoted(words: str) -> str:
        return marked_like(words, typeset(words, foreign_language(words) or lang))

    def change(node: Any) -> Iterable[Any] | None:
        match node:
            case Mixed():
                return [strung(map(quoted, node.runs))]
            case str():
                return [quoted(node)]
            case Panel() if node.role in (*CALLOUTS, *BOXES):
                return None
            case Paragraph() | Bullets() | Strong() | Emphasis() | Styled() | Footnotes():
                return None
        return [node]

    if not is_markdown(chapter.source):
        return chapter
    return replace(chapter, blocks=rewrite(chapter.blocks, change))
