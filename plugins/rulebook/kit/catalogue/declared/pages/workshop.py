"""A catalogue's workshop: a form that prices and checks a new entry in the browser."""

from collections.abc import Iterator

from rulebook.book.document import Block, Page
from rulebook.book.interface.context import Context
from rulebook.kit.catalogue.declared.shelving import Declared


def workshop_pages(catalogue: Declared, context: Context) -> Iterator[Page]:
    yield from ()


def workshop_link(context: Context, catalogue: Declared, key: str = "") -> Iterator[Block]:
    """Opens the workshop on the entry `key`, or on a new one."""
    yield from ()
