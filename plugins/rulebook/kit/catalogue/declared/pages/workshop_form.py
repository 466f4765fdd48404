"""The controls of a catalogue's workshop, as `kit/static/js/entry-form/controls.js` draws them."""

from collections.abc import Iterator, Mapping
from functools import partial
from typing import Any

from rulebook.book.interface.context import Context
from rulebook.core.rationals import Rational
from rulebook.core.schema import fields_of
from rulebook.kit.catalogue.declared.pages.grouping import group_titles
from rulebook.kit.catalogue.declared.shelving import Declared, library_of
from rulebook.kit.catalogue.entries import by_name
from rulebook.kit.engine.catalogue.fields import Field, T
from rulebook.kit.engine.catalogue.workshop_typing import item_hint, typed_field

Control = dict[str, Any]
HINTED = (T.MARKDOWN, T.FRACTION, T.DICE, T.IMAGE)


def form_controls(context: Context, catalogue: Declared) -> dict[str, object]:
    kind = catalogue.kind
    controls = [{"key": "name", "type": T.TEXT, "label": context.say("field.name")}]
    controls += _controls(context, kind.schema, kind.fields)
    if (pricing := kind.pricing) and not pricing.lines:
        amounts = [
            {"key": it, "type": T.FRACTION, "label": context.name(pricing.label(it))}
            for it in pricing.names
        ]
        price: Control = {"key": "price", "type": T.GROUP, "fields": amounts}
        controls.append(price | {"label": context.say("entry.price-label")})
    titles = {key: context.name(it) for key, it in kind.declaration.groups.items()}
    titles |= group_titles(context, catalogue)
    return {"controls": controls, "folders": [[key, it] for key, it in titles.items() if key]}


def choices_of(context: Context, catalogue: Declared) -> list[list[str]]:
    """Each entry's name. Where that would not lead to it, its id comes first, to be typed."""
    choices = []
    for entry in by_name(context, catalogue.dataset):
        name, typed = context.name(entry.value.name), _naming(context, catalogue.id, entry.id)
        choices.append([name] if typed == name else [typed, name])
    return choices


def _naming(context: Context, kind: str, text: str) -> str:
    library = library_of(context.shelf, context.game)
    found = library.find(kind, text)
    name = context.name(found.value.name) if found else text
    return name if library.find(kind, name) is found else text


def _controls(context: Context, schema: type, fields: Mapping[str, Field]) -> Iterator[Control]:
    for key, field in fields.items():
        label, unit = context.name(field.label), field.declared.unit
        if field.formula:
            yield {"key": key, "type": "derived", "label": label}
            continue
        inner = _controls(context, item_hint(schema, field), field.fields)
        default = None if field.default is None else fields_of(schema)[key].default
        control = {
            "key": key,
            "type": T.CHOICES if field.is_set else "line" if field.is_plain else field.type,
            "label": f"{label} ({context.name(unit)})" if unit else label,
            "hint": " ".join(_hints(context, field)),
            "many": field.many and not field.is_set,
            "optional": not field.required and field.default is None,
            "default": typed_field(field, default, partial(_naming, context)),
            "options": _options(context, field),
            "target": field.target,
            "fields": list(inner),
            "unsigned": field.bounds.low is not None and field.bounds.low >= 0,
        }
        yield {name: each for name, each in control.items() if each}


def _options(context: Context, field: Field) -> list[list[str]]:
    if field.type is T.BOOLEAN:
        return [["true", context.say("entry.yes")], ["false", context.say("entry.no")]]
    return [[key, context.name(name)] for key, name in field.options.items()]


def _hints(context: Context, field: Field) -> Iterator[str]:
    bounds = {key: Rational(it) for key, it in vars(field.bounds).items() if it is not None}
    if bounds:
        yield context.say(f"workshop.hint.{'-'.join(bounds)}", **bounds)
    if field.type in HINTED:
        yield context.say(f"workshop.hint.{field.type}", folder=context.content.folder)
