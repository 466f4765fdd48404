"""`::games` and `::contents`, and the front pages of a book that writes none of its own."""

from collections.abc import Iterator

from rulebook.book.document import Block, Bullets, Card, Cards, Page, Paragraph, Ref
from rulebook.book.interface.context import Context
from rulebook.book.interface.game import Part
from rulebook.book.settings import BOOK, settings_of
from rulebook.core.findings import RefusalError


def games_directive(context: Context) -> Iterator[Block]:
    games = {key: context.shelf.one(settings_of(key)) for key in context.shelf.one(BOOK).games}
    yield Cards(
        tuple(
            Card(
                (Ref(key, "page", "index", (context.name(game.name),)),),
                (Paragraph((context.name(game.summary or ""),)),),
            )
            for key, game in games.items()
        ),
        "games",
    )


def contents_directive(context: Context) -> Iterator[Block]:
    if not context.game:
        raise RefusalError("bad-arguments", name="::contents", usage="::games")
    entry = context.shelf.entry(settings_of(context.game))
    cards = []
    for index, division in enumerate(entry.value.contents):
        refs = (
            Ref(context.game, "page", name, place=entry.place("contents", index, "pages", n))
            for n, name in enumerate(division.pages)
            if not context.content.withholds_page(context.game, name)
        )
        links = Bullets(tuple((Paragraph((ref,)),) for ref in refs))
        if links.items or not division.pages:
            cards.append(Card((context.name(division.title),), (links,)))
    yield Cards(tuple(cards), "contents")


def front_page(context: Context) -> Page:
    if not context.game:
        title = context.name(context.shelf.one(BOOK).title)
        return Page("", "index", title, tuple(games_directive(context)), role="home")
    game = context.shelf.one(settings_of(context.game))
    blocks = (*context.paragraphs(game.summary), *contents_directive(context))
    summary = context.summary(game.summary)
    return Page(context.game, "index", context.name(game.name), blocks, summary=summary)


CONTENTS_PART = Part(directives={"games": games_directive, "contents": contents_directive})
