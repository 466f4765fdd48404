"""Which chapters and sections were added, removed, moved or reworded."""

from collections import defaultdict
from collections.abc import Callable, Hashable, Iterator, Sequence
from dataclasses import dataclass
from functools import cache
from typing import Generic, TypeVar

from rulebook.contribute.diff.page_text import Section
from rulebook.contribute.diff.words import (
    ALIKE,
    Edit,
    Line,
    keys,
    likeness,
    read_the_same,
    small_edits,
    vocabulary,
)

T = TypeVar("T", bound=Hashable)
# A chapter's sections. The first is its opening, which has no heading.
Chapter = tuple[Section, ...]
# Under one title in another place, this much shared text makes it the same section.
RELATED = 0.25
# Each text that is left over is measured against every other.
MOST_COMPARISONS = 250_000


@dataclass(frozen=True)
class SectionChange:
    """It is new without `old`, and removed without `new`. If `rewritten`, it has no `edits`."""

    old: Section | None
    new: Section | None
    edits: tuple[Edit, ...] = ()
    rewritten: bool = False
    moved: bool = False


@dataclass(frozen=True)
class ChapterChange:
    """`old` and `new` are its openings. Of a new chapter, only what was moved into it is told."""

    old: Section | None
    new: Section | None
    sections: tuple[SectionChange, ...] = ()


def chapter_changes(old: Sequence[Chapter], new: Sequence[Chapter]) -> Iterator[ChapterChange]:
    """In the order of `new`, and then the removed chapters."""
    chapters = _Matching(old, new, lambda it: [line for each in it for line in each.lines])
    chapters.by(lambda it: it[0].page.name)
    chapters.by(lambda it: it[0].page.title)
    chapters.by_text()
    # The sections of one chapter, as it was and as it is, share a home.
    home = {it: n for n, (now, was) in enumerate(chapters.pairs.items()) for it in (*now, *was)}
    sections = _matched(old, new, home.get)
    kept = set(sections.pairs.values())
    for chapter in new:
        before = chapters.pairs.get(chapter)
        found = [*_compared(before[0], chapter[0], False)] if before else []
        for section in chapter[1:]:
            if was := sections.pairs.get(section):
                found += _compared(was, section, not before or home.get(was) != home[section])
            elif before:
                found.append(SectionChange(None, section))
        found += (SectionChange(it, None) for it in (before or ())[1:] if it not in kept)
        if not before or found or _heading(before[0]) != _heading(chapter[0]):
            yield ChapterChange(before[0] if before else None, chapter[0], tuple(found))
    yield from (ChapterChange(each[0], None) for each in chapters.old)


def _matched(
    old: Sequence[Chapter], new: Sequence[Chapter], home: Callable[[Section], int | None]
) -> "_Matching[Section]":
    """A number comes last, since a new section pushes the others' along."""
    was, now = ([it for chapter in each for it in chapter[1:]] for each in (old, new))
    sections = _Matching(was, now, lambda it: it.lines)

    def at_home(key: Callable[[Section], Hashable]) -> Callable[[Section], Hashable]:
        return lambda it: home(it) is not None and key(it) and (home(it), key(it))

    sections.by(lambda it: it.identity)
    sections.by(at_home(lambda it: (it.title, *it.lines)))
    sections.by(at_home(lambda it: it.number and (it.number, it.title)), RELATED)
    sections.by(at_home(lambda it: it.title), RELATED)
    sections.by(lambda it: it.title, RELATED)
    sections.by_text(lambda it: not it.identity)
    sections.by(at_home(lambda it: it.title))
    sections.by(at_home(lambda it: not it.identity and it.anchor), RELATED)
    return sections


def _heading(section: Section) -> tuple[str, list[str]]:
    own = section if section.anchor else section.page
    return own.number, keys(own.title)


def _compared(old: Section, new: Section, moved: bool) -> Iterator[SectionChange]:
    if not read_the_same(old.lines, new.lines):
        edits = small_edits(old.lines, new.lines)
        yield SectionChange(old, new, edits or (), not edits, moved)
    elif moved or (new.anchor and _heading(old) != _heading(new)):
        yield SectionChange(old, new, moved=moved)


class _Matching(Generic[T]):
    """`pairs` gives the old one for each new one. `old` and `new` keep those still unmatched."""

    def __init__(
        self, old: Sequence[T], new: Sequence[T], lines: Callable[[T], Sequence[Line]]
    ) -> None:
        self.old, self.new = dict.fromkeys(old), dict.fromkeys(new)
        self.pairs: dict[T, T] = {}
        self._words = cache(lambda it: vocabulary(lines(it)))

    def by(self, key: Callable[[T], Hashable], least: float = 0) -> None:
        """Pair those with one key, if they have one and their texts are at `least` so alike."""
        waiting = defaultdict(list)
        for each in self.old:
            waiting[key(each)].append(each)
        for now in [each for each in self.new if key(each)]:
            same = waiting[key(now)]
            alike = (it for it in same if not least or self._likeness(it, now) >= least)
            if (was := next(alike, None)) is not None:
                same.remove(was)
                self._pair(was, now)

    def by_text(self, may_match: Callable[[T], bool] = lambda _: True) -> None:
        """The most alike first."""
        old, new = ([*filter(may_match, each)] for each in (self.old, self.new))
        if len(old) * len(new) > MOST_COMPARISONS:
            return
        scored = [(self._likeness(was, now), was, now) for was in old for now in new]
        for score, was, now in sorted(scored, key=lambda each: -each[0]):
            if score >= ALIKE and was in self.old and now in self.new:
                self._pair(was, now)

    def _likeness(self, was: T, now: T) -> float:
        return likeness(self._words(was), self._words(now))

    def _pair(self, was: T, now: T) -> None:
        del self.old[was], self.new[now]
        self.pairs[now] = was
