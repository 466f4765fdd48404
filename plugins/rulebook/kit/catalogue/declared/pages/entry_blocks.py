"""An entry's fields as blocks, for its page, a chapter or paper."""

from collections.abc import Iterator
from dataclasses import replace

from rulebook.book.document import Block, Blocks, Paragraph, Strong, Table, row
from rulebook.book.document.blocks import Layout
from rulebook.book.interface.context import Context
from rulebook.book.markdown.fragments import fragment
from rulebook.core.findings import Place
from rulebook.core.schema import Illustration
from rulebook.core.text import Text, fold, marked_like
from rulebook.kit.blocks import facts
from rulebook.kit.catalogue.declared.pages.values import (
    field_inlines,
    fits_a_line,
    is_unremarkable,
    labelled,
    separated,
    values_of,
)
from rulebook.kit.catalogue.declared.shelving import catalogues_of
from rulebook.kit.catalogue.pictures import illustration
from rulebook.kit.engine.catalogue.fields import NUMBERS, Field, T
from rulebook.kit.engine.catalogue.kinds import stated
from rulebook.kit.engine.catalogue.records import Record
from rulebook.source.entry import Entry

# An entry within an entry's own prose could hold itself.
NOT_IN_PROSE = ("entry", "catalogue")
# A longer text is set as paragraphs, rather than among the short fields.
LONGEST_FACT = 140
DESCRIPTIONS = ("description", "descripcion")


def field_blocks(context: Context, entry: Entry[object], record: Record, compact: bool) -> Blocks:
    """Pictures, then the short fields, then the rest in order. `compact` runs the short ones on."""
    return tuple(_Fields(context, entry, compact).blocks(record))


def pictures_of(
    context: Context, entry: Entry[object], record: Record
) -> Iterator[tuple[Field, Illustration, Place]]:
    """Those of the record's own fields, each with where its file is named."""
    for field in filter(_is_picture, record.fields.values()):
        catalogue = catalogues_of(context.shelf, context.game)[record.kind.id]
        for n, value in enumerate(values_of(record, field)):
            path = (*record.path, field.key, *([n] if field.many else []))
            if field.is_illustration:
                parts = {key: stated(value.value, each) for key, each in field.fields.items()}
                yield field, Illustration(**parts), catalogue.place(entry, *path, "file")
            else:
                yield field, Illustration(value), catalogue.place(entry, *path)


def _is_picture(field: Field) -> bool:
    return field.type is T.IMAGE or field.is_illustration


class _Fields:
    def __init__(self, context: Context, entry: Entry[object], compact: bool) -> None:
        self.context, self.entry, self.compact = context, entry, compact

    def blocks(self, record: Record, but: Field | None = None) -> Iterator[Block]:
        fields = [it for it in record.fields.values() if it is not but]
        # The first prose is the description, which needs no label.
        main = next((it for it in fields if it.type is T.MARKDOWN or _is_description(it)), None)
        fields = [each for each in fields if not is_unremarkable(record, each)]
        short = [it for it in fields if fits_a_line(it) and not (it.fields and it.many)]
        short = [it for it in short if not self._is_prose(record, it)]
        yield from self._pictures(record)
        if short:
            yield self._facts(record, short)
        for field in (each for each in fields if each not in short and not _is_picture(each)):
            label, values = self.context.name(field.label), values_of(record, field)
            if field.is_text:
                prose = [it for text in values for it in self._prose(field, text)]
                yield from prose if field is main else _titled(label, prose)
            elif fits_a_line(field):
                yield self._table(field, values)
            else:
                yield Paragraph((Strong((label,)),), "caption")
                yield from (block for group in values for block in self._group(group))

    def _is_prose(self, record: Record, field: Field) -> bool:
        if field.type is not T.TEXT or field.many or field.formula:
            return False
        text = self.context.name(values_of(record, field)[0]).strip()
        return _is_description(field) or len(text) > LONGEST_FACT or "\n" in text

    def _prose(self, field: Field, text: Text) -> Blocks:
        if field.type is T.MARKDOWN:
            return fragment(self.context, text, NOT_IN_PROSE)
        return self.context.paragraphs(text)

    def _facts(self, record: Record, fields: list[Field]) -> Block:
        context = self.context
        if self.compact:
            return Paragraph(
                separated(labelled(context, record, *fields, bold=True), " · "), "small"
            )
        return facts((context.name(it.label), field_inlines(context, record, it)) for it in fields)

    def _pictures(self, record: Record) -> Iterator[Block]:
        """Where there is room, the fields run beside an entry's one illustration."""
        pictures = list(pictures_of(self.context, self.entry, record))
        layout: Layout = "right" if len(pictures) == 1 and not self.compact else "column"
        for field, art, place in pictures:
            for figure in illustration(self.context, self.entry, art, place, layout):
                yield figure if field.is_illustration else Paragraph(figure.children, "centred")

    def _table(self, field: Field, groups: tuple[Record, ...]) -> Table:
        context = self.context
        used = [it for it in field.fields.values() if any(values_of(each, it) for each in groups)]
        head = row(*(context.name(each.label) for each in used))
        rows = tuple(tuple(field_inlines(context, each, it) for it in used) for each in groups)
        numeric = tuple(n for n, each in enumerate(used) if n and each.type in NUMBERS)
        return Table(head, rows, context.name(field.label), numeric=numeric)

    def _group(self, group: Record) -> Iterator[Block]:
        """A text that opens a group is its title, as with a monster's actions."""
        first = next(iter(group.fields.values()))
        if first.type is not T.TEXT or first.many or not values_of(group, first):
            return self.blocks(group)
        title = self.context.summary(values_of(group, first)[0])
        blocks = list(_Fields(self.context, self.entry, True).blocks(group, first))
        if blocks and isinstance(short := blocks[0], Paragraph) and short.role == "small":
            blocks[0] = replace(short, role="")
        return _titled(title, blocks)


def _is_description(field: Field) -> bool:
    return field.type is T.TEXT and not field.many and fold(field.key) in DESCRIPTIONS


def _titled(title: str, blocks: list[Block]) -> Iterator[Block]:
    """The title runs into the first paragraph, if that is an ordinary one."""
    stop = "" if title.endswith((".", ":", "?", "!")) else "."
    lead = Strong((marked_like(title, title + stop),))
    if blocks and isinstance(first := blocks[0], Paragraph) and not first.role:
        return iter([replace(first, children=(lead, " ", *first.children)), *blocks[1:]])
    return iter([Paragraph((lead,)), *blocks])
