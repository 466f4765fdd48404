"""`check` reports what would stop `build`'s printing, and nothing that is never printed."""

import io
import random
import re
import shutil
from dataclasses import dataclass, replace

import pytest
from PIL import Image

from helpers.catalogues.herbal import herbal
from helpers.commands import ROOT, edit, findings, run, write
from helpers.pdf_epub_readers import book_of
from helpers.plain_book import plain_book
from rulebook.book.document import Paragraph
from rulebook.book.print_pages import PrintPages

SVG = '<svg xmlns="http://www.w3.org/2000/svg" width="200" height="40">\n{}\n</svg>'
DRAWN = SVG.format('<text y="20">{}</text>')
ONE = "content/en/mine/one.md"


def reported(root, command="check"):
    said = run(command, root=root).output
    return sorted(set(re.findall(r"(\S+?:\d+):\d+: (error|warning) \[(.+?)\]", said)))


def glyph_lines(root):
    found = reported(root)
    assert {each[1:] for each in found} <= {("error", "missing-glyph")}
    return [each[0] for each in found]


def making(root, kinds):
    plugins = f"plugins:\n  - rulebook:\n      print:\n        make: [{kinds}]\n"
    write(root / "mkdocs.yml", f"site_name: Shelf\ndocs_dir: content\n{plugins}")


def test_a_character_without_a_font_is_an_error_that_spares_the_site(tmp_path):
    root = book_of(tmp_path, one="# Duels\n\nRoll 🎲 ⚀⚅ and draw (刀), then 🐉 ⚔️.\n")
    making(root, "pdf")
    result = run("check", root=root)
    assert result.exit_code == 1
    assert f"{ONE}:3:21: error [missing-glyph]" in result.output
    assert "`刀 🐉` (U+5200, U+1F409)" in result.output
    assert "`make: []`" in result.output
    assert run("build", "--site-only", root=root).exit_code == 0
    making(root, "")
    assert findings(root) == []
    assert run("build", root=root).exit_code == 0


def test_it_is_found_wherever_printed_text_comes_from(tmp_path):
    page = "# One 一\n\n::table t\n\n![Map](map.svg)\n\n`二`\n\nAnd &#x4E09;.\n\nKey 1️⃣, not 1.\n1."
    root = book_of(tmp_path, one=page)
    write(root / "content/en/mine/map.svg", DRAWN.format("Gate 四"))
    write(
        root / "data/mine/tables/t.yml", 'title: T\ncolumns: [A]\nrows:\n  - cells: ["\\u4E94"]\n'
    )
    write(root / "data/ui/own.yml", "print.contents: {en: 六}\n")
    edit(root / "data/mine/game.yml", "By its table", "By 七")
    lines = [f"{ONE}:{line}" for line in (1, 7, 9, 11)]
    lines += ["content/en/mine/map.svg:2", "data/mine/tables/t.yml:4", "data/ui/own.yml:1"]
    assert glyph_lines(root) == sorted([*lines, "data/mine/game.yml:2"])
    assert reported(root, "pdf") == reported(root)


def test_what_is_never_printed_is_not_reported(tmp_path):
    page = "# One\n\n<!-- 刀 -->\n\n![刀](map.svg) [Away](https://example.org/刀)\n"
    files = {
        "en/duel/one.md": page,
        "en/duel/map.svg": SVG.format("<title>刀</title><!-- 刀 -->"),
        "en/about.md": "# About 刀\n",
        "notes.md": "# Notes 刀\n",
        "en/chase/two.md": "# Two\n\nMore words than the page about the book has.\n",
    }
    plain_book(tmp_path, files, game="# 刀\ncontents:\n  - {title: Rules, pages: [one]}\n")
    write(tmp_path / "data/ui/own.yml", "site.skip: {en: 刀}\n")
    assert reported(tmp_path) == []
    assert run("pdf", "--game", "duel", root=tmp_path).exit_code == 0
    (tmp_path / "data/ui/own.yml").unlink()
    write(tmp_path / "content/en/duel/one.md", f"{page}\nA 刀.\n")
    assert glyph_lines(tmp_path) == ["content/en/duel/one.md:7"]


def test_format_1_prints_a_comment_so_it_is_reported(tmp_path):
    assert glyph_lines(book_of(tmp_path, one="# One\n\n<!-- 刀 -->\n")) == [f"{ONE}:3"]


def test_only_the_kinds_that_are_made_count(tmp_path):
    root = book_of(tmp_path, one="# One\n\n一\n", two="# Two\n\n二\n")
    edit(root / "data/mine/game.yml", "contents:", "handouts: [two]\ncontents:")
    making(root, "handouts")
    assert glyph_lines(root) == ["content/en/mine/two.md:3"]
    making(root, "epub")
    assert reported(root) == []
    edit(root / "data/mine/game.yml", "Mine", "Mine 三")
    assert reported(root) == [("data/mine/game.yml:1", "warning", "missing-glyph")]
    assert run("build", root=root).exit_code == 0


