"""The MkDocs plugin: checks the book, and adds it to the site that MkDocs builds."""

import logging
from collections.abc import Iterable, Iterator
from contextlib import contextmanager, suppress
from html import escape
from pathlib import Path
from typing import TYPE_CHECKING

from jinja2 import Environment
from mkdocs.config import base, config_options
from mkdocs.config.defaults import MkDocsConfig
from mkdocs.exceptions import PluginError
from mkdocs.plugins import BasePlugin, CombinedEvent, event_priority
from mkdocs.structure.files import Files
from mkdocs.structure.nav import Navigation
from mkdocs.structure.pages import Page
from mkdocs.utils.templates import TemplateContext

from rulebook.book.assembly import assemble
from rulebook.book.model import Book
from rulebook.book.workspace import Workspace
from rulebook.core.findings import Finding, FindingsError, stop_on_errors
from rulebook.outputs.destinations import refuse_source
from rulebook.outputs.downloads import Download
from rulebook.outputs.site.files import Site
from rulebook.outputs.site.mkdocs.extension import RulebookExtension
from rulebook.outputs.site.mkdocs.file_checks import foreign_scripts, leaks, theme_link_findings
from rulebook.outputs.site.mkdocs.host_theme import frame_of
from rulebook.outputs.site.mkdocs.preview import Deferred, Preview
from rulebook.outputs.site.mkdocs.settings import root_of, site_options, site_settings
from rulebook.outputs.site.mkdocs.site_build import SiteBuild
from rulebook.outputs.site.pyodide import Runtime, find_runtime
from rulebook.outputs.site.staging import mark, refuse_foreign, unmark, write_all
from rulebook.source.cache import Memo

if TYPE_CHECKING:
    from mkdocs.livereload import LiveReloadServer

log = logging.getLogger("mkdocs.plugins.rulebook")
# Others see what we add, and we see what they leave.
FIRST, LAST = 90, -110
# Seconds from a rebuild until the browser has its page.
SHOWN_WITHIN = 0.5
ALERT_PAGE = '<!doctype html><meta charset="utf-8"><body><pre role="alert">{}</pre></body>'


class RulebookConfig(base.Config):
    pyodide = config_options.Type(str, default="")
    # Read by the books for print, which do not import MkDocs.
    print = config_options.Type(dict, default={})
    allow_scripts = config_options.Type((str, list), default="")


