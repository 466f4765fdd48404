"""What the item workshop asks of the engine: a draft's price, its findings and its neighbours."""

import json
from collections.abc import Hashable, Iterator
from dataclasses import dataclass, field, replace
from functools import cached_property, lru_cache

from rulebook.core import bridge
from rulebook.core.findings import Problem, Severity, has_errors
from rulebook.core.ids import id_problem, usable_id
from rulebook.core.json_values import from_plain
from rulebook.core.problems import DraftTexts
from rulebook.core.schema import ADDED, texts_in, with_texts
from rulebook.core.text import Text
from rulebook.core.wording import Phrase, phrase
from rulebook.games.nogum.engine.bazaar.items import Effect, Item, Price, damage_case
from rulebook.games.nogum.engine.bazaar.payment_checks import pricing_problems
from rulebook.games.nogum.engine.bazaar.price_warnings import odd_price_problems
from rulebook.games.nogum.engine.bazaar.pricing import Rates, quote
from rulebook.games.nogum.engine.bazaar.similarity import name_keys, traits
from rulebook.games.nogum.engine.bazaar.working import line_phrase, price_phrase
from rulebook.games.nogum.engine.tools.paying import owed_effects

NEIGHBOURS = 4
# The checker's fixes for these give a file's lines, where the workshop has controls.
OWN_FIXES = {
    "unpaid-spell": "nogum.workshop.fix.pay",
    "unpaid-protection": "nogum.workshop.fix.pay",
    "empty-protection": "nogum.workshop.fix.protect",
    "odd-price": "nogum.workshop.fix.odd",
    "likely-duplicate": "nogum.workshop.fix.twin",
}
_supplied: list[str] = []


@dataclass(frozen=True)
class Filed:
    """An item and its place in the Bazaar. It is `saved_as` another file if that has accents."""

    id: str
    setting: str
    item: Item
    saved_as: str | None = field(default=None, metadata=ADDED)

    @property
    def file(self) -> str:
        return f"data/nogum/bazaar/{self.setting}/{self.id}.yml"

    @cached_property
    def ids(self) -> set[str]:
        return {self.id, *self.item.former_ids}

    @cached_property
    def keys(self) -> frozenset[tuple[str, Hashable]]:
        return frozenset(name_keys(self.item))

    @cached_property
    def traits(self) -> frozenset[Hashable]:
        return traits(self.item)


@dataclass(frozen=True)
class Remark:
    """A warning may have an `excuse`: a list field of the item, and the entry that silences it."""

    problem: Problem
    excuse: tuple[str, str] | None = None


@dataclass(frozen=True)
class Step:
    rule: Phrase
    text: Phrase
    price: Price


@dataclass(frozen=True)
class Neighbour:
    id: str
    price: Phrase
    tags: tuple[tuple[str, Phrase], ...]


@dataclass(frozen=True)
class Review:
    """`item` is ready to be written. There is no `file` without a sound id, and no `total` if the
    item cannot be priced. One that `corrects` its origin takes the place of that item's file."""

    item: Item
    id: str
    file: str | None
    corrects: bool
    steps: tuple[Step, ...]
    total: Price | None
    price: Phrase | None
    remarks: tuple[Remark, ...]
    neighbours: tuple[Neighbour, ...]
    notes: tuple[Phrase, ...] = field(default=(), metadata=ADDED)


def review(
    rates: Rates,
    bazaar: str,
    draft: Filed,
    origin: str | None,
    lang: str = "",
    drops_old: bool = False,
) -> Review:
    """`bazaar` is a list of `Filed` in JSON, and `origin` the id of the one that the draft began
    as. A draft without an id is given one. `lang` and `drops_old` are as in `DraftTexts`."""
    stock = _stock(bazaar)
    first = next((each for each in stock if each.id == origin), None)
    draft = replace(draft, id=draft.id or _id_for(draft.item, first))
    corrects = first is not None and first.file == draft.file
    others = [each for each in stock if not (corrects and each is first)]
    texts = DraftTexts(texts_in(first and first.item), not corrects, lang=lang, drops_old=drops_old)
    draft = replace(draft, item=_own_words(draft.item, first, texts))
    twins = [each for each in others if not each.keys.isdisjoint(draft.keys)]
    item = draft.item if corrects else _as_new(draft.item, twins)
    faults = pricing_problems(item, rates)
    is_fileless = item.image and not item.image.file
    lacks = [Problem("missing-field", ("image", "file"), {"field": "file"})] if is_fileless else []
    tally = None if has_errors(faults) else quote(item, rates)
    item = _priced(item, rates) if tally else replace(item, price=None)
    draft = replace(draft, item=item)
    oddities = odd_price_problems(item, rates) if tally else ()
    remarks = (
        *map(Remark, (*_id_problems(draft, others), *faults, *lacks)),
        *(Remark(each, ("intended", str(each.params["oddity"]))) for each in oddities),
        *_duplicates(draft, twins),
        *map(Remark, texts.problems),
    )
    steps = (
        Step(phrase(f"nogum.rule.{line.rule}"), line_phrase(line), line.price)
        for line in (tally.lines if tally else ())
    )
    return Review(
        item=item,
        id=draft.id,
        file=_file(draft, first if corrects else None),
        corrects=corrects,
        steps=tuple(steps),
        total=tally.total if tally else None,
        price=price_phrase(item.price) if item.price else None,
        remarks=tuple(map(_for_a_form, remarks)),
        neighbours=tuple(map(_neighbour, _nearest(draft, others))),
        notes=tuple(texts.notes),
    )


