"""A tool on a page of its own, folded into a chapter, and linked from an entry.

A tool's phrases start with one key, `GAME.TOOL-page` unless `words` gives another: that is its
page's title, and `.summary`, `.more` and `.try` follow it.
"""

from collections.abc import Callable, Iterable, Iterator
from dataclasses import replace
from enum import Enum
from typing import Any
from urllib.parse import urlencode

from rulebook.book.document import Block, Page, Panel, Paragraph, Ref, Tool
from rulebook.book.interface.context import Context
from rulebook.book.interface.game import Part
from rulebook.core.json_values import to_plain
from rulebook.core.text import Text
from rulebook.core.wording import Phrase
from rulebook.source.shelf import Dataset


def page_of(context: Context, name: str, *blocks: Block, words: str = "") -> Page:
    """The page of the tool `name`, holding just `blocks`."""
    key = words or f"{context.game}.{name}-page"
    summary = context.say(f"{key}.summary")
    return Page(context.game, name, context.say(key), blocks, role="tool", summary=summary)


def tool_page(context: Context, tool: Tool) -> Page:
    """The usual page: its summary, the tool, and `.more`."""
    key = f"{context.game}.{tool.name}-page"
    more = context.text(context.say(f"{key}.more"))
    # A book may leave out the chapters that these words point to.
    more = tuple(replace(it, optional=True) if isinstance(it, Ref) else it for it in more)
    summary = Paragraph((context.say(f"{key}.summary"),), "lead")
    return page_of(context, tool.name, summary, tool, Paragraph(more))


def plain_tool_page(context: Context, tool: Tool) -> Page:
    """The tool comes first, and then `.more`, whose references must all lead somewhere."""
    more = context.text(context.say(f"{context.game}.{tool.name}-page.more"))
    return page_of(context, tool.name, tool, Paragraph(more))


def folded(context: Context, tool: Tool, label: str = "") -> Panel:
    """Closed, it fetches nothing. `label` is the key of its title, if not `.try`."""
    key = label or f"{context.game}.{tool.name}-page.try"
    return Panel("folded", (tool,), (context.say(key),))


def tool_part(
    name: str,
    make: Callable[[Context], Tool],
    fallback: Callable[[Context], Iterable[Block]],
    needs: Dataset[Any] | None = None,
) -> Part:
    """A tool's usual page, with its `fallback`, and `::NAME`, which folds it into a chapter.

    A book without the dataset that it `needs` has no such page.
    """

    def page(context: Context) -> Iterator[Page]:
        if needs is None or context.shelf.has(needs):
            printed = tuple(fallback(context))
            yield tool_page(context, replace(context.once(make), fallback=printed))

    def directive(context: Context) -> Iterator[Block]:
        yield folded(context, context.once(make))

    return Part(pages=(page,), directives={name: directive})


def tool_link(context: Context, name: str, label: str, /, **query: str) -> Paragraph:
    """Opens a tool's page on something. `label` is a phrase's key. Print leaves the link out."""
    link = Ref(context.game, "page", name, (context.say(label),), query=urlencode(query))
    return Paragraph((link,), "opens-tool")


def worded(context: Context, answer: object) -> object:
    """An engine's answer as the browser would get it, so that a page opens before Python does."""
    return to_plain(answer, lambda it: context.name(it) if isinstance(it, Phrase) else it)


def tool_words(context: Context, *prefixes: str) -> dict[str, str]:
    """The unfilled phrases under each prefix, for a script. A later prefix overrides an earlier."""
    groups = (context.shelf.words.under(prefix, context.lang) for prefix in prefixes)
    return {key: text for group in groups for key, text in group.items()}


def enum_names(context: Context, members: Iterable[Enum]) -> dict[str, str]:
    """Each member's name in words, by its value."""
    return {each.value: context.name(each) for each in members}


def in_every_language(context: Context, key: str) -> Text:
    """A phrase as a data file's text, such as the name that a new sheet starts with."""
    text = context.shelf.words.texts[key]
    return Text({lang: text.pick(lang) for lang in context.shelf.languages})
