"""The lines of a book's files on which some characters were typed."""

import html
import re
from collections.abc import Collection, Iterable, Iterator
from pathlib import Path

from rulebook.book.mkdocs_config import FILES
from rulebook.core.findings import Finding, FindingsError, Place
from rulebook.outputs.print.checks import suffix
from rulebook.outputs.print.model import settings_file
from rulebook.outputs.print.pdf.glyphs import TYPST_COMMENT
from rulebook.outputs.print.pdf.job import Job
from rulebook.outputs.print.theme import FOLDER
from rulebook.source.files import read_text
from rulebook.source.listing import MARKDOWN, files_under, list_files

# A line of Chinese may lack a hundred.
MOST_NAMED = 8
ESCAPE = r"&#?\w{1,32};|\\u[0-9a-fA-F]{4}|\\U000[0-9a-fA-F]{5}|\\x[0-9a-fA-F]{2}"
# What is never printed. Group 1 only looks like it, being quoted or in code.
MARKDOWN_ASIDES = re.compile(
    r"(^ *```[\s\S]*?^ *```|`[^`\n]+`)|<!--[\s\S]*?-->|(?<=!\[)[^\]\n]*|(?<=\]\()[^)\s]*", re.M
)
YAML_ASIDES = re.compile(r"""((?<!\w)"(?:[^"\\\n]|\\.)*"|(?<!\w)'[^'\n]*')|(?<!\S)#.*""")
SVG_ASIDES = re.compile(r"<!--[\s\S]*?-->|<(?:title|desc|metadata)\b[\s\S]*?</|<[^>]*>")
ASIDES = {".yml": YAML_ASIDES, ".yaml": YAML_ASIDES, ".svg": SVG_ASIDES, ".typ": TYPST_COMMENT}
ASIDES |= dict.fromkeys(MARKDOWN, MARKDOWN_ASIDES)


def source_files(job: Job, pages: Iterable[str] | None = None) -> list[str]:
    """Where a job's text may come from. Without its `pages`, all of its game's are taken."""
    if pages is None:
        chapters = "/".join(filter(None, (job.folder, job.lang, job.game)))
        pages = (f"{chapters}/{name}" for name in files_under(job.root, chapters))
    folders = (f"data/{job.game}", "data/ui", FOLDER) if job.game else ("data/ui", FOLDER)
    listed = (file for each in folders for file in list_files(job.root, each))
    files = dict.fromkeys(("data/book.yml", *listed, *pages))
    return [file for file in files if suffix(file) != ".svg"]


def missing_in(job: Job, missing: Collection[str], files: list[str]) -> list[Finding]:
    """One finding for each line of `files` that has some of the `missing`.

    What is not found in their text may be a title in the site's menu, or lie in what only looks
    like a comment, as HTML's do in format 1. The rest comes from the game's code.
    """
    left, findings = set(missing), []
    for group, anywhere in ((files, False), (FILES, False), (files, True)):
        found = list(typed_at(job.root, left, group, anywhere))
        findings += [missing_glyph(texts, place) for place, texts in found]
        left -= {text for _, texts in found for text in texts}
    if left:
        findings.append(missing_glyph(sorted(left), Place(settings_file(job.game))))
    return findings


def missing_glyph(texts: list[str], place: Place) -> Finding:
    named, more = texts[:MOST_NAMED], "…" * (len(texts) > MOST_NAMED)
    points = ", ".join(" ".join(f"U+{ord(each):04X}" for each in text) for text in named)
    shown = (each if each.isprintable() else ascii(each)[1:-1] for each in named)
    return Finding("missing-glyph", place, {"text": " ".join(shown) + more, "point": points + more})


def typed_at(
    root: Path, wanted: Collection[str], files: Iterable[str], anywhere: bool = False
) -> Iterator[tuple[Place, list[str]]]:
    """Each line that has some, as themselves or as escapes, at the first of them."""
    if not wanted:
        return
    longest_first = sorted(wanted, key=lambda each: (-len(each), each))
    pattern = re.compile("|".join((*map(re.escape, longest_first), ESCAPE)))
    for file in files:
        for number, line in enumerate(_printable(root, file, anywhere).split("\n"), 1):
            found = ((each.start(), _unescaped(each[0])) for each in pattern.finditer(line))
            if hits := [(start, text) for start, text in found if text in wanted]:
                texts = list(dict.fromkeys(text for _, text in hits))
                yield Place(file, number, hits[0][0] + 1), texts


def _unescaped(text: str) -> str:
    return chr(int(text[2:], 16)) if re.match(r"\\[uUx]", text) else html.unescape(text)


def _printable(root: Path, file: str, whole: bool) -> str:
    """The file's text. Unless `whole`, it has spaces in place of its comments and addresses."""

    def blank(found: re.Match[str]) -> str:
        return found[0] if whole or found.lastindex else re.sub(".", " ", found[0])

    asides = ASIDES.get(suffix(file))
    try:
        return asides.sub(blank, read_text(root / file, file, [])) if asides else ""
    except FindingsError:
        return ""
