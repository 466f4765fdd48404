"""What a YAML error means to whoever typed the file.

The parser stops where it can no longer go on, which is often a line after the slip, and its C and
Python versions word things differently. So the text itself is asked first.
"""

import re

import yaml

from rulebook.core.findings import Finding, Place

FIELD = r" *(?:- +)?[\w.-]+:"
STARTS_FIELD = re.compile(rf"{FIELD}(?: |$)")
STARTS_VALUE = re.compile(rf"{FIELD} +| *- +")
NO_SPACE = re.compile(rf"{FIELD}(?=[^ /])| *-(?=[a-zà-ÿ]+:)")
WRONG_DASH = re.compile(" *([–—•*]) [a-zà-ÿ_]+:")
OPEN_QUOTE = re.compile(rf"""(?:{FIELD} +| *- +)("(?:[^"\\]|\\.)*+|'(?:[^']|'')*+)$""")


def explain(error: yaml.YAMLError, lines: list[str], file: str, most_depth: int) -> Finding:
    problem = getattr(error, "problem", None) or ""
    context = getattr(error, "context", None) or ""
    mark = getattr(error, "problem_mark", None)
    for row, line in enumerate(lines):
        if line.startswith("```"):
            return Finding("code-fence", Place(file, row + 1), {"text": line})
    if mark is None:
        return Finding("bad-yaml", Place(file))
    opener = getattr(error, "context_mark", None) or mark
    mark = opener if "simple key" in context else mark
    row = min(mark.line, len(lines) - 1)
    # The C scanner reads ahead, and may meet its own limit before any event shows ours.
    if "nesting" in problem:
        return Finding("too-deep", Place(file, row + 1, mark.column + 1), {"limit": most_depth})
    if "escape" in problem or "hexdecimal" in problem or "hexadecimal" in problem:
        column = lines[row].rfind("\\", 0, mark.column + 1)
        return Finding("bad-escape", Place(file, row + 1, max(column, 0) + 1))
    if place := _open_quote(lines[: row + 2], file):
        return Finding("unclosed", place)
    if "quoted scalar" in context or ("flow" in context and not _closes(lines, opener.line)):
        return Finding("unclosed", Place(file, opener.line + 1, opener.column + 1))
    if "flow" in context:
        return Finding("needs-quotes", Place(file, opener.line + 1, opener.column + 1))
    if "simple key" in context:
        return _not_a_field(lines[row], row, file)
    return _in_block(lines, row, mark.column, file)


def _open_quote(lines: list[str], file: str) -> Place | None:
    """A quote left open at the end of a line, and so swallowing the next field."""
    for row, line in enumerate(lines[:-1]):
        if (found := OPEN_QUOTE.match(line)) and STARTS_FIELD.match(lines[row + 1]):
            return Place(file, row + 1, found.start(1) + 1)
    return None


def _closes(lines: list[str], row: int) -> bool:
    line = "".join(lines[row : row + 1])
    return 0 < sum(map(line.count, "{[")) == sum(map(line.count, "}]"))


def _not_a_field(line: str, row: int, file: str) -> Finding:
    if found := NO_SPACE.match(line):
        return Finding("missing-space", Place(file, row + 1, found.end()))
    return Finding("missing-colon", Place(file, row + 1, _indent(line) + 1))


def _in_block(lines: list[str], row: int, column: int, file: str) -> Finding:
    line = lines[row]
    if NO_SPACE.match(line):
        return _not_a_field(line, row, file)
    if (value := STARTS_VALUE.match(line)) and column >= len(value[0].rstrip()):
        return Finding("needs-quotes", Place(file, row + 1, value.end() + 1))
    above = next((n for n in range(row - 1, -1, -1) if lines[n].strip()[:1] not in "#"), row)
    for each in (above, row):
        if found := WRONG_DASH.match(lines[each]):
            return Finding("wrong-dash", Place(file, each + 1, found.end(1)), {"text": found[1]})
    if STARTS_FIELD.match(line):
        stray = not (STARTS_VALUE.match(lines[above]) or STARTS_FIELD.match(lines[above]))
        if NO_SPACE.match(lines[above]) or (stray and _indent(lines[above]) == _indent(line)):
            return _not_a_field(lines[above], above, file)
    elif not row and re.match(r"[\w-]+ [\[{]", line):
        return _not_a_field(line, row, file)
    elif line[column : column + 1] == ":":
        return Finding("needs-quotes", Place(file, row + 1, column + 1))
    return Finding("bad-indentation", Place(file, row + 1, _indent(line) + 1))


def _indent(line: str) -> int:
    return len(line) - len(line.lstrip(" "))
