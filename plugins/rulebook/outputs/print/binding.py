"""Binds one game in one language: its book, a supplement, or one of its handouts."""

from collections.abc import Mapping
from dataclasses import replace

from rulebook.book.document import Page, Ref
from rulebook.book.interface.game import Game, installed_games
from rulebook.book.interface.printing import Selection
from rulebook.book.model import Book
from rulebook.book.settings import GameSettings
from rulebook.core.findings import Finding, FindingsError, Place, in_order
from rulebook.core.wording import Speaker
from rulebook.outputs.awaiting import Notices
from rulebook.outputs.print.anchors import Spots
from rulebook.outputs.print.chapter_order import Gathering, gather
from rulebook.outputs.print.checks import faults
from rulebook.outputs.print.editions.art_credits import with_art_credits
from rulebook.outputs.print.editions.imprint import of_supplement, whole_isbns, with_edition
from rulebook.outputs.print.editions.main_book import MainBook
from rulebook.outputs.print.editions.repeated_tables import without_repeats
from rulebook.outputs.print.editions.supplement_chapters import (
    chosen_marks,
    kept_chapters,
    unprinted_entries,
)
from rulebook.outputs.print.long_pages import as_chapters, sole_page
from rulebook.outputs.print.model import Binding, Imprint
from rulebook.outputs.print.options import PrintOptions
from rulebook.outputs.print.ordinary_markdown import completed
from rulebook.outputs.print.own_pages import own_name
from rulebook.outputs.print.quotation_marks import with_quotes
from rulebook.outputs.print.references import References

Divisions = list[tuple[str, list[Gathering]]]


