"""Borrowed words keep their language wherever they are set, and nothing else is borrowed."""

import json
import random

import pytest
import yaml

from helpers.commands import edit, findings, run, write
from helpers.mkdocs_site import add_book, configure, mkdocs_build, page, texts
from helpers.tiny_bazaar import WORDS
from rulebook.book import document as doc
from rulebook.book.assembly import assemble
from rulebook.book.workspace import Workspace
from rulebook.core.text import Text, Untranslated, foreign_language, runs_of, strung
from rulebook.core.wording import Words
from rulebook.outputs.awaiting import Notices
from rulebook.outputs.html import marked
from rulebook.outputs.print.epub.foreign_text import NOTHING_FOREIGN
from rulebook.source import browser_files

REPO = "https://github.com/example/duel"
SYNONYMS = 'sections:\n  "1.1": {es: cubilete}\n'
GEAR = """title: {es: Equipo, en: Gear}
fields:
  weight: {type: integer, name: {es: Peso, en: Weight}, unit: {es: arrobas}}
  size:
    type: choice
    of: {small: {es: Menudo, en: Small}, large: {es: Enorme, en: Large}}
"""


def with_gear(root):
    write(root / "data/duel/catalogues/gear.yml", GEAR)
    write(root / "data/duel/gear/a.yml", "name: {es: Yunque, en: Anvil}\nweight: 3\nsize: small\n")
    return root


@pytest.fixture(scope="module")
def built(tmp_path_factory):
    root = with_gear(add_book(tmp_path_factory.mktemp("borrowed")))
    settings = f"repo_url: {REPO}\nedit_uri: edit/main/docs/\n"
    configure(root, settings, plugins="[meta, rulebook]")
    edit(root / "data/book.yml", "games:", "notice: {es: Hecho en casa}\ngames:")
    edit(root / "data/duel/game.yml", ", en: Duel", "")
    write(root / "data/duel/synonyms/all.yml", SYNONYMS)
    write(root / "docs/es/duel/La cañada.md", "# La cañada\n")
    write(root / "docs/es/duel/gm/.meta.yml", "search: {exclude: true}\n")
    write(root / "docs/es/duel/gm/plot.md", "# Trama\n\nFue el mayordomo.\n")
    mkdocs_build(root)
    return root


def search_files(root, lang):
    return "".join(it.read_text("utf-8") for it in (root / "site" / lang).glob("search/*/*.json"))


def test_each_letter_keeps_its_language_however_strings_are_strung():
    rng = random.Random(5)

    def made(depth):
        """Spanish is written in capitals."""
        if not depth:
            return rng.choice(["", "ab", Untranslated("CD", "es")])
        return strung([made(depth - 1) for _ in range(rng.randint(0, 3))], rng.choice(["", "x"]))

    for words in (made(3) for _ in range(200)):
        assert "".join(runs_of(words)) == words
        assert all(it.isupper() == (foreign_language(it) == "es") for it in runs_of(words))


def test_a_phrase_tags_only_the_slot_that_is_borrowed():
    words = Words({"noted": Text({"en": "Dodge & run ({note})"})})
    said = words.filled("noted", {"note": Text({"es": "<área>"}, awaited=("en",))}, "en")
    assert marked(said) == 'Dodge &amp; run (<span lang="es">&lt;área&gt;</span>)'
    assert 'xml:lang="es">&lt;área&gt;</span>)' in NOTHING_FOREIGN.marked(said)


def test_a_badge_or_a_caption_that_alone_is_borrowed_brings_the_notice(built):
    notices = Notices(assemble(Workspace(built)), "en")
    words = strung(("Dodge: ", Untranslated("área", "es")))
    for block in (doc.Paragraph((doc.Badge(words, ""),)), doc.Table((), (), caption=words)):
        assert notices.noted(doc.Page("duel", "a", "A", (block,))).blocks[0].role == "awaiting"


def test_a_borrowed_unit_is_tagged_apart_from_its_number(built):
    anvil = page(built, "en/duel/gear/a/")
    assert texts(anvil, ".page dd [lang=es]") == ["arrobas"]
    assert anvil.select(".awaiting")


def test_the_books_own_texts_and_a_games_name_are_borrowed_like_any_other(built):
    tagged = texts(page(built, "en/duel/rules/"), "[lang=es]")
    assert {"Hecho en casa", "Duelo"} <= set(tagged)
    assert '"en":"Hecho en casa"' in json.dumps(
        json.loads((built / "site/book.json").read_text("utf-8")), separators=(",", ":")
    )


def test_a_list_of_synonyms_neither_awaits_nor_is_borrowed(built):
    assert not [each for each in findings(built) if "synonyms" in each["file"]]
    assert "cubilete" in search_files(built, "es")
    assert "cubilete" not in search_files(built, "en")


def test_a_folder_hidden_from_search_is_not_found_through_the_other_language(built):
    assert "mayordomo" in page(built, "en/duel/gm/plot/").text
    assert "mayordomo" not in search_files(built, "es") + search_files(built, "en")


def test_the_link_to_edit_a_page_encodes_its_files_name(built):
    link = page(built, "es/duel/La cañada/").select_one(".edit a")["href"]
    assert link == f"{REPO}/edit/main/docs/es/duel/La%20ca%C3%B1ada.md"


@pytest.mark.parametrize(
    ("option", "hint"), [("size=xyz", "menudo, enorme"), ("pesso>1", "`peso`")]
)
def test_a_tables_hints_are_in_the_users_language(tmp_path, option, hint):
    write(
        with_gear(configure(add_book(tmp_path))) / "docs/es/duel/a.md",
        f"::catalogue gear {option}\n",
    )
    assert hint in run("check", root=tmp_path, lang="es").output


def test_an_imported_or_shared_sheet_gains_no_language(monkeypatch):
    monkeypatch.setattr(browser_files, "spoken", lambda: (("es", "en"), WORDS))
    schema = "rulebook.games.nogum.engine.characters.case:Case"
    given = "name: {es: Nutria}\nconcept: {es: Véase §5.6}\n"
    quoted = (Text({"es": "Véase §5.6"}),)
    read = browser_files.read_sheet(schema, given.encode(), "", None, quoted)
    exported = browser_files.write_sheet(schema, read.value, quoted)
    assert yaml.safe_load(exported) == yaml.safe_load(given)
