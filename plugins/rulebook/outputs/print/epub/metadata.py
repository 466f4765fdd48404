"""What the package says of its book."""

import re
import uuid
from collections.abc import Iterator

from rulebook.outputs.html import tag, text
from rulebook.outputs.print.epub import accessibility
from rulebook.outputs.print.epub.markup import Markup
from rulebook.outputs.print.model import Binding

# EPUB demands a date. This is the earliest that a ZIP file can hold.
MODIFIED = "1980-01-01T00:00:00Z"


def metadata(markup: Markup) -> Iterator[str]:
    """To be read once every chapter is drawn."""
    binding, book, foreign = markup.binding, markup.binding.imprint, markup.foreign
    facts = [
        ("title", " · ".join(filter(None, dict.fromkeys((book.title, book.series))))),
        ("language", binding.lang),
        ("creator", book.credit),
        ("publisher", book.publisher),
        ("date", book.date),
        ("description", book.summary),
        # Apart, since an element has one language.
        ("rights", book.credit),
        ("rights", book.notice),
    ]
    yield tag("dc:identifier", identifier(binding), id="id")
    for name, value in facts:
        if value:
            yield tag(f"dc:{name}", text(value), xml_lang=foreign.passages.get(value, ""))
    # A year or a month alone stands for its first day.
    yield tag("meta", book.date + MODIFIED[len(book.date) :], property="dcterms:modified")
    if book.printing:
        yield tag("meta", text(book.printing), property="schema:bookEdition")
    for name, value in accessibility.properties(markup.shown, bool(binding.indexes)):
        yield tag("meta", value, property=f"schema:{name}")
    summary = accessibility.summary(markup.shown, bool(binding.indexes), binding.words)
    lang = foreign.phrases.get("epub.structure", "")
    yield tag("meta", text(summary), property="schema:accessibilitySummary", xml_lang=lang)
    yield tag("meta", name="cover", content="cover.png")


def identifier(binding: Binding) -> str:
    """A library takes two files with one identifier for the same book, and keeps the later.

    So a named edition keeps its identifier through corrections, which change only its date.
    """
    book = binding.imprint
    if isbn := book.isbns.get("epub"):
        return "urn:isbn:" + re.sub("[^0-9X]", "", isbn.upper())
    name = f"{book.series or book.title}/{binding.name}/{book.edition}"
    edition = book.printing or book.date
    return uuid.uuid5(uuid.NAMESPACE_URL, f"{name}/{edition}" if edition else name).urn
