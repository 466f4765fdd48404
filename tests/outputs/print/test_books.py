"""The shipped books, read back: Spanish at A4, and a limited English edition for the press."""

import re

import pytest
import yaml

from helpers.commands import ROOT, run
from helpers.pdf_epub_readers import Pdf, squeezed

GAMES = yaml.safe_load((ROOT / "data/book.yml").read_bytes())["games"]
KEPT = ("neon-city", "capes")


@pytest.fixture(scope="module")
def books(tmp_path_factory, bundled):
    out = tmp_path_factory.mktemp("books")
    result = run("pdf", "--strict", "--out", out, root=bundled, lang="es")
    assert result.exit_code == 0, result.output
    assert f"[{len(GAMES)}/{len(GAMES)}]" in result.stderr
    assert {path.name for path in out.iterdir()} == {f"{game}-es.pdf" for game in GAMES}
    return {game: Pdf(out / f"{game}-es.pdf") for game in GAMES}


@pytest.fixture(scope="module")
def nogum(books):
    return books["nogum"]


@pytest.fixture(scope="module")
def limited(tmp_path_factory, bundled):
    out = tmp_path_factory.mktemp("limited")
    flags = ("--game", "nogum", "--paper", "A5", "--profile", "press", "--setting", ",".join(KEPT))
    result = run("pdf", "--strict", "--out", out, *flags, root=bundled)
    assert result.exit_code == 0, result.output
    return Pdf(out / "nogum-en.pdf")


def chapter_pages(pdf, title):
    starts = [(name, page) for depth, name, page in pdf.bookmarks if depth == 0]
    index = [name for name, _ in starts].index(title)
    end = starts[index + 1][1] if index + 1 < len(starts) else len(pdf.pages)
    return range(starts[index][1], end)


def sections(pdf):
    """The page of each numbered heading, by its number."""
    return {
        found[1]: page
        for depth, title, page in pdf.bookmarks
        if (found := re.match(r"([0-9A-Z](\.\d+)*) ", title)) and (found[2] or depth == 0)
    }


@pytest.mark.parametrize("game", GAMES)
def test_every_heading_of_the_prose_is_bookmarked_on_its_page(books, game):
    pdf = books[game]
    marked = {squeezed(title): page for _, title, page in pdf.bookmarks}
    written = [
        re.sub(r"^(\w)\. | \{#.*\}$|[*`]", r"\1", heading)
        for path in (ROOT / "content/es" / game).rglob("*.md")
        for heading in re.findall(r"(?m)^#+ (.+)$", path.read_text("utf-8"))
        if "{=" not in heading and "](" not in heading
    ]
    assert len(written) > 30
    assert [title for title in written if squeezed(title) not in marked] == []
    for _, title, page in pdf.bookmarks[1:]:
        assert page in pdf.pages_with(re.sub(r"^[0-9A-Z](\.\d+)* ", "", title)), title


@pytest.mark.parametrize("game", GAMES)
def test_a_book_is_tagged_and_carries_its_title_language_credit_and_fonts(books, game):
    pdf = books[game]
    about = yaml.safe_load((ROOT / f"data/{game}/game.yml").read_bytes())
    assert pdf.catalog["/MarkInfo"]["/Marked"].value is True
    assert b"<pdfuaid:part>1<" in pdf.catalog["/Metadata"].get_data()
    assert pdf.catalog["/Lang"] == "es"
    assert pdf.reader.metadata.title == f"{about['name']['es']} · Rojo y Azul"
    assert pdf.reader.metadata.author == about["credit"]["es"]
    assert pdf.pages_with(about["credit"]["es"])[:2] == [1, 2]
    assert "no oficial" in pdf.pages[1]
    assert all(pdf.fonts().values())
    assert {"SourceSerif4-Regular", "SourceSans3-Regular"} <= set(pdf.fonts())
    assert pdf.size() == (210, 297)


def test_only_nogum_and_accelerated_claim_its_licence(books):
    assert {game for game, pdf in books.items() if "CC BY-SA" in pdf.pages[2]} == {
        "nogum",
        "accelerated",
    }


def test_each_item_is_in_the_catalogue_once(nogum, items):
    pages = chapter_pages(nogum, "Catálogo del Bazar")
    listed = [title for depth, title, page in nogum.bookmarks if depth == 3 and page in pages]
    assert sorted(listed) == sorted(item["name"]["es"] for item in items.values())


def test_an_item_has_its_notes_on_the_same_page_as_its_name(nogum, items):
    """So no item is cut in two."""
    pages = set(chapter_pages(nogum, "Catálogo del Bazar"))
    plain = [it for it in items.values() if not re.search(r"[\[{§]", it["notes"]["es"])]
    assert len(plain) > 300
    for item in plain:
        together = set(nogum.pages_with(item["name"]["es"])) & set(
            nogum.pages_with(item["notes"]["es"])
        )
        assert together & pages, item["name"]


