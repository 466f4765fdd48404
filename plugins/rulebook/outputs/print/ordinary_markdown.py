"""What ordinary Markdown leaves unsaid, and a book needs."""

from collections.abc import Iterable
from dataclasses import replace
from pathlib import PurePosixPath
from typing import Any

from rulebook.book import document as doc
from rulebook.book.content import is_markdown
from rulebook.book.markdown.tree_rewrite import inside, rewrite
from rulebook.core.findings import Finding, Place, Severity


def completed(page: doc.Page, findings: list[Finding]) -> doc.Page:
    """An image or a heading without words is printed with a warning, not refused."""

    def warn(code: str, place: Place | None, **params: object) -> None:
        findings.append(Finding(code, place or Place(page.source), params, Severity.WARNING))

    def change(node: Any) -> Iterable[Any] | None:
        match node:
            case doc.Image() if not node.alt.strip():
                warn("missing-alt", node.place, image=node.file)
                return [replace(node, alt=PurePosixPath(node.file).name)]
            case doc.Figure((*anchors, doc.FileLink() as link), layout="left" | "right"):
                # Its width is what leaves room for the text.
                return [inside(replace(node, children=(*anchors, *link.children)), change)]
            case doc.FileLink(file, (doc.Image() as image,)) if image.file == file:
                # A thumbnail: on paper, nobody can open it to see it larger.
                return [replace(node, children=rewrite([replace(image, width="")], change))]
            case doc.Heading() if not doc.plain(node.children).strip():
                children = rewrite(node.children, change)
                if node.number:
                    return [replace(node, children=(node.number, *children), number="")]
                if not any(isinstance(each, doc.Image) for each in doc.walk(children)):
                    warn("empty-heading", node.place)
                return [doc.Paragraph((doc.Anchor(node.anchor), *children))]
            case doc.Table() if _has_head_in_bold(node):
                head = rewrite(node.rows[0], _without_bold)
                spans = tuple(replace(each, row=each.row - 1) for each in node.spans)
                return [inside(replace(node, head=head, rows=node.rows[1:], spans=spans), change)]
        return None

    return replace(page, blocks=rewrite(page.blocks, change)) if is_markdown(page.source) else page


def _has_head_in_bold(table: doc.Table) -> bool:
    """Under an empty head, a first row in bold is the real one, which each page must repeat."""
    if any(table.head) or len(table.rows) < 2:
        return False
    if any(span.row == 0 or (span.row == 1 and span.rows > 1) for span in table.spans):
        return False
    first, second = ([cell for cell in row if cell] for row in table.rows[:2])
    # A head's links are dropped, so a row that has some stays a row.
    has_links = any(isinstance(it, doc.Link | doc.Ref | doc.FileLink) for it in doc.walk(first))
    return len(first) > 1 and _are_bold(first) and not _are_bold(second) and not has_links


def _are_bold(cells: Iterable[doc.Inlines]) -> bool:
    return all(isinstance(each, doc.Strong) for cell in cells for each in cell)


def _without_bold(node: Any) -> doc.Inlines | None:
    return node.children if isinstance(node, doc.Strong) else None
