"""An ISBN as people type and paste it, and its check digit."""

import re
import unicodedata
from dataclasses import dataclass

from rulebook.core.findings import RefusalError

LABEL = re.compile(r"^E?[- ]?ISBN(?:[- ]?1[03](?=[: ]))?[: -]*")
SHAPE = re.compile("97[89][0-9]{9}[0-9X]|[0-9]{9}[0-9X]")


@dataclass(frozen=True)
class Isbn:
    """`text` keeps its owner's grouping, with plain hyphens: only an agency's tables could tell it.

    `number` is its 13 digits, which the two lengths of one ISBN share.
    """

    text: str
    number: str


def read_isbn(typed: str) -> Isbn:
    """Raises `RefusalError` if it is not an ISBN, or its last digit does not agree."""
    text = "-".join(re.findall("[^ -]+", LABEL.sub("", _plain(typed))))
    digits = text.replace("-", "")
    if not SHAPE.fullmatch(digits):
        # A spreadsheet drops the zero that many ISBN-10s start with.
        if SHAPE.fullmatch(whole := f"0{digits}") and _check_digit(whole[:-1]) == whole[-1]:
            raise RefusalError("isbn-lost-zero", text=typed, example=whole)
        raise RefusalError("bad-isbn", text=typed)
    if (right := _check_digit(digits[:-1])) != digits[-1]:
        raise RefusalError("isbn-digit", text=typed, last=digits[-1], expected=right)
    first = f"978{digits[:-1]}"[-12:]
    return Isbn(text, first + _check_digit(first))


def _plain(typed: str) -> str:
    """In capitals, with any dash or space as the keyboard's, and without invisible characters."""
    plain = {"Pd": "-", "Zs": " ", "Cf": "", "Pi": "", "Pf": ""}
    text = unicodedata.normalize("NFKC", typed).replace("\N{MINUS SIGN}", "-").upper()
    return "".join(plain.get(unicodedata.category(each), each) for each in text).strip()


def _check_digit(first: str) -> str:
    """The digit that follows the first 9 of an ISBN-10, or the first 12 of an ISBN-13."""
    if len(first) == 9:
        return "0123456789X"[sum(n * int(each) for n, each in enumerate(first, 1)) % 11]
    return str(-sum(int(each) * (3 if n % 2 else 1) for n, each in enumerate(first)) % 10)
