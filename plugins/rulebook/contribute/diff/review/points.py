"""A change and its details, put into words."""

import re
from collections.abc import Iterable, Iterator, Mapping

from rulebook.book.interface.changed_fields import ChangedField
from rulebook.book.interface.changes import Change, as_written
from rulebook.book.interface.entry_cards import Fact, FactTable
from rulebook.contribute.diff.review.changed_files import FileName
from rulebook.contribute.diff.review.details import Group, Languages, Marked, SourceLine, edits_of
from rulebook.contribute.diff.review.outline import Point, Spans, Style, plain
from rulebook.contribute.diff.words import FEW_WORDS, Edit, Fate, Line, word_count
from rulebook.core.findings import one_line
from rulebook.core.locales import name_in
from rulebook.core.text import Text
from rulebook.core.wording import Phrase, Speaker, phrase

STYLES = {Fate.KEPT: Style.PLAIN, Fate.STRUCK: Style.STRUCK, Fate.INSERTED: Style.INSERTED}
# No file's name and no text of a book can hold it.
PARTING = "\0"


class Points(Speaker):
    def name(self, value: object) -> str:
        """On one line, so that no text can start a block of its own."""
        if isinstance(value, Phrase):
            params = {key: self._language_names(each) for key, each in value.params.items()}
            value = Phrase(value.key, params)
        first, *listed = super().name(value).split("\n  ")
        text = f"{first} ({'; '.join(listed)})" if listed else first
        return re.sub(r"\s*[\r\n]\s*", " ", text).strip()

    def spans(self, value: object) -> Spans:
        """With the names of files set apart."""
        if isinstance(value, FileName):
            return ((Style.FILE, one_line(value)),)
        if not isinstance(value, Phrase):
            return plain(self.name(value))
        params = {
            key: f"{PARTING}{one_line(each)}{PARTING}" if isinstance(each, FileName) else each
            for key, each in value.params.items()
        }
        return _alternating(self.name(Phrase(value.key, params)).split(PARTING), Style.FILE)

    def quoting(self, sentence: str) -> Spans:
        """A message, whose backticks hold code."""
        return _alternating(re.split("`([^`]+)`", self.name(sentence)), Style.CODE)

    def change(self, change: Change) -> Point:
        spans, points = self.spans(change.summary), self._points(change.details)
        if any(each.is_fact for each in points):
            spans = tuple((Style.STRONG if it is Style.PLAIN else it, text) for it, text in spans)
        return Point(spans, points)

    def _points(self, details: Iterable[object]) -> tuple[Point, ...]:
        return tuple(point for each in details for point in self._detail(each))

    def _detail(self, detail: object) -> Iterator[Point]:
        match detail:
            case Fact(label, value):
                said = (*self._label(label), *self._versions(value), *self._awaiting(value))
                yield Point(said, is_fact=True)
            case FactTable(head, rows):
                yield Point(table=tuple(tuple(map(self._cell, row)) for row in (head, *rows)))
                if not _compares(detail) and (awaiting := self._awaiting((head, rows))):
                    yield Point(awaiting[1:])
            case ChangedField(_, Text() as before, Text() as after):
                yield from self._text(detail.name, before, after)
            case ChangedField(_, before, after):
                yield from self._field(detail.name, as_written(before), as_written(after))
            case Phrase("diff.field", {"field": str(key), "before": str(was), "after": str(now)}):
                yield from self._field(key, was, now)
            case Marked(label, edit):
                yield Point((*self._label(label), *_marked(edit)))
            case SourceLine(text):
                # A page would drop the spaces that indent it.
                margin = "\N{NO-BREAK SPACE}" * (len(text) - len(text.lstrip()))
                yield Point(((Style.FILE, margin + one_line(text.strip())),))
            case Group(label, details, is_folded):
                heading = ((Style.STRONG, self.name(label)),)
                yield Point(heading, self._points(details), is_folded=is_folded)
            case Phrase(key) if key.startswith("diff.language."):
                yield Point(((Style.REMARK, self.name(detail)),))
            case Phrase(key) if key.startswith("finding."):
                yield Point(self.quoting(self.name(detail)))
            case _:
                yield Point(self.spans(detail))

    def _label(self, label: object) -> Spans:
        return ((Style.STRONG, f"{self.name(label)}:"), *plain(" ")) if label else ()

    def _cell(self, value: object) -> str:
        return "—" if value is None else self.name(value) or "—"

    def _versions(self, value: object) -> Spans:
        """A text in all its languages, the reader's first."""
        if not (isinstance(value, Text) and len({*value.values()}) > 1):
            return plain(self._cell(value))
        first = value.language_for(self.lang)
        others = (f" / {lang}: {self.name(it)}" for lang, it in value.items() if lang != first)
        return plain("".join([self.name(value), *others]))

    def _awaiting(self, value: object) -> Spans:
        awaited = Languages(dict.fromkeys(it for text in _texts(value) for it in text.awaited))
        said = self.name(phrase("diff.language.awaited", languages=awaited))
        return (*plain(" "), (Style.REMARK, said)) if awaited else ()

    def _field(self, name: str, before: str, after: str) -> Iterator[Point]:
        """A long value, such as a formula, has its words marked."""
        is_long = min(word_count(before), word_count(after)) > FEW_WORDS / 4
        if is_long and (edits := edits_of([Line(before)], [Line(after)])):
            yield from (Point((*plain(f"{name}: "), *_marked(each))) for each in edits)
        else:
            yield Point(self.spans(phrase("diff.field", field=name, before=before, after=after)))

    def _text(self, name: str, before: Text, after: Text) -> Iterator[Point]:
        changed = [it for it in dict.fromkeys((*after, *before)) if before.get(it) != after.get(it)]
        standing = Languages(each for each in after if each not in changed)
        for lang in changed:
            was, now = before.get(lang, ""), after.get(lang, "")
            if was and now and standing:
                remark = phrase("diff.language.only", languages=Languages(changed), others=standing)
            elif before and not was:
                remark = phrase("diff.language.arrives", languages=Languages([lang]))
            elif after.awaited:
                remark = phrase("diff.language.awaited", languages=Languages(after.awaited))
            else:
                remark = None
            edits = edits_of(_paragraphs(was), _paragraphs(now))
            marks = [span for each in edits for span in (*plain(" ¶ "), *_marked(each))][1:]
            said = (*plain(f"{name}.{lang}: "), *(marks or plain(self.say("diff.same-words"))))
            yield Point((*said, *plain(" "), (Style.REMARK, self.name(remark))) if remark else said)

    def _language_names(self, value: object) -> object:
        if not isinstance(value, Languages):
            return value
        reader = self.words.texts["diff.title"].language_for(self.lang)
        return [name_in(each, reader) + f" ({each})" * ("-" in each) for each in value]


def _compares(table: FactTable) -> bool:
    return table.head[:1] == (phrase("diff.card.nearest"),)


def _alternating(parts: list[str], style: Style) -> Spans:
    return tuple((style if n % 2 else Style.PLAIN, it) for n, it in enumerate(parts) if it)


def _paragraphs(text: str) -> list[Line]:
    return [Line(" ".join(each.split())) for each in text.split("\n") if each.strip()]


def _marked(edit: Edit) -> Spans:
    """The space before a change stays outside its marks."""
    spans: list[tuple[Style, str]] = []
    for piece in edit.excerpt():
        text = re.sub(r"\s+", " ", piece.text)
        if piece.fate is not Fate.KEPT and text.startswith(" "):
            spans.append((Style.PLAIN, " "))
            text = text[1:]
        spans.append((STYLES[piece.fate], text))
    return tuple(spans)


def _texts(value: object) -> Iterator[Text]:
    if isinstance(value, Text):
        yield value
    elif isinstance(value, Phrase | Mapping | list | tuple):
        inner = value.params if isinstance(value, Phrase) else value
        for each in inner.values() if isinstance(inner, Mapping) else inner:
            yield from _texts(each)
