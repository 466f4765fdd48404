"""An item's own page: what it does, and its price worked line by line."""

from collections.abc import Iterator

from rulebook.api import (
    Badge,
    Block,
    Break,
    Context,
    Entry,
    Facts,
    Inlines,
    Mentions,
    Page,
    Panel,
    Paragraph,
    joined,
)
from rulebook.games.nogum.bazaar.catalogue import price_badge
from rulebook.games.nogum.bazaar.glossary_links import see_also
from rulebook.games.nogum.bazaar.tags import access_tag, bare_tag, protection_line, tags_by_subject
from rulebook.games.nogum.data import ITEMS, RATES, SETTINGS
from rulebook.games.nogum.engine.bazaar.items import Item, Price
from rulebook.games.nogum.engine.bazaar.pricing import quote
from rulebook.games.nogum.engine.bazaar.working import line_phrase, price_phrase
from rulebook.kit.blocks import section
from rulebook.kit.catalogue.entries import entry_page, kept
from rulebook.kit.catalogue.pictures import entry_picture
from rulebook.kit.tally import tally_table
from rulebook.kit.tools import tool_link


def item_pages(context: Context) -> Iterator[Page]:
    return map(kept(context, ITEMS, _page), context.shelf.all(ITEMS).values())


def _page(context: Context, entry: Entry[Item]) -> Page:
    item = entry.value
    setting = context.ref("setting", entry.folder, optional=True)
    category = context.ref("category", item.category, context.name(item.category))
    access = access_tag(context, item)
    price = price_badge(context, item)
    tags = tuple(
        context.once(_explained, subject, tag)
        for subject, tag in (("access", access), *tags_by_subject(context, item))
    )
    blocks = (
        Paragraph(joined((price, context.once(bare_tag, access), category), " "), "headline"),
        *entry_picture(context, entry, "right"),
        *context.paragraphs(item.notes),
        *section(context, "nogum.item", "tags", [Facts(tags, "tags")]),
        *protection_line(context, item),
        *section(context, "nogum.item", "tally", tally(context, item)),
        *(
            [Paragraph((context.say("nogum.item.source", source=item.source),))]
            if item.source
            else []
        ),
        tool_link(context, "workshop", "nogum.workshop-page.open", item=entry.id),
        Mentions(context.ref("item", entry.id), context.say("nogum.bazaar.mentions")),
    )
    world = context.shelf.values(SETTINGS).get(entry.folder)
    short = " · ".join([price.text, *([context.name(world.name)] if world else [])])
    summary = context.summary(item.notes) or short
    trail = (context.ref("page", "bazaar"), setting)
    return entry_page(context, entry, "item", "bazaar", blocks, summary, short, trail)


def _explained(context: Context, subject: str, tag: Badge) -> tuple[Inlines, Inlines]:
    return (context.once(bare_tag, tag),), (tag.tip, *context.once(see_also, subject))


def tally(context: Context, item: Item) -> Iterator[Block]:
    worked = context.shelf.derive(quote, item, context.shelf.one(RATES))
    lines = (
        (
            (context.ref("rule", it.rule), Break(), context.name(line_phrase(it))),
            vars(it.price).values(),
        )
        for it in worked.lines
    )
    totals = {"derived" if item.exception else "total": worked.total}
    totals |= {"printed": item.price} if item.exception and item.price else {}
    foot = (
        (context.say(f"nogum.tally.{key}"), vars(price).values()) for key, price in totals.items()
    )
    head = [context.say(f"nogum.tally.{name}") for name in ("step", "points", "keys")]
    yield tally_table(context, head, lines, foot)
    if item.exception:
        title = (context.say(f"nogum.exception.{item.exception.kind}"),)
        yield Panel("warning", context.paragraphs(item.exception.reason), title)


def tally_directive(context: Context, item: str) -> Iterator[Block]:
    entry = context.shelf.get(ITEMS, item)
    yield Panel("tally", tuple(tally(context, entry.value)), (context.ref("item", entry.id),))


def price_figure(context: Context, item: str) -> object:
    return price_phrase(context.shelf.get(ITEMS, item).value.price or Price())
