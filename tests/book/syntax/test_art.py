"""Captions, credits and layouts, from a chapter's text to the document tree."""

import random

import pytest

from helpers.plain_book import faults, page_at, plain_book
from rulebook.book import document as doc

SVG = '<svg xmlns="http://www.w3.org/2000/svg" viewBox="0 0 4 3"/>'
MAP = "![A map](map.svg)"


@pytest.fixture
def read(tmp_path):
    def blocks_and_faults(text, form=2, title="# Port\n\n"):
        files = {"en/duel/port.md": title + text, "en/duel/map.svg": SVG}
        (tmp_path / "data/duel/rules").mkdir(parents=True, exist_ok=True)
        (tmp_path / "data/duel/rules/pace.yml").write_text("miles: 12\n")
        book = plain_book(tmp_path, files, form=form)
        return page_at(book, "duel/port/").blocks, faults(book)

    return blocks_and_faults


def shapes(blocks):
    return [getattr(each, "layout", type(each).__name__) for each in blocks]


def test_an_image_has_a_caption_a_width_a_credit_and_a_layout(read):
    [figure], found = read(
        f'{MAP}{{ width=50% .left\ncaption="The *harbour*, {{=pace.miles}} miles \\"off\\""\n'
        "credit=\"Map studio's 'best', CC BY 4.0\" }"
    )
    [image] = figure.children
    assert (image.alt, image.width) == ("A map", "50%")
    assert image.credit == "Map studio's 'best', CC BY 4.0"
    assert doc.plain(figure.title) == 'The harbour, 12 miles "off"'
    assert doc.Emphasis(("harbour",)) in figure.title
    assert (figure.layout, found) == ("left", [])


@pytest.mark.parametrize(
    ("text", "layout", "caption"),
    [
        (f"{MAP}{{ align=right }}", "right", ""),
        (f"{MAP}{{: .align-left}}", "left", ""),
        (f'{MAP}\n{{: .wide caption="Quay" }}', "wide", "Quay"),
        (f"{MAP}{{ .page caption=“The quay's end” }}", "page", "The quay's end"),
        ('![A map](map.svg "A *quay*")', "column", "A *quay*"),
        ('<img src="map.svg" alt="A map" style="float: right" caption="*Quay*">', "right", "Quay"),
        (
            f'<figure class="left">\n  {MAP}\n  <figcaption>Quay</figcaption>\n</figure>',
            "left",
            "Quay",
        ),
        (f'[{MAP}{{ caption="See [it](page:index)" }}](map.svg)', "column", "See it"),
        (f'[{MAP}](map.svg){{ .right caption="Quay" }}', "right", "Quay"),
    ],
)
def test_the_ways_that_other_tools_write_a_figure_are_read(read, text, layout, caption):
    [figure], found = read(text)
    assert (figure.layout, doc.plain(figure.title), found) == (layout, caption, [])
    assert [it.file for it in doc.nodes_of({doc.Image}, [figure])] == ["content/en/duel/map.svg"]


@pytest.mark.parametrize(
    "text",
    [
        MAP,
        f"{MAP}{{ width=50% .shadow }}",
        '[![A map](map.svg "Click to enlarge")](map.svg)',
        'See ![A map](map.svg "Quay") here.',
        f'See {MAP}{{ credit="Map studio" }} here.',
        '<p align="right"><img src="map.svg" alt="A map"></p>',
    ],
)
def test_any_other_image_stays_in_its_paragraph(read, text):
    blocks, found = read(text)
    assert (shapes(blocks), found) == (["Paragraph"], [])


def test_a_float_that_opens_a_paragraph_goes_before_it(read):
    blocks, found = read(f"{MAP}{{ .right }}\nShips *wait*.")
    assert (shapes(blocks), found) == (["right", "Paragraph"], [])
    assert doc.plain(blocks[1].children) == "Ships wait."


