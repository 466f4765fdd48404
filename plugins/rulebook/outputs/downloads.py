"""What one output hands to the site, for its download page."""

from dataclasses import dataclass
from pathlib import Path


@dataclass(frozen=True)
class Download:
    """A finished file. `kind` is `pdf`, `epub` or `handout`; `title` is in its language."""

    path: Path
    game: str
    lang: str
    kind: str
    title: str
