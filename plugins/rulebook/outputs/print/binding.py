"""Binds one game in one language: its book, or one of its handouts."""

from collections.abc import Iterable, Iterator
from dataclasses import replace

from rulebook.book.document import Page
from rulebook.book.interface.context import Context
from rulebook.book.interface.printing import ListIds, MakePage, Printing, Selection
from rulebook.book.model import Book
from rulebook.book.workspace import Workspace
from rulebook.core.findings import in_order
from rulebook.outputs.print.anchors import Spots
from rulebook.outputs.print.chapter_order import Gathering, gather
from rulebook.outputs.print.checks import faults
from rulebook.outputs.print.model import Binding, Imprint
from rulebook.outputs.print.options import PrintOptions
from rulebook.outputs.print.quotation_marks import with_quotes
from rulebook.outputs.print.references import References

Divisions = list[tuple[str, list[Gathering]]]


class Binder:
    """`site` is the address of the book's site, if it has one."""

    def __init__(
        self,
        workspace: Workspace,
        book: Book,
        game: str,
        lang: str,
        options: PrintOptions,
        site: str = "",
    ) -> None:
        self.book = book
        self.game = game
        self.lang = lang
        self.site = site
        self.edition = book.editions[lang]
        self.volume = book.volumes[game]
        self.context = workspace.context(game, lang)
        self.offers = offers(self.context)
        self.selection = Selection(
            _among(options.settings, known_ids(self.context, "settings")),
            _among(options.items, known_ids(self.context, "items")),
        )

    def whole(self) -> Binding:
        made = (make(self.context, self.selection) for o in self.offers for make in o.stand_ins)
        more, tools = self.context.say("site.more"), self.context.say("print.tools")
        divisions = gather(self.edition, self.game, {page.name: page for page in made}, more, tools)
        indexed = ["term", *(kind for offer in self.offers for kind in offer.indexes)]
        return self._bind(self.game, divisions, indexed, not self.selection.settings)

    def handouts(self) -> dict[str, MakePage]:
        """What the game's code offers, then the pages that its `game.yml` lists."""
        pages = {page.name: page for page in self.edition.pages if page.game == self.game}
        listed = {
            name.replace("/", "-"): _just(pages[name]) for name in self.volume.settings.handouts
        }
        return {name: make for o in self.offers for name, make in o.handouts.items()} | listed

    def handout(self, name: str) -> Binding:
        page = self.handouts()[name](self.context, self.selection)
        return self._bind(f"{self.game}-{name}", [("", [Gathering(page)])], [], False)

    def _bind(self, name: str, divisions: Divisions, indexed: list[str], whole: bool) -> Binding:
        spots = Spots()
        placed = [(title, [spots.chapter(each) for each in run]) for title, run in divisions]
        references = References(self.context, self.edition.links, spots, self.site, indexed, whole)
        settled = tuple(
            (title, tuple(with_quotes(references.settle(each), self.lang) for each in run))
            for title, run in placed
        )
        words = self.book.words
        binding = Binding(
            self.book.root,
            f"{name}-{self.lang}",
            self.game,
            self.lang,
            self._imprint(),
            settled,
            tuple(references.indexes()),
            {**words.under("callout", self.lang), **words.under("print", self.lang)},
            (),
        )
        return replace(binding, findings=in_order([*self.context.findings, *faults(binding)]))

    def _imprint(self) -> Imprint:
        context, book, game = self.context, self.book.settings, self.volume.settings
        edition = ""
        if kept := self.selection.settings:
            found = (self.edition.links.find(context.ref("setting", key)) for key in kept)
            titles = [each.title if each else key for key, each in zip(kept, found, strict=True)]
            edition = context.say("print.edition", settings=titles)
        return Imprint(
            context.name(game.name),
            context.name(book.title),
            context.name(game.tagline or book.tagline or ""),
            context.summary(game.summary),
            context.name(game.credit or ""),
            context.name(game.notice or book.notice or ""),
            edition,
            self.site,
        )


def offers(context: Context) -> list[Printing]:
    return [part.printing for part in context.parts]  # type: ignore


def known_ids(context: Context, field: str) -> Iterator[str]:
    """What the game lets the `field` of a `Selection` hold."""
    for offer in offers(context):
        list_ids: ListIds | None = getattr(offer, field)
        yield from list_ids(context) if list_ids else ()


def _among(wanted: tuple[str, ...], known: Iterable[str]) -> tuple[str, ...]:
    there = set(known) if wanted else set()
    return tuple(key for key in wanted if key in there)


def _just(page: Page) -> MakePage:
    return lambda _context, _selection: page
