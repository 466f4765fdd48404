"""What differs between two editions of one game, in one language."""

from collections import defaultdict
from collections.abc import Iterator, Mapping, Sequence
from dataclasses import dataclass, field, replace

from rulebook.book.assembly import parts_of
from rulebook.book.content import is_markdown
from rulebook.book.document import Page, Paragraph
from rulebook.book.interface.changes import Change
from rulebook.contribute.diff.compare import games_changes
from rulebook.contribute.diff.editions.rule_values import ValueChange, rule_changes
from rulebook.contribute.diff.editions.sides import Side
from rulebook.contribute.diff.page_text import entry_lines, sections_of
from rulebook.contribute.diff.sections import ChapterChange, chapter_changes
from rulebook.contribute.diff.words import Edit, field_edits, keys
from rulebook.core.flattening import flatten
from rulebook.core.text import sort_key
from rulebook.core.wording import Phrase, Speaker

# What an entry says of its own price follows from the rules, and explains no change.
PRICE_FIELDS = ("price", "exception", "former_ids")
Pair = tuple[Page | None, Page | None]


@dataclass(frozen=True)
class EntryChange:
    """It is new without `old`, and removed without `new`. `prices` are the old and the new."""

    old: Page | None
    new: Page | None
    prices: tuple[str, str] | None = None
    edits: tuple[Edit, ...] = ()
    # The labels of the fields whose changes are too large to mark. Its prose has an empty one.
    rewritten: tuple[str, ...] = ()


@dataclass
class EditionChanges:
    """`prices` has the entries that the rules have repriced, and `catalogues` the other changes
    to entries, by the page that lists them. It `is_partial` if errors hid something."""

    rules: list[ValueChange] = field(default_factory=list)
    prices: list[EntryChange] = field(default_factory=list)
    odds: list[tuple[str, list[str]]] = field(default_factory=list)
    catalogues: dict[str, list[EntryChange]] = field(default_factory=lambda: defaultdict(list))
    chapters: list[ChapterChange] = field(default_factory=list)
    is_partial: bool = False

    def __bool__(self) -> bool:
        return any((self.rules, self.prices, self.odds, self.catalogues, self.chapters))


def edition_changes(old: Side, new: Side, game: str) -> dict[str, EditionChanges]:
    """In each language that both sides have the game in."""
    languages = [it for it in new.book.editions if old.has(game, it) and new.has(game, it)]
    if not languages:
        return {}
    parts = parts_of(game, new.workspace.game(game))
    told = list(games_changes(old.workspace.shelf, new.workspace.shelf, parts))
    return {lang: _Comparison(old, new, game, lang, told).changes() for lang in languages}


