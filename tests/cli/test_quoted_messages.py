"""The system's reasons and MkDocs's messages reach a Spanish user in Spanish."""

import errno
import inspect
import ipaddress
import os
import re
import sys
from pathlib import Path

import mkdocs
import pytest

from helpers.commands import MKDOCS, ROOT, run, tiny_book, write
from rulebook.book.workspace import Workspace
from rulebook.checks.quoted_messages import translated

SPANISH = Workspace(ROOT, "es").reporter
QUOTED = SPANISH.words.under("quoted", "en")


@pytest.mark.skipif(sys.platform != "linux", reason="Each C library words a few in its own way.")
def test_each_phrase_has_the_english_of_the_system_or_of_mkdocs():
    reasons = set(map(os.strerror, errno.errorcode))
    source = "".join(it.read_text("utf-8") for it in Path(mkdocs.__file__).parent.rglob("*.py"))
    source += inspect.getsource(ipaddress)
    for name, english in QUOTED.items():
        if not name.startswith("mkdocs."):
            assert english in reasons
        elif name != "mkdocs.strict":  # MkDocs puts that one together from pieces.
            assert all(each in source for each in re.split(r"\{\w+\}", english)), name


@pytest.mark.parametrize(
    ("english", "spanish"),
    [
        ("[Errno 13] Permission denied: 'a'", "[Errno 13] Permiso denegado: 'a'"),
        ("[10:00:00] Serving on http://a:1/", "[10:00:00] El sitio está en http://a:1/"),
        ("File exists.md is odd", "File exists.md is odd"),
    ],
)
def test_only_a_whole_message_is_translated(english, spanish):
    assert translated(english, SPANISH) == spanish


def test_a_finding_gives_the_systems_reason_in_the_users_language(tmp_path):
    folder = write(tmp_path / "file", "") / "book"
    assert re.search("No es una carpeta|Ya hay un archivo", run("init", folder, lang="es").stderr)
    assert re.search("Not a directory|File exists", run("init", folder).stderr)


def test_mkdocs_refuses_in_spanish(tmp_path):
    write(tiny_book(tmp_path) / "mkdocs.yml", f"{MKDOCS}dev_addr: nada\n")
    said = run("build", "--site-only", root=tmp_path, lang="es").stderr
    assert "Ajuste 'dev_addr': Escríbelo como 'IP:PUERTO'" in said
    assert "Hay un error en los ajustes." in said
