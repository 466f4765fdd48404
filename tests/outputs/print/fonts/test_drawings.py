"""Labels that a drawing holds as HTML are drawn in the PDF."""

import random
from xml.etree import ElementTree
from xml.sax.saxutils import escape

import pdfplumber
import pytest

from helpers.commands import findings, run, write
from helpers.pdf_epub_readers import book_of
from rulebook.outputs.print.drawings.svg import plain_svg

HTML = 'xmlns="http://www.w3.org/1999/xhtml"'
FEATURE = 'requiredFeatures="http://www.w3.org/TR/SVG11/feature#Extensibility"'


def drawing(*parts):
    spaces = 'xmlns="http://www.w3.org/2000/svg" xmlns:xlink="http://www.w3.org/1999/xlink"'
    return f'<svg {spaces} id="d" width="400" height="100">{"".join(parts)}</svg>'


def bare(html):
    box = 'x="20" y="35" width="150" height="40"'
    return f"<foreignObject {box}><div {HTML}>{html}</div></foreignObject>"


def centred(html, fallback="<text>Declare ev...</text>"):
    """As draw.io writes a label that is 120 wide, with its middle at (100, 50)."""
    flex = "display: flex; align-items: unsafe center; justify-content: unsafe center"
    return (
        f'<switch><foreignObject width="100%" height="100%" {FEATURE}><div {HTML} style="{flex};'
        'width: 120px; height: 1px; padding-top: 50px; margin-left: 40px">'
        '<div style="font-size: 0; text-align: center"><div style="display: inline-block;'
        f'font-size: 12px; font-family: Helvetica; color: light-dark(#ff0000, #fff)">{html}'
        f"</div></div></div></foreignObject>{fallback}</switch>"
    )


DRAW_IO = drawing(
    '<rect x="40" y="20" width="120" height="60" fill="#000"'
    ' style="fill: light-dark(rgb(0, 255, 0), var(--dark, #121212))"/>',
    centred("Declare every <b>action</b> before the dice fall"),
    f'<switch><g {FEATURE}/><a xlink:href="https://example.org/svg-export-text-problems">'
    '<text y="90">Text is not SVG</text></a></switch>',
)
MERMAID = drawing(
    "<style>#d { font-family: 'trebuchet ms'; font-size: 20px; --box: #ffff00 } #d p { margin: 0 }"
    "#d .node span { color: #0000ff } span { color: #ff0000 } .node rect { fill: var(--box) }"
    "@media (prefers-color-scheme: dark) { #d .node span { color: #ffffff } }</style>",
    '<g class="node" transform="translate(200, 20)"><rect width="160" height="60"/>'
    f'<foreignObject width="160" height="60"><div {HTML} style="display: table-cell;'
    'white-space: nowrap; line-height: 1.5; text-align: center">'
    "<span><p>Take cover<br/>or flee</p></span></div></foreignObject></g>",
)
BY_HAND = drawing(
    '<rect width="400" height="100" fill="#00ffff"/>',
    bare("Count wounds"),
    '<text x="230" y="55" font-family="Arial, sans-serif">Resolve attacks</text>',
)


@pytest.fixture(scope="module")
def page(tmp_path_factory):
    drawings = {"a.svg": DRAW_IO, "b.SVG": MERMAID, "c.svg": BY_HAND}
    images = "\n\n".join(f"![Drawn]({name})" for name in drawings)
    root = book_of(tmp_path_factory.mktemp("book"), one=f"# One\n\n{images}\n")
    for (name, svg), encoding in zip(
        drawings.items(), ("utf-8-sig", "utf-8", "utf-16"), strict=True
    ):
        (root / "content/en/mine" / name).write_bytes(svg.encode(encoding))
    result = run("pdf", "--strict", root=root)
    assert result.exit_code == 0, result.output
    with pdfplumber.open(root / "dist/mine-en.pdf") as pdf:
        yield next(each for each in pdf.pages if "Resolve" in each.extract_text())


