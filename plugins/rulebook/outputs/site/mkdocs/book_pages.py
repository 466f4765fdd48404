"""The book's pages as MkDocs's files and pages, which other plugins meet like any others."""

import os
import re
from collections.abc import Callable, Iterator, Mapping
from html import escape, unescape
from pathlib import Path
from typing import Any

from mkdocs.config.defaults import MkDocsConfig
from mkdocs.structure.files import File, Files, InclusionLevel
from mkdocs.structure.pages import Page
from mkdocs.structure.toc import AnchorLink, TableOfContents
from mkdocs.utils.meta import get_data

from rulebook.book import document as doc
from rulebook.book.markdown.parser import section_anchor
from rulebook.book.model import Book
from rulebook.core.text import foreign_language, marked_like
from rulebook.outputs.html import marked
from rulebook.outputs.site.pages import Pages
from rulebook.source.files import read_text

# The whole Markdown of a page that is made from data. Plugins may write before and after it.
PLACEHOLDER = "<!-- rulebook:page -->"
HEADING_END = re.compile(r'(<h([2-6]) id="([^"]+)">.*?)(</h\2>)')
UNSAFE = str.maketrans({"<": "&lt;", ">": "&gt;", '"': "&quot;"})

Reread = Callable[[str, doc.Page, str], doc.Page]


class Escaped(str):
    """Themes print a title raw in one place and escape it in another: this is right in both."""

    def __html__(self) -> str:
        return self


def escaped(text: str) -> Escaped:
    return Escaped(escape(text, quote=False).replace('"', "&quot;"))


class PageFile(File):
    """A `deferred` one is no page to MkDocs's build: `serve` makes it when it is asked for."""

    deferred = False

    @property
    def content_string(self) -> str:
        """In whichever encoding the book was read."""
        if self.abs_src_path is None:
            return super().content_string
        return read_text(Path(self.abs_src_path), self.src_uri, [])

    @content_string.setter
    def content_string(self, value: str) -> None:
        self.content_bytes = value.encode()

    def is_documentation_page(self) -> bool:
        return not self.deferred

    def is_modified(self) -> bool:
        """Any data file may have changed a figure."""
        return True

    def copy_file(self, dirty: bool = False) -> None:
        """Its Markdown is never published."""


class BookPage(Page):
    """It is drawn from `tree`, the very page that the PDF and the EPUB have."""

    file: PageFile
    # A theme shows the page that heads a section as the section's own link.
    is_index = False
    # Material asks each line of each page's menu for these, and Jinja is slow to find none.
    pages = encrypted = None
    typeset: Mapping[str, str] | None = None

    def __init__(
        self, pages: Pages, tree: doc.Page, file: PageFile, config: MkDocsConfig, reread: Reread
    ) -> None:
        super().__init__(None, file, config)
        self.edition, self.tree, self.lang = pages, tree, pages.lang
        self.is_index = file.name == "index"
        self._reread, self._source, self._is_titled = reread, "", False
        self.name_as(tree.title)

    def name_as(self, label: str) -> None:
        """`label` is its title in menus and tabs, which front matter may give."""
        number = self.tree.number + "." * ("." not in self.tree.number)
        self.label = label
        title = marked_like(label, f"{number} {label}" if self.tree.number else label)
        self.title, self.typeset = escaped(title), typeset_title(title)

    def follow_title(self) -> None:
        """A title from `nav` or from a plugin names the browser's tab, unless front matter does."""
        if isinstance(self.title, Escaped) or self._is_titled:
            return
        self.typeset = None
        if isinstance(self.meta.get("title"), Escaped):
            self.meta["title"], self.label = self.title, unescape(str(self.title))

    @property
    def front_matter(self) -> Mapping[str, object]:
        """Even of a page that `serve` has not yet read."""
        if self.meta or self.file.generated_by:
            return self.meta
        return get_data(self.file.content_string)[1]

    def __eq__(self, other: object) -> bool:
        return self is other

    __hash__ = object.__hash__

    def read_source(self, config: MkDocsConfig) -> None:
        super().read_source(config)
        own = self.file.generated_by is None and not config.plugins.events["page_read_source"]
        self._source = (self.markdown or "").strip() if own else PLACEHOLDER
        self._is_titled = "title" in self.meta
        described = {"description": escaped(self.edition.summary(self.tree))}
        self.meta = described | _harmless(dict(self.meta)) | {"title": escaped(self.label)}

    def render(self, config: MkDocsConfig, files: Files) -> None:
        """What a plugin wrote round our text is MkDocs's to render. A change within is ours."""
        markdown = self.markdown or ""
        before, kept, after = markdown.partition(self._source or markdown or PLACEHOLDER)
        if not kept and self.file.generated_by:
            return super().render(config, files)
        if markdown.strip() != self._source and not (kept and self._source):
            self.tree, before, after = self._reread(self.lang, self.tree, markdown), "", ""
        html, toc = self._drawn(config), _toc(self.tree, config)
        if before.strip() or after.strip():
            self.markdown = f"{before}\n\n{PLACEHOLDER}\n\n{after}"
            super().render(config, files)
            self.markdown, html = markdown, (self.content or "").replace(PLACEHOLDER, html)
            sections = toc.items[0].children
            sections += self.toc.items
            sections.sort(key=lambda link: html.find(f' id="{link.id}"'))
        self.content, self.toc = html, toc
        self.present_anchor_ids = set(re.findall(r' id="([^"]*)"', html))
        self.links_to_anchors = self._links_out(files)
        return None

    def _links_out(self, files: Files) -> dict[File, dict[str, str]]:
        """Only MkDocs knows the anchors of an ordinary page, so it checks the links to them."""
        found: dict[File, dict[str, str]] = {}
        folder = f"{self.edition.book.folder}/"
        for node in () if self.file.generated_by else doc.walk(self.tree.blocks):
            if isinstance(node, doc.FileLink) and node.anchor:
                name = node.file.removeprefix(folder)
                if file := files.get_file_from_path(name):
                    found.setdefault(file, {})[node.anchor] = f"{name}#{node.anchor}"
        return found

    def _drawn(self, config: MkDocsConfig) -> str:
        html = self.edition.content(self.tree, self.edit_url or "")
        if sign := config.mdx_configs.get("toc", {}).get("permalink"):
            sign = escape(sign) if isinstance(sign, str) else "¶"
            html = HEADING_END.sub(
                lambda it: f'{it[1]}<a class="headerlink" href="#{it[3]}">{sign}</a>{it[4]}', html
            )
        return self.edition.located(html, self.url)


