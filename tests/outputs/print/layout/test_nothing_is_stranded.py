"""What heads something else shares its page or column, and what floats keeps its shape."""

import io
import random
from dataclasses import replace

import pypdfium2
import pytest
import yaml

from helpers.commands import run
from helpers.layout.measured_pdf import MM, Words, find, measured, printed
from helpers.plain_book import plain_book
from rulebook.book import document as doc
from rulebook.outputs.print.binding import Binder
from rulebook.outputs.print.options import Paper, PrintOptions
from rulebook.outputs.print.pdf.job import prepare
from rulebook.outputs.print.pdf.typeset import typeset
from rulebook.outputs.print.theme import Theme

TRADE, TWO_COLUMNS = PrintOptions(paper=Paper.TRADE), PrintOptions(columns=2)
COUNT = 90


@pytest.fixture(scope="module")
def set_blocks(tmp_path_factory):
    book = plain_book(tmp_path_factory.mktemp("stranded"), {"en/duel/a.md": "# One\n\nText."})

    def pages(blocks, options, read=measured):
        binding = Binder(book, "duel", "en", options, "").whole()
        chapter = replace(binding.chapters[0], blocks=tuple(blocks))
        binding = replace(binding, divisions=(("", (chapter,)),))
        data, findings = typeset(prepare(binding, "book", options, Theme()))
        assert findings == []
        return read(io.BytesIO(data))

    return pages


def line(text, role=""):
    return doc.Paragraph((text,), role)


def table(first, rows, role=""):
    return doc.Table(
        doc.row("A", "B"), (doc.row(first, "b"), *[doc.row("a", "b")] * rows), role=role
    )


def bold_line(head, text):
    return [doc.Paragraph((doc.Strong((head,)),)), line(text + " so on" * 30)]


def list_head(head, text):
    return [doc.Bullets(((line(head), doc.Bullets(((line(text + " so on" * 20),),))),))]


def titled_box(head, text):
    blocks = (line("A line."), doc.Facts((doc.row(text, "b"),) * 6), line("so on " * 150))
    return [doc.Panel("note", blocks, title=(head,))]


def pair_of_figures(head, text):
    pair = doc.Panel("columns", (table("a", 2), table(text, 2)))
    return [doc.Heading(2, (head,), head.lower()), line("so on " * 45), pair]


def mentions(head, text):
    return [doc.Facts((doc.row("a", "b"), doc.row(head, "b"))), line(text + " so" * 60, "mentions")]


@pytest.mark.parametrize("kind", [bold_line, list_head, titled_box, pair_of_figures, mentions])
def test_a_head_shares_its_page_with_what_it_heads(set_blocks, kind):
    chance, blocks = random.Random(5), []
    for n in range(COUNT):
        blocks += [line("filler " * chance.randint(5, 60)), *kind(f"Head{n}", f"Text{n}")]
    pages = set_blocks(blocks, TRADE, pypdfium2.PdfDocument)
    texts = [page.get_textpage().get_text_bounded(top=600) for page in pages]
    page_of = {word: n for n, text in enumerate(texts) for word in text.split()}
    assert [n for n in range(COUNT) if page_of[f"Head{n}"] != page_of[f"Text{n}"]] == []


def sheet(name, rows):
    cards = [
        doc.Card((title,), tuple(line("skill") for _ in range(lines)))
        for title, lines in ((f"Tall{name}", 5), (f"Short{name}", 1))
    ]
    blocks = (doc.Cards(tuple(cards), role="spheres"), table(f"Last{name}", rows, "health"))
    return doc.Panel("sheet", blocks, title=(name,))


def test_a_named_sheet_that_nearly_fills_a_page_starts_one(set_blocks):
    pages = set_blocks([line("filler " * 200), sheet("Name", 40)], TRADE)
    assert find(pages, "Name")[0].number == find(pages, "filler")[0].number + 1