def label_in(page, colour):
    """The box of that colour, and the lines of text that lie wholly within it."""
    [box] = [it for it in (*page.rects, *page.curves) if it["non_stroking_color"] == colour]
    edges = (box["x0"], box["top"], box["x1"], box["bottom"])
    return box, page.within_bbox(edges).extract_text_lines()


@pytest.mark.parametrize(
    ("fill", "ink", "expected"),
    [
        ((0, 1, 0), (1, 0, 0), ["Declare every action", "before the dice fall"]),
        ((1, 1, 0), (0, 0, 1), ["Take cover", "or flee"]),
    ],
)
def test_a_label_is_whole_and_centred_in_its_box_in_its_light_colours(page, fill, ink, expected):
    box, lines = label_in(page, fill)
    assert [line["text"] for line in lines] == expected
    for line in lines:
        assert line["x0"] + line["x1"] == pytest.approx(box["x0"] + box["x1"], abs=2)
        assert {each["non_stroking_color"] for each in line["chars"]} == {ink}
    assert lines[0]["top"] + lines[-1]["bottom"] == pytest.approx(box["top"] + box["bottom"], abs=5)


def test_bold_stays_and_what_stood_in_for_the_label_goes(page):
    letters = label_in(page, (0, 1, 0))[1][0]["chars"]
    assert "".join(it["text"] for it in letters if "Bold" in it["fontname"]) == "action"
    assert "..." not in page.extract_text()
    assert "not SVG" not in page.extract_text()


def test_text_in_a_font_that_the_book_lacks_is_drawn_too(page):
    text = " ".join(line["text"] for line in label_in(page, (0, 1, 1))[1])
    assert sorted(text.split()) == ["Count", "Resolve", "attacks", "wounds"]


def test_check_warns_of_what_cannot_be_drawn_at_the_line_that_shows_it(tmp_path):
    root = book_of(tmp_path, one="# One\n\n![Fine](a.svg)\n\n![Sum](b.svg)\n")
    write(root / "content/en/mine/a.svg", DRAW_IO)
    write(root / "content/en/mine/b.svg", drawing(centred("Sum <math><mi>x</mi></math>")))
    assert [(it["code"], it["line"]) for it in findings(root)] == [("html-in-svg", 5)]
    assert run("check", root=root).exit_code == 0


def test_a_switch_keeps_the_art_that_is_not_a_label():
    private = '<foreignObject requiredExtensions="urn:editor"><data xmlns="urn:editor"/>'
    art = drawing(f"<switch>{private}</foreignObject><circle r='9'/></switch>")
    assert b"<circle" in plain_svg(art.encode())
    assert b"<image" in plain_svg(drawing(centred("<math/>", "<image/>")).encode())


def test_a_drawing_that_needs_nothing_keeps_its_bytes():
    data = drawing("<!-- Ours --><text>Hello</text>").encode()
    assert plain_svg(data) == data


def test_no_word_of_any_label_is_lost_or_read_as_markup():
    chance = random.Random(18)
    tags = ["b", "i", "span", "div", "p", "ul", "h1", "font", "table", "tr", "td", "sup"]
    styles = ["", "width: 3px", "display: flex", "font-size: 0", "margin: -4px auto", "font: x"]
    styles += ["--a: var(--a) var(--a); color: var(--a)", "white-space: pre", "width: 50%", "}{"]

    def html(depth):
        if not depth or chance.random() < 0.3:
            return escape(chance.choice(["one ", "<two> ", "& ", "tres-cuatro", "\n ñ"]))
        tag, inner = chance.choice(tags), "".join(html(depth - 1) for _ in range(3))
        return f'<{tag} style="{chance.choice(styles)}">{inner}<br/></{tag}>'

    def letters(root):
        return "".join("".join(root.itertext()).split())

    for _ in range(150):
        data = drawing(chance.choice([bare, lambda it: centred(it, "")])(html(3))).encode()
        after = ElementTree.fromstring(plain_svg(data))
        assert letters(after) == letters(ElementTree.fromstring(data))
        assert after.find(".//{*}foreignObject") is None
