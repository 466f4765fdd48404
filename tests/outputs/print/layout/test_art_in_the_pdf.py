"""Where the PDF puts a picture, and the text round it."""

import random
from itertools import pairwise

import pypdfium2
import pytest
from PIL import Image

from helpers.art.illustrated_book import encoded
from helpers.commands import run
from helpers.layout.measured_pdf import MM, Words, find, measured, overlap, picture, printed
from helpers.pdf_epub_readers import Pdf
from helpers.plain_book import plain_book

BLEED = 3 * MM


def on_its_side():
    """Seen upright it is 600 by 900, and red above blue."""
    upright = Image.new("RGB", (600, 900), "blue")
    upright.paste("red", (0, 0, 600, 450))
    exif = Image.Exif()
    exif[0x0112] = 6
    return encoded(upright.rotate(90, expand=True), "JPEG", exif=exif)


def placed(pages, size):
    [found] = [(page, it) for page in pages for it in page.images if it["srcsize"] == size]
    return found


@pytest.fixture(scope="module")
def root(tmp_path_factory):
    return tmp_path_factory.mktemp("art")


@pytest.fixture(scope="module")
def pages(root):
    words = Words()
    chapter = f"""# Harbour

![Dusk](opener.jpg){{ .opener credit="OpenerStudio" }}

{words(60)}

![Tower](page.jpg){{ .page caption="PageCaption" credit="PageStudio" }}

{words(600)}

## Quays

![Map](left.jpg){{ .left width=40% caption="LeftCaption" }}

Beside {words(20)} a note[^1] and [a link that stays whole](#hills), then {words(260)} Under

## Hills

![Ridge](wide.jpg){{ .wide }}

![Plain](plain.jpg){{ caption="PlainCaption" }}

![Turned](turned.jpg){{ credit="TurnedStudio" }}

![Large](large.jpg){{ .right width=90% }}

Below {words(30)}

[^1]: NoteText
"""
    sizes = {"opener": (1600, 700), "page": (700, 1000), "left": (500, 500), "wide": (1500, 300)}
    sizes |= {"plain": (900, 300), "large": (800, 200)}
    files = {f"{name}.jpg": picture(*size) for name, size in sizes.items()}
    files |= {"harbour.md": chapter, "turned.jpg": on_its_side()}
    return printed(root, files, "--profile", "press")


def test_an_opener_reaches_the_bleed_and_stands_over_the_title(pages):
    page, image = placed(pages, (1600, 700))
    [title] = [it for it in page.words if it["text"] == "Harbour"]
    assert image["width"] >= 210 * MM + 2 * BLEED - 0.1
    assert image["top"] <= 0.1
    assert image["bottom"] < title["top"]
    assert find(pages, "OpenerStudio")[0] is page


def test_a_page_of_art_is_covered_to_the_bleed_and_has_only_its_legend(root, pages):
    page, _ = placed(pages, (700, 1000))
    assert [it["text"] for it in page.words] == ["PageCaption", "PageStudio"]
    sheet = pypdfium2.PdfDocument(root / "dist/duel-en.pdf")[page.number - 1]
    sheet.set_cropbox(*sheet.get_mediabox())
    drawn = sheet.render(scale=1).to_pil().convert("L")
    right, bottom = drawn.width - 2, drawn.height - 2
    assert all(drawn.getpixel((x, y)) < 128 for x in (0, right) for y in (0, bottom))
    assert min(Pdf(root / "dist/duel-en.pdf").text_edges(page.number)) > 12.7


def test_the_text_fills_the_page_before_a_page_of_art(pages):
    page, _ = placed(pages, (700, 1000))
    [before] = [it for it in pages if it.number == page.number - 1]
    assert max(it["bottom"] for it in before.numbered) > before.height * 0.85


def test_text_runs_beside_a_picture_and_then_under_it(pages):
    page, image = placed(pages, (500, 500))
    _, caption = find(pages, "LeftCaption")
    beside = [it for it in page.numbered if image["top"] < it["bottom"] < caption["bottom"]]
    under = [it for it in page.numbered if it["top"] > caption["bottom"]]
    assert min(it["x0"] for it in beside) > image["x1"]
    assert min(it["x0"] for it in under) == pytest.approx(image["x0"], abs=1)


