"""An id is the name of a file and part of an address, so it must work as both, on any system."""

import re
from functools import lru_cache

from rulebook.core.findings import FieldPath, Problem
from rulebook.core.text import fold, slug

# Windows stops at 260 characters for the whole path, the checkout's own folder included.
LONGEST_ID = 120
LONGEST_MADE_ID = 80
# No file or folder may have a device's name on Windows, whatever its ending.
DEVICE = re.compile("con|prn|aux|nul|com[0-9]|lpt[0-9]")
# A page of this name has the address of its folder.
INDEX = "index"


def is_id(text: str) -> bool:
    return bool(re.fullmatch("[a-z0-9]+(-[a-z0-9]+)*", text))


@lru_cache(maxsize=4096)
def id_for(name: str) -> str:
    """The id of a file named `Cota de malla` or `cañón`. Any other name is left to be refused.

    `potion - copy` and `potion (1)` are among those, as they are seldom meant to be in the book.
    """
    plain = re.sub("[ _]", "-", re.sub("['’]", "", fold(name)))
    return plain if is_id(plain) else name


def usable_id(name: str, longest: int = LONGEST_MADE_ID) -> str:
    """An id made from a name; nothing if it has no letters or digits to make one from."""
    key = slug(name)[:longest].rstrip("-")
    return f"{key}-1" if key == INDEX or DEVICE.fullmatch(key) else key


def id_problem(key: str, path: FieldPath = (), is_page: bool = False) -> Problem | None:
    """Why `key` cannot name a file. `is_page` says that it names an entry with its own page."""
    params = {"id": key, "good": usable_id(key) or "item"}
    if not is_id(key):
        return Problem("bad-id", path, params)
    if len(key) > LONGEST_ID:
        return Problem("long-id", path, {**params, "count": len(key), "limit": LONGEST_ID})
    if DEVICE.fullmatch(key):
        return Problem("device-id", path, params)
    return Problem("index-id", path, params) if is_page and key == INDEX else None
