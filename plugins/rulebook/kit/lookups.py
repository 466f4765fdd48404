"""An engine's answers, worked out in the build, for a page to look up before Python has loaded.

`static/js/lookups/tables.js` reads them.
"""

from collections import deque
from collections.abc import Callable, Hashable, Iterable, Mapping, Sequence
from dataclasses import dataclass, field
from functools import lru_cache, partial
from itertools import product
from random import Random
from typing import Any

from rulebook.book.interface.context import Context
from rulebook.book.interface.deferred import Deferred
from rulebook.core.findings import RefusalError
from rulebook.core.json_values import compact, to_plain
from rulebook.core.wording import Phrase

# For each row of a table of rolls. Two d20 take 421.
MOST_TRIALS = 500
Key = str | int | bool | None


@dataclass(frozen=True)
class Unfilled:
    """The words of the phrase `key` with their slots still open, for a script to `fill`."""

    key: str


WORDED = (Phrase, Unfilled)


class Lookup:
    """Values by their keys. Each distinct value is stored once.

    In `tree`, a mapping branches on a key, a list on a die's face, and a number is a place in
    `values`.
    """

    def __init__(self, rows: Iterable[tuple[Sequence[Key], object]] = ()) -> None:
        self.tree: dict[Key, Any] = {}
        self.values: list[object] = []
        self._places: dict[Hashable, int] = {}
        self._wordless: list[object] | None = None
        for keys, value in rows:
            self.attach(keys, self.place_of(value))

    def attach(self, keys: Sequence[Key], node: object) -> None:
        # The tree hangs from one key of its own, so that a table may have none.
        branch, (*path, last) = self.tree, ("", *keys)
        for key in path:
            branch = branch.setdefault(key, {})
        branch[last] = node

    def place_of(self, value: object) -> int:
        try:
            place = self._places.setdefault((type(value), value), len(self.values))
        except TypeError:  # It holds a list or a phrase, which have no hash.
            place = self._places.setdefault(repr(value), len(self.values))
        if place == len(self.values):
            self.values.append(value)
        return place

    def as_json(self, context: Context) -> dict[str, object]:
        """Values that hold no phrase are converted once for all languages."""
        has_words = False

        def worded(value: object) -> object:
            nonlocal has_words
            if not isinstance(value, WORDED):
                return value
            has_words = True
            if isinstance(value, Phrase):
                return context.name(value)
            prefix, _, name = value.key.rpartition(".")
            return context.shelf.words.under(prefix, context.lang)[name]

        values = self._wordless or to_plain(self.values, worded)
        self._wordless = None if has_words else values
        return {"tree": self.tree.get(""), "values": values}


def tabulate(function: Callable[..., object], *axes: Iterable[Key]) -> Lookup:
    """`function(*keys)` for every combination of the `axes`. What it refuses is left out."""
    table = Lookup()
    for keys in product(*axes):
        try:
            table.attach(keys, table.place_of(function(*keys)))
        except RefusalError:
            continue
    return table


def tabulate_rolls(
    function: Callable[..., object], *axes: Iterable[Key], sides: int, most: int = MOST_TRIALS
) -> Lookup:
    """`function(*keys, rng)` for every way in which its dice, all of so many `sides`, can fall.

    It must throw them with `roll_die`. Shorter runs of throws are tried first, `most` in all.
    """
    table, dice = Lookup(), _LoadedDice(sides)
    for keys in product(*axes):
        top: list[Any] = [None]
        waiting: deque[tuple[tuple[int, ...], list[Any], int]] = deque([((), top, 0)])
        for _ in range(most):
            if not waiting:
                break
            faces, branch, at = waiting.popleft()
            dice.faces = iter(faces)
            try:
                branch[at] = table.place_of(function(*keys, dice))
            except _ThrowsAgainError:
                branch[at] = [None] * sides
                waiting.extend(((*faces, face), branch[at], face) for face in range(sides))
            except RefusalError:
                continue
        table.attach(keys, top[0])
    return table


class _ThrowsAgainError(Exception):
    pass


class _LoadedDice(Random):
    """Shows the given `faces`, which count from 0, and then stops whoever throws another."""

    def __init__(self, sides: int) -> None:
        super().__init__(0)
        self.sides = sides
        self.faces = iter(tuple[int, ...]())

    def random(self) -> float:
        face = next(self.faces, None)
        if face is None:
            raise _ThrowsAgainError
        return (face + 0.5) / self.sides


def lookups(
    context: Context, make: Callable[..., Mapping[str, Lookup]], *arguments: object
) -> Mapping[str, object]:
    """The tables that `make(*arguments)` names, as one of a tool's `extras`.

    They are made only when the site draws the tool, and once for all languages and pages. Under
    `serve` they last until the `arguments` change, so `make` must read nothing else.
    """

    def as_json() -> dict[str, object]:
        order = _Order(make, compact(to_plain(arguments)), partial(make, *arguments))
        return {name: table.as_json(context) for name, table in _made(order).items()}

    return Deferred(as_json)


@dataclass(frozen=True)
class _Order:
    make: object
    arguments: str
    run: Callable[[], Mapping[str, Lookup]] = field(compare=False)


@lru_cache(maxsize=256)
def _made(order: _Order) -> Mapping[str, Lookup]:
    return order.run()
