"""The shipped books as EPUB."""

import pytest
import yaml

from helpers.commands import ROOT, run
from helpers.pdf_epub_readers import Epub, epubcheck

GAMES = yaml.safe_load((ROOT / "data/book.yml").read_bytes())["games"]
NAMES = [f"{game}-{lang}" for game in GAMES for lang in ("es", "en")]


@pytest.fixture(scope="module")
def epubs(tmp_path_factory, bundled):
    out = tmp_path_factory.mktemp("epubs")
    result = run("epub", "--strict", "--out", out, root=bundled, lang=None)
    assert result.exit_code == 0, result.output
    return {name: Epub(out / f"{name}.epub") for name in NAMES}


@pytest.mark.parametrize("name", ["nogum-es", "accelerated-en"])
def test_epubcheck_finds_nothing(epubs, name):
    epubcheck(epubs[name].path)


@pytest.mark.parametrize("name", NAMES)
def test_an_epub_states_its_language_and_every_link_leads_somewhere(epubs, name):
    epub = epubs[name]
    assert epub.texts("language") == [name[-2:]]
    ids = {
        f"{file}#{each.get('id')}" if each.get("id") else file
        for file, tree in epub.trees.items()
        for each in tree.iter()
    }
    links = [each.get("href") for each in epub.find("a") if "://" not in each.get("href")]
    assert len(links) > 100
    assert set(links) <= ids
    assert {each.get("src") for each in epub.find("img")} <= set(epub.files)
    assert epub.files["cover.png"].startswith(b"\x89PNG")


@pytest.mark.parametrize("name", NAMES)
def test_the_navigation_lists_every_chapter(epubs, name):
    epub = epubs[name]
    listed = {each.get("href") for each in epub.trees["nav.xhtml"].iterfind(".//{*}a")}
    titled = [(file, tree.find(".//{*}h1[@id]")) for file, tree in epub.trees.items()]
    chapters = {f"{file}#{title.get('id')}" for file, title in titled if title is not None}
    assert len(chapters) > 10
    assert chapters <= listed


@pytest.mark.parametrize("lang", ["es", "en"])
def test_each_item_and_foe_is_there_once(epubs, items, lang):
    files = (ROOT / "data/nogum/foes").glob("*.yml")
    foes = [yaml.safe_load(each.read_text("utf-8")) for each in files]
    records = (
        each for each in epubs[f"nogum-{lang}"].find("div") if each.get("class") == "panel record"
    )
    assert sorted(each[0].text for each in records) == sorted(
        it["name"][lang] for it in (*items.values(), *foes)
    )


def test_a_reference_leads_to_the_heading_that_it_names(epubs):
    epub = epubs["nogum-en"]
    links = {each.text: each.get("href") for each in epub.find("a")}
    assert "".join(epub.target(links["§5.4"]).itertext()) == "5.4 The tally"
    assert epub.target(links["Railgun"]).text == "Railgun"


@pytest.mark.parametrize("name", NAMES)
def test_each_file_has_its_own_title_and_each_chapter_one_role(epubs, name):
    pages = [tree for file, tree in epubs[name].trees.items() if file.startswith("chapter")]
    assert len({each.findtext(".//{*}title") for each in pages}) == len(pages)
    for page in pages:
        assert len(page.findall("{*}body/{*}section[@role]")) == len(page.findall(".//{*}h1"))


def test_a_book_with_charts_is_visual_and_can_be_read_as_text(epubs):
    stated = {(each.get("property"), each.text) for each in epubs["nogum-en"].find("meta")}
    assert stated >= {
        ("schema:accessMode", "visual"),
        ("schema:accessMode", "chartOnVisual"),
        ("schema:accessModeSufficient", "textual"),
    }


def test_the_spanish_credit_is_marked_wherever_an_english_book_has_it(epubs):
    credit = "NOGUM, de Daniel Martín · CC BY-SA 4.0"
    marked = [each.text for each in epubs["nogum-en"].find("span") if each.get("lang") == "es"]
    assert marked == [credit] * "".join(epubs["nogum-en"].texts("body")).count(credit) != []
