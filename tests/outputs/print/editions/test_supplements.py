"""What a supplement holds, and how it cites the rest."""

import pytest
import yaml

from helpers.commands import ROOT, copy_book, edit, findings, informal_items, run, write
from helpers.plain_book import faults, plain_book
from rulebook.book.assembly import assemble
from rulebook.book.document import Heading, nodes_of, plain, walk
from rulebook.book.workspace import Workspace
from rulebook.outputs.print.binding import Binder
from rulebook.outputs.print.model import Jump
from rulebook.outputs.print.options import PrintOptions

PAGES = {
    "en/duel/rules.md": (
        "# 1. Rules\n\nSee §2.\n\n## 1.1 Parry\n\nBlock it.[^a] "
        "Then §1.2, in [the rules](rules.md)."
        "\n\n### Shields\n\nWood.\n\n## 1.2 Feint\n\nLie.[^b]\n\n[^a]: Or duck.\n[^b]: Well.\n"
    ),
    "en/duel/story.md": (
        "# 2. Story\n\nA [parry](term:parry), a [feint](section:1.2), a [trick](section:1.2).\n\n"
        "Another [parry](term:parry) (or a [feint](section:1.2)).\n\n"
        "A [feint](section:1.2) is in §1.2. "
        "Read [](page:magic/fire) and [flame](magic/fire.md#flame)."
    ),
    "en/duel/magic/index.md": "# Magic\n\nAll of it.\n",
    "en/duel/magic/fire.md": "# Fire\n\n## Flame\n\n> ## Aside\n",
    "en/duel/glossary.md": "# Glossary\n\n::glossary\n",
}
GLOSSARY = """terms:
  - {id: parry, name: Parry, meaning: A block., section: "1.1"}
  - {id: luck, name: Luck, meaning: Chance.}
"""


def book_with(root, chosen, name="extra", **more):
    write(root / "data/duel/glossary.yml", GLOSSARY)
    write(root / f"data/duel/supplements/{name}.yml", f"title: Extra\n{chosen}\n")
    return plain_book(root, PAGES, **more)


def bound(book, game="duel", name="extra", **options):
    assert faults(book) == []
    binding = Binder(book, game, "en", PrintOptions(**options), supplement=name).whole()
    assert binding.findings == ()
    return binding


def test_chapters_come_as_listed_and_a_folder_brings_its_pages(tmp_path):
    chapters = bound(book_with(tmp_path, "chapters: [story.md, magic, 1]")).chapters
    assert [(each.title, each.depth) for each in chapters] == [
        ("Story", 0),
        ("Magic", 0),
        ("Fire", 1),
        ("Rules", 0),
    ]


def test_the_main_book_is_named_once_to_a_paragraph_and_for_a_term_once_to_a_chapter(tmp_path):
    [story] = bound(book_with(tmp_path, "chapters: [story]")).chapters
    assert [plain([each]) for each in story.blocks] == [
        "A parry (Duel, §1.1), a feint (Duel, §1.2), a trick.",
        "Another parry (or a feint [Duel, §1.2]).",
        "A feint is in §1.2 of Duel. Read Fire (Duel) and flame.",
    ]


def test_a_section_brings_its_subsections_and_notes_and_cites_the_rest_of_its_page(tmp_path):
    [parry] = bound(book_with(tmp_path, "chapters: [§1.1, rules#shields]")).chapters
    assert (parry.number, parry.title) == ("1.1", "Parry")
    assert [plain([each]) for each in parry.blocks] == [
        "Block it. Then §1.2 of Duel, in the rules (Duel, §1).",
        "Shields",
        "Wood.",
        "Or duck.",
    ]


def test_a_term_leads_to_the_glossary_if_its_section_is_left_out(tmp_path):
    story, glossary = bound(book_with(tmp_path, "chapters: [story, glossary]")).chapters
    anchors = {plain(it.children): it.anchor for it in nodes_of({Heading}, glossary.blocks)}
    assert {jump.to for jump in nodes_of({Jump}, story.blocks)} == {anchors["Parry"]}


def test_the_index_lists_only_what_the_supplement_explains(tmp_path):
    [index] = bound(book_with(tmp_path, "chapters: [rules]")).indexes
    assert [entry.name for each in index.letters.values() for entry in each] == ["Parry"]


@pytest.mark.parametrize(
    ("chosen", "name", "code", "said"),
    [
        ("chapters: [storey]", "extra", "dead-reference", "`story`"),
        ("chapters: [rules#faint]", "extra", "dead-reference", "`rules#"),
        ("chapters: [story, story]", "extra", "listed-twice", "`story`"),
        ("chapters: [magic/fire#aside]", "extra", "not-a-section", "`magic/fire`"),
        ("entries: [sword]", "extra", "dead-reference", "`sword`"),
        ("settings: [capes]", "extra", "dead-reference", "`capes`"),
        ("summary: Nothing.", "extra", "empty-supplement", "`chapters`"),
        ("chapters: [story]", "rules", "supplement-name", "`duel-rules`"),
        ("chapters: [story]\nedition: {isbn: 0306406152}", "extra", "isbn-twice", "game.yml"),
    ],
)
def test_check_reports_a_faulty_supplement(tmp_path, chosen, name, code, said):
    book_with(tmp_path, chosen, name, game="handouts: [rules]\nedition: {isbn: 9780306406157}\n")
    [found] = findings(tmp_path)
    assert (found["code"], found["file"]) == (code, f"data/duel/supplements/{name}.yml")
    assert said in f"{found['message']} {found['hint']}"


