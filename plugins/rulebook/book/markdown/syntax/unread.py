"""Syntax of other tools, which a chapter would show as typed."""

import re
from collections.abc import Iterator

from markdown_it.token import Token

# Each kind is named by the phrase `syntax.KIND`, and `syntax.KIND.fix` says what to write instead.
AT_LINE_START = {
    "snippet": r"-+8<-+",
    "abbreviation": r"\*\[[^\]\n]{1,80}\]:",
    "block": r"///+ *[a-z]+",
    "directive": r"::[a-z][\w-]*(?= |$)|::: ?[a-z]+|:::$",
    "admonition": r"""(?:!!!|\?\?\?\+?) [a-z]+(?: "|$)|=== ["']""",
    "definition": r": {1,3}(?=\S)",
    "comment": r"\[(?://|comment|_)\]: *(?:#|<>)",
    "address": r"\[[^\]\n]{1,80}\]: +(?:https?://|\S{1,200}\.md\b)",
    "heading": r"#{2,6}[^\W_]+",
    "table": r"\|? ?:?-{3,}:? ?\|[-|: ]*$",
    "grid": r"\+[-=]{3,}\+",
}
ANYWHERE = {
    "template": r"\{\{[^\n}]{0,60}(?:\}\})?|\{%[^\n}]{0,60}\}?",
    "attributes": r"\{:[^\n}]{0,60}\}",
    "footnote": r"\[\^[^\]\n]{1,60}\]|\^\[[^\]\n]{0,60}\]?",
    "maths": r"\$\$(?<![^\n]\$\$) *$|\$\$(?=[^$]{0,200}[\\^_={])[^$]{1,200}\$\$"
    r"|\$(?![\s$])(?=[^$\n]{0,200}(?:\\[a-z]{2}|[\^_=]))[^$\n]{1,200}(?<!\s)\$(?!\d)"
    r"|\\[(\[](?=[^\n]{0,80}\\[a-z]{2})[^\n]{1,200}?\\[)\]]",
    "wiki-link": r"\[\[[^\W\d][^\[\]\n]{0,80}\]\]",
    "emoji": r":(?<![\w:]:)[a-z][a-z0-9_-]{2,60}:(?![\w:])",
    "style": r"==(?<![\w=]==)\w[^=\n]{0,200}(?<!\s)==(?![\w=])|\^\^\w[^^\n]{0,200}\^\^"
    r"|\+\+(?<![\w+]\+\+)[a-z][\w+-]{0,40}\+\+|~(?<=\w~)\w{1,10}~|\^(?<=\w\^)\w{1,10}\^(?!\d)"
    r"|\{(?:\+\+|--|>>)[^\n}]{1,60}\}",
}
KINDS = (*AT_LINE_START, *ANYWHERE)
PATTERN = re.compile(
    "|".join(
        [
            *(f"^(?P<k{KINDS.index(kind)}>{form})" for kind, form in AT_LINE_START.items()),
            *(f"(?P<k{KINDS.index(kind)}>{form})" for kind, form in ANYWHERE.items()),
        ]
    ),
    re.MULTILINE,
)
# Most text has none of these signs, and is spared the long pattern.
SIGNS = re.compile(r"[$^~#|\\]|\{[^=]|:\S|\[\[|\]:|==|\+[-+]|8<|///|!!!|\?\?\?|\n *:|^:")
# What format 2 would read, and format 1 shows as typed.
FORMAT_2 = re.compile(
    "|".join(
        [
            *(f"^(?:{AT_LINE_START[it]})" for it in ("directive", "definition", "comment")),
            r'^(?:(?:!!!|\?\?\?\+?) ?[a-z]+(?: "|$)|===[+!]{0,2} ")',
            r"^\[(?:TOC\]$|![A-Za-z]+\]|[ xX]\](?= ))",
            r"\[\^[^\s\[\]]{1,100}\]|~~[^\s~][^\n~]{0,200}(?<!\s)~~",
            r"\{(?::[^:]| ?[#.][^\W\d]| ?width=)[^\n}]{0,60}\}"
            r"|(?<=\ufffc)\{ ?(?:\.[^\W\d]|(?:width|align|caption|credit)=)[^\n}]{0,60}",
        ]
    ),
    re.MULTILINE,
)
DRAWN_FENCES = {
    **dict.fromkeys(("mermaid", "plantuml", "puml", "graphviz", "dot", "vegalite"), "diagram"),
    **dict.fromkeys(("math", "katex"), "maths"),
}
SNIPPET = re.compile(f"^ *({AT_LINE_START['snippet']})", re.MULTILINE)
HIDDEN = "\ufffc"


def in_text(inline: Token) -> Iterator[tuple[str, str]]:
    """Each kind of unread syntax in a paragraph, with its first piece. Code and escapes pass."""
    if not SIGNS.search(inline.content):
        return
    seen, typed = set(), "".join(map(_as_typed, inline.children or ()))
    # The signs may all have been in links' addresses.
    for found in PATTERN.finditer(typed) if SIGNS.search(typed) else ():
        kind = KINDS[int(str(found.lastgroup)[1:])]
        if kind not in seen:
            seen.add(kind)
            yield kind, found[0].partition(HIDDEN)[0].partition("\n")[0].strip()


def in_format_1(inline: Token) -> Iterator[tuple[str, str]]:
    """As `in_text`, unless the paragraph holds what format 2 would read."""
    if found := FORMAT_2.search("".join(map(_as_typed, inline.children or ()))):
        yield "format-2", found[0].partition(HIDDEN)[0].strip()
    else:
        yield from in_text(inline)


def in_fence(fence: Token) -> Iterator[tuple[str, str]]:
    language = next(iter(fence.info.split()), "")
    if language in DRAWN_FENCES:
        yield DRAWN_FENCES[language], language
    if found := SNIPPET.search(fence.content):
        yield "snippet", found[1]


def _as_typed(token: Token) -> str:
    # A backslash before a letter escapes nothing.
    if token.type == "text" or (token.type == "text_special" and token.content == token.markup):
        return token.content
    if token.type in ("softbreak", "hardbreak"):
        return "\n"
    # These four open and close maths, and are escapes only to CommonMark.
    return token.markup if token.markup in ("\\(", "\\)", "\\[", "\\]") else HIDDEN
