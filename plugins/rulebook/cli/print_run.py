"""Makes the books and handouts that a command asks for: all of them, or none."""

import multiprocessing
import os
from collections.abc import Callable, Iterable, Iterator, Sequence
from concurrent.futures import BrokenExecutor, ProcessPoolExecutor, as_completed
from dataclasses import dataclass, replace
from fractions import Fraction
from functools import cached_property, partial
from pathlib import Path
from tempfile import TemporaryDirectory

import click

from rulebook.book.model import Book
from rulebook.book.workspace import Workspace
from rulebook.checks.report import as_text
from rulebook.cli.common import print_warnings
from rulebook.core.findings import Finding, FindingsError, Place, in_order, stop_on_errors
from rulebook.core.wording import decimal, phrase
from rulebook.outputs.downloads import Download
from rulebook.outputs.print.binding import Binder
from rulebook.outputs.print.editions.cover_files import unused_cover_files
from rulebook.outputs.print.editions.imprint import edition_lines
from rulebook.outputs.print.epub.foreign_text import foreign_text
from rulebook.outputs.print.epub.package import make_epub
from rulebook.outputs.print.model import Binding, settings_file
from rulebook.outputs.print.options import Kind, Paper, PrintOptions
from rulebook.outputs.print.own_pages import own_name, printed_games, unprinted_pages
from rulebook.outputs.print.pdf.job import Job, prepare
from rulebook.outputs.print.pdf.typeset import check_fonts, typeset
from rulebook.outputs.print.printers.commission import Commission, Paperback
from rulebook.outputs.print.printers.figures import PER_INCH
from rulebook.outputs.print.setup import Setup
from rulebook.source.saving import Write, save_all

# A whole book takes several hundred megabytes while it is set.
MOST_WORKERS = 4
# For less JSON than this, starting a process costs more than it saves.
LONG_JOB = 60_000
# An EPUB's cover has the shape of a paperback, in full colour.
COVER_OPTIONS = PrintOptions(paper=Paper.TRADE)


@dataclass(frozen=True, eq=False)
class Order:
    """One file to make. `run` may be called in another process, and `finish` turns what it gives
    into the file's bytes. A paperback's `cover` is a second file."""

    file: Download
    job: Job
    finish: Callable[[bytes], bytes] = bytes
    run: Callable[[Job], tuple[bytes | Paperback | None, list[Finding]]] = typeset
    cover: Download | None = None


