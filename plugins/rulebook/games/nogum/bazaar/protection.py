"""What an item gives its wearer in combat, in words."""

from collections.abc import Iterator

from rulebook.api import Block, Context, Paragraph, Strong
from rulebook.games.nogum.engine.bazaar.items import Item, Protection

GIFTS = ("fixed_soak", "dodge_bonus", "soak_bonus", "full_soak", "level")


def protection_words(context: Context, given: Protection) -> str:
    gifts = (
        context.say(f"nogum.protection.{name.replace('_', '-')}", amount=amount)
        for name in GIFTS
        if (amount := getattr(given, name))
    )
    when = context.summary(given.when) or context.say(f"nogum.protection.against.{given.bar}")
    return f"{', '.join(gifts)} ({when})"


def protection_line(context: Context, item: Item) -> Iterator[Block]:
    if item.protection:
        title = Strong((context.say("nogum.protection"),))
        yield Paragraph((title, f" {protection_words(context, item.protection)}."), "protection")
