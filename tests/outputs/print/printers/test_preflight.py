"""What the preflight reports, and where."""

import io
import re

import pypdf
import pytest
from pypdf.generic import DictionaryObject, NameObject

from helpers.commands import run, write
from rulebook.outputs.print.printers.figures import Printer
from rulebook.outputs.print.printers.preflight import Preflight

# CSS has 96 pixels to the inch.
ART = """# 2. Art

![Sharp](a.png){ width=96 }

![The same, three times as wide](a.png){ width=288 }

![Another of its size](b.png){ width=192 }

![Its twin, just sharp](c.png){ width=96 }

![A page](edge.svg){ .page }
"""
EDGE = """<svg xmlns="http://www.w3.org/2000/svg" viewBox="0 0 625 925" width="625" height="925">
<text x="20" y="400" font-size="20">Here be dragons</text></svg>"""


@pytest.fixture(scope="module")
def faulty(tmp_path_factory, book_with, picture):
    files = {"c2.md": ART, "edge.svg": EDGE}
    files |= {
        f"{name}.png": picture(300, 60, it)
        for name, it in zip("abc", ("red", "tan", "navy"), strict=True)
    }
    root = book_with(
        tmp_path_factory.mktemp("faulty"), 2, {f"en/duel/{it}": files[it] for it in files}
    )
    write(root / "overrides/print/printers.yml", "printers: {lulu: {most_pages: 4}}")
    (root / "overrides/print/cover.png").write_bytes(picture(625, 925, "teal"))
    return root


@pytest.fixture(scope="module")
def report(faulty, printed):
    return printed(faulty, "lulu")


def test_a_coarse_image_is_named_at_the_line_that_makes_it_so(report):
    interior, _, said = report
    found = re.findall(
        r"(?m)^(\S+?:\d+):\d+: warning \[coarse-image\].* (\d+) ppi on page (\d+)", said
    )
    [page] = [n for n, it in enumerate(pypdf.PdfReader(interior).pages, 1) if len(it.images) > 1]
    assert found == [
        ("content/en/duel/c2.md:5", "100", str(page)),
        ("content/en/duel/c2.md:7", "150", str(page)),
        ("overrides/print/cover.png:1", "100", "1"),
    ]
    assert "at least 900 pixels wide" in said


def test_text_near_the_edge_is_quoted_with_its_page(report):
    interior, _, said = report
    texts = [it.extract_text() for it in pypdf.PdfReader(interior).pages]
    [page] = [n for n, text in enumerate(texts, 1) if "dragons" in text]
    assert said.count("[unsafe-text]") == 1
    assert f"On page {page}, “Here be dragons” lies outside" in said


def test_too_many_pages_are_reported(report):
    assert "Lulu takes at most 4" in report[2]


def test_with_strict_a_fault_leaves_no_file(faulty, tmp_path):
    call = ("--game", "duel", "--printer", "lulu", "--strict", "--out", tmp_path / "out")
    assert run("pdf", *call, root=faulty).exit_code == 1
    assert not (tmp_path / "out").exists()


def test_a_font_that_is_not_embedded_is_named_with_its_page(report):
    writer, stream = pypdf.PdfWriter(clone_from=report[0]), io.BytesIO()
    font = {"/Type": "/Font", "/Subtype": "/Type1", "/BaseFont": "/Helvetica"}
    font = DictionaryObject({NameObject(key): NameObject(value) for key, value in font.items()})
    writer.pages[2]["/Resources"]["/Font"][NameObject("/Outside")] = font
    writer.write(stream)
    [finding] = Preflight("a.pdf", Printer("Lulu")).fonts(stream.getvalue())
    assert (finding.code, finding.params["name"]) == ("unembedded-font", "Helvetica")
    assert finding.params["page"] == 3
