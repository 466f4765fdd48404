"""Formulas that a book writes in its data files, worked out in exact fractions.

Read one with `read_formula`, `check` it once against the types of its names, and then ask for its
`value` as often as needed. Each step raises `RefusalError`. No formula is ever run as Python.
"""

from rulebook.kit.engine.formulas.formula import Formula, read_formula
from rulebook.kit.engine.formulas.types import (
    ANY,
    DICE,
    NUMBER,
    TEXT,
    TRUTH,
    Function,
    Type,
    list_of,
    record_of,
    type_of,
)

__all__ = [
    "ANY",
    "DICE",
    "NUMBER",
    "TEXT",
    "TRUTH",
    "Formula",
    "Function",
    "Type",
    "list_of",
    "read_formula",
    "record_of",
    "type_of",
]
