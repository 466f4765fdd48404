"""The lines of the title page: the edition, the licence, and who made the pictures."""

from collections.abc import Iterator, Mapping

from rulebook.outputs.html import tag, text
from rulebook.outputs.print.epub.foreign_text import ForeignText
from rulebook.outputs.print.epub.markup import Markup
from rulebook.outputs.print.model import Binding, Chapter


def edition_lines(binding: Binding, foreign: ForeignText) -> Iterator[str]:
    book, words = binding.imprint, binding.words
    if stated := " · ".join(filter(None, (book.printing, book.dated))):
        yield text(stated)
    if book.publisher:
        yield f"{foreign.said(words, 'published-by')} {text(book.publisher)}"
    for form, number in book.isbns.items():
        yield f"ISBN {text(number)} ({foreign.said(words, f'isbn.{form}')})"


def art_credits(markup: Markup, chapters: Mapping[str, Chapter]) -> str:
    """Each leads to its first picture in each chapter. `chapters` has the one in each file."""
    binding, marked = markup.binding, markup.foreign.marked
    cover = binding.imprint.cover_credit
    lines = [f"{marked(cover)} ({markup.said('cover')})"] if cover else []
    for each in binding.art_credits:
        firsts: dict[str, str] = {}
        for anchor in each.anchors:
            chapter = chapters[markup.files[anchor]]
            firsts.setdefault(chapter.anchor, markup.link(anchor, text(chapter.title)))
        lines.append(f"{marked(each.credit)} ({', '.join(firsts.values())})")
    listed = tag("ul", "".join(tag("li", line) for line in lines))
    return tag("h3", markup.said("art")) + listed if lines else ""
