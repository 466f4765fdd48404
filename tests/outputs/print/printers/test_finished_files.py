"""What a printer's own checks would see, and whom the preflight blames."""

import io
import re
import zlib

import pikepdf
import pypdf
import pytest
from PIL import Image

from helpers.commands import run, write

WORDS = "The tide brings the boats in at dusk. " * 12
# The page of art floats past the paragraph and the thumbnail that follow it.
ART = f"""# 2. Art

{WORDS}

![Too coarse for a page](a.png){{ .page }}

{WORDS}

![Sharp as a thumbnail](a.png){{ width=48 }}

![Sharp](b.png){{ width=48 }}

![A copy, too wide](copy.png){{ width=192 }}

![On its side](turned.jpg){{ width=96 }}
"""
DESIGN = '#let front(book, look) = place(dx: 1in, dy: 1in, image("moon.png", width: 2in, alt: "A"))'
LONG = (
    "Las extraordinarias y jamás contadas aventuras de la Compañía del Ánade Negro "
    "en los confines del mundo conocido"
)


@pytest.fixture(scope="module")
def illustrated(tmp_path_factory, book_with, picture, printed):
    turned, exif = io.BytesIO(), Image.Exif()
    exif[0x0112] = 6
    Image.new("RGB", (210, 70), "pink").save(turned, "JPEG", exif=exif)
    twin = picture(200, 40, "tan")
    files = {"c2.md": ART, "a.png": picture(300, 450, "red"), "b.png": twin, "copy.png": twin}
    files["turned.jpg"] = turned.getvalue()
    root = tmp_path_factory.mktemp("illustrated")
    book_with(root, 2, {f"en/duel/{name}": data for name, data in files.items()})
    write(root / "overrides/print/cover.typ", DESIGN)
    (root / "overrides/print/moon.png").write_bytes(picture(100, 100, "gold"))
    settings = (root / "mkdocs.yml").read_text()
    home = "[{rulebook: {print: {profile: home}}}]"
    write(root / "mkdocs.yml", settings.replace("[rulebook]", home))
    return root, *printed(root, "lulu", "--spine", "0.5in")


def test_a_blank_page_holds_no_damaged_stream(illustrated, printed):
    for interior in (illustrated[1], printed(illustrated[0], "drivethru")[0]):
        assert not all(page.extract_text() for page in pypdf.PdfReader(interior).pages)
        with pikepdf.open(interior) as pdf:
            for each in pdf.objects:
                if isinstance(each, pikepdf.Stream) and each.get("/Filter") == "/FlateDecode":
                    zlib.decompress(each.read_raw_bytes())


def test_floated_copied_turned_and_cover_art_is_blamed_where_it_is_written(illustrated):
    pattern = r"(?s)([\w.]+:\d+):\d+: warning \[coarse-image\]: The image \S+/(\S+) .*?least (\d+)"
    # At 300 ppi: 6.25 in of page, then 2 in, 1 in and 2 in.
    assert re.findall(pattern, illustrated[3]) == [
        ("c2.md:5", "a.png", "1875"),
        ("c2.md:13", "copy.png", "600"),
        ("c2.md:15", "turned.jpg", "300"),
        ("moon.png:1", "moon.png", "600"),
    ]


def test_a_wide_spine_is_blank_for_want_of_pages(illustrated):
    assert "which takes no text under 81 pages" in illustrated[3]


def test_the_home_profile_is_not_dropped_in_silence(illustrated):
    assert "the `home` profile of mkdocs.yml does not apply" in illustrated[3]


@pytest.mark.parametrize("name", ["Mi juego", "jiu jitsu", LONG], ids=["tail", "tails", "long"])
def test_the_plain_cover_and_title_page_pass_the_preflight(tmp_path, book_with, name):
    write(book_with(tmp_path, 1) / "data/duel/game.yml", f"name: {name}\n")
    call = ("--game", "duel", "--printer", "lulu", "--paper", "5.5x8.5")
    result = run("pdf", *call, root=tmp_path)
    assert result.exit_code == 0
    assert "unsafe-text" not in result.output


def test_a_book_named_as_its_game_says_so_once_and_has_no_empty_heading(
    tmp_path, book_with, printed
):
    write(book_with(tmp_path, 1) / "data/duel/game.yml", "name: Shelf\nedition: {date: 2026-05-02}")
    interior, cover, _ = printed(tmp_path, "kdp")
    title, credits, *_ = (page.extract_text() for page in pypdf.PdfReader(interior).pages)
    sheet = pypdf.PdfReader(cover).pages[0].extract_text()
    counts = [re.sub(r"\s", "", it).lower().count("shelf") for it in (title, credits, sheet)]
    assert counts == [1, 1, 2]
    assert "2 May 2026" in credits
    assert "credits" not in credits.replace(" ", "").lower()
