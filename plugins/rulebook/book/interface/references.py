"""References, figures and dice: the only marks that prose and data files have in common."""

import re
from collections.abc import Callable, Iterator
from typing import Protocol

from rulebook.book.document import Dice, Inline, Inlines, Ref, plain
from rulebook.core.findings import Finding, Place, Problem, RefusalError
from rulebook.core.notation import parse_notation

SECTION_NUMBER = r"(?:[0-9]+|[A-Z])(?:\.[0-9]+)*"
TARGET = r"(?:(?P<game>[a-z][a-z0-9-]*):)?(?P<kind>[a-z0-9][a-z0-9-]*):(?P<id>[\w.#/-]+)"
# A scheme that a browser knows is never a reference, so `[a](javascript:x)` reads as typed.
NOT_KINDS = r"(?!(?:javascript|vbscript|data|file|https?|mailto):)"
DICE = "dice"
FIGURE = re.compile(r"\{=(?P<figure>[^{}]+)\}")
MARKS = re.compile(
    rf"§ ?(?P<section>{SECTION_NUMBER})(?!\w)"
    rf"|{FIGURE.pattern}"
    rf"|\[(?P<label>[^\[\]]*)\]\((?:{DICE}:(?P<dice>[^()\[\]]*)|{NOT_KINDS}{TARGET})\)"
)

Locate = Callable[[str], Place | None]


class Scope(Protocol):
    """As much of a `Context` as a text's marks need."""

    game: str
    findings: list[Finding]

    def figure(self, call: str, place: Place | None) -> str: ...

    def leaves_out(self, game: str) -> bool: ...

    def declares(self, game: str, kind: str) -> bool: ...


def expand(text: str, context: Scope, locate: Locate) -> Inlines:
    """Split plain text at its marks. `locate` gives the place of a mark from its text."""
    if not MARKS.search(text):
        return (text,) if text else ()
    return tuple(part for part in _parts(text, context, locate) if part != "")


def reference(target: str, context: Scope, children: Inlines, place: Place | None) -> Ref | None:
    """The reference that a link's target spells, such as `item:railgun`, if it is one."""
    found = re.fullmatch(NOT_KINDS + TARGET, target)
    return _target(found, context, children, place) if found and _is_kind(found, context) else None


def marked_dice(written: str, context: Scope, label: Inlines, place: Place | None) -> Inlines:
    """What `[label](dice:written)` stands for. Its notation may hold figures.

    A game may have targets of the kind `dice`, so what could be an id is left for `Links` to judge.
    """
    notation = " ".join(FIGURE.sub(lambda it: context.figure(it[1], place), written).split())
    if (problem := dice_problem(notation)) is None:
        return (Dice(notation, " ".join(plain(label).split())),)
    if ref := reference(f"{DICE}:{written}", context, label, place):
        return (ref,)
    if not FIGURE.search(notation):
        context.findings.append(problem.at(place or Place(f"data/{context.game}")))
    return label or (notation,)


def dice_problem(notation: str) -> Problem | None:
    """Why these dice cannot be rolled, if they cannot."""
    try:
        has_dice = parse_notation(notation).pools
    except RefusalError as refusal:
        return refusal.problem
    return None if has_dice else Problem("constant-die", params={"text": notation})


def _is_kind(found: re.Match[str], context: Scope) -> bool:
    """Only a declared catalogue's may have digits or hyphens, so `[a](12:30)` reads as typed."""
    return found["kind"].isalpha() or context.declares(found["game"] or context.game, found["kind"])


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
        elif found["dice"] is not None:
            label = expand(found["label"], context, locate)
            yield from marked_dice(found["dice"], context, label, place)
        elif not _is_kind(found, context):
            yield from (
                "[",
                *expand(found["label"], context, locate),
                found[0][found.end("label") - found.start() :],
            )
        else:
            yield _target(found, context, expand(found["label"], context, locate), place)
    yield text[end:]
