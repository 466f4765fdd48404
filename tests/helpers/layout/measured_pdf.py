"""Small books whose every word is different, and where a PDF has put their words and pictures."""

from dataclasses import dataclass
from itertools import count

import pdfplumber
from PIL import Image

from helpers.art.illustrated_book import encoded
from helpers.commands import run
from helpers.plain_book import plain_book

MM = 72 / 25.4


class Words:
    """Gives `w1 w2 w3`, and goes on counting at the next call."""

    def __init__(self):
        self.given, self._numbers = [], count(1)

    def __call__(self, many):
        words = [f"w{next(self._numbers)}" for _ in range(many)]
        self.given += words
        return " ".join(words)

    def table(self, columns, rows, cell=1):
        lines = [[self(cell) for _ in range(columns)] for _ in range(rows)]
        head = [[f"Heading{n}" for n in range(columns)], ["-"] * columns]
        return "\n".join(f"| {' | '.join(line)} |" for line in (*head, *lines))


@dataclass(frozen=True)
class Page:
    number: int
    width: float
    height: float
    words: list
    images: list

    @property
    def numbered(self):
        """Those that `Words` gave."""
        return [it for it in self.words if it["text"][0] == "w" and it["text"][1:].isdigit()]


def picture(width, height, colour="#246"):
    return encoded(Image.new("RGB", (width, height), colour), "JPEG")


def measured(source):
    with pdfplumber.open(source) as pdf:
        return [
            Page(it.page_number, it.width, it.height, it.extract_words(x_tolerance=1), it.images)
            for it in pdf.pages
        ]


def printed(root, files, *flags):
    """The pages of the game `duel`, but its covers. A warning fails the test."""
    plain_book(root, {f"en/duel/{name}": data for name, data in files.items()})
    result = run("pdf", "--game", "duel", "--strict", *flags, root=root)
    assert result.exit_code == 0, result.output
    return measured(root / "dist/duel-en.pdf")[1:-1]


def find(pages, text):
    """The last page with that word, which the contents may have too, and the word."""
    return [(page, it) for page in pages for it in page.words if it["text"] == text][-1]


def overlap(one, other):
    return all(
        min(one[end], other[end]) - max(one[start], other[start]) > 0.5
        for start, end in (("x0", "x1"), ("top", "bottom"))
    )
