"""What lacks a language is shown in the one that it has, and says so in every output."""

import json
import random

import pytest
from jsonschema import validate
from pypdf import PdfReader

from helpers.commands import edit, findings, run, write
from helpers.mkdocs_site import add_book, configure, mkdocs_build, page, texts
from helpers.pdf_epub_readers import Epub, Pdf, epubcheck, squeezed
from helpers.search.reader import ask
from rulebook.book.assembly import assemble
from rulebook.book.workspace import Workspace

REPO = "https://github.com/example/duel"
SETTINGS = f"repo_url: {REPO}\nedit_uri: edit/main/docs/\n"
GEAR = """title: {es: Equipo, en: Gear}
fields:
  notes: {type: text, optional: true}
  about: {type: markdown, optional: true}
"""
ROPE = """name: {es: Cuerda de cáñamo}
notes:
  es: Aguanta a {=roll.dice} personas & un <mulo>.
about: {es: Se **deshilacha** con la lluvia.}
"""
INNS = """# 3. Posadas

Pide "la llave" antes de anochecer, como dicen [las reglas](rules.md#11-dados).

## 3.1 Camas

::table weather
"""
ROPE_FILE, INNS_FILE = "data/duel/gear/cuerda.yml", "docs/es/duel/inns.md"
NEW_CHAPTER = f"{REPO}/new/main?filename=docs/en/duel/inns.md"


def half_translated(root, settings=SETTINGS, theme="material"):
    configure(add_book(root), settings, theme)
    write(root / "data/duel/catalogues/gear.yml", GEAR)
    write(root / "data/duel/gear/lamp.yml", "name: {es: Candil, en: Lamp}\n")
    write(root / ROPE_FILE, ROPE)
    write(root / INNS_FILE, INNS)
    return root


@pytest.fixture(scope="module")
def built(tmp_path_factory):
    root = half_translated(tmp_path_factory.mktemp("half"))
    result = run("build", root=root)
    assert result.exit_code == 0, result.output
    return root


def download(root, name):
    return root / "site/downloads" / name


def language_of(soup, words):
    """As a browser works it out."""
    found = soup.select_one(".page").find(string=lambda text: words in text)
    return found.find_parent(lang=True)["lang"]


def links(soup, selector):
    return [each["href"] for each in soup.select(f"{selector} a")]


def test_a_missing_language_is_a_warning_unless_the_run_or_the_book_is_strict(tmp_path):
    root = half_translated(tmp_path)
    spots = [(ROPE_FILE, 1), (ROPE_FILE, 3), (ROPE_FILE, 4), (INNS_FILE, 1)]
    found = [(it["file"], it["line"], it["severity"]) for it in findings(root)]
    assert found == [(*spot, "warning") for spot in spots]
    assert run("check", root=root).exit_code == 0
    for command in ("check", "build", "pdf", "epub"):
        assert run(command, "--strict", root=root).exit_code == 1
    edit(root / "data/book.yml", "games:", "require_translations: true\ngames:")
    found = [(it["file"], it["line"], it["severity"]) for it in findings(root)]
    assert found == [(*spot, "error") for spot in spots]
    assert run("build", root=root).exit_code == 1


@pytest.mark.parametrize("name", ["{fr: Corde}", '{es: "", en: ""}', "{}"])
def test_a_text_in_none_of_the_books_languages_is_an_error(tmp_path, name):
    write(half_translated(tmp_path) / ROPE_FILE, f"name: {name}\n")
    assert {it["severity"] for it in findings(tmp_path) if it["file"] == ROPE_FILE} == {"error"}


def test_translations_lists_what_awaits_and_counts_it(tmp_path):
    said = run("translations", root=half_translated(tmp_path), lang="es").output
    assert f"{ROPE_FILE}:3:" in said
    assert "docs/en/duel/inns.md" in said
    assert "Pendientes de traducir al inglés: 3 textos y 1 página." in said


def test_an_entry_shows_its_own_language_with_a_link_to_its_line(built):
    rope = page(built, "en/duel/gear/cuerda/")
    for words in ("Cuerda de cáñamo", "personas & un <mulo>.", "deshilacha"):
        assert language_of(rope, words) == "es"
    assert language_of(rope, "Awaiting translation") == "en"
    assert links(rope, ".awaiting") == [f"{REPO}/edit/main/{ROPE_FILE}#L1"]
    for address in ("es/duel/gear/cuerda/", "es/duel/inns/", "en/duel/gear/lamp/"):
        assert not page(built, address).select(".page .awaiting, .page [lang]")


def test_in_a_list_only_the_card_that_awaits_has_a_notice(built):
    listed = page(built, "en/duel/gear/")
    noted = [each.find_parent(class_="card")["data-id"] for each in listed.select(".awaiting")]
    assert noted == ["cuerda"]


def test_a_borrowed_chapter_keeps_its_reader_in_their_language(built):
    inns = page(built, "en/duel/inns/")
    for words in ("Posadas", "antes de anochecer", "las reglas", "Camas"):
        assert language_of(inns, words) == "es"
    assert language_of(inns, "Clear skies") == "en"
    assert "this page is in Spanish" in texts(inns, ".awaiting")[0]
    assert links(inns, ".awaiting") == [NEW_CHAPTER, f"{REPO}/edit/main/{INNS_FILE}"]
    assert inns.find(string="las reglas").find_parent("a")["href"].endswith("en/duel/rules/#s1-1")
    assert "3. Posadas" in texts(page(built, "en/duel/rules/"), ".md-nav [lang=es]")


