"""No heading ends a page or a column, even with a line or two that only describe it."""

import io
import random
from dataclasses import replace

import pytest

from helpers.layout.measured_pdf import MM, Words, measured, printed
from helpers.plain_book import plain_book
from rulebook.book import document as doc
from rulebook.outputs.print.binding import Binder
from rulebook.outputs.print.options import Paper, PrintOptions
from rulebook.outputs.print.pdf.job import prepare
from rulebook.outputs.print.pdf.typeset import typeset
from rulebook.outputs.print.theme import Theme

SECTIONS = 48


def section(n, chance, words):
    """`Title7` is its heading, and `Text7` the first word of its substance."""
    text = f"Text{n}"
    rows = tuple(doc.row(words(1), words(2)) for _ in range(chance.choice([4, 24])))
    substance = chance.choice(
        [
            doc.Facts((doc.row(text, "a"), *rows[:4])),
            doc.Table(doc.row("A", "B"), (doc.row(text, "b"), *rows)),
            doc.Panel("note", (doc.Paragraph((f"{text} {words(60)}",)),)),
        ]
    )
    lead, tags = (doc.Paragraph((words(3),), role) for role in ("lead", "headline"))
    line = doc.Paragraph((words(5),))
    under = doc.Heading(3, ("Part",), f"part-{n}")
    opening = chance.choice([(), (tags,), (tags, lead), (lead, line), (line, under)])
    filler = doc.Paragraph((words(chance.randint(50, 110)),))
    return (doc.Heading(2, (f"Title{n}",), f"title-{n}"), *opening, substance, filler)


@pytest.mark.parametrize("options", [PrintOptions(paper=Paper.TRADE), PrintOptions(columns=2)])
def test_a_heading_shares_its_column_with_the_start_of_its_text(tmp_path, options):
    chance, words = random.Random(3), Words()
    book = plain_book(tmp_path, {"en/duel/a.md": "# One\n\nText."})
    binding = Binder(book, "duel", "en", options, "").whole()
    blocks = tuple(block for n in range(SECTIONS) for block in section(n, chance, words))
    chapter = replace(binding.chapters[0], blocks=blocks)
    binding = replace(binding, divisions=(("", (chapter,)),))
    data, findings = typeset(prepare(binding, "book", options, Theme()))
    assert findings == []
    columns = {
        word["text"]: (page.number, options.columns == 2 and word["x0"] > page.width / 2)
        for page in measured(io.BytesIO(data))
        for word in page.words
        # The running head repeats a heading.
        if word["top"] > 50
    }
    assert [n for n in range(SECTIONS) if columns[f"Title{n}"] != columns[f"Text{n}"]] == []


def test_a_running_head_keeps_to_one_line(tmp_path):
    title = "Wide Mammoths Wander " * 4
    files = {"a.md": f"# {title}\n\n## 1.1 {title}\n\n{Words()(700)}"}
    page = printed(tmp_path, files, "--paper", "5.5x8.5")[-1]
    head = [it for it in page.words if it["bottom"] < 18 * MM]
    assert max(it["top"] for it in head) - min(it["top"] for it in head) < 2
    assert [it["text"][-1] for it in head].count("…") == 2
