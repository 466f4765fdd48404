"""Reads a workspace into a Book, running every check on the way."""

import re
from collections.abc import Iterable, Iterator, Mapping
from contextlib import suppress
from dataclasses import replace
from functools import partial

from rulebook.book import garbage_collection
from rulebook.book.builtin.art_credits import ART_CREDITS_PART
from rulebook.book.builtin.contents import CONTENTS_PART, front_page, listing_folder
from rulebook.book.builtin.diagrams import diagrams_part
from rulebook.book.builtin.finding_codes import EXPLANATIONS_PART
from rulebook.book.builtin.glossary import glossary_part
from rulebook.book.builtin.synonyms import listed_synonyms, synonyms_part, without_awaited_synonyms
from rulebook.book.content import is_markdown
from rulebook.book.document import Page, Ref
from rulebook.book.editions.checks import edition_faults, name_clashes
from rulebook.book.editions.supplements import (
    Chooser,
    Supplement,
    SupplementSettings,
    listed_supplements,
)
from rulebook.book.interface.context import Context, rules_of
from rulebook.book.interface.deferred import Deferred
from rulebook.book.interface.game import Game, Part, registered_games
from rulebook.book.links import Links, Target
from rulebook.book.markdown.art.image_files import huge_images
from rulebook.book.markdown.chapters import read_chapter
from rulebook.book.markdown.paths import WITHHELD, Paths
from rulebook.book.menu import Menu, Runs, build_menu, listed_runs, menu_runs
from rulebook.book.model import Book, Edition, Records, Volume
from rulebook.book.outline import Branch, every_branch, folders_of, outline
from rulebook.book.settings import BOOK, BookSettings, GameSettings, settings_of
from rulebook.book.workspace import Workspace
from rulebook.checks import translations_lock
from rulebook.checks.awaiting import required
from rulebook.checks.renamed_files import former_id_findings, with_renaming_advice
from rulebook.checks.translations import stale_findings
from rulebook.core.findings import Finding, Place, in_order
from rulebook.core.schema import texts_in
from rulebook.source.entry import Entry
from rulebook.source.shelf import UnavailableError

NO_GAME = ""


def assemble(workspace: Workspace) -> Book:
    """Raises `FindingsError` if the book cannot be opened at all; other faults are in the Book."""
    with garbage_collection.paused():
        return _Assembly(workspace).book()


def parts_of(name: str, game: Game) -> tuple[Part, ...]:
    """The parts that every game has, then its own."""
    if name == NO_GAME:
        return (CONTENTS_PART, EXPLANATIONS_PART, ART_CREDITS_PART)
    shared = (CONTENTS_PART, Part((rules_of(name),)), glossary_part(name), synonyms_part(name))
    return (*shared, diagrams_part(name), ART_CREDITS_PART, *game.parts)


