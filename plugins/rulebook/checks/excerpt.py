"""The line of a file that a finding points at, with a caret under the spot."""

import os
import re
import unicodedata
from pathlib import Path

from rulebook.core.findings import Finding, FindingsError
from rulebook.source.files import decoded, read_bytes, tidy

MOST_COLUMNS = 96
MOST_NULLS = 2
# What stands at a spot when the finding does not quote it: a bracketed or quoted run, or a word.
TOKEN = re.compile(r"""\{[^{}]*\}|\[[^\[\]]*\](\([^()]*\))?|"[^"]*"|[§:]*\w[\w./-]*(:[\w./#-]+)*""")


def lines_of(root: Path, file: str) -> list[str]:
    """None of a file that cannot be read, or that is not text, as a workbook is not."""
    if not os.path.isfile(root / file):
        return []
    try:
        raw = read_bytes(root / file, file)
    except FindingsError:
        return []
    text = decoded(raw).text
    # One or two nulls are damage, which a finding points at. UTF-16's are gone once it is decoded.
    return [] if text.count("\x00") > MOST_NULLS else tidy(text).split("\n")


def excerpt(finding: Finding, lines: list[str]) -> list[str]:
    """Nothing if the finding is about the whole file, or if the line cannot be shown."""
    place = finding.place
    line, start = "".join(lines[place.line - 1 : place.line]), place.column - 1
    names = (finding.params.get(name) for name in ("text", "field"))
    quoted = [each for each in names if isinstance(each, str) and line.startswith(each, start)]
    if not line or line.isspace() or (place.line, place.column, quoted) == (1, 1, []):
        return []
    token = TOKEN.match(line, start)
    length = len(quoted[0] if quoted else token[0] if token else "") or 1
    if (hidden := start - MOST_COLUMNS // 2) > 0 and len(line) > MOST_COLUMNS:
        line, start = "…" + line[hidden + 1 :], start - hidden
    if len(line) > MOST_COLUMNS:
        line = line[: MOST_COLUMNS - 1] + "…"
    line = visible(line.replace("\t", " "))
    carets = " " * _width(line[:start]) + "^" * max(_width(line[start : start + length]), 1)
    return [f"  {place.line} | {line}", f"  {' ' * len(str(place.line))} | {carets}"]


def visible(text: str) -> str:
    """A file's control characters must not reach the terminal."""
    return re.sub("[\x00-\x09\x0b-\x1f\x7f-\x9f\u2028\u2029\ud800-\udfff]", "\ufffd", text)


def _width(text: str) -> int:
    wide = sum(unicodedata.east_asian_width(letter) in "WF" for letter in text)
    return len(text) + wide - sum(bool(unicodedata.combining(letter)) for letter in text)
