"""`[](dice:2d6)` in chapters, data files and ordinary pages, and in every output."""

import json

import pytest
from jsonschema import Draft202012Validator

from helpers.awkward_texts import TYPED
from helpers.book_lookup import page_of
from helpers.commands import answer, findings, run, write
from helpers.mkdocs_site import page, texts
from helpers.pdf_epub_readers import Epub, Pdf
from helpers.table_book import built, faults, table, table_book
from rulebook.book.assembly import assemble
from rulebook.book.document import Dice, Heading, Mark, Page, Paragraph, Ref, nodes_of, plain
from rulebook.book.links import Links
from rulebook.book.workspace import Workspace
from rulebook.outputs.site.markup import dice_attributes

NOTATIONS = [
    *("2d6+1", "d20", "4d6kh3", "2d20kl1", "3d6!", "4dF", "d%", "d66", "6d10>=7", "d%+25"),
    *("2D6 + 1d4 − 1", "3d6<=2"),
]


def in_a_cell(text):
    return table(2, "1+").replace("Event 0", json.dumps(text))


def blocks(root):
    book = assemble(Workspace(root))
    assert book.findings == ()
    return page_of("fen", book, "rules").blocks


@pytest.mark.parametrize("book_format", [1, 2])
def test_every_notation_is_read_alike_in_a_chapter_and_in_a_data_file(tmp_path, book_format):
    marks = " ".join(f"[](dice:{each}) [a blow](dice:{each})" for each in NOTATIONS)
    prose = f"{marks}\n\n::table t"
    root = table_book(tmp_path, prose, book_format=book_format, t=in_a_cell(marks))
    expected = [Dice(each, label) for each in NOTATIONS for label in ("", "a blow")]
    assert [nodes_of({Dice}, [each]) for each in blocks(root)] == [expected, expected]


def test_a_mark_may_hold_figures(tmp_path):
    marks = "[](dice:{=pike.dice}d6{=+pike.bonus}) [{=pike.dice} dice](dice:3d6)"
    found = blocks(table_book(tmp_path, f"{marks}\n\n::table t", t=in_a_cell(marks)))
    assert nodes_of({Dice}, found) == [Dice("3d6−1"), Dice("3d6", "3 dice")] * 2


def test_dice_that_nobody_marked_stay_text(tmp_path):
    typed = "Daño {1d6}, 2d6+1, dice:2d6, (dice:2d6) and [2d6]"
    found = blocks(table_book(tmp_path, f"{typed} `[](dice:d6)`\n\n::table t", t=in_a_cell(typed)))
    assert nodes_of({Dice}, found) == []
    assert plain(found).count(typed) == 2


@pytest.mark.parametrize(
    ("written", "code"),
    [
        ("2d", "bad-dice"),
        ("2d6+", "bad-dice"),
        ("2d6 plus 1", "bad-dice"),
        ("", "bad-dice"),
        ("7", "constant-die"),
        ("2d6kh3", "dice-keep"),
        ("5000d6", "dice-too-many"),
        ("{=pike.die}d6", "unknown-figure"),
    ],
)
def test_bad_notation_is_one_finding_at_its_line(tmp_path, written, code):
    mark = f"[a bite](dice:{written})"
    prose = f"First [](dice:d6),\nthen {mark}.\n\n::table t"
    found = findings(table_book(tmp_path, prose, t=in_a_cell(mark)))
    assert [(it["code"], it["file"], it["line"]) for it in found] == [
        (code, "data/fen/tables/t.yml", 4),
        (code, "docs/en/fen/rules.md", 4),
    ]


def test_a_game_may_still_have_targets_of_the_kind_dice():
    heading = Heading(2, ("Loaded",), "loaded", marks=(Mark("dice", "loaded"),))
    refs = Paragraph((Ref("fen", "dice", "loaded"), Ref("fen", "dice", "laoded")))
    links = Links([Page("fen", "rules", "Rules", (heading, refs))])
    dead = [(it.code, it.params["target"]) for it in links.dead(lambda _: False)]
    assert dead == [("dead-reference", "dice:laoded")]


def test_what_has_no_dice_to_roll_is_no_button():
    assert [dice_attributes(Dice(each)) for each in ("1", "a few")] == [{}, {}]


def test_an_ordinary_page_has_the_same_buttons_and_warns_at_the_line(tmp_path):
    marks = " ".join(f"[](dice:{each})" for each in [*NOTATIONS, "{=pike.dice}d6"])
    marks += " [a *blow*](dice:2d6)"
    root = table_book(tmp_path, marks)
    write(root / "docs/notes.md", f"# Notes\n\n{marks}\n\n[x](dice:2d)\n[](dice:2d6+)\n")
    output = run("build", "--site-only", root=root).output
    assert "docs/notes.md:5:4: warning [bad-dice]" in output
    assert "docs/notes.md:6:3: warning [bad-dice]" in output
    chapter, ordinary = (
        [(it.get_text(), it["data-dice"]) for it in page(root, address).select("button[data-dice]")]
        for address in ("en/fen/rules/", "notes/")
    )
    assert [text for text, _ in chapter] == [*NOTATIONS, "3d6", "a blow"]
    assert ordinary == chapter
    assert texts(page(root, "notes/"), "article p")[-1] == "[x](dice:2d) [](dice:2d6+)"


def test_a_label_stays_text_in_every_output(tmp_path):
    labels = [each for each in TYPED if "[" not in each]
    cell = in_a_cell(" ".join(f"[{each}](dice:d6)" for each in labels))
    root = table_book(tmp_path / "book", "A pike does [](dice:2d6+1) harm.\n\n::table t", t=cell)
    assert faults(root) == []
    site = built(root)
    assert texts(page(root, "en/fen/rules/"), "[data-dice]") == ["2d6+1", *labels]
    assert any(
        "does 2d6+1 harm" in it.read_text("utf-8") for it in site.glob("en/search/**/*.json")
    )
    for command in ("pdf", "epub"):
        assert run(command, "--out", tmp_path, root=root).exit_code == 0
    pdf, epub = Pdf(tmp_path / "fen-en.pdf"), Epub(tmp_path / "fen-en.epub")
    assert [each for each in ["does 2d6+1 harm", *labels] if not pdf.pages_with(each)] == []
    assert "A pike does 2d6+1 harm." in epub.texts("p")
    assert " ".join(labels) in epub.texts("td")


def test_the_export_has_the_node_and_its_schema_knows_it(tmp_path):
    root = table_book(tmp_path, "[a bite](dice:2d6)")
    export = answer("export", root=root)
    schema = json.loads(run("export", "--format", "schema", root=root).stdout)
    Draft202012Validator(schema).validate(export)
    (rules,) = (it for it in export["editions"]["en"]["pages"] if it["name"] == "rules")
    assert rules["blocks"][0]["children"] == [{"type": "dice", "notation": "2d6", "text": "a bite"}]
