"""What a book's cover and credits page say of its edition."""

from dataclasses import replace

from rulebook.book.editions.dates import read_date
from rulebook.book.editions.statements import isbn_heir, isbns_of, stated
from rulebook.book.editions.supplements import SupplementSettings
from rulebook.book.model import Book
from rulebook.book.settings import EditionSettings
from rulebook.core.wording import Speaker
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


def of_supplement(
    main: Imprint, own: SupplementSettings, summary: str, speaker: Speaker
) -> Imprint:
    """Of the `main` book's edition it takes only the publisher: the rest dates that book."""
    needed = f"{main.title} ({main.printing})" if main.printing else main.title
    imprint = replace(
        main,
        title=speaker.name(own.title),
        series=main.title,
        tagline=speaker.name(own.tagline or main.tagline),
        summary=summary,
        credit=speaker.name(own.credit or main.credit),
        edition=speaker.say("print.supplement", title=needed),
        isbns=isbns_of(own.edition, speaker.lang),
    )
    return with_edition(
        imprint, speaker.lang, own.edition, EditionSettings(publisher=main.publisher)
    )


def edition_lines(imprint: Imprint, kind: str) -> tuple[str, ...]:
    """What tells a file of that kind, `pdf` or `epub`, from the other editions' files."""
    facts = " · ".join(filter(None, (imprint.printing, imprint.dated, imprint.publisher)))
    isbn = imprint.isbns.get(kind)
    return tuple(filter(None, (imprint.edition, facts, isbn and f"ISBN {isbn}")))


def whole_isbns(book: Book, game: str, lang: str) -> dict[str, str]:
    """Those of a game's whole book or, with no `game`, of the book's own pages."""
    games = {name: volume.settings for name, volume in book.volumes.items()}
    if game == isbn_heir(book.settings, games):
        return isbns_of(book.settings.edition, lang)
    return isbns_of(games[game].edition, lang) if game else {}
