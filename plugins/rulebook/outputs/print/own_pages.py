"""Whether the chapters that belong to no game are printed, as a book of their own."""

from rulebook.book.content import is_markdown
from rulebook.book.document import Page, plain
from rulebook.book.model import Book

# This many pages, such as a licence and a word on the authors, are about the site.
FEW_PAGES = 3


def own_name(book: Book) -> str:
    """What stands for a game's id, in `--game` and in the files' names."""
    name = "book"
    while name in book.settings.games:
        name = f"own-{name}"
    return name


def own_pages(book: Book) -> list[Page]:
    return [page for page in _written(book) if not page.game]


def printed_games(book: Book) -> list[str]:
    """The games' ids, after `""` if the book's own pages are more than a few words about it.

    A book in format 1 prints them only on request, since they could stop a build that passes.
    """
    own = own_pages(book)
    if not own or book.settings.format == 1:
        return list(book.volumes)
    if book.volumes and len(unprinted_pages(book)) <= FEW_PAGES:
        theirs = [page for page in _written(book) if page.game]
        if _size(own) <= _size(theirs):
            return list(book.volumes)
    return ["", *book.volumes]


def unprinted_pages(book: Book) -> list[Page]:
    """What printing only the games leaves out. A home page just introduces them."""
    return [page for page in own_pages(book) if page.role != "home" or not book.volumes]


def _written(book: Book) -> list[Page]:
    pages = book.editions[book.settings.languages[0]].pages
    return [page for page in pages if is_markdown(page.source)]


def _size(pages: list[Page]) -> int:
    return sum(len(plain(page.blocks)) for page in pages)
