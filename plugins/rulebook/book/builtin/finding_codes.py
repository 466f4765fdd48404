"""The page that explains each finding's code, made from the words that report them."""

import re
from collections.abc import Iterator

from rulebook.book.document import Block, Code, Heading, Inlines, Page, Paragraph, Strong
from rulebook.book.interface.context import Context
from rulebook.book.interface.game import Part
from rulebook.core.wording import SLOT, Words

NAME = "checks"


def codes(words: Words) -> list[str]:
    return sorted(key[8:] for key in words.texts if re.fullmatch(r"finding\.[a-z0-9-]+", key))


def checks_page(context: Context) -> Iterator[Page]:
    """A book that writes a page of the same name keeps its own."""
    if NAME in context.content.chapters(""):
        return
    summary = context.say("checks.summary")
    blocks = (
        Paragraph((summary,)),
        Paragraph(_inlines(context, "checks.how")),
        *(block for code in codes(context.shelf.words) for block in _entry(context, code)),
    )
    yield Page("", NAME, context.say("checks.title"), blocks, role="listing", summary=summary)


def _entry(context: Context, code: str) -> Iterator[Block]:
    key, texts = f"finding.{code}", context.shelf.words.texts
    yield Heading(2, (Code(code),), code)
    yield Paragraph(_inlines(context, key))
    if f"{key}.why" in texts:
        yield Paragraph(_inlines(context, f"{key}.why"))
    if f"{key}.fix" in texts:
        yield Paragraph(
            (Strong((context.say("checks.fix"),)), " ", *_inlines(context, f"{key}.fix"))
        )


def _inlines(context: Context, key: str) -> Inlines:
    """A phrase with a label for each parameter, and its backquotes as code."""
    template = context.shelf.words.texts[key].pick(context.lang)
    text = SLOT.sub(lambda slot: _label(context, slot), template)
    pieces = text.replace("….", "…").split("`")
    return tuple(Code(each) if n % 2 else each for n, each in enumerate(pieces) if each)


def _label(context: Context, slot: re.Match[str]) -> str:
    name, style, _, plural = slot.groups()
    if plural is not None or style == "lines":
        return plural or ""
    key = f"slot.{name}"
    return f"‹{context.say(key)}›" if key in context.shelf.words.texts else "…"


EXPLANATIONS_PART = Part(pages=(checks_page,))
