"""Which files of overrides/print/ a cover takes, and what is said of the others."""

import json

import pypdf
import pytest
from PIL import Image

from helpers.commands import run, write
from helpers.plain_book import plain_book

DESIGN = """#import "parts.typ": *
#let front(book, look) = [#image("cover-art.png", fit: "cover") #image("art-" + book.game + ".png")]
"""


@pytest.fixture
def folder(tmp_path):
    plain_book(tmp_path, {"en/duel/one.md": "# One\n\nA line.\n", "en/about.md": "# Us\n\nHi.\n"})
    return write(tmp_path / "overrides/print/theme.yml", "colours: {ink: '#000000'}").parent


def paint(folder, *names):
    for name in names:
        Image.new("RGB", (20, 30), "teal").save(folder / name)


def found(root):
    said = json.loads(run("check", "--format", "json", root=root).stdout)
    return {each["file"].rpartition("/")[2]: each for each in said["findings"]}


def test_a_file_that_no_cover_takes_is_reported_with_the_nearest_name(tmp_path, folder):
    paint(folder, "cover-dual.png", "portada.jpg", "back-cover.tif", "cover-chase-en.png")
    write(folder / "cover-chas.typ", "")
    findings = found(tmp_path)
    assert {name: each["code"] for name, each in findings.items()} == {
        "cover-dual.png": "unused-cover-file",
        "portada.jpg": "unused-cover-file",
        "cover-chas.typ": "unused-cover-file",
        "back-cover.tif": "cover-format",
    }
    assert "`cover-duel.png`" in findings["cover-dual.png"]["hint"]
    assert "`cover-chase.typ`" in findings["cover-chas.typ"]["hint"]
    assert "cover-dual.png" in run("pdf", "--game", "duel", root=tmp_path).output


def test_what_a_design_names_is_in_use_and_so_is_a_pictures_master(tmp_path, folder):
    write(folder / "cover.typ", DESIGN)
    write(folder / "parts.typ", "")
    paint(folder, "cover-art.png", "art-duel.png", "cover-chase.tif", "cover-chase.jpg")
    assert not found(tmp_path)


@pytest.mark.parametrize(
    ("game", "name"), [("duel", "Cover.JPG"), ("duel", "cover.webp"), ("book", "cover-book.png")]
)
def test_a_picture_is_taken_however_it_was_saved(tmp_path, folder, game, name):
    paint(folder, name)
    result = run("pdf", "--game", game, "--strict", root=tmp_path)
    assert result.exit_code == 0, result.output
    [picture] = pypdf.PdfReader(tmp_path / f"dist/{game}-en.pdf").pages[0].images
    assert picture.image.size == (20, 30)
