"""One navigation for each language, from the book's menus and from MkDocs's `nav`."""

from collections.abc import Iterable, Iterator, Mapping, Sequence
from html import unescape

from mkdocs.structure import StructureItem
from mkdocs.structure.nav import Link, Navigation, Section
from mkdocs.structure.pages import Page

from rulebook.book.menu import MenuItem
from rulebook.core.wording import language_name
from rulebook.outputs.site.markup import ROOT
from rulebook.outputs.site.mkdocs.book_pages import BookPage, escaped, typeset_title
from rulebook.outputs.site.pages import MenuLink, Pages, turns_of

Items = list[StructureItem]


class Menus:
    """One language's. `pages` has each of its pages, by path. `is_home`: the site has no other."""

    def __init__(self, edition: Pages, pages: Mapping[str, BookPage], is_home: bool) -> None:
        self.edition, self.pages = edition, pages
        book, menus = edition.book, edition.edition.menus
        self._site_menu: Sequence[StructureItem] = ()
        self.home = pages[""]
        title = book.settings.title.pick(edition.lang)
        self.home.title = escaped(edition.say("site.home") if is_home else title)
        self.home.typeset = None if is_home else typeset_title(title)
        self.games = {
            game: self._item(
                MenuItem(it.settings.name.pick(edition.lang), pages[f"{game}/"].tree, menus[game])
            )
            for game, it in book.volumes.items()
        }
        own = (*menus[""], *(MenuItem(each.title, each) for each in edition.own))
        self.items: Items = [self.home, *self.games.values(), *map(self._item, own)]
        self.section = _section(title, self.items)
        if len(book.editions) > 1:
            self.section.title += escaped(f" ({language_name(book.words, edition.lang)})")
            self.section.typeset = None  # type: ignore[attr-defined]

    def in_order(self) -> Iterator[Page]:
        return _pages(self.items)

    def navigation(self, site: Sequence[StructureItem]) -> Navigation:
        """`site` is MkDocs's. If it names pages of the book, it is the menu. Or it comes last."""
        listed = [page for page in _pages(site) if isinstance(page, BookPage)]
        if listed:
            own = [page for page in listed if page.lang == self.edition.lang]
            items = list(self._translated(site, own or listed))
            line = [page.tree for page in _pages(items) if isinstance(page, BookPage)]
            self.edition.turns = turns_of(line)
        else:
            items = [*self.items, *site]
        self.edition.only_site_menu = bool(listed)
        self._site_menu = items if listed else site
        self._connect(items)
        found = Navigation(items, list(_pages(items)))
        found.homepage = next((page for page in _pages(site) if page.is_homepage), self.home)
        return found

    def finish(self) -> None:
        """An ordinary page has no title until it is read."""
        self.edition.site_menu = _links(self._site_menu)

    def _item(self, item: MenuItem) -> StructureItem:
        head = [self.pages[item.page.path]] if item.page else []
        for page in head:
            page.name_as(item.title if page.tree.name != "index" else page.label)
            if not item.children:
                return page
            page.is_index = True
        return _section(item.title, [*head, *map(self._item, item.children)])

    def _translated(
        self, items: Iterable[StructureItem], kept: list[BookPage]
    ) -> Iterator[StructureItem]:
        for item in items:
            if isinstance(item, Section):
                if children := list(self._translated(item.children, kept)):
                    yield Section(item.title, children)
            elif not isinstance(item, BookPage):
                yield item
            elif item in kept and (twin := self.pages.get(item.tree.path)):
                yield from self._opened(twin, kept)

    def _opened(self, page: BookPage, kept: list[BookPage]) -> Items:
        """A front page that `nav` names alone brings its menu, or nothing would lead further."""
        within = {it.tree.path for it in kept if it.tree.path.startswith(page.tree.path)}
        if page.tree.name != "index" or len(within) > 1:
            return [page]
        return [self.games[page.tree.game]] if page.tree.game else self.items

    def _connect(self, items: Items) -> None:
        """Ordinary pages are shared with the site's own navigation, and keep their place in it."""
        for page in self.pages.values():
            page.parent = None
        _adopt(None, items)
        for path, page in self.pages.items():
            turn = self.edition.turns.get(path, (None, None))
            page.previous_page, page.next_page = (
                self.pages[it.path] if it else None for it in turn
            )
            if (lister := self.edition.menu_page(page.tree)) is not page.tree:
                page.parent = page.parent or self.pages[lister.path]  # type: ignore[assignment]


def titles_in(nav: object) -> Iterator[tuple[str, str]]:
    """The files to which `nav` gives a title. MkDocs gives it only to the pages that it makes."""
    if isinstance(nav, list):
        for each in nav:
            yield from titles_in(each)
    elif isinstance(nav, dict):
        for title, each in nav.items():
            yield from [(each.lstrip("/"), title)] if isinstance(each, str) else titles_in(each)


def _section(title: str, children: Items) -> Section:
    section = Section(escaped(title), children)
    section.typeset = typeset_title(title)  # type: ignore[attr-defined]
    for child in children:
        child.parent = section
    return section


def _adopt(parent: Section | None, items: Items) -> None:
    for item in items:
        if isinstance(item, BookPage | Section):
            item.parent = parent
        if isinstance(item, Section):
            _adopt(item, item.children)


def _pages(items: Iterable[StructureItem]) -> Iterator[Page]:
    for item in items:
        if isinstance(item, Page):
            yield item
        elif isinstance(item, Section):
            yield from _pages(item.children)


def _links(items: Iterable[StructureItem]) -> tuple[MenuLink, ...]:
    """For the lean theme, which escapes titles itself."""
    found = []
    for item in items:
        title = unescape(str(item.title or ""))
        if isinstance(item, Page | Link):
            is_own = isinstance(item, Page) or not (":" in item.url or item.url.startswith("/"))
            found.append(MenuLink(title, ROOT * is_own + item.url))
        elif isinstance(item, Section):
            found.append(MenuLink(title, children=_links(item.children)))
    return tuple(found)
