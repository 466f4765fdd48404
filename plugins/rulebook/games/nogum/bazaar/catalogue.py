"""The Bazaar's lists: all of it, one setting, or one category."""

from collections.abc import Callable, Iterable, Iterator
from dataclasses import replace
from enum import StrEnum
from typing import Literal

from rulebook.api import (
    Badge,
    Block,
    Card,
    Cards,
    Catalogue,
    Context,
    Entry,
    Filter,
    Heading,
    Inlines,
    Mark,
    Mentions,
    Page,
    Panel,
    Paragraph,
    Shelf,
    Strong,
    joined,
    sort_key,
)
from rulebook.games.nogum.bazaar.tags import access_tag, item_tags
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

ORDERS = ("name", "keys,points", "-keys,-points", "points,keys", "access")


def settings_in_order(shelf: Shelf) -> dict[str, Setting]:
    return dict(sorted(shelf.values(SETTINGS).items(), key=lambda it: it[1].order))


def price_badge(context: Context, item: Item) -> Badge:
    text = context.name(price_phrase(item.price or Price()))
    if item.price_note:
        text += f" ({context.name(item.price_note)})"
    return Badge(text[:1].upper() + text[1:], "price")


def item_card(context: Context, entry: Entry[Item]) -> Card:
    item, price = entry.value, entry.value.price or Price()
    tags = [replace(tag, tip="") for tag in (access_tag(context, item), *item_tags(context, item))]
    if item.exception:
        tags.append(Badge(context.say("nogum.label.exception"), "exception"))
    attack = item.attack
    facets = {
        "id": entry.id,
        "names": " ".join(item.name.values()),
        "setting": entry.folder,
        "category": item.category,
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
        {name: str(value) for name, value in facets.items() if value not in (None, "")},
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
            for key, setting in settings_in_order(context.shelf).items()
        ),
        "settings",
    )
    yield _category_links(context)


def _category_links(context: Context) -> Paragraph:
    return _links(context, "category", Category)


def _links(context: Context, kind: str, keys: Iterable[str]) -> Paragraph:
    label: Inlines = (Strong((context.say(f"nogum.bazaar.by-{kind}"),)), " ")
    return Paragraph(label + joined((context.ref(kind, key) for key in keys), " "), "chips")


class Listings:
    """Makes each item's card once, for the three lists that show it."""

    def __init__(self, context: Context) -> None:
        self.context = context
        self.settings = settings_in_order(context.shelf)
        entries = context.shelf.all(ITEMS).values()
        self.entries = sorted(entries, key=lambda it: sort_key(context.name(it.value.name)))
        self.cards = {entry.id: item_card(context, entry) for entry in self.entries}

    def pages(self) -> Iterator[Page]:
        context = self.context
        summary = context.say("nogum.bazaar.summary", items=len(self.entries))
        browse = (_links(context, "setting", self.settings), _category_links(context))
        blocks = (
            Paragraph((summary,), "lead"),
            Panel("folded", browse, (context.say("nogum.bazaar.browse"),)),
            self._catalogue(self._by_setting(self.entries), self.entries, ""),
        )
        mark = Mark("catalogue", "bazaar", summary, (context.say("nogum.bazaar.short"),))
        title = context.say("nogum.bazaar")
        yield Page(context.game, "bazaar", title, blocks, "listing", summary=summary, marks=(mark,))
        for key, setting in self.settings.items():
            yield self._setting_page(key, setting)
        for category in Category:
            entries = [entry for entry in self.entries if entry.value.category is category]
            summary = context.say(f"nogum.means.{category}")
            catalogue = self._catalogue(self._by_setting(entries), entries, "category")
            blocks_of = (Paragraph((summary,), "lead"), catalogue)
            title = context.say(f"nogum.categories.{category}")
            yield self._page("categories", title, blocks_of, Mark("category", category, summary))

    def _page(self, folder: str, title: str, blocks: tuple[Block, ...], mark: Mark) -> Page:
        name, trail = f"bazaar/{folder}/{mark.id}", (self.context.ref("page", "bazaar"),)
        game, marks = self.context.game, (mark,)
        return Page(game, name, title, blocks, "listing", "", mark.summary, marks, trail)

    def _setting_page(self, key: str, setting: Setting) -> Page:
        context = self.context
        entries = [entry for entry in self.entries if entry.folder == key]
        titles = {group.id: context.name(group.name) for group in setting.groups}
        sections = [
            *self._sections(titles, entries, lambda entry: entry.value.group),
            *self._sections(
                {"other": context.say("nogum.bazaar.other")},
                [entry for entry in entries if entry.value.group not in titles],
                lambda _: "other",
            ),
        ]
        blocks = (
            Paragraph(context.text(setting.summary or ""), "lead"),
            self._catalogue(sections, entries, "setting"),
            Mentions(context.ref("setting", key), context.say("nogum.bazaar.mentions")),
        )
        mark = Mark("setting", key, context.summary(setting.summary))
        return self._page("settings", context.name(setting.name), blocks, mark)

    def _by_setting(self, entries: list[Entry[Item]]) -> Iterator[Block]:
        titles = {key: self.context.name(each.name) for key, each in self.settings.items()}
        return self._sections(titles, entries, lambda entry: entry.folder)

    def _sections(
        self,
        titles: dict[str, str],
        entries: list[Entry[Item]],
        section_of: Callable[[Entry[Item]], str | None],
    ) -> Iterator[Block]:
        for key, title in titles.items():
            if cards := tuple(self.cards[each.id] for each in entries if section_of(each) == key):
                yield Heading(2, (title,), key)
                yield Cards(cards)

    def _catalogue(
        self, sections: Iterable[Block], entries: list[Entry[Item]], fixed: str
    ) -> Catalogue:
        """`fixed` is the facet that all of `entries` share, and so needs no filter."""
        filters = tuple(each for each in self._filters(entries) if each.name != fixed)
        orders = tuple((self.context.say(f"nogum.order.{each}"), each) for each in ORDERS)
        return Catalogue(tuple(sections), filters, orders)

    def _filters(self, entries: list[Entry[Item]]) -> Iterator[Filter]:
        """Only the options that some card has are offered."""
        say, name = self.context.say, self.context.name
        facets = [self.cards[entry.id].facets for entry in entries]

        def present(facet: str) -> set[str]:
            return {value for each in facets for value in each.get(facet, "").split()}

        def members(*values: StrEnum) -> dict[str, str]:
            return {value.value: name(value) for value in values}

        def numbers(facet: str) -> dict[str, str]:
            return {value: value for value in sorted(filter(str.isdigit, present(facet)), key=int)}

        choices: list[tuple[str, Literal["one", "any", "most"], dict[str, str]]] = [
            ("setting", "one", {key: name(each.name) for key, each in self.settings.items()}),
            ("category", "one", members(*Category)),
            ("points", "most", numbers("points")),
            ("keys", "most", numbers("keys")),
            ("access", "any", numbers("access") | {"none": say("nogum.label.no-access")}),
            ("damage", "any", numbers("damage") | members(Damage.SPECIAL, Tag.REAPER)),
            ("dodge", "any", members(*Dodge)),
            ("soak", "any", members(*Soak)),
            ("effect", "any", members(*EffectKind, *Free)),
        ]
        for facet, kind, labels in choices:
            there = present(facet)
            if options := tuple(pair for pair in labels.items() if pair[0] in there):
                yield Filter(facet, say(f"nogum.filter.{facet}"), kind, options)


def listing_pages(context: Context) -> Iterator[Page]:
    return Listings(context).pages()
