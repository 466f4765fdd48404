"""The credits of a book's pictures, gathered on its credits page."""

import io
import re

import pytest
from PIL import Image

from helpers.commands import run
from helpers.pdf_epub_readers import Pdf, squeezed
from helpers.plain_book import plain_book

LAYOUTS = ("column", "left", "right", "wide", "page", "opener")


def picture():
    data = io.BytesIO()
    Image.new("RGB", (600, 400), "teal").save(data, "PNG")
    return data.getvalue()


def printed(root, pages, game=""):
    files = {f"en/duel/{name}.md": text for name, text in pages.items()}
    plain_book(root, files | {"en/duel/a.png": picture()}, game=game)
    result = run("pdf", "--game", "duel", "--paper", "a5", root=root)
    assert result.exit_code == 0, result.output
    return Pdf(root / "dist/duel-en.pdf")


def pages_with_pictures(pdf):
    return [n for n, page in enumerate(pdf.reader.pages, 1) if page.images]


@pytest.fixture(scope="module")
def pdf(tmp_path_factory):
    def page(layout):
        kind = "" if layout == "column" else f".{layout}"
        image = f'![Sea](a.png){{ {kind} credit="Example Studio" }}'
        return f"# {layout}\n\n" + (
            f"{image}\n\nWaves.\n" if layout == "opener" else f"Salt.\n\n{image}\n\nWaves.\n"
        )

    pages = {layout: page(layout) for layout in LAYOUTS}
    pages["z"] = (
        '# Last\n\nA sign, ![Sea](a.png){ width=20 credit="#panic() <b> & *Sons*" }, here.\n'
    )
    return printed(
        tmp_path_factory.mktemp("art"), pages, "edition: {cover_credit: The cover artist}"
    )


def test_a_credit_is_listed_once_with_the_page_of_each_of_its_pictures(pdf):
    [numbers] = re.findall(r"Example Studio \(pp\. ([0-9, ]+)\)", pdf.pages[2])
    assert [int(each) for each in numbers.split(",")] == pages_with_pictures(pdf)[:-1]
    assert numbers.count(",") == len(LAYOUTS) - 1


def test_a_credit_stays_text(pdf):
    assert f"#panic() <b> & *Sons* (p. {pages_with_pictures(pdf)[-1]})" in pdf.pages[2]


def test_the_cover_is_credited_too(pdf):
    assert "The cover artist (cover)" in pdf.pages[2]


def test_many_credits_run_on_to_more_pages(tmp_path):
    names = [f"Example Studio {n}, by permission" for n in range(120)]
    images = " ".join(f'![Sea](a.png){{ width=8 credit="{name}" }}' for name in names)
    pdf = printed(tmp_path, {"rules": f"# Rules\n\nSigns: {images}\n"})
    [page] = pages_with_pictures(pdf)
    assert all(squeezed(f"{name} (p. {page})") in squeezed(pdf.text) for name in names)
    assert pdf.pages_with(names[0]) < pdf.pages_with(names[-1])
