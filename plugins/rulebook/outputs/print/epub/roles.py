"""What each part of a book is: `epub:type` tells an e-reader, and `role` a screen reader."""

from typing import TypeGuard

from rulebook.book.document import Heading, Panel
from rulebook.core.text import slug
from rulebook.outputs.html import tag
from rulebook.outputs.print.model import Chapter

# By a page's name or its title.
KINDS = {
    **dict.fromkeys(("credits", "creditos"), "credits"),
    **dict.fromkeys(("glossary", "glosario"), "glossary"),
    **dict.fromkeys(("errata", "erratas"), "errata"),
    **dict.fromkeys(("introduction", "introduccion"), "introduction"),
}


def kind_of(chapter: Chapter) -> str:
    """A chapter of terms, with no other sections, is the glossary under any name."""
    blocks = chapter.blocks
    if any(map(is_term, blocks)) and not any(isinstance(each, Heading) for each in blocks):
        return "glossary"
    name = chapter.anchor.removeprefix("p-").rpartition(".")[2]
    return KINDS.get(name) or KINDS.get(slug(chapter.title), "chapter")


def is_term(block: object) -> TypeGuard[Panel]:
    return isinstance(block, Panel) and block.role == "term" and bool(block.blocks)


def section(kind: str, body: str, heading: str = "") -> str:
    """`heading` is the id of the title by which it is announced."""
    label = {"aria-labelledby": heading}
    return tag("section", body, epub_type=kind, role=f"doc-{kind}", **label)