def test_a_withheld_page_stays_out(tmp_path):
    plain_book(tmp_path, {"en/duel/secret.md": "# Secret\n"})
    mkdocs = "exclude_docs: secret.md"
    book = book_with(tmp_path, "chapters: [secret, story]", mkdocs=mkdocs)
    assert [each.title for each in bound(book).chapters] == ["Story"]


def test_a_catalogue_called_supplements_keeps_its_folder(tmp_path):
    write(tmp_path / "data/duel/catalogues/supplements.yml", "title: Pills\nfields: {}\n")
    write(tmp_path / "data/duel/supplements/iron.yml", "name: Iron\n")
    assert faults(plain_book(tmp_path, {"en/duel/rules.md": "# Rules\n"})) == []


def test_two_catalogues_entries_of_one_id_are_told_apart_by_kind(tmp_path):
    for kind in ("gear", "spells"):
        write(tmp_path / f"data/duel/catalogues/{kind}.yml", f"title: {kind}\nfields: {{}}\n")
        write(tmp_path / f"data/duel/{kind}/shield.yml", f"name: Shield of {kind}\n")
        write(tmp_path / f"data/duel/{kind}/{kind}-rope.yml", f"name: Rope of {kind}\n")
    assert faults(book_with(tmp_path, "entries: [shield]")) == ["error ambiguous-entry extra.yml:2"]
    chapters = bound(book_with(tmp_path, "chapters: [spells]\nentries: [gear:shield]")).chapters
    assert [
        [plain(it.children) for it in nodes_of({Heading}, each.blocks)] for each in chapters
    ] == [
        ["Rope of spells", "Shield of spells"],
        ["Shield of gear"],
    ]


def test_a_book_without_supplements_says_how_to_declare_one(tmp_path):
    plain_book(tmp_path, {"en/duel/rules.md": "# Rules\n"})
    result = run("pdf", "--supplement", "extra", root=tmp_path)
    assert result.exit_code == 2
    assert "data/GAME/supplements/ID.yml" in result.output


@pytest.fixture(scope="module")
def nogum(tmp_path_factory):
    root = copy_book(tmp_path_factory.mktemp("supplements"))
    edit(
        root / "data/nogum/game.yml",
        "contents:",
        "edition: {isbn: {pdf: {en: 0306406152}}}\ncontents:",
    )
    chosen = (
        "settings: [neon-city]\nentries: [vikings, recipe:backing-up-your-soul, aldara, case:nuno]"
    )
    write(root / "data/nogum/supplements/neon.yml", f"title: {{es: Neón, en: Neon}}\n{chosen}\n")
    return assemble(Workspace(root))


def values(pattern):
    paths = {*(ROOT / "data/nogum").glob(pattern)} - {*informal_items()}
    return [yaml.safe_load(it.read_text("utf-8")) for it in sorted(paths)]


def test_a_setting_brings_its_items_and_its_foes_and_no_others(nogum):
    binding = bound(nogum, "nogum", "neon", settings=("capes",))
    blocks = tuple(each.blocks for each in binding.chapters)
    records = (each for each in walk(blocks) if getattr(each, "role", "") == "record")
    foes = [each for each in values("foes/*.yml") if each.get("setting") == "neon-city"]
    items = values("bazaar/neon-city/*.yml")
    assert sorted(plain(each.blocks[0].children) for each in records) == sorted(
        each["name"]["en"] for each in (*items, *foes)
    )
    assert plain(binding.chapters[0].blocks).startswith(f"{len(items)} items")


def test_entries_without_their_chapter_get_one(nogum):
    _, recipes, *cases, _ = bound(nogum, "nogum", "neon").chapters
    assert [each.title for each in cases] == ["Aldara", "Nuño"]
    listed, *entries = recipes.blocks
    assert (recipes.number, len(entries)) == ("", 2)
    assert [it.to for it in nodes_of({Jump}, [listed])] == [it.blocks[0].anchor for it in entries]


def test_only_the_whole_book_has_its_isbn(nogum):
    books = (bound(nogum, "nogum", ""), bound(nogum, "nogum", "", settings=("capes",)))
    isbns = [each.imprint.isbns for each in (*books, bound(nogum, "nogum", "neon"))]
    assert isbns == [{"pdf": "0306406152"}, {}, {}]
