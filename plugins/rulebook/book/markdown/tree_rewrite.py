"""A document tree with some of its nodes changed."""

import dataclasses
from collections.abc import Callable, Iterable
from typing import Any

from rulebook.book.document import Block, Card, Inline

Change = Callable[[Any], Iterable[Any] | None]
NODES = Block | Inline | Card


def _is_node(value: object) -> bool:
    return isinstance(value, NODES)


def rewrite(nodes: Iterable[Any], change: Change) -> tuple[Any, ...]:
    """`change` gives what replaces a node, or `None` to keep it and look inside."""
    result: list[Any] = []
    for node in nodes:
        if isinstance(node, tuple):
            result.append(rewrite(node, change))
        elif _is_node(node) and (changed := change(node)) is not None:
            result += changed
        else:
            result.append(inside(node, change))
    return tuple(result)


def inside(node: Any, change: Change) -> Any:
    """`node` with what it holds rewritten."""
    if isinstance(node, str) or not _is_node(node):
        return node
    held = {
        name: rewrite(value, change)
        for name, value in vars(node).items()
        if value and isinstance(value, tuple)
    }
    return dataclasses.replace(node, **held) if held else node
