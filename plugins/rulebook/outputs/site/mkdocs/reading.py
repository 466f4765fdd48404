"""What the marks on one ordinary page stand for."""

import posixpath
from collections.abc import Iterable
from dataclasses import replace
from functools import cached_property
from urllib.parse import quote, unquote

from mkdocs.structure.files import File

from rulebook.book import document as doc
from rulebook.book.interface.references import DICE, marked_dice, reference
from rulebook.book.links import Target
from rulebook.checks.renamed_files import with_renaming_advice
from rulebook.core.findings import Finding, Place, Severity
from rulebook.outputs.html import tag
from rulebook.outputs.site.mkdocs.book_pages import source_name
from rulebook.outputs.site.mkdocs.ordinary_pages import OrdinaryPages


class Reading:
    """One ordinary page, while MkDocs renders it. A mark that fails stays as it was typed.

    Its findings are warnings: the page may be older than the book, and mean something else.
    """

    def __init__(self, shared: OrdinaryPages, file: File) -> None:
        self.shared, self.book, self.file = shared, shared.book, file
        self.context = shared.context(*shared.scope(file.page))
        self.pages = shared.site.editions[self.context.lang]
        self.links = self.pages.edition.links
        self._folder = posixpath.dirname(f"/{file.src_uri}")
        self._offsets: dict[str, int] = {}

    def figure(self, mark: str, call: str) -> str | None:
        text = self.context.figure(call, self._place(mark))
        return None if self._failed() else text

    def directive(self, line: str) -> str | None:
        """As HTML."""
        name, *arguments = line[2:].split()
        place = self._place(line)
        blocks = self.context.directive(name, arguments, place)
        if self._failed():
            return None
        refs = (it for it in doc.walk(blocks) if isinstance(it, doc.Ref) and not it.optional)
        dead = (self.links.dead_finding(it, place) for it in refs if not self.links.find(it))
        self._warn(dead)
        html = tag("div", self.pages.markup.blocks(blocks), class_="rulebook", data_page="-")
        return self.pages.located(html, self.file.url)

    def is_dice(self, address: str) -> bool:
        """A game may also have targets of that kind."""
        kind, _, key = address.partition(":")
        return kind == DICE and not self.links.find(doc.Ref(self.context.game, DICE, key))

    def dice(self, address: str, label: str) -> doc.Dice | None:
        """What a link to `dice:2d6` stands for, if it can be rolled."""
        place = self._place(f"({address})")
        match marked_dice(address.removeprefix(f"{DICE}:"), self.context, (label,), place):
            case (doc.Dice() as dice,):
                return dice
            case (doc.Ref() as ref,):
                self._warn([self.links.dead_finding(ref, place)])
        self._failed()
        return None

    def unpaired(self, line: str) -> None:
        self._warn([Finding("unpaired-callout", self._place(line))])

    @property
    def names_the_book(self) -> bool:
        meta = self.file.page.meta if self.file.page else {}
        return str(meta.get("game")) in self.book.volumes

    def section(self, number: str) -> Target | None:
        return self.links.find(doc.Ref(self.context.game, "section", number))

    def reference(self, address: str, is_empty: bool) -> doc.Ref | None:
        """Such as `item:railgun`. A kind that the book lacks may be a scheme, if it has a text."""
        ref = reference(address, self.context, (), None)
        is_ours = ref and (is_empty or any(key[1] == ref.kind for key in self.links.targets))
        return ref if is_ours else None

    def target(self, ref: doc.Ref, address: str) -> Target | None:
        found, place = self.links.find(ref), self._place(address)
        self._warn([] if found or ref.optional else [self.links.dead_finding(ref, place)])
        return found

    def file_of(self, target: Target) -> str:
        """Where MkDocs knows the target's page, from this one. It makes the address from that."""
        home = self.links.destination(target)
        page = source_name(self.book, self.context.lang, home.page)
        path = posixpath.relpath(f"/{page}", self._folder)
        return quote(path) + (f"#{home.anchor}" if home.anchor else "")

    def anchored(self, address: str) -> str:
        """A link to a chapter's file, with our anchor in place of MkDocs's."""
        path, _, fragment = address.partition("#")
        name = posixpath.normpath(posixpath.join(self._folder, unquote(path))).lstrip("/")
        if not (fragment and (found := self.shared.sources.get(name))):
            return address
        anchor = self.book.editions[found[0]].links.anchor(found[1], fragment)
        return address if anchor is None else f"{path}#{anchor}".rstrip("#")

    def _failed(self) -> bool:
        findings = [*self.context.findings]
        self.context.findings.clear()
        self._warn(findings)
        return bool(findings)

    def _warn(self, findings: Iterable[Finding]) -> None:
        advised = with_renaming_advice(self.context.shelf, findings)
        self.shared.report([replace(each, severity=Severity.WARNING) for each in advised])

    def _place(self, mark: str) -> Place:
        """Python-Markdown keeps no positions, so the mark is sought in the file, from its last."""
        if not self._offsets:
            self._check_front_matter()
        text = self._source
        at = max(text.find(mark, self._offsets.get(mark, 0)), 0)
        self._offsets[mark] = at + 1
        line, column = text.count("\n", 0, at) + 1, at - text.rfind("\n", 0, at)
        return Place(f"{self.book.folder}/{self.file.src_uri}", line, column)

    @cached_property
    def _source(self) -> str:
        return self.file.content_string

    def _check_front_matter(self) -> None:
        """Only on a page that uses the book: to any other, these fields may mean something else."""
        self._offsets[""], book = 0, self.book
        meta = self.file.page.meta if self.file.page else {}
        for field, known in (("game", book.volumes), ("lang", book.editions)):
            if field in meta and str(meta[field]) not in known:
                params = {"field": field, "value": str(meta[field]), "allowed": ", ".join(known)}
                self._warn([Finding("unknown-book-part", self._place(f"{field}:"), params)])
