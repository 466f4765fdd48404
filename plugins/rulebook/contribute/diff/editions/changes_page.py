"""The changes between two editions, as a page for their players."""

import re
from collections.abc import Iterable, Iterator, Sequence
from dataclasses import dataclass
from itertools import groupby
from typing import Literal

from rulebook.book import document as doc
from rulebook.book.document import Block, Blocks, Heading, Inlines, Page, Paragraph, Ref, Strong
from rulebook.book.links import Links
from rulebook.book.model import Book
from rulebook.contribute.diff.editions.comparison import EditionChanges, EntryChange
from rulebook.contribute.diff.editions.saved_page import NAME
from rulebook.contribute.diff.editions.sides import Side
from rulebook.contribute.diff.page_text import Section
from rulebook.contribute.diff.sections import ChapterChange, SectionChange
from rulebook.contribute.diff.words import Edit, Fate, Piece, keys
from rulebook.core.locales import format_day
from rulebook.core.text import slug
from rulebook.core.wording import Speaker

# The anchors of the first and the last of the main headings.
RULES, CHAPTERS = "rules", "chapters"
# Marks a heading with the page that lists its entries.
LIST = "changes-in"
STYLES: dict[Fate, Literal["strike", "underline"]] = {
    Fate.STRUCK: "strike",
    Fate.INSERTED: "underline",
}
FIGURE = re.compile(r"\S*\d.{0,12}")


def changes_page(
    old: Side, new: Side, reader: Book, game: str, lang: str, changes: EditionChanges | None
) -> Page:
    """It links to what `reader` has. With no `changes`, the editions do not share the language."""
    links = reader.editions[lang].links
    writer = _Writer(Speaker(reader.words, lang), links, game, (new.book, old.book))
    body = tuple(writer.body(changes)) if changes else ()
    notes = [_between(old, new, game, writer.speaker)]
    if not body:
        notes.append(writer.speaker.say("changes.unshared" if changes is None else "changes.none"))
    if changes is not None and changes.is_partial:
        notes.append(writer.speaker.say("changes.partial"))
    key: Blocks = ()
    if doc.nodes_of({doc.Styled}, body):
        struck, inserted = (
            writer.speaker.say(f"changes.key.{it}") for it in ("struck", "inserted")
        )
        marks = doc.Styled("strike", (struck,)), ", ", doc.Styled("underline", (inserted,))
        key = (Paragraph((f"{writer.speaker.say('changes.key')} ", *marks, ".")),)
    lead = Paragraph((" ".join(notes),))
    return Page(game, NAME, writer.speaker.say("changes.title"), (lead, *key, *body))


def _between(old: Side, new: Side, game: str, speaker: Speaker) -> str:
    """An edition goes by the name that its book states; failing that, by its tag or its date."""
    names = [side.edition_name(game, speaker.lang) for side in (old, new)]
    said = []
    for side, name in zip((old, new), names, strict=True):
        if name and names[0] != names[1]:
            said.append(speaker.say("changes.edition.named", name=name))
        elif side.revision is None:
            said.append(speaker.say("changes.edition.this"))
        elif side.revision.is_tag:
            said.append(speaker.say("changes.edition.tagged", name=side.revision.ref))
        else:
            day = format_day(side.revision.day, speaker.lang)
            said.append(speaker.say("changes.edition.dated", day=day))
    if said[0] == said[1]:
        return speaker.say("changes.lead.since", old=said[0])
    return speaker.say("changes.lead", old=said[0], new=said[1])


