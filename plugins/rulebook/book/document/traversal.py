"""Going through a tree, for its nodes or its text."""

import dataclasses
from collections.abc import Container, Iterable, Iterator
from functools import cache
from typing import Any

from rulebook.book.document.inlines import Badge, Break, Code, Dice
from rulebook.core.text import marked_like


def walk(nodes: Iterable[object]) -> Iterator[object]:
    """Every node and string under `nodes`, in reading order."""
    stack = list(nodes)[::-1]
    while stack:
        node = stack.pop()
        if isinstance(node, str):
            yield node
        elif isinstance(node, tuple):
            stack += node[::-1]
        else:
            yield node
            kind: type = type(node)
            for name in branches(kind)[::-1]:
                stack += getattr(node, name)[::-1]


def nodes_of(kinds: Container[type], nodes: Iterable[object]) -> list[Any]:
    """Those that `walk` would give, of some classes only. It is quicker than sifting them."""
    found: list[Any] = []
    _gather(kinds, nodes, found)
    return found


def _gather(kinds: Container[type], nodes: Iterable[Any], found: list[Any]) -> None:
    for node in nodes:
        kind: type = type(node)
        if kind is tuple:
            _gather(kinds, node, found)
        elif isinstance(node, str):
            if str in kinds:
                found.append(node)
        else:
            if kind in kinds:
                found.append(node)
            for name in branches(kind):
                if branch := getattr(node, name):
                    _gather(kinds, branch, found)


@cache
def branches(kind: type) -> list[str]:
    """A node's fields that hold other nodes, in reading order."""
    order = ("title", "children", "corner", "blocks", "head", "rows", "foot", "pairs", "items")
    fields = {each.name: each.type for each in dataclasses.fields(kind)}
    return [name for name in (*order, "cards", "fallback") if fields.get(name, str) is not str]


def plain(nodes: Iterable[object]) -> str:
    """The text under `nodes`, without styling. It is `Untranslated` if it starts so."""
    if type(nodes) is tuple and len(nodes) == 1 and isinstance(nodes[0], str):
        return nodes[0]
    runs = [node if isinstance(node, str) else _own_text(node) for node in walk(nodes)]
    return marked_like(next(filter(None, runs), ""), "".join(runs))


def _own_text(node: object) -> str:
    if isinstance(node, Code | Badge):
        return node.text
    return node.shown if isinstance(node, Dice) else " " if isinstance(node, Break) else ""