def test_a_wrapped_paragraph_keeps_its_line_spacing_and_its_justified_edge(pages):
    page, image = placed(pages, (500, 500))
    first, last = find(pages, "Beside")[1]["top"], find(pages, "Under")[1]["top"]
    ends = {round(it["top"], 1): it["x1"] for it in page.numbered if first <= it["top"] < last}
    tops = sorted(top for top in ends if top > image["bottom"] - 40)
    steps = [after - before for before, after in pairwise(tops)]
    assert max(steps) - min(steps) < 0.3
    assert max(ends[top] for top in tops) - min(ends[top] for top in tops) < 1


def test_a_note_and_a_link_beside_a_picture_still_work(root, pages):
    page, _ = placed(pages, (500, 500))
    assert find(pages, "NoteText")[0] is page
    links = [it for it in Pdf(root / "dist/duel-en.pdf").links if "whole" in it.text]
    assert [it.to_page for it in links] == [placed(pages, (1500, 300))[0].number]


def test_a_wide_picture_takes_the_side_strip_too(pages):
    assert placed(pages, (1500, 300))[1]["width"] == pytest.approx((210 - 2 * 19) * MM, abs=0.1)


def test_for_a_press_a_picture_with_no_width_is_placed_at_300_ppi(pages):
    page, image = placed(pages, (900, 300))
    assert image["width"] == pytest.approx(3 * 72, abs=0.1)
    assert 0 < find([page], "PlainCaption")[1]["top"] - image["bottom"] < 12


def test_a_photograph_stored_on_its_side_stands_upright(root, pages):
    page, image = placed(pages, (900, 600))
    assert (image["width"], image["height"]) == pytest.approx((2 * 72, 3 * 72), abs=0.1)
    pixels = Pdf(root / "dist/duel-en.pdf").pixels(page.number)
    reds = [n for n, (red, green, blue) in enumerate(pixels) if red > 240 and green + blue < 30]
    blues = [n for n, (red, green, blue) in enumerate(pixels) if blue > 240 and red + green < 30]
    assert max(reds) < min(blues)


def test_text_goes_under_a_picture_that_leaves_it_no_room(pages):
    page, image = placed(pages, (800, 200))
    below_page, below = find(pages, "Below")
    assert (below_page.number, below["top"]) > (page.number, image["bottom"])


@pytest.mark.parametrize("flags", [("--paper", "5.5x8.5"), ("--columns", "2")])
def test_wrapping_loses_no_word_and_hides_none(tmp_path, flags):
    chance, words, blocks = random.Random(7), Words(), ["# Coast"]
    for n in range(14):
        side, width = chance.choice(["left", "right"]), chance.randint(15, 55)
        blocks.append(f'![Art](art{n % 3}.jpg){{ .{side} width={width}% caption="A view" }}')
        for _ in range(chance.randint(0, 3)):
            mark = chance.choice(["", "", "- ", "1. ", "> ", "### "])
            lines = 1 if mark in ("", "> ", "### ") else 3
            most = 1 if mark == "### " else 40
            texts = (f"{words(chance.randint(1, most))} *{words(2)}*" for _ in range(lines))
            blocks.append("\n".join(mark + text for text in texts))
    files = {f"art{n}.jpg": picture(400, 200 * n + 200) for n in range(3)}
    pages = printed(tmp_path, files | {"coast.md": "\n\n".join([*blocks, "End."])}, *flags)[2:]
    # The running head repeats a heading.
    found = [it["text"] for page in pages for it in page.numbered if it["top"] > 16 * MM]
    assert sorted(found) == sorted(words.given)
    for page in pages:
        assert not any(overlap(word, image) for word in page.words for image in page.images)
        assert all(it["bottom"] < page.height - 15 * MM for it in (*page.numbered, *page.images))


def test_a_handout_prints_its_opener_and_its_page_of_art_as_ordinary_pictures(tmp_path):
    text = "# Crib\n\n![A](a.jpg){ .opener }\n\nText.\n\n![B](b.jpg){ .page }"
    files = {"crib.md": text, "a.jpg": picture(300, 100), "b.jpg": picture(200, 100)}
    files = {f"en/duel/{name}": data for name, data in files.items()}
    plain_book(tmp_path, files, game="handouts: [crib]")
    assert run("handouts", "--game", "duel", root=tmp_path).exit_code == 0
    [page] = measured(tmp_path / "dist/duel-crib-en.pdf")
    assert [it["srcsize"] for it in page.images] == [(300, 100), (200, 100)]
