"""One build of the site: the book's share of MkDocs's files, navigation and templates."""

import os
import re
from collections.abc import Callable, Iterable, Iterator
from dataclasses import replace
from functools import partial
from html import unescape
from pathlib import Path
from typing import Any
from urllib.parse import quote

from mkdocs.config.defaults import MkDocsConfig
from mkdocs.structure.files import File, Files, InclusionLevel
from mkdocs.structure.nav import Navigation
from mkdocs.structure.pages import Page

from rulebook.book import document as doc
from rulebook.book.publication import PRINT_FOLDER
from rulebook.book.reread import reread
from rulebook.book.workspace import Workspace
from rulebook.core.findings import Finding, Place, Severity, in_order
from rulebook.outputs.site.files import JSON_FILES, Content, Site
from rulebook.outputs.site.mkdocs import settings
from rulebook.outputs.site.mkdocs.book_pages import BookPage, page_file
from rulebook.outputs.site.mkdocs.host_theme import HostTheme
from rulebook.outputs.site.mkdocs.navigation import Menus, titles_in
from rulebook.outputs.site.mkdocs.ordinary_pages import (
    OrdinaryPages,
    boost_faults,
    boost_of,
    has_blocks,
    is_searched,
)
from rulebook.outputs.site.offline import Inventory, files_in
from rulebook.outputs.site.staging import write_all

Report = Callable[[Iterable[Finding]], None]
# A site's own file of one of these names takes the place of ours.
REPLACEABLE = ("index.html", "404.html", "sitemap.xml", "manifest.webmanifest")
TURNS = re.compile(r'<link rel="(?:prev|next)" href="[^"]*">')


