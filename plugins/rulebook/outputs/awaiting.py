"""The notices that tell a reader what awaits translation, and where to translate it."""

import re
from collections.abc import Iterable, Iterator
from dataclasses import replace
from typing import Any
from urllib.parse import quote, urljoin

from rulebook.book import document as doc
from rulebook.book.builtin import finding_codes
from rulebook.book.content import is_markdown
from rulebook.book.document.traversal import branches
from rulebook.book.markdown.art.placement import is_opener
from rulebook.book.markdown.tree_rewrite import rewrite
from rulebook.book.model import Book
from rulebook.checks.awaiting import CHAPTER, TEXT, awaiting
from rulebook.core.locales import name_in
from rulebook.core.text import Untranslated, runs_of
from rulebook.core.wording import Speaker

ROLE = "awaiting"
# Words that a node shows, though they are not among its branches.
LABELS: dict[type, tuple[str, ...]] = {
    doc.Badge: ("text",),
    doc.Table: ("caption",),
    doc.Diagram: ("title",),
}
# GitHub's address for editing a file, which can be turned into that for adding one.
EDITING = re.compile(r"(https?://[^/]+/[^/]+/[^/]+)/(?:edit|blob)/([^/]+)/(.*)")


class Notices:
    """For one language. `edit_url` is where the book's root is edited, if that is known."""

    def __init__(self, book: Book, lang: str, edit_url: str = "") -> None:
        self.book, self.lang, self.edit_url = book, lang, edit_url
        self.say = Speaker(book.words, lang).say
        self._links = book.editions[lang].links
        self._any = any(each.params["language"] == lang for each in awaiting(book.findings))

    def noted(self, page: doc.Page) -> doc.Page:
        """Each card, term and printed entry has its own notice. One at the top covers the rest."""
        if not self._any:
            return page
        blocks = rewrite(page.blocks, self._entry)
        if words := next(_untranslated((page.title, blocks)), None):
            start = sum(map(is_opener, blocks[:1]))
            key = "page" if page.written_in else "part"
            notice = self._notice(words, self.say(f"awaiting.{key}", language=self._name(words)))
            blocks = (*blocks[:start], notice, *blocks[start:])
        return replace(page, blocks=blocks)

    def _entry(self, node: Any) -> list[Any] | None:
        if not _is_entry(node):
            return None
        # A card's title may be a bare link to its entry.
        targets = filter(None, map(self._links.find, doc.nodes_of({doc.Ref}, node.title)))
        own = (*(each.title for each in targets), *doc.nodes_of({str}, node.title), node.blocks)
        words = next(_untranslated(own), None)
        if words is None or is_markdown(words.origin.file):
            return [node]
        return [replace(node, blocks=(*node.blocks, self._notice(words)))]

    def _notice(self, words: Untranslated, sentence: str = "") -> doc.Paragraph:
        said = " ".join(filter(None, (f"{self.say('awaiting.label')}.", sentence)))
        return doc.Paragraph((f"{said} ", *self._link(words)), ROLE)

    def _name(self, words: Untranslated) -> str:
        return name_in(words.lang, self.book.words.texts["awaiting.page"].language_for(self.lang))

    def _link(self, words: Untranslated) -> doc.Inlines:
        """A book with no known repository can only explain how it is done."""
        file, label = words.origin.file, (self.say("awaiting.translate"),)
        if not self.edit_url:
            code = CHAPTER if is_markdown(file) else TEXT
            how = doc.Ref("", "page", f"{finding_codes.NAME}#{code}", label, optional=True)
            return (how,) if self._links.find(how) else ()
        if not is_markdown(file):
            return (doc.Link(f"{self.edit_url}{quote(file)}#L{words.origin.line}", label),)
        if found := EDITING.fullmatch(self.edit_url):
            repo, branch, folder = found.groups()
            new = quote(self.book.file_in(self.lang, file))
            original = doc.Link(self.edit_url + quote(file), (self.say("awaiting.original"),))
            return doc.Link(f"{repo}/new/{branch}?filename={folder}{new}", label), " · ", original
        return (doc.Link(self.edit_url + quote(file), label),)


def edit_root(repo_url: str, edit_uri: str, folder: str) -> str:
    """Where the book's root is edited, if MkDocs's `edit_uri` leads to its `folder`."""
    url = urljoin(f"{repo_url.rstrip('/')}/", f"{edit_uri.rstrip('/')}/") if edit_uri else ""
    return urljoin(url, "../" * len(folder.split("/"))) if url and folder else url


def _is_entry(node: object) -> bool:
    is_record = isinstance(node, doc.Panel) and node.role in ("record", "term")
    return is_record or isinstance(node, doc.Card)


def _untranslated(nodes: Iterable[Any]) -> Iterator[Untranslated]:
    """Not those of an entry, nor a link's label, which is the name of what it leads to."""
    for node in nodes:
        if isinstance(node, str):
            yield from (run for run in runs_of(node) if isinstance(run, Untranslated))
        elif isinstance(node, tuple):
            yield from _untranslated(node)
        elif not (_is_entry(node) or isinstance(node, doc.Ref)):
            kind: type = type(node)
            names = (*LABELS.get(kind, ()), *branches(kind))
            yield from _untranslated([getattr(node, name) for name in names])
