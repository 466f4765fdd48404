"""Callouts, admonitions and tabs, as panels."""

from collections.abc import Iterable, Iterator
from itertools import groupby

from rulebook.book import document as doc
from rulebook.book.interface.context import Context

CALLOUTS = ("rule", "example", "note", "warning", "optional")
# Material's and GitHub's kinds of admonition. Any other is a note that has the kind for a title.
ROLES = {
    kind: role
    for role, kinds in {
        "note": "abstract check done faq help hint info question success summary tip tldr todo",
        "warning": "attention bug caution danger error fail failure missing",
        "rule": "important",
        "quote": "cite quote",
    }.items()
    for kind in kinds.split()
} | {role: role for role in CALLOUTS}


def default_title(context: Context, kind: str) -> doc.Inlines:
    if kind in ROLES:
        return (context.say(f"callout.{kind}" if kind in CALLOUTS else f"admonition.{kind}"),)
    return (kind.capitalize(),)


def admonition(kind: str, fold: str, blocks: doc.Blocks, title: doc.Inlines) -> doc.Panel:
    """`fold` is empty, `folded` or `unfolded`."""
    role = ROLES.get(kind, "note")
    if fold:
        return doc.Panel(role, (doc.Panel(fold, blocks, title),))
    return doc.Panel(role, blocks, title)


def with_tabs_joined(blocks: Iterable[doc.Block]) -> Iterator[doc.Block]:
    """Tabs that follow one another are one set, unless a `first-tab` starts another."""
    for are_tabs, run in groupby(blocks, _is_tab):
        if not are_tabs:
            yield from run
            continue
        sets: list[list[doc.Block]] = []
        for tab in run:
            if isinstance(tab, doc.Panel) and tab.role == "first-tab":
                sets.append([doc.Panel("tab", tab.blocks, tab.title)])
            elif sets:
                sets[-1].append(tab)
            else:
                sets.append([tab])
        yield from (doc.Panel("tabs", tuple(each)) for each in sets)


def _is_tab(block: doc.Block) -> bool:
    return isinstance(block, doc.Panel) and block.role in ("tab", "first-tab")
