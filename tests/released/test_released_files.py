"""The files that the first release read and wrote still open whole."""

import json
import shutil

import pytest
from jsonschema import Draft202012Validator

from helpers.book_lookup import text_of
from helpers.commands import contents, edit, findings, game_alone, run, tiny_book, write
from helpers.small_bazaar import small_bazaar
from rulebook.book.assembly import assemble
from rulebook.book.workspace import Workspace

STALE = [
    ("stale-translation", "content/en/ferry/crossing.md", 9),
    ("stale-translation", "data/ferry/tables/river.yml", 8),
]


@pytest.fixture
def ferry(samples, tmp_path):
    return shutil.copytree(samples / "book", tmp_path / "ferry")


@pytest.fixture(scope="module")
def river(samples, tmp_path_factory):
    root = small_bazaar(tmp_path_factory.mktemp("river"))
    shutil.copytree(samples / "nogum", root / "data/nogum", dirs_exist_ok=True)
    return root


def read_json(path):
    return json.loads(path.read_text("utf-8"))


def exported(root, *options):
    """A book with an error is not exported."""
    result = run("export", *options, root=root)
    assert result.exit_code == 0, result.output
    return json.loads(result.stdout)


def build(root, out):
    result = run("build", "--site-only", "--out", out, root=root)
    assert result.exit_code == 0, result.output
    return out


def places(root):
    return [(each["code"], each["file"], each["line"]) for each in findings(root)]


def test_a_released_book_builds_at_the_same_addresses_and_is_left_as_it_was(
    ferry, samples, tmp_path
):
    site = build(ferry, tmp_path / "site")
    spanish, english = (
        (site / lang / "ferry/crossing/index.html").read_text("utf-8") for lang in ("es", "en")
    )
    for anchor in ("s1-1", "s1-2", "words", "term-toll"):
        assert f'id="{anchor}"' in spanish
    assert "Se paga al llegar a la otra orilla." in spanish
    for words in ("Two for the mule.", "In spate", "What a crossing costs.", "Signposts"):
        assert words in english
    assert contents(samples / "book").items() <= contents(ferry).items()


def test_a_released_record_finds_the_same_stale_translations(ferry):
    assert places(ferry) == STALE
    run("translations", "--record", root=ferry)
    assert places(ferry) == STALE


def test_a_released_record_still_watches_the_texts_that_were_in_step(ferry):
    edit(ferry / "content/en/ferry/crossing.md", "travellers", "passengers")
    edit(ferry / "data/ferry/glossary.yml", "Lo que cuesta cruzar.", "El precio del viaje.")
    assert set(places(ferry)) == {
        *STALE,
        ("stale-translation", "content/es/ferry/crossing.md", 3),
        ("stale-translation", "data/ferry/glossary.yml", 6),
    }


def test_the_export_keeps_everything_that_the_release_exported(ferry, samples, kept):
    then, now = read_json(samples / "book.json"), exported(ferry)
    for lang, edition in now["editions"].items():
        paths = {page["path"] for page in then["editions"][lang]["pages"]}
        edition["pages"] = [page for page in edition["pages"] if page["path"] in paths]
    assert kept(then, now) == then


def test_a_released_export_is_valid_under_the_schema(ferry, samples):
    schema = exported(ferry, "--format", "schema")
    Draft202012Validator(schema).validate(read_json(samples / "book.json"))


def test_released_rules_items_recipes_and_cases_keep_their_values_and_prices(river, samples, kept):
    assert findings(river) == []
    then = read_json(samples / "nogum.json")
    for price in then["games"]["nogum"]["derived"]["prices"].values():
        for line in price["lines"]:
            del line["text"]  # The wording of messages may change.
    assert kept(then, exported(river)) == then


def test_a_released_case_file_comes_to_the_same_sheet(river):
    sheet = text_of("nogum", assemble(Workspace(river)), "cases/heron")
    for words in ("11 of 12", "2 of 5", "Poles”+4", "Weapons +2 levels", "Nerve", "Boathook"):
        assert words in sheet


@pytest.mark.parametrize(
    ("game", "name"), [("nogum", "otter"), ("accelerated", "badger"), ("nova", "bustard")]
)
def test_a_sheet_that_the_release_exported_joins_a_book_whole(samples, tmp_path, kept, game, name):
    root = game_alone(game, tmp_path)
    shutil.copy(samples / f"exported/{game}/{name}.yml", root / f"data/{game}/cases")
    stored = read_json(samples / "local-storage.json")
    (then,) = (json.loads(stored[key])["sheet"] for key in stored if f":sheet:{game}:" in key)
    assert kept(then, exported(root)["games"][game]["data"]["cases"][name]["value"]) == then


@pytest.mark.parametrize("own", [{}, {".git/HEAD": "ref: refs/heads/pages\n"}], ids=["bare", "git"])
def test_a_build_replaces_a_site_that_the_release_built(samples, tmp_path, own):
    root = tiny_book(tmp_path / "book")
    old = shutil.copytree(samples / "site", tmp_path / "old")
    fresh = build(root, tmp_path / "fresh")
    for name, text in own.items():
        write(old / name, text)
        write(fresh / name, text)
    assert contents(build(root, old)) == contents(fresh)
    assert not (old / "en/ferry").exists()


def test_a_released_books_own_templates_still_draw_its_site(ferry, samples):
    shutil.copytree(samples / "overrides", ferry / "overrides")
    settings = "repo_url: https://example.org/ferry\nedit_uri: edit/main/book/\ntheme: {"
    edit(ferry / "mkdocs.yml", "theme: {", f"{settings}custom_dir: overrides, ")
    assert run("build", "--site-only", root=ferry).exit_code == 0
    page = (ferry / "site/en/ferry/crossing/index.html").read_text("utf-8")
    assert 'href="../../../en/ferry/crossing/" aria-current="page"' in page
    assert 'href="../../../es/ferry/crossing/" hreflang="es"' in page
    assert 'href="https://example.org/ferry/edit/main/book/content/en/ferry/crossing.md"' in page
    assert "frame.html" not in contents(ferry / "site")
