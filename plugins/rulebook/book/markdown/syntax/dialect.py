"""The Markdown that each format of book is written in, as a markdown-it parser."""

import re
from collections.abc import Callable
from functools import cache
from types import SimpleNamespace
from typing import Any

from markdown_it import MarkdownIt, helpers
from markdown_it.rules_block import StateBlock, lheading
from markdown_it.rules_inline import StateInline
from mdit_py_plugins.footnote.index import footnote_def

from rulebook.book.markdown.syntax import attributes, block_rules
from rulebook.book.markdown.syntax.definition_rule import definitions
from rulebook.book.markdown.syntax.html_rule import html_lines
from rulebook.book.markdown.syntax.table_rule import table
from rulebook.source.yaml.nodes import MOST_DEPTH

PLAIN_ADDRESS = re.compile(r"[a-z0-9:#./-]+")
FOOTNOTE_MARK = re.compile(r"\[\^([^\s\[\]]{1,100})\]")
SPACED_FILE = re.compile(
    r"""[^\s()<>{}"]{1,200}( [^\s()<>{}"]{1,200}){1,12}?(?<=\w)\.[A-Za-z]\w{1,3}(#[^\s()]*)?"""
    r"""(?=\)| ["'])"""
)
UNDERLINE = re.compile(r"[-=](?<![^\s>=-].)[ \t]*(?:\n|$)")
# Where plain text stops for the inline rules. markdown-it also stops at signs that none here reads,
# at a figure, and at each line end, though only one with spaces around it needs a rule.
INLINE_SIGNS = re.compile(r"[\n!&*<\[\\\]_`{~](?<!\{(?==))(?<![^ ]\n(?![ \t]))")
BlockRule = Callable[[StateBlock, int, int, bool], bool]
BLOCK_RULES: dict[str, tuple[BlockRule, ...]] = {
    ":": (block_rules.colons,),
    "!": (block_rules.admonition,),
    "?": (block_rules.admonition,),
    "=": (block_rules.tab,),
    "[": (block_rules.comment, footnote_def),
    "{": (attributes.block_rule,),
    "<": (html_lines,),
}
INTERRUPTS: Any = {"alt": ["paragraph", "reference", "blockquote"]}


class _Markdown(MarkdownIt):
    def normalizeLink(self, url: str) -> str:  # noqa: N802
        """A reference needs no encoding, and parsing it as an address is slow."""
        return url if PLAIN_ADDRESS.fullmatch(url) else super().normalizeLink(url)


@cache
def parser(book_format: int) -> MarkdownIt:
    """Format 1 is CommonMark with tables, directives and callouts. Format 2 adds the rest."""
    is_new = book_format >= 2
    # Past `maxNesting` the parser drops text without a word, so our own limit must come first.
    options = {"html": is_new, "loose": is_new, "maxNesting": 2 * MOST_DEPTH + 2}
    markdown = _Markdown("commonmark", options).enable("table")
    # Escaped signs stay apart from the text around them, so that they raise no warning.
    markdown.disable(["text_join", "html_block"])
    markdown.options["inline_definitions"] = True
    markdown.inline.terminator_re = INLINE_SIGNS
    blocks = markdown.block.ruler
    blocks.at("table", table, {"alt": ["paragraph", "reference"]})
    blocks.at("lheading", _underlined_heading)
    if is_new:
        _add_format_2(markdown)
    else:
        blocks.before("table", "ours", block_rules.colons_at_margin, INTERRUPTS)
        markdown.core.ruler.after("block", "heading_anchors", attributes.heading_anchors)
    return markdown


def _add_format_2(markdown: MarkdownIt) -> None:
    markdown.enable("strikethrough")
    markdown.helpers = SimpleNamespace(  # type: ignore[assignment]
        parseLinkLabel=helpers.parseLinkLabel,
        parseLinkTitle=helpers.parseLinkTitle,
        parseLinkDestination=_destination,
    )
    markdown.block.ruler.before("table", "ours", _by_first_sign, INTERRUPTS)
    markdown.block.ruler.before("paragraph", "definitions", definitions, INTERRUPTS)
    markdown.core.ruler.after("block", "opening_marks", block_rules.opening_marks)
    markdown.inline.ruler.after("image", "footnote_mark", _footnote_mark)
    markdown.inline.ruler.push("attributes", attributes.inline_rule)


def _destination(text: str, start: int, stop: int) -> Any:
    """Python-Markdown and kramdown take the spaces in `[map](Old Town.png)`."""
    result = helpers.parseLinkDestination(text, start, stop)
    is_cut = text.startswith(" ", result.pos)
    if is_cut and (found := SPACED_FILE.match(text, start, stop)):
        result.ok, result.pos, result.str = True, found.end(), found[0]
    return result


def _by_first_sign(state: StateBlock, start: int, end: int, silent: bool) -> bool:
    """Each block rule is tried on nearly every line, so ours share one."""
    position = state.bMarks[start] + state.tShift[start]
    found = BLOCK_RULES.get(state.src[position : position + 1])
    if not found or state.is_code_block(start):
        return False
    return any(rule(state, start, end, silent) for rule in found)


def _underlined_heading(state: StateBlock, start: int, end: int, silent: bool) -> bool:
    """The rule walks through each paragraph, which is wasted on a page with no underline."""
    known = state.env.setdefault("has underline", {})
    if state.src not in known:
        known[state.src] = bool(UNDERLINE.search(state.src))
    return known[state.src] and lheading(state, start, end, silent)


def _footnote_mark(state: StateInline, silent: bool) -> bool:
    """The plugin's rule numbers the notes as it goes, and is slow on a run of `[^`."""
    found = FOOTNOTE_MARK.match(state.src, state.pos, state.posMax)
    # Unseen while a link's label is measured, a mark may stand inside one.
    if silent or not found:
        return False
    state.push("footnote_mark", "", 0).content = found[1]
    state.pos = found.end()
    return True
