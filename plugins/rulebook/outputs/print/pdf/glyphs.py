"""Which characters no font of the book has. Typst is asked, so the answer is the typesetter's."""

import json
import re
import unicodedata
from collections.abc import Iterator, Mapping
from functools import cache
from pathlib import Path
from typing import Any

import typst

from rulebook.outputs.print.pdf.covers import designs
from rulebook.outputs.print.pdf.job import TEMPLATES, Job
from rulebook.outputs.print.pdf.typefaces import fonts_of
from rulebook.outputs.print.theme import FOLDER

UNUSUAL = re.compile(r"[^ -~\n\t\r]")
# One line for each text, so that the line of a complaint says which it is about.
HEAD = """#set document(title: "-")
#let texts = json(bytes(sys.inputs.texts))
#set text(font: json(bytes(sys.inputs.fonts)))
"""
LINE = re.compile(r"\.typ:([0-9]+):")
# The keys of a job's JSON whose values are not set in type.
UNSEEN = {"t", "role", "url", "alt", "file", "anchor", "to", "here", "name"}
TYPST_COMMENT = re.compile(r"(?<!:)//.*|/\*[\s\S]*?\*/")


class Glyphs:
    """`families` are the theme's, which Typst tries before the book's other fonts."""

    def __init__(self, root: Path, families: Mapping[str, str]) -> None:
        self.fonts = fonts_of(root)
        self.families = json.dumps([families["body"], families["detail"]])
        self._is_missing: dict[str, bool] = {}

    def missing(self, text: str) -> set[str]:
        """Each is a character, with the marks that are drawn on it."""
        found = _clusters(text)
        if asked := sorted(found - self._is_missing.keys()):
            refused = self._refused(asked)
            self._is_missing |= {each: n in refused for n, each in enumerate(asked)}
        return {each for each in found if self._is_missing[each]}

    def _refused(self, texts: list[str]) -> set[int]:
        source = HEAD + "".join(f"#block[x #texts.at({n}) x]\n" for n in range(len(texts)))
        inputs = {"fonts": self.families, "texts": json.dumps(texts)}
        compiler = typst.Compiler(source.encode(), None, self.fonts, True, inputs)
        try:
            compiler.compile(pdf_standards="ua-1")
        except typst.TypstError as error:
            return {int(line) - HEAD.count("\n") - 1 for line in LINE.findall(error.diagnostic)}
        return set()


def _clusters(text: str) -> set[str]:
    """One font must have both a letter and its marks. Every book has a font with all of ASCII."""
    unusual = set(filter(UNUSUAL.match, set(text)))
    marks = "".join(each for each in unusual if unicodedata.category(each).startswith("M"))
    if not marks:
        return unusual
    return set(re.findall(f"[^\\s{marks}]?[{marks}]+|{UNUSUAL.pattern}", text))


def printed_text(job: Job) -> str:
    """All that a job sets in type, but for the text of its pictures."""
    look, body = json.loads(job.look), json.loads(job.body)
    book = look["book"]
    if job.template == "front":
        return "" if job.cover else "\n".join(book[key] for key in ("title", "series", "tagline"))
    if job.template == "handout":
        book = {key: book[key] for key in ("title", "series", "tagline", "credit")}
    own = _own_cover(job) if job.template == "book" else ""
    if own and "summary" not in own:
        book = {**book, "summary": ""}
    phrases = (
        text
        for key, text in look["words"].items()
        if _is_used(key) or f'"role": "{key}"' in job.body
    )
    return "\n".join((*_strings([book, body]), *phrases, own))


def own_typst(root: Path) -> dict[str, str]:
    """The book's Typst files by name, without their comments."""
    paths = (each for each in (root / FOLDER).rglob("*.typ") if each.is_file())
    return {it.name: TYPST_COMMENT.sub("", it.read_text("utf-8", "replace")) for it in paths}


def _own_cover(job: Job) -> str:
    """The files that draw it, and those that they name."""
    files, text = own_typst(job.root), ""
    names = designs(job)
    while names:
        text += "".join(files.pop(name, "") for name in names)
        names = [name for name in files if f'{name}"' in text]
    return text


def _is_used(key: str) -> bool:
    """Whether a template says that phrase. Others are for the EPUB, or are in the pages."""
    spellings = rf'{re.escape(key)}(?![\w-])|at\("{re.escape(key.partition(".")[0])}[."]'
    return bool(re.search(rf"words\.(?:{spellings})", _templates()))


@cache
def _templates() -> str:
    return "".join(path.read_text("utf-8") for path in TEMPLATES.rglob("*.typ"))


def _strings(value: Any) -> Iterator[str]:
    if isinstance(value, str):
        yield value
    elif isinstance(value, list):
        for each in value:
            yield from _strings(each)
    elif isinstance(value, dict):
        for key, each in value.items():
            if key not in UNSEEN:
                yield from _strings(each)
