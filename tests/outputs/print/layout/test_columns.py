"""A book in two columns, and what spans them."""

import pytest

from helpers.layout.measured_pdf import MM, Words, find, overlap, picture, printed
from helpers.pdf_epub_readers import Pdf

MIDDLE = 105 * MM


def chapters(words):
    def text(paragraphs):
        return "\n\n".join(words(70) for _ in range(paragraphs))

    tables = f"""# Tables of the long northern coast and of its many isles

{text(3)} Called[^1] [Seen](#later)

| Narrow | Table |
|-|-|
| a | NarrowEnd |

| Asked | Table |
|-|-|
| AskedStart | AskedEnd |
{{.wide}}

{text(12)}

![Ridge](ridge.jpg){{ .wide }}

{text(12)}

## Later

Announced.

{words.table(10, 70)}

{text(20)}

[^1]: NoteText
"""
    return {"a.md": tables, "b.md": f"# Short\n\n{text(4)}", "ridge.jpg": picture(1500, 300)}


@pytest.fixture(scope="module")
def root(tmp_path_factory):
    return tmp_path_factory.mktemp("columns")


@pytest.fixture(scope="module")
def words():
    return Words()


@pytest.fixture(scope="module")
def pages(root, words):
    return printed(root, chapters(words), "--columns", "2")[2:]


def test_every_word_is_printed_once_and_within_the_page(pages, words):
    assert sorted(it["text"] for page in pages for it in page.numbered) == sorted(words.given)
    for page in pages:
        assert all(it["bottom"] < page.height - 20 * MM for it in page.numbered)
        assert not any(overlap(word, image) for word in page.words for image in page.images)


def test_the_text_stands_on_both_sides_of_a_gutter_under_a_title_that_spans_it(pages):
    starts = [it["x0"] for it in pages[0].numbered]
    assert min(starts) < 20 * MM < MIDDLE < max(starts)
    assert not any(it["x0"] < MIDDLE < it["x1"] for it in pages[0].numbered)
    assert find(pages[:1], "Tables")[1]["x0"] < MIDDLE < find(pages[:1], "coast")[1]["x1"]


def test_a_narrow_table_stays_in_its_column_and_one_marked_wide_spans_both(pages):
    assert find(pages, "NarrowEnd")[1]["x1"] < MIDDLE
    assert find(pages, "AskedStart")[1]["x0"] < 25 * MM
    assert find(pages, "AskedEnd")[1]["x0"] > MIDDLE - 10 * MM


def test_a_wide_picture_spans_both_columns(pages):
    [image] = [it for page in pages for it in page.images]
    assert image["width"] == pytest.approx((210 - 2 * 19) * MM, abs=0.1)


def test_a_long_table_of_many_columns_spans_in_pieces_that_follow_its_mention(pages):
    holders = [page for page in pages if any(it["text"] == "Heading9" for it in page.words)]
    assert len(holders) > 1
    assert holders[0].number >= find(pages, "Announced.")[0].number
    for page in holders:
        assert find([page], "Heading0")[1]["x0"] < 25 * MM
        assert find([page], "Heading9")[1]["x0"] > 160 * MM


def test_notes_and_page_references_hold(root, pages):
    assert find(pages, "NoteText")[0] is pages[0]
    [link] = [it for it in Pdf(root / "dist/duel-en.pdf").links if "Seen" in it.text]
    target = find(pages, "Announced.")[0].number
    assert (link.to_page, link.text) == (target, f"Seen (p. {target})")


def test_a_chapters_last_page_ends_level(pages):
    left, right = (
        max(it["bottom"] for it in pages[-1].numbered if (it["x0"] > MIDDLE) == side)
        for side in (False, True)
    )
    assert abs(left - right) < 15 * MM


def test_a_small_paper_keeps_one_column(tmp_path):
    files = {"a.md": f"# One\n\n{Words()(300)}"}
    page = printed(tmp_path, files, "--columns", "2", "--paper", "a5")[2]
    assert any(it["x0"] < page.width / 2 < it["x1"] for it in page.numbered)


def test_in_one_column_a_table_marked_wide_takes_the_side_strip(tmp_path):
    table = "| A | B |\n|-|-|\n| {} | b |\n"
    text = f"# One\n\n{table.format('Plain')}\n{table.format('Marked')}{{.wide}}"
    pages = printed(tmp_path, {"a.md": text})
    gap = find(pages, "Plain")[1]["x0"] - find(pages, "Marked")[1]["x0"]
    assert gap == pytest.approx(34 * MM, abs=0.5)
