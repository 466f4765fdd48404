"""The item workshop: the Bazaar, and the options of its form with what each one means."""

from collections.abc import Iterable
from dataclasses import is_dataclass, replace
from enum import StrEnum

from rulebook.api import Badge, Context, Entry, Shelf, Text, Tool, compact, to_plain
from rulebook.games.nogum.bazaar.pricing_page import rates_table
from rulebook.games.nogum.bazaar.tags import access_tag, attack_tags
from rulebook.games.nogum.data import ITEMS, RATES, SETTINGS
from rulebook.games.nogum.engine.bazaar import items
from rulebook.games.nogum.engine.bazaar.items import Attack, Category, Effect, Item
from rulebook.games.nogum.engine.tools.workshop import Filed
from rulebook.kit.catalogue.entries import by_order
from rulebook.kit.tools import tool_part, tool_words

# A value, its name and its meaning.
Option = tuple[object, str, str]


def _workshop(context: Context) -> Tool:
    return Tool("nogum", "workshop", context.deferred(_configure))


def _configure(context: Context) -> dict[str, object]:
    shelf = context.shelf
    rates = shelf.one(RATES)
    blank = Item(Text(dict.fromkeys(shelf.languages, "")), Category.WEAPON, access=0)
    return {
        "rates": to_plain(rates),
        "bazaar": shelf.derive(_bazaar, shelf),
        "settings": {
            key: {
                "name": context.name(each.name),
                "groups": [[group.id, context.name(group.name)] for group in each.groups],
            }
            for key, each in by_order(shelf, SETTINGS).items()
        },
        "blank": to_plain(blank),
        "attack": to_plain(Attack()),
        "protection": to_plain(items.Protection()),
        "effects": {
            kind.value: {
                "blank": to_plain(Effect(kind)) | dict.fromkeys(needed, 1),
                "fields": sorted(needed | allowed),
            }
            for kind, (needed, allowed) in items.EFFECT_FIELDS.items()
        },
        "options": to_plain(_item_options(context, blank) | _attack_options(context)),
        "fields": tool_words(context, "field"),
        "words": tool_words(context, "draft", "nogum.draft", "nogum.tally", "nogum.workshop"),
    }


def _bazaar(shelf: Shelf) -> str:
    """The same in every language, and wherever the workshop is shown."""

    def stated(value: object) -> object:
        if type(value) in (str, int) or not is_dataclass(value):
            return value
        fields = vars(value).items()
        return {name.removesuffix("_"): each for name, each in fields if each not in (None, ())}

    def filed(entry: Entry[Item]) -> Filed:
        usual = Filed(entry.id, entry.folder, entry.value)
        return usual if usual.file == entry.file else replace(usual, saved_as=entry.file)

    return compact(to_plain(list(map(filed, shelf.all(ITEMS).values())), stated))


def _item_options(context: Context, blank: Item) -> dict[str, list[Option]]:
    def explained(members: Iterable[StrEnum]) -> list[Option]:
        return [(it, context.name(it), context.say(f"nogum.means.{it}")) for it in members]

    power = access_tag(context, replace(blank, access=None))
    accesses: list[Option] = [
        (level, str(level), access_tag(context, replace(blank, access=level)).tip)
        for level in range(items.MOST_ACCESS + 1)
    ]
    return {
        "category": explained(Category),
        "access": [*accesses, ("", power.text, power.tip)],
        "kind": explained(items.EffectKind),
        "adjustment": explained(items.Adjustment),
        "free": [("", context.say("nogum.workshop.lasting"), ""), *explained(items.Free)],
        "covers": [(it, context.name(it), "") for it in items.Tag],
        "bar": [(it, context.name(it), "") for it in items.Bar],
    }


def _attack_options(context: Context) -> dict[str, list[Option]]:
    rates = context.shelf.one(RATES)

    def tag(role: str, attack: Attack) -> Badge:
        return next(each for each in attack_tags(context, attack) if each.role == role)

    damages: list[int | items.Damage] = [*range(rates.max_damage + 1), *items.Damage]
    levels: list[int | items.Reach] = [*range(2, rates.top_level + 1), *items.Reach]
    harms = {each: tag("damage", Attack(damage=each)) for each in damages}
    return {
        "harm": [
            ("", context.say("nogum.workshop.no-attack"), ""),
            *((value, badge.text, badge.tip) for value, badge in harms.items()),
            (items.Tag.REAPER, context.name(items.Tag.REAPER), ""),
        ],
        "reaper": [(it, context.name(it), tag("damage", Attack(reaper=it)).tip) for it in levels],
        "dodge": [(it, context.name(it), tag("dodge", Attack(dodge=it)).tip) for it in items.Dodge],
        "soak": [(it, context.name(it), tag("soak", Attack(soak=it)).tip) for it in items.Soak],
    }


WORKSHOP = tool_part("workshop", _workshop, rates_table)
