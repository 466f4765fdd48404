"""`roll` and `odds`, for notation and for declared rolls, and the manual's examples of them."""

import re
import shlex
import subprocess
import sys

import pytest

from helpers.commands import ROOT, answer, edit, findings, game_alone, run, write
from helpers.dice.by_hand import MOVE, book_with
from helpers.manual_examples import blocks_of, write_blocks
from rulebook.api import Dataset, Game, Part

MANUAL = ROOT / "docs/guide/dice.md"


def test_odds_of_notation_need_no_book(tmp_path):
    ways = {str(total): 6 - abs(total - 7) for total in range(2, 13)}
    sixths = {1: "1/36", 2: "1/18", 3: "1/12", 4: "1/9", 5: "5/36", 6: "1/6"}
    expected = {"outcomes": {total: sixths[count] for total, count in ways.items()}}
    assert answer("odds", "dice", "2d6", root=tmp_path) == expected


@pytest.mark.parametrize("words", [("d2", "-", "1"), ("-1+d2",), ("d2", "-1")])
def test_notation_may_be_several_words_or_start_with_a_minus(tmp_path, words):
    assert answer("odds", "dice", *words, root=tmp_path) == {"outcomes": {"0": "1/2", "1": "1/2"}}


def test_a_seed_repeats_a_roll(tmp_path):
    one, same, other = (
        answer("roll", "dice", "9d20kh8+2", "--seed", seed, root=tmp_path) for seed in (1, 1, 2)
    )
    faces = [each["face"] for each in one["dice"]]
    assert one == same != other
    assert one["total"] == sum(faces) - min(faces) + 2


def test_the_depth_of_exploding_dice_is_stated(tmp_path):
    assert "at most 9 times" in run("odds", "dice", "d6!", root=tmp_path).stdout
    assert "at most" not in run("odds", "dice", "d6", root=tmp_path).stdout
    assert answer("odds", "dice", "d6!", root=tmp_path)["explosion_depth"] == 9


@pytest.mark.parametrize(
    ("call", "lang", "said"),
    [
        ("roll dice 2x6", "es", "«2x6» no es una tirada de dados. Escríbela como `2d6+1`"),
        ("odds dice 100d100", "en", "too large for its exact odds"),
        ("roll dice 1000d1000", "en", "the limit is 200"),
        ("odds duel", "en", "Say which roll of `duel`: move."),
        ("odds duel mov", "en", "Did you mean `move`?"),
        ("odds dual move", "en", "does not include the game `dual`"),
        ("odds duel move --set stat=4", "es", "Usa un número de −1 a 3."),
        ("roll duel move --set stat=one", "en", "one"),
        ("roll duel move --set sat=1", "en", "Did you mean `stat`?"),
    ],
)
def test_a_wrong_call_says_what_to_do(tmp_path, call, lang, said):
    result = run(*call.split(), root=book_with(tmp_path), lang=lang)
    assert (result.exit_code, said in result.stderr) == (2, True), result.stderr


def test_a_broken_roll_stops_its_own_command_and_no_other(tmp_path):
    root = book_with(tmp_path)
    write(root / "data/duel/rolls/feint.yml", MOVE.replace("total <= 9", "totl <= 9"))
    result = run("odds", "duel", "feint", root=root)
    assert (result.exit_code, "rolls/feint.yml:6:" in result.stderr) == (1, True)
    assert answer("odds", "duel", "move", root=root)["outcomes"]["hit"] == "1/6"


def test_a_bundled_game_keeps_its_commands_beside_a_declared_roll(tmp_path):
    root = game_alone("nova", tmp_path)
    own = ("odds", "nova", "--attribute", "C", "--talent", "B", "--difficulty", "2")
    before = answer(*own, root=root)
    bilingual = re.sub(r"name: ([A-Za-z ]+)", r"name: {es: \1, en: \1}", MOVE)
    write(root / "data/nova/rolls/move.yml", bilingual)
    for lang in ("es", "en"):
        write(root / f"content/{lang}/nova/more.md", "# More\n\n{=roll-odds move hit}\n")
    assert [each for each in findings(root) if each["severity"] == "error"] == []
    assert answer(*own, root=root) == before
    assert run(*own, "--lang", "es", root=root).exit_code == 0
    for call in (("move", "--set", "stat=+1"), ("--set", "Stat=1", "move")):
        assert answer("odds", "nova", *call, root=root)["outcomes"]["hit"] == "5/18"


def test_a_renamed_roll_answers_to_its_former_id(tmp_path):
    root = book_with(tmp_path, chapter="[](roll:act)")
    edit(root / "data/duel/rolls/move.yml", "inputs:", "former_ids: [act]\ninputs:")
    assert findings(root) == []
    assert answer("odds", "duel", "act", root=root)["outcomes"]["miss"] == "5/12"


def test_starting_the_command_does_not_import_the_library_of_odds():
    code = "import sys, rulebook.cli.main; print('icepool' in sys.modules)"
    assert subprocess.check_output([sys.executable, "-c", code], text=True) == "False\n"


def test_the_manuals_examples_give_what_it_shows(tmp_path):
    book = "format: 2\ntitle: Harbour\nlanguages: [en]\ngames: [harbour]\n"
    write(tmp_path / "data/book.yml", book)
    contents = "contents: [{title: Rules, pages: [market, rolls/haggle]}]\n"
    write(tmp_path / "data/harbour/game.yml", f"name: Harbour\n{contents}")
    write(tmp_path / "mkdocs.yml", "site_name: Harbour\nplugins: [rulebook]\n")
    assert findings(write_blocks(MANUAL, tmp_path)) == []
    shown = "".join(f"{top}\n{rest}" for kind, top, rest in blocks_of(MANUAL) if kind == "console")
    sessions = [each.split("\n", 1) for each in shown.split("$ rulebook ")[1:]]
    assert len(sessions) == 4
    for call, output in sessions:
        said = run(*shlex.split(call), root=tmp_path).stdout
        assert said.replace("\N{NO-BREAK SPACE}", " ") == output


def test_a_package_that_reads_the_folder_of_rolls_keeps_it(tmp_path, monkeypatch):
    own = Game(parts=(Part(datasets=(Dataset("duel/rolls/*.yml", object),)),))
    monkeypatch.setattr("rulebook.book.interface.game.registered_games", lambda: {"duel": own})
    assert findings(book_with(tmp_path, "faces: [1, 2, 3]\n")) == []