def test_an_item_shows_the_working_of_its_price(limited):
    """A Reaper two levels up is 4 Keys halved; a cancelled dodge is one more."""
    working = re.search(r"Railgun 3 Keys.*?comes with the Reaper", limited.text)[0]
    assert re.search(r"4 × 1/2, rounded up 2 Keys .*cancels a defence 1 Key", working)


@pytest.mark.parametrize("which", [*GAMES, "limited"])
def test_a_reference_gives_the_page_that_it_links_to(books, limited, which):
    pdf = books.get(which, limited)
    stated = [(link, re.search(r"p\. (\d+)\)?$", link.text)) for link in pdf.links]
    stated = [(link, int(found[1])) for link, found in stated if found]
    assert len(stated) > 40
    assert [link for link, page in stated if page != link.to_page] == []


@pytest.mark.parametrize("which", [*GAMES, "limited"])
def test_a_section_is_on_the_page_that_its_references_give(books, limited, which):
    pdf = books.get(which, limited)
    starts = sections(pdf)
    cited = re.findall(r"§([0-9A-Z](?:\.\d+)*)(?:, | \()p\. (\d+)", pdf.text)
    assert len(cited) > 15
    assert [(number, page) for number, page in cited if starts[number] != int(page)] == []


def test_the_contents_give_each_numbered_section_its_page(nogum):
    contents = [link for link in nogum.links if link.page in chapter_pages(nogum, "Índice")]
    listed = {link.text.split()[0]: link.to_page for link in contents}
    wanted = {n: page for n, page in sections(nogum).items() if re.fullmatch(r"\d\.\d+", n)}
    assert len(wanted) > 50
    assert {number: listed.get(number) for number in wanted} == wanted
    assert all(link.text.endswith(str(link.to_page)) for link in contents)


def test_the_index_of_items_gives_each_its_page_in_the_catalogue(nogum):
    index = squeezed(" ".join(nogum.pages[n] for n in chapter_pages(nogum, "Índice de objetos")))
    pages = chapter_pages(nogum, "Catálogo del Bazar")
    for depth, title, page in nogum.bookmarks:
        if depth == 3 and page in pages:
            assert re.search(rf"{re.escape(squeezed(title))},(\d+,)*{page}", index), title


def test_the_index_of_terms_leads_to_the_section_that_defines_each(nogum):
    index = " ".join(nogum.pages[n] for n in chapter_pages(nogum, "Índice de términos"))
    terms = yaml.load((ROOT / "data/nogum/glossary.yml").read_bytes(), yaml.BaseLoader)["terms"]
    starts = sections(nogum)
    for term in (each for each in terms if "section" in each):
        name, page = re.escape(term["name"]["es"]), starts[term["section"]]
        assert re.search(rf"{name}, (\d+, )*{page}\b", index), term["id"]


def test_charts_are_vectors(nogum):
    page = nogum.pages_with("Épica: resultados según el bono")[0]
    assert list(nogum.reader.pages[page - 1].images) == []
    assert b"/Subtype/Image" not in nogum.path.read_bytes().replace(b" ", b"")
    assert (0x93, 0xB6, 0xEE) in nogum.pixels(page)


def test_a_limited_edition_has_only_its_settings(limited, items):
    pages = chapter_pages(limited, "The Bazaar catalogue")
    listed = [title for depth, title, page in limited.bookmarks if depth == 3 and page in pages]
    assert sorted(listed) == sorted(
        it["name"]["en"] for it in items.values() if it["setting"] in KEPT
    )
    assert limited.pages_with("An edition limited to: The City of Neon, Capes and Tights.") == [
        1,
        2,
        len(limited.pages),
    ]


def test_a_limited_edition_names_what_it_leaves_out_without_a_page(limited):
    assert limited.pages_with("than the fire axe, yet")
    assert not re.search(r"(?i)Fire Axe(,| \() ?(p\. )?\d", limited.text)


def test_the_press_gets_bleed_mirrored_margins_and_whole_signatures(limited):
    assert (limited.size("trimbox"), limited.size()) == ((148, 210), (154, 216))
    assert len(limited.pages) % 4 == 0
    first = chapter_pages(limited, "6 Danger")[1]
    recto, verso = (first, first + 1) if first % 2 else (first + 1, first)
    assert limited.text_edges(recto)[0] > limited.text_edges(verso)[0] + 5
    assert limited.text_edges(verso)[2] > limited.text_edges(recto)[2] + 5


@pytest.mark.parametrize("which", [*GAMES, "limited"])
def test_no_text_strays_towards_the_edge_of_the_paper(books, limited, which):
    pdf = books.get(which, limited)
    edges = {n: pdf.text_edges(n) for n, text in pdf.pages.items() if text}
    assert {n: gaps for n, gaps in edges.items() if min(gaps[::2]) < 13 or min(gaps) < 7} == {}


@pytest.mark.parametrize("which", [*GAMES, "limited"])
def test_no_page_ends_on_a_heading(books, limited, which):
    pdf = books.get(which, limited)
    for _, title, page in pdf.bookmarks:
        body = squeezed(pdf.pages[page]).removesuffix(str(page))
        assert not body.endswith(squeezed(title)), (title, page)
