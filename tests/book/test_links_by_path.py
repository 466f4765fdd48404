"""Links and images that give a path, as they are written for GitHub, MkDocs or Jekyll."""

import posixpath
import unicodedata

import markdown
import pytest
from hypothesis import given, settings
from hypothesis import strategies as st
from mdit_py_plugins.anchors.index import slugify as github_slug
from mdit_py_plugins.anchors.index import unique_slug

from helpers.commands import run, write
from helpers.plain_book import faults, leads_to, page_at, plain_book
from rulebook.book.document import Heading, Link, Page, plain, walk
from rulebook.book.links import Links
from rulebook.book.reread import reread
from rulebook.book.workspace import Workspace

RULES = "# 1. Rules\n\n## 1.1 The roll\n\n## Rest & recovery\n\n## Año nuevo\n<a id='spot'></a>A"
FILES = {
    "en/duel/rules.md": RULES,
    "en/duel/gm/README.md": "# Running it\n",
    "en/duel/gm/Big Foes.markdown": "# Foes\n",
    "en/duel/gear/rope.md": "# Rope\n",
    "en/duel/art/map 1.png": "",
    "en/chase/cars.md": "# Cars\n",
    "news/index.md": "# News\n",
    "sheet.pdf": "",
}
FOES = "duel/gm/Big Foes/"


def with_page(root, text, **options):
    book = plain_book(root, {**FILES, "en/duel/gm/travel.md": f"# Travel\n\n{text}\n"}, **options)
    return book, page_at(book, "duel/gm/travel/")


def test_each_way_to_write_a_link_leads_to_its_target(tmp_path):
    expected = {
        "../rules.md": "duel/rules/",
        "../rules": "duel/rules/",
        "../rules.html": "duel/rules/",
        "../../rules/": "duel/rules/",
        "../rules.md#11-the-roll": "duel/rules/#s1-1",
        "../rules.md#the-roll": "duel/rules/#s1-1",
        "../rules.md/#s1-1": "duel/rules/#s1-1",
        "../rules.md#1-rules": "duel/rules/",
        "../rules.md#rest--recovery": "duel/rules/#rest-recovery",
        "../rules.md#a%C3%B1o-nuevo": "duel/rules/#ano-nuevo",
        "../rules.md#spot": "duel/rules/#spot",
        "#camping": "duel/gm/travel/#camping",
        "#": "duel/gm/travel/",
        "README.md": "duel/gm/",
        "index.md": "duel/gm/",
        "../": "duel/gm/",
        "Big%20Foes.markdown": FOES,
        "<Big Foes.markdown>": FOES,
        "../gear/": "duel/gear/rope/",
        "../index.md": "duel/",
        "../../chase/cars.md": "chase/cars/",
        "/en/duel/rules/": "duel/rules/",
        "/duel/rules": "duel/rules/",
        "/rules.md": "duel/rules/",
        "/content/en/duel/rules.md": "duel/rules/",
        "/checks/#dead-link": "checks/#dead-link",
        "/news/#today": "content/news/index.md#today",
        "../../../sheet.pdf": "content/sheet.pdf",
        "/art/map%201.png?raw=true": "content/en/duel/art/map 1.png",
        "tel:+34900000000": "tel:+34900000000",
        "tel:112": "tel:112",
        "//example.org/a": "https://example.org/a",
        "ftp://example.org/a": "ftp://example.org/a",
    }
    links = "\n\n".join(f"[{n}]({target})" for n, target in enumerate(expected))
    book, page = with_page(tmp_path, f"{links}\n\n## Camping")
    assert faults(book) == []
    found = leads_to(book, page)
    assert {target: found[str(n)] for n, target in enumerate(expected)} == expected


