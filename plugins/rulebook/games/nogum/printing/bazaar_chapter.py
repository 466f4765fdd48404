"""The Bazaar as one chapter: each item once, with the working of its price."""

from collections.abc import Iterator
from functools import partial

from rulebook.api import (
    Badge,
    Block,
    Context,
    Entry,
    Facts,
    Heading,
    Inlines,
    Mark,
    Page,
    Panel,
    Paragraph,
    Ref,
    Selection,
    Strong,
    Table,
    joined,
    row,
    sort_key,
)
from rulebook.games.nogum.bazaar.catalogue import by_group, price_badge
from rulebook.games.nogum.bazaar.tags import access_tag, item_tags
from rulebook.games.nogum.data import ITEMS, RATES, SETTINGS, Setting
from rulebook.games.nogum.engine.bazaar.items import Category, Item, Price
from rulebook.games.nogum.engine.bazaar.pricing import quote
from rulebook.games.nogum.engine.bazaar.working import line_phrase, price_phrase
from rulebook.kit.blocks import facts
from rulebook.kit.catalogue.entries import by_name, by_order
from rulebook.kit.catalogue.pictures import entry_picture
from rulebook.kit.catalogue.printed_chapter import printed_entry, printed_list

TAG_ORDER = ("access", "damage", "dodge", "soak", "effect")


def shelves(context: Context, selection: Selection) -> dict[str, list[Entry[Item]]]:
    """The items of each setting that the edition keeps, by name."""
    entries = [each for each in by_name(context, ITEMS) if selection.keeps("item", each.id)]
    kept = {
        key: [entry for entry in entries if entry.folder == key]
        for key in by_order(context.shelf, SETTINGS)
        if key in selection.settings or not selection.settings
    }
    return {key: items for key, items in kept.items() if items or selection.entries is None}


def items_in(context: Context, setting: str) -> Iterator[Ref]:
    entries = context.shelf.all(ITEMS).values()
    return (context.ref("item", entry.id) for entry in entries if entry.folder == setting)


def tags_line(context: Context, item: Item) -> Paragraph:
    tags = (access_tag(context, item), *item_tags(context, item))
    badges = (Badge(context.name(item.category), "category"), *tags)
    return Paragraph(joined((Badge(each.text, each.role) for each in badges), " "), "tags")


def bazaar_chapter(context: Context, selection: Selection) -> Page:
    kept, settings = shelves(context, selection), by_order(context.shelf, SETTINGS)
    items = [entry.value for entries in kept.values() for entry in entries]
    lead = context.say("nogum.print.bazaar.lead", items=len(items))
    rules = (context.say("nogum.print.bazaar.rules"), " ", context.ref("page", "pricing"), ".")
    blocks: list[Block] = [
        Paragraph((lead,), "lead"),
        Paragraph(rules),
        Table(
            row(context.say("nogum.filter.setting"), context.say("nogum.print.bazaar.items")),
            tuple(row(context.ref("setting", key), str(len(each))) for key, each in kept.items()),
            numeric=(1,),
        ),
        *_legend(context, items),
    ]
    blocks += [_setting(context, key, settings[key], entries) for key, entries in kept.items()]
    title, marks = context.say("nogum.print.bazaar"), (Mark("catalogue", "bazaar"),)
    return Page(context.game, "bazaar", title, tuple(blocks), marks=marks)


def _legend(context: Context, items: list[Item]) -> Iterator[Block]:
    """What the site explains on each item's page is explained here once."""
    marks = tuple(Mark("category", each) for each in Category)
    yield Heading(2, (context.say("nogum.print.bazaar.legend"),), "legend", marks=marks)
    meanings = {context.name(each): context.say(f"nogum.means.{each}") for each in Category}
    tags = {tag for item in items for tag in (access_tag(context, item), *item_tags(context, item))}
    # Of two tags with one label, such as a physical and a social Reaper, the plainer explains it.
    plainest = sorted(tags, key=lambda tag: (len(tag.tip), tag.tip))
    for tag in sorted(plainest, key=lambda tag: (TAG_ORDER.index(tag.role), sort_key(tag.text))):
        meanings.setdefault(tag.text.partition(" (")[0], tag.tip)
    yield facts(meanings.items(), "legend")


def _setting(context: Context, key: str, setting: Setting, entries: list[Entry[Item]]) -> Panel:
    title, lead = context.name(setting.name), context.text(setting.summary or "")
    groups = by_group(context, setting, entries)
    return printed_list(Mark("setting", key), title, lead, groups, partial(_item, context))


def _item(context: Context, entry: Entry[Item]) -> Panel:
    item = entry.value
    blocks: list[Block] = [
        tags_line(context, item),
        *entry_picture(context, entry),
        *context.paragraphs(item.notes),
        Facts(tuple(_working(context, item)), "working"),
    ]
    if item.exception:
        kind = Strong((context.say(f"nogum.exception.{item.exception.kind}") + ".",))
        blocks.append(Paragraph((kind, " ", *context.text(item.exception.reason)), "exception"))
    if item.source:
        blocks.append(Paragraph((context.say("nogum.item.source", source=item.source),), "small"))
    return printed_entry(context, entry, "item", (price_badge(context, item),), blocks)


def _working(context: Context, item: Item) -> Iterator[tuple[Inlines, Inlines]]:
    def cost(price: Price) -> Inlines:
        return (context.name(price_phrase(price)) if price != Price() else "—",)

    worked = quote(item, context.shelf.one(RATES))
    for line in worked.lines:
        step = (Strong((context.name(line.rule),)), " · ", context.name(line_phrase(line)))
        yield step, cost(line.price)
    if item.exception:
        yield (Strong((context.say("nogum.tally.derived"),)),), cost(worked.total)
