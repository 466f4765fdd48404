"""What a game makes only for print. The Book lends it to the outputs, which never see the shelf."""

from collections.abc import Callable, Sequence
from dataclasses import dataclass, replace
from typing import TypeVar

from rulebook.book.document import Page, Ref
from rulebook.book.interface.context import Context
from rulebook.book.interface.printing import Printing, Selection
from rulebook.core.findings import Finding
from rulebook.core.text import Text
from rulebook.core.wording import Phrase, phrase

T = TypeVar("T")


@dataclass(frozen=True)
class PrintPages:
    """The pages depend on the `Selection`, so each is made when asked for, adding to `findings`."""

    _context: Callable[[], Context]
    _offers: tuple[Printing, ...]

    @property
    def indexes(self) -> list[str]:
        return [kind for offer in self._offers for kind in offer.indexes]

    def index_title(self, kind: str) -> Phrase:
        own = (it.index_titles[kind] for it in self._offers if kind in it.index_titles)
        title = next(own, None)
        return phrase("print.index-of", title=title) if title else phrase(f"print.index.{kind}")

    @property
    def handouts(self) -> list[str]:
        return list(self._handouts())

    def has_content(self, handout: str, wanted: Sequence[str]) -> bool:
        """Whether the handout would show anything, if only the `wanted` items were asked for."""
        offer = self._handouts().get(handout)
        if not (offer and offer.items and handout in offer.item_handouts):
            return True
        known = set(offer.items(self._context()))
        return bool(known.intersection(wanted) if wanted else known)

    def ids(self, field: str) -> list[str]:
        """What the game lets the `field` of a `Selection` hold."""
        listers = filter(None, (getattr(offer, field) for offer in self._offers))
        return [key for each in listers for key in each(self._context())]

    def in_setting(self, setting: str) -> list[Ref]:
        listers = filter(None, (offer.in_setting for offer in self._offers))
        return [ref for each in listers for ref in each(self._context(), setting)]

    def stand_ins(self, selection: Selection, findings: list[Finding]) -> list[Page]:
        makers = [make for offer in self._offers for make in offer.stand_ins]
        made = self._made(lambda context: [make(context, selection) for make in makers], findings)
        return [page for page in made if page]

    def handout(self, name: str, selection: Selection, findings: list[Finding]) -> Page:
        offer = self._handouts()[name]
        if offer.items and selection.items:
            own = set(offer.items(self._context()))
            selection = replace(selection, items=tuple(it for it in selection.items if it in own))
        return self._made(lambda context: offer.handouts[name](context, selection), findings)

    def summary(self, text: Text | None, findings: list[Finding]) -> str:
        """A text with its figures worked out, for a cover."""
        return self._made(lambda context: context.summary(text), findings)

    def _handouts(self) -> dict[str, Printing]:
        return {name: offer for offer in self._offers for name in offer.handouts}

    def _made(self, make: Callable[[Context], T], findings: list[Finding]) -> T:
        context = self._context()
        made = make(context)
        findings += context.findings
        return made
