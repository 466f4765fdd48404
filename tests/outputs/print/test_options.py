"""Options in mkdocs.yml and as flags, a book's own look, and what stops a book."""

import shutil
from dataclasses import dataclass, replace

import pytest

from helpers.commands import ROOT, edit, findings, run, write
from helpers.pdf_epub_readers import Pdf, book_of
from rulebook.book.assembly import assemble
from rulebook.book.workspace import Workspace
from rulebook.core.findings import FindingsError
from rulebook.outputs.print.binding import Binder
from rulebook.outputs.print.epub.package import make_epub
from rulebook.outputs.print.options import PrintOptions
from rulebook.outputs.print.pdf.job import prepare
from rulebook.outputs.print.theme import Theme

PAGE = "# 1. One\n\nSome words.\n\n| A | B |\n|---|---|\n| 1 | 2 |\n"
MKDOCS = """site_name: Shelf
site_url: !ENV [PRINT_TEST_URL, ""]
docs_dir: content
theme: {name: rulebook}
plugins:
  - rulebook:
      print:
"""


@pytest.fixture
def root(tmp_path):
    return book_of(tmp_path / "book", one=PAGE)


def configure(root, *lines):
    write(root / "mkdocs.yml", MKDOCS + "".join(f"        {line}\n" for line in lines))


def make(root, *flags):
    result = run("pdf", "--strict", *flags, root=root)
    assert result.exit_code == 0, result.output
    return Pdf(root / "dist/mine-en.pdf")


def refusal(root, command="pdf"):
    result = run(command, root=root)
    assert result.exit_code == 1, result.output
    return result.stderr


@pytest.mark.parametrize(
    ("paper", "size"),
    [("a4", (210, 297)), ("A5", (148, 210)), ("letter", (216, 279)), ("6x9", (152, 229))],
)
def test_mkdocs_yml_sets_the_paper(root, paper, size):
    configure(root, f"paper: {paper}")
    assert make(root).size() == size


def test_a_flag_overrides_mkdocs_yml(root):
    write(root / "mkdocs.yml", "plugins:\n  rulebook: {print: {paper: a5, profile: press}}\n")
    pdf = make(root, "--paper", "letter")
    assert (pdf.size("trimbox"), pdf.size(), len(pdf.pages) % 4) == ((216, 279), (222, 285), 0)


def test_options_are_inherited_as_mkdocs_inherits_them(root, monkeypatch):
    base = "plugins:\n  rulebook:\n    print:\n      paper: !ENV PAPER\n      profile: home\n"
    write(root / "config/base.yml", base)
    own = "INHERIT: config/base.yml\nplugins:\n  rulebook: {print: {profile: press}}\n"
    write(root / "mkdocs.yml", own)
    monkeypatch.setenv("PAPER", "a5")
    pdf = make(root)
    assert (pdf.size("trimbox"), pdf.size()) == ((148, 210), (154, 216))
    monkeypatch.setenv("PAPER", "a3")
    [found] = findings(root)
    assert (found["file"], found["line"], found["code"]) == ("config/base.yml", 4, "bad-value")


@pytest.mark.parametrize(
    ("base", "fault"),
    [
        (None, ("mkdocs.yml", 2, "bad-inherit")),
        ("INHERIT: mkdocs.yml\n", ("base.yml", 1, "bad-inherit")),
        ("INHERIT: [a]\n", ("base.yml", 1, "bad-inherit")),
        ("hello INHERIT\n", ("base.yml", 1, "bad-yaml")),
        ("plugins: [rulebook: {print: &a {make: [*a]}}]", ("base.yml", 1, "yaml-extras")),
        (
            "plugins: [rulebook: {print: {make: pdf,\n  make: [pdf]}}]",
            ("base.yml", 2, "duplicate-field"),
        ),
        ("site_name: A\n  b: [\n", ("base.yml", 2, "bad-yaml")),
        (
            "plugins: [rulebook: {print: {paper: a4,\n  paper: a5}}]",
            ("base.yml", 2, "duplicate-field"),
        ),
    ],
)
def test_a_fault_in_what_is_inherited_names_its_own_file(root, base, fault):
    write(root / "mkdocs.yml", "site_name: Shelf\nINHERIT: base.yml\n")
    if base:
        write(root / "base.yml", base)
    assert [(it["file"], it["line"], it["code"]) for it in findings(root)] == [fault]


