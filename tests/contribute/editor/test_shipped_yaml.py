"""Every YAML file that we ship, and every example of the guides, is clean in an editor."""

import re
import textwrap

import pytest

from helpers.commands import ROOT, edit, run, write
from helpers.editor.vscode import Editor
from helpers.manual_examples import install, rulebook, write_blocks

BLOCK = re.compile(r"^( *)(`{3,}|~{3,}) *ya?ml\b.*?\n(.*?)^\1\2", re.MULTILINE | re.DOTALL)
OPENING = re.compile(r"(?i)(```|~~~) *ya?ml")
LABEL = re.compile(r"# (\S+\.ya?ml)( \(\w+\))?\n")
GUIDES = ("*.md", "docs/**/*.md", "content/**/*.md", "plugins/rulebook/blank/**/*.md")
ITEM = "data/nogum/bazaar/neon-city/example.yml"
FRONT_MATTER = "the front matter of a page"
# The files of a page's or a folder's examples that name none, in order. The last serves the rest.
UNLABELLED = {
    "CONTRIBUTING.md": [ITEM],
    "CONTRIBUTING.es.md": [ITEM],
    "docs/contribute": [ITEM],
    "docs/games/accelerated.md": [f"data/accelerated/{it}/a.yml" for it in ("items", "cases")],
    "docs/games/nogum/cases.md": ["data/nogum/cases/a.yml"],
    "docs/games/nogum/items.md": [ITEM],
    "docs/games/nogum/recipes.md": ["data/nogum/recipes/a.yml"],
    "docs/games/nova.md": ["data/nova/cases/a.yml"],
    "docs/guide/mkdocs.md": ["mkdocs.yml"],
    "docs/guide/print.md": ["mkdocs.yml"],
    "docs/guide/publishing.md": ["mkdocs.yml"],
    "docs/print/fonts.md": ["mkdocs.yml"],
    "docs/print/layout.md": ["mkdocs.yml"],
    "docs/search.md": [FRONT_MATTER],
}
# The pages whose book is in English alone, and those whose book has the package `tide-dice`.
IN_ENGLISH = ("diagrams", "guide/catalogues", "guide/dice", "guide/tables", "print/art", "tutorial")
WITH_PACKAGE = ("develop/adding-a-game", "develop/kit")
# These have no schema, so an editor asks only for sound YAML. A rule file may have any fields.
NO_SCHEMA = re.compile(
    rf"mkdocs\.yml|overrides/.*|tide-dice/.*|\.github/.*|data/[^/]+/rules/.*|{FRONT_MATTER}"
)


def examples_of(page):
    """Each as its file, its text, and whether it is only a part of that file."""
    source = (ROOT / page).read_text("utf-8")
    blocks = [textwrap.dedent(each[3]) for each in BLOCK.finditer(source)]
    assert len(blocks) == len(OPENING.findall(source)), f"{page} has an example that is not read"
    files = list(UNLABELLED.get(page) or UNLABELLED.get(page.rpartition("/")[0], ()))
    for text in blocks:
        if label := LABEL.match(text):
            yield label[1], text, bool(label[2])
        else:
            assert files, f"Start this example of {page} with `# ITS/FILE.yml`:\n{text}"
            fields = set(re.findall(r"(?m)^(\w+):", text.lower()))
            # A whole file has its name, and more than texts.
            is_part = not fields & {"name", "nombre"} or fields <= {"name", "notes"}
            yield files.pop(0) if files[1:] else files[0], text, is_part


def complaints(editor, file, text, is_part=False):
    count = len(editor.schemas(file))
    assert count == 1 or (count == 0 and NO_SCHEMA.fullmatch(file)), f"{file}: {count} schemas"
    return [f"{file}: {each}" for each in editor.faults(file, text, is_part)]


def complaints_of_book(root):
    editor = Editor(root)
    paths = [root / "mkdocs.yml", *root.glob("data/**/*.y*ml"), *root.glob("overrides/**/*.y*ml")]
    files = {path.relative_to(root).as_posix(): path.read_text("utf-8") for path in paths}
    assert "data/book.yml" in files
    return [each for file, text in files.items() for each in complaints(editor, file, text)]


@pytest.fixture(scope="module")
def editors(tmp_path_factory):
    """By page, where its book is not the bundled one."""
    english, packaged = (tmp_path_factory.mktemp(name) for name in ("english", "packaged"))
    for file, text, _ in (it for page in IN_ENGLISH for it in examples_of(f"docs/{page}.md")):
        write(english / file, text)
    games = ", ".join(sorted(path.name for path in english.glob("data/*/")))
    write(english / "data/book.yml", f"format: 2\ntitle: A\nlanguages: [en]\ngames: [{games}]\n")
    assert run("schemas", root=english).exit_code == 0
    for page in WITH_PACKAGE:
        write_blocks(ROOT / f"docs/{page}.md", packaged)
    game = packaged / "tide-dice/tide_dice/game.py"
    edit(game, "import click", "import click\nfrom tide_dice.boats import BOAT_YARD")
    edit(game, "    parts=(", "    parts=(BOAT_YARD, ")
    install(packaged / "tide-dice")
    assert rulebook(packaged, "schemas").returncode == 0
    books = {IN_ENGLISH: Editor(english), WITH_PACKAGE: Editor(packaged)}
    return {f"docs/{page}.md": editor for pages, editor in books.items() for page in pages}


def test_every_example_of_the_guides_passes_its_schema(editors):
    bundled = Editor(ROOT)
    pages = [path.relative_to(ROOT).as_posix() for glob in GUIDES for path in ROOT.glob(glob)]
    examples = [(page, example) for page in pages for example in examples_of(page)]
    assert len(examples) > 60
    assert [
        f"{page}: {each}"
        for page, example in examples
        for each in complaints(editors.get(page, bundled), *example)
    ] == []


def test_every_file_of_the_bundled_book_passes_its_schema():
    """With the committed schemas, which `rulebook schemas --check` keeps up to date."""
    assert complaints_of_book(ROOT) == []


@pytest.mark.parametrize("languages", ["es,en", "es", "pt-BR,en,no"])
def test_every_file_of_a_blank_book_passes_its_schema(tmp_path, languages):
    run("init", tmp_path, "--blank", "--languages", languages)
    assert Editor(tmp_path).faults("mkdocs.yml", (tmp_path / "mkdocs.yml").read_text()) == []
    assert run("schemas", root=tmp_path).exit_code == 0
    assert complaints_of_book(tmp_path) == []
