"""`::games` and `::contents`, and the front pages of a book that writes none of its own."""

from collections.abc import Iterable, Iterator, Mapping
from dataclasses import replace
from itertools import groupby

from rulebook.book.content import composed
from rulebook.book.document import (
    Block,
    Blocks,
    Bullets,
    Card,
    Cards,
    Inlines,
    Page,
    Paragraph,
    Ref,
)
from rulebook.book.interface.context import Context
from rulebook.book.interface.game import Part
from rulebook.book.outline import Branch, divisions, outline
from rulebook.book.settings import BOOK, settings_of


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
    """The menu: a card for each group or folder, and one for each run of pages between them.

    In format 1, a game shows only what its `contents` lists.
    """
    cards: list[Card] = []
    is_listed = context.game and context.content.format == 1
    branches = divisions(context, as_typed=True) if is_listed else outline(context)
    for is_page, run in groupby(branches, lambda it: bool(it.name and not it.children)):
        if is_page:
            title = context.say("site.more" if cards else "print.contents")
            cards.append(Card((title,), (_list(context, run),)))
        else:
            cards += (Card(_label(context, it), (_list(context, it.children),)) for it in run)
    yield Cards(tuple(cards), "contents")


def listing_folder(page: Page, context: Context, folders: Mapping[str, Iterable[Branch]]) -> Page:
    """A page that heads a folder and says nothing lists the folder's pages."""
    inner = folders.get(composed(page.name).removesuffix("/index"))
    if page.blocks or not inner or context.content.format == 1:
        return page
    return replace(page, blocks=(_list(context, inner),))


def _list(context: Context, branches: Iterable[Branch]) -> Bullets:
    def item(branch: Branch) -> Blocks:
        inner = (_list(context, branch.children),) if branch.children else ()
        return (Paragraph(_label(context, branch)), *inner)

    return Bullets(tuple(map(item, branches)))


def _label(context: Context, branch: Branch) -> Inlines:
    if not branch.name:
        return (branch.title,)
    # Only a name that `contents` gives can be wrong. Any other page's fault has its own finding.
    return (Ref(context.game, "page", branch.name, place=branch.place, optional=not branch.place),)


def front_page(context: Context) -> Page:
    if not context.game:
        title = context.name(context.shelf.one(BOOK).title)
        lists_own = context.content.format > 1 and context.content.chapters("")
        own = contents_directive(context) if lists_own else ()
        return Page("", "index", title, (*games_directive(context), *own), role="home")
    game = context.shelf.one(settings_of(context.game))
    blocks = (*context.paragraphs(game.summary), *contents_directive(context))
    summary = context.summary(game.summary)
    return Page(context.game, "index", context.name(game.name), blocks, summary=summary)


CONTENTS_PART = Part(directives={"games": games_directive, "contents": contents_directive})
