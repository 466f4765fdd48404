"""PDF/X with its limit on ink, and greyscale."""

import io
import random
import re
from fractions import Fraction
from itertools import combinations

import pdfplumber
import pypdf
import pytest
import typst
from PIL import Image, ImageChops, ImageStat

from helpers.commands import run, write
from rulebook.book.document import Chart, Series
from rulebook.outputs.print.drawings.grey import grey_svg
from rulebook.outputs.print.greyscale import grey_chart
from rulebook.outputs.print.pdf.pictures import prepared

ROLES = ("fumble", "failure", "cost", "success", "critical", "red", "blue")
DRAWING = """<svg xmlns="http://www.w3.org/2000/svg" width="120" height="40">
<style>.a { fill: DarkRed }</style>
<linearGradient id="g"><stop stop-color="#003"/><stop offset="1" style="stop-color:rgb(30 0 0)"/>
</linearGradient><rect width="40" height="40" fill="url(#g)"/>
<rect x="40" width="40" height="40" class="a"/><rect x="80" width="40" height="40" fill="#000014"/>
</svg>"""
DIAGRAM = """title: Dice
description: A miss or a hit.
rows:
  - boxes: [{text: Miss, look: failure}, {text: Hit, look: critical}]
"""


@pytest.fixture(scope="module")
def dark(tmp_path_factory, book_with, picture):
    """Its pictures have colours that would take 300 % of ink, or more."""
    noise, stream = random.Random(3), io.BytesIO()
    Image.frombytes("RGB", (40, 40), bytes(noise.choices(range(90), k=4800))).save(stream, "PNG")
    files = {
        "a.png": stream.getvalue(),
        "b.jpg": picture(30, 30, (250, 240, 230, 220), "JPEG", "CMYK"),
        "c.png": picture(20, 20, (0, 0, 200, 128), "PNG", "RGBA"),
        "d.gif": picture(10, 10, "red", "GIF"),
        "e.webp": picture(12, 12, "green", "WEBP"),
        "f.svg": DRAWING,
    }
    art = "".join(f"![Art]({name}){{ width=10% }}\n\n" for name in files)
    files["c2.md"] = f"# 2. Art\n\n{art}<mark>Marked</mark>\n\n::diagram dice\n"
    root = tmp_path_factory.mktemp("dark")
    write(root / "data/duel/diagrams/dice.yml", DIAGRAM)
    return book_with(root, 2, {f"en/duel/{name}": data for name, data in files.items()})


@pytest.fixture(scope="module")
def pdfx(dark, printed):
    return printed(dark, "drivethru")[:2]


def images(reader):
    groups = (page["/Resources"].get("/XObject", {}) for page in reader.pages)
    return [each.get_object() for group in groups for each in group.values()]


def chroma(page):
    red, green, blue = page.to_image(resolution=50).original.convert("RGB").split()
    return max(ImageChops.difference(red, other).getextrema()[1] for other in (green, blue))


def test_the_files_say_that_they_are_pdfx_and_for_which_press(pdfx):
    for reader in map(pypdf.PdfReader, pdfx):
        assert reader.pdf_header == "%PDF-1.3"
        assert reader.metadata["/GTS_PDFXVersion"] == "PDF/X-3:2002"
        assert {"/Title", "/Trapped", "/CreationDate", "/ModDate"} <= set(reader.metadata)
        assert "/ID" in reader.trailer
        [intent] = reader.root_object["/OutputIntents"]
        assert intent["/S"] == "/GTS_PDFX"
        assert all("/TrimBox" in page and "/Group" not in page for page in reader.pages)


def test_no_colour_or_pixel_takes_more_than_240_per_cent_of_ink(pdfx):
    totals, pictures = [], []
    for reader in map(pypdf.PdfReader, pdfx):
        pictures += images(reader)
        for page in reader.pages:
            for values, operator in page.get_contents().operations:
                assert operator not in (b"rg", b"RG", b"sh", b"INLINE IMAGE")
                totals += [sum(values)] if operator in (b"k", b"K") else []
    assert 2.35 < max(totals) <= 2.4
    assert len(pictures) >= 5
    assert {each["/ColorSpace"] for each in pictures} == {"/DeviceCMYK"}
    data = b"".join(each.get_data() for each in pictures)
    assert 2.35 < max(sum(data[at : at + 4]) for at in range(0, len(data), 4)) / 255 <= 2.4


def test_a_cmyk_photograph_stays_dark(pdfx):
    [photo] = [each for each in images(pypdf.PdfReader(pdfx[0])) if each["/Width"] == 30]
    assert "/Decode" not in photo
    assert photo.get_data()[3] > 220


