"""Ordinary Markdown in the PDF and the EPUB: notes, spans, anchors, boxes and pictures."""

import base64
import re

import pytest

from helpers.commands import MKDOCS, edit, run, write
from helpers.pdf_epub_readers import Epub, Pdf, book_of, epubcheck

FILLER = "The road goes on past the mill and over the hill. " * 120
ROWS = "\n".join(
    f"| {n} | result{n}{' of many words' * 4}{'[^last]' * (n == 100)} |" for n in range(1, 101)
)
ONE = f"""# One[^title]

First call[^twice], then ~~struck~~, <u>under</u>, <mark>marked</mark>, <small>little</small>,
H<sub>2</sub>O, 2<sup>nd</sup> and <kbd>Ctrl</kbd>. See [the spot](page:two#spot).

{FILLER}

## Noted heading[^heading] <a id="in-heading"></a>

Second call[^twice].
A [sheet](sheet.txt) and [a picture ![Green](green.svg){{width=20}}](green.svg).

| d100[^head] <a id="in-head"></a> | Result |
|---|---|
{ROWS}

[^title]: Note on the title.
[^twice]: Note called twice, which calls another.[^inner]
[^inner]: Inner note, which calls back.[^twice]
[^heading]: Note on a heading.

    Its second paragraph.

    - And a list.
[^head]: Note on a column.
[^last]: Note on the last row.
"""
TWO = """# Two

- [x] Packed
- [ ] Unpacked

<table>
<tr><th>Kind</th><th colspan="2">Cost</th></tr>
<tr><td rowspan="2">Blades</td><td>Knife</td><td>five</td></tr>
<tr><td>Sword</td><td>twenty</td></tr>
<tr><td colspan="3">All prices are in silver, and none of the smiths will haggle.</td></tr>
</table>

| | |
|---|---|
| Bare | headless |

=== "Melee"

    Swing it.

=== "Ranged"

    Throw it.

<details><summary>Secret door</summary>Behind the tapestry.</details>

??? tip "Folded advice"

    Bring rope.

!!! tip

    Bring oil.

!!! quote "An old saying"

    "Never split the party."

Fatigue
:   Fills a slot.

<a id="spot"></a>

- The spot is here.

<p align="center">Centred line</p>

![Green](green.svg){width=50%}

Back to [the heading](page:one#in-heading) and [the head](page:one#in-head).
"""
GREEN = (
    '<svg xmlns="http://www.w3.org/2000/svg" width="40" height="10">'
    '<rect width="40" height="10" fill="#00ff00"/></svg>'
)


# One green pixel.
WEBP = base64.b64decode("UklGRhoAAABXRUJQVlA4TA4AAAAvAAAAAOh/AQrQ/wIAAA==")


def ordinary_book(root, **pages):
    book_of(root, **pages)
    edit(root / "data/book.yml", "format: 1", "format: 2")
    write(root / "content/en/mine/green.svg", GREEN)
    write(root / "content/en/mine/sheet.txt", "Name:")
    return root


def make(root, *flags):
    for kind in ("pdf", "epub"):
        result = run(kind, *flags, root=root)
        assert result.exit_code == 0, result.output
    return Pdf(root / "dist/mine-en.pdf"), Epub(root / "dist/mine-en.epub")


@pytest.fixture(scope="module")
def printed(tmp_path_factory):
    root = ordinary_book(tmp_path_factory.mktemp("markdown"), one=ONE, two=TWO)
    write(root / "mkdocs.yml", f"{MKDOCS}site_url: https://example.org/book/\n")
    return make(root, "--strict")


@pytest.mark.parametrize(
    ("call", "note"),
    [
        ("First call", "Note on the title."),
        ("First call", "Note called twice"),
        ("First call", "Inner note"),
        ("Second call", "Note on a heading. Its second paragraph."),
        ("result1 of", "Note on a column."),
        ("result100", "Note on the last row."),
    ],
)
def test_a_note_is_set_once_on_the_page_that_first_calls_it(printed, call, note):
    pdf, epub = printed
    assert pdf.pages_with(note) == pdf.pages_with(call)[:1] != []
    assert pdf.text.count(note) == 1
    assert sum(note in " ".join(each.split()) for each in epub.texts("aside")) == 1


def test_a_second_call_has_the_number_of_the_first_and_leads_to_it(printed):
    pdf, _ = printed
    assert re.findall(r"(?:First|Second) call ?(\d)", pdf.text) == ["2", "2"]
    (first,), (second,) = pdf.pages_with("First call"), pdf.pages_with("Second call")
    assert first < second
    assert first in [link.to_page for link in pdf.links if link.page == second]


