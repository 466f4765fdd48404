"""Pipe tables. markdown-it's own rule drops extra cells unseen, and knows only GitHub's form."""

import re
from collections.abc import Iterator

from markdown_it.rules_block import StateBlock

from rulebook.book.markdown.syntax.lines import is_interrupted, line_at, push_inline

PIPE = re.compile(r"(?<!\\)\|")
PIPE_OUTSIDE_CODE = re.compile(r"(?<![\\`])(`{1,3})[^`]+\1|(?<!\\)(?P<pipe>\|)")
DASHES = re.compile(r":?-+:?")
RULE = re.compile(r"(?!-\s)[-|: \t]{2,}")
# kramdown also joins dashes with `+`, and sets a foot apart with `=`.
LOOSE_RULE = re.compile(r"(?!-\s|\+\s)(?=.*--)(?=.*[|+])[-+|: \t]+")
FOOT_RULE = re.compile(r"(?=.*==)[=+|: \t]+")


def table(state: StateBlock, start: int, end: int, silent: bool) -> bool:
    """With the option `loose`, it takes the forms of kramdown and Python-Markdown too."""
    if state.src.find("|", state.bMarks[start], state.eMarks[start]) < 0:
        return False
    if state.is_code_block(start):
        return False
    loose = bool(state.md.options.get("loose"))
    aligns = _aligns(state, start, end, loose)
    if silent or not (aligns or (loose and line_at(state, start).startswith("|"))):
        return bool(aligns)
    lines = {line: line_at(state, line) for line in _lines(state, start, end, bool(aligns))}
    if not aligns and not all(PIPE.search(text) for text in lines.values()):
        return False
    rows = list(_rows(lines, len(aligns), loose))
    if not rows:
        return False
    state.line = start + len(lines)
    if not aligns:
        rules = (text for text in lines.values() if LOOSE_RULE.fullmatch(text))
        aligns = _loose_aligns(next(rules, ""))
        width = max(len(cells) for _, _, cells in rows)
    else:
        width = max(len(aligns), len(rows[0][2]))
    _push(state, rows, width, aligns, start)
    return True


def _aligns(state: StateBlock, start: int, end: int, loose: bool) -> list[str]:
    """Each column's dashes, if the second line is a rule under a head."""
    line = start + 1
    if line >= end or state.sCount[line] < state.blkIndent or state.is_code_block(line):
        return []
    head, rule = line_at(state, start), line_at(state, line)
    if RULE.fullmatch(rule):
        marks = _cells(rule)
        if len(marks) == len(_cells(head)) and all(map(DASHES.fullmatch, marks)):
            return marks
    is_loose = loose and LOOSE_RULE.fullmatch(rule) and PIPE.search(head)
    return _loose_aligns(rule) if is_loose else []


def _loose_aligns(rule: str) -> list[str]:
    return _cells(rule.replace("+", "|"))


def _lines(state: StateBlock, start: int, end: int, has_head: bool) -> range:
    outside, state.parentType = state.parentType, "table"
    stop = start + (2 if has_head else 1)
    while stop < end and not (
        state.sCount[stop] < state.blkIndent
        or not line_at(state, stop)
        or state.is_code_block(stop)
        or is_interrupted(state, stop, end, "blockquote")
    ):
        stop += 1
    state.parentType = outside
    return range(start, stop)


def _rows(lines: dict[int, str], width: int, loose: bool) -> Iterator[tuple[int, str, list[str]]]:
    """Each row's line, its part of the table, and its cells. A `width` means that it has a head."""
    first, part = min(lines), "tbody"
    head = first if width else -1
    if not width and LOOSE_RULE.fullmatch(lines[first]):
        head = first + 1 if LOOSE_RULE.fullmatch(lines.get(first + 2, "")) else -1
    for line, text in lines.items():
        # A row of lone dashes, `| - | - |`, is data: it says "nothing" in each column.
        is_rule = loose and ("---" in text or "-+-" in text) and _is_ruled(text, LOOSE_RULE)
        if line != head and (is_rule or (head >= 0 and line == head + 1)):
            continue
        if loose and line != head and _is_ruled(text, FOOT_RULE):
            part = "tfoot"
            continue
        cells = _cells(text)
        if loose and len(cells) != width and "`" in text:
            cells = _cells(text, sparing_code=True)
        yield line, "thead" if line == head else part, cells


def _is_ruled(row: str, rule: re.Pattern[str]) -> bool:
    """A rule crosses every cell: `| + | --- |` is data."""
    return bool(rule.fullmatch(row)) and all(cell.strip("+: ") for cell in _cells(row))


def _cells(row: str, sparing_code: bool = False) -> list[str]:
    if sparing_code:
        cuts = [found.start() for found in PIPE_OUTSIDE_CODE.finditer(row) if found["pipe"]]
        cells = [row[a + 1 : b] for a, b in zip([-1, *cuts], [*cuts, len(row)], strict=True)]
    else:
        cells = PIPE.split(row)
    if cells[0] == "":
        cells.pop(0)
    if cells and cells[-1] == "":
        cells.pop()
    return [cell.replace("\\|", "|").strip() for cell in cells]


def _push(
    state: StateBlock,
    rows: list[tuple[int, str, list[str]]],
    width: int,
    aligns: list[str],
    start: int,
) -> None:
    right = (n for n, mark in enumerate(aligns[:width]) if mark.endswith(":") and mark[0] != ":")
    token = state.push("table_open", "table", 1)
    token.map = [start, state.line]
    token.attrs = {"columns": str(width), "right": " ".join(map(str, right))}
    for line, part, cells in rows:
        token = state.push("row", part, 0)
        token.map, token.meta = [line, line + 1], {"cells": min(len(cells), width)}
        token.content = " | ".join(filter(None, cells[width:]))
        for cell in cells[:width]:
            push_inline(state, cell, line, line + 1)
    state.push("table_close", "table", -1)
