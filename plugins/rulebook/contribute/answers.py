"""Where the answers to `new` come from: a terminal, or a pipe."""

import io
import sys
from collections import deque
from collections.abc import Iterable

import click

from rulebook.source.files import decoded

MOST_BYTES_AT_ONCE = 2**20


class Answers:
    """Those `waiting` have been read from the pipe, and not yet taken.

    Given its `lines`, it is a rehearsal: it reads nothing more, and says nothing.
    """

    def __init__(self, lines: Iterable[str] | None = None) -> None:
        self.is_rehearsal = lines is not None
        self.is_piped = self.is_rehearsal or not sys.stdin.isatty()
        self.waiting = deque(lines or ())

    def say(self, text: str, nl: bool = True) -> None:
        if not self.is_rehearsal:
            click.echo(text, nl=nl)

    def next(self, default: str) -> str:
        """Raises `click.Abort`, from an `EOFError` if there are no more."""
        if not self.is_piped:
            return str(click.prompt("", default, show_default=bool(default), prompt_suffix="> "))
        self.say(f" [{default}]> " if default else "> ", nl=False)
        if not self.wait():
            raise click.Abort from EOFError()
        self.say("")
        return self.waiting.popleft() or default

    def wait(self) -> bool:
        """Until there is an answer. It takes only what has come: Git Bash's terminal is a pipe."""
        if not (self.waiting or self.is_rehearsal):
            self.waiting += (it.rstrip("\n") for it in io.StringIO(_arrived(), newline=None))
        return bool(self.waiting)


def _arrived() -> str:
    """Whole lines."""
    pipe = getattr(sys.stdin, "buffer", None)
    if not isinstance(pipe, io.BufferedIOBase):
        return str(sys.stdin.readline())
    raw = pipe.read1(MOST_BYTES_AT_ONCE)
    return decoded(raw if raw.endswith(b"\n") or not raw else raw + pipe.readline()).text