def test_a_head_with_a_note_is_still_repeated_and_the_contents_have_no_marks(printed):
    pdf, _ = printed
    assert set(pdf.pages_with("result")) <= set(pdf.pages_with("d1004 Result"))
    assert "Noted heading" in [title.strip() for _, title, _ in pdf.bookmarks]
    assert "heading3" not in pdf.pages[3].replace(" ", "")


def test_each_mark_in_the_epub_leads_to_a_note_that_leads_back(printed):
    (page,) = (tree for name, tree in printed[1].trees.items() if name.startswith("chapter-1"))
    kind = "{http://www.idpf.org/2007/ops}type"
    marks = page.findall(f".//*[@{kind}='noteref']")
    notes = {each.get("id"): each for each in page.findall(f".//*[@{kind}='footnote']")}
    assert (len(marks), len(notes)) == (ONE.count("[^") - ONE.count("]: "), ONE.count("]: "))
    assert {mark.get("href")[1:] for mark in marks} == set(notes)
    ways_back = {note.find(".//{*}a").get("href")[1:] for note in notes.values()}
    assert ways_back <= {mark.get("id") for mark in marks}


def test_no_word_of_a_style_a_tab_or_a_fold_is_lost(printed):
    pdf, epub = printed
    words = "struck under marked little Ctrl Packed Unpacked headless Melee Swing Ranged Throw"
    words += " Secret tapestry Folded rope oil saying party Fatigue slot Centred ☑ ☐"
    for text in (pdf.text, " ".join(epub.texts("body"))):
        assert [word for word in words.split() if word not in text] == []
    assert "TIP Bring oil" in pdf.text
    assert '“"' not in pdf.text
    assert "““" not in pdf.text
    assert (epub.texts("dt"), epub.texts("s")) == (["Fatigue"], ["struck"])


def test_cells_that_span_leave_the_others_in_their_columns(printed):
    pdf, _ = printed
    text = pdf.document[pdf.pages_with("Blades")[0] - 1].get_textpage()

    def left(word):
        return round(text.get_charbox(text.search(word).get_next()[0], loose=True)[0])

    assert left("Kind") == left("Blades") == left("All prices")
    assert left("Blades") < left("Cost") == left("Knife") == left("Sword") < left("twenty")
    assert "All prices are in silver, and none of" in text.get_text_range()


@pytest.mark.parametrize(
    ("label", "beside"),
    [("the spot", "The spot is here"), ("the heading", "Second call"), ("the head", "result1 of")],
)
def test_a_link_reaches_an_anchor(printed, label, beside):
    pdf, epub = printed
    page = pdf.pages_with(beside)[0]
    assert (f"{label} (p. {page})", page) in [(link.text, link.to_page) for link in pdf.links]
    (link,) = (each for each in epub.find("a") if each.text == label)
    assert epub.target(link.get("href")) is not None


def test_a_picture_takes_the_width_that_it_asks_for(printed):
    pdf, epub = printed
    width = (210 - 2 * 19 - 34) / 2 / 25.4 * 72 / 4
    greens = max(pdf.pixels(n).count((0, 255, 0)) for n in pdf.pages)
    assert greens == pytest.approx(width * width / 4, rel=0.2)
    assert [each.get("style") for each in epub.find("img")][1:] == ["width: 20px", "width: 50%"]


def test_a_link_to_a_file_leads_to_the_site_or_is_its_text(printed, tmp_path):
    address = "https://example.org/book/en/mine/sheet.txt"
    assert address in [link.url for link in printed[0].links]
    assert address in [link.get("href") for link in printed[1].find("a")]
    pdf, epub = make(ordinary_book(tmp_path, one="# One\n\nA [sheet](sheet.txt) here.\n"))
    assert "A sheet here." in pdf.text
    assert [link.url for link in pdf.links if link.url] == []
    assert b"sheet.txt" not in b"".join(epub.files.values())


def test_the_epub_is_valid(printed):
    epubcheck(printed[1].path)


def test_a_picture_or_a_heading_without_words_is_printed_with_a_warning(tmp_path):
    root = ordinary_book(tmp_path, one="# One\n\n![](green.svg)\n\n##\n\n## ![Logo](green.svg)\n")
    said = run("pdf", root=root)
    assert said.exit_code == 0
    warnings = re.findall(r"one\.md:(\d+):\d+: warning \[(.*?)\]", said.output)
    assert warnings == [("3", "missing-alt"), ("5", "empty-heading")]
    assert run("pdf", "--strict", root=root).exit_code == 1


def test_a_long_chain_of_notes_is_printed_whole(tmp_path):
    notes = "".join(f"[^n{n}]: Link{n}.[^n{n + 1}]\n" for n in range(150))
    pdf, _ = make(ordinary_book(tmp_path, one=f"# One\n\nGo.[^n0]\n\n{notes}[^n150]: End.\n"))
    assert re.findall(r"Link(\d+)", pdf.text) == list(map(str, range(150)))


