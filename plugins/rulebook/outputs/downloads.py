"""What one output hands to the site, for its download page."""

from dataclasses import dataclass, field
from pathlib import Path

from rulebook.core.schema import ADDED


@dataclass(frozen=True)
class Download:
    """A finished file. `kind` is `pdf`, `epub` or `handout`; `title` is in its language.

    `details` say which edition it is, with its ISBN.
    """

    path: Path
    game: str
    lang: str
    kind: str
    title: str
    details: tuple[str, ...] = field(default=(), metadata=ADDED)