def test_a_font_that_the_book_adds_counts(tmp_path):
    root = book_of(tmp_path, one="# One\n\nThe sign ⸺ and ₿ and 🄯.\n")
    assert glyph_lines(root) == [f"{ONE}:3"]
    shutil.copytree(ROOT / "overrides/print/fonts", root / "overrides/print/fonts")
    assert reported(root) == reported(root, "pdf") == []


def test_the_other_faults_that_stop_the_printing_are_reported_as_build_reports_them(tmp_path):
    page = "# One\n\n![A](a.bmp)\n\n![](b.svg)\n\n![C](c.png)\n\n![D](d.jpg)\n\n##\n"
    root = book_of(tmp_path, one=page)
    write(root / "content/en/mine/a.bmp", "BM")
    write(root / "content/en/mine/b.svg", SVG.format(""))
    whole = io.BytesIO()
    Image.radial_gradient("L").save(whole, "PNG")
    (root / "content/en/mine/c.png").write_bytes(whole.getvalue()[:300])
    (root / "content/en/mine/d.jpg").write_bytes(b"\xff\xd8\xff and no more")
    write(root / "overrides/print/theme.yml", "fonts:\n  heading: Nowhere Sans\n")
    codes = {3: "unprintable-image", 5: "missing-alt", 7: "unprintable-image"}
    codes |= {9: "unprintable-image", 11: "empty-heading"}
    expected = [(f"{ONE}:{line}", "error", code) for line, code in codes.items()]
    font = ("overrides/print/theme.yml:2", "error", "unknown-font")
    assert reported(root) == sorted([*expected, font])
    (root / "overrides/print/theme.yml").unlink()
    write(root / ONE, "# One\n\n![C](c.png)\n")
    assert reported(root) == reported(root, "pdf") == [(f"{ONE}:3", "error", "unprintable-image")]


@dataclass(frozen=True)
class Hologram:
    """A block that a game's code might make, and print knows nothing of."""


@pytest.mark.parametrize(
    ("block", "code"), [(Paragraph(("Words",)), "unprinted-target"), (Hologram(), "unprintable")]
)
def test_so_are_the_faults_of_a_page_made_only_for_paper(tmp_path, monkeypatch, block, code):
    rules = "Pick [](herbs:sage)." if code == "unprinted-target" else "Pick."
    root = herbal(tmp_path, {"sage": {}}, rules)
    assert reported(root) == []
    monkeypatch.setattr("rulebook.outputs.print.dry_run.survey.installed_games", lambda: ["moor"])
    real = PrintPages.stand_ins
    monkeypatch.setattr(
        PrintPages,
        "stand_ins",
        lambda *given: [replace(it, blocks=(block,)) for it in real(*given)],
    )
    assert [each[2] for each in reported(root)] == [code]
    assert reported(root) == reported(root, "pdf")


def test_a_catalogue_is_checked_for_its_chapter_and_for_its_cards(tmp_path):
    root = herbal(tmp_path, {"sage": {"about": "Roll ⚀ ♥️ ✅."}, "rue": {"about": "Cut with 刀."}})
    for kind in ("pdf", "handouts"):
        making(root, kind)
        assert glyph_lines(root) == ["data/moor/herbs/rue.yml:1"]
        assert reported(root, kind) == reported(root)


def test_a_supplement_is_checked_too(tmp_path):
    root = book_of(tmp_path, one="# One\n\nWords.\n")
    write(root / "data/mine/supplements/more.yml", "title: More 刀\nchapters: [one]\n")
    assert glyph_lines(root) == ["data/mine/supplements/more.yml:1"]


@pytest.mark.parametrize("seed", range(16))
def test_check_fails_exactly_when_the_typesetter_does(tmp_path, seed):
    chance = random.Random(seed)
    blocks = [(0xA1, 0x24F), (0x300, 0x36F), (0x370, 0x52F), (0x1E00, 0x1EFF), (0x2030, 0x2BFF)]
    blocks += [(0x2190, 0x21FF), (0x2600, 0x27BF), (0x1F300, 0x1F5FF)]
    spots = ["{}", "**{}**", "*{}*", "`{}`", "## {}", "| A |\n|---|\n| {} |", "> {}", "<!-- {} -->"]
    spots += ["- {}", "```\n{}\n```", "Note[^a]\n\n[^a]: {}", "![{}](drawn.svg)"]

    def word():
        letter = chr(chance.randint(*chance.choice(blocks)))
        return f"a{letter}{chance.choice(['', '', chr(0xFE0F)])} z"

    page = "\n\n".join(spot.format(word()) for spot in chance.sample(spots, 3))
    root = book_of(tmp_path, one=f"# One\n\n{page}\n")
    write(root / "content/en/mine/drawn.svg", DRAWN.format(word()))
    assert run("check", root=root).exit_code == run("pdf", root=root).exit_code