@dataclass
class Press:
    """`handouts` limits those that are made. With `strict`, a warning stops it too.

    It makes the `supplements` of these ids that its games have, and their own books if `main`.
    With a `commission`, each PDF is a printer's interior and cover.
    """

    workspace: Workspace
    book: Book
    setup: Setup
    games: Sequence[str]
    languages: Sequence[str]
    handouts: Sequence[str] = ()
    strict: bool = False
    supplements: Sequence[str] = ()
    main: bool = True
    commission: Commission | None = None

    @cached_property
    def binders(self) -> list[Binder]:
        options, site = self.setup.options, self.setup.site
        return [
            Binder(self.book, game, lang, options, site, key, self.setup.edit_url)
            for game in self.games
            for key in ("", *supplement_ids(self.book, [game]))
            if (key in self.supplements if key else self.main)
            for lang in self.languages
        ]

    def make(self, kinds: Iterable[Kind], folder: Path) -> list[Download]:
        """Write the files into `folder`. Raises `FindingsError` if any cannot be made."""
        findings = list(check_fonts(self.book.root, self.setup.theme))
        orders: list[Order] = []
        for binder in self.binders:
            try:
                orders += self.orders(binder, set(kinds), folder)
            except FindingsError as error:
                findings += error.findings
        files = [each for order in orders for each in (order.file, order.cover) if each]
        if orders and not findings:
            self._say("press.start", total=len(files))
            for done, (order, data, found) in enumerate(_typeset_all(orders), 1):
                findings += [*order.job.warnings, *found]
                self._say("press.progress", done=done, total=len(orders), name=order.file.path.name)
                if isinstance(data, Paperback):
                    self._deliver(order, data)
                elif data is not None:
                    order.file.path.write_bytes(order.finish(data))
        if any(order.job.template != "handout" for order in orders):
            findings += unused_cover_files(self.book)
        stop_on_errors(in_order(findings), self.strict)
        print_warnings(in_order(findings), self.workspace)
        return files

    def publish(self, kind: Kind, out: Path) -> list[Download]:
        """Make the files aside, and only then put them in `out`, each in one step."""
        with TemporaryDirectory(prefix="rulebook-") as aside:
            files = self.make([kind], Path(aside))
            paths = {out / each.path.name: each.path for each in files}
            try:
                save_all([Write(to, str(to), path.read_bytes()) for to, path in paths.items()])
            except FindingsError as error:
                params = error.findings[0].params
                raise FindingsError.of("unwritable-folder", Place(str(out)), **params) from error
        return files

    def orders(self, binder: Binder, kinds: set[Kind], folder: Path) -> Iterator[Order]:
        """The files of one game in one language. A press for other files overrides this."""
        options, theme = self.setup.options, self.setup.theme.value.for_game(binder.game)

        def file(binding: Binding, kind: str, suffix: str, title: str) -> Download:
            path = folder / f"{binding.name}.{suffix}"
            details = () if kind == "handout" else edition_lines(binding.imprint, kind)
            return Download(path, binder.game, binder.lang, kind, title, details)

        if kinds & {Kind.PDF, Kind.EPUB}:
            whole = binder.whole()
            title = whole.imprint.title
            if self.commission:
                from rulebook.outputs.print.printers.paperback import (
                    file_names,
                    make_paperback,
                    plan,
                )

                planned, job = plan(whole, options, theme, self.commission)
                pdf = file(whole, "pdf", "pdf", title)
                inner, outer = (replace(pdf, path=folder / it) for it in file_names(whole.name))
                yield Order(inner, job, run=partial(make_paperback, planned), cover=outer)
            elif Kind.PDF in kinds:
                yield Order(
                    file(whole, "pdf", "pdf", title), prepare(whole, "book", options, theme)
                )
            if Kind.EPUB in kinds:
                cover = prepare(whole, "front", COVER_OPTIONS, theme)
                foreign = foreign_text(self.book, binder.game, binder.lang)
                pack = partial(make_epub, whole, theme, foreign=foreign)
                yield Order(file(whole, "epub", "epub", title), cover, pack)
        for name in binder.handouts() if Kind.HANDOUTS in kinds else ():
            if (name in self.handouts or not self.handouts) and binder.has_content(name):
                sheet = binder.handout(name)
                job = prepare(sheet, "handout", options, theme)
                yield Order(file(sheet, "handout", "pdf", sheet.chapters[0].title), job)

    def _deliver(self, order: Order, made: Paperback) -> None:
        assert order.cover
        assert self.commission
        order.file.path.write_bytes(made.interior)
        order.cover.path.write_bytes(made.cover)
        lang, fewest = self.workspace.lang, self.commission.printer.spine_text_from
        blank = "press.short-spine" if made.pages < fewest else "press.blank-spine"
        self._say(
            "press.paperback",
            name=order.job.name,
            pages=made.pages,
            gutter=decimal(Fraction(made.gutter), lang, 3),
            spine=decimal(Fraction(made.spine), lang, 3),
            millimetres=decimal(Fraction(made.spine * PER_INCH["mm"]), lang, 1),
            lettered="" if made.is_lettered else phrase(blank, pages=fewest),
        )

    def _say(self, key: str, **params: object) -> None:
        click.echo(self.workspace.context("").say(key, **params), err=True)


def supplement_ids(book: Book, games: Iterable[str]) -> list[str]:
    listed = book.editions[book.settings.languages[0]].supplements
    return [key for game in games for key in listed.get(game, ())]


def games_to_print(workspace: Workspace, book: Book) -> list[str]:
    """For a command that names none. It says which pages that leaves out."""
    games = printed_games(book)
    left_out = {
        "press.own-pages": [] if "" in games else [each.source for each in unprinted_pages(book)],
        "press.ordinary-pages": sorted(workspace.content.ordinary_pages),
    }
    where = {"name": own_name(book), "folder": f"{book.folder}/{book.settings.languages[0]}/"}
    for key, files in left_out.items():
        if files:
            said = workspace.reporter.say(key, count=len(files), file=files[0], **where)
            click.echo(as_text(said), err=True)
    return games


def _typeset_all(
    orders: list[Order],
) -> Iterator[tuple[Order, bytes | Paperback | None, list[Finding]]]:
    """Typst keeps what it has laid out until its process ends, so each long job gets its own."""
    long = [order for order in orders if len(order.job.body) > LONG_JOB and len(orders) > 1]
    workers, spawn = min(os.cpu_count() or 1, MOST_WORKERS), multiprocessing.get_context("spawn")
    pool = ProcessPoolExecutor(workers, spawn, max_tasks_per_child=1)
    try:
        longest_first = sorted(long, key=lambda order: -len(order.job.body))
        running = {pool.submit(order.run, order.job): order for order in longest_first}
        yield from ((order, *order.run(order.job)) for order in orders if order not in long)
        for each in as_completed(running):
            order = running[each]
            try:
                yield order, *each.result()
            except BrokenExecutor:
                place = Place(settings_file(order.job.game))
                yield order, None, [Finding("press-stopped", place, {"name": order.job.name})]
    finally:
        pool.shutdown(cancel_futures=True)