def test_a_field_overrides_the_one_that_a_merge_key_brings(root):
    shared = "extra: {base: &base {paper: a5, make: pdf, profile: press}}\n"
    own = "plugins: [rulebook: {print: {<<: *base, paper: letter, make: [pdf]}}]\n"
    write(root / "mkdocs.yml", shared + own)
    pdf = make(root)
    assert (pdf.size("trimbox"), pdf.size()) == ((216, 279), (222, 285))


def test_the_home_profile_spares_ink(root):
    def ink(pdf):
        return sum(765 - sum(pixel) for page in pdf.pages for pixel in pdf.pixels(page))

    assert ink(make(root, "--profile", "home")) < ink(make(root)) / 10


def test_faults_in_the_options_and_the_theme_carry_their_line(root):
    def reported():
        return [(it["file"], it["line"], it["code"]) for it in findings(root)]

    configure(root, "paper: a3", "profle: home")
    assert reported() == [("mkdocs.yml", 8, "bad-value"), ("mkdocs.yml", 9, "unknown-field")]
    assert "Did you mean `profile`?" in refusal(root)
    configure(root, "settings:", "  - nowhere")
    assert reported() == [("mkdocs.yml", 9, "dead-reference")]
    configure(root)
    write(root / "overrides/print/theme.yml", "colours:\n  primary: #123456\n  accent: crimson\n")
    assert reported() == [("overrides/print/theme.yml", 3, "bad-colour")]
    write(root / "overrides/print/theme.yml", "fonts:\n  body: Nonesuch\n")
    assert "theme.yml:2:9: error [unknown-font]" in refusal(root)


def test_a_handout_must_be_a_page(root):
    edit(root / "data/mine/game.yml", "contents:", "handouts: [onee]\ncontents:")
    assert [(it["line"], it["code"]) for it in findings(root)] == [(3, "dead-reference")]


@pytest.mark.parametrize("flags", [("--game", "mien"), ("--setting", "x"), ("--paper", "a3")])
def test_an_unknown_name_is_a_wrong_call(root, flags):
    assert run("pdf", *flags, root=root).exit_code == 2
    assert not (root / "dist").exists()


def test_colours_fonts_and_cover_come_from_overrides(root):
    own = root / "overrides/print"
    write(own / "theme.yml", "colours:\n  primary: #008040\nfonts:\n  body: Source Sans 3\n")
    (own / "fonts").mkdir()
    shutil.copy(ROOT / "overrides/print/fonts/SourceSans3-Regular.otf", own / "fonts")
    write(own / "cover.typ", "#let front(book, look) = [Our own #book.title]\n")
    pdf = make(root)
    assert pdf.pages[1] == "Our own Mine"
    assert (0, 0x80, 0x40) in pdf.pixels(4)
    assert "SourceSans3-Regular" in pdf.fonts()
    picture = (
        '<svg xmlns="http://www.w3.org/2000/svg" width="9" height="9"><path d="M0 0h9v9H0"/></svg>'
    )
    write(own / "cover-mine.svg", picture)
    pixels = make(root).pixels(1)
    assert pixels.count((0, 0, 0)) > 0.95 * len(pixels)


def test_a_fault_in_the_cover_is_reported_on_its_line(root):
    write(root / "overrides/print/cover.typ", "\n#let front(book, look) = book.titel\n")
    assert "overrides/print/cover.typ:2:" in refusal(root)


def test_a_missing_glyph_is_found_in_its_file_and_the_last_book_is_kept(root):
    before = make(root).path.read_bytes()
    edit(root / "content/en/mine/one.md", "Some words.", "Some 漢 words.\n\n::table t")
    write(root / "data/mine/tables/t.yml", "title: T\ncolumns: [A]\nrows:\n  - cells: [🐉]\n")
    said = refusal(root)
    assert "content/en/mine/one.md:3:6: error [missing-glyph]" in said
    assert "data/mine/tables/t.yml:4:13: error [missing-glyph]" in said
    assert "U+1F409" in said
    assert [path.read_bytes() for path in (root / "dist").iterdir()] == [before]