class _Assembly:
    def __init__(self, workspace: Workspace) -> None:
        self.workspace = workspace
        self.settings = workspace.settings
        self.shelf = workspace.shelf
        self.findings: list[Finding] = []
        self.volumes: dict[str, Volume] = {}
        self.pages: dict[str, list[Page]] = {lang: [] for lang in self.settings.languages}
        self.incomplete: set[str] = set()
        self.filed: set[tuple[str, str]] = set()
        self.uninstalled: set[str] = set()
        self.content = workspace.content
        self.outlines: dict[str, dict[str, tuple[Branch, ...]]] = {lang: {} for lang in self.pages}
        self.folders: set[tuple[str, str]] = set()
        self.titles: dict[str, str] = {}
        self.paths: dict[str, list[str]] = {}
        self.supplements: dict[str, Mapping[str, Entry[SupplementSettings]]] = {}

    def book(self) -> Book:
        self.shelf.all(BOOK)
        for game in (NO_GAME, *self.settings.games):
            if fault := self._package_fault(game):
                self.findings.append(fault)
                self.uninstalled.add(game)
                self.incomplete.add(game)
            else:
                self._add_game(game)
        self._follow_paths()
        self._follow_former_names()
        editions = {lang: self._edition(lang, pages) for lang, pages in self.pages.items()}
        self.findings += edition_faults(self.shelf, self.supplements, self.content)
        self.findings += name_clashes(self.supplements, self._handouts)
        self.findings += self.shelf.strays(self._is_set_aside)
        stale = stale_findings(
            self.shelf, [*self.shelf.findings, *self.findings], self.content.folder
        )
        self.findings += (each for each in stale if each.place.file not in self.content.withheld)
        self.findings += self.content.findings
        advised = with_renaming_advice(self.shelf, [*self.shelf.findings, *self.findings])
        every = without_awaited_synonyms(self.shelf, self.settings.games, advised)
        findings = in_order(required(every) if self.settings.require_translations else every)
        return Book(
            self.workspace.root,
            self._shown_settings(),
            self.shelf.words,
            self.volumes,
            editions,
            findings,
            self.content.folder,
            self.workspace.publication.settings.directory_urls,
            self.content.claimed,
            self.paths,
        )

    def _package_fault(self, game: str) -> Finding | None:
        """Without its code, each of a game's directives and data files would be a finding."""
        registered = registered_games().get(game)
        if isinstance(registered, Exception):
            place = Place(f"data/{BOOK.pattern}")
            with suppress(UnavailableError):
                place = self.shelf.entry(BOOK).place("games", self.settings.games.index(game))
            reason = " ".join(f"{type(registered).__name__}: {registered}".split())
            return Finding("broken-package", place, {"game": game, "reason": reason})
        for entry in self.shelf.all(settings_of(game)).values() if game != NO_GAME else ():
            if entry.value.package and registered is None:
                params = {"game": game, "package": entry.value.package}
                return Finding("missing-package", entry.place("package"), params)
        return None

    def _shown_settings(self) -> BookSettings:
        """Only the shelf's, read once the languages were known, can tell what a text awaits."""
        read = self.shelf.values(BOOK).values()
        return next((it for it in read if any(t.awaited for t in texts_in(it))), self.settings)

    def _is_set_aside(self, file: str) -> bool:
        """A game that `book.yml` leaves out may keep its folder."""
        if translations_lock.is_record(file):
            return True
        folder = file.split("/")[1]
        left_out = folder not in self.settings.games or folder in self.uninstalled
        return left_out and self.shelf.has(settings_of(folder))

    def _add_game(self, game: str) -> None:
        parts = parts_of(game, self.workspace.game(game))
        if game != NO_GAME:
            supplements = listed_supplements(self.shelf, game, parts)
            with suppress(UnavailableError):
                settings = self._published(game, self.shelf.one(settings_of(game)))
                self.volumes[game] = self._volume(game, settings, parts)
                self.supplements[game] = supplements
        for part in parts:
            for dataset in part.datasets:
                self.shelf.all(dataset)
                if dataset.kind:
                    self.findings += former_id_findings(self.shelf, dataset)
            for check in part.checks:
                with suppress(UnavailableError):
                    self.findings.extend(check(self.shelf))
        contexts = {
            lang: Context(game, lang, self.shelf, parts, content=self.content)
            for lang in self.pages
        }
        for lang, context in contexts.items():
            with context.reporting(None):
                self.outlines[lang][game] = outline(context)
        folders = {lang: folders_of(self.outlines[lang].get(game, ())) for lang in contexts}
        self.folders |= {(game, name) for each in folders.values() for name in each}
        chapters = self.content.chapters(game)
        for chapter in chapters.values():
            for lang, page, label in read_chapter(chapter, contexts):
                self.pages[lang].append(listing_folder(page, contexts[lang], folders[lang]))
                self.titles |= {page.source: label} if label else {}
        for lang, context in contexts.items():
            if "index" not in chapters:
                with context.reporting(None):
                    self.pages[lang].append(front_page(context))
            for generate in (each for part in parts for each in part.pages):
                with context.reporting(None):
                    self.pages[lang].extend(generate(context))
            self.findings += context.findings
            self.paths |= context.paths
            if context.incomplete:
                self.incomplete.add(game)

    def _volume(self, game: str, settings: GameSettings, parts: tuple[Part, ...]) -> Volume:
        data = {
            re.sub(r"^[^/]+/|/\*+|\.yml$", "", it.pattern): Records(it.schema, self.shelf.all(it))
            for part in parts
            for it in part.datasets
            if it.pattern.startswith(f"{game}/")
        }
        derived = {
            name: Records(each.schema, Deferred(partial(each.values, self.shelf)))
            for part in parts
            for name, each in part.derived.items()
        }
        return Volume(settings, self.workspace.game(game), data, derived)

    def _published(self, game: str, settings: GameSettings) -> GameSettings:
        """The settings are exported, so they do not even name a withheld page."""

        def kept(names: tuple[str, ...]) -> tuple[str, ...]:
            return tuple(name for name in names if not self.content.withholds_page(game, name))

        runs = (it for it in settings.contents if kept(it.pages) or not it.pages)
        contents = tuple(replace(each, pages=kept(each.pages)) for each in runs)
        return replace(settings, contents=contents, handouts=kept(settings.handouts))

    def _follow_paths(self) -> None:
        paths = Paths(self.content, self.pages, self.paths, self.folders, self.incomplete)
        self.pages = {
            lang: [paths.followed(page, lang) for page in pages]
            for lang, pages in self.pages.items()
        }
        self.findings += paths.findings

    def _follow_former_names(self) -> None:
        """Outputs find the pages that `game.yml` lists by their present names."""
        for game, volume in self.volumes.items():
            pages = (it for own in self.pages.values() for it in own if it.game == game)
            names = {old: page.name for page in pages for old in page.former_names}
            self.volumes[game] = replace(volume, settings=volume.settings.renaming_pages(names))

    def _edition(self, lang: str, pages: list[Page]) -> Edition:
        links, outlines = Links(pages, self.settings.format > 1), self.outlines[lang]
        menus = {game: build_menu(game, it, links, self.titles) for game, it in outlines.items()}
        if self.incomplete:
            unfiled = {key[:2] for key in links.targets if not self.shelf.knows(key[2])}
            self.filed = {key[:2] for key in links.targets} - unfiled
        dead = links.dead(
            self._is_excused, lambda ref: WITHHELD if self._is_withheld(ref) else None
        )
        self.findings += [*links.clashes, *dead, *links.ambiguous(), *self._lost_images(links)]
        self.findings += huge_images(self.workspace.root, links.images)
        for game in self.volumes:
            self._check_names(game, outlines[game], links)
        contents = {game: self._runs(game, lang, menus[game], pages) for game in self.volumes}
        for_print = {game: self.workspace.print_pages(game, lang) for game in menus}
        synonyms = tuple(self._synonyms(lang, links))
        chosen = {game: self._chosen(game, lang, links) for game in self.supplements}
        return Edition(lang, tuple(pages), links, contents, for_print, menus, synonyms, chosen)

    def _chosen(self, game: str, lang: str, links: Links) -> dict[str, Supplement]:
        def is_excused(ref: Ref) -> bool:
            return self._is_excused(ref) or self._is_withheld(ref)

        found = {}
        if entries := self.supplements[game]:
            offered = self.workspace.print_pages(game, lang)
            chooser = Chooser(game, self.pages[lang], links, offered, is_excused)
            with suppress(UnavailableError):
                found = {key: chooser.supplement(entry) for key, entry in entries.items()}
            self.findings += chooser.findings
        return found

    def _handouts(self, game: str) -> list[str]:
        return [*self.workspace.print_pages(game).handouts, *self.volumes[game].settings.handouts]

    def _synonyms(self, lang: str, links: Links) -> Iterator[tuple[Target, tuple[str, ...]]]:
        for game in self.volumes:
            for ref, listed in listed_synonyms(self.shelf, game, lang):
                if target := links.find(ref):
                    yield target, listed
                elif not self._is_excused(ref):
                    fix = WITHHELD if self._is_withheld(ref) else None
                    self.findings.append(links.dead_finding(ref, Place(f"data/{game}"), fix))

    def _runs(self, game: str, lang: str, menu: Menu, pages: list[Page]) -> Runs:
        if self.settings.format > 1:
            return menu_runs(menu, self.outlines[lang][game])
        runs = [(it.title.pick(lang), it.pages) for it in self.volumes[game].settings.contents]
        more = self.shelf.words.texts["site.more"].pick(lang)
        return listed_runs(runs, [page for page in pages if page.game == game], more)

    def _is_withheld(self, ref: Ref) -> bool:
        return ref.kind == "page" and self.content.withholds_page(ref.game, ref.id)

    def _is_excused(self, ref: Ref) -> bool:
        """One fault gives one finding: a reference to what another fault removed is not dead."""
        if ref.id.rpartition("/")[2] in self.shelf.broken:
            return True
        # Where each target of a kind is a data file, the files say what exists.
        certain = (ref.game, ref.kind) in self.filed and not self.shelf.knows(ref.id)
        return ref.game in self.incomplete and not certain

    def _lost_images(self, links: Links) -> Iterator[Finding]:
        """Those that a directive gives. A chapter's own have been followed."""
        for image, page in links.images:
            if is_markdown(page.source) and image.file not in self.content.files:
                place, params = image.place or Place(page.source), {"image": image.file}
                fix = {"fix": WITHHELD} if image.file in self.content.withheld else {}
                yield Finding("missing-image", place, {**params, **fix})

    def _check_names(self, game: str, branches: Iterable[Branch], links: Links) -> None:
        """The pages that `game.yml` names."""
        entry = self.shelf.entry(settings_of(game))
        named = [(it, entry.place("handouts", n)) for n, it in enumerate(entry.value.handouts)]
        named += (
            (each.name, each.place)
            for each in every_branch(branches)
            if each.place and (game, each.name) not in links.folders
        )
        for name, place in named:
            ref = Ref(game, "page", name)
            if not (links.page(ref) or self._is_excused(ref) or self._is_withheld(ref)):
                self.findings.append(links.dead_finding(ref, place))
