"""What a publisher asks of a printer's run, and what it gives.

They stand apart from the code that makes the files, whose PDF libraries no other run needs.
"""

from dataclasses import dataclass

from rulebook.outputs.print.printers.figures import Printer


@dataclass(frozen=True)
class Commission:
    """`spine` is its width in inches, if the publisher gives it."""

    printer: Printer
    spine: float | None = None


@dataclass(frozen=True)
class Paperback:
    """`gutter` and `spine` are in inches."""

    interior: bytes
    cover: bytes
    pages: int
    gutter: float
    spine: float
    is_lettered: bool