@pytest.mark.parametrize("command", ["pdf", "epub"])
def test_what_a_book_cannot_show_is_a_finding(root, command):
    folder = root / "content/en/mine"
    write(folder / "one.md", "# One\n\n![A map](map.bmp)\n\n![](a.svg)\n\n![B](b.png)\n\n##\n")
    write(folder / "map.bmp", "BM")
    write(folder / "a.svg", '<svg xmlns="http://www.w3.org/2000/svg"/>')
    write(folder / "b.png", "not a picture")
    said = refusal(root, command)
    for line, code in {3: "unprintable-image", 5: "missing-alt", 7: "unprintable-image"}.items():
        assert any(f"one.md:{line}:" in each and code in each for each in said.split("\n"))
    assert "one.md:9:1: error [empty-heading]" in said


def test_an_image_damaged_past_its_first_bytes_is_found(root):
    write(root / "content/en/mine/one.md", "# One\n\n![A map](map.png)\n")
    (root / "content/en/mine/map.png").write_bytes(b"\x89PNG\r\n\x1a\n" + bytes(40))
    assert "one.md:3:10: error [unprintable-image]" in refusal(root)


def test_a_damaged_cover_is_found(root):
    write(root / "overrides/print/cover.png", "not a picture")
    assert "overrides/print/cover.png:1:1: error [unprintable-image]" in refusal(root)


def test_a_table_too_wide_to_read_is_found_by_its_section(root):
    table = "\n".join(f"|{cell}" * 30 + "|" for cell in ("Heading", "-", "Something"))
    write(root / "content/en/mine/one.md", f"# One\n\n## Wide\n\n{table}\n")
    assert "one.md:3:1: error [overwide-table]" in refusal(root)


def test_a_kind_of_block_that_print_does_not_know_is_never_dropped(root):
    @dataclass(frozen=True)
    class Video:
        pass

    workspace = Workspace(root)
    binding = Binder(assemble(workspace), "mine", "en", PrintOptions()).whole()
    binding = replace(
        binding, divisions=(("", (replace(binding.chapters[0], blocks=(Video(),)),)),)
    )
    for draw in (
        lambda: prepare(binding, "book", PrintOptions(), Theme()),
        lambda: make_epub(binding, Theme(), b""),
    ):
        with pytest.raises(FindingsError, match=r"content/en/mine/one\.md:1:1: unprintable"):
            draw()


def test_a_folder_that_cannot_be_written_is_a_finding(root):
    write(root / "dist", "a file")
    assert "[unwritable-folder]" in refusal(root)


def test_a_reference_to_another_game_leads_to_the_site_if_there_is_one(root, monkeypatch):
    edit(root / "data/book.yml", "[mine]", "[mine, yours]")
    write(root / "data/yours/game.yml", "name: Yours\n")
    write(root / "content/en/yours/far.md", "# Far\n\n## 2.1 Away\n\nWords.\n")
    edit(root / "content/en/mine/one.md", "Some words.", "See [](yours:section:2.1) too.")
    configure(root)
    plain = make(root, "--game", "mine")
    assert "See Away too." in plain.text
    assert not any(link.url for link in plain.links)
    monkeypatch.setenv("PRINT_TEST_URL", "https://example.org/repo/")
    links = {link.text: link.url for link in make(root, "--game", "mine").links}
    assert links["Away"] == "https://example.org/repo/en/yours/far/#s2-1"


def test_build_links_to_what_it_makes_and_keeps_the_site_if_a_book_fails(root):
    def built(*flags):
        assert run("build", *flags, root=root).exit_code == 0
        names = sorted(path.name for path in root.glob("site/downloads/*"))
        page = (root / "site/en/downloads/index.html").read_text("utf-8")
        assert all(f'downloads/{name}"' in page for name in names)
        return names

    edit(root / "data/mine/game.yml", "contents:", "handouts: [one]\ncontents:")
    configure(root, "make: [epub]")
    assert built("--site-only") == []
    assert built() == ["mine-en.epub"]
    configure(root, "paper: a5")
    assert built() == ["mine-en.epub", "mine-en.pdf", "mine-one-en.pdf"]
    edit(root / "content/en/mine/one.md", "Some", "漢")
    assert "[missing-glyph]" in refusal(root, "build")
    assert Pdf(root / "site/downloads/mine-en.pdf").pages_with("Some words.")
