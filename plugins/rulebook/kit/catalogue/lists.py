"""Lists of cards that a reader can filter and sort."""

from collections.abc import Callable, Iterable, Iterator, Mapping, Sequence
from dataclasses import dataclass, field
from typing import Any, Generic, Literal, TypeVar

from rulebook.book.document import Block, Card, Cards, Catalogue, Filter, Heading, Mark, Page, Ref
from rulebook.book.interface.context import Context
from rulebook.kit.catalogue.entries import by_name
from rulebook.source.entry import Entry
from rulebook.source.shelf import Dataset

T = TypeVar("T")
# A section's id, its title and its entries.
Section = tuple[str, str, list[Entry[T]]]
OTHER = "other"


@dataclass(frozen=True)
class Facet:
    """A filter on one of the cards' `facets`. It offers the numbers that they hold, then `labels`.

    Unless it has a `label`, that is the phrase `GAME.filter.NAME`.
    """

    name: str
    kind: Literal["one", "any", "most"]
    labels: Mapping[str, str] = field(default_factory=dict)
    label: str = ""


def sections(
    entries: Sequence[Entry[T]],
    titles: Mapping[str, str],
    section_of: Callable[[Entry[T]], str | None],
    other: str = "",
) -> Iterator[Section[T]]:
    """Those that are not empty, in the order of `titles`. `other` titles one for all the rest."""
    for key, title in titles.items():
        if members := [entry for entry in entries if section_of(entry) == key]:
            yield key, title, members
    if other and (rest := [entry for entry in entries if section_of(entry) not in titles]):
        yield OTHER, other, rest


class CardLists(Generic[T]):
    """Makes each entry's card once, for all the lists that show it.

    Each of `orders` names facets to sort by, such as `-keys,name`; `GAME.order.ORDER` labels it.
    Or it is a pair of its label and that.
    """

    def __init__(
        self,
        context: Context,
        dataset: Dataset[T],
        card: Callable[[Context, Entry[T]], Card],
        facets: Sequence[Facet] = (),
        orders: Sequence[str | tuple[str, str]] = ("name",),
    ) -> None:
        self.context, self.facets = context, facets
        self.orders = tuple(
            (context.say(f"{context.game}.order.{it}"), it) if isinstance(it, str) else it
            for it in orders
        )
        self.entries = by_name(context, dataset)
        self.cards = {entry.id: card(context, entry) for entry in self.entries}

    def catalogue(self, parts: Iterable[Section[T]], fixed: str = "") -> Catalogue:
        """`fixed` is a facet that all these entries share, and so needs no filter."""
        blocks: list[Block] = []
        shown: list[Card] = []
        for key, title, entries in parts:
            cards = tuple(self.cards[entry.id] for entry in entries)
            blocks += [Heading(2, (title,), key), Cards(cards)] if title else [Cards(cards)]
            shown += cards
        filters = (self._filter(each, shown) for each in self.facets if each.name != fixed)
        return Catalogue(tuple(blocks), tuple(it for it in filters if it.options), self.orders)

    def _filter(self, facet: Facet, cards: Iterable[Card]) -> Filter:
        """Only the options that some card has are offered."""
        present = {value for card in cards for value in card.facets.get(facet.name, "").split()}
        numbers = sorted(filter(str.isdigit, present - set(facet.labels)), key=int)
        labelled = (pair for pair in facet.labels.items() if pair[0] in present)
        label = facet.label or self.context.say(f"{self.context.game}.filter.{facet.name}")
        return Filter(facet.name, label, facet.kind, (*((n, n) for n in numbers), *labelled))


def card_facets(entry: Entry[Any], facets: Mapping[str, object]) -> dict[str, str]:
    """A card's `facets`: its id and its names, for the search box, and those that have a value."""
    every = {"id": entry.id, "names": " ".join(entry.value.name.values()), **facets}
    return {name: str(value) for name, value in every.items() if value not in (None, "")}


def list_page(
    context: Context, name: str, title: str, blocks: Iterable[Block], mark: Mark, *trail: Ref
) -> Page:
    """A page that only gathers entries. Its summary is its mark's."""
    return Page(
        context.game, name, title, tuple(blocks), "listing", "", mark.summary, (mark,), trail
    )
