"""The book's menus, which the site and the printed contents both follow."""

from collections.abc import Iterable, Iterator
from dataclasses import dataclass

from rulebook.book.document import Page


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