class _Comparison:
    def __init__(self, old: Side, new: Side, game: str, lang: str, told: Sequence[Change]) -> None:
        self.old, self.new, self.game, self.lang = old, new, game, lang
        self.links = old.book.editions[lang].links, new.book.editions[lang].links
        self.name = Speaker(new.book.words, lang).name
        odds = [self._odds(each.summary) for each in told if each.topic == "odds"]
        self.found = EditionChanges(odds=odds)
        self.lacks_rules = old.has_unread_rules(game) or new.has_unread_rules(game)
        self.found.is_partial = self.lacks_rules
        self.prices = {} if self.lacks_rules else dict(self._prices(told))
        self.values = _values(old, game), _values(new, game)

    def changes(self) -> EditionChanges:
        self.found.rules += rule_changes(self.old.book, self.new.book, self.game, self.lang)
        pairs = list(self._pairs())
        entries = [pair for pair in pairs if _either(pair).role == "entry"]
        for pair in sorted(entries, key=lambda it: sort_key(_either(it).title, self.lang)):
            self._entry(*pair)
        texts = [self._comparable(pair) for pair in pairs if _is_text(_either(pair))]
        was, now = (
            [tuple(sections_of(page, links)) for pair in texts if (page := pair[side])]
            for side, links in enumerate(self.links)
        )
        self.found.chapters += chapter_changes(was, now)
        return self.found

    def _odds(self, said: object) -> tuple[str, list[str]]:
        match said:
            case Phrase("diff.odds.line", {"situation": situation, "moves": list(moves)}):
                reworded = (Phrase("changes.odds.move", each.params) for each in moves)
                return self.name(situation), [*map(self.name, reworded)]
        return self.name(said), []

    def _prices(self, told: Sequence[Change]) -> Iterator[tuple[str, tuple[str, str]]]:
        for change in told:
            if change.topic.endswith("-repriced") and isinstance(said := change.summary, Phrase):
                before, after = (
                    self.name(said.params.get(it) or "—") for it in ("before", "price")
                )
                yield from ((file, (before, after)) for file in change.files if before != after)

    def _pairs(self) -> Iterator[Pair]:
        """A page that errors kept from being made is neither new nor removed."""
        was = {page.name: page for page in self.old.pages(self.game, self.lang)}
        now = {page.name: page for page in self.new.pages(self.game, self.lang)}
        pairs: list[Pair] = []
        for page in now.values():
            names = (page.name, *(each for each in page.former_names if each not in now))
            pairs.append((next((was.pop(it) for it in names if it in was), None), page))
        # An entry whose file was renamed is still the same to whoever reads its name.
        gone = {(_shelf(it), it.title): it.name for it in was.values() if it.role == "entry"}
        for n, (before, after) in enumerate(pairs):
            if after and not before and (name := gone.pop((_shelf(after), after.title), None)):
                pairs[n] = was.pop(name), after
        for pair in (*pairs, *((page, None) for page in was.values())):
            lacking = self.new if pair[0] else self.old
            if None in pair and lacking.failed_to_make(_either(pair), self.lang):
                self.found.is_partial = True
            else:
                yield pair

    def _comparable(self, pair: Pair) -> Pair:
        before, after = pair
        if not (before and after):
            return pair
        if after.role == "listing":
            return _introduction(before), _introduction(after)
        if self.old.has_gaps(before, self.lang) or self.new.has_gaps(after, self.lang):
            self.found.is_partial = True
            return self.old.prose_alone(before, self.lang), self.new.prose_alone(after, self.lang)
        return pair

    def _entry(self, before: Page | None, after: Page | None) -> None:
        change = EntryChange(before, after)
        if before and after:
            if self.lacks_rules and self._has_the_same_fields(before, after, {self.lang}):
                return
            prices = self.prices.get(after.source)
            with_price = not (prices or self.lacks_rules)
            was = entry_lines(before, self.links[0], with_price)
            now = entry_lines(after, self.links[1], with_price)
            if prices and self._has_the_same_fields(before, after, set()):
                self.found.prices.append(replace(change, prices=prices))
                prices = None
            edits, rewritten = field_edits(was, now)
            if not (prices or edits or rewritten) and keys(before.title) == keys(after.title):
                return
            change = replace(change, prices=prices, edits=edits, rewritten=rewritten)
        self.found.catalogues[_shelf(_either((before, after)))].append(change)

    def _has_the_same_fields(self, before: Page, after: Page, texts_in: set[str]) -> bool:
        """As their files state them. Texts count only in the languages `texts_in`."""
        languages = {*self.old.book.editions, *self.new.book.editions} - texts_in
        was, now = (
            {
                path: str(getattr(leaf, "value", leaf))
                for path, leaf in flatten(values.get(page.source)).items()
                if path[0] not in PRICE_FIELDS and path[-1] not in languages
            }
            for values, page in zip(self.values, (before, after), strict=True)
        )
        return was == now


def _values(side: Side, game: str) -> Mapping[str, object]:
    """What each of the game's data files holds."""
    datasets = (each for part in side.workspace.game(game).parts for each in part.datasets)
    shelf = side.workspace.shelf
    return {it.file: it.value for dataset in datasets for it in shelf.all(dataset).values()}


def _either(pair: Pair) -> Page:
    return next(page for page in pair[::-1] if page)


def _shelf(entry: Page) -> str:
    return entry.trail[0].id if entry.trail else entry.name.rpartition("/")[0]


def _is_text(page: Page) -> bool:
    """A list repeats its entries, and a front page that nobody wrote repeats the menu."""
    if page.role == "listing":
        return bool(page.marks)
    return page.role != "entry" and (is_markdown(page.source) or page.name != "index")


def _introduction(listing: Page) -> Page:
    leads = (it for it in listing.blocks if isinstance(it, Paragraph) and it.role == "lead")
    return replace(listing, blocks=tuple(leads))
