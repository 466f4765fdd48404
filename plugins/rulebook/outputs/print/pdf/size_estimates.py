"""Estimates of size, in characters, so that Typst need not lay anything out twice."""

from collections.abc import Iterable, Iterator
from itertools import islice, product

from rulebook.book import document as doc
from rulebook.outputs.print.model import Chapter, Jump

LINE = 70
PICTURE = 40 * LINE
WIDTHS = (
    dict.fromkeys(" \xa0.,:;()'ijlí", 0.58)
    | dict.fromkeys("ftr", 0.75)
    | dict.fromkeys("mwMW%—", 1.8)
)
PAGE_NUMBER = "\xa0(p.\xa0000)"


def weight(nodes: Iterable[object]) -> int:
    """About how many characters of prose would take the same room."""
    total = 0
    for node in doc.walk(nodes):
        match node:
            case str():
                total += len(node)
            case doc.Code() | doc.Badge():
                total += len(node.text) + 3
            case doc.Dice():
                total += len(node.shown)
            case doc.Listing():
                total += len(node.text) + LINE * node.text.count("\n")
            case doc.Table():
                total += LINE * (len(node.rows) + len(node.foot) + 3)
            case doc.Facts():
                total += LINE * len(node.pairs) // 2
            case doc.Chart():
                total += LINE * (len(node.categories) + 4 if node.kind == "stacked" else 12)
            case doc.Diagram():
                total += LINE * 4 * len(node.boxes)
            case doc.Image():
                total += PICTURE
            case doc.Heading() | doc.Card() | doc.Panel():
                total += LINE
            case doc.Paragraph() | doc.Break():
                total += LINE // 2
    return total


def weights_before(chapters: Iterable[Chapter]) -> dict[str, int]:
    """By anchor, about how much of the book comes before it."""
    found, total = {}, 0
    for chapter in chapters:
        found[chapter.anchor] = total
        for block in chapter.blocks:
            for node in doc.nodes_of({doc.Heading, doc.Anchor}, [block]):
                found[node.anchor if isinstance(node, doc.Heading) else node.id] = total
            total += weight([block])
    return found


def column_widths(table: doc.Table) -> list[tuple[float, float]]:
    """For each column, the least width that it can take and the width that it would like."""
    rows = (*table.rows, *table.foot)
    # A cell across several columns says little about any one of them.
    wide = {(span.row, span.column) for span in table.spans if span.columns > 1}
    widths = []
    for n in range(max(map(len, (table.head, *rows)))):
        cells = [
            _lines(row[n]) for y, row in enumerate(rows, 1) if n < len(row) and (y, n) not in wide
        ]
        head = _lines(table.head[n]) if n < len(table.head) and (0, n) not in wide else []
        lines = [line for cell in cells for line in cell]
        words = [word for line in (*head, *lines) for word in line.split(" ")]
        least = min(max(map(_width, words), default=1), 24)
        lengths = list(map(_width, lines)) or [0]
        longest, mean = max(lengths), sum(lengths) / len(lengths)
        # One long cell should wrap rather than widen its whole column.
        wanted = min(longest, max(2 * mean, 24))
        title = min(max(map(_width, head), default=0), 14)
        # Text that follows figures stands further off from them.
        apart = 1.5 * (n - 1 in table.numeric and n not in table.numeric)
        widths.append((least + apart, max(least, wanted, title) + apart))
    return widths


def covered_cells(table: doc.Table) -> Iterator[tuple[int, int]]:
    """The row and column of each cell that lies under another."""
    for span in table.spans:
        rows = range(span.row, span.row + span.rows)
        yield from islice(product(rows, range(span.column, span.column + span.columns)), 1, None)


def _width(text: str) -> float:
    return sum(WIDTHS.get(letter, 1.35 if letter.isupper() else 1.1) for letter in text)


def _lines(cell: doc.Inlines) -> list[str]:
    text = ""
    for node in cell:
        # A picture has no letters, and would otherwise get no room.
        text += "M" * 7 * sum(isinstance(each, doc.Image) for each in doc.walk([node]))
        text += "\n" if isinstance(node, doc.Break) else doc.plain([node])
        text += f" {PAGE_NUMBER}" if isinstance(node, Jump) and node.kind != "term" else ""
    return text.split("\n")
