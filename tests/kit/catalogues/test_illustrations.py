"""An entry's picture, in a declared catalogue and in NOGUM's Bazaar."""

import json

import jsonschema
import pytest
import yaml
from playwright.sync_api import expect

from helpers.catalogues.workshop_book import PICTURE, built, workshop_book
from helpers.commands import contents, edit, findings, run, write
from helpers.small_bazaar import BAZAAR
from rulebook.book import document as doc
from rulebook.book.assembly import assemble
from rulebook.book.interface.printing import Selection
from rulebook.book.workspace import Workspace

ART = """image:
  file: bat.svg
  alt: {es: Un ala, en: A wing}
  caption: {es: Al anochecer, en: At dusk}
  credit: Ink studio, CC BY 4.0
"""
BIRDS = {
    "catalogues__birds": "title: <Aves|Birds>\nfields:\n"
    "  image: {type: illustration, optional: true}\n"
    "  plates: {type: list, of: illustration, default: []}\n",
    "birds__owl": f"name: <Búho|Owl>\n{ART}",
    "birds__wren": "name: <Chochín|Wren>\nimage: bat.svg\n"
    "plates: [bat.svg, {file: bat.svg, credit: X}]\n",
}


@pytest.fixture(params=["declared", "bazaar"])
def pictured(request, tmp_path):
    """A book, its game, the entry's kind, its list, and its file."""
    if request.param == "declared":
        root = workshop_book(tmp_path / "birds", **BIRDS)
        return root, "duel", "birds", "birds", root / "data/duel/birds/owl.yml"
    root = request.getfixturevalue("small")
    write(root / "content/bat.svg", PICTURE)
    file = edit(root / BAZAAR / "city/baton.yml", "category:", f"{ART}category:")
    return root, "nogum", "item", "bazaar", file


def shown(blocks):
    figures = doc.nodes_of({doc.Figure}, blocks)
    return [(it.children[0].alt, doc.plain(it.title), it.children[0].credit) for it in figures]


def test_it_is_a_figure_on_its_page_and_in_print_and_a_thumbnail_in_its_list(pictured):
    root, game, _, folder, file = pictured
    book = assemble(Workspace(root))
    edition, wanted = book.editions["en"], ("A wing", "At dusk", "Ink studio, CC BY 4.0")
    pages = {each.name: each for each in edition.pages}
    printed = {it.name: it for it in edition.print_pages[game].stand_ins(Selection(), [])}
    assert book.findings == ()
    assert shown(pages[f"{folder}/{file.stem}"].blocks) == [wanted]
    assert shown(printed[folder].blocks).count(wanted) == 1
    assert "A wing" in [each.alt for each in doc.nodes_of({doc.Image}, pages[folder].blocks)]


def test_a_missing_file_is_reported_at_its_line(pictured):
    root, *_, file = pictured
    line = edit(file, "bat.svg", "gone.png").read_text().splitlines().index("  file: gone.png") + 1
    assert [(it["code"], it["line"]) for it in findings(root)] == [("missing-image", line)]


def test_it_comes_back_whole_from_a_spreadsheet(pictured, tmp_path):
    root, _, kind, _, file = pictured
    sheet, before = tmp_path / "sheet.csv", contents(root / "data")
    flags = ["--kind", kind]
    assert run("export", "--format", "csv", "--out", sheet, *flags, root=root).exit_code == 0
    assert run("import", sheet, *flags, root=root).exit_code == 0
    assert contents(root / "data") == before
    file.unlink()
    assert run("import", sheet, *flags, root=root).exit_code == 0
    assert yaml.safe_load(file.read_text())["image"] == yaml.safe_load(ART)["image"]


def test_a_path_alone_will_do_and_the_name_then_describes_it(tmp_path):
    root = workshop_book(tmp_path, **BIRDS)
    assert (
        run(
            "new",
            "birds",
            "--name-es",
            "Grajo",
            "--name-en",
            "Rook",
            "--image-file",
            "bat.svg",
            root=root,
        ).exit_code
        == 0
    )
    pages = {each.name: each for each in assemble(Workspace(root)).editions["en"].pages}
    assert shown(pages["birds/rook"].blocks) == [("Rook", "", "")]
    assert shown(pages["birds/wren"].blocks) == [("Wren", "", "")] * 2 + [("Wren", "", "X")]
    assert run("schemas", root=root).exit_code == 0
    [schema] = (root / "schemas").rglob("*birds*")
    for name in ("owl", "wren"):
        entry = yaml.safe_load((root / f"data/duel/birds/{name}.yml").read_text())
        jsonschema.validate(entry, json.loads(schema.read_text()))


def test_a_declared_card_carries_the_picture_and_its_credit(tmp_path):
    book = assemble(Workspace(workshop_book(tmp_path, **BIRDS)))
    cards = book.editions["en"].print_pages["duel"].handout("birds-cards", Selection(), [])
    owl = cards.blocks[0].cards[0]
    assert [each.alt for each in doc.nodes_of({doc.Image}, owl.blocks)] == ["A wing"]
    assert "Ink studio, CC BY 4.0" in doc.plain(owl.blocks)


def test_the_workshop_keeps_it_and_edits_it(pictured, serve, visit):
    root, game, kind, _, file = pictured
    path = (
        f"workshop/?item={file.stem}" if kind == "item" else "catalogues/birds/workshop/?item=owl"
    )
    tab = visit(f"{serve(built(root, 'rulebook')).url}en/{game}/{path}")
    text = tab.locator("[data-yaml]")
    expect(text).to_contain_text("At dusk")
    assert yaml.safe_load(text.text_content())["image"] == yaml.safe_load(ART)["image"]
    tab.evaluate("document.querySelectorAll('details').forEach(it => it.open = true)")
    tab.fill("[name='image.credit']", "Pen studio")
    expect(text).to_contain_text("credit: Pen studio")
