"""What a book's cover and credits page say of its edition."""

from dataclasses import replace

from rulebook.book.editions.dates import read_date
from rulebook.book.editions.statements import isbn_heir, isbns_of, stated
from rulebook.book.model import Book
from rulebook.book.settings import EditionSettings
from rulebook.outputs.print.model import Imprint


def with_edition(imprint: Imprint, lang: str, *editions: EditionSettings | None) -> Imprint:
    """Each of the `editions` supplies what those before it leave out. None supplies an ISBN."""
    typed = stated("date", lang, *editions)
    date = read_date(typed) if typed else None
    return replace(
        imprint,
        printing=stated("name", lang, *editions),
        date=date.iso if date else "",
        dated=date.worded(lang) if date else "",
        publisher=stated("publisher", lang, *editions),
        cover_credit=stated("cover_credit", lang, *editions),
    )


def whole_isbns(book: Book, game: str, lang: str) -> dict[str, str]:
    """Those of a game's whole book or, with no `game`, of the book's own pages."""
    games = {name: volume.settings for name, volume in book.volumes.items()}
    if game == isbn_heir(book.settings, games):
        return isbns_of(book.settings.edition, lang)
    return isbns_of(games[game].edition, lang) if game else {}
