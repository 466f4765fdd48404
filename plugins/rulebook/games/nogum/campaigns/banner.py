"""The line that says, in another tool, which campaign is in use."""

from rulebook.api import Blocks, Context, Tool
from rulebook.games.nogum.cases.tool_data import has_character_rules
from rulebook.kit.tools import tool_words


def banner_words(context: Context) -> dict[str, str]:
    return {f"world.{key}": said for key, said in tool_words(context, "nogum.world").items()}


def bazaar_banner(context: Context) -> Blocks:
    """It narrows the list that follows it. With no campaign in use, it shows nothing."""
    if not has_character_rules(context.shelf):
        return ()
    return (Tool("nogum", "campaign-filter", {"words": banner_words(context)}),)
