"""Attribute lists: Python-Markdown's `{ #id .class }`, and kramdown's `{: width="50%"}`."""

import re
from itertools import pairwise

from markdown_it.rules_block import StateBlock
from markdown_it.rules_core import StateCore
from markdown_it.rules_inline import StateInline

from rulebook.book.markdown.syntax.lines import line_at

LIST = re.compile(r"\{(:?)([^{}\n]{1,500})\}")
QUOTED = r""""(?:[^"\\]|\\.){0,2000}+"|'(?:[^'\\]|\\.){0,2000}+'|“[^”]{0,2000}+”"""
# An image's list may be wrapped, and its caption may hold a figure's braces.
LONG_LIST = re.compile(rf"\{{(:?)((?:=(?:{QUOTED})|[^{{}}]){{1,500}}+)\}}")
ITEM = re.compile(
    r"""\s*(?:\#(?P<id>[\w:.-]+)|\.(?P<kind>(?!\d)[\w-]+)"""
    rf"""|(?P<key>[\w-]+)(?:=(?P<value>(?P<quoted>{QUOTED})|[^\s"']+))?(?![^\s]))"""
)
# A name that HTML lacks needs the colon and a value: `{d=6}` and `{: a sword}` are text.
KNOWN = re.compile(
    "align|alt|class|colspan|download|height|hidden|id|lang|loading|markdown|rel|rowspan|start|style"
    "|caption|credit|target|title|width|(aria|data)-.+|on[a-z]{4,}"
)
HEADING_ANCHOR = re.compile(r"\{#([a-z0-9-]+)\}$")
ELEMENT_ENDS = ")]*_`~>"


def read(colon: str, inside: str) -> dict[str, str] | None:
    """The attributes between a pair of braces, or `None` if that is only text."""
    found: dict[str, str] = {}
    position, inside = 0, inside.strip()
    is_certain = bool(colon)
    while position < len(inside):
        item = ITEM.match(inside, position)
        if not item:
            return None
        key, is_stated = item["key"], colon and (item["value"] or item["key"] == "toc")
        if key and not (is_stated or KNOWN.fullmatch(key)):
            return None
        position = item.end()
        is_certain = is_certain or not key or bool(item["value"])
        if item["id"]:
            found["id"] = item["id"]
        elif item["kind"]:
            found["class"] = f"{found.get('class', '')} {item['kind']}".strip()
        else:
            found[key.lower()] = item["quoted"][1:-1] if item["quoted"] else item["value"] or ""
    return found if found and is_certain else None


def block_rule(state: StateBlock, start: int, end: int, silent: bool) -> bool:
    """A line of attributes is for the block that it touches above, or else for the next one."""
    found = LONG_LIST.fullmatch(line_at(state, start))
    if not found or not (attributes := read(*found.groups())):
        return False
    if not silent:
        token = state.push("attribute_line", "", 0)
        token.content, token.map = found[0], [start, start + 1]
        token.meta = {"attributes": attributes, "above": start and not state.isEmpty(start - 1)}
        state.line = start + 1
    return True


def inline_rule(state: StateInline, silent: bool) -> bool:
    """Only the reader knows whether there is anything to give them to, so the text is kept."""
    start = state.pos
    if state.src[start] != "{":
        return False
    may_follow_image = start > 0 and state.src[start - 1] in ")]>"
    found = (LONG_LIST if may_follow_image else LIST).match(state.src, start, state.posMax)
    if not found or not (attributes := read(*found.groups())):
        return False
    if silent:
        # While a link's label is measured, a link in a caption must not end it.
        state.pos = found.end() if "caption" in attributes else start
        return "caption" in attributes
    touches = start > 0 and state.src[start - 1] in ELEMENT_ENDS and not state.pending
    is_last = found.end() == len(state.src)
    if not (touches or is_last or found[1]):
        return False
    token = state.push("attributes", "", 0)
    token.content = found[0]
    token.meta = {"attributes": attributes, "touches": touches, "last": is_last}
    state.pos = found.end()
    return True


def heading_anchors(state: StateCore) -> None:
    """The one attribute of format 1: `{#anchor}` at the end of a heading."""
    for token, text in pairwise(state.tokens):
        if token.type == "heading_open" and (found := HEADING_ANCHOR.search(text.content)):
            token.attrs["id"], text.content = found[1], text.content[: found.start()].rstrip()