@pytest.mark.parametrize("form", [1, 2])
def test_a_dead_link_is_a_warning_that_leaves_its_text(tmp_path, form):
    text = "[a](../ruls.md)\n\n[b](../rules.md#the-rol)\n\n[c](../../../../data/book.yml)"
    book, page = with_page(tmp_path, text, form=form)
    assert faults(book) == [
        "warning dead-link travel.md:3",
        "warning dead-anchor travel.md:5",
        "warning dead-link travel.md:7",
    ]
    assert (plain(page.blocks), leads_to(book, page)) == ("abc", {"b": "duel/rules/"})
    result = run("check", root=tmp_path)
    assert (result.exit_code, "`rules.md`?" in result.output) == (0, True)
    assert run("check", "--strict", root=tmp_path).exit_code == 1


def test_each_language_links_by_its_own_headings(tmp_path):
    files = {
        "en/duel/a.md": "# A\n\n[y](../../es/duel/a.md#acampar)\n\n## Making camp",
        "es/duel/a.md": "# A\n\n[x](#acampar)\n\n## Acampar",
    }
    book = plain_book(tmp_path, files, "es,en")
    assert faults(book) == []
    assert leads_to(book, page_at(book, "duel/a/", "es"), "es") == {"x": "duel/a/#making-camp"}
    assert leads_to(book, page_at(book, "duel/a/"))["y"] == "content/es/duel/a.md#making-camp"


def test_root_links_outlast_the_loss_of_their_first_folder_but_one_slip_is_dead(tmp_path):
    text = "[a](/srd/rules) [b](/srd/gear/rope/) ![c](/srd/art/map%201.png)\n\n[d](/old/rules)"
    book, page = with_page(tmp_path, text)
    assert faults(book) == ["warning dead-link travel.md:5"]
    map_ = "content/en/duel/art/map 1.png"
    assert leads_to(book, page) == {"a": "duel/rules/", "b": "duel/gear/rope/", "c": map_}


@pytest.mark.parametrize(("form", "severity"), [(1, "error"), (2, "warning")])
def test_a_missing_image_leaves_its_description(tmp_path, form, severity):
    book, page = with_page(tmp_path, "![A map](none.png) ![B](/art/map%201.png)", form=form)
    assert faults(book) == [f"{severity} missing-image travel.md:3"]
    assert plain(page.blocks).strip() == "A map"
    assert leads_to(book, page) == {"B": "content/en/duel/art/map 1.png"}


def test_a_remote_image_becomes_a_link_but_not_within_one(tmp_path):
    text = "![A](https://example.org/a.png)\n\n[![B](https://example.org/b.png)](../rules.md)"
    book, page = with_page(tmp_path, f"{text}\n\n![C](data:image/png;base64,AAAA)")
    codes = ["remote-image travel.md:3", "remote-image travel.md:5", "embedded-image travel.md:7"]
    assert faults(book) == [f"warning {each}" for each in codes]
    assert leads_to(book, page) == {"A": "https://example.org/a.png", "B": "duel/rules/"}


def test_an_address_that_runs_code_is_never_a_link(tmp_path):
    targets = ("javascript:alert(1)", "java&#9;script:alert(1)", "data:text/html,x", "ms-word://x")
    book, page = with_page(tmp_path, "\n\n".join(f'<a href="{it}">x</a>' for it in targets))
    assert len(faults(book)) == len(targets)
    assert (plain(page.blocks), leads_to(book, page)) == ("xxxx", {})
    assert not any(isinstance(each, Link) for each in walk(page.blocks))


def test_a_link_into_what_is_withheld_tells_nothing_of_it(tmp_path):
    write(tmp_path / "content/en/duel/plot/twist.md", "# Zanzibar\n\n## Zanzibar again")
    write(tmp_path / "content/en/duel/plot/map.png", "")
    text = (
        "[](../plot/twist.md#zanzibar) [b](../plot/twist) ![c](../plot/map.png) [d](../plot/twis)"
    )
    game = "contents: [{title: A, pages: [plot]}]"
    book, page = with_page(tmp_path, text, mkdocs="exclude_docs: plot/", game=game)
    assert (plain(page.blocks).split(), leads_to(book, page)) == (["b", "c", "d"], {})
    assert run("check", root=tmp_path).output.count("`exclude_docs`") == 3
    exported = run("export", root=tmp_path).stdout
    assert ("Travel" in exported, "anzibar" in exported, "plot" in exported) == (True, False, False)