def test_black_text_is_in_black_ink_alone(pdfx):
    with pdfplumber.open(pdfx[0]) as pdf:
        inks = [each["non_stroking_color"] for page in pdf.pages for each in page.chars]
    assert sum(each in (0, (0,), (0, 0, 0, 1)) for each in inks) > 0.9 * len(inks)


def test_a_printers_pictures_are_laid_on_white(dark, printed):
    pictures = images(pypdf.PdfReader(printed(dark, "lulu")[0]))
    assert not any("/SMask" in each for each in pictures)
    [half_blue] = [each for each in pictures if each["/Width"] == 20]
    assert list(half_blue.get_data()[:3]) == pytest.approx([127, 127, 227], abs=1)


@pytest.mark.parametrize("printer", ["kdp", "drivethru"])
def test_a_greyscale_interior_has_no_colour_and_its_cover_does(dark, printed, printer):
    interior, cover, _ = printed(dark, printer, "--greyscale")
    with pdfplumber.open(interior) as pdf, pdfplumber.open(cover) as sheet:
        assert max(map(chroma, pdf.pages)) == 0
        assert chroma(sheet.pages[0]) > 40


def test_an_ordinary_pdf_can_be_grey_between_its_covers(dark, tmp_path):
    result = run("pdf", "--game", "duel", "--greyscale", "--out", tmp_path, root=dark)
    assert result.exit_code == 0, result.output
    with pdfplumber.open(tmp_path / "duel-en.pdf") as pdf:
        front, *pages, back = map(chroma, pdf.pages)
    assert max(pages) == 0 < min(front, back)


def test_in_grey_any_two_of_a_charts_colours_differ_in_tone_or_texture():
    series = tuple(Series("", role, (Fraction(1, 7),)) for role in ROLES)
    svg = grey_chart(Chart("stacked", "Odds", ("",), series), "en")
    bare = re.sub("<text.*?</text>", "", svg)
    source = b"#set page(width: auto, height: auto, margin: 0pt)\n"
    source += b"#image(bytes(sys.inputs.svg), width: 360pt)"
    png = typst.compile(source, format="png", ppi=288, sys_inputs={"svg": bare})
    drawn = Image.open(io.BytesIO(png)).convert("L")
    lefts = (4 * round(42 + n * 324 / 7) for n in range(7))
    looks = [ImageStat.Stat(drawn.crop((left, 16, left + 120, 64))) for left in lefts]
    for one, other in combinations(looks, 2):
        assert abs(one.mean[0] - other.mean[0]) > 12 or abs(one.stddev[0] - other.stddev[0]) > 20
    red, blue = looks[-2:]
    assert red.mean[0] - blue.mean[0] > 100


@pytest.mark.parametrize(
    ("colour", "grey"),
    [
        ('<g fill="red" />', '<g fill="rgba(76,76,76,1)" />'),
        ('<g style="stroke: #00f;" />', '<g style="stroke: rgba(29,29,29,1);" />'),
        ('<g fill="rgb(0 255 0 / 0.5)" />', '<g fill="rgba(150,150,150,0.5)" />'),
        ('<g fill="hsl(120deg, 100%, 50%)" />', '<g fill="rgba(150,150,150,1)" />'),
        ("<style>#f00{fill:red;font:red}</style>", "#f00{fill:rgba(76,76,76,1);font:red}"),
        ('<g fill="none" stroke="url(#a)" color="currentColor" />', None),
        ("<text>Color: red</text>", None),
    ],
)
def test_a_drawings_colours_turn_to_their_luma_and_its_words_stay(colour, grey):
    svg = f'<svg xmlns="http://www.w3.org/2000/svg">{colour}</svg>'
    assert (grey or colour) in grey_svg(svg.encode()).decode()


def test_a_gif_keeps_its_transparency_in_grey(tmp_path):
    image = Image.new("RGBA", (2, 1), (0, 0, 0, 0))
    image.putpixel((1, 0), (255, 0, 0, 255))
    image.save(tmp_path / "a.gif")
    grey = Image.open(io.BytesIO(prepared(tmp_path / "a.gif", grey=True))).convert("RGBA")
    assert (grey.getpixel((0, 0))[3], grey.getpixel((1, 0))) == (0, (76, 76, 76, 255))


def test_a_scan_of_sixteen_bits_keeps_its_grey_on_white(tmp_path):
    Image.new("I;16", (1, 1), 78 * 257).save(tmp_path / "a.png", transparency=65535)
    assert Image.open(io.BytesIO(prepared(tmp_path / "a.png", opaque=True))).getpixel((0, 0)) == 78
