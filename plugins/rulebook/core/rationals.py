"""Exact numbers of either sign, as people write them."""

import re
from fractions import Fraction
from unicodedata import normalize

from rulebook.core.findings import RefusalError

DIGITS = "[0-9]{1,15}"
VULGAR = "[¼-¾⅐-⅞]"


class Rational(Fraction):
    """In a file: `2`, `-0.5`, `0,25`, `3/4`, `1 1/2` or `1½`. A `Fraction` field is stricter."""

    __slots__ = ()


def read_rational(text: str) -> Rational:
    spaced = re.sub(f"(?<=[0-9])(?={VULGAR})", " ", re.sub("^[−–]", "-", text))
    written = re.sub(VULGAR, lambda it: normalize("NFKC", it[0]), spaced).replace("⁄", "/")
    if re.fullmatch(r"[+-]?[1-9][0-9]{0,2}([.,][0-9]{3})+", written):
        raise RefusalError("ambiguous-number", text=text)
    if re.fullmatch(rf"[+-]?(?:{DIGITS}|(?:{DIGITS})?[.,]{DIGITS})", written):
        return Rational(written.replace(",", "."))
    found = re.fullmatch(rf"([+-]?)(?:({DIGITS}) )?({DIGITS}) ?/ ?({DIGITS})", written)
    if not found or not int(found[4]):
        raise RefusalError("not-a-fraction", text=text)
    size = int(found[2] or 0) + Fraction(int(found[3]), int(found[4]))
    return Rational(-size if found[1] == "-" else size)


def plain_number(number: int | Fraction) -> int | str:
    """For JSON: a whole number, or a fraction's text."""
    return int(number) if number.denominator == 1 else str(number)
