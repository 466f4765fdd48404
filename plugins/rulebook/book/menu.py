"""The book's menus, which the site and the printed contents both follow."""

from collections.abc import Iterable, Iterator, Mapping
from dataclasses import dataclass

from rulebook.book.document import Page, Ref
from rulebook.book.links import Links
from rulebook.book.outline import Branch, title_from_name


@dataclass(frozen=True)
class MenuItem:
    """A page, a titled group of items, or a page with items under it."""

    title: str
    page: Page | None = None
    children: "Menu" = ()


Menu = tuple[MenuItem, ...]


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
            items.append(MenuItem(titles.get(page.source, page.title), page, children))
        elif children:
            title = title_from_name(branch.name)
            links.add_folder(game, branch.name, title, next(menu_pages(children)))
            items.append(MenuItem(title, None, children))
    return tuple(items)
