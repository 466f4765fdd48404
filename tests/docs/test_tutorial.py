"""docs/tutorial.md, followed from top to bottom: its files written, and its commands run."""

import re
import shlex
from contextlib import chdir
from dataclasses import dataclass, field
from fractions import Fraction
from itertools import product
from pathlib import Path

import pytest
import yaml
from click.testing import CliRunner

from helpers.commands import ROOT, contents, findings, run, write
from helpers.manual_examples import blocks_of
from helpers.pdf_epub_readers import Pdf
from rulebook.cli.main import main

PAGE = ROOT / "docs/tutorial.md"
GAME = "data/snail-post"


@dataclass
class Step:
    command: str
    shown: str
    printed: str
    status: int
    data: dict


@dataclass
class Reader:
    """Someone at a terminal, in `folder`."""

    folder: Path
    steps: list = field(default_factory=list)

    def type(self, command, shown):
        program, *arguments = shlex.split(command)
        if program == "cd":
            self.folder /= arguments[0]
            return
        assert program == "rulebook"
        with chdir(self.folder):
            result = CliRunner().invoke(main, ["--lang", "en", *arguments], catch_exceptions=False)
        printed = result.output.replace(str(self.folder.parent), "…")
        files = contents(self.folder / GAME).items()
        data = {name.removesuffix(".yml"): yaml.safe_load(text) for name, text in files}
        self.steps.append(Step(command, shown, printed, result.exit_code, data))

    def after(self, start):
        return [each for each in self.steps if each.command.startswith(f"rulebook {start}")]


@pytest.fixture(scope="module")
def reader(tmp_path_factory):
    reader = Reader(tmp_path_factory.mktemp("tutorial").resolve())
    for language, first_line, body in blocks_of(PAGE):
        if language == "console":
            for exchange in re.split(r"^\$ ", f"{first_line}\n{body}", flags=re.MULTILINE)[1:]:
                reader.type(*exchange.split("\n", 1))
        else:
            write(reader.folder / first_line.split()[1], body)
    return reader


def wage(snail, wages):
    climbing = wages["climbing"] if snail.get("climbs") else 0
    return snail["pace"] * wages["per_pace"] + snail["letters"] * wages["per_letter"] + climbing


def chance(dice, faces):
    """That the highest of the dice is one of `faces`."""
    throws = list(product(range(1, 7), repeat=dice))
    return Fraction(sum(max(each) in faces for each in throws), len(throws))


def test_every_command_answers_as_the_page_shows(reader):
    assert len(reader.steps) == PAGE.read_text("utf-8").count("\n$ rulebook ")
    for step in reader.steps:
        assert step.printed == step.shown, step.command
        assert step.status == (": error [" in step.shown), step.command


def test_each_price_that_is_written_follows_from_the_wages(reader):
    steps = reader.after("check --fix") + reader.after("new")
    assert {step.data["rules/wages"]["per_pace"] for step in steps} == {3, 4}
    for step in steps:
        entries = {name: it for name, it in step.data.items() if re.match("snails/|teams/", name)}
        assert "snails/biscuit" in entries
        for entry in entries.values():
            snails = [entries[f"snails/{it}"] for it in entry.get("members", ())] or [entry]
            total = sum(wage(each, step.data["rules/wages"]) for each in snails)
            assert entry["price"] == {"leaves": total}


def test_the_odds_are_those_of_every_throw_of_three_dice(reader):
    (step,) = reader.after("odds")
    shown = [Fraction(line.split()[-1]) for line in step.shown.splitlines()[1:]]
    assert shown == [chance(3, faces) for faces in ({1, 2, 3}, {4, 5}, {6})]


def test_a_snail_past_the_limit_is_refused(reader):
    flags = re.search(r"Try another with `(.+?)`", PAGE.read_text("utf-8"))[1].split()
    result = run("new", "snails", "--name", "Comet", *flags, root=reader.folder)
    assert (result.exit_code, "both that quick and that strong" in result.stderr) == (1, True)
    assert not (reader.folder / GAME / "snails/comet.yml").exists()


def test_the_finished_book_has_no_findings(reader):
    assert findings(reader.folder) == []


def test_the_site_and_the_pdf_have_the_worked_figures(reader):
    data, site = reader.steps[-1].data, reader.folder / "site"
    page = (site / "en/snail-post/rules/index.html").read_text("utf-8")
    on_site = " ".join(re.sub("<[^>]*>", "", page).split())
    pdf = Pdf(site / "downloads/snail-post-en.pdf")
    for figure in (
        f"You have {data['rules/wages']['budget']} leaves",
        f"asks for {wage(data['snails/biscuit'], data['rules/wages'])} leaves",
        f"in the same week {float(100 * chance(3, {6})):.1f} %",
        f"({Fraction(sum(a + b == 7 for a, b in product(range(1, 7), repeat=2)), 36)})",
    ):
        assert figure in on_site
        assert pdf.pages_with(figure), figure
    assert not (site / "en/my-game").exists()
