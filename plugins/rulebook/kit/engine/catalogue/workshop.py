"""What a catalogue's workshop asks of the engine: a draft's price, its findings and its file."""

import json
from collections.abc import Iterator, Mapping
from contextlib import suppress
from dataclasses import dataclass, field
from functools import cache
from typing import Any

from rulebook.core import bridge
from rulebook.core.findings import FieldPath, FindingsError, Problem, Severity, has_errors
from rulebook.core.ids import id_problem, usable_id
from rulebook.core.problems import DraftTexts
from rulebook.core.rationals import Rational
from rulebook.core.schema import ADDED
from rulebook.core.text import Text
from rulebook.core.wording import Phrase, Words, phrase
from rulebook.kit.engine.catalogue.entry_checks import derived_fields, entry_problems, fault_words
from rulebook.kit.engine.catalogue.fields import NUMBERS, Field
from rulebook.kit.engine.catalogue.finishing import finished
from rulebook.kit.engine.catalogue.kinds import Kind
from rulebook.kit.engine.catalogue.records import Record, UnworkableError
from rulebook.kit.engine.catalogue.working import Explainer
from rulebook.kit.engine.catalogue.workshop_stock import (
    DraftLibrary,
    Filed,
    Listing,
    NotFetchedError,
    Stock,
)
from rulebook.kit.engine.catalogue.workshop_typing import FormReader, assembled, typed_entry
from rulebook.source.convert import INVALID
from rulebook.source.files import checked
from rulebook.source.yaml.writer import to_yaml, with_bare_texts

OUTDATED = ("stale-exception", "needless-exception")


@dataclass(frozen=True)
class Draft:
    """`origin` is the entry that it began as. It takes that one's place, unless it `is_copy`.

    `drops_old` is as in `DraftTexts`.
    """

    values: Mapping[str, object]
    id: str = ""
    folder: str = ""
    origin: str = ""
    is_copy: bool = False
    distinct_from: tuple[str, ...] = ()
    drops_old: bool = field(default=False, metadata=ADDED)


@dataclass(frozen=True)
class Wanted:
    """The answer needs a piece of the stock. Give it to `supply`, and ask again."""

    wanted: str


@dataclass(frozen=True)
class Remark:
    """A problem in a form's words. With `excuse` in `distinct_from`, it goes away."""

    code: str
    path: FieldPath
    severity: Severity
    message: Phrase
    hint: object
    excuse: str = ""


@dataclass(frozen=True)
class Row:
    """A line of the price, or a derived field. A line has a figure for each currency."""

    label: Phrase
    figures: list[Phrase]
    working: list[str] = field(default_factory=list)


@dataclass(frozen=True)
class Review:
    """There is no `file` while there are errors. `derived` goes by each field's path."""

    id: str
    corrects: bool
    file: str | None
    yaml: str
    price: Phrase | None
    lines: list[Row]
    totals: list[Row]
    derived: dict[str, Row]
    remarks: list[Remark]
    notes: tuple[Phrase, ...] = field(default=(), metadata=ADDED)


@dataclass(frozen=True)
class _Speaker:
    words: Words
    lang: str

    def say(self, key: str, /, **params: object) -> str:
        return self.words.filled(key, params, self.lang)

    def name(self, value: object) -> str:
        return self.words.say(value, self.lang)


@cache
def _stock(game: str) -> Stock:
    """It lasts as long as the page, so that no keystroke sends the entries again."""
    return Stock(game, *bridge.spoken())


def supply(game: str, piece: str, text: str) -> None:
    _stock(game).pieces[piece] = json.loads(text)


def opened(game: str, kind: str, key: str, lang: str) -> Draft | Wanted | None:
    """The entry with that id, former id or name, as a draft. References are named in `lang`."""
    stock = _stock(game)

    def naming(target: str, text: str) -> str:
        listing = stock.listing(target)
        found = listing.find(text)
        name = found.name.pick(lang) if found else text
        return name if listing.find(name) is found else text

    try:
        listing = stock.listing(kind)
        if (entry := listing.find(key)) is None:
            return None
        values = typed_entry(listing.kind, listing.whole(entry), naming)
    except NotFetchedError as error:
        return Wanted(error.piece)
    return Draft(values, folder="/".join(entry.file.split("/")[3:-1]), origin=entry.id)


