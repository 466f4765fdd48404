"""Click's own messages, from the phrases `click.*`. Each one's English is Click's text.

Click marks them for gettext, which reads only compiled catalogues and takes its language from the
environment. So while a call lasts, Click's modules get our two functions in place of gettext's.
"""

from collections.abc import Iterator
from contextlib import contextmanager
from typing import Any

import click

from rulebook.cli.help.call_language import call_language

MODULES = (click.core, click.exceptions, click.formatting, click.parser, click.termui, click.types)


def _key_of(message: str) -> str | None:
    english, texts = message.replace("!r}", "}"), call_language().speaker.words.texts
    return next((k for k in texts if k.startswith("click.") and texts[k]["en"] == english), None)


class _Message(str):
    """Click fills it with `format`. A stray brace in a book's phrase would break Python's."""

    key: str
    original: str

    def format(self, /, *_: object, **params: Any) -> str:
        shown = {
            name: repr(value) if f"{{{name}!r}}" in self.original else str(value)
            for name, value in params.items()
        }
        if "number_type" in shown:  # Click does not mark the names of its types.
            shown["number_type"] = str(gettext(shown["number_type"]))
        return call_language().speaker.say(self.key, **shown)


def gettext(message: str) -> str:
    call = call_language()
    if call.code == "en" or not (key := _key_of(message)):
        return message
    said = _Message(call.speaker.say(key))
    said.key, said.original = key, message
    return said


def ngettext(one: str, many: str, count: int) -> str:
    return gettext(one if count == 1 else many)


@contextmanager
def translated_click() -> Iterator[None]:
    ours = {"_": gettext, "ngettext": ngettext}
    theirs = [
        (vars(it), name, vars(it)[name]) for it in MODULES for name in ours if name in vars(it)
    ]
    for names, name, _ in theirs:
        names[name] = ours[name]
    try:
        yield
    finally:
        for names, name, function in theirs:
            names[name] = function
