"""Files and pipes get UTF-8 whatever the system's code page, and a terminal gets its own."""

import io
import os
import subprocess
import sys

import pytest

from helpers.commands import ROOT, tiny_book
from rulebook.cli.help.streams import use_utf8
from rulebook.contribute.answers import Answers

WINDOWS = {"PYTHONIOENCODING": "cp1252"}
BARE_C = {"LC_ALL": "C", "PYTHONUTF8": "0", "PYTHONCOERCECLOCALE": "0"}


def rulebook(*arguments, system):
    call = [sys.executable, "-m", "rulebook", *arguments]
    return subprocess.run(call, cwd=ROOT, env=os.environ | system, capture_output=True)


@pytest.mark.parametrize("system", [WINDOWS, BARE_C], ids=["Windows-1252", "C"])
def test_a_minus_sign_survives_redirection(system):
    assert "−1" in rulebook("odds", "dice", "d2-2", system=system).stdout.decode()


def test_an_error_before_any_command_is_utf8_too():
    assert "¿Querías" in rulebook("--lang", "es", "--hepl", system=WINDOWS).stderr.decode()


@pytest.mark.skipif(sys.platform != "linux", reason="Other systems refuse such a name.")
def test_a_name_that_is_not_unicode_is_printed_as_valid_utf8(tmp_path):
    root = tiny_book(tmp_path)
    out = root / os.fsdecode(b"a\xf1o")
    done = rulebook("init", "--blank", out, system=WINDOWS)
    assert (done.returncode, "a?o" in done.stdout.decode()) == (0, True)


class Terminal(io.BytesIO):
    def isatty(self):
        return True


def test_a_terminal_keeps_its_encoding(monkeypatch):
    monkeypatch.setattr(sys, "stdout", io.TextIOWrapper(screen := Terminal(), "latin-1"))
    monkeypatch.setattr(sys, "stdin", io.TextIOWrapper(Terminal(b"a\xa4o"), "cp850"))
    use_utf8()
    print(sys.stdin.read(), "−", end="", flush=True)
    assert screen.getvalue() == b"a\xf1o ?"


@pytest.mark.parametrize("encoding", ["utf-8", "utf-8-sig", "cp1252"])
@pytest.mark.parametrize("end", ["\n", "\r\n"])
def test_piped_answers_are_read_as_they_were_saved(monkeypatch, encoding, end):
    answers = ["Látigo de añil", "", "“Pingüino” — 5 €", "sí"]
    saved = io.BytesIO(end.join(answers).encode(encoding))
    monkeypatch.setattr(sys, "stdin", io.TextIOWrapper(saved, "cp1252", newline="\n"))
    piped = Answers()
    assert [piped.next("") for _ in answers] == answers