class Binder:
    """`site` is the address of the book's site, if it has one. No `game` is its own pages.

    With the id of a `supplement`, its whole book is that supplement, and it has no handouts.
    `edit_url` is where the book's root is edited, for the links to translate it.
    """

    def __init__(
        self,
        book: Book,
        game: str,
        lang: str,
        options: PrintOptions,
        site: str = "",
        supplement: str = "",
        edit_url: str = "",
    ) -> None:
        self.book = book
        self.game = game
        self.lang = lang
        self.site = site
        self.notices = Notices(book, lang, edit_url)
        self.is_ordinary = book.settings.format > 1
        self.speaker = Speaker(book.words, lang)
        self.edition = book.editions[lang]
        self.settings = book.volumes[game].settings if game else GameSettings(book.settings.title)
        self.offered = self.edition.print_pages[game]
        self.findings: list[Finding] = []
        self._wanted = options.items
        self.supplement = self.edition.supplements[game][supplement] if supplement else None
        if self.supplement:
            self.selection = Selection(entries=chosen_marks(self.supplement))
        else:
            self.selection = Selection(
                self._offered_ids("settings", options.settings),
                self._offered_ids("items", options.items),
            )

    def whole(self) -> Binding:
        made = {page.name: page for page in self.offered.stand_ins(self.selection, self.findings)}
        divisions = self.divisions(made)
        chapters = [each for _, run in divisions for each in run]
        if self.supplement:
            kept = kept_chapters(self.supplement, chapters, made)
            if not kept:
                raise FindingsError.of("empty-supplement", Place(self.supplement.file))
            divisions = [("", kept)]
        if self.is_ordinary:
            sole = sole_page(chapters)
            name = self.speaker.name(self.settings.name)
            divisions = [(title, as_chapters(run, sole, name)) for title, run in divisions]
        for each in (each for _, run in divisions for each in run):
            each.page = self.notices.noted(each.page)
            each.entries = [*map(self.notices.noted, each.entries)]
        indexed = ["term", *self.offered.indexes]
        if self.supplement:
            return self._bind(f"{self.game}-{self.supplement.id}", divisions, indexed, False)
        is_whole = bool(self.game) and not self.selection.settings
        binding = self._bind(self.game or own_name(self.book), divisions, indexed, is_whole)
        # A partial book is not the one that the ISBN names.
        isbns = {} if self.selection.settings else whole_isbns(self.book, self.game, self.lang)
        return replace(binding, imprint=replace(binding.imprint, isbns=isbns))

    def divisions(self, stand_ins: Mapping[str, Page]) -> Divisions:
        """All the game's chapters, in order."""
        more, tools = self.speaker.say("site.more"), self.speaker.say("print.tools")
        titles = [self.speaker.name(each.title) for each in self.settings.contents]
        return gather(self.edition, self.game, stand_ins, more, tools, titles)

    def handouts(self) -> list[str]:
        """What the game's code offers, then the pages that its `game.yml` lists."""
        if self.supplement:
            return []
        return list(dict.fromkeys([*self.offered.handouts, *self._listed()]))

    def has_content(self, handout: str) -> bool:
        """Cards have none if their catalogue is empty, or lacks every item that was asked for."""
        return handout in self._listed() or self.offered.has_content(handout, self._wanted)

    def handout(self, name: str) -> Binding:
        page = self._listed().get(name) or self.offered.handout(name, self.selection, self.findings)
        return self.of_pages(f"{self.game}-{name}", [page])

    def of_pages(self, name: str, pages: list[Page]) -> Binding:
        """Pages that are not the book's own, each as a chapter. `name` starts the file's."""
        return self._bind(name, [("", [Gathering(page) for page in pages])], [], False)

    def _offered_ids(self, field: str, wanted: tuple[str, ...]) -> tuple[str, ...]:
        """Those that this game has. It is asked only if some are wanted."""
        known = set(self.offered.ids(field)) if wanted else set()
        return tuple(key for key in wanted if key in known)

    def _listed(self) -> dict[str, Page]:
        pages = {page.name: page for page in self.edition.pages if page.game == self.game}
        return {name.replace("/", "-"): pages[name] for name in self.settings.handouts}

    def _bind(self, name: str, divisions: Divisions, indexed: list[str], whole: bool) -> Binding:
        chosen = self.supplement.chapters if self.supplement else ()
        spots = Spots(self.book.address, {page for page, _ in chosen if (page, "") not in chosen})
        if self.is_ordinary:
            for each in (each for _, run in divisions for each in run):
                each.page = completed(each.page, self.findings)
        placed = iter(without_repeats([spots.chapter(it) for _, run in divisions for it in run]))
        main = None
        if self.supplement:
            main = MainBook(self.speaker.name(self.settings.name), self.edition.links, self.speaker)
            self.findings += unprinted_entries(self.supplement, spots)
        references = References(
            self.book, self.game, self.lang, spots, self.site, indexed, whole, main
        )
        settled = tuple(
            (title, tuple(with_quotes(references.settle(next(placed)), self.lang) for _ in run))
            for title, run in divisions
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
            self.book.folder,
            frozenset(words.under("admonition", self.lang).values()),
            self.is_ordinary and not installed_games().get(self.game, Game()).parts,
            supplement=self.supplement.id if self.supplement else "",
        )
        return replace(
            with_art_credits(binding),
            findings=in_order([*self.findings, *references.findings, *faults(binding)]),
        )

    def _imprint(self) -> Imprint:
        book, game = self.book.settings, self.settings
        edition = ""
        if kept := self.selection.settings:
            found = (self.edition.links.find(Ref(self.game, "setting", key)) for key in kept)
            titles = [each.title if each else key for key, each in zip(kept, found, strict=True)]
            edition = self.speaker.say("print.edition", settings=titles)
        imprint = Imprint(
            self.speaker.name(game.name),
            self.speaker.name(book.title) if self.game else "",
            self.speaker.name(game.tagline or book.tagline or ""),
            self.offered.summary(game.summary, self.findings),
            self.speaker.name(game.credit or ""),
            self.speaker.name(game.notice or book.notice or ""),
            edition,
            self.site,
        )
        imprint = with_edition(imprint, self.lang, game.edition, book.edition)
        if not self.supplement:
            return imprint
        own = self.supplement.settings
        return of_supplement(
            imprint, own, self.offered.summary(own.summary, self.findings), self.speaker
        )
