"""What one reading of a book leaves for the next, under `serve`."""

from collections.abc import Callable, Hashable
from typing import Any, TypeVar

T = TypeVar("T")


class Memo:
    """Keys hold a file's whole text, never its date, so nothing here can be stale.

    It keeps nothing until the first `turn`, and then only what the last reading used.
    """

    def __init__(self) -> None:
        self._last: dict[Hashable, tuple[object, Any]] = {}
        self._this: dict[Hashable, tuple[object, Any]] | None = None

    @property
    def is_keeping(self) -> bool:
        return self._this is not None

    def turn(self) -> None:
        self._last, self._this = self._this or {}, {}

    def get(self, key: Hashable, make: Callable[[], T], given: object = None) -> T:
        """The earlier result of `make`, if the `key` and whatever else it was `given` are equal."""
        if self._this is None:
            return make()
        kept = self._this.get(key) or self._last.get(key)
        value: T = kept[1] if kept and kept[0] == given else make()
        self._this[key] = given, value
        return value