@pytest.mark.parametrize(
    ("text", "code", "line"),
    [
        (f"Ships {MAP}{{ .left }} wait.", "inline-art", 3),
        (f'{MAP}{{ caption="Quay" }} Ships wait.', "inline-art", 3),
        (f'| a |\n|---|\n| {MAP}{{ caption="Quay" }} |', "inline-art", 5),
        (f"A[^1]\n\n[^1]: {MAP}{{ .wide }}", "inline-art", 5),
        (f"{MAP}{{ .left .wide }}", "two-layouts", 3),
        (f"{MAP}{{ .rigth }}", "mistyped-layout", 3),
        (f"{MAP}{{ .derecha }}", "mistyped-layout", 3),
        (f'{MAP}{{ .Página caption="Quay" }}', "mistyped-layout", 3),
        (f"{MAP}{{ .full-page }}", "mistyped-layout", 3),
        (f"{MAP}{{ left }}", "unread-image-attributes", 3),
        (f"::: note\n{MAP}{{ .page }}\n:::", "nested-layout", 4),
        (f"- {MAP}{{ .opener }}", "nested-layout", 3),
        (f"Ships.\n\n{MAP}{{ .opener }}", "stray-opener", 5),
        (f"{MAP}{{ .opener }}\n\n{MAP}{{ .opener }}", "stray-opener", 5),
        (f"{MAP}{{ .page width=50% }}", "needless-width", 3),
        (f"{MAP}{{ .left width=5furlongs }}", "bad-width", 3),
        (f'{MAP}{{ captoin="Quay" }}', "unread-image-attributes", 3),
        (f'{MAP}{{ caption="Quay }}', "unread-image-attributes", 3),
        (f"{MAP} {{ .left }}", "unread-image-attributes", 3),
        ('[Ships](map.svg){ caption="Quay" }', "lost-attribute", 3),
    ],
)
def test_what_cannot_hold_is_reported_and_undone(read, text, code, line):
    blocks, found = read(text)
    assert found == [f"warning {code} port.md:{line}"]
    inner = doc.nodes_of({doc.Figure}, blocks[1:] or getattr(blocks[0], "blocks", ()))
    assert all(each.layout == "column" for each in inner)


def test_a_missing_image_leaves_its_words(read):
    blocks, found = read('![A map](gone.png){ .wide caption="Quay" }')
    assert blocks == (doc.Paragraph(("A map",)), doc.Paragraph(("Quay",), "caption"))
    assert found == ["warning missing-image port.md:3"]


def test_a_captions_references_are_checked(read):
    assert read(f'{MAP}{{ caption="See §9.9" }}')[1] == ["error dead-reference port.md:3"]


def test_format_1_reads_none_of_it_and_says_so(read):
    credit = "Cartography studio of the northern harbour, under CC BY-SA 4.0"
    blocks, found = read(f'![A map](map.svg "Quay")\n\n{MAP}{{ credit="{credit}" }}', form=1)
    assert (shapes(blocks), found) == (["Paragraph"] * 2, ["warning unread-syntax port.md:5"])


def test_an_opener_is_its_chapters_first_block_on_either_side_of_the_title(read):
    rng = random.Random(7)
    for _ in range(8):
        chapters = []
        for name in ("Port", "Hills", "Marsh")[: rng.randint(1, 3)]:
            head = [f"# {name} {{#{name}-top}}", f"![{name}](map.svg){{ .opener #{name}-art }}"]
            chapters += [*rng.sample(head, 2), "Text."]
        blocks, found = read("\n\n".join(chapters), title="")
        starts = [0, *(n + 1 for n, it in enumerate(blocks) if isinstance(it, doc.Heading))]
        opened = [(blocks[n].layout, blocks[n].children[-1].alt) for n in starts]
        assert opened == [("opener", it) for it in ("Port", "Hills", "Marsh")[: len(chapters) // 3]]
        assert found == []