def test_the_cards_of_a_floating_sheet_start_level(set_blocks):
    pages = set_blocks([line("filler " * 400), sheet("Name", 2), line("The end.")], TWO_COLUMNS)
    assert find(pages, "TallName")[1]["top"] == find(pages, "ShortName")[1]["top"]


def test_sheets_that_end_a_chapter_leave_its_text_in_two_columns(set_blocks):
    words = Words()
    blocks = [*(line(words(100)) for _ in range(12)), *(sheet(f"N{n}", 25) for n in range(4))]
    page = find(set_blocks(blocks, TWO_COLUMNS), "w1")[0]
    assert not any(it["x0"] < page.width / 2 < it["x1"] for it in page.numbered)


def test_short_sections_that_each_have_a_wide_table_keep_their_order(set_blocks):
    blocks = [line("filler " * 900)]
    for n in range(3):
        head = doc.Heading(2, (f"Head{n}",), f"head-{n}")
        blocks += [head, table(f"Text{n}", 2, "wide"), line("so on " * 40)]
    pages = set_blocks(blocks, TWO_COLUMNS)
    found = [find(pages, f"{name}{n}") for n in range(3) for name in ("Head", "Text")]
    places = [(page.number, word["top"]) for page, word in found]
    assert places == sorted(places)


def test_a_short_table_of_three_wordy_columns_stays_in_its_text(set_blocks):
    cell = "unquestionably " + "so on " * 9
    rows = (doc.row(cell, cell, cell), doc.row(cell, cell, "Corner"))
    blocks = [doc.Table(doc.row("A", "B", "C"), rows), line("filler " * 900)]
    page, corner = find(set_blocks(blocks, TWO_COLUMNS), "Corner")
    assert corner["x1"] < page.width / 2


def test_beside_a_wide_gutter_a_last_page_ends_level(tmp_path):
    words = Words()
    chapters = {
        f"en/duel/c{n}.md": "\n\n".join(("# Part", *(words(20) for _ in range(24))))
        for n in range(2)
    }
    plain_book(tmp_path, chapters)
    own = {"name": "Local", "bleed": 0, "safe": "10mm", "gutters": {0: "35mm"}}
    own |= {"bleed_at_spine": False, "page_multiple": 2, "spine_per_page": "0.06mm"}
    (tmp_path / "overrides/print").mkdir(parents=True)
    (tmp_path / "overrides/print/printers.yml").write_text(
        yaml.safe_dump({"format": 1, "printers": {"local": own}})
    )
    result = run("pdf", "--game", "duel", "--printer", "local", "--columns", "2", root=tmp_path)
    assert result.exit_code == 0, result.output
    pages = [it for it in measured(tmp_path / "dist/duel-en-interior.pdf") if it.numbered]
    assert len(pages) == 2
    for page in pages:
        first, last = page.numbered[0], max(page.numbered, key=lambda it: int(it["text"][1:]))
        assert last["x0"] > first["x0"] + 60 * MM
        assert max(it["bottom"] for it in page.numbered) - last["bottom"] < 30 * MM


def test_in_the_contents_a_chapter_shares_its_column_with_its_first_section(tmp_path):
    files = {
        f"c{n:02}.md": f"# Head{n}\n\n## {n}.1 Text{n}\n\nSome text." for n in range(1, 46)
    } | {"c00.md": "# Start\n\nText."}
    columns = {}
    for page in printed(tmp_path, files, "--paper", "6x9"):
        for word in page.words:
            columns.setdefault(word["text"], (page.number, word["x0"] > page.width / 2))
    assert [n for n in range(1, 46) if columns[f"Head{n}"] != columns[f"Text{n}"]] == []


def test_a_title_breaks_before_a_few_words_in_brackets(tmp_path):
    pages = printed(tmp_path, {"a.md": "# 2 What You Really Know (the Anchor)\n\nText."})
    assert find(pages, "(the")[1]["top"] == find(pages, "Anchor)")[1]["top"]
