"""The book as an ordinary page sees it: a page outside the languages' folders."""

import math
import re
from collections.abc import Callable, Iterable, Iterator, Mapping
from functools import cache, cached_property
from html import unescape

import markupsafe
from mkdocs.structure.pages import Page

from rulebook.book import document as doc
from rulebook.book.assembly import parts_of
from rulebook.book.interface.context import Context
from rulebook.book.markdown.syntax.reader import HEADINGS
from rulebook.book.workspace import Workspace
from rulebook.core.findings import Finding, Place, Severity
from rulebook.outputs.site.files import Site
from rulebook.outputs.site.mkdocs.book_pages import source_name
from rulebook.outputs.site.search import Passage

OURS = 'class="rulebook'
EXCLUDED = "data-search-exclude"
SECTION_START = re.compile(r'<h[1-3](?: [^>]*)? id="([^"]+)"[^>]*>(.*?)</h[1-3]>', re.DOTALL)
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

    def passages(self, page: Page) -> Iterator[Passage]:
        """Its sections, for our search."""
        if not is_searched(page.meta):
            return
        title, lang = unescape(str(page.title)), str(page.meta.get("lang", ""))
        lang = lang if lang in self.book.editions else ""
        lead, *rest = SECTION_START.split(UNREAD.sub("", _searched(page.content or "")))
        sections = list(zip(rest[::3], map(_text, rest[1::3]), rest[2::3], strict=True))
        if sections and sections[0][1] == title:
            lead += sections.pop(0)[2]
        boost = boost_of(page.meta) or 1
        yield Passage(page.url, title, "", _text(lead), lang, boost)
        for anchor, heading, html in sections:
            yield Passage(f"{page.url}#{anchor}", heading, title, _text(html), lang, boost)

    @cached_property
    def sources(self) -> dict[str, tuple[str, doc.Page]]:
        """Each page of the book, with its language, by its file within `docs_dir`."""
        return {
            source_name(self.book, lang, page): (lang, page)
            for lang, edition in self.book.editions.items()
            for page in edition.pages
        }

    def _context(self, game: str, lang: str) -> Context:
        parts = parts_of(game, self.workspace.game(game))
        return Context(game, lang, self.workspace.shelf, parts, content=self.workspace.content)


def has_blocks(html: str) -> bool:
    return OURS in html


def is_searched(meta: Mapping[str, object]) -> bool:
    """By Material's front matter: `search: {exclude: true}`."""
    return not (isinstance(search := meta.get("search"), dict) and search.get("exclude"))


def boost_of(meta: Mapping[str, object]) -> float | None:
    """By Material's front matter: `search: {boost: 0.5}`."""
    boost = _stated_boost(meta)
    return boost if isinstance(boost, int | float) and 0 < boost < math.inf else None


def boost_faults(page: Page, folder: str) -> Iterator[Finding]:
    if _stated_boost(page.meta) is not None and boost_of(page.meta) is None:
        line = page.file.content_string.partition("boost")[0].count("\n") + 1
        place = Place(f"{folder}/{page.file.src_uri}", line)
        yield Finding("bad-boost", place, severity=Severity.WARNING)


def _stated_boost(meta: Mapping[str, object]) -> object:
    return search.get("boost") if isinstance(search := meta.get("search"), dict) else None


def _searched(html: str) -> str:
    """Without what has Material's `data-search-exclude`. A heading takes its section with it."""
    if EXCLUDED not in html:
        return html
    from bs4 import BeautifulSoup, Tag  # Slow to load, and seldom needed.

    soup = BeautifulSoup(html, "html.parser")
    for marked in soup.select(f"[{EXCLUDED}]"):
        section = list(marked.next_siblings) if marked.name in HEADINGS else []
        for each in section:
            if isinstance(each, Tag) and each.name in HEADINGS and each.name <= marked.name:
                break
            each.extract()
        marked.extract()
    return str(soup)


def _text(html: str) -> str:
    return markupsafe.Markup(html.replace("><", "> <")).striptags()
