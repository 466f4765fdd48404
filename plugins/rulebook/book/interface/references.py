"""References and figures: the only marks that prose and data files have in common."""

import re
from collections.abc import Callable, Iterator
from typing import Protocol

from rulebook.book.document import Inline, Inlines, Ref
from rulebook.core.findings import Place

SECTION_NUMBER = r"(?:[0-9]+|[A-Z])(?:\.[0-9]+)*"
TARGET = r"(?:(?P<game>[a-z][a-z0-9-]*):)?(?P<kind>[a-z]+):(?P<id>[\w.#/-]+)"
# A scheme that a browser knows is never a reference, so `[a](javascript:x)` reads as typed.
NOT_KINDS = r"(?!(?:javascript|vbscript|data|file|https?|mailto):)"
MARKS = re.compile(
    rf"§ ?(?P<section>{SECTION_NUMBER})(?!\w)"
    r"|\{=(?P<figure>[^{}]+)\}"
    rf"|\[(?P<label>[^\[\]]*)\]\({NOT_KINDS}{TARGET}\)"
)

Locate = Callable[[str], Place | None]


class Scope(Protocol):
    """As much of a `Context` as a text's marks need."""

    game: str

    def figure(self, call: str, place: Place | None) -> str: ...

    def leaves_out(self, game: str) -> bool: ...


def expand(text: str, context: Scope, locate: Locate) -> Inlines:
    """Split plain text at its marks. `locate` gives the place of a mark from its text."""
    if not MARKS.search(text):
        return (text,) if text else ()
    return tuple(part for part in _parts(text, context, locate) if part != "")


def reference(target: str, context: Scope, children: Inlines, place: Place | None) -> Ref | None:
    """The reference that a link's target spells, such as `item:railgun`, if it is one."""
    found = re.fullmatch(NOT_KINDS + TARGET, target)
    return _target(found, context, children, place) if found else None


def _target(found: re.Match[str], context: Scope, children: Inlines, place: Place | None) -> Ref:
    game = found["game"] or context.game
    return Ref(game, found["kind"], found["id"], children, place, context.leaves_out(game))


def _parts(text: str, context: Scope, locate: Locate) -> Iterator[Inline]:
    end = 0
    for found in MARKS.finditer(text):
        yield text[end : found.start()]
        end, place = found.end(), locate(found[0])
        if found["section"]:
            yield Ref(context.game, "section", found["section"], (f"§{found['section']}",), place)
        elif found["figure"]:
            yield context.figure(found["figure"], place)
        else:
            label = expand(found["label"], context, locate)
            yield _target(found, context, label, place)
    yield text[end:]
