"""A tool's stand-in is not printed where the book has the same table anyway."""

from collections import Counter

import pytest

from rulebook.book.document import Ref, Table, Tool, nodes_of, plain, walk
from rulebook.book.markdown.tree_rewrite import rewrite
from rulebook.outputs.print.binding import Binder
from rulebook.outputs.print.model import Jump
from rulebook.outputs.print.options import PrintOptions


def tables(blocks):
    """Their texts without references, which get their words only when a book is bound."""
    found = rewrite(nodes_of({Table}, blocks), lambda it: [] if isinstance(it, Ref) else None)
    return Counter(plain([each]) for each in found)


@pytest.mark.parametrize("game", ["nogum", "accelerated", "nova", "nemesis"])
def test_no_chapter_prints_a_stand_in_twice_and_none_is_lost(book, game):
    pages = [page for page in book.editions["es"].pages if page.game == game]
    standing_in = tables(nodes_of({Tool}, (page.blocks for page in pages)))
    binder = Binder(book, game, "es", PrintOptions())
    whole = binder.whole()
    assert standing_in
    for binding in (whole, *map(binder.handout, binder.handouts())):
        for chapter in binding.chapters:
            counts = tables(chapter.blocks)
            assert [text for text in standing_in if counts[text] > 1] == [], chapter.title
    *before, tools = (tables(chapter.blocks) for chapter in whole.chapters)
    assert not any(set(tools) & set(each) for each in before)
    assert len(set().union(tools, *before) & set(standing_in)) == len(standing_in)


def test_the_roller_refers_to_the_section_that_has_its_table(book):
    chapters = Binder(book, "nogum", "es", PrintOptions()).whole().chapters
    [tone] = [each for each in chapters if each.number == "1"]
    pointers = [each for each in walk(tone.blocks) if getattr(each, "role", "") == "pointer"]
    [jump] = nodes_of({Jump}, pointers)
    [section] = [each for each in tone.blocks if getattr(each, "number", "") == "1.4"]
    assert (jump.children, jump.to) == (("§1.4",), section.anchor)
