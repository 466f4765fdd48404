"""`diff --format page` and `--format pdf`. Typst is imported late: a page does not need it."""

from collections.abc import Iterator, Sequence
from dataclasses import dataclass, replace
from pathlib import Path

import click

from rulebook.book.document import Page
from rulebook.book.model import Book
from rulebook.book.workspace import Workspace
from rulebook.checks.report import as_text
from rulebook.cli.common import print_warnings
from rulebook.cli.language import book_languages
from rulebook.contribute.diff.editions.changes_page import changes_page
from rulebook.contribute.diff.editions.chapter_markdown import chapter_texts
from rulebook.contribute.diff.editions.comparison import edition_changes
from rulebook.contribute.diff.editions.saved_page import page_file, save_pages
from rulebook.contribute.diff.editions.sides import Side
from rulebook.core.findings import stop_on_errors
from rulebook.core.wording import Phrase
from rulebook.kit.commands import argument
from rulebook.outputs.print.options import Kind, Paper
from rulebook.outputs.print.own_pages import own_name, own_pages, printed_games
from rulebook.outputs.print.setup import read_setup
from rulebook.source.scalars import choose

MOST_ERRORS_LISTED = 5


@dataclass(frozen=True)
class Editions:
    """`game` is the one that the user named, if any."""

    workspace: Workspace
    old: Side
    new: Side
    game: str | None

    def save(self, force: bool) -> None:
        """In every language, since a chapter that one lacks is an error."""
        reader = Side(self.workspace) if self.new.revision else self.new
        stop_on_errors(reader.errors)
        texts = {
            page_file(self.workspace, game, lang): text
            for game, pages in self._pages(reader.book, list(reader.book.editions), every=True)
            for lang, text in chapter_texts(pages, reader.book).items()
        }
        save_pages(self.workspace, texts, force)
        for file in texts:
            click.echo(as_text(self.workspace.reporter.say("changes.saved", file=file)))

    def print(self, out: Path, paper: str | None) -> None:
        """The words are the new edition's, and the look is that of the files on disk."""
        from rulebook.cli.diff.press import ChangesPress

        stop_on_errors([] if self.new.revision else self.new.errors)
        setup, book = read_setup(self.workspace), self.new.book
        options = replace(setup.options, paper=Paper(paper or setup.options.paper))
        options = replace(options, settings=(), items=())
        chosen = self.workspace.chosen_lang
        languages = book_languages(self.new.workspace, chosen) if chosen else list(book.editions)
        pages = dict(self._pages(book, languages, every=False))
        if pages:
            book = replace(book, root=self.workspace.root)
            setup = replace(setup, options=options)
            press = ChangesPress(self.workspace, book, setup, list(pages), languages, pages=pages)
            files = press.publish(Kind.PDF, out)
            click.echo(self.workspace.reporter.say("press.done", total=len(files), path=out))

    def _pages(
        self, reader: Book, languages: Sequence[str], every: bool
    ) -> Iterator[tuple[str, dict[str, Page]]]:
        """Those of each game that has changed: in `every` language, or in those that have."""
        games = self._games(reader)
        for side in (self.old, self.new):
            self._warn_of_errors(side)
        print_warnings([] if self.new.revision else self.new.findings, self.workspace)
        for game in games:
            name = game or own_name(reader)
            found = edition_changes(self.old, self.new, game)
            if not found or (game and game not in reader.volumes):
                self._say("changes.game.unshared", game=name)
                continue
            changed = [lang for lang in languages if found.get(lang)]
            for lang in languages if not (every and changed) else ():
                if lang not in changed:
                    case = "same" if lang in found else "no-language"
                    case = "unknown" if lang in found and found[lang].is_partial else case
                    self._say(f"changes.game.{case}", game=name, language=lang)
            if changed:
                yield (
                    game,
                    {
                        lang: changes_page(self.old, self.new, reader, game, lang, found.get(lang))
                        for lang in (languages if every else changed)
                    },
                )

    def _games(self, reader: Book) -> list[str]:
        games = [*self.new.book.settings.games, *self.old.book.settings.games]
        if self.game is None:
            return list(dict.fromkeys([*printed_games(self.new.book), *games]))
        known = {key: key for key in games} | ({own_name(reader): ""} if own_pages(reader) else {})
        with argument(self.workspace, "--game"):
            return [choose(self.game, known)]

    def _warn_of_errors(self, side: Side) -> None:
        """Nobody can mend a past revision, so what can be read of it is compared."""
        if not (side.revision and side.errors):
            return
        listed = [
            Phrase(
                "changes.error",
                {"file": it.place, "reason": Phrase(f"finding.{it.code}", it.params)},
            )
            for it in side.errors[:MOST_ERRORS_LISTED]
        ]
        self._say("changes.errors", ref=side.revision.ref, count=len(side.errors), listed=listed)

    def _say(self, key: str, **params: object) -> None:
        click.echo(as_text(self.workspace.reporter.say(key, **params)), err=True)
