"""Reads PDFs and EPUBs back, with libraries that had no part in making them."""

import re
import shutil
import subprocess
import zipfile
from dataclasses import dataclass
from functools import cached_property
from xml.etree import ElementTree

import pypdf
import pypdfium2
import pytest

from helpers.commands import write

MM = 72 / 25.4


def squeezed(text):
    """Without spaces or hyphens, which depend on where the lines break."""
    return re.sub(r"[\s\-\xad\x02\ufffe]", "", text)


def book_of(root, lang="en", **pages):
    """A book of one game, `mine`, with these Markdown pages in this order."""
    book = f"format: 1\ntitle: {{{lang}: Shelf}}\nlanguages: [{lang}]\ngames: [mine]\n"
    write(root / "data/book.yml", book)
    contents = f"contents:\n  - title: Rules\n    pages: [{', '.join(pages)}]\n"
    write(root / "data/mine/game.yml", f"name: Mine\ncredit: By its table\n{contents}")
    for name, text in pages.items():
        write(root / f"content/{lang}/mine/{name}.md", text)
    return root


@dataclass(frozen=True)
class PdfLink:
    page: int
    text: str
    to_page: int | None
    url: str | None


class Pdf:
    """Pages count from 1, as printed."""

    def __init__(self, path):
        self.path = path
        self.reader = pypdf.PdfReader(path)
        self.document = pypdfium2.PdfDocument(path.read_bytes())
        self.catalog = self.reader.trailer["/Root"]

    @cached_property
    def _texts(self):
        return [page.get_textpage() for page in self.document]

    @cached_property
    def pages(self):
        return {n: " ".join(each.get_text_range().split()) for n, each in enumerate(self._texts, 1)}

    @cached_property
    def text(self):
        return " ".join(self.pages.values())

    @cached_property
    def _squeezed(self):
        return {n: squeezed(text) for n, text in self.pages.items()}

    def pages_with(self, text):
        return [n for n, page in self._squeezed.items() if squeezed(text) in page]

    @cached_property
    def bookmarks(self):
        """Each as its depth, title and page."""
        return [
            (each.level, each.get_title(), each.get_dest().get_index() + 1)
            for each in self.document.get_toc()
        ]

    @cached_property
    def links(self):
        numbers = {page.indirect_reference.idnum: n for n, page in enumerate(self.reader.pages, 1)}
        named, found = self.reader.named_destinations, []
        for n, page in enumerate(self.reader.pages, 1):
            for note in (each.get_object() for each in page.get("/Annots", ())):
                action = note.get("/A", {})
                target = note["/Dest"] if "/Dest" in note else None  # noqa: SIM401
                target = named[target].dest_array if isinstance(target, str) else target
                to_page = target and numbers[target[0].idnum]
                text = "".join(self._within(n, box) for box in _boxes(note))
                found.append(PdfLink(n, " ".join(text.split()), to_page, action.get("/URI")))
        return found

    def _within(self, page, box):
        left, bottom, right, top = box
        return self._texts[page - 1].get_text_bounded(
            left + 0.5, bottom + 0.2, right - 0.5, top - 0.2
        )

    def size(self, box="mediabox"):
        """In whole millimetres."""
        found = getattr(self.reader.pages[0], box)
        return round(found.width / MM), round(found.height / MM)

    def text_edges(self, page):
        """The least distance from the text to the left, bottom, right and top, in millimetres."""
        text, (width, height) = self._texts[page - 1], self.document[page - 1].get_size()
        boxes = [text.get_rect(n) for n in range(text.count_rects())]
        gaps = [(left, bottom, width - right, height - top) for left, bottom, right, top in boxes]
        return tuple(min(side) / MM for side in zip(*gaps, strict=True))

    def pixels(self, page):
        """The page in small, as (red, green, blue) triples."""
        picture = self.document[page - 1].render(scale=0.25, rev_byteorder=True, prefer_bgrx=True)
        data = bytes(picture.buffer)
        return list(zip(data[0::4], data[1::4], data[2::4], strict=True))

    def fonts(self):
        """Each font's name, and whether its file is in the PDF."""
        found = {}
        for page in self.reader.pages:
            for font in page["/Resources"].get("/Font", {}).values():
                about = font["/DescendantFonts"][0]["/FontDescriptor"]
                found[about["/FontName"].partition("+")[2]] = any("FontFile" in k for k in about)
        return found


def _boxes(note):
    points = [float(each) for each in note.get("/QuadPoints", ())]
    quads = [points[n : n + 8] for n in range(0, len(points), 8)]
    boxes = [(min(q[::2]), min(q[1::2]), max(q[::2]), max(q[1::2])) for q in quads]
    return boxes or [tuple(map(float, note["/Rect"]))]


class Epub:
    def __init__(self, path):
        self.path = path
        with zipfile.ZipFile(path) as archive:
            self.files = {
                name.removeprefix("book/"): archive.read(name) for name in archive.namelist()
            }
        xml = (name for name in self.files if name.endswith((".xhtml", ".opf")))
        self.trees = {name: ElementTree.fromstring(self.files[name]) for name in xml}

    def find(self, tag):
        return [each for tree in self.trees.values() for each in tree.iterfind(f".//{{*}}{tag}")]

    def texts(self, tag):
        return ["".join(each.itertext()) for each in self.find(tag)]

    def target(self, href):
        file, _, anchor = href.partition("#")
        return self.trees[file].find(f".//*[@id='{anchor}']") if anchor else self.trees[file]


def epubcheck(path):
    """Fails the test unless EPUBCheck finds neither error nor warning."""
    program = shutil.which("epubcheck")
    if not program:
        pytest.fail("Install EPUBCheck (`apt install epubcheck`, `brew install epubcheck`).")
    # Debian's command is the JAR itself, which a container's kernel may not know how to run.
    java = ["java", "-XX:TieredStopAtLevel=1", "-XX:+UseSerialGC", "-jar"]  # For a short run.
    command = [*java, program] if zipfile.is_zipfile(program) else [program]
    result = subprocess.run([*command, "--failonwarnings", path], capture_output=True, text=True)
    assert result.returncode == 0, result.stdout + result.stderr
