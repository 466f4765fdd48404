"""Lines that start with a block's tag or a comment.

CommonMark leaves such lines as they are, up to a blank line. Here they are cut into tags and the
Markdown between them, as authors who come from kramdown or Python-Markdown expect.
"""

import re
from collections.abc import Iterator

from markdown_it.common.html_re import close_tag, open_tag
from markdown_it.rules_block import StateBlock

from rulebook.book.markdown.syntax.html_tags import BLOCKS, OPAQUE
from rulebook.book.markdown.syntax.lines import is_interrupted, line_at, push_inline

WHOLE = "|".join([*OPAQUE, "pre"])
NAMES = "|".join([*BLOCKS, "hr", "iframe", "col", "colgroup", WHOLE])
START = re.compile(rf"<!--|</?({NAMES})(?=[\s>]|/>|$)", re.IGNORECASE)
TAG = re.compile(f"{open_tag}|{close_tag}")
LONG = re.compile(rf"`[^`\n]*`|\\.|<!--|<({WHOLE})(?=[\s>]|$)", re.IGNORECASE)
PIECE = re.compile(rf"`[^`\n]*`|\\.|{START.pattern}", re.IGNORECASE)
# The line after one of these is its text, even if it is only `-` or `1.`.
HOLDS_TEXT = re.compile(r"<(t[dh]|li|p|h[1-6]|d[td]|summary|(fig)?caption)\b(?!.*markdown)", re.I)


def html_lines(state: StateBlock, start: int, end: int, silent: bool) -> bool:
    if not START.match(line_at(state, start)):
        return False
    if silent:
        return True
    state.line = _stop(state, start, end)
    text, line = state.getLines(start, state.line, state.blkIndent, False), start
    for is_markup, piece in _pieces(text):
        last = line + piece.count("\n")
        if is_markup:
            token = state.push("html", "", 0)
            token.content, token.map = piece, [line, last + 1]
        elif piece.strip():
            push_inline(state, piece, line, last + 1)
        line = last
    state.push("paragraph_close", "", 0)
    return True


def _ending(opening: re.Match[str]) -> re.Pattern[str] | None:
    """What ends a comment, or an element that is taken whole."""
    if opening[0] == "<!--":
        return re.compile("-->")
    name = (opening[1] or "").lower()
    is_whole = name in (*OPAQUE, "pre") and not opening[0].startswith("</")
    return re.compile(rf"</{name}\s*>", re.IGNORECASE) if is_whole else None


def _is_ended(state: StateBlock, ending: re.Pattern[str], line: int) -> bool:
    """The last end in the file is sought once, however many openings lack one."""
    known = state.env.setdefault("last endings", {})
    key = ending, state.src
    if key not in known:
        known[key] = max((found.start() for found in ending.finditer(state.src)), default=-1)
    return bool(known[key] >= state.bMarks[line])


def _stop(state: StateBlock, start: int, end: int) -> int:
    awaited: re.Pattern[str] | None = None
    in_tag = False
    for line in range(start, end):
        text, position = line_at(state, line), 0
        if line > start and text and state.sCount[line] < state.blkIndent:
            return line
        if not (text or awaited):
            return line
        while found := (awaited or LONG).search(text, position):
            position, awaited = found.end(), None if awaited else _ending(found)
            awaited = awaited if awaited and _is_ended(state, awaited, line) else None
        last = text[max(text.rfind("<"), 0) :]
        in_tag = ">" not in last and (in_tag or bool(re.match("<[A-Za-z]", last)))
        if awaited or in_tag or line + 1 == end or START.match(line_at(state, line + 1)):
            continue
        if TAG.fullmatch(last) and HOLDS_TEXT.match(last):
            if line_at(state, line + 1).startswith(("::", "# ", "##", "|", "```")):
                return line + 1
            continue
        is_closed = text.endswith("-->") or (START.match(last) and TAG.fullmatch(last))
        if is_closed or is_interrupted(state, line + 1, end, "paragraph"):
            return line + 1
    return end


def _pieces(text: str) -> Iterator[tuple[bool, str]]:
    """Block tags, comments and whole elements, and the Markdown between them."""
    done = position = 0
    missing = set()
    while found := PIECE.search(text, position):
        position = found.end()
        if not found[0].startswith("<"):
            continue
        whole = None
        if (ending := _ending(found)) and ending not in missing:
            whole = ending.search(text, position)
            missing |= set() if whole else {ending}
        if whole := whole or TAG.match(text, found.start()):
            yield False, text[done : found.start()]
            yield True, text[found.start() : whole.end()]
            done = position = whole.end()
    yield False, text[done:]
