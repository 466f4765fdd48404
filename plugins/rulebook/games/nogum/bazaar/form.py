"""An item, as `new item` asks for it and a spreadsheet lays it out."""

from collections.abc import Callable, Iterator
from dataclasses import replace
from typing import Any

from rulebook.api import (
    Cells,
    Form,
    Phrase,
    Question,
    RefusalError,
    Shelf,
    Text,
    names_in,
    phrase,
)
from rulebook.games.nogum.data import ITEMS, RATES, SETTINGS
from rulebook.games.nogum.engine.bazaar.items import (
    EFFECT_FIELDS,
    Attack,
    Category,
    Item,
    Protection,
    attack_problems,
    protection_problems,
)
from rulebook.games.nogum.engine.bazaar.payment_checks import unpaid_protection
from rulebook.games.nogum.engine.bazaar.pricing import quote
from rulebook.games.nogum.engine.tools.paying import owed_effects

MOST_EFFECTS_ASKED = 6
CATEGORY, PROTECTS = ("category",), ("protects",)
# People give this for a category. The spell's real one follows from what it does.
A_SPELL = "nogum.new.spell"
# The flags of what protection gives, and their fields.
PROTECTIONS = {
    "fixed-soak": "fixed_soak",
    "dodge-bonus": "dodge_bonus",
    "soak-bonus": "soak_bonus",
    "full-soak": "full_soak",
    "protection-level": "level",
}


def _priced(item: Item, shelf: Shelf) -> Item:
    return item if item.price else replace(item, price=quote(item, shelf.one(RATES)).total)


def _groups(shelf: Shelf, cells: Cells) -> dict[str, Text]:
    setting = shelf.values(SETTINGS).get(cells.get(("setting",), ""))
    return {group.id: group.name for group in setting.groups} if setting else {}


def _attacks(cells: Cells) -> bool:
    return ("attack", "damage") in cells or ("attack", "reaper") in cells


def _may_attack(cells: Cells) -> bool:
    return cells.get(CATEGORY) not in (Category.DEFENCE, Category.TOOL) and not _attacks(cells)


def _protects(cells: Cells) -> bool:
    given = (cells.get(("protection", field), "0") for field in PROTECTIONS.values())
    return any(each not in ("0", "false", "no") for each in given)


def _is_for_protection(cells: Cells) -> bool:
    is_defence = cells.get(CATEGORY) == Category.DEFENCE
    return is_defence or cells.get(PROTECTS) == "true" or _protects(cells)


def _might_protect(cells: Cells) -> bool:
    kind = cells.get(CATEGORY)
    might = kind in (Category.VEHICLE, Category.ARTEFACT) or (
        kind == A_SPELL and not _attacks(cells)
    )
    return might and not _protects(cells)


def _might_be_a_spell(cells: Cells) -> bool:
    return cells.get(CATEGORY) in (Category.WEAPON, Category.DEFENCE, Category.ARTEFACT)


def _within_rates(field: str) -> Callable[[Any, Shelf], None]:
    """Refuses a number at once, while it can still be asked for again."""

    def check(answer: Any, shelf: Shelf) -> None:
        rates = shelf.one(RATES)
        if field == "level":
            found = protection_problems(Protection(level=answer), rates.top_level)
        else:
            found = attack_problems(Attack(**{field: answer}), rates.max_damage, rates.top_level)
        if problem := next(found, None):
            raise RefusalError(problem.code, **problem.params)

    return check


def _implied(cells: Cells) -> Cells:
    own = {path: text for path, text in cells.items() if path != PROTECTS}
    if own.get(CATEGORY) != A_SPELL:
        return own
    unarmed = Category.DEFENCE if _protects(own) else Category.ARTEFACT
    return {("spell",): "true", **own, CATEGORY: Category.WEAPON if _attacks(own) else unarmed}


def _paid_up(item: Item, shelf: Shelf) -> tuple[Item, tuple[Phrase, ...]]:
    """With the effects that pay for its protection or its spell."""
    if item.protection == Protection():  # Every answer was 0, or no.
        item = replace(item, protection=None)
    rates = shelf.one(RATES)
    owed = tuple(owed_effects(item, rates, shelf.words))
    notes = [phrase("nogum.new.paid", count=len(owed))] if owed else []
    alone = unpaid_protection(replace(item, effects=()), rates)
    if not item.free and unpaid_protection(item, rates) != alone:
        notes.append(phrase("nogum.new.counted"))
    if item.category is Category.DEFENCE and not (item.protection or item.effects or item.attack):
        notes.append(phrase("nogum.new.no-protection"))
    return replace(item, effects=(*item.effects, *owed)), tuple(notes)


def _protection_questions() -> Iterator[Question]:
    yield Question("protects", PROTECTS, when=_might_protect, has_flag=False, answer_type=bool)
    for name, field in PROTECTIONS.items():
        asked = Question(name, ("protection", field), when=_is_for_protection)
        yield replace(asked, check=_within_rates(field)) if field == "level" else asked
    yield Question("protection-bar", ("protection", "bar"), when=_protects)
    yield Question("when", ("protection", "when"), when=_protects)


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
        Question("category", CATEGORY, required=True, others=(A_SPELL,)),
        Question("access", ("access",)),
        Question("damage", ("attack", "damage"), when=_may_attack, check=_within_rates("damage")),
        Question("reaper", ("attack", "reaper"), when=_may_attack, check=_within_rates("reaper")),
        Question("dodge", ("attack", "dodge"), when=_attacks),
        Question("soak", ("attack", "soak"), when=_attacks),
        *(each for index in range(MOST_EFFECTS_ASKED) for each in _effect_questions(index)),
        Question("adjustment", ("adjustment",)),
        Question("free", ("free",)),
        Question("notes", ("notes",)),
        # New questions go last, where they cannot shift the answers that a script pipes in.
        *_protection_questions(),
        Question("spell", ("spell",), when=_might_be_a_spell),
    ),
    folder="setting",
    computed=lambda item: () if item.exception else ("price",),
    finish=_priced,
    unsaid=("attack", "price", "derived"),
    spreadsheet=True,
    implied=_implied,
    completed=_paid_up,
)