def review_in_stock(
    rates: Rates,
    draft: Filed,
    origin: str | None,
    bazaar: str | None = None,
    lang: str = "",
    drops_old: bool = False,
) -> Review | None:
    """As `review`, with the last `bazaar` that was given, or `None` if none has been.

    Carrying the Bazaar to the worker takes longer than a review does.
    """
    if bazaar is not None:
        _supplied[:] = [bazaar]
    return review(rates, _supplied[0], draft, origin, lang, drops_old) if _supplied else None


def owed(rates: Rates, item: Item) -> list[Effect]:
    """The effects to add, for the item's protection or its spell to be paid for."""
    return list(owed_effects(item, rates, bridge.spoken()[1]))


@lru_cache(maxsize=1)
def _stock(bazaar: str) -> tuple[Filed, ...]:
    """The Bazaar travels as text so that it is read once, not at every keystroke."""
    return tuple(from_plain(Filed, each) for each in json.loads(bazaar))


def _for_a_form(remark: Remark) -> Remark:
    problem = remark.problem
    if problem.code not in OWN_FIXES:
        return remark
    fix = Phrase(OWN_FIXES[problem.code], problem.params)
    return replace(remark, problem=replace(problem, params={**problem.params, "fix": fix}))


def _id_for(item: Item, origin: Filed | None) -> str:
    """A name that is rewritten in any language makes a new item. A translation does not."""
    was = origin.item.name if origin else Text({})
    given = {lang: name for lang, name in item.name.items() if name}
    new = {lang: name for lang, name in given.items() if name != was.get(lang)}
    if origin and new != given and was.keys().isdisjoint(new):
        return origin.id
    return usable_id(Text(new).pick("en"))


def _as_new(item: Item, twins: list[Filed]) -> Item:
    """Without what was true only of the item that it began as."""
    rivals = {key for twin in twins for key in twin.ids}
    apart = tuple(key for key in item.distinct_from if key in rivals)
    return replace(item, former_ids=(), exception=None, distinct_from=apart)


def _own_words(item: Item, origin: Filed | None, texts: DraftTexts) -> Item:
    """With its texts as a file should have them and, if it is a copy, without the old source."""
    if origin and texts.is_copy and item.source and item.source == origin.item.source:
        params = {"text": item.source}
        texts.problems.append(Problem("copied-source", ("source",), params, Severity.WARNING))
        item = replace(item, source=None)
    own: Item = with_texts(item, texts.vetted)
    if origin and any(each.path[0] == "name" for each in texts.problems):
        texts.notes.append(phrase("nogum.workshop.renamed", id=origin.id))
    return own


def _priced(item: Item, rates: Rates) -> Item:
    """An exception, or the excuse for an oddity, lasts as long as what it explains."""
    total = quote(item, rates).total
    if not (item.exception and item.exception.derived == total):
        item = replace(item, price=total, exception=None)
    odd = {each.params["oddity"] for each in odd_price_problems(replace(item, intended=()), rates)}
    return replace(item, intended=tuple(each for each in item.intended if each in odd))


def _file(draft: Filed, corrected: Filed | None) -> str | None:
    if id_problem(draft.id, is_page=True):
        return None
    return (corrected and corrected.saved_as) or draft.file


def _id_problems(draft: Filed, others: list[Filed]) -> Iterator[Problem]:
    if not draft.id:
        if any(draft.item.name.values()):
            yield Problem("bad-id", ("id",), {"id": draft.item.name.pick("en"), "good": "item"})
    elif problem := id_problem(draft.id, ("id",), is_page=True):
        yield problem
    elif owner := next((each for each in others if draft.id in each.ids), None):
        yield Problem("duplicate-id", ("id",), {"id": draft.id, "other": owner.file})


def _duplicates(draft: Filed, twins: list[Filed]) -> Iterator[Remark]:
    for twin in twins:
        apart = twin.ids & set(draft.item.distinct_from) or draft.ids & set(twin.item.distinct_from)
        if not apart and draft.id not in twin.ids:
            lang = min(lang for lang, _ in twin.keys & draft.keys)
            names = {"text": draft.item.name[lang], "name": twin.item.name[lang]}
            params = names | {"other": twin.file, "id": twin.id}
            problem = Problem("likely-duplicate", ("name", lang), params, Severity.WARNING)
            yield Remark(problem, ("distinct_from", twin.id))


def _nearest(draft: Filed, others: list[Filed]) -> list[Filed]:
    """By what they do, then by price, then those of the same setting first."""

    free = Price()
    own = draft.item.price or free

    def distance(other: Filed) -> tuple[int, int, bool]:
        price = other.item.price or free
        gap = abs(price.points - own.points) + abs(price.keys - own.keys)
        return len(other.traits ^ draft.traits), gap, other.setting != draft.setting

    return sorted(others, key=distance)[:NEIGHBOURS]


def _neighbour(other: Filed) -> Neighbour:
    item, tags = other.item, []
    if attack := item.attack:
        harm = {"damage": attack.damage, "level": attack.reaper}
        tags += [
            ("damage", Phrase(f"nogum.label.{damage_case(attack)}", harm)),
            ("dodge", phrase("nogum.label.dodge", value=attack.dodge)),
            ("soak", phrase("nogum.label.soak", value=attack.soak)),
        ]
    for effect in item.effects:
        size = effect.amount or effect.levels
        label = "nogum.workshop.tag.sized" if size else "nogum.workshop.tag"
        tags.append(("effect", phrase(label, name=effect.kind, size=size)))
    if item.exception:
        tags.append(("exception", phrase("nogum.label.exception")))
    return Neighbour(other.id, price_phrase(item.price or Price()), tuple(tags))