def source_name(book: Book, lang: str, tree: doc.Page) -> str:
    """A page's file within `docs_dir`. One that has none gets the name it would have."""
    if _is_written(book, tree):
        file = book.file_in(lang, tree.source) if tree.written_in else tree.source
        return file.removeprefix(f"{book.folder}/")
    return "/".join(filter(None, (lang, tree.game, f"{tree.name}.md")))


def page_file(book: Book, lang: str, tree: doc.Page, dest: str, config: MkDocsConfig) -> PageFile:
    is_written = _is_written(book, tree)
    file = PageFile(
        source_name(book, lang, tree),
        os.path.normpath(book.root / book.folder) if is_written else None,
        config.site_dir,
        config.use_directory_urls,
        dest_uri=dest,
        inclusion=InclusionLevel.NOT_IN_NAV,
    )
    if tree.written_in:
        # Other plugins must see its real text and front matter, which may hide or lock the page.
        file.abs_src_path = os.path.normpath(book.root / tree.source)
    if not is_written:
        file.generated_by, file.content_string = "rulebook", PLACEHOLDER
    return file


def _is_written(book: Book, tree: doc.Page) -> bool:
    return tree.source.startswith(f"{book.folder}/")


def typeset_title(title: str) -> dict[str, str] | None:
    """Material's menus take a title with markup from here, so it can say its language."""
    return {"title": marked(title)} if foreign_language(title) else None


def _harmless(value: Any) -> Any:
    """Themes print front matter without escaping it."""
    if isinstance(value, dict):
        return {key: _harmless(each) for key, each in value.items()}
    if isinstance(value, list):
        return list(map(_harmless, value))
    return value.translate(UNSAFE) if isinstance(value, str) else value


def _toc(tree: doc.Page, config: MkDocsConfig) -> TableOfContents:
    """The title, with the sections under it. A list or an item has none worth a sidebar."""
    anchor = section_anchor(tree.number) if tree.number else "_title"
    trail = [AnchorLink(escaped(tree.title), anchor, 1)]
    trail[0].active = True  # type: ignore[attr-defined]
    deepest = int(str(config.mdx_configs.get("toc", {}).get("toc_depth", 3))[-1])
    for node in _headings(tree.blocks) if tree.role == "chapter" else ():
        if node.level <= deepest:
            words = doc.plain(node.children)
            title = f"{node.number} {words}".strip()
            link = AnchorLink(escaped(title), node.anchor, node.level)
            link.typeset = typeset_title(marked_like(words, title))  # type: ignore[attr-defined]
            trail = [trail[0], *(each for each in trail[1:] if each.level < node.level)]
            trail[-1].children.append(link)
            trail.append(link)
    return TableOfContents(trail[:1])


def _headings(blocks: doc.Blocks) -> Iterator[doc.Heading]:
    return (block for block in blocks if isinstance(block, doc.Heading))
