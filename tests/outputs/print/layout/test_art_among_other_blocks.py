"""What a picture does to the blocks that follow it in the PDF."""

import random

import pytest

from helpers.layout.measured_pdf import MM, Words, find, overlap, picture, printed
from helpers.pdf_epub_readers import Pdf

PLATE, TOWER = (700, 1000), (300, 900)


@pytest.fixture(scope="module")
def columns(tmp_path_factory):
    chance, words, blocks = random.Random(3), Words(), ["# Coast"]
    kinds = [
        lambda: words.table(2, 6),
        lambda: f"::: note\n{words(40)}\n:::",
        lambda: '![Tower](tower.jpg){ caption="A tower" }',
        lambda: f"![Tower](tower.jpg){{ .left }}\n{words(90)}",
    ]
    for layout in ("page", "wide", "page", "page", "wide", "page"):
        blocks += [words(30), f"![Plate]({layout}.jpg){{ .{layout} }}"]
        blocks += [chance.choice(kinds if layout == "page" else kinds[2:])() for _ in range(9)]
    blocks += ["![Square](square.jpg){ .left width=45% }", f"Beside {words(60)}"]
    sizes = {"page": PLATE, "tower": TOWER, "wide": (1000, 800), "square": (500, 500)}
    files = {f"{name}.jpg": picture(*size) for name, size in sizes.items()}
    files["coast.md"] = "\n\n".join(blocks)
    return printed(tmp_path_factory.mktemp("columns"), files, "--columns", "2")[2:]


def test_in_two_columns_nothing_lands_on_a_page_of_art(columns):
    plates = [page for page in columns if any(it["srcsize"] == PLATE for it in page.images)]
    assert [(len(page.images), page.words) for page in plates] == [(1, [])] * 4


def test_a_picture_too_tall_for_the_room_over_a_wide_one_goes_to_the_next_page(columns):
    for page in columns:
        for tower in (it for it in page.images if it["srcsize"] == TOWER):
            others = (*page.words, *(it for it in page.images if it is not tower))
            assert not any(overlap(tower, it) for it in others)
            assert 15 * MM < tower["top"] < tower["bottom"] < page.height - 15 * MM


def test_a_picture_narrows_a_little_so_that_text_may_wrap_in_a_column(columns):
    page, word = find(columns, "Beside")
    [square] = [it for it in page.images if it["srcsize"] == (500, 500)]
    assert word["x0"] > square["x1"]
    assert word["top"] < square["bottom"]


def test_a_callout_that_is_taller_than_a_picture_still_stands_beside_it(tmp_path):
    text = f"# Coast\n\n![Map](map.jpg){{ .left }}\n\n::: note\nBeside {Words()(90)} End\n:::"
    pages = printed(tmp_path, {"coast.md": text, "map.jpg": picture(600, 400)})
    page, word = find(pages, "Beside")
    [image] = page.images
    assert word["x0"] > image["x1"]
    assert word["top"] < image["bottom"] < find(pages, "End")[1]["bottom"]


def test_a_reference_to_a_picture_leads_to_the_page_that_it_moved_to(tmp_path):
    text = f"# Coast\n\nSee [the plate](#plate).\n\n![A](a.jpg){{ .page #plate }}\n\n{Words()(50)}"
    pages = printed(tmp_path, {"coast.md": text, "a.jpg": picture(*PLATE)})
    [page] = [it for it in pages if it.images]
    links = [it for it in Pdf(tmp_path / "dist/duel-en.pdf").links if "plate" in it.text]
    assert [it.to_page for it in links] == [page.number]
