"""A random table's column of chances, as every output shows it."""

from dataclasses import replace
from fractions import Fraction

from rulebook.book.document import Inlines, Styled, Table
from rulebook.core.wording import with_percent_sign
from rulebook.kit.dice.odds import percent_figure

LARGEST_DENOMINATOR = 10_000


def chance_words(chance: Fraction, lang: str) -> tuple[str, ...]:
    """A percentage and, if that is rounded, the fraction, unless it is too long to read."""
    percentage = with_percent_sign(percent_figure(chance, lang))
    if 1000 % chance.denominator == 0 or chance.denominator > LARGEST_DENOMINATOR:
        return (percentage,)
    return percentage, f"({chance})"


def with_chances(table: Table, lang: str) -> Table:
    """The table with its `chances`, if it has any, as its last column."""
    if table.chances is None:
        return table
    cells = (_cell(*chance_words(each, lang)) for each in table.chances.values)
    return replace(
        table,
        head=(*table.head, (table.chances.title,)),
        rows=tuple((*row, cell) for row, cell in zip(table.rows, cells, strict=True)),
        numeric=(*table.numeric, len(table.head)),
        chances=None,
    )


def _cell(percentage: str, fraction: str = "") -> Inlines:
    return (percentage, " ", Styled("small", (fraction,))) if fraction else (percentage,)
