"""What another tool needs in order to follow the campaign in use."""

from rulebook.api import Blocks, Context, Tool
from rulebook.games.nogum.data import has_character_rules
from rulebook.games.nogum.engine.bazaar.items import Item
from rulebook.games.nogum.engine.characters.case import Case
from rulebook.games.nogum.engine.characters.skills import ARCANE, Pyramid
from rulebook.kit.tools import tool_words


def banner_words(context: Context) -> dict[str, str]:
    return {f"world.{key}": said for key, said in tool_words(context, "nogum.world").items()}


def bazaar_banner(context: Context) -> Blocks:
    """It narrows the list that follows it. With no campaign in use, it shows nothing."""
    if not has_character_rules(context.shelf):
        return ()
    return (Tool("nogum", "campaign-filter", {"words": banner_words(context)}),)


def spheres_needed(pyramid: Pyramid, case: Case) -> list[str]:
    """A campaign whose world lacks one of these does not offer the case file."""
    skills = (pyramid.skills[key] for key in case.training.skills if key in pyramid.skills)
    return sorted({each.sphere for each in skills})


def item_needs(item: Item) -> list[str]:
    """The Spheres without which a world has no such item (4.7)."""
    return [ARCANE] if item.spell else []
