"""Gathers the credits of a book's pictures."""

from collections import defaultdict
from dataclasses import replace
from typing import Any

from rulebook.book.document import Anchor, Image, nodes_of
from rulebook.book.markdown.tree_rewrite import rewrite
from rulebook.outputs.print.model import ArtCredit, Binding, Chapter


def with_art_credits(binding: Binding) -> Binding:
    """Each picture that has a credit is followed by an `Anchor`, which its `ArtCredit` lists."""
    anchors: dict[str, list[str]] = defaultdict(list)
    total = 0

    def change(node: Any) -> list[Any] | None:
        nonlocal total
        if not (isinstance(node, Image) and node.credit.strip()):
            return None
        total += 1
        anchors[" ".join(node.credit.split())].append(f"art-{total}")
        return [node, Anchor(f"art-{total}")]

    def anchored(chapter: Chapter) -> Chapter:
        if not any(image.credit for image in nodes_of({Image}, chapter.blocks)):
            return chapter
        return replace(chapter, blocks=rewrite(chapter.blocks, change))

    divisions = tuple((title, tuple(map(anchored, run))) for title, run in binding.divisions)
    credits = tuple(ArtCredit(credit, tuple(each)) for credit, each in anchors.items())
    imprint = replace(binding.imprint, art_credits=credits)
    return replace(binding, divisions=divisions, imprint=imprint)
