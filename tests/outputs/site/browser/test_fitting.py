"""Nothing is cut: no column by the edge of the paper, and no word by the edge of a phone."""

import re

import pytest

from helpers.browsers.broken_words import BROKEN_WORDS
from helpers.builder_page import Builder
from helpers.chromium import DESKTOP, scrolls_sideways
from helpers.commands import write
from helpers.pdf_epub_readers import Pdf, squeezed
from helpers.table_book import built, table_book

ADDRESS = "https://example.org/" + "marshlands" * 14
OVERLONG = "Reed" * 30


def grid(*rows):
    rule = ["---"] * len(rows[0])
    return "\n".join(f"| {' | '.join(row)} |" for row in (rows[0], rule, *rows[1:]))


def tides(mark, columns, rows=2):
    """Each cell is a word that stands nowhere else."""
    return grid(
        ["Harbourmaster", *(f"{mark}{x}h" for x in range(columns))],
        *(["Quartermaster", *(f"{mark}{x}y{y}z" for x in range(columns))] for y in range(rows)),
    )


def indented(text):
    return "\n".join(f"    {line}" for line in text.splitlines())


PAPER = f"""{tides("a", 13, rows=70)}

{tides("b", 24)}

{grid(["Depth", *(f"h{x}h" for x in range(20))], ["Sandbar", *"7" * 20])}

{grid(["Source", "Address", "Last"], ["Chart", ADDRESS, "c0y0z"])}

```
{" ".join(f"d{x}y0z" for x in range(40))} {"X" * 120} d0y1z
```

=== "Spring"

    e0y0z

=== "Neap"

{indented(tides("f", 14))}

??? note "Soundings"

{indented(tides("g", 14))}
"""
LONG = "a long and winding account of the matter"
PHONE_PAGE = f"""{
    grid(
        ["Name", "Responsibilities", "Accomplishments", "Address"],
        ["Reeve", LONG, f"Uncharacteristically {LONG}", LONG],
        ["Clerk", LONG, LONG, ADDRESS],
    )
}

See {ADDRESS} and {OVERLONG}.
"""
GEAR = f"""title: Gear
fields:
  one: {{type: text, name: Countermeasures}}
  two: {{type: text, name: {OVERLONG}}}
price: {{currencies: [doubloons], lines: [{{name: Base, doubloons: 12000}}]}}
"""


@pytest.fixture(scope="module", params=["rulebook", "material"])
def fen(request, tmp_path_factory):
    root = table_book(
        tmp_path_factory.mktemp("fen"), PAPER, f"{{name: {request.param}, font: false}}"
    )
    write(root / "docs/en/fen/phone.md", f"# Phone\n\n{PHONE_PAGE}")
    for neighbour in ("pebble", "pier"):
        write(root / f"docs/en/fen/{neighbour}.md", "# Uncharacteristically\n")
    write(root / "data/fen/catalogues/gear.yml", GEAR)
    entry = "one: Uncharacteristically dry\ntwo: Wet\nprice: {doubloons: 12000}\n"
    write(root / "data/fen/gear/pole.yml", f"name: Counterweight pole\n{entry}")
    write(root / "data/fen/gear/reed.yml", f"name: {OVERLONG}\n{entry}")
    return built(root)


def title_height(pdf):
    _, bottom, _, top = pdf.document[0].get_textpage().get_charbox(0)
    return top - bottom


@pytest.mark.parametrize("paper", ["A4", "A5"])
def test_every_cell_line_tab_and_fold_is_printed_within_the_page(
    fen, serve, visit, tmp_path, paper
):
    page = visit(f"{serve(fen).url}en/fen/rules/", DESKTOP)
    page.locator("[role=tab]").first.wait_for()
    margin = dict.fromkeys(("top", "right", "bottom", "left"), "12mm")
    page.pdf(path=tmp_path / "page.pdf", format=paper, margin=margin)
    page.locator(".scrolls").evaluate_all("all => all.forEach((it) => it.remove())")
    page.pdf(path=tmp_path / "plain.pdf", format=paper, margin=margin)
    pdf, plain = Pdf(tmp_path / "page.pdf"), Pdf(tmp_path / "plain.pdf")
    cells = r"[a-h]\d+(?:h|y\d+z)"
    assert set(re.findall(cells, pdf.text)) == set(re.findall(cells, PAPER))
    # A table that overflows makes the browser shrink the whole page, and then its title too.
    assert title_height(pdf) == pytest.approx(title_height(plain), rel=0.01)
    assert ADDRESS in squeezed(pdf.text)
    assert pdf.text.count("X") == 120
    assert min(pdf.text_edges(n)[2] for n, text in pdf.pages.items() if text) > 11.5


def at_width(visit, width):
    """Without the book's fonts, as on a first visit. Those that stand in are broader."""
    page = visit("about:blank", {"viewport": {"width": width, "height": 780}})
    page.route("**/*.woff2", lambda route: route.abort())
    return page


@pytest.mark.parametrize("width", [390, 320])
def test_only_a_word_wider_than_the_phone_is_broken(fen, serve, visit, width):
    url = serve(fen).url
    page = at_width(visit, width)
    for path in ("phone", "gear", "gear/pole", "gear/reed"):
        page.goto(f"{url}en/fen/{path}/")
        broken = {word for word, _ in page.evaluate(BROKEN_WORDS)}
        assert broken <= {OVERLONG, "marshlands" * 14}, path
        assert broken, path
        assert not scrolls_sideways(page), path


@pytest.mark.parametrize("width", [390, 320])
def test_the_bundled_pages_with_the_least_room_keep_their_words_whole(server, visit, width):
    page = at_width(visit, width)
    for path in (
        "es/nogum/recipes/vikings",
        "es/nogum/bazaar",
        "en/nogum/danger",
        "en/nogum/bazaar/excommunication",
        "es/accelerated/blank-sheet",
        "es/accelerated/builder",
        "es/nova/builder",
    ):
        page.goto(f"{server.url}{path}/")
        assert (page.evaluate(BROKEN_WORDS), scrolls_sideways(page)) == ([], False), path


def test_what_a_tool_draws_keeps_its_words_whole(server, visit):
    page = at_width(visit, 320)
    page.goto(f"{server.url}es/nogum/builder/?case=viper")
    Builder(page).settle()
    assert (page.evaluate(BROKEN_WORDS), scrolls_sideways(page)) == ([], False)
