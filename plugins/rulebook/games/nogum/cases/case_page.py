"""A case file's own page, and what prose can pull in of it."""

from collections.abc import Iterator
from typing import Any

from rulebook.api import (
    Badge,
    Block,
    Blocks,
    Card,
    Cards,
    Context,
    Entry,
    Inlines,
    Mentions,
    Page,
    Panel,
    Paragraph,
    joined,
    sort_key,
)
from rulebook.games.nogum.bazaar.catalogue import item_card
from rulebook.games.nogum.cases.account_table import misprint, purses, sums
from rulebook.games.nogum.cases.sheet_panel import sheet_blocks
from rulebook.games.nogum.data import CASES, ITEMS, library_of
from rulebook.games.nogum.engine.characters.account import Purchase, account
from rulebook.games.nogum.engine.characters.case import Case
from rulebook.games.nogum.engine.characters.sheet import sheet
from rulebook.kit.blocks import prose, section
from rulebook.kit.catalogue.entries import entry_page
from rulebook.kit.tools import tool_link


def case_pages(context: Context) -> Iterator[Page]:
    return (_page(context, entry) for entry in context.shelf.all(CASES).values())


def _page(context: Context, entry: Entry[Case]) -> Page:
    case, library = entry.value, library_of(context.shelf)
    worked = context.shelf.derive(sheet, library, case)
    carried = dict.fromkeys(it.id for it in worked.account.charges if it.kind is Purchase.GEAR)
    gear = tuple(item_card(context, context.shelf.get(ITEMS, key)) for key in carried)
    blocks = (
        Panel("sheet", sheet_blocks(context, library, case, worked)),
        *section(context, "nogum.case", "sums", sums(context, library, case, worked.account)),
        *misprint(context, case, worked.account),
        *section(context, "nogum.case", "notes", prose(context, case.notes)),
        *section(context, "nogum.case", "gear", (Cards(gear),) if gear else ()),
    )
    return sheet_page(context, entry, blocks, "cases")


def sheet_page(context: Context, entry: Entry[Any], blocks: Blocks, listing: str) -> Page:
    """The page of any character with a `name` and a `concept`, under the page `listing`."""
    case = entry.value
    lead = [Paragraph(context.text(case.concept), "lead")] if case.concept else []
    mentions = Mentions(context.ref("case", entry.id), context.say("nogum.bazaar.mentions"))
    summary = context.summary(case.concept) or context.say("nogum.case.name")
    blocks = (
        *lead,
        tool_link(context, "builder", "nogum.builder-page.open", case=entry.id),
        *blocks,
        mentions,
    )
    trail = (context.ref("page", listing, optional=True),)
    return entry_page(context, entry, "case", "cases", blocks, summary, trail=trail)


def case_directive(context: Context, case: str) -> Iterator[Block]:
    entry, library = context.shelf.get(CASES, case), library_of(context.shelf)
    worked = context.shelf.derive(sheet, library, entry.value)
    blocks = (
        *sheet_blocks(context, library, entry.value, worked, brief=True),
        *sums(context, library, entry.value, worked.account),
        *misprint(context, entry.value, worked.account),
    )
    yield Panel("sheet", blocks, (context.ref("case", entry.id),))


def cases_directive(context: Context) -> Iterator[Block]:
    entries = sorted(
        context.shelf.all(CASES).values(),
        key=lambda entry: (entry.value.order, sort_key(context.name(entry.value.name))),
    )
    yield Cards(tuple(_card(context, entry) for entry in entries), "cases")


def _card(context: Context, entry: Entry[Case]) -> Card:
    case, library = entry.value, library_of(context.shelf)
    spending = purses(context, account(library, case))
    tags = joined((Badge(f"{name}: {figures}", "price") for name, figures in spending), " ")
    corner: Inlines = ()
    if recipe := library.recipe_of(case):
        corner = (Badge(context.name(recipe.genre)),)
    blocks = (*context.paragraphs(case.concept), Paragraph(tags, "tags"))
    return Card((context.ref("case", entry.id),), blocks, corner, "case")
