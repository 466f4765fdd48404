"""What `init --blank` leaves a publisher with."""

import json
import shutil
from fractions import Fraction

import pytest
import yaml

from helpers.commands import answer, contents, edit, findings, run, write

GAME = "data/my-game"


def remove_catalogue(root):
    """As docs/guide/getting-started.md says."""
    for folder in ("catalogues", "supplies"):
        shutil.rmtree(root / GAME / folder)
    (root / GAME / "rules/prices.yml").unlink()
    for page in root.glob("content/*/my-game/rules.md"):
        write(page, page.read_text("utf-8").split("## 1.3")[0])


def remove_roll(root):
    shutil.rmtree(root / GAME / "rolls")
    for page in root.glob("content/*/my-game/rules.md"):
        edit(page, "::roll attempt\n", "")


def test_a_book_with_no_engine_publishes_no_python(tmp_path):
    assert run("init", tmp_path, "--blank").exit_code == 0
    remove_catalogue(tmp_path)
    remove_roll(tmp_path)
    assert run("build", "--site-only", root=tmp_path).exit_code == 0
    files = contents(tmp_path / "site")
    assert "en/my-game/rules/index.html" in files
    assert [name for name in files if name.endswith((".zip", ".py", ".wasm"))] == []
    assert b"PyYAML" not in files["en/downloads/index.html"]


@pytest.mark.parametrize("remove", [remove_catalogue, remove_roll])
def test_the_catalogue_and_the_roll_do_not_need_each_other(tmp_path, remove):
    run("init", tmp_path, "--blank")
    remove(tmp_path)
    assert findings(tmp_path) == []


@pytest.mark.parametrize("replaced", ["rules.md", "*.md"])
def test_the_chapters_may_be_replaced(tmp_path, replaced):
    run("init", tmp_path, "--blank", "--languages", "en")
    chapters = tmp_path / "content/en/my-game"
    for page in chapters.glob(replaced):
        page.unlink()
    write(chapters / "voyage.md", "# The voyage\n\nCast off at dawn.\n")
    result = run("build", "--site-only", "--strict", root=tmp_path)
    assert result.exit_code == 0, result.output
    assert b"Cast off at dawn." in (tmp_path / "site/en/my-game/voyage/index.html").read_bytes()


def test_prices_and_odds_follow_the_rule_files(tmp_path):
    run("init", tmp_path, "--blank")
    edit(tmp_path / GAME / "rules/roll.yml", "target: 4", "target: 5")
    edit(tmp_path / GAME / "rules/prices.yml", "per_bonus: 4", "per_bonus: 5")
    assert [each["code"] for each in findings(tmp_path)] == ["wrong-price"] * 2
    assert run("check", "--fix", root=tmp_path).exit_code == 0
    files = (tmp_path / GAME / "supplies").iterdir()
    prices = {it.stem: yaml.safe_load(it.read_bytes())["price"]["coins"] for it in files}
    assert prices == {"ladder": 2 * 5, "compass": 1 * 5 + 2}
    odds = answer("odds", "my-game", "attempt", "--set", "bonus=2", root=tmp_path)["outcomes"]
    assert Fraction(odds["success"]) == Fraction(sum(face + 2 >= 5 for face in range(1, 7)), 6)


def test_a_book_in_one_language_has_bare_texts(tmp_path):
    run("init", tmp_path, "--blank", "--languages", "es")
    files = contents(tmp_path / "data")
    assert yaml.safe_load(files["my-game/supplies/compass.yml"])["name"] == "Brújula"
    assert [name for name, text in files.items() if b"{es:" in text or b" en:" in text] == []


def test_an_editor_knows_the_catalogues_fields(tmp_path):
    run("init", tmp_path, "--blank")
    assert run("schemas", root=tmp_path).exit_code == 0
    bound = json.loads((tmp_path / ".vscode/settings.json").read_bytes())["yaml.schemas"]
    (schema,) = (file for file, globs in bound.items() if globs[0].startswith(f"{GAME}/supplies/"))
    fields = json.loads((tmp_path / schema).read_bytes())["properties"]
    assert {"name", "bonus", "pocket", "use", "price"} <= set(fields)


def test_a_folders_own_git_settings_are_kept(tmp_path):
    own = write(tmp_path / ".gitignore", "*.bak\n")
    assert run("init", tmp_path, "--blank").exit_code == 0
    assert own.read_text() == "*.bak\n"


@pytest.mark.parametrize(
    ("listed", "title"),
    [("en", "How to play"), ("es-MX", "Cómo se juega"), ("no", "How to play"), ("pt-BR,es", None)],
)
def test_a_blank_book_starts_in_any_languages(tmp_path, listed, title):
    assert run("init", tmp_path, "--blank", "--languages", listed).exit_code == 0
    assert findings(tmp_path) == []
    exported = json.loads(run("export", root=tmp_path).stdout)
    assert (exported["book"]["format"], list(exported["editions"])) == (2, listed.split(","))
    for lang, edition in exported["editions"].items():
        expected = title or {"pt-BR": "How to play", "es": "Cómo se juega"}[lang]
        assert expected in [page["title"] for page in edition["pages"]]


@pytest.mark.parametrize("flags", [("--languages", "en"), ("--blank", "--languages", "../x")])
def test_languages_that_cannot_be_given_write_nothing(tmp_path, flags):
    assert run("init", tmp_path, *flags).exit_code != 0
    assert contents(tmp_path) == {}


def test_a_blank_book_cut_down_to_one_language_publishes_nothing_of_the_other(tmp_path):
    run("init", tmp_path, "--blank")
    edit(tmp_path / "data/book.yml", "[es, en]", "[en]")
    result = run("build", "--site-only", "--strict", root=tmp_path)
    assert result.exit_code == 0, result.output
    assert [name for name in contents(tmp_path / "site") if name.startswith("es/")] == []
