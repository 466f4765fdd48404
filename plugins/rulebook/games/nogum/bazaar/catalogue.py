"""The Bazaar's lists: all of it, one setting, or one category."""

from collections.abc import Iterable, Iterator

from rulebook.api import (
    Badge,
    Block,
    Card,
    Cards,
    Catalogue,
    Context,
    Entry,
    Inlines,
    Mark,
    Mentions,
    Page,
    Panel,
    Paragraph,
    Strong,
    Text,
    joined,
    strung,
)
from rulebook.games.nogum.bazaar.tags import access_tag, bare_tag, item_tags
from rulebook.games.nogum.data import ITEMS, SETTINGS, Setting
from rulebook.games.nogum.engine.bazaar.items import (
    Category,
    Damage,
    Dodge,
    EffectKind,
    Free,
    Item,
    Price,
    Soak,
    Tag,
)
from rulebook.games.nogum.engine.bazaar.working import price_phrase
from rulebook.games.nogum.following import bazaar_banner, item_needs
from rulebook.kit.catalogue.entries import by_order, kept
from rulebook.kit.catalogue.lists import CardLists, Facet, Section, card_facets, list_page, sections
from rulebook.kit.catalogue.pictures import with_thumbnail
from rulebook.kit.tools import enum_names

ORDERS = ("name", "keys,points", "-keys,-points", "points,keys", "access")


def price_badge(context: Context, item: Item) -> Badge:
    return context.once(_price_badge, item.price or Price(), item.price_note)


def _price_badge(context: Context, price: Price, note: Text | None) -> Badge:
    text = context.name(price_phrase(price))
    after = (" (", context.name(note), ")") if note else ()
    return Badge(strung((text[:1].upper() + text[1:], *after)), "price")


def item_card(context: Context, entry: Entry[Item]) -> Card:
    item, price = entry.value, entry.value.price or Price()
    explained = (access_tag(context, item), *item_tags(context, item))
    tags = [context.once(bare_tag, tag) for tag in explained]
    if item.exception:
        tags.append(Badge(context.say("nogum.label.exception"), "exception"))
    attack = item.attack
    facets = {
        "setting": entry.folder,
        "category": item.category,
        "needs": " ".join(item_needs(item)),
        "access": "none" if item.access is None else item.access,
        "points": price.points,
        "keys": price.keys,
        "damage": attack and ("reaper" if attack.reaper else attack.damage),
        "dodge": attack and attack.dodge,
        "soak": attack and attack.soak,
        "effect": " ".join([*(each.kind for each in item.effects), *filter(None, [item.free])]),
    }
    return Card(
        (context.ref("item", entry.id, context.name(item.name)),),
        (Paragraph(joined(tags, " "), "tags"), *context.paragraphs(item.notes)),
        (price_badge(context, item),),
        "item",
        card_facets(entry, facets),
    )


def items_directive(context: Context, item: str, *more: str) -> Iterator[Block]:
    yield Cards(tuple(item_card(context, context.shelf.get(ITEMS, key)) for key in (item, *more)))


def bazaar_directive(context: Context) -> Iterator[Block]:
    entries = context.shelf.all(ITEMS).values()
    yield Cards(
        tuple(
            Card(
                (context.ref("setting", key),),
                context.paragraphs(setting.summary),
                (Badge(str(sum(entry.folder == key for entry in entries)), "count"),),
            )
            for key, setting in by_order(context.shelf, SETTINGS).items()
        ),
        "settings",
    )
    yield _links(context, "category", Category)


def _links(context: Context, kind: str, keys: Iterable[str]) -> Paragraph:
    label: Inlines = (Strong((context.say(f"nogum.bazaar.by-{kind}"),)), " ")
    return Paragraph(label + joined((context.ref(kind, key) for key in keys), " "), "chips")


def listing_pages(context: Context) -> Iterator[Page]:
    settings = by_order(context.shelf, SETTINGS)
    titles = {key: context.name(each.name) for key, each in settings.items()}
    card = kept(context, ITEMS, item_card)

    def pictured(_: Context, entry: Entry[Item]) -> Card:
        place = entry.place("image", "file")
        return with_thumbnail(context, card(entry), entry, entry.value.image, place)

    lists = CardLists(context, ITEMS, pictured, _facets(context, titles), ORDERS)

    banner = bazaar_banner(context)

    def by_setting(entries: list[Entry[Item]], fixed: str = "") -> Catalogue:
        return lists.catalogue(sections(entries, titles, lambda entry: entry.folder), fixed)

    def page(folder: str, title: str, mark: Mark, *blocks: Block) -> Page:
        name = f"bazaar/{folder}/{mark.id}"
        return list_page(context, name, title, blocks, mark, context.ref("page", "bazaar"))

    summary = context.say("nogum.bazaar.summary", items=len(lists.entries))
    links = (_links(context, "setting", settings), _links(context, "category", Category))
    browse = Panel("folded", links, (context.say("nogum.bazaar.browse"),))
    blocks = (Paragraph((summary,), "lead"), browse, *banner, by_setting(lists.entries))
    mark = Mark("catalogue", "bazaar", summary, (context.say("nogum.bazaar.short"),))
    yield list_page(context, "bazaar", context.say("nogum.bazaar"), blocks, mark)
    for key, setting in settings.items():
        entries = [entry for entry in lists.entries if entry.folder == key]
        yield page(
            "settings",
            titles[key],
            Mark("setting", key, context.summary(setting.summary)),
            Paragraph(context.text(setting.summary or ""), "lead"),
            *banner,
            lists.catalogue(by_group(context, setting, entries), "setting"),
            Mentions(context.ref("setting", key), context.say("nogum.bazaar.mentions")),
        )
    for category in Category:
        entries = [entry for entry in lists.entries if entry.value.category is category]
        mark = Mark("category", category, context.say(f"nogum.means.{category}"))
        title, lead = context.say(f"nogum.categories.{category}"), (mark.summary,)
        listed = by_setting(entries, "category")
        yield page("categories", title, mark, Paragraph(lead, "lead"), *banner, listed)


def by_group(
    context: Context, setting: Setting, entries: list[Entry[Item]]
) -> Iterator[Section[Item]]:
    titles = {group.id: context.name(group.name) for group in setting.groups}
    other = context.say("nogum.bazaar.other")
    return sections(entries, titles, lambda entry: entry.value.group, other)


def _facets(context: Context, settings: dict[str, str]) -> list[Facet]:
    return [
        Facet("setting", "one", settings),
        Facet("category", "one", enum_names(context, Category)),
        Facet("points", "most"),
        Facet("keys", "most"),
        Facet("access", "any", {"none": context.say("nogum.label.no-access")}),
        Facet("damage", "any", enum_names(context, (Damage.SPECIAL, Tag.REAPER))),
        Facet("dodge", "any", enum_names(context, Dodge)),
        Facet("soak", "any", enum_names(context, Soak)),
        Facet("effect", "any", enum_names(context, (*EffectKind, *Free))),
    ]
