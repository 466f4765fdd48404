"""The book as an ordinary page sees it: a page outside the languages' folders."""

import os
import re
from collections.abc import Callable, Iterable, Iterator
from dataclasses import replace
from functools import cache, cached_property
from html import unescape
from pathlib import Path
from urllib.parse import quote

import markupsafe
from mkdocs.structure.files import File
from mkdocs.structure.pages import Page

from rulebook.book import document as doc
from rulebook.book.assembly import parts_of
from rulebook.book.interface.context import Context
from rulebook.book.interface.references import reference
from rulebook.book.links import Target
from rulebook.book.workspace import Workspace
from rulebook.core.findings import Finding, Place, Severity
from rulebook.outputs.html import tag
from rulebook.outputs.site.files import Site
from rulebook.outputs.site.mkdocs.book_pages import source_name
from rulebook.outputs.site.search import Passage

OURS = 'class="rulebook'
HEADING = re.compile(r'<h[1-3] id="([^"]+)"[^>]*>(.*?)</h[1-3]>', re.DOTALL)
UNREAD = re.compile(
    r'<(script|style|rulebook-tool)\b.*?</\1>|<a class="headerlink".*?</a>', re.DOTALL
)


class OrdinaryPages:
    def __init__(
        self, site: Site, workspace: Workspace, report: Callable[[Iterable[Finding]], None]
    ) -> None:
        self.site, self.book, self.workspace, self.report = site, site.book, workspace, report
        self.context = cache(self._context)

    def scope(self, page: Page | None) -> tuple[str, str]:
        """The game and the language that its front matter gives, or else the book's first."""
        game, lang = (str(page.meta.get(key, "")) if page else "" for key in ("game", "lang"))
        games, languages = self.book.volumes, self.book.editions
        return (
            game if game in games else next(iter(games), ""),
            lang if lang in languages else next(iter(languages)),
        )

    def has_blocks(self, page: Page) -> bool:
        return OURS in (page.content or "")

    def passages(self, page: Page) -> Iterator[Passage]:
        """Its sections, for our search."""
        if isinstance(search := page.meta.get("search"), dict) and search.get("exclude"):
            return
        title, lang = unescape(str(page.title)), str(page.meta.get("lang", ""))
        lang = lang if lang in self.book.editions else ""
        lead, *rest = HEADING.split(UNREAD.sub("", page.content or ""))
        sections = list(zip(rest[::3], map(_text, rest[1::3]), rest[2::3], strict=True))
        if sections and sections[0][1] == title:
            lead += sections.pop(0)[2]
        yield Passage(page.url, title, "", _text(lead), lang)
        for anchor, heading, html in sections:
            yield Passage(f"{page.url}#{anchor}", heading, title, _text(html), lang)

    def _context(self, game: str, lang: str) -> Context:
        parts = parts_of(game, self.workspace.game(game))
        return Context(game, lang, self.workspace.shelf, parts, content=self.workspace.content)


class Reading:
    """One ordinary page, while MkDocs renders it. A mark that fails stays as it was typed.

    Its findings are warnings: the page may be older than the book, and mean something else.
    """

    def __init__(self, book: OrdinaryPages, file: File) -> None:
        self.book, self.file = book, file
        self.context = book.context(*book.scope(file.page))
        self.pages = book.site.editions[self.context.lang]
        self.links = self.pages.edition.links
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

    def unpaired(self, line: str) -> None:
        self._warn([Finding("unpaired-callout", self._place(line))])

    def target(self, address: str, quietly: bool = False) -> Target | None:
        """What `item:railgun` names. An address of a kind that the book lacks is not ours."""
        ref = reference(address, self.context, (), None)
        if ref is None or not any(key[1] == ref.kind for key in self.links.targets):
            return None
        found = self.links.find(ref)
        if not quietly:
            place = self._place(address)
            self._warn([] if found or ref.optional else [self.links.dead_finding(ref, place)])
        return found

    def file_of(self, target: Target) -> str:
        """Where MkDocs knows the target's page, from this one. It makes the address from that."""
        home = self.links.destination(target)
        page = source_name(self.book.book, self.context.lang, home.page)
        path = os.path.relpath(f"/{page}", os.path.dirname(f"/{self.file.src_uri}"))
        return quote(Path(path).as_posix()) + (f"#{home.anchor}" if home.anchor else "")

    def _failed(self) -> bool:
        findings = [*self.context.findings]
        self.context.findings.clear()
        self._warn(findings)
        return bool(findings)

    def _warn(self, findings: Iterable[Finding]) -> None:
        self.book.report([replace(each, severity=Severity.WARNING) for each in findings])

    def _place(self, mark: str) -> Place:
        """Python-Markdown keeps no positions, so the mark is sought in the file, from its last."""
        if not self._offsets:
            self._check_front_matter()
        text = self._source
        at = max(text.find(mark, self._offsets.get(mark, 0)), 0)
        self._offsets[mark] = at + 1
        line, column = text.count("\n", 0, at) + 1, at - text.rfind("\n", 0, at)
        return Place(f"{self.book.book.folder}/{self.file.src_uri}", line, column)

    @cached_property
    def _source(self) -> str:
        return self.file.content_string

    def _check_front_matter(self) -> None:
        """Only on a page that uses the book: to any other, these fields may mean something else."""
        self._offsets[""], book = 0, self.book.book
        meta = self.file.page.meta if self.file.page else {}
        for field, known in (("game", book.volumes), ("lang", book.editions)):
            if field in meta and str(meta[field]) not in known:
                params = {"field": field, "value": str(meta[field]), "allowed": ", ".join(known)}
                self._warn([Finding("unknown-book-part", self._place(f"{field}:"), params)])


def _text(html: str) -> str:
    return markupsafe.Markup(html.replace("><", "> <")).striptags()
