"""markdown-it rules for directives, callouts, admonitions, tabs and comments."""

import re
from collections.abc import Iterator

from markdown_it.rules_block import StateBlock
from markdown_it.rules_core import StateCore
from markdown_it.token import Token

from rulebook.book.markdown.syntax.lines import line_at, push_inline

# Away from the margin, colons may be ornament: `- :: Act one ::`.
INDENTED_COLONS = re.compile(r"::[a-z][\w-]*(\s|$)|:::$|::: ?[a-z]+(\s|$)")
ADMONITION = re.compile(r"(!!!|\?\?\?\+?) ?([\w-]*)(.*)")
MORE_CLASSES = re.compile(r'[\w -]*?"(.*)"|(?:inline|end|annotate| )*')
TAB = re.compile(r'===([+!]{0,2}) +"(.*)"')
COMMENT = re.compile(r"\[(//|comment|_)\]: *(?:#|<>)(?: +(.*))?")
COMMENT_ENDS = {"(": ")", '"': '"'}
ALERT = re.compile(r"\[!([A-Za-z]+)\]([+-]?)(?:[ \t]+(.*))?(?:\n|$)")
TASK = re.compile(r"\[([ xX])\](?:\s+|$)")
BODY_INDENT = 4


def colons(state: StateBlock, start: int, end: int, silent: bool) -> bool:
    """A directive, or either end of a callout. The reader pairs the ends."""
    line, position = line_at(state, start), state.bMarks[start] + state.tShift[start]
    column = position - state.src.rfind("\n", 0, position) - 1
    if not (INDENTED_COLONS.match(line) if column else line.startswith("::")):
        return False
    if silent:
        return True
    kind = "callout_end" if line == ":::" else "callout" if line[2:3] == ":" else "directive"
    token = state.push(kind, "", 0)
    token.content, token.map, token.meta = line[2:], [start, start + 1], {"column": column + 1}
    if kind == "callout":
        token.content, _, title = line.lstrip(": ").partition(" ")
        _title(state, title, start)
    state.line = start + 1
    return True


def colons_at_margin(state: StateBlock, start: int, end: int, silent: bool) -> bool:
    """Format 1 reads them nowhere else."""
    position = state.bMarks[start] + state.tShift[start]
    is_first = position == 0 or state.src[position - 1] == "\n"
    return is_first and state.src.startswith("::", position) and colons(state, start, end, silent)


def admonition(state: StateBlock, start: int, end: int, silent: bool) -> bool:
    """mdit-py-plugins has this rule, but it ends a box at two blank lines, and has no tabs."""
    found = ADMONITION.fullmatch(line_at(state, start))
    if not found:
        return False
    marker, kind, rest = found[1], found[2], found[3].strip()
    quoted = MORE_CLASSES.fullmatch(rest)
    if not (kind or (quoted and quoted[1])):
        return False
    # With no body, `!!! Run` is a shout. A box of one line has a quoted title, and stands apart.
    is_banner = quoted and quoted[1] and (start + 1 == end or state.isEmpty(start + 1))
    if not (is_banner or _has_body(state, start, end)):
        return False
    if not silent:
        title = quoted[1] if quoted else rest
        fold = {"???": "folded", "???+": "unfolded"}.get(marker, "")
        attributes = {"kind": kind.lower(), "fold": fold, "untitled": "yes" if title == "" else ""}
        _box(state, "admonition", attributes, title or "", start, end)
    return True


def tab(state: StateBlock, start: int, end: int, silent: bool) -> bool:
    found = TAB.fullmatch(line_at(state, start))
    if not (found and _has_body(state, start, end)):
        return False
    if not silent:
        _box(state, "tab", {"first": "yes" if "!" in found[1] else ""}, found[2], start, end)
    return True


def comment(state: StateBlock, start: int, end: int, silent: bool) -> bool:
    """`[//]: # (Words)` is a link's definition by origin, but people put it anywhere."""
    found = COMMENT.fullmatch(line_at(state, start))
    if not found:
        return False
    words, last = found[2] or "", start
    if closer := COMMENT_ENDS.get(words[:1]):
        words = words[1:]
        while closer not in words and last + 1 < end and not state.isEmpty(last + 1):
            last += 1
            words = line_at(state, last)
            if COMMENT.fullmatch(words):
                return False
        # What follows its end is not part of it.
        if not words.endswith(closer):
            return False
    if not silent:
        state.line = last + 1
    return True


def _has_body(state: StateBlock, start: int, end: int) -> bool:
    line = state.skipEmptyLines(start + 1)
    return line < end and state.sCount[line] >= state.sCount[start] + BODY_INDENT


def _title(state: StateBlock, title: str, line: int) -> None:
    if title.strip():
        state.push("summary_open", "summary", 1).map = [line, line + 1]
        push_inline(state, title.strip(), line, line + 1)
        state.push("summary_close", "summary", -1)


def _box(
    state: StateBlock, tag: str, attributes: dict[str, str], title: str, start: int, end: int
) -> None:
    """A title, and the lines that are indented under it."""
    indent, stop = state.sCount[start] + BODY_INDENT, start + 1
    while stop < end and (state.isEmpty(stop) or state.sCount[stop] >= indent):
        stop += 1
    token = state.push(f"{tag}_open", tag, 1)
    token.attrs, token.map = dict(attributes), [start, stop]
    _title(state, title, start)
    outside = state.blkIndent, state.lineMax
    state.blkIndent, state.lineMax = indent, stop
    state.md.block.tokenize(state, start + 1, stop)
    state.blkIndent, state.lineMax = outside
    state.push(f"{tag}_close", tag, -1)
    state.line = stop


def opening_marks(state: StateCore) -> None:
    """Takes `[!NOTE]` from the start of a quote, and `[x]` from the start of a list item."""
    state.tokens[:] = _marked(state.tokens)


def _marked(tokens: list[Token]) -> Iterator[Token]:
    for index, token in enumerate(tokens):
        yield token
        if token.type not in ("blockquote_open", "list_item_open"):
            continue
        if tokens[index + 1].type != "paragraph_open":
            continue
        text = tokens[index + 2]
        if token.type == "list_item_open":
            if found := TASK.match(text.content):
                text.content, text.meta = text.content[found.end() :], {"done": found[1] != " "}
        elif found := ALERT.match(text.content):
            text.content, token.tag = text.content[found.end() :].lstrip(), "admonition"
            fold = {"-": "folded", "+": "unfolded"}.get(found[2], "")
            token.attrs = {"kind": found[1].lower(), "fold": fold}
            if found[3] and found[3].strip():
                yield Token("summary_open", "summary", 1, map=text.map)
                yield Token("inline", "", 0, map=text.map, content=found[3].strip(), children=[])
                yield Token("summary_close", "summary", -1)