def test_a_handout_has_its_notes(tmp_path):
    root = ordinary_book(tmp_path, one="# One\n\n## Turn\n\nAct.[^a]\n\n[^a]: Only once.\n")
    edit(root / "data/mine/game.yml", "credit:", "handouts: [one]\ncredit:")
    assert run("handouts", "--strict", root=root).exit_code == 0
    pdf = Pdf(root / "dist/mine-one-en.pdf")
    assert (len(pdf.pages), pdf.pages_with("Only once.")) == (1, [1])


def test_webp_shows_in_the_pdf_and_is_packed_as_png(tmp_path):
    root = ordinary_book(tmp_path, one="# One\n\n![Green](dot.webp){width=100}\n")
    picture = root / "content/en/mine/dot.webp"
    picture.write_bytes(WEBP)
    pdf, epub = make(root, "--strict")
    assert pdf.pixels(4).count((0, 255, 0)) == pytest.approx((100 * 0.75 / 4) ** 2, rel=0.2)
    assert epub.files[epub.find("img")[1].get("src")].startswith(b"\x89PNG")
    epubcheck(epub.path)
    picture.write_bytes(WEBP[:16])
    assert re.search(r"one\.md:3:\d+: error \[unprintable-image\]", run("epub", root=root).output)


def test_a_bold_row_under_an_empty_head_is_repeated_as_the_head(tmp_path):
    rows = ROWS.replace("[^last]", "")
    page = f"# One\n\n| | |\n|-|-|\n| **Die** | **Omen** |\n{rows}\n"
    pdf, epub = make(ordinary_book(tmp_path, one=page))
    assert len(pdf.pages_with("result")) > 1
    assert pdf.pages_with("Die Omen") == pdf.pages_with("result")
    assert epub.texts("thead") == ["DieOmen"]


@pytest.mark.parametrize("count", [19, 21, 100, 233])
def test_a_narrow_table_in_strips_keeps_every_row_in_order(tmp_path, count):
    rows = "\n".join(f"| {n} | Name{n} |" for n in range(count))
    page = f"# One\n\n| Die[^a] | Who |\n|-|-|\n{rows}\n\n[^a]: Any die.\n"
    pdf, _ = make(ordinary_book(tmp_path, one=page))
    assert re.findall(r"(\d+) Name(\d+)", pdf.text) == [(str(n), str(n)) for n in range(count)]
    assert len(pdf.pages_with("Name")) <= 1 + count // 101 * 2
    assert pdf.text.count("Any die.") == 1


def test_a_thumbnail_is_printed_at_full_size(tmp_path):
    page = "# One\n\n[![Green](green.svg){width=10%}](green.svg)\n"
    root = ordinary_book(tmp_path, one=page)
    write(root / "mkdocs.yml", f"{MKDOCS}site_url: https://example.org/\n")
    pdf, epub = make(root, "--strict")
    assert epub.find("img")[1].get("style") is None
    assert "https://example.org/en/mine/green.svg" in [link.url for link in pdf.links]


def test_styles_notes_and_pictures_may_be_combined(tmp_path):
    page = (
        "# One\n\n## ![Green](green.svg) Pictured\n\n<u><s>Both</s></u> <s><u>ways</u></s>, "
        f"[and **bold[^a]**](https://example.org).\n\n{FILLER * 2}\n\n[^a]: In a link.\n"
    )
    pdf, epub = make(ordinary_book(tmp_path, one=page), "--strict")
    assert pdf.pages_with("Pictured")[:2] == [3, 4]
    assert pdf.pages_with("Both ways, and bold1") == pdf.pages_with("In a link.") == [4]
    assert (0, 255, 0) not in pdf.pixels(3)
    assert [link for link in epub.find("a") if link.find(".//{*}a") is not None] == []


def test_a_drawing_whose_labels_the_pdf_loses_is_named_at_its_line(tmp_path):
    root = ordinary_book(tmp_path, one="# One\n\n![Green](green.svg)\n\n![Ford](ford.svg)\n")
    label = '<foreignObject width="9" height="9"><p xmlns="http://www.w3.org/1999/xhtml"><img/></p>'
    drawing = GREEN.replace("</svg>", f"{label}</foreignObject></svg>")
    write(root / "content/en/mine/ford.svg", drawing)
    result = run("pdf", root=root)
    found = re.findall(r"(\S+): warning \[(.+?)\]", result.output)
    assert (result.exit_code, found) == (0, [("content/en/mine/one.md:5:9", "html-in-svg")])
