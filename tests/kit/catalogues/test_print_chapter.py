"""A declared catalogue's chapter, in the PDF and the EPUB."""

import re

import pytest

from helpers.catalogues.herbal import awkward_prose, declare, herbal, made, printed, words
from helpers.commands import write
from helpers.pdf_epub_readers import Epub, epubcheck, squeezed

NAMES = [f"herb{n:03}" for n in range(130)]
RULES = "Seek [](herbs:herb101).\n\n::entry herbs herb007\n\n::catalogue herbs soil=sand"
TOOLS = "title: Tools\nfields:\n  bulk: {type: number, default: 1}\n"


def about(key):
    return f"About{key} " + "It likes the shade of a wall. " * 6


@pytest.fixture(scope="module")
def meadow(tmp_path_factory):
    """The first hundred grow in clay."""
    herbs = {
        key: {"soil": "clay" if n < 100 else "sand", "about": about(key)}
        for n, key in enumerate(NAMES)
    }
    return herbal(tmp_path_factory.mktemp("meadow"), herbs, RULES)


@pytest.fixture(scope="module", params=["a4", "a5"])
def pdf(meadow, request):
    return printed(meadow, "--paper", request.param)


def home(pdf, key):
    """The last page with its text: a chapter may show it too."""
    return pdf.pages_with(f"About{key}")[-1]


def test_the_entries_start_under_the_chapters_only_title(pdf):
    ((_, _, page),) = [each for each in pdf.bookmarks if each[1] == "Herbs"]
    assert pdf.pages_with("What grows by the road.") == [page]
    assert home(pdf, "herb000") == page


def test_every_entry_is_printed_and_a_page_holds_many(pdf):
    pages = [home(pdf, key) for key in NAMES]
    assert pages == sorted(pages)
    assert len(set(pages)) <= len(NAMES) / 8


def test_the_contents_list_the_sections_and_not_the_entries(pdf):
    assert squeezed(f"Sand{home(pdf, 'herb100')}") in squeezed(pdf.pages[3]).replace(".", "")
    assert "Herb0" not in pdf.pages[3]


def test_a_running_head_names_the_first_and_last_entries_of_its_page(pdf):
    page = home(pdf, "herb000") + 1
    here = [key.title() for key in NAMES if home(pdf, key) == page]
    assert f"Clay · {here[0]} – {here[-1]}" in pdf.pages[page]


def test_a_reference_and_a_tables_row_lead_to_the_printed_entry(pdf):
    (chapter,) = pdf.pages_with("Seek Herb101")
    assert chapter in pdf.pages_with(f"Seek Herb101 (p. {home(pdf, 'herb101')})")
    for key in ("herb007", "herb101", "herb129"):
        leads = {it.to_page for it in pdf.links if it.text.startswith(key.title())}
        assert leads == {home(pdf, key)}
    assert pdf.pages_with("Aboutherb007")[0] == chapter


def test_the_index_gives_each_entrys_page(pdf):
    index = pdf.text[pdf.text.rindex("Index: Herbs") :]
    for key in NAMES:
        assert re.search(rf"{key.title()}, (\d+, )*{home(pdf, key)}\b", index)


def test_the_epub_is_valid_and_cuts_the_chapter_into_files(meadow):
    epub = Epub(made(meadow, "epub")["moor-en.epub"])
    epubcheck(epub.path)
    link = next(each for each in epub.find("a") if each.text == "Herb101")
    assert epub.target(link.get("href")).text == "Herb101"
    assert epub.texts("h3") == [key.title() for key in NAMES]
    assert max(len(tree.findall(".//{*}h3")) for tree in epub.trees.values()) <= 100


@pytest.mark.parametrize("paper", ["a4", "a5"])
def test_a_long_entry_loses_no_word_and_stays_within_the_margins(tmp_path, paper):
    prose, expected = awkward_prose()
    pdf = printed(herbal(tmp_path, {"yarrow": {"about": prose}}), "--paper", paper)
    assert re.findall("|".join(expected), squeezed(pdf.text)) == expected
    for page in range(pdf.pages_with(expected[0])[0], pdf.pages_with(expected[-1])[0] + 1):
        left, _, right, _ = pdf.text_edges(page)
        assert min(left, right) > 14
        pixels = pdf.pixels(page)
        assert sum(blue > 200 and red < 50 for red, _, blue in pixels) < len(pixels) / 20


def test_a_catalogue_goes_where_the_contents_list_it(tmp_path):
    herbal(tmp_path, {"sage": {}})
    contents = "contents:\n  - title: Lore\n    pages: [herbs, rules]\n"
    write(tmp_path / "data/moor/game.yml", f"name: Moor\n{contents}")
    titles = [title for depth, title, _ in printed(tmp_path).bookmarks if depth == 0]
    assert titles[titles.index("Contents") + 1 :] == ["Herbs", "Foraging", "Index: Herbs"]


def test_short_catalogues_share_a_page_and_so_do_their_indexes(tmp_path):
    declare(herbal(tmp_path, {"sage": {}, "rue": {}}), "tools", {"sickle": {}}, TOOLS)
    pages = {title: page for _, title, page in printed(tmp_path).bookmarks}
    assert pages["Herbs"] == pages["Tools"] == pages["Sickle"]
    assert pages["Index: Herbs"] == pages["Index: Tools"] == pages["Tools"] + 1


def test_a_plain_description_is_set_as_paragraphs_with_no_label(tmp_path):
    declaration = "title: Herbs\nfields:\n  description: {type: text}\n  lore: {type: text}\n"
    long = " ".join(words("lore", 30))
    herbs = {"sage": {"description": "Grey *leaves*.\nBitter.", "lore": long}}
    epub = Epub(made(herbal(tmp_path, herbs, declaration=declaration), "epub")["moor-en.epub"])
    assert epub.texts("p")[-3:] == ["Grey *leaves*.", "Bitter.", f"Lore. {long}"]


def test_an_empty_catalogue_says_so(tmp_path):
    herbal(tmp_path, {}, "See [the herbs](page:herbs).")
    pdf = printed(tmp_path)
    (page,) = pdf.pages_with("This catalogue is still empty.")
    assert pdf.pages_with(f"See the herbs (p. {page})")
    assert "Index" not in pdf.text
