"""Folders, long files and pages of no game, as the chapters of a printed book."""

import re

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from helpers.commands import MKDOCS, run, write
from helpers.pdf_epub_readers import Epub, Pdf, epubcheck
from rulebook.book.assembly import assemble
from rulebook.book.workspace import Workspace
from rulebook.outputs.print.binding import Binder
from rulebook.outputs.print.epub.package import make_epub
from rulebook.outputs.print.options import PrintOptions
from rulebook.outputs.print.theme import Theme

LONG = "The road goes on past the mill and over the hill. " * 60
FOLDERS = {
    "mine/1 Start.md": f"# Start\n\n{LONG}See [the fire](<Magic/Schools/Fuego añil.md#heat>).\n",
    "mine/Magic/index.md": "# On magic\n\nA word first.\n",
    "mine/Magic/Casting.md": f"# Casting\n\n#### Skipped\n\n{LONG * 3}\n",
    "mine/Magic/Schools/Fuego añil.md": f"# Fire\n\n## Heat\n\n{LONG}\n",
    "mine/Magic/Schools/Fuego_anil.md": f"# Flame\n\n## Heat\n\n{LONG}\n",
    "mine/Zoo.md": "# Zoo\n\nBeasts.\n",
}
OUTLINE = "Start|On magic|-Casting|--Skipped|-Schools|--Fire|---Heat|--Flame|---Heat|Zoo"


def book_with(root, pages, games="mine", form=2, game="name: Mine\n"):
    book = f"format: {form}\ntitle: Shelf\nlanguages: [en]\ngames: [{games}]\n"
    write(root / "data/book.yml", book)
    write(root / "mkdocs.yml", MKDOCS)
    for each in games.split():
        write(root / f"data/{each}/game.yml", game)
    for name, text in pages.items():
        write(root / "content/en" / name, text)
    return root


def printed(root, name="mine"):
    for kind in ("pdf", "epub"):
        result = run(kind, "--strict", root=root)
        assert result.exit_code == 0, result.output
    return Pdf(root / f"dist/{name}-en.pdf"), Epub(root / f"dist/{name}-en.epub")


def bookmarks(pdf):
    """After that of the contents."""
    start = [title for _, title, _ in pdf.bookmarks].index("Contents") + 1
    return "|".join("-" * depth + title for depth, title, _ in pdf.bookmarks[start:])


def navigation(epub):
    def lines(entries, depth):
        for entry in entries.iterfind("{*}ol/{*}li"):
            yield "-" * depth + entry[0].text
            yield from lines(entry, depth + 1)

    return "|".join(list(lines(epub.trees["nav.xhtml"].find(".//{*}nav"), 0))[1:])


@pytest.fixture(scope="module")
def nested(tmp_path_factory):
    return printed(book_with(tmp_path_factory.mktemp("folders"), FOLDERS))


def test_folders_nest_in_the_bookmarks_and_the_navigation(nested):
    pdf, epub = nested
    assert bookmarks(pdf) == navigation(epub) == OUTLINE
    epubcheck(epub.path)


def test_the_contents_indent_each_folder_and_give_true_pages(nested):
    pdf, _ = nested
    text = pdf.document[2].get_textpage()
    words = ("On magic", "Casting", "Skipped")
    left = [text.get_charbox(text.search(it).get_next()[0], loose=True)[0] for it in words]
    assert left[0] < left[1] < left[2]
    listed = dict(re.findall(r"(Start|Casting|Schools|Flame|Zoo)[ .]+(\d+)", pdf.pages[3]))
    assert listed == {title: str(page) for _, title, page in pdf.bookmarks if title in listed}
    assert len(listed) == 5


def test_a_short_head_of_a_folder_shares_its_page_with_the_next_chapter(nested):
    pdf, _ = nested
    pages = {title: page for _, title, page in pdf.bookmarks}
    assert pages["Start"] < pages["On magic"] == pages["Casting"]
    assert pdf.pages[pages["Casting"] + 1].startswith("CASTING Skipped")


def test_a_link_reaches_a_file_whose_name_has_spaces_and_accents(nested):
    pdf, epub = nested
    page = next(page for _, title, page in pdf.bookmarks if title == "Heat")
    assert (f"the fire (p. {page})", page) in [(it.text, it.to_page) for it in pdf.links]
    (link,) = (each.get("href") for each in epub.find("a") if each.text == "the fire")
    assert epub.trees[link.partition("#")[0]].find(".//{*}h1").text == "Fire"
    assert epub.target(link).text == "Heat"


def test_a_division_may_list_a_folder(tmp_path):
    game = "name: Mine\ncontents: [{title: Core, pages: [Zoo, Magic/Schools]}]\n"
    pdf, epub = printed(book_with(tmp_path, FOLDERS, game=game))
    core = "Zoo|Schools|-Fire|--Heat|-Flame|--Heat"
    assert bookmarks(pdf) == f"{core}|On magic|-Casting|--Skipped|Start"
    assert navigation(epub).startswith(f"Core|-{core.replace('|', '|-')}|On magic|")


def test_a_folder_that_holds_the_whole_book_is_not_a_chapter(tmp_path):
    pages = {"mine/v2/a.md": "# First\n\nOne.\n", "mine/v2/b.md": "# Second\n\nTwo.\n"}
    assert bookmarks(printed(book_with(tmp_path, pages))[0]) == "First|Second"


