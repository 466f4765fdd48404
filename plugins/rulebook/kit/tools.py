"""A tool on a page of its own, and folded into a chapter. Its words are `GAME.TOOL-page.*`."""

from dataclasses import replace

from rulebook.book.document import Page, Panel, Paragraph, Ref, Tool
from rulebook.book.interface.context import Context


def tool_page(context: Context, tool: Tool) -> Page:
    key = f"{context.game}.{tool.name}-page"
    summary = context.say(f"{key}.summary")
    more = context.text(context.say(f"{key}.more"))
    # A book may leave out the chapters that these words point to.
    more = tuple(replace(it, optional=True) if isinstance(it, Ref) else it for it in more)
    blocks = (Paragraph((summary,), "lead"), tool, Paragraph(more))
    return Page(context.game, tool.name, context.say(key), blocks, role="tool", summary=summary)


def folded(context: Context, tool: Tool) -> Panel:
    return Panel("folded", (tool,), (context.say(f"{context.game}.{tool.name}-page.try"),))
