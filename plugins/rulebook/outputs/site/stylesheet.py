"""Our styles, rewritten to live inside another theme: they reach only what is ours, and win there.

Each selector gains a condition with the weight of one id. That outweighs the theme's rules, and
keeps the order that ours have among themselves.
"""

import re
from collections.abc import Iterable, Iterator
from functools import lru_cache
from itertools import groupby
from typing import Any

import tinycss2

Node = Any
OURS = ":is(.rulebook,.rulebook *,#_)"
# Prose keeps the theme's type. Only within these do our rules for bare elements apply.
ROOTS = (
    "rulebook-tool,rulebook-catalogue,.cards,.facts,.scrolls,.chart,.chips,.folded,.outline,"
    ".panel:not(.callout,.quote,.tab),.trail,.search,.printout,.colophon,.broken"
)
# The last part implies the first two. They spare what is redrawn most from trying every root on
# each of its ancestors, which is nearly half of the cost of styling it.
WIDGETS = f":where(rulebook-tool *,rulebook-catalogue *,:is({ROOTS}),:is({ROOTS}) *){OURS}"
# The theme's rules are undone there. A picture's own attributes are styles too, and must stay.
RESET = (
    f":where(:not(svg,svg *,img)){WIDGETS},{WIDGETS}::before,{WIDGETS}::after,{WIDGETS}::marker"
    "{all:revert}"
).encode()
GROUPS = ("media", "supports", "container", "layer")


@lru_cache(maxsize=64)
def scoped(sheet: bytes, rem: float) -> bytes:
    """`rem` is the browser's own text size, as a share of the theme's."""
    rules, _ = tinycss2.parse_stylesheet_bytes(sheet, skip_comments=True, skip_whitespace=True)
    return "\n".join(_rules(rules, rem)).encode()


def _rules(rules: Iterable[Node], rem: float) -> Iterator[str]:
    for rule in rules:
        if rule.type == "qualified-rule":
            _resize(rule.content, rem)
            yield _rule(rule)
        elif rule.type == "at-rule" and rule.lower_at_keyword in GROUPS and rule.content:
            # Unlike a media query's, a container query's rem is the theme's.
            _resize(rule.prelude if rule.lower_at_keyword == "container" else (), rem)
            inner = "\n".join(_rules(tinycss2.parse_rule_list(rule.content, True, True), rem))
            yield f"@{rule.at_keyword}{tinycss2.serialize(rule.prelude)}{{{inner}}}"
        elif rule.type == "at-rule":
            yield rule.serialize()


def _rule(rule: Node) -> str:
    if tinycss2.serialize(rule.prelude).strip() == ":root":
        # Variables harm nobody. Whether the page is light or dark is for the theme to say.
        declared = tinycss2.parse_blocks_contents(rule.content, True, True)
        variables = (it for it in declared if it.type == "declaration" and it.name[:2] == "--")
        return f":root{{{';'.join(each.serialize() for each in variables)}}}"
    parts = groupby(rule.prelude, lambda token: token == ",")
    selectors = (_selector(list(tokens)) for is_comma, tokens in parts if not is_comma)
    return f"{','.join(selectors)}{{{tinycss2.serialize(rule.content)}}}"


def _selector(tokens: list[Node]) -> str:
    text = str(tinycss2.serialize(tokens)).strip()
    element, colons, pseudo = text.partition("::")
    condition = OURS if re.search(r"[.\[]|rulebook-", element) else WIDGETS
    return f"{element}{condition}{colons}{pseudo}"


def _resize(tokens: Iterable[Node], rem: float) -> None:
    for token in tokens:
        if token.type == "dimension" and token.lower_unit == "rem":
            token.representation = f"{token.value * rem:.4g}"
        else:
            _resize(getattr(token, "arguments", None) or getattr(token, "content", ()), rem)
