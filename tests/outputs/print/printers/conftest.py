import io
import shutil

import pytest
from PIL import Image

from helpers.commands import run
from helpers.plain_book import plain_book

WORDS = "The tide brings the boats in at dusk, and the harbour master counts each one. " * 9
EDITION = """summary: A game of blades.
edition:
  name: Second edition
  publisher: Trial Press
  isbn: {print: 978-0-306-40615-7, pdf: 978-3-16-148410-0}
"""


@pytest.fixture(scope="session")
def picture():
    def make(width, height, colour, kind="PNG", mode="RGB"):
        stream = io.BytesIO()
        Image.new(mode, (width, height), colour).save(stream, kind)
        return stream.getvalue()

    return make


@pytest.fixture(scope="session")
def book_with():
    """A book of `count` chapters, each of which takes a page, and of any other `files`."""

    def make(root, count, files=()):
        pages = {f"en/duel/c{n}.md": f"# {n}. Part\n\nA line.\n" for n in range(1, count + 1)}
        pages["en/duel/c1.md"] = (
            f"# 1. Tide\n\n{WORDS}[Out](https://example.invalid/) and a note.[^a]\n\n"
            + f"## 1.1 Boats\n\n{WORDS} See §1.1.\n\n"
            + f"{WORDS}\n\n" * 9
            + "[^a]: The note.\n"
        )
        plain_book(root, pages | dict(files), game=EDITION)
        return root

    return make


@pytest.fixture(scope="session")
def printed():
    """The interior, the cover, and what the command said."""

    def make(root, printer, *flags, paper="6x9"):
        assert shutil.which("gs"), "Ghostscript is missing: `sudo apt install ghostscript`"
        out = root / "dist" / "-".join((printer, paper, *flags))
        call = ("--game", "duel", "--printer", printer, "--paper", paper, "--out", out, *flags)
        result = run("pdf", *call, root=root)
        assert result.exit_code == 0, result.output
        assert sorted(it.name for it in out.iterdir()) == [
            "duel-en-cover.pdf",
            "duel-en-interior.pdf",
        ]
        return out / "duel-en-interior.pdf", out / "duel-en-cover.pdf", result.output

    return make
