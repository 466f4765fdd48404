"""What most tests need: the command, a copy of the book to spoil, and its findings."""

import json
import re
import shutil
from pathlib import Path

from click.testing import CliRunner

from rulebook.cli.main import main

ROOT = Path(__file__).parents[2]
MKDOCS = "site_name: Trial\ndocs_dir: content\nplugins: [rulebook]\ntheme: rulebook\n"


def run(*arguments, root=ROOT, lang="en", **options):
    """Call `rulebook` in this process. A traceback fails the test."""
    call = ["-C", str(root), *(["--lang", lang] if lang else []), *map(str, arguments)]
    return CliRunner().invoke(main, call, catch_exceptions=False, **options)


def answer(*arguments, root=ROOT):
    """The JSON answer of a command that must succeed."""
    result = run(*arguments, "--format", "json", root=root)
    assert result.exit_code == 0, result.output
    return json.loads(result.stdout)


def findings(root, lang="en"):
    return json.loads(run("check", "--format", "json", root=root, lang=lang).stdout)["findings"]


def informal_items():
    """The Bazaar's files that a contributor wrote in one language, or with Spanish spellings."""

    def is_standard(path):
        text = path.read_text("utf-8", "replace")
        counts = {len(re.findall(rf"\b{lang}:", text)) for lang in ("es", "en")}
        return re.fullmatch("[a-z0-9-]+", path.stem) and "name:" in text and len(counts) == 1

    return [path for path in ROOT.glob("data/nogum/bazaar/*/*.yml") if not is_standard(path)]


def copy_book(target):
    """Without the record of translations, so that a test may edit one language alone.

    Nor has it the informal items, whose warnings would fail the tests of other things.
    """
    left_out = shutil.ignore_patterns(
        "translations.lock", "translations.updates", *(it.name for it in informal_items())
    )
    for folder in ("content", "data", "overrides"):
        shutil.copytree(ROOT / folder, target / folder, ignore=left_out)
    shutil.copy(ROOT / "mkdocs.yml", target)
    return target


def game_alone(game, root):
    """A book of one of the bundled games: its folders, and its name in `book.yml`."""
    for folder in ("data", "content/es", "content/en"):
        shutil.copytree(ROOT / folder / game, root / folder / game)
    book = f"format: 1\ntitle: {{es: Solo, en: Alone}}\nlanguages: [es, en]\ngames: [{game}]\n"
    write(root / "data/book.yml", book)
    write(root / "mkdocs.yml", MKDOCS)
    return root


def write(path, text):
    path.parent.mkdir(parents=True, exist_ok=True)
    path.write_text(text, "utf-8")
    return path


def edit(path, old, new):
    text = path.read_text("utf-8")
    assert old in text, f"{old!r} is not in {path}"
    return write(path, text.replace(old, new, 1))


def tiny_book(root, languages=("es", "en")):
    """A book of one prose game, which builds in a moment."""
    title = "{" + ", ".join(f"{lang}: Duelo" for lang in languages) + "}"
    listed = ", ".join(languages)
    write(
        root / "data/book.yml", f"format: 1\ntitle: {title}\nlanguages: [{listed}]\ngames: [duel]\n"
    )
    write(root / "data/duel/game.yml", f"name: {title}\n")
    for lang in languages:
        write(root / f"content/{lang}/duel/rules.md", f"# 1. Rules\n\n## 1.1 Dice\n\nIn {lang}.\n")
    write(root / "mkdocs.yml", MKDOCS)
    return root


def contents(folder):
    """Every file under `folder`, with its bytes."""
    paths = (path for path in folder.rglob("*") if path.is_file())
    return {path.relative_to(folder).as_posix(): path.read_bytes() for path in paths}
