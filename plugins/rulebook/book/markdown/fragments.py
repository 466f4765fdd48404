"""Markdown and pictures that a data file gives. They belong to no one page, so they have no
headings or footnotes of their own, and their paths are followed at once."""

import posixpath
from collections.abc import Collection, Iterable
from dataclasses import replace
from types import SimpleNamespace
from typing import Any
from urllib.parse import unquote

from rulebook.book import document as doc
from rulebook.book.content import composed, is_markdown, page_name
from rulebook.book.interface.context import Context
from rulebook.book.markdown.addresses import PATH
from rulebook.book.markdown.art.figures import or_its_words
from rulebook.book.markdown.blocks import BlockReader
from rulebook.book.markdown.borrowed_prose import Borrowing
from rulebook.book.markdown.paths import WITHHELD
from rulebook.book.markdown.places import Places
from rulebook.book.markdown.syntax.elements import TooDeepError
from rulebook.book.markdown.syntax.reader import read
from rulebook.book.markdown.tree_rewrite import rewrite
from rulebook.book.settings import FORMAT
from rulebook.core.findings import Finding, Place
from rulebook.core.text import Text, Untranslated
from rulebook.core.wording import phrase
from rulebook.source.yaml.nodes import MOST_DEPTH


def fragment(context: Context, text: Text, without: Collection[str] = ()) -> doc.Blocks:
    """`without` names the directives that it may not use."""
    source = text.pick(context.lang)
    start = text.places.get(text.language_for(context.lang)) or Place(f"data/{context.game}")
    try:
        tree = context.shelf.memo.get((source, FORMAT), lambda: read(source, FORMAT))
    except TooDeepError:
        context.findings.append(Finding("too-deep", start, {"limit": MOST_DEPTH}))
        return ()
    inner = context.once(_restricted, tuple(without))
    borrowing = Borrowing.of(inner, source.lang) if isinstance(source, Untranslated) else None
    reader = BlockReader(borrowing or inner, tree, _Places(context, source, start))
    reader.has_sections = False
    blocks = rewrite(reader.page(), lambda node: _settled(context, node, start))
    context.incomplete |= inner.incomplete
    return borrowing.marked(blocks, start) if borrowing else blocks


def picture(
    context: Context, path: str, alt: str, place: Place, width: str = "", credit: str = ""
) -> doc.Inlines:
    """Nothing, and a finding, if the book has no such file."""
    file = _file(context, path)
    if file in context.content.files:
        return (doc.Image(file, alt, place, width, credit),)
    fix = WITHHELD if file else phrase("fix.data-image", folder=context.content.folder)
    context.findings.append(Finding("missing-image", place, {"image": path, "fix": fix}))
    return ()


def _file(context: Context, path: str) -> str:
    """From the game's chapters, from the language's, from `docs_dir`, or from the book's root."""
    top, lang = context.content.folder, context.lang
    first = next(iter(context.content.languages), lang)
    own = (f"{top}/{each}{rest}" for each in (lang, first) for rest in (f"/{context.game}", ""))
    for base in (*own, top, "."):
        name = posixpath.normpath(posixpath.join(base, path.replace("\\", "/").lstrip("/")))
        if found := context.content.by_composed_name.get(composed(name)):
            return found
    return ""


def _restricted(context: Context, without: tuple[str, ...]) -> Context:
    known = {key: it for part in context.parts for key, it in part.directives.items()}
    figures = {key: it for part in context.parts for key, it in part.figures.items()}
    allowed = {key: each for key, each in known.items() if key not in without}
    vocabulary: Any = SimpleNamespace(directives=allowed, figures=figures, in_menu=None)
    return replace(context, parts=(vocabulary,), paths={})


class _Places(Places):
    """YAML folds a text's lines, so a piece is sought in the file itself."""

    def __init__(self, context: Context, source: str, start: Place) -> None:
        super().__init__(start.file, source.split("\n"))
        self.shelf, self.start = context.shelf, start

    def find(self, text: str, lines: range) -> Place:
        return self.shelf.find(text, self.start) or self.start

    def at(self, line: int, column: int) -> Place:
        return self.find(self.text.split("\n")[line].strip(), range(0))


def _settled(context: Context, node: object, start: Place) -> Iterable[Any] | None:
    def inside(nodes: Iterable[Any]) -> tuple[Any, ...]:
        return rewrite(nodes, lambda each: _settled(context, each, start))

    match node:
        case doc.Image(file, alt, place, width, credit) if file.startswith(PATH):
            path = unquote(file.removeprefix(PATH))
            return picture(context, path, alt, place or start, width, credit)
        case doc.Figure(children, title, layout):
            return or_its_words(doc.Figure(inside(children), inside(title), layout))
        case doc.Ref(kind=kind) if kind == PATH:
            return (_link(context, replace(node, children=inside(node.children))),)
        case doc.FootnoteMark(number):
            return (doc.Styled("sup", (str(number),)),)
        case doc.Footnotes(items):
            return (doc.Bullets(inside(items), 1),)
        case doc.Anchor():
            return ()
    return None


def _link(context: Context, ref: doc.Ref) -> doc.Inline:
    """A path leads to a file beside the chapters, or else to one of the game's pages."""
    path, _, anchor = unquote(ref.id).partition("#")
    file = _file(context, path)
    if file in context.content.files and not context.content.key_of(file):
        return doc.FileLink(file, ref.children or (posixpath.basename(file),), anchor, ref.place)
    game, name = context.content.key_of(file) or (context.game, path.strip("/"))
    name = page_name(name) if is_markdown(name) else name
    return doc.Ref(game, "page", f"{name}#{anchor}" if anchor else name, ref.children, ref.place)
