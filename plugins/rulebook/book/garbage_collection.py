"""A Book is many small objects and no garbage, which the cycle collector would keep walking."""

import gc
import threading
from collections.abc import Iterator
from contextlib import contextmanager


@contextmanager
def paused() -> Iterator[None]:
    was_on = gc.isenabled()
    gc.disable()
    try:
        yield
    finally:
        if was_on:
            gc.enable()


class Pause:
    """For a server: the collector waits until a rebuild is over, and its page has been shown."""

    def __init__(self) -> None:
        self._timer: threading.Timer | None = None
        self._was_on = gc.isenabled()

    def begin(self) -> None:
        if self._timer:
            self._timer.cancel()
        gc.disable()

    def end(self, after: float = 0) -> None:
        if self._timer:
            self._timer.cancel()
        if self._was_on:
            self._timer = threading.Timer(after, gc.enable)
            self._timer.daemon = True
            self._timer.start()
