"""A table's elements, from pipes or from HTML, as a `Table` whose rows are all as long."""

import re
from collections.abc import Callable, Iterator

from rulebook.book import document as doc
from rulebook.book.markdown.syntax.elements import Element
from rulebook.core.findings import RefusalError

# Short rows and spans stand for cells that nobody typed, so a small file could ask for millions.
MOST_EMPTY_CELLS = 65_536
PARTS = ("thead", "tbody", "tfoot")
RIGHT = re.compile(r"text-align\s*:\s*right")

Line = Callable[[Element], doc.Inlines]


def strays(table: Element) -> Iterator[Element]:
    """What is in a table but in none of its cells. As in a browser, it goes before the table."""
    for child in table.elements:
        if child.tag in (*PARTS, "tr"):
            yield from strays(child)
        elif child.tag not in ("td", "th"):
            yield child


def read_table(table: Element, line: Line) -> doc.Blocks:
    """`line` reads a cell. Raises `RefusalError` if the table is too large."""
    parts: dict[str, list[list[Element]]] = {part: [] for part in PARTS}
    for part, cells in _rows(table, "tbody"):
        parts[part].append(cells)
    head, body, foot = parts.values()
    rows = [*head, *body, *foot]
    if not any(rows):
        return ()
    if not table.html and not head and list(map(len, rows)) == [1]:
        # kramdown boxes a lone `| line`, and authors use that to set a remark apart.
        return (doc.Panel("quote", (doc.Paragraph(line(rows[0][0])),)),)
    has_head = bool(head or (body and all(cell.tag == "th" for cell in body[0])))
    # A cell cannot reach from the head into the body, so such a head is drawn as a row.
    if not has_head or (len(rows) > 1 and any(_size(cell, "rowspan") > 1 for cell in rows[0])):
        rows.insert(0, [])
    end = max(len(rows) - len(foot), 1)
    grid, spans = _grid(rows, end, int(0 if table.html else table.attributes["columns"]), line)
    numeric = _numeric(table, rows)
    role = "wide" if "wide" in table.attributes.get("class", "").split() else ""
    return (doc.Table(grid[0], grid[1:end], "", grid[end:], numeric, role, spans=spans),)


def _rows(holder: Element, part: str) -> Iterator[tuple[str, list[Element]]]:
    loose = [each for each in holder.elements if each.tag in ("td", "th")]
    if loose or holder.tag == "tr":
        yield part if holder.html else holder.attributes["part"], loose
    for child in holder.elements:
        if child.tag in (*PARTS, "tr"):
            yield from _rows(child, part if child.tag == "tr" else child.tag)


def _size(cell: Element, name: str) -> int:
    text = cell.attributes.get(name, "").strip()
    return max(int(text), 1) if re.fullmatch("[0-9]{1,9}", text) else 1


def _grid(
    rows: list[list[Element]], foot: int, width: int, line: Line
) -> tuple[tuple[doc.Row, ...], tuple[doc.Span, ...]]:
    """`foot` is the first row of the foot, where a span from the body stops."""
    filled: list[dict[int, doc.Inlines]] = [{} for _ in rows]
    spans, covered = [], 0
    for y, cells in enumerate(rows):
        x = 0
        for cell in cells:
            while x in filled[y]:
                x += 1
            if cell.attributes:
                tall = min(_size(cell, "rowspan"), (foot if y < foot else len(rows)) - y)
                wide = _size(cell, "colspan")
                covered += tall * wide - 1
                _check(covered)
                wide = next((n for n in range(wide) if x + n in filled[y]), wide)
                for below in filled[y : y + tall]:
                    below.update(dict.fromkeys(range(x, x + wide), ()))
                spans += [doc.Span(y, x, tall, wide)] if tall * wide > 1 else []
            text = line(cell)
            # Only the first row and the first column are drawn as heads.
            filled[y][x] = (doc.Strong(text),) if text and x and y and cell.tag == "th" else text
    width = max(width, *(max(row, default=0) + 1 for row in filled))
    _check(width * len(rows) - sum(map(len, rows)))
    return tuple(tuple(row.get(x, ()) for x in range(width)) for row in filled), tuple(spans)


def _check(empty_cells: int) -> None:
    if empty_cells > MOST_EMPTY_CELLS:
        raise RefusalError("table-too-large", limit=MOST_EMPTY_CELLS)


def _numeric(table: Element, rows: list[list[Element]]) -> tuple[int, ...]:
    """In HTML each cell has its own alignment. The last of the fullest rows speaks for all."""
    if not table.html:
        return tuple(map(int, table.attributes["right"].split()))
    fullest: list[Element] = max(rows[::-1], key=len)
    return tuple(
        x
        for x, cell in enumerate(fullest)
        if cell.attributes.get("align") == "right" or RIGHT.search(cell.attributes.get("style", ""))
    )