def test_without_a_repository_the_link_explains_how_to_translate(tmp_path):
    mkdocs_build(half_translated(tmp_path, "", "rulebook"))
    [link] = links(page(tmp_path, "en/duel/inns/"), ".awaiting")
    assert link.endswith("en/checks/#missing-translation")
    assert page(tmp_path, "en/checks/").select_one("#missing-translation")
    assert "Posadas" in texts(page(tmp_path, "en/duel/rules/"), ".menu [lang=es]")


def test_other_plugins_meet_a_borrowed_chapter_with_its_text_and_front_matter(tmp_path):
    root = half_translated(tmp_path, "hooks: [hook.py]")
    edit(root / INNS_FILE, "# 3.", "---\nhour: madrugar\n---\n# 3.")
    hook = "def on_page_markdown(text, page, **_):\n    return text.replace('anochecer', %s)"
    write(root / "hook.py", hook % "page.meta.get('hour', '')")
    mkdocs_build(root)
    inns = page(root, "en/duel/inns/")
    assert language_of(inns, "antes de madrugar") == "es"
    assert inns.select(".awaiting")


def test_search_marks_what_awaits_and_gives_its_language(built, serve, visit):
    reader = visit(serve(built / "site").url + "en/duel/rules/")
    for query, title in (("deshilacha", "Cuerda de cáñamo"), ("anochecer", "Posadas")):
        ask(reader, [query])
        first = reader.locator("[data-search-results] li").first
        assert first.locator("a [lang=es]").inner_text() == title
        assert first.locator("p[lang=es] mark").inner_text() == query
        assert first.locator(".awaiting").inner_text() == "Awaiting translation"
    ask(reader, ["walk"])
    assert reader.locator("[data-search-results] li").count()
    assert not reader.locator("[data-search-results] :is([lang], .awaiting)").count()


def test_the_pdf_has_the_notices_their_links_and_the_language(built):
    file = download(built, "duel-en.pdf")
    printed = squeezed(Pdf(file).text)
    assert printed.count(squeezed("Awaiting translation")) == 2
    # Spanish quotation marks, in an English book.
    assert squeezed("Pide «la llave» antes") in printed
    reader = PdfReader(file)
    notes = (note.get_object() for each in reader.pages for note in each.get("/Annots", ()))
    addresses = {note["/A"].get("/URI") for note in notes if "/A" in note}
    assert {NEW_CHAPTER, f"{REPO}/edit/main/{ROPE_FILE}#L1"} <= addresses
    assert reader.root_object["/Lang"] == "en"
    assert "es" in set(tagged_languages(reader))


def tagged_languages(reader):
    for each in reader.pages:
        marks = (args[1] for args, name in each.get_contents().operations if name == b"BDC")
        yield from (mark["/Lang"] for mark in marks if "/Lang" in mark)
    nodes = [reader.root_object["/StructTreeRoot"]]
    while nodes:
        node = nodes.pop().get_object()
        if isinstance(node, list):
            nodes += node
        elif isinstance(node, dict):
            yield node.get("/Lang")
            nodes += [node["/K"]] if "/K" in node else []


def test_the_epub_has_the_notices_their_links_and_the_language(built):
    epub = Epub(download(built, "duel-en.epub"))
    spanish = [it.text for it in epub.find("span") if it.get("lang") == "es"]
    assert {"Posadas", "Cuerda de cáñamo", "deshilacha", "Camas"} <= set(spanish)
    assert "Clear skies" not in spanish
    assert sum(it.startswith("Awaiting translation") for it in epub.texts("p")) == 2
    assert NEW_CHAPTER in [it.get("href") for it in epub.find("a")]
    epubcheck(epub.path)


def test_programs_still_find_every_language(built):
    exported = json.loads((built / "site/book.json").read_text("utf-8"))
    validate(exported, json.loads((built / "site/book.schema.json").read_text("utf-8")))
    rope = exported["games"]["duel"]["data"]["gear"]["cuerda"]["value"]
    assert rope["name"] == {"es": "Cuerda de cáñamo", "en": "Cuerda de cáñamo"}
    assert {"file": ROPE_FILE, "line": 1, "language": "en"} in exported["awaiting"]
    pages = exported["editions"]["en"]["pages"]
    assert {it["name"]: it["written_in"] for it in pages if "written_in" in it} == {"inns": "es"}
    name = assemble(Workspace(built)).volumes["duel"].data["gear"].by_id["cuerda"].value.name
    assert (name["en"], name.get("en"), list(name)) == ("Cuerda de cáñamo", None, ["es"])


def test_each_cell_of_a_long_table_is_in_a_language_that_it_was_written_in(tmp_path):
    root, chance = configure(add_book(tmp_path), theme="rulebook"), random.Random(19)
    cells = [chance.choice([["es"], ["en"], ["es", "en"]]) for _ in range(300)]
    rows = (
        f"  - {{roll: {n}, cells: [{{{', '.join(f'{it}: {it}word{n}x' for it in own)}}}]}}\n"
        for n, own in enumerate(cells, 1)
    )
    head = "die: 300\ntitle: {es: Tiempo, en: Weather}\ncolumns: [{es: Cielo, en: Sky}]\nrows:\n"
    write(root / "data/duel/tables/weather.yml", head + "".join(rows))
    write(root / INNS_FILE, "# Posadas\n\n::table weather\n")
    assert run("build", "--site-only", root=root).exit_code == 0
    for lang in ("es", "en"):
        shown = page(root, f"{lang}/duel/inns/")
        for n, own in enumerate(cells, 1):
            written = lang if lang in own else own[0]
            assert language_of(shown, f"{written}word{n}x") == written