def review(
    game: str, kind: str, draft: Draft, lang: str, all_languages: bool = False
) -> Review | Wanted:
    """A language that a text lacks is a fault only with `all_languages`."""
    try:
        return _review(_stock(game), kind, draft, lang, all_languages)
    except NotFetchedError as error:
        return Wanted(error.piece)


def _review(stock: Stock, kind_id: str, draft: Draft, lang: str, all_languages: bool) -> Review:
    listing = stock.listing(kind_id)
    kind, old = listing.kind, None if draft.is_copy else listing.owner_of(draft.origin)
    reader = FormReader(
        stock.languages,
        stock.words,
        lambda target, text: (
            (target, text) == (kind_id, key) or stock.listing(target).find(text) is not None
        ),
        vetting=DraftTexts(
            _texts_of(listing, draft.origin), draft.is_copy, lang=lang, drops_old=draft.drops_old
        ),
        all_languages=all_languages,
    )
    name = reader.name(draft.values)
    known = Text({}) if name is INVALID else name
    key = old.id if old else draft.id.strip() or usable_id(known.pick("en"))
    values = {"name": name, **reader.entry(kind, draft.values)}
    file, faults = (old.file, []) if old else _placed(listing, key, draft.folder.strip(), known)
    apart, alike = _namesakes(listing, key, known, old, draft.distinct_from)
    values |= {"former_ids": old.former_ids if old else (), "distinct_from": apart}
    # A taken id must not hide the entry that has it from the draft's references.
    own = key if old or not listing.owner_of(key) else ""
    entry, own_problems = _worked(stock, kind, own, values, old and listing.whole(old))
    problems = [*reader.problems, *faults, *own_problems, *alike, *reader.vetting.problems]
    text = "" if has_errors(problems) else _written(stock, entry, problems)
    explainer = Explainer(_Speaker(stock.words, lang), stock.kinds.values(), kind)
    price, lines, totals = _tally(entry, explainer)
    remarks = [_remark(each, stock.words) for each in problems]
    derived = dict(_derived(entry, explainer))
    notes = (*reader.vetting.notes, *([phrase("draft.awaits")] if reader.awaits else []))
    return Review(
        key, bool(old), file if text else None, text, price, lines, totals, derived, remarks, notes
    )


def _texts_of(listing: Listing, key: str) -> list[Text]:
    reader = FormReader(listing.stock.languages, listing.stock.words, lambda *_: True)
    if entry := listing.owner_of(key):
        typed = typed_entry(listing.kind, listing.whole(entry), lambda _, text: text)
        reader.name(typed)
        reader.entry(listing.kind, typed)
    return reader.texts


def _placed(listing: Listing, key: str, folder: str, name: Text) -> tuple[str, list[Problem]]:
    """A new entry's file, and what is wrong with its id or its folder."""
    home = "/".join(filter(None, ("data", listing.stock.game, listing.kind.id, folder)))
    problems = []
    # A name with no Latin letter or digit gives no id, and is then judged in its place.
    if (tried := key or name.pick("en")) and (problem := id_problem(tried, ("id",), is_page=True)):
        problems.append(problem)
    elif owner := listing.owner_of(key):
        problems.append(Problem("duplicate-id", ("id",), {"id": key, "other": owner.file}))
    if folder and home not in listing.folders and (problem := id_problem(folder, ("folder",))):
        problems.append(problem)
    return f"{home}/{key}.yml", problems


def _namesakes(
    listing: Listing, key: str, name: Text, old: Filed | None, excused: tuple[str, ...]
) -> tuple[tuple[str, ...], list[Problem]]:
    """Its `distinct_from`, and a warning for each other entry with a like name."""
    apart, ids = list(old.distinct_from if old else ()), {key, *(old.former_ids if old else ())}
    warnings = {}
    for lang, twin in listing.namesakes(name):
        theirs = {twin.id, *twin.former_ids}
        if theirs & {key, *apart} or ids & set(twin.distinct_from):
            continue
        if twin.id in excused:
            apart.append(twin.id)
        elif twin.id not in warnings:
            params = {
                "text": name[lang],
                "name": twin.name[lang],
                "other": twin.file,
                "id": twin.id,
            }
            warnings[twin.id] = Problem(
                "likely-duplicate", ("name", lang), params, Severity.WARNING
            )
    return tuple(apart), list(warnings.values())


