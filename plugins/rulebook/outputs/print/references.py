"""Settles what only a site can do: references, lists of mentions, and tools."""

from collections import defaultdict
from collections.abc import Iterable, Iterator, Sequence
from dataclasses import replace
from typing import Any, cast
from urllib.parse import quote

from rulebook.book.document import (
    FileLink,
    FootnoteMark,
    Footnotes,
    Heading,
    Inline,
    Link,
    Mentions,
    Panel,
    Paragraph,
    Ref,
    Strong,
    Table,
    Tool,
    joined,
    plain,
)
from rulebook.book.document.sections import Sections
from rulebook.book.links import Target
from rulebook.book.markdown.tree_rewrite import inside, rewrite
from rulebook.book.model import Book
from rulebook.core.findings import Finding, Place
from rulebook.core.text import initial, sort_key
from rulebook.core.wording import Speaker
from rulebook.kit.dice.tables_chances import with_chances
from rulebook.outputs.print.anchors import Spots
from rulebook.outputs.print.editions.main_book import MainBook
from rulebook.outputs.print.model import Chapter, Index, IndexEntry, Jump, Use


class References:
    """In a `whole` book every reference to its own game must lead somewhere in it.

    A supplement has a `main` book, which it cites for whatever it leaves out.
    """

    def __init__(
        self,
        book: Book,
        game: str,
        lang: str,
        spots: Spots,
        site: str,
        indexed: Sequence[str],
        whole: bool,
        main: MainBook | None = None,
    ) -> None:
        self.main = main
        self.book, self.game, self.lang = book, game, lang
        self._say = Speaker(book.words, lang).say
        self.links = book.editions[lang].links
        self.findings: list[Finding] = []
        self.spots = spots
        self.site = site
        self.indexed = indexed
        self.whole = whole
        self._uses: dict[Target, list[Use]] = defaultdict(list)
        self._count = 0
        self._chapter = self._source = ""
        self._sections = Sections()

    def settle(self, chapter: Chapter) -> Chapter:
        self._chapter = chapter.number or chapter.title
        self._sections = Sections()
        self._source = chapter.source or f"data/{self.game}"
        settled = replace(chapter, blocks=rewrite(chapter.blocks, self._change))
        return self.main.cited_in(settled) if self.main else settled

    def indexes(self) -> Iterator[Index]:
        """To be read once every chapter is settled."""
        for kind in self.indexed:
            entries = (
                IndexEntry(target.title, anchor, tuple(self._uses[target]))
                for (game, its_kind, _), target in self.links.targets.items()
                if (game, its_kind) == (self.game, kind) and (anchor := self._anchor(target))
            )
            letters: dict[str, list[IndexEntry]] = defaultdict(list)
            for entry in sorted(entries, key=lambda entry: sort_key(entry.name, self.lang)):
                letters[initial(entry.name, self.lang)].append(entry)
            if letters:
                title = self.book.editions[self.lang].print_pages[self.game].index_title(kind)
                listed = {letter: tuple(each) for letter, each in letters.items()}
                yield Index(f"index-{kind}", self._say(title.key, **title.params), listed)

    def _change(self, node: Any) -> Iterable[Any] | None:
        match node:
            case Heading():
                self._sections.begin(node)
                return [inside(node, self._unlink)]
            case Panel():
                with self._sections.panel():
                    return [inside(node, self._change)]
            case FootnoteMark():
                self._sections.call(node)
            case Footnotes():
                notes = (rewrite(note, self._change) for note in self._sections.notes(node))
                return [Footnotes(tuple(notes))]
            case Table():
                node = with_chances(node, self.lang)
                # A header is repeated on each page, and PDF/UA allows no link in a repetition.
                table = inside(replace(node, head=()), self._change)
                return [replace(table, head=rewrite(node.head, self._unlink))]
            case Link():
                return [inside(node, self._unlink)]
            case FileLink():
                label = rewrite(node.children, self._unlink)
                path = self.book.file_address(node.file)
                return [Link(self._on_site(path, node.anchor), label)] if self.site else label
            case Ref():
                return self._reference(node)
            case Mentions():
                return self._mentions(node)
            case Tool():
                return [self._pointer(node), *rewrite(node.fallback, self._change)]
        return None

    def _section(self) -> str:
        """The nearest number over this spot or, where there is none, a title."""
        over = self._sections.open
        numbers = [each.number for each in over if each.number]
        titles = [plain(each.children) for each in over if each.level == 2]
        if numbers:
            return numbers[-1]
        return titles[0] if titles and not self._chapter[:1].isdigit() else self._chapter

    def _unlink(self, node: Any) -> Iterable[Any] | None:
        if isinstance(node, FootnoteMark):
            self._sections.call(node)
        if isinstance(node, Ref):
            label, target = self._label(node), self.links.find(node)
            is_away = target and target.page.game == self.game and not self._anchor(target)
            return self.main.named(label) if self.main and is_away else label
        return rewrite(node.children, self._unlink) if isinstance(node, Link | FileLink) else None

    def _label(self, ref: Ref) -> tuple[Inline, ...]:
        target = self.links.find(ref)
        return rewrite(ref.children, self._unlink) or (target.title if target else ref.id,)

    def _anchor(self, target: Target) -> str | None:
        place = self.links.destination(target)
        found = self.spots.find(place) if place.page.game == self.game else None
        if self.main and not found and target.page.game == self.game:
            # A supplement may have the glossary without the section that defines a term.
            return self.spots.find(target)
        return found

    def _reference(self, ref: Ref) -> Iterable[Inline]:
        label, target = self._label(ref), self.links.find(ref)
        if target is None:
            return label
        if anchor := self._anchor(target):
            here = ""
            if target.mark.kind in self.indexed:
                self._count += 1
                here = f"use-{self._count}"
                self._uses[target].append(Use(here, self._section()))
            return [Jump(ref.game, ref.kind, ref.id, label, ref.place, to=anchor, here=here)]
        place = self.links.destination(target)
        if self.whole and place.page.game == self.game:
            params = {"target": f"{ref.kind}:{ref.id}"}
            finding = Finding("unprinted-target", ref.place or Place(self._source), params)
            self.findings.append(finding)
        address = self._on_site(f"{self.lang}/{self.book.address(place.page)}", place.anchor)
        words = (Link(address, label),) if self.site else label
        if self.main and place.page.game == self.game:
            return [self.main.citation(ref, place, words)]
        return words

    def _mentions(self, node: Mentions) -> Iterator[Paragraph]:
        game = self.game
        jumps = {
            anchor: Jump(game, each.mark.kind, each.mark.id, (each.label,), to=anchor)
            for each in self.links.mentions(node.target)
            if each.page.game == game and (anchor := self.spots.find(each))
        }
        if jumps:
            title = Strong((f"{node.title}:",))
            yield Paragraph((title, " ", *joined(jumps.values())), "mentions")

    def _pointer(self, tool: Tool) -> Paragraph:
        address = self._on_site(f"{self.lang}/{tool.config['path']}")
        where = (": ", Link(address, (address,))) if self.site else ()
        jumps = cast("tuple[Jump, ...]", tool.config.get("see", ()))
        see = (f". {self._say('print.tool.see')} ", *joined(jumps)) if jumps else ()
        more = self._say("print.tool.also" if jumps else "print.tool.instead")
        end = f". {more}" if tool.fallback else "."
        return Paragraph((self._say("print.tool"), *where, *see, end), "pointer")

    def _on_site(self, path: str, anchor: str = "") -> str:
        return f"{self.site.rstrip('/')}/{path}" + (f"#{quote(anchor)}" if anchor else "")
