"""Definition lists.

The rule of mdit-py-plugins also takes `~` for `:`, though here it means "about". And once in a
list, it takes any line for a term, even a heading or a fence.
"""

from markdown_it.rules_block import StateBlock

from rulebook.book.markdown.syntax.lines import line_at, push_inline

MARKERS = (": ", ":\t")


def definitions(state: StateBlock, start: int, end: int, silent: bool) -> bool:
    """One term with its meanings. It joins the list that ends just above it, if there is one."""
    if silent:
        return _ends_a_meaning(state, start, end)
    line = start + 1 + (start + 1 < end and state.isEmpty(start + 1))
    if not _is_meaning(state, line, end, state.blkIndent):
        return False
    if state.tokens and state.tokens[-1].type == "dl_close":
        state.tokens.pop()
        state.level += 1
    else:
        state.push("dl_open", "dl", 1).map = [start, start + 1]
    state.push("dt_open", "dt", 1).map = [start, start + 1]
    push_inline(state, line_at(state, start), start, start + 1)
    state.push("dt_close", "dt", -1)
    while _is_meaning(state, line, end, state.blkIndent):
        _meaning(state, line, end)
        line = state.line
    state.push("dl_close", "dl", -1)
    return True


def _is_meaning(state: StateBlock, line: int, end: int, indent: int) -> bool:
    return (
        line < end
        and state.src.startswith(MARKERS, state.bMarks[line] + state.tShift[line])
        and state.sCount[line] >= indent
        and line_at(state, line) != ":"
    )


def _ends_a_meaning(state: StateBlock, line: int, end: int) -> bool:
    """The next meaning does, and so does the next term, with no blank line above it."""
    if state.ddIndent < 0 or state.sCount[line] >= state.blkIndent:
        return False
    return _is_meaning(state, line, end, 0) or _is_meaning(state, line + 1, end, 0)


def _meaning(state: StateBlock, line: int, end: int) -> None:
    """The parser reads the line as if its marker were indentation."""
    shift, column = state.tShift[line], state.sCount[line]
    after = state.bMarks[line] + shift + 1
    blanks = state.src[after : state.skipSpaces(after)]
    outside = state.blkIndent, state.ddIndent
    state.blkIndent = state.ddIndent = column + 2
    state.tShift[line] = shift + 1 + len(blanks)
    state.sCount[line] = len(f"{' ' * column}:{blanks}".expandtabs(4))
    state.push("dd_open", "dd", 1).map = [line, line + 1]
    state.md.block.tokenize(state, line, end)
    state.push("dd_close", "dd", -1)
    state.blkIndent, state.ddIndent = outside
    state.tShift[line], state.sCount[line] = shift, column
