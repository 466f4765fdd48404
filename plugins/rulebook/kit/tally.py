"""A tally as a table: one row to a line, one column to a currency, and the totals at its foot."""

from collections.abc import Iterable, Sequence

from rulebook.book.document import Inline, Inlines, Row, Table, row
from rulebook.book.interface.context import Context

# What heads a row, and its figure in each currency.
Priced = tuple[Inline | Inlines, Iterable[object]]


def tally_table(
    context: Context,
    head: Sequence[str],
    lines: Iterable[Priced],
    totals: Iterable[Priced],
    caption: str = "",
    role: str = "tally",
    zero: str = "—",
) -> Table:
    """`zero` stands for a line's figure in a currency that it does not spend."""

    def rows(priced: Iterable[Priced], nothing: str) -> tuple[Row, ...]:
        return tuple(
            row(label, *[context.name(each or nothing) for each in figures])
            for label, figures in priced
        )

    numeric = tuple(range(1, len(head)))
    return Table(row(*head), rows(lines, zero), caption, rows(totals, "0"), numeric, role)
