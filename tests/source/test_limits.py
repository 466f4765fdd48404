"""Huge or meaningless input gets a finding. Work is counted, never timed."""

import difflib
import inspect
import itertools

import click
import pytest

from helpers.commands import ROOT, findings, run, tiny_book, write
from rulebook.book.assembly import assemble
from rulebook.book.document import Heading
from rulebook.book.workspace import Workspace
from rulebook.checks import excerpt
from rulebook.cli.main import main
from rulebook.core.findings import Place
from rulebook.core.wording import MOST_COMPARISONS

DIGITS = "9" * 5000


def one_page(root, body):
    write(tiny_book(root, ["en"]) / "content/en/duel/rules.md", f"# Rules\n\n{body}")
    return root


def test_headings_of_one_name_are_numbered_in_turn_around_those_taken(tmp_path):
    root = one_page(tmp_path, "## Same\n\n## Same 3\n\n" + "## Same\n\n" * 4000)
    [page] = [it for it in assemble(Workspace(root)).editions["en"].pages if it.name == "rules"]
    anchors = [each.anchor for each in page.blocks if isinstance(each, Heading)]
    assert anchors == ["same", "same-3", "same-2", *(f"same-{n}" for n in range(4, 4003))]


def test_many_dead_references_are_all_placed_and_only_the_first_get_a_guess(tmp_path, monkeypatch):
    compared, reads = [], []
    monkeypatch.setattr(
        difflib, "get_close_matches", lambda _, known, **__: compared.append(len(known)) or []
    )
    monkeypatch.setattr(excerpt, "read_bytes", lambda path, _: reads.append(1) or path.read_bytes())
    headings = "".join(f"## Part {n}\n\n" for n in range(1000))
    root = one_page(tmp_path, headings + "".join(f"[](page:rules#bit-{n})\n" for n in range(1000)))
    result = run("check", root=root)
    assert sum(compared) < MOST_COMPARISONS + 2000
    assert (len(reads), result.stdout.count("[dead-reference]")) == (1, 1000)
    assert "rules.md:3002:4: error [dead-reference]: `page:rules#bit-999`" in result.stdout


def test_a_reference_in_a_table_is_placed_on_its_own_row(tmp_path):
    root = one_page(tmp_path, "| A |\n|---|\n| §7 |\n| x §7 |\n")
    assert [(each["line"], each["column"]) for each in findings(root)] == [(5, 3), (6, 5)]


@pytest.mark.parametrize(
    "call",
    [
        ("translations", "--mark", "a" * 5000),
        ("translations", "--mark", f"data:{DIGITS}"),
        ("export", "--out", "a" * 5000),
        ("build", "--site-only", "--out", "a" * 5000),
        ("init", "a" * 5000),
    ],
    ids=lambda call: call[0],
)
def test_a_path_that_is_too_long_is_refused_without_a_traceback(tmp_path, call):
    result = run(*call, root=tiny_book(tmp_path))
    assert result.exit_code == (2 if call[0] == "translations" else 1)


def test_a_working_folder_that_was_deleted_is_a_finding(tmp_path, monkeypatch):
    (gone := tmp_path / "gone").mkdir()
    monkeypatch.chdir(gone)
    gone.rmdir()
    result = run("check", root=".")
    monkeypatch.undo()
    assert (result.exit_code, "[system-error]" in result.stderr) == (1, True)


def test_a_rule_of_endless_digits_is_printed_as_it_stands(tmp_path):
    root = one_page(tmp_path, "{=big.n} {=+big.n}")
    write(root / "data/duel/rules/big.yml", f"n: {DIGITS}\n")
    assert f"{DIGITS} {DIGITS}" in run("export", root=root).stdout


@pytest.mark.parametrize(
    "call",
    [
        "price railgun",
        "roll nogum --card epic --difficulty easy",
        "odds nogum --card epic --item fireball",
        "roll accelerated --mode chaos",
        "odds accelerated --mode chaos --item pistol",
        "roll nova --attribute B --talent B --difficulty 2",
        "odds nova --attribute B --talent B --difficulty 2",
        "roll nemesis --dice 3",
        "odds nemesis --dice 3",
    ],
)
def test_no_number_on_the_command_line_gives_a_traceback(call):
    assert run(*call.split()).exit_code == 0
    command = main
    for name in call.split()[:2]:
        if isinstance(command, click.Group):
            command = command.get_command(click.Context(command), name)
    numbers = [it for it in command.params if isinstance(it.type, click.types.IntParamType)]
    assert numbers
    # The longest number that Python reads, and one that it does not.
    for option, digits in itertools.product(numbers, ("9" * 4300, "-" + "9" * 4300, DIGITS)):
        assert run(*call.split(), option.opts[0], digits).exit_code in (0, 2), option.name


@pytest.fixture(scope="module")
def workspace():
    return Workspace(ROOT)


def figure(workspace, game, call):
    context = workspace.context(game, "en")
    return context.figure(call, Place("x")), [each.code for each in context.findings]


MEANINGLESS = {
    "nogum": "levels -3, levels 0, levels 6, grid -1, grid 6, rise 0, piecemeal -2, reaper 1, "
    "reaper 7, reaper 3 0, cost +0, cost +100, build -1 0, build 11 0, build 1 5, earned -1, "
    "reach 0, odds epic +100 works, twist epic -100",
    "accelerated": "levels -3, grid 0, block 0, block 9",
    "nemesis": "time 2 -1, time 1",
    "nova": "odds B C -11 success",
}


@pytest.mark.parametrize("game", MEANINGLESS)
def test_a_figure_refuses_a_number_that_means_nothing_in_the_game(workspace, game):
    for call in MEANINGLESS[game].split(", "):
        assert figure(workspace, game, call) == (f"{{={call}}}", ["out-of-range"]), call


def test_a_figure_takes_the_ends_of_its_range(workspace):
    calls = {"levels 1": "1", "levels 5": "25", "reaper 6": "13", "reaper 2 6": "0"}
    assert {call: figure(workspace, "nogum", call)[0] for call in calls} == calls


@pytest.mark.parametrize("game", MEANINGLESS)
def test_no_figure_or_directive_fails_on_digits_or_takes_an_endless_number(workspace, game):
    context = workspace.context(game, "en")
    for part in context.parts:
        for name, function in (*part.figures.items(), *part.directives.items()):
            count = len(inspect.signature(function).parameters) - 1
            for size, text in itertools.product(range(1, count + 1), (DIGITS, "²", "9" * 15)):
                known = len(context.findings)
                if part.figures.get(name) is function:
                    context.figure(" ".join([name, *[text] * size]), Place("x"))
                else:
                    context.directive(name, [text] * size, Place("x"))
                assert len(context.findings) > known, name
