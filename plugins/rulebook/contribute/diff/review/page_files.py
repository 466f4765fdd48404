"""The Markdown files that differ: chapters, and the ordinary pages of MkDocs."""

import re
from collections.abc import Iterator, Mapping, Sequence
from dataclasses import dataclass
from difflib import SequenceMatcher

from rulebook.book.content import composed
from rulebook.book.interface.changes import Change
from rulebook.contribute.diff.page_text import Section
from rulebook.contribute.diff.review.changed_files import ChangedFile
from rulebook.contribute.diff.review.details import Group, Languages, Marked, edits_of
from rulebook.contribute.diff.review.page_source import SourcePage, source_page
from rulebook.contribute.diff.review.renamed_ids import only_follows
from rulebook.contribute.diff.sections import ChapterChange, SectionChange, chapter_changes
from rulebook.contribute.diff.words import Edit, Line, word_count, word_pieces
from rulebook.core.wording import Phrase, phrase


@dataclass(frozen=True)
class Pages:
    """Each side has the bytes of its pages, by their path under `folder`.

    `renamed` has the new id of each entry that was renamed.
    """

    was: Mapping[str, bytes]
    now: Mapping[str, bytes]
    folder: str
    languages: Sequence[str]
    renamed: Mapping[str, str]

    def changes(self) -> list[Change]:
        """A page's languages stand together. No page is matched with one in another language."""
        names = sorted(it for it in {*self.was, *self.now} if self.was.get(it) != self.now.get(it))
        found: list[tuple[str, Change]] = []
        for lang in ("", *self.languages):
            own = [name for name in names if self._split(name)[0] == lang]
            old, new = (
                {it: source_page(composed(it), it, side[it]) for it in own if it in side}
                for side in (self.was, self.now)
            )
            found += self._compared(old, new)
        return [change for _, change in sorted(found, key=lambda it: self._split(it[0])[::-1])]

    def _split(self, name: str) -> tuple[str, str]:
        lang, _, rest = name.partition("/")
        return (lang, rest) if lang in self.languages else ("", name)

    def _compared(
        self, old: Mapping[str, SourcePage], new: Mapping[str, SourcePage]
    ) -> Iterator[tuple[str, Change]]:
        chapters = ([each.sections for each in side.values()] for side in (old, new))
        told = {(_name(it.old), _name(it.new)): it for it in chapter_changes(*chapters)}
        matched = {name for pair in told for name in pair}
        gone = [name for name in old if name not in matched and name not in new]
        # Pages with the same words are not among the chapters' changes.
        for name in (each for each in new if each not in matched):
            twins = sorted(gone, key=lambda it: _words(old[it]) != _words(new[name]))
            was = name if name in old else twins[0]
            gone = [each for each in gone if each != was]
            told[was, name] = ChapterChange(old[was].sections[0], new[name].sections[0])
        for (was, now), change in told.items():
            if was and now:
                details = [*_revised(change, old[was], new[now])]
            else:
                details = [*_whole(new[now] if now else old[was], change)]
            if details or was != now:
                file = ChangedFile(was and f"{self.folder}/{was}", now and f"{self.folder}/{now}")
                said = (*self._languages(was, now), *details)
                follows = was == now and only_follows(self.was[was], self.now[now], self.renamed)
                topic = "references" if follows else "pages"
                yield now or was, Change(topic, file.said, said, file.names, is_effect=follows)

    def _languages(self, was: str, now: str) -> Iterator[Phrase]:
        lang, rest = self._split(now or was)
        twins = {each: f"{each}/{rest}" for each in self.languages if lang and each != lang}
        lacking = Languages(each for each, name in twins.items() if name not in self.now)
        standing = Languages(
            each
            for each, name in twins.items()
            if name in self.now and self.now[name] == self.was.get(name)
        )
        is_new = now and not was
        if is_new and any(name in self.was for name in twins.values()):
            yield phrase("diff.language.arrives", languages=Languages([lang]))
        elif standing:
            changed = Languages(it for it in self.languages if it not in (*standing, *lacking))
            yield phrase("diff.language.only", languages=changed, others=standing)
        if now and lacking:
            yield phrase("diff.language.awaited", languages=lacking)


def _name(opening: Section | None) -> str:
    return opening.page.source if opening else ""


def _words(page: SourcePage) -> list[str]:
    return [word for it in page.sections for line in it.lines for word in line.text.split()]


def _heading(section: Section) -> object:
    """Without the anchor that its author gave it."""
    return re.sub(r"\s*\{:? ?#[\w-]+ ?\}$", "", section.anchor) or phrase("diff.section.opening")


def _whole(page: SourcePage, change: ChapterChange) -> Iterator[object]:
    """A new page has its text in a fold."""
    opening, *rest = page.sections
    count = sum(word_count(line.text) for each in page.sections for line in each.lines)
    yield phrase("diff.page.size", title=opening.page.title or opening.page.name, count=count)
    if rest:
        yield phrase("diff.page.sections", sections=[*map(_heading, rest)])
    yield from filter(None, map(_section, change.sections))
    if change.new and count:
        lines = [it.text for it in opening.lines]
        groups = [Group(_heading(each), tuple(it.text for it in each.lines)) for each in rest]
        yield Group(phrase("diff.page.text"), (*lines, *groups), is_folded=True)


def _revised(change: ChapterChange, old: SourcePage, new: SourcePage) -> Iterator[object]:
    was, now = (each.sections[0].page.title for each in (old, new))
    if was != now:
        yield Marked(phrase("diff.page.title"), Edit("", word_pieces(was, now)))
    yield from map(_section, change.sections)
    yield from _rearranged(old, new)


def _section(change: SectionChange) -> Group:
    old, new = change.old, change.new
    was: Sequence[Line] = old.lines if old else ()
    details = [Marked(None, each) for each in edits_of(was, new.lines if new else ())]
    label = next(_heading(each) for each in (new, old) if each)
    if not (old and new):
        label = phrase("diff.section.added" if new else "diff.section.removed", section=label)
    else:
        if old.anchor != new.anchor:
            pieces = word_pieces(old.anchor, new.anchor)
            details.insert(0, Marked(phrase("diff.section.heading"), Edit("", pieces)))
        if change.moved:
            label = phrase("diff.section.brought", section=label, page=old.page.source)
    return Group(label, tuple(details))


def _rearranged(old: SourcePage, new: SourcePage) -> Iterator[Group]:
    """The sections that have changed places, or level, within their page."""
    was, now = ({it.title: it for it in each.sections[1:]} for each in (old, new))
    shared = [it for it in was if it in now], [it for it in now if it in was]
    blocks = SequenceMatcher(None, *shared, autojunk=False).get_matching_blocks()
    stayed = {shared[1][start + n] for _, start, size in blocks for n in range(size)}
    for title in shared[1]:
        section, before, after = (
            _heading(now[title]),
            old.levels[was[title]],
            new.levels[now[title]],
        )
        if title not in stayed:
            yield Group(phrase("diff.section.moved", section=section))
        if before != after:
            yield Group(phrase("diff.section.level", section=section, before=before, after=after))
