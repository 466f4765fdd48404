"""Diagrams from YAML: what is refused, how they are laid out, and what each output holds."""

from itertools import combinations
from xml.etree import ElementTree

import pytest
from hypothesis import given
from hypothesis import strategies as st

from helpers.commands import ROOT, run, write
from helpers.manual_examples import blocks_of
from helpers.pdf_epub_readers import Epub, Pdf, epubcheck
from helpers.table_book import built, faults, table_book
from rulebook.book.document import Diagram, DiagramArrow, DiagramBox
from rulebook.outputs.charts import draw

[(_, _, MANUAL)] = blocks_of(ROOT / "docs/diagrams.md")
DESCRIPTION = "Roll Punting. On 7 or more you get across, and otherwise you run aground."


def book_with(root, diagram):
    write(root / "data/fen/diagrams/crossing.yml", diagram)
    return table_book(root, "::diagram crossing")


def rows(*lines):
    return "title: T\ndescription: D\nrows:\n" + "".join(f"  - boxes: [{it}]\n" for it in lines)


def shapes(diagram, tag):
    return ElementTree.fromstring(draw(diagram, "en", str)).findall(f".//{{*}}{tag}")


def frame(rect):
    x, y, width, height = (float(rect.get(name)) for name in ("x", "y", "width", "height"))
    return x, y, x + width, y + height


def test_the_manuals_diagram_reaches_the_site_the_pdf_and_the_epub(tmp_path):
    root = book_with(tmp_path, MANUAL)
    html = (built(root) / "en/fen/rules/index.html").read_text("utf-8")
    assert f'aria-label="{DESCRIPTION}"' in html
    assert 'fill="var(--on-success)">You get across<' in html

    for form in ("pdf", "epub"):
        assert run(form, "--out", tmp_path / "out", root=root).exit_code == 0
    pdf, epub = Pdf(tmp_path / "out/fen-en.pdf"), Epub(tmp_path / "out/fen-en.epub")
    assert pdf.pages_with("You run aground") == pdf.pages_with("Crossing the fen") != []
    assert DESCRIPTION in [each.get("alt") for each in epub.find("img")]
    assert not any(b"var(" in data for name, data in epub.files.items() if name.endswith(".svg"))
    epubcheck(epub.path)


def test_a_figure_is_worked_out_and_markup_stays_text(tmp_path):
    root = book_with(tmp_path, rows('{text: "<b>{=pike.dice}</b> & co"}'))
    html = (built(root) / "en/fen/rules/index.html").read_text("utf-8")
    assert ">&lt;b&gt;3&lt;/b&gt; &amp; co</text>" in html


@pytest.mark.parametrize(
    ("diagram", "expected"),
    [
        (rows("{text: a}, " * 7), ("crowded-diagram", 4)),
        (rows("{id: a}", "{id: a}"), ("repeated-box", 5)),
        (rows("{id: a}", "{arrows: [{to: b}]}"), ("dead-reference", 5)),
        (rows("{id: a}", "{}", "{arrows: [{to: a}]}"), ("distant-box", 6)),
        (rows("{id: a}, {}, {arrows: [{to: a}]}"), ("distant-box", 4)),
        (rows("{id: a, arrows: [{to: a}]}"), ("distant-box", 4)),
        ("title: T\nrows: []\n", ("missing-field", 1)),
    ],
)
def test_a_diagram_that_cannot_be_drawn_is_refused(tmp_path, diagram, expected):
    assert faults(book_with(tmp_path, diagram)) == [expected]


def test_an_arrow_runs_from_the_edge_of_one_box_to_the_edge_of_the_other():
    boxes = ((DiagramBox("a"), DiagramBox("b")), (DiagramBox("c"),))
    diagram = Diagram("", "", boxes, (DiagramArrow((0, 1), (0, 0)), DiagramArrow((0, 0), (1, 0))))
    a, b, c = map(frame, shapes(diagram, "rect"))
    left, down = (each.get("d").split("M")[1] for each in shapes(diagram, "path"))
    middle, centre = (a[1] + a[3]) / 2, (a[0] + a[2]) / 2
    assert left == f"{b[0]} {middle}L{a[2]} {middle}"
    assert down == f"{centre} {a[3]}L{centre} {c[1]}"


def test_arrows_that_go_both_ways_stand_apart_and_labels_stay_in_the_picture():
    boxes = ((DiagramBox("a", width=5), DiagramBox("b")),) * 2
    pairs = (((0, 0), (1, 0), "down"), ((1, 0), (0, 0), "up"), ((0, 1), (1, 1), "a long way"))
    diagram = Diagram("", "", boxes, tuple(DiagramArrow(*each) for each in pairs))
    assert len({each.get("d").split()[0] for each in shapes(diagram, "path")}) == 3
    sides = [each.get("text-anchor") for each in shapes(diagram, "text")[4:]]
    assert sides == ["end", "start", "end"]


WORDS = st.lists(st.text("abcñ<&", min_size=1, max_size=14), min_size=1, max_size=8).map(" ".join)
BOXES = st.builds(DiagramBox, WORDS, st.just("plain"), st.integers(1, 12))


@given(st.lists(st.lists(BOXES, min_size=1, max_size=6).map(tuple), min_size=1, max_size=4))
def test_boxes_never_overlap_and_each_holds_all_its_words(boxes):
    diagram = Diagram("", "", tuple(boxes))
    frames = [frame(each) for each in shapes(diagram, "rect")]
    for one, other in combinations(frames, 2):
        assert one[2] <= other[0] or one[3] <= other[1]
    texts = [(float(it.get("x")), float(it.get("y")), it.text) for it in shapes(diagram, "text")]
    for box, (left, top, right, bottom) in zip(sum(boxes, ()), frames, strict=True):
        inside = [text for x, y, text in texts if left < x < right and top < y < bottom]
        assert " ".join(inside) == box.text
