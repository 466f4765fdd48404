"""What our markdown-it block rules share."""

from markdown_it.rules_block import StateBlock
from markdown_it.token import Token


def line_at(state: StateBlock, line: int) -> str:
    """Without its indentation, or the marks of the quote or list item that it is in."""
    return state.src[state.bMarks[line] + state.tShift[line] : state.eMarks[line]].rstrip()


def is_interrupted(state: StateBlock, line: int, end: int, block: str) -> bool:
    """Whether `line` starts something that ends a `paragraph` or a `blockquote`."""
    return any(rule(state, line, end, True) for rule in state.md.block.ruler.getRules(block))


def push_inline(state: StateBlock, text: str, first: int, stop: int) -> Token:
    token = state.push("inline", "", 0)
    token.content, token.map, token.children = text, [first, stop], []
    return token