@pytest.mark.parametrize(
    ("text", "outline"),
    [
        ("# War\n\nA.\n\n## Hits\n\n# Peace\n\n### Rest\n", "War|-Hits|Peace|-Rest"),
        ("# 1. War\n\n## 1.1 Hits\n\n# 2. Peace\n", "1 War|-1.1 Hits|2 Peace"),
        (f"# All\n\n## War\n\n{LONG}\n\n### Hits\n\n## Peace\n\n{LONG}", "All|War|-Hits|Peace"),
        (f"# Mine\n\n## War\n\n{LONG}\n\n## Peace\n\n{LONG}", "War|Peace"),
        ("# All\n\n## War\n\nBrief.\n\n## Peace\n\nBrief.\n", "All|-War|-Peace"),
    ],
    ids=[
        "several titles",
        "numbered titles",
        "long sections",
        "the title on the cover",
        "short sections",
    ],
)
@pytest.mark.parametrize("file", ["mine/index.md", "mine/rules.md"])
def test_the_top_headings_of_a_book_in_one_file_are_its_chapters(tmp_path, file, text, outline):
    pdf, epub = printed(book_with(tmp_path, {file: text}))
    assert bookmarks(pdf) == navigation(epub) == outline


def test_links_and_notes_follow_a_file_that_is_cut_into_chapters(tmp_path):
    text = (
        "# War\n\nGo to [calm](#peace).[^a][^b]\n\n# Peace[^c]\n\nRest.[^b]\n\n"
        "[^a]: Only war.\n[^b]: Both.\n[^c]: Only peace.\n"
    )
    pdf, epub = printed(book_with(tmp_path, {"mine/rules.md": text}))
    assert [pdf.pages_with(it) for it in ("Only war", "Both", "Only peace")] == [[4], [4, 5], [5]]
    assert ("calm (p. 5)", 5) in [(link.text, link.to_page) for link in pdf.links]
    assert bookmarks(pdf) == "War|Peace"
    epubcheck(epub.path)


@pytest.mark.parametrize("games", ["", "mine"])
def test_chapters_of_no_game_are_printed_as_the_book_itself(tmp_path, games):
    pages = {name.removeprefix("mine/"): text for name, text in FOLDERS.items()}
    pdf, epub = printed(book_with(tmp_path, pages, games), "book")
    assert bookmarks(pdf) == navigation(epub) == OUTLINE
    assert pdf.reader.metadata.title == "Shelf"


def test_the_site_offers_the_book_of_no_game(tmp_path):
    root = book_with(tmp_path, {"index.md": "# Rules\n\nRoll high.\n"}, games="")
    assert run("build", "--strict", root=root).exit_code == 0
    assert "downloads/book-en.pdf" in (root / "site/en/downloads/index.html").read_text("utf-8")
    assert "Roll high." in Pdf(root / "site/downloads/book-en.pdf").text


@pytest.mark.parametrize("form", [1, 2])
def test_a_page_about_the_site_is_named_and_printed_only_on_request(tmp_path, form):
    pages = {"mine/rules.md": f"# Rules\n\n{LONG}\n", "about.md": "# About\n\nBy us.\n"}
    root = book_with(tmp_path, pages, form=form)
    said = run("pdf", "--strict", root=root)
    assert said.exit_code == 0
    assert "content/en/about.md. To print it, use `pdf --game book`" in said.output
    assert [each.name for each in (root / "dist").iterdir()] == ["mine-en.pdf"]
    assert run("pdf", "--game", "book", root=root).exit_code == 0
    assert "By us." in Pdf(root / "dist/book-en.pdf").text


def test_a_link_to_another_game_follows_the_sites_addresses(tmp_path):
    pages = {"mine/a.md": "# A\n\n[There](<../My café.md#tea>)\n", "My café.md": "# C\n\n## Tea\n"}
    root = book_with(tmp_path, pages)
    site = "site_url: https://example.org/\nuse_directory_urls: false\n"
    write(root / "mkdocs.yml", MKDOCS + site)
    address = "https://example.org/en/My%20caf%C3%A9.html#tea"
    assert address in [link.url for link in printed(root)[0].links]


PATHS = st.lists(st.sampled_from(["a", "B", "c d", "é", "index"]), min_size=1, max_size=3)


@settings(max_examples=25, deadline=None, derandomize=True)
@given(st.dictionaries(PATHS.map("/".join), st.lists(st.integers(1, 6), max_size=5), max_size=5))
def test_every_heading_is_printed_once_and_every_link_leads_somewhere(tmp_path_factory, files):
    pages, words = {}, []
    for name, levels in files.items():
        own = [f"Word{len(words) + n}x" for n in range(len(levels))]
        words += own
        lines = (f"{'#' * n} {word}\n\nText.\n" for n, word in zip(levels, own, strict=True))
        pages[f"mine/{name}.md"] = "\n".join(lines)
    root = book_with(tmp_path_factory.mktemp("any"), pages)
    book = assemble(Workspace(root))
    if any(each.code == "same-address" for each in book.findings):
        return
    binding = Binder(book, "mine", "en", PrintOptions()).whole()
    (root / "any.epub").write_bytes(make_epub(binding, Theme(), b""))
    epub = Epub(root / "any.epub")
    headings = [text for level in range(1, 7) for text in epub.texts(f"h{level}")]
    assert sorted(each for each in headings if each in words) == sorted(words)
    assert all(epub.target(each.get("href")) is not None for each in epub.find("a"))
    assert all(each.anchor in str(epub.files["nav.xhtml"]) for each in binding.chapters)


def test_a_page_outside_the_languages_is_named_as_not_printed(tmp_path):
    root = book_with(tmp_path, {"mine/a.md": "# A\n", "../news.md": "# News\n"})
    said = run("epub", "--strict", root=root)
    assert said.exit_code == 0
    assert "content/news.md. To print it, move it into content/en/." in said.output
