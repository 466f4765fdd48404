"""How a supplement cites the book that it is taken from."""

from collections.abc import Iterable, Iterator
from dataclasses import dataclass, replace
from typing import Any

from rulebook.book import document as doc
from rulebook.book.document.sections import in_sections
from rulebook.book.links import Links, Target
from rulebook.book.markdown.tree_rewrite import inside, rewrite
from rulebook.core.wording import Speaker
from rulebook.outputs.print.model import Chapter


@dataclass(frozen=True)
class Citation(doc.Ref):
    """A reference to what is left out. `children` are its words, and `where` is its place."""

    where: str = ""


class MainBook:
    def __init__(self, title: str, links: Links, speaker: Speaker) -> None:
        self.title, self.links, self._say = title, links, speaker.say
        self._over: dict[str, dict[str, tuple[doc.Heading, ...]]] = {}
        self._in_chapter: set[tuple[str, str]] = set()
        self._nearby: set[str] = set()
        self._in_record = False
        self._brackets = 0

    def citation(self, ref: doc.Ref, place: Target, words: doc.Inlines) -> Citation:
        return Citation(ref.game, ref.kind, ref.id, words, where=self._where(place))

    def named(self, words: doc.Inlines) -> doc.Inlines:
        """For a heading or a table's header, where only a section's number could mislead."""
        return (*words, f" {self._of_book}") if _is_number(words) else words

    def cited_in(self, chapter: Chapter) -> Chapter:
        """Names the book once to a paragraph or row for each place in it. A term, and anything
        that a catalogue's records refer to, has it once to a chapter. A bare number always has."""
        self._in_chapter = set()
        return replace(chapter, blocks=rewrite(chapter.blocks, self._change))

    @property
    def _of_book(self) -> str:
        return self._say("print.of-book", title=self.title)

    def _where(self, place: Target) -> str:
        """The nearest number over it or, failing that, its chapter's title."""
        page = place.page
        over = self._headings(page).get(place.anchor, ())
        if page.role in ("entry", "listing") and page.trail:
            parent = self.links.find(page.trail[0])
            page, over = (parent.page, ()) if parent else (page, over)
        numbers = [each for each in (page.number, *(it.number for it in over)) if each]
        if numbers:
            return f"§{numbers[-1]}"
        titles = [doc.plain(each.children) for each in over]
        is_part = over and (over[0].opens_chapter or page.title == self.title)
        return titles[0] if is_part else page.title

    def _headings(self, page: doc.Page) -> dict[str, tuple[doc.Heading, ...]]:
        """Those over each anchor of the page."""
        if page.name not in self._over:
            found = in_sections({doc.Heading, doc.Anchor}, page.blocks)
            self._over[page.name] = {
                it.id if isinstance(it, doc.Anchor) else it.anchor: over for it, over in found
            }
        return self._over[page.name]

    def _change(self, node: Any) -> Iterable[Any] | None:
        match node:
            case doc.Panel(role="record") if not self._in_record:
                self._in_record = True
                changed = inside(node, self._change)
                self._in_record = False
                return [changed]
            case doc.Paragraph():
                return [replace(node, children=self._run((node.children,))[0])]
            case doc.Table():
                rows, foot = (tuple(map(self._run, each)) for each in (node.rows, node.foot))
                return [replace(node, rows=rows, foot=foot)]
            case doc.Facts():
                pairs: Any = tuple(map(self._run, node.pairs))
                return [replace(node, pairs=pairs)]
            case Citation():
                # In a title or a caption.
                return self._run(((node,),))[0]
        return None

    def _run(self, cells: tuple[doc.Inlines, ...]) -> tuple[doc.Inlines, ...]:
        """A paragraph or a row. A place that it gives by number needs no note besides."""
        cited = doc.nodes_of({Citation}, cells)
        self._nearby = {each.where for each in cited if _is_number(each.children)}
        self._brackets = 0
        return tuple(tuple(self._inlines(cell)) for cell in cells)

    def _inlines(self, nodes: doc.Inlines) -> Iterator[doc.Inline]:
        for node in nodes:
            if isinstance(node, Citation):
                yield from node.children
                yield from self._note(node)
            elif isinstance(node, doc.Strong | doc.Emphasis | doc.Styled):
                yield replace(node, children=tuple(self._inlines(node.children)))
            else:
                if isinstance(node, str):
                    self._brackets = max(self._brackets + node.count("(") - node.count(")"), 0)
                yield node

    def _note(self, cited: Citation) -> doc.Inlines:
        if _is_number(cited.children):
            return (f" {self._of_book}",)
        if doc.nodes_of({doc.Image}, cited.children) and not doc.plain(cited.children).strip():
            return ()
        key, words = (cited.kind, cited.id), doc.plain(cited.children)
        is_known = key in self._in_chapter and (cited.kind == "term" or self._in_record)
        self._in_chapter.add(key)
        if is_known or cited.where in self._nearby:
            return ()
        self._nearby.add(cited.where)
        is_said = cited.where.casefold() in (words.casefold(), self.title.casefold())
        note = self.title if is_said else f"{self.title}, {cited.where}"
        return (doc.Styled("small", (f" [{note}]" if self._brackets else f" ({note})",)),)


def _is_number(words: doc.Inlines) -> bool:
    return doc.plain(words).startswith("§")