def test_a_link_finds_a_file_however_its_accents_are_stored(tmp_path):
    name = unicodedata.normalize("NFD", "Poción")
    text = "# A\n\n[a](Poción.md) [b](page:Poción) ![c](Poción.png)"
    files = {f"en/duel/{name}.md": "# B", f"en/duel/{name}.png": "", "en/duel/a.md": text}
    book = plain_book(tmp_path, files, game="contents: [{title: A, pages: [Poción, a]}]")
    found = leads_to(book, page_at(book, "duel/a/"))
    assert (found["a"], found["c"]) == (f"duel/{name}/", f"content/en/duel/{name}.png")
    assert faults(book) == []


WORDS = st.sampled_from(["Roll", "Año", "a_b", "2d6", "&", "(big)", "GM's", "-", "火", "x.y"])
TITLES = st.lists(st.lists(WORDS, min_size=1, max_size=2).map(" ".join), min_size=1, max_size=6)


@given(TITLES)
def test_the_anchors_of_mkdocs_and_github_reach_a_heading_of_the_same_words(titles):
    blocks = tuple(Heading(2, (title,), f"ours{n}") for n, title in enumerate(titles))
    page = Page("duel", "a", "Top of it", blocks)
    links, taken = Links([page]), set()
    github = [unique_slug(github_slug(title), taken) for title in titles]
    for n, anchor in enumerate(github):
        assert not anchor or links.anchor(page, anchor) == f"ours{n}"
    reader = markdown.Markdown(extensions=["toc"])
    reader.convert("\n\n".join(f"## {title}" for title in titles))
    for n, token in enumerate(reader.toc_tokens):
        assert token["id"] in github or links.anchor(page, token["id"]) == f"ours{n}"
    assert (links.anchor(page, "top-of-it"), links.anchor(page, "nothing")) == ("", None)


PATHS = st.lists(st.sampled_from(["a", "B c", "é_d"]), min_size=1, max_size=3).map("/".join)


@settings(max_examples=15)
@given(st.sets(PATHS, min_size=2, max_size=5))
def test_every_page_reaches_every_other_by_its_relative_path(tmp_path_factory, names):
    def links(origin):
        paths = {
            it: posixpath.relpath(f"/{it}.md", posixpath.dirname(f"/{origin}")) for it in names
        }
        return " ".join(f"[{name}](<{path}>)" for name, path in paths.items())

    files = {f"en/duel/{name}.md": links(name) for name in names}
    book = plain_book(tmp_path_factory.mktemp("book"), files)
    assert faults(book) == []
    for name in names:
        assert leads_to(book, page_at(book, f"duel/{name}/")) == {it: f"duel/{it}/" for it in names}


def test_a_page_read_again_keeps_its_anchors_and_links(tmp_path):
    text = "# Viaje\n\n[a](#acampar) [muerto](no.md)\n\n## Acampar\n"
    files = {
        "en/duel/a.md": "# Travel\n\n## Camp",
        "es/duel/a.md": f"---\ntags: [x]\n---\n\n{text}",
    }
    book = plain_book(tmp_path, files, "es,en")
    changed = text.replace("## Acampar", "## Antes\n\n[b](#antes) [c](x.md) §9\n\n## Acampar")
    page, found = reread(Workspace(tmp_path), book, "es", page_at(book, "duel/a/", "es"), changed)
    assert [each.anchor for each in page.blocks if isinstance(each, Heading)] == ["antes", "camp"]
    assert [(it.code, it.place.line) for it in found] == [("dead-link", 11), ("dead-reference", 11)]
    refs = [node for node in walk(page.blocks) if getattr(node, "kind", "") == "page"]
    assert [book.editions["es"].links.find(each).anchor for each in refs] == ["camp", "antes"]
