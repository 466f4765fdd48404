"""An item, as `new item` asks for it and a spreadsheet lays it out."""

from collections.abc import Callable, Iterator
from dataclasses import replace

from rulebook.api import Cells, Form, Question, Shelf, Text, names_in
from rulebook.games.nogum.data import ITEMS, RATES, SETTINGS
from rulebook.games.nogum.engine.bazaar.items import EFFECT_FIELDS, Category, Item
from rulebook.games.nogum.engine.bazaar.pricing import quote

MOST_EFFECTS_ASKED = 6


def _priced(item: Item, shelf: Shelf) -> Item:
    return item if item.price else replace(item, price=quote(item, shelf.one(RATES)).total)


def _groups(shelf: Shelf, cells: Cells) -> dict[str, Text]:
    setting = shelf.values(SETTINGS).get(cells.get(("setting",), ""))
    return {group.id: group.name for group in setting.groups} if setting else {}


def _attacks(cells: Cells) -> bool:
    return ("attack", "damage") in cells or ("attack", "reaper") in cells


def _may_attack(cells: Cells) -> bool:
    return cells.get(("category",)) not in (Category.DEFENCE, Category.TOOL) and not _attacks(cells)


def _effect_questions(index: int) -> Iterator[Question]:
    """Only the first effect has flags: `--set` reaches the others."""
    kind, first = ("effects", index, "kind"), index == 0

    def needs(field: str) -> Callable[[Cells], bool]:
        kinds = [each for each, (needed, _) in EFFECT_FIELDS.items() if field in needed]
        return lambda cells: cells.get(kind) in kinds

    yield Question(
        "effect" if first else "another-effect",
        kind,
        when=lambda cells: first or ("effects", index - 1, "kind") in cells,
        has_flag=first,
    )
    for field in ("amount", "levels"):
        path = ("effects", index, field)
        yield Question(field, path, required=True, when=needs(field), has_flag=first)
    for name, field in (("for", "for"), ("effect-adjustment", "adjustment")):
        path = ("effects", index, field)
        yield Question(name, path, when=lambda cells: kind in cells, has_flag=first)


ITEM_FORM = Form(
    "item",
    ITEMS,
    (
        Question("name", ("name",), required=True),
        Question("setting", ("setting",), required=True, options=names_in(SETTINGS)),
        Question("group", ("group",), options=_groups),
        Question("category", ("category",), required=True),
        Question("access", ("access",)),
        Question("damage", ("attack", "damage"), when=_may_attack),
        Question("reaper", ("attack", "reaper"), when=_may_attack),
        Question("dodge", ("attack", "dodge"), when=_attacks),
        Question("soak", ("attack", "soak"), when=_attacks),
        *(each for index in range(MOST_EFFECTS_ASKED) for each in _effect_questions(index)),
        Question("adjustment", ("adjustment",)),
        Question("free", ("free",)),
        Question("notes", ("notes",)),
    ),
    folder="setting",
    computed=lambda item: () if item.exception else ("price",),
    finish=_priced,
    unsaid=("attack", "price", "derived"),
    spreadsheet=True,
)
