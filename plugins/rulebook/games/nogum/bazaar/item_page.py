"""An item's own page: what it does, and its price worked line by line."""

from collections.abc import Iterator

from rulebook.api import (
    Badge,
    Block,
    Break,
    Context,
    Entry,
    Facts,
    Heading,
    Mark,
    Mentions,
    Page,
    Panel,
    Paragraph,
    Ref,
    Row,
    Table,
    joined,
    row,
)
from rulebook.games.nogum.bazaar.catalogue import price_badge
from rulebook.games.nogum.bazaar.glossary_links import see_also
from rulebook.games.nogum.bazaar.protection import protection_line
from rulebook.games.nogum.bazaar.tags import access_tag, tags_by_subject
from rulebook.games.nogum.data import ITEMS, RATES, SETTINGS
from rulebook.games.nogum.engine.bazaar.items import Item, Price
from rulebook.games.nogum.engine.bazaar.pricing import quote
from rulebook.games.nogum.engine.bazaar.working import line_phrase, price_phrase


def item_pages(context: Context) -> Iterator[Page]:
    return (_page(context, entry) for entry in context.shelf.all(ITEMS).values())


def _page(context: Context, entry: Entry[Item]) -> Page:
    item = entry.value
    setting = context.ref("setting", entry.folder, optional=True)
    category = context.ref("category", item.category, context.name(item.category))
    access = access_tag(context, item)
    price = price_badge(context, item)
    tags = tuple(
        ((Badge(tag.text, tag.role),), (tag.tip, *see_also(context, subject)))
        for subject, tag in (("access", access), *tags_by_subject(context, item))
    )
    blocks = (
        Paragraph(joined((price, Badge(access.text, access.role), category), " "), "headline"),
        *context.paragraphs(item.notes),
        Heading(2, (context.say("nogum.item.tags"),), "tags"),
        Facts(tags, "tags"),
        *protection_line(context, item),
        Heading(2, (context.say("nogum.item.tally"),), "tally"),
        *tally(context, item),
        *(
            [Paragraph((context.say("nogum.item.source", source=item.source),))]
            if item.source
            else []
        ),
        _workshop_link(context, entry.id),
        Mentions(context.ref("item", entry.id), context.say("nogum.bazaar.mentions")),
    )
    world = context.shelf.values(SETTINGS).get(entry.folder)
    summary = " · ".join([price.text, *([context.name(world.name)] if world else [])])
    mark = Mark("item", entry.id, summary, former_ids=item.former_ids, place=entry.place())
    return Page(
        context.game,
        f"bazaar/{entry.id}",
        context.name(item.name),
        blocks,
        role="entry",
        summary=context.summary(item.notes) or summary,
        marks=(mark,),
        trail=(context.ref("page", "bazaar"), setting),
        former_names=tuple(f"bazaar/{old}" for old in item.former_ids),
        source=entry.file,
    )


def _workshop_link(context: Context, key: str) -> Paragraph:
    label = context.say("nogum.workshop-page.open")
    link = Ref(context.game, "page", "workshop", (label,), query=f"item={key}")
    return Paragraph((link,), "opens-tool")


def tally(context: Context, item: Item) -> Iterator[Block]:
    worked = quote(item, context.shelf.one(RATES))

    def figures(price: Price, zero: str = "0") -> Row:
        return row(*(context.name(amount or zero) for amount in (price.points, price.keys)))

    rows = tuple(
        row((context.ref("rule", line.rule), Break(), context.name(line_phrase(line))))
        + figures(line.price, "—")
        for line in worked.lines
    )
    total = "nogum.tally.derived" if item.exception else "nogum.tally.total"
    foot = [row(context.say(total)) + figures(worked.total)]
    if item.exception and item.price:
        foot.append(row(context.say("nogum.tally.printed")) + figures(item.price))
    head = row(*(context.say(f"nogum.tally.{name}") for name in ("step", "points", "keys")))
    yield Table(head, rows, foot=tuple(foot), numeric=(1, 2), role="tally")
    if item.exception:
        title = (context.say(f"nogum.exception.{item.exception.kind}"),)
        yield Panel("warning", context.paragraphs(item.exception.reason), title)


def tally_directive(context: Context, item: str) -> Iterator[Block]:
    entry = context.shelf.get(ITEMS, item)
    yield Panel("tally", tuple(tally(context, entry.value)), (context.ref("item", entry.id),))


def price_figure(context: Context, item: str) -> object:
    return price_phrase(context.shelf.get(ITEMS, item).value.price or Price())