class SiteBuild:
    """While `serving`, only what is cheap is made at once."""

    def __init__(
        self, site: Site, workspace: Workspace, config: MkDocsConfig, report: Report, serving: bool
    ) -> None:
        self.site, self.book, self.workspace = site, site.book, workspace
        self.config, self.report, self.serving = config, report, serving
        self.ordinary = OrdinaryPages(site, workspace, report)
        self.pages: dict[str, dict[str, BookPage]] = {}
        self.host: HostTheme | None = None
        self._menus: list[Menus] = []
        self._navigations: dict[str, Navigation] = {}
        self._taken: dict[str, File] = {}

    def add_files(self, files: Files) -> None:
        drafts = {it.src_uri for it in files if it.inclusion is InclusionLevel.DRAFT}
        for each in list(filter(self._is_claimed, files)):
            files.remove(each)
        shown = (
            it
            for it in files
            if it.inclusion.is_included() or (self.serving and it.src_uri in drafts)
        )
        self._taken = {each.dest_uri: each for each in shown}
        others = files.documentation_pages()
        if self.site.options.is_guest:
            self.host = HostTheme(self.site, self.config, self._is_home)
        self._add_pages(files, drafts)
        self._add(files, self.site.fixed())
        self._add(files, self._root_files(others))
        self._add(files, ((it, self.site.data(it) or b"") for it in JSON_FILES if not self.serving))
        self.report(settings.unhonoured(self.config, self.workspace, bool(others)))

    def lost_pages(self, files: Files) -> list[Finding]:
        """Those that another plugin took out: search and print would still show them."""
        pages = (page for each in self.pages.values() for page in each.values())
        return [
            Finding("withheld-late", Place(page.tree.source or page.file.src_uri))
            for page in pages
            if (file := files.src_uris.get(page.file.src_uri)) is None
            or file.inclusion is InclusionLevel.EXCLUDED
        ]

    @property
    def _is_home(self) -> bool:
        """Whether the site has no home page but the book's."""
        return "index.html" not in self._taken

    @property
    def hidden_files(self) -> list[str]:
        return sorted(name for name in self._taken if name.startswith("."))

    def add_menus(self, nav: Navigation, files: Files) -> None:
        """Without a `nav` of the site's own, the book joins the one that MkDocs makes."""
        self._menus = [
            Menus(self.site.editions[lang], it, self._is_home) for lang, it in self.pages.items()
        ]
        for name, title in titles_in(self.config.nav):
            if (file := files.get_file_from_path(name)) and isinstance(file.page, BookPage):
                file.page.title = title
        if self.config.nav is None:
            nav.items += [each.section for each in self._menus]
            nav.pages += [page for each in self._menus for page in each.in_order()]

    def follow(self, nav: Navigation) -> None:
        """`nav` is the site's, as every plugin has left it."""
        ours = [each.section for each in self._menus]
        rest = [item for item in nav.items if not any(item is each for each in ours)]
        self._navigations = {each.edition.lang: each.navigation(rest) for each in self._menus}

    def is_reachable(self, nav: Navigation) -> bool:
        """Whether a reader who starts at the site's home page has a menu that leads to the book."""
        if self.host is None or self._is_home:
            return True
        return any(isinstance(page, BookPage) for page in nav.pages)

    @property
    def front_page(self) -> str:
        return self._menus[0].home.file.src_uri

    def finish(self, files: Files) -> None:
        """Once every page is read: only then do the ordinary ones have their titles and text."""
        for each in self._menus:
            each.finish()
        self.site.unsearched = lambda lang: {
            path for path, page in self.pages[lang].items() if not self._is_searched(page)
        }
        self.site.boosts = lambda lang: {
            path: boost
            for path, page in self.pages[lang].items()
            if (boost := boost_of(page.front_matter))
        }
        for file in files.documentation_pages():
            if file.page and not isinstance(file.page, BookPage):
                self.site.passages += self.ordinary.passages(file.page)
            if file.page:
                self.report(boost_faults(file.page, self.book.folder))
        if not self.serving:
            self._add(files, self.site.late())
            self.report(in_order(self.site.sizes.findings))

    def context(self, page: Page) -> dict[str, Any]:
        if isinstance(page, BookPage):
            page.follow_title()
        elif "{=" in (page.markdown or "") and "&lt;" in str(page.title):
            # Material unescapes a heading for `<title>`, and a figure is only text.
            page.meta.setdefault("title", page.title)
        if self.host is None:
            return {"rulebook_page": partial(self._framed, page)}
        if isinstance(page, BookPage) or self.host.book_look:
            lang = page.lang if isinstance(page, BookPage) else self.ordinary.scope(page)[1]
            own = isinstance(page, BookPage) or self.config.nav is None
            return self.host.context(lang) | ({"nav": self._navigations[lang]} if own else {})
        return {"config": self.host.without_instant()} if has_blocks(page.content or "") else {}

    def dressed(self, html: str, page: Page) -> str:
        """An ordinary page that uses nothing of the book is left as it is."""
        if self.host is None:
            return html
        if isinstance(page, BookPage):
            pages = page.edition
            html = self.host.dressed(html, pages, page.tree.game, self.book.address(page.tree))
            # Material turns the page at a stray `n` or `p`, even in the middle of a fight.
            html = TURNS.sub("", html) if page.tree.role == "tool" else html
        else:
            game, lang = self.ordinary.scope(page)
            pages = self.site.editions[lang]
            if self.host.book_look:
                html = self.host.dressed(html, pages, game, None)
            elif has_blocks(html):
                html = self.host.equipped(html, pages, game)
        return pages.located(self.host.slashed(html, pages, page.url), page.url)

    def write_offline_lists(self) -> None:
        """From the files on disk, as every other plugin has left them."""
        folder = self.config.site_dir
        lists = Inventory(self.site.editions, self.site.options).files(files_in(folder))
        write_all(Path(folder), [each for each in lists if self._is_free(each[0])])

    def _is_claimed(self, file: File) -> bool:
        """The book's sources, and the parts of a theme that are not for publishing as they are."""
        if file.src_dir == self.config.docs_dir:
            return f"{self.book.folder}/{file.src_uri}" in self.book.claimed
        if not self.site.options.is_guest:
            return file.src_dir in [str(each) for each in self.site.options.theme_dirs]
        return file.src_dir is not None and Path(file.src_dir, file.src_uri).is_relative_to(
            self.book.root / PRINT_FOLDER
        )

    def _add_pages(self, files: Files, drafts: set[str]) -> None:
        from_root = settings.edits_from_root(self.config, self.book)
        for each in files.documentation_pages() if from_root else ():
            each.edit_uri = each.edit_uri and f"{self.book.folder}/{each.edit_uri}"
        # Another plugin may gather from every chapter, as search and tags do.
        is_alone = len(self.config.plugins) == 1
        for lang, pages in self.site.editions.items():
            self.pages[lang] = {}
            for tree in pages.all:
                file = page_file(self.book, lang, tree, self.site.file_of(lang, tree), self.config)
                file.edit_uri = settings.edit_path(tree.source, self.book, from_root)
                # MkDocs encodes nothing, except where a template asks with `{path!q}`.
                if file.edit_uri and not self.config.edit_uri_template:
                    file.edit_uri = quote(file.edit_uri)
                file.deferred = self.serving and (is_alone or tree.role == "entry")
                if {file.src_uri, tree.source.removeprefix(f"{self.book.folder}/")} & drafts:
                    file.inclusion = InclusionLevel.DRAFT
                if not self._is_free(file.dest_uri):
                    files.remove(self._taken[file.dest_uri])
                if other := files.src_uris.get(file.src_uri):
                    files.remove(other)
                files.append(file)
                self.pages[lang][tree.path] = BookPage(pages, tree, file, self.config, self._reread)

    def _is_searched(self, page: BookPage) -> bool:
        """A plugin may hide pages by their folder, which a borrowed chapter does not share."""
        original = self.pages[page.tree.written_in or page.lang].get(page.tree.path, page)
        return all(is_searched(each.front_matter) for each in {page, original})

    def _reread(self, lang: str, tree: doc.Page, markdown: str) -> doc.Page:
        fresh, findings = reread(self.workspace, self.book, lang, tree, markdown)
        self.report(findings)
        return fresh

    def _root_files(self, others: Iterable[File]) -> Iterator[tuple[str, Content]]:
        """Another theme keeps its own 404 page and sitemap, unless the site is the book's."""
        templates, own = self.config.theme.static_templates, self.config.theme.custom_dir
        addresses = tuple(each.url.removeprefix("./") for each in others)
        for name in REPLACEABLE[:3]:
            if self.host and name in templates and name not in self._taken:
                is_overridden = own and Path(own, name).is_file()
                if is_overridden or not (self.host.owns_site or self.host.book_look):
                    continue
            templates.discard(name)
            yield name, self.site.root_file(name, addresses)

    def _add(self, files: Files, made: Iterable[tuple[str, Content]]) -> None:
        for name, content in made:
            if self._is_free(name):
                if withheld := files.src_uris.get(name):
                    files.remove(withheld)
                given: Any = {"content": content}
                if isinstance(content, Path):
                    given = {"abs_src_path": str(content)}
                included = InclusionLevel.INCLUDED
                files.append(File.generated(self.config, name, inclusion=included, **given))

    def _is_free(self, name: str) -> bool:
        if (other := self._taken.get(name)) and name not in REPLACEABLE:
            file = os.path.relpath(other.abs_src_path or other.src_uri, self.book.root)
            place = Place(Path(file).as_posix())
            self.report([Finding("address-taken", place, {"target": name}, Severity.WARNING)])
        return other is None

    def _framed(self, page: Page) -> str:
        """In the lean theme."""
        main = page.content or ""
        if isinstance(page, BookPage):
            named = (
                replace(page.tree, title=page.label) if page.label != page.tree.title else page.tree
            )
            return page.edition.located(page.edition.framed(named, main), page.url)
        game, lang = self.ordinary.scope(page)
        title, about = unescape(str(page.title)), str(page.meta.get("description", ""))
        tree, pages = doc.Page(game, "", title, (), summary=about), self.site.editions[lang]
        main = pages.render(
            "parts/ordinary.html", title=title, content=main, edit_url=page.edit_url
        )
        return pages.located(pages.framed(tree, main, page.url), page.url)
