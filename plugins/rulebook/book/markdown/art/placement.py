"""Where the layouts that take a whole page's width may stand."""

from dataclasses import replace
from typing import TypeGuard

from rulebook.book import document as doc
from rulebook.book.markdown.tree_rewrite import rewrite
from rulebook.core.findings import Finding, Place, Severity

SPANNING = ("wide", "page", "opener")


def is_opener(block: doc.Block) -> TypeGuard[doc.Figure]:
    return isinstance(block, doc.Figure) and block.layout == "opener"


def placed(blocks: doc.Blocks, findings: list[Finding], is_chapter: bool) -> doc.Blocks:
    """Each opener right after its `#` heading. A layout that cannot hold is reported and undone."""

    def undone(figure: doc.Figure, code: str) -> doc.Figure:
        place = doc.nodes_of({doc.Image}, figure.children)[0].place or Place("")
        findings.append(Finding(code, place, {"text": f".{figure.layout}"}, Severity.WARNING))
        return replace(figure, layout="column")

    def within(node: object) -> list[doc.Figure] | None:
        if isinstance(node, doc.Figure) and node.layout in SPANNING:
            return [undone(node, "nested-layout")]
        return None

    if not is_chapter:
        return rewrite(blocks, within)
    blocks = tuple(it if isinstance(it, doc.Figure) else rewrite([it], within)[0] for it in blocks)
    openers = _openers(blocks)
    moved = set(openers.values())
    result = [blocks[openers[-1]]] if -1 in openers else []
    for index, block in enumerate(blocks):
        if index not in moved:
            result.append(undone(block, "stray-opener") if is_opener(block) else block)
        if index in openers:
            result.append(blocks[openers[index]])
    return tuple(result)


def _openers(blocks: doc.Blocks) -> dict[int, int]:
    """By the index of a `#` heading, that of its opener. The page's top is -1."""
    shown = [n for n, it in enumerate(blocks) if getattr(it, "role", "") != "anchor"]
    titles = {n for n, it in enumerate(blocks) if isinstance(it, doc.Heading) and it.level == 1}
    found: dict[int, int] = {}
    for before, index, after in zip([-1, *shown], shown, [*shown[1:], -1], strict=False):
        if not is_opener(blocks[index]):
            continue
        if before in titles and before not in found:
            found[before] = index
        elif after in titles:
            found[after] = index
        elif before == -1:
            found[-1] = index
    if titles and min(titles) in found:
        found.pop(-1, None)
    return found