@dataclass(frozen=True)
class _Writer:
    """`books` are the two that were compared, the newer first."""

    speaker: Speaker
    links: Links
    game: str
    books: tuple[Book, Book]

    def body(self, changes: EditionChanges) -> Iterator[Block]:
        if changes.rules or changes.prices or changes.odds:
            yield Heading(2, self._say("rules"), RULES)
            yield from self._rules(changes)
        for name, entries in sorted(changes.catalogues.items()):
            anchor = f"in-{slug(name)}"
            yield Heading(2, self._list_title(name), anchor, marks=(doc.Mark(LIST, name),))
            yield from self._entries(anchor, entries)
        if changes.chapters:
            yield Heading(2, self._say("chapters"), CHAPTERS)
            for chapter in changes.chapters:
                yield from self._chapter(chapter)

    def _rules(self, changes: EditionChanges) -> Iterator[Block]:
        if changes.rules:
            yield self._table("rule", (((it.name,), it.before, it.after) for it in changes.rules))
        if changes.prices:
            yield Paragraph(self._say("prices" if changes.rules else "prices.method"))
            rows = (
                (self._entry(it.new), *it.prices) for it in changes.prices if it.new and it.prices
            )
            yield self._table("price-of", rows)
        if changes.odds:
            yield Paragraph(self._say("odds"))
            lines = (
                (name, [(" · ".join(moves),)] if moves else []) for name, moves in changes.odds
            )
            yield doc.Bullets(tuple(_item((name,), (), moves) for name, moves in lines))

    def _table(self, subject: str, rows: Iterable[tuple[Inlines, str, str]]) -> doc.Table:
        head = tuple(self._say(each) for each in (subject, "before", "after"))
        return doc.Table(head, tuple(doc.row(*each) for each in rows))

    def _entries(self, anchor: str, changes: Sequence[EntryChange]) -> Iterator[Block]:
        both = [(it.old, it.new, it) for it in changes if it.old and it.new]
        kinds: dict[str, list[Blocks]] = {
            "added": [self._added(it.new) for it in changes if it.new and not it.old],
            "removed": [(Paragraph((it.old.title,)),) for it in changes if it.old and not it.new],
            "renamed": [
                (Paragraph((f"{old.title} → ", *self._entry(new))),)
                for old, new, _ in both
                if keys(old.title) != keys(new.title)
            ],
            "changed": [
                _item(self._entry(new), (), [*self._fields(it)])
                for _, new, it in both
                if it.prices or it.edits
            ],
        }
        for kind, items in kinds.items():
            if items:
                yield Heading(3, self._say(f"entries.{kind}"), f"{anchor}-{kind}")
                yield doc.Bullets(tuple(items))
        rewritten = [
            self._entry(new) for _, new, it in both if it.rewritten and not (it.prices or it.edits)
        ]
        if rewritten:
            yield Heading(3, self._say("entries.rewritten"), f"{anchor}-rewritten")
            yield Paragraph(_run(rewritten))

    def _added(self, entry: Page) -> Blocks:
        headline = [it for it in entry.blocks[:1] if getattr(it, "role", "") == "headline"]
        prices = [it.text for it in doc.nodes_of({doc.Badge}, headline) if it.role == "price"]
        return (Paragraph((*self._entry(entry), *(f": {each}" for each in prices[:1]))),)

    def _fields(self, change: EntryChange) -> Iterator[Inlines]:
        if change.prices:
            yield (f"{self.speaker.say('changes.price')}: {' → '.join(change.prices)}",)
        yield from map(_marked, change.edits)
        for label in change.rewritten:
            yield self._say("field-rewritten", name=label) if label else self._say("text-rewritten")

    def _chapter(self, change: ChapterChange) -> Iterator[Block]:
        page = next(each.page for each in (change.new, change.old) if each)
        title = (
            self._link(page, "", _chapter_title(page)) if change.new else (_chapter_title(page),)
        )
        yield Heading(3, title, f"{'on' if change.new else 'was'}-{slug(page.name)}")
        if not (change.old and change.new):
            yield Paragraph(self._say("chapter.added" if change.new else "chapter.removed"))
        elif keys(former := _chapter_title(change.old.page)) != keys(_chapter_title(page)):
            yield Paragraph(self._say("chapter.renamed", name=former))
        # Neighbours of which there is one same thing to say share a line.
        items = []
        for _, run in groupby(change.sections, lambda it: it.edits or self._notes(it)):
            sections = list(run)
            if sections[0].edits:
                items += [
                    _item(self._section(it), self._notes(it), [*map(_marked, it.edits)])
                    for it in sections
                ]
            elif len(sections) == 1:
                items.append(_item(self._section(sections[0]), self._notes(sections[0]), []))
            else:
                said = "; ".join(self._notes(sections[0], len(sections)))
                lead = Strong((f"{said[:1].upper()}{said[1:]}:",))
                items.append((Paragraph((lead, " ", *_run(map(self._section, sections)))),))
        if items:
            yield doc.Bullets(tuple(items))

    def _notes(self, change: SectionChange, count: int = 1) -> tuple[str, ...]:
        old, new = change.old, change.new
        if not (old and new):
            return self._say("section.added" if new else "section.removed", count=count)
        notes: tuple[str, ...] = ()
        if change.moved:
            notes += self._say("section.moved", chapter=_chapter_title(old.page))
        if keys(old.title) != keys(new.title):
            notes += self._say("section.renamed", name=_section_title(old))
        elif old.number != new.number:
            number = self._say("section.renumbered", number=old.number)
            notes += number if old.number else self._say("section.numbered")
        return notes + (self._say("section.rewritten", count=count) if change.rewritten else ())

    def _section(self, change: SectionChange) -> Inlines:
        section = next(each for each in (change.new, change.old) if each)
        title = _section_title(section) or self.speaker.say("changes.opening")
        if not change.new:
            return (title,)
        target = self.links.find(Ref(self.game, "page", f"{section.page.name}#{section.anchor}"))
        # Since that edition, its number may have passed to another section.
        is_there = target is not None and (not section.number or target.title == section.title)
        return self._link(section.page, section.anchor if is_there else "", title)

    def _link(self, page: Page, anchor: str, title: str) -> Inlines:
        ref = Ref(self.game, "page", page.name + (anchor and f"#{anchor}"), (title,))
        target = self.links.find(ref)
        # A list has no place of its own on paper.
        return (ref,) if target and target.page.role != "listing" else (title,)

    def _entry(self, page: Page) -> Inlines:
        """By its mark, which goes on working if the entry is renamed."""
        refs = (Ref(self.game, mark.kind, mark.id, (page.title,)) for mark in page.marks)
        return (next(filter(self.links.find, refs), page.title),)

    def _list_title(self, name: str) -> Inlines:
        editions = (book.editions[self.speaker.lang] for book in self.books)
        found = (each.links.find(Ref(self.game, "page", name)) for each in editions)
        return next(((each.title,) for each in found if each), self._say("entries"))

    def _say(self, key: str, **params: object) -> tuple[str]:
        return (self.speaker.say(f"changes.{key}", **params),)


