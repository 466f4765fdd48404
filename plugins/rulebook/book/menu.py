"""The book's menus, which the site and the printed contents both follow."""

from collections.abc import Iterable, Iterator, Mapping, Sequence
from dataclasses import dataclass

from rulebook.book.content import is_markdown
from rulebook.book.document import Page, Ref
from rulebook.book.links import Links
from rulebook.book.outline import Branch, title_from_name
from rulebook.core.ids import INDEX
from rulebook.core.text import marked_like


@dataclass(frozen=True)
class MenuItem:
    """A page, a titled group of items, or a page with items under it."""

    title: str
    page: Page | None = None
    children: "Menu" = ()


Menu = tuple[MenuItem, ...]
# Titled runs of pages, as `book.json` has them.
Runs = tuple[tuple[str, tuple[Page, ...]], ...]


def menu_pages(menu: Iterable[MenuItem]) -> Iterator[Page]:
    """In reading order."""
    for item in menu:
        if item.page:
            yield item.page
        yield from menu_pages(item.children)


def build_menu(
    game: str, branches: Iterable[Branch], links: Links, titles: Mapping[str, str]
) -> Menu:
    """The items for an outline. `titles` are those that front matter gives, by file."""
    items = []
    for branch in branches:
        children = build_menu(game, branch.children, links, titles)
        if not branch.name:
            if children or not branch.children:
                items.append(MenuItem(branch.title, None, children))
        elif page := links.page(Ref(game, "page", branch.name)):
            title = marked_like(page.title, titles.get(page.source, page.title))
            items.append(MenuItem(title, page, children))
        elif children:
            title = title_from_name(branch.name)
            links.add_folder(game, branch.name, title, next(menu_pages(children)))
            items.append(MenuItem(title, None, children))
    return tuple(items)


def menu_runs(menu: Menu, branches: Iterable[Branch]) -> Runs:
    """Each group of the menu, flattened. A game that lists no groups has one run, untitled."""
    if menu and all(each.name for each in branches):
        menu = (MenuItem("", None, menu),)
    return tuple((item.title, tuple(menu_pages([item]))) for item in menu)


def listed_runs(
    divisions: Sequence[tuple[str, Sequence[str]]], pages: Iterable[Page], more: str
) -> Runs:
    """Format 1's runs: just the pages that each division names, then the rest under `more`."""
    by_name = {page.name: page for page in pages}
    runs = tuple(
        (title, tuple(by_name[name] for name in names if name in by_name))
        for title, names in divisions
    )
    listed = {INDEX, *(name for _, names in divisions for name in names)}
    rest = tuple(it for it in by_name.values() if is_markdown(it.source) and it.name not in listed)
    return (*runs, (more, rest)) if rest else runs