def _worked(
    stock: Stock, kind: Kind, key: str, values: Mapping[str, Any], old: Filed | None
) -> tuple[Record, list[Problem]]:
    """An exception lasts for as long as the rules give the price that it records."""
    is_excused = old and kind.pricing and kind.pricing.lines and old.exception
    kept = {"price": old.price, "exception": old.exception} if old and is_excused else {}
    entry = DraftLibrary(stock, kind, key, assembled(kind.schema, {**values, **kept})).draft
    problems, faults = entry_problems(entry)
    if outdated := next((each for each in problems if each.code in OUTDATED), None):
        entry, problems = _worked(stock, kind, key, values, None)
        dropped = Problem("stale-exception", ("price",), outdated.params, Severity.WARNING)
        return entry, [*problems, dropped]
    for fault in dict.fromkeys(faults):
        name = phrase("workshop.this-entry") if fault.entry == key else fault.entry
        problems.append(Problem("formula-fault", (), fault_words(fault, name)))
    return entry, [each for each in problems if each.code != "missing-price"]


def _written(stock: Stock, entry: Record, problems: list[Problem]) -> str:
    """Nothing, and one more of the `problems`, if the book could not read it back."""
    library = DraftLibrary(stock, entry.kind, entry.id, entry.value)
    value = finished(library, entry.kind, entry.value)
    try:
        return checked(to_yaml(with_bare_texts(value) if len(stock.languages) == 1 else value), "")
    except FindingsError as error:
        problems += (Problem(each.code, (), each.params) for each in error.findings)
        return ""


def _tally(entry: Record, explainer: Explainer) -> tuple[Phrase | None, list[Row], list[Row]]:
    """Its price in words, the lines, and what they come to."""
    if (pricing := entry.kind.pricing) is None:
        return None, [], []

    def figures(price: object) -> list[Phrase]:
        return [_said(Rational(each)) for each in pricing.amounts(price).values()]

    try:
        price = pricing.phrase(entry.price)
        if not pricing.lines:
            return price, [], []
        worked = entry.lines
    except UnworkableError:
        return None, [], []
    total = pricing.total(worked)
    is_excused = entry.value.exception
    totals = {"derived": total, "printed": entry.value.price} if is_excused else {"total": total}
    lines = [Row(each.label, figures(each.amount), [*explainer.line(each)]) for each in worked]
    return price, lines, [Row(phrase(f"entry.tally.{k}"), figures(it)) for k, it in totals.items()]


def _derived(entry: Record, explainer: Explainer) -> Iterator[tuple[str, Row]]:
    for record, own in derived_fields(entry):
        with suppress(UnworkableError):
            if (value := record[own.key]) is not None:
                working = explainer.formula(own.formula or "", record.names)
                row = Row(_said(own.label), [_shown(own, value)], [working] if working else [])
                yield ".".join(map(str, (*record.path, own.key))), row


def _shown(own: Field, value: Any) -> Phrase:
    if isinstance(value, bool):
        return phrase("entry.yes" if value else "entry.no")
    if own.type not in NUMBERS:
        return _said(own.options.get(value, value))
    sign = "+" if own.declared.signed and value >= 0 else ""
    amount = phrase("workshop.signed", sign=sign, amount=Rational(value))
    unit = own.declared.unit
    return phrase("entry.amount", amount=amount, unit=unit) if unit else amount


def _said(value: object) -> Phrase:
    return phrase("entry.step", step=value)


def _remark(problem: Problem, words: Words) -> Remark:
    """Where a finding speaks of YAML, `workshop.finding.CODE` has words for a form."""
    code, params = problem.code, problem.params
    own, usual = f"workshop.finding.{code}", f"finding.{code}"
    message, hint = (
        Phrase(own + end if own + end in words.texts else usual + end, params)
        for end in ("", ".fix")
    )
    excuse = str(params["id"]) if code == "likely-duplicate" else ""
    return Remark(code, problem.path, problem.severity, message, params.get("fix") or hint, excuse)
