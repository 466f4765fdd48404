"""`::entry`, `::catalogue` and `{=entry}`, which bring a catalogue into a chapter."""

import re
from collections.abc import Iterator

from rulebook.book.document import Block, Panel, Table, row
from rulebook.book.interface.context import Context
from rulebook.core.findings import RefusalError
from rulebook.core.wording import phrase
from rulebook.kit.catalogue.declared.pages.columns import column_named, entry_named
from rulebook.kit.catalogue.declared.pages.entry_pages import entry_body
from rulebook.kit.catalogue.declared.shelving import Declared, catalogue_named
from rulebook.kit.catalogue.entries import by_name
from rulebook.kit.engine.catalogue.formula_checks import PRICE
from rulebook.kit.engine.catalogue.records import Record
from rulebook.source.scalars import spelling

OPTION = re.compile(r"([^=<>!]+)(<=|>=|!=|==?|<|>)(.+)")


def _entry(context: Context, written: str) -> tuple[Declared, Record]:
    kind, _, key = written.partition(":")
    if not key:
        raise RefusalError("which-entry", text=written)
    return entry_named(context, kind, key)


def entry_directive(context: Context, kind: str, entry: str = "") -> Iterator[Block]:
    """`::entry gear rope`, or `::entry gear:rope`."""
    catalogue, record = _entry(context, f"{kind}:{entry}" if entry else kind)
    body = context.once(entry_body, catalogue, record.id)
    yield Panel("stat-block", body, (context.ref(catalogue.id, record.id),))


def entry_figure(context: Context, entry: str, field: str) -> object:
    """`{=entry gear:rope price}`, or any short field."""
    catalogue, record = _entry(context, entry)
    words = column_named(context, catalogue, field).words(record)
    # A figure that is a bare number loses its plus sign.
    return phrase("entry.step", step=words) if words.startswith("+") else words


def catalogue_directive(context: Context, kind: str, *options: str) -> Iterator[Block]:
    """A table of the entries that pass each filter, such as `bulk<=1`. Also `columns`, `sort`."""
    catalogue = catalogue_named(context.shelf, context.game, kind)
    entries = by_name(context, catalogue.dataset)
    records = [catalogue.record(context.shelf, each.id) for each in entries]
    names = [
        *(it.key for it in catalogue.kind.columns),
        *([PRICE] if catalogue.kind.pricing else []),
    ]
    # Spaces around a sign or after a comma do not part two options.
    for option in re.sub(r"\s*([=<>!,]+)\s*", r"\1", " ".join(options)).split():
        if not (found := OPTION.fullmatch(option)):
            raise RefusalError("bad-table-option", text=option)
        name, sign, given = found[1].lower(), found[2], found[3].strip("\"'").split(",")
        if name in ("columns", "sort") and sign not in ("=", "=="):
            raise RefusalError("bad-table-option", text=option)
        if name == "columns":
            names = [each for each in given if spelling(each) != "name"]
        elif name == "sort":
            for key in reversed(given):
                records = column_named(context, catalogue, key.lstrip("-")).sorted(
                    records, key[:1] == "-"
                )
        else:
            records = list(
                filter(column_named(context, catalogue, name).test(sign, given), records)
            )
    columns = [column_named(context, catalogue, each) for each in names]
    rows = tuple(
        row(context.ref(catalogue.id, each.id), *(it.inlines(each) for it in columns))
        for each in records
    )
    head = row(context.say("field.name"), *(context.name(each.label) for each in columns))
    numeric = tuple(n for n, each in enumerate(columns, 1) if each.is_number)
    yield Table(head, rows, numeric=numeric)