class RulebookPlugin(BasePlugin[RulebookConfig]):
    """`rulebook build` sets `given` and `downloads`, having checked the book and made its files."""

    lang: str | None = None
    given: Book | None = None
    given_workspace: Workspace | None = None
    downloads: tuple[Download, ...] = ()
    _memo = Memo()
    _preview: Preview | None = None
    # The last book without errors, which `serve` goes on showing.
    _good: tuple[Book, Workspace, Runtime] | None = None
    _build: SiteBuild | None = None

    def on_startup(self, *, command: str, dirty: bool) -> None:
        self._preview = Preview() if command == "serve" else None
        self._memo, self._good = Memo(), None

    @event_priority(LAST)
    def on_config(self, config: MkDocsConfig) -> None:
        """Runs before MkDocs empties its output folder, so a faulty book leaves the last site."""
        if self._preview:
            self._preview.show(None)
            self._preview.collector.begin()
            self._memo.turn()
        self._root, self._alert, self._build = root_of(config), "", None
        self._reported: set[str] = set()
        if frame_of(config.theme) != "rulebook" and not any(self._root.glob("data/book.*")):
            log.info(Workspace(self._root, self.lang).reporter.say("mkdocs.no-book"))
            return
        if not config.repo_url and "://" not in (config.edit_uri or ""):
            config.edit_uri = None  # A book takes its `repo_url` from the environment, if at all.
        with self._reporting():
            self._open(config)
        if self._good:
            book, workspace, runtime = self._good
            site = Site(book, site_options(config, book, runtime, self.downloads, self._alert), {})
            if self._preview:
                site.env.bytecode_cache = self._preview.templates
            self._build = SiteBuild(site, workspace, config, self._report, bool(self._preview))
            extension = RulebookExtension(self._build.ordinary)
            config.markdown_extensions.append(extension)  # type: ignore[arg-type]

    @event_priority(FIRST)
    def _add_files(self, files: Files, /, *, config: MkDocsConfig) -> Files:
        with self._reporting():
            book = self._build.book if self._build and not self._preview else None
            if (self._build or self._alert) and (
                found := list(leaks(self._root, files, config, book))
            ):
                self._build = None
                raise FindingsError(found)
        if self._build:
            self._build.add_files(files)
        elif self._alert:
            config.theme.static_templates.clear()
            return Files([])
        return files

    @event_priority(LAST)
    def _check_files(self, files: Files, /, *, config: MkDocsConfig) -> None:
        if self._build:
            with self._reporting():
                stop_on_errors(self._build.lost_pages(files))
            allowed = site_settings(config, self.config.allow_scripts).allow_scripts
            self._report(foreign_scripts(self._build.book, config, files, allowed))

    on_files = CombinedEvent(_add_files, _check_files)

    @event_priority(FIRST)
    def _add_menus(self, nav: Navigation, /, *, config: MkDocsConfig, files: Files) -> None:
        if self._build:
            self._build.add_menus(nav, files)

    @event_priority(LAST)
    def _follow_nav(self, nav: Navigation, /, *, config: MkDocsConfig, files: Files) -> None:
        self._nav = nav
        if self._build:
            self._build.follow(nav)
            if not self._build.is_reachable(nav):
                name = self._build.front_page
                log.info(self._build.workspace.reporter.say("mkdocs.not-in-nav", name=name))

    on_nav = CombinedEvent(_add_menus, _follow_nav)

    @event_priority(LAST)
    def on_env(self, env: Environment, /, *, config: MkDocsConfig, files: Files) -> None:
        if self._preview and env.bytecode_cache is None:
            env.bytecode_cache = self._preview.templates
        if self._build:
            self._build.finish(files)
            self._deferred = Deferred(self._build, files, self._nav, env)

    @event_priority(FIRST)
    def on_page_context(
        self, context: TemplateContext, /, *, page: Page, config: MkDocsConfig, nav: Navigation
    ) -> None:
        if self._build:
            context.update(self._build.context(page))  # type: ignore[typeddict-item]

    @event_priority(FIRST)
    def on_post_page(self, output: str, /, *, page: Page, config: MkDocsConfig) -> str:
        return self._build.dressed(output, page) if self._build else output

    @event_priority(LAST)
    def on_post_build(self, *, config: MkDocsConfig) -> None:
        folder = Path(config.site_dir)
        if self._preview:
            self._preview.collector.end(after=SHOWN_WITHIN)
        if self._preview and self._build:
            self._preview.show(self._deferred.make)
        elif self._build:
            self._build.write_offline_lists()
            mark(folder, self._build.hidden_files)
        elif self._alert:
            page = ALERT_PAGE.format(escape(self._alert))
            write_all(folder, [(name, page.encode()) for name in ("index.html", "404.html")])

    def on_build_error(self, *, error: Exception) -> None:
        if self._preview:
            self._preview.collector.end()

    def on_serve(
        self, server: "LiveReloadServer", /, *, config: MkDocsConfig, builder: object
    ) -> None:
        for folder in (self._root / "data", config.theme.custom_dir):
            if folder and Path(folder).is_dir():
                server.watch(str(folder))
        if self._preview:
            self._preview.attach(server)

    def _open(self, config: MkDocsConfig) -> None:
        """Raises `FindingsError`."""
        if links := theme_link_findings(self._root, config):
            self._good = None
            raise FindingsError(links)
        site, serving = site_settings(config, self.config.allow_scripts), bool(self._preview)
        workspace = self.given_workspace or Workspace(
            self._root, self.lang, self._memo if serving else None, site, drafts=serving
        )
        book = self.given or assemble(workspace)
        if not self.given:
            stop_on_errors(book.findings, config.strict)
            self._report(book.findings, workspace)
        if not (serving or self.given):
            refuse_source(workspace, Path(config.site_dir), replaced_whole=True)
            refuse_foreign(Path(config.site_dir))
            unmark(Path(config.site_dir))
        self._good = book, workspace, self._find_runtime(book, workspace)

    def _find_runtime(self, book: Book, workspace: Workspace) -> Runtime:
        if not book.has_engines:
            return Runtime("")
        if self._good and self._good[2].url and self._preview and not self.config.pyodide:
            return self._good[2]
        return find_runtime(
            self.config.pyodide,
            self._root,
            lambda phrase: log.info(workspace.reporter.name(phrase)),
        )

    def _report(self, findings: Iterable[Finding], workspace: Workspace | None = None) -> None:
        """As warnings of MkDocs, which `--strict` counts. Each is said once in a build."""
        new = [each for each in findings if repr(each) not in self._reported]
        self._reported.update(map(repr, new))
        if new and (speaker := workspace or (self._good and self._good[1])):
            log.warning(speaker.reporter.text(new))

    @contextmanager
    def _reporting(self) -> Iterator[None]:
        try:
            yield
        except FindingsError as error:
            if self.given:
                raise
            workspace = Workspace(self._root, self.lang)
            with suppress(FindingsError):
                workspace.words = workspace.shelf.words
            self._alert = workspace.reporter.text(error.findings)
            if not self._preview:
                raise PluginError(self._alert) from None
            log.error(self._alert)  # Raising here would leave the server stuck.
