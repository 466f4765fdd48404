"""Blocks that most generated pages need. A `prefix` and a name make a phrase's key."""

from collections.abc import Iterable, Mapping

from rulebook.book.document import Block, Blocks, Facts, Heading, Inline, Inlines, Row, row
from rulebook.book.interface.context import Context
from rulebook.core.text import Text


def section(context: Context, prefix: str, name: str, blocks: Iterable[Block]) -> Blocks:
    """`blocks` under a heading whose anchor is `name`; nothing if there are none."""
    body = tuple(blocks)
    return (context.once(_heading, prefix, name), *body) if body else ()


def _heading(context: Context, prefix: str, name: str) -> Heading:
    return Heading(2, (context.say(f"{prefix}.{name}"),), name)


def prose(context: Context, texts: Iterable[Text]) -> Blocks:
    return tuple(block for text in texts for block in context.paragraphs(text))


def table_head(context: Context, prefix: str, *names: str) -> Row:
    return row(*(context.say(f"{prefix}.{name}") for name in names))


def facts(pairs: Iterable[tuple[str, Inline | Inlines]], role: str = "") -> Facts:
    """Each pair is a label and its value. One whose value is empty is left out."""
    return Facts(tuple(((label,), row(value)[0]) for label, value in pairs if value), role)


def named_facts(
    context: Context, prefix: str, values: Mapping[str, Inline | Inlines], role: str = ""
) -> Facts:
    """The same, where each label is a phrase."""
    return facts(((context.say(f"{prefix}.{name}"), it) for name, it in values.items()), role)
