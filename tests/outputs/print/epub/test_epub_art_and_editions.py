"""Pictures and the edition's statements, in the EPUB."""

import io
import uuid
from xml.etree import ElementTree

import pytest
from PIL import Image

from helpers.commands import write
from helpers.epub.book import epub_of, picture, stated, words
from helpers.epub.drawings import DRAWINGS
from helpers.pdf_epub_readers import epubcheck
from helpers.plain_book import plain_book

PAGE = """# The harbour

![Dawn over the quay](quay.png){ .opener }

![A pilot](quay.png){ .left width=30% caption="The *pilot*" credit="Example Studio <b> & Co" }

She knows every shoal.[^1]

![A lighthouse](quay.png){ .page }

![A mast](phone.JPG) ![A flag](press.jpg) ![A wave](wave.webp)

[^1]: Or so she says.

"""
EDITION = """edition:
  name: Second edition
  date: 2026-03
  publisher: Example Press
  cover_credit: The cartographer
  isbn: {epub: 978-0-306-40615-7, print: 0-19-852663-6}
"""


@pytest.fixture(scope="module")
def epub(tmp_path_factory):
    turned = Image.Exif()
    turned[0x0112] = 6
    files = {
        "a.md": PAGE + "\n\n".join(f"![{name} drawing]({name}.svg)" for name in DRAWINGS),
        "quay.png": picture(),
        "phone.JPG": picture("JPEG", exif=turned),
        "press.jpg": picture("JPEG", mode="CMYK"),
        "wave.webp": picture("WEBP", 3, (3600, 20)),
        **{f"{name}.svg": svg for name, svg in DRAWINGS.items()},
    }
    files = {f"en/duel/{name}": data for name, data in files.items()}
    return epub_of(plain_book(tmp_path_factory.mktemp("art"), files, game=EDITION))


def packed(epub, alt):
    [source] = (each.get("src") for each in epub.find("img") if each.get("alt") == alt)
    return epub.files[source]


def test_epubcheck_accepts_art_editions_and_editors_drawings(epub):
    epubcheck(epub.path)


def test_an_opener_stands_over_the_title_and_other_figures_where_they_were_written(epub):
    chapter = epub.trees["chapter-1-0.xhtml"].find(".//{*}section")
    order = [
        each.get("class") or words(each) for each in chapter if words(each) or each.get("class")
    ]
    assert [each for each in order if each != "anchor"][:5] == [
        "art opener",
        "The harbour",
        "art left sized",
        "She knows every shoal.1",
        "art page",
    ]


def test_a_caption_and_a_credit_share_their_pictures_width(epub):
    [figure] = (each for each in epub.find("figure") if "left" in each.get("class"))
    assert (figure.get("style"), figure.find("{*}img").get("style")) == ("width: 30%", None)
    assert words(figure.find("{*}figcaption")) == "The pilot Example Studio <b> & Co"
    assert figure.findtext(".//{*}em") == "pilot"


def test_a_picture_is_packed_upright_in_rgb_and_with_its_frames(epub):
    mast, flag, wave = (
        Image.open(io.BytesIO(packed(epub, f"A {each}"))) for each in ("mast", "flag", "wave")
    )
    assert (mast.size, dict(mast.getexif()), flag.mode) == ((30, 40), {}, "RGB")
    assert (wave.format, wave.n_frames, wave.size) == ("PNG", 3, (1800, 10))


@pytest.mark.parametrize("name", DRAWINGS)
def test_a_drawings_labels_are_svg_text(epub, name):
    drawing = ElementTree.fromstring(packed(epub, f"{name} drawing"))
    assert [words(each) for each in drawing.iterfind(".//{*}text")] == ["Roll first"]
    assert drawing.find(".//{*}foreignObject") is None


def test_a_reference_within_a_drawing_follows_its_mended_id(epub):
    drawing = ElementTree.fromstring(packed(epub, "inkscape drawing"))
    shade = drawing.find(".//{*}linearGradient").get("id")
    assert drawing.find(".//{*}rect").get("fill") == f"url(#{shade})"


def test_the_title_page_has_the_edition_and_leads_to_each_credited_picture(epub):
    page = epub.trees["title.xhtml"]
    assert set(page.itertext()) >= {
        "Second edition · March 2026",
        "Published by Example Press",
        "ISBN 978-0-306-40615-7 (EPUB)",
        "ISBN 0-19-852663-6 (print)",
    }
    assert [words(each) for each in page.iterfind(".//{*}li")] == [
        "The cartographer (Cover)",
        "Example Studio <b> & Co (The harbour)",
    ]
    assert epub.target(page.find(".//{*}li/{*}a").get("href")) is not None


def test_the_package_states_the_edition(epub):
    assert epub.texts("identifier") == ["urn:isbn:9780306406157"]
    assert (epub.texts("date"), epub.texts("publisher")) == (["2026-03"], ["Example Press"])
    assert stated(epub, "dcterms:modified") == ["2026-03-01T00:00:00Z"]
    assert stated(epub, "schema:bookEdition") == ["Second edition"]


def test_each_edition_has_its_own_identifier_and_keeps_it_through_corrections(tmp_path):
    def identifier(edition):
        game = f"edition: {{{edition}}}" if edition else ""
        book = plain_book(tmp_path, {"en/duel/a.md": "# One\n\nText.\n"}, game=game)
        return epub_of(book).texts("identifier")[0]

    editions = ("", "name: First, date: 2025", "name: Second, date: 2026", "date: 2027")
    found = [identifier(each) for each in editions]
    assert found[0] == uuid.uuid5(uuid.NAMESPACE_URL, "Shelf/duel-en/").urn
    assert len(set(found)) == len(editions)
    assert identifier("name: Second, date: 2026-05-04") == found[2]


def test_a_supplement_has_neither_the_identifier_nor_the_isbn_of_its_book(tmp_path):
    write(tmp_path / "data/duel/supplements/extra.yml", "title: Duel\nchapters: [a]\n")
    for game in ("", EDITION):
        book = plain_book(tmp_path, {"en/duel/a.md": "# One\n\nText.\n"}, game=game)
        extra = epub_of(book, supplement="extra")
        assert extra.texts("identifier") != epub_of(book).texts("identifier")
        assert b"ISBN" not in extra.files["title.xhtml"]


def test_an_entrys_picture_has_its_caption_and_is_credited(tmp_path):
    fields = "title: Birds\nfields:\n  image: {type: illustration}\n"
    art = "{file: owl.png, alt: A white owl, caption: At dusk, credit: Example Studio}"
    write(tmp_path / "data/duel/catalogues/birds.yml", fields)
    write(tmp_path / "data/duel/birds/owl.yml", f"name: Owl\nimage: {art}\n")
    epub = epub_of(plain_book(tmp_path, {"en/duel/a.md": "# One\n", "owl.png": picture()}))
    assert [words(each) for each in epub.find("figure")] == ["At dusk Example Studio"]
    assert words(epub.trees["title.xhtml"].find(".//{*}li")) == "Example Studio (Birds)"