def _chapter_title(page: Page) -> str:
    return " · ".join(filter(None, (page.number, page.title)))


def _section_title(section: Section) -> str:
    return f"{section.number} {section.title}".strip()


def _marked(edit: Edit) -> Inlines:
    line: list[doc.Inline] = [f"{edit.label}: "] if edit.label else []
    pieces = edit.excerpt()
    for n, piece in enumerate(pieces):
        words = piece.text.strip()
        line += filter(None, [_gap(pieces[n - 1], piece, n == 1) if n else ""])
        line.append(doc.Styled(STYLES[piece.fate], (words,)) if piece.fate in STYLES else words)
    return tuple(line)


def _gap(before: Piece, after: Piece, opens_line: bool) -> str:
    """Two figures side by side would read as one, so an arrow parts them."""
    if before.fate is Fate.STRUCK and after.fate is Fate.INSERTED:
        if all(FIGURE.fullmatch(each.text.strip()) for each in (before, after)):
            return " → "
        return " " if after.text[0].isalnum() or after.text[0].isspace() or opens_line else ""
    return " " if after.text[0].isspace() or (opens_line and before.fate is Fate.STRUCK) else ""


def _item(name: Inlines, notes: Sequence[str], lines: Sequence[Inlines]) -> Blocks:
    said = (f": {'; '.join(notes)}.",) if notes else ()
    head = Paragraph((Strong(name), *said) if lines else (*name, *said))
    return (head, _list(lines)) if lines else (head,)


def _list(lines: Iterable[Inlines]) -> doc.Bullets:
    return doc.Bullets(tuple((Paragraph(each),) for each in lines))


def _run(names: Iterable[Inlines]) -> Inlines:
    return doc.joined((part for name in names for part in name), " · ")
