"""The MkDocs plugin: checks the book, then writes the site in place of MkDocs's own pages."""

import logging
import shutil
import tempfile
from collections.abc import Iterator
from contextlib import contextmanager, suppress
from html import escape
from pathlib import Path
from urllib.parse import urljoin

from mkdocs.config import base, config_options
from mkdocs.config.defaults import MkDocsConfig
from mkdocs.exceptions import PluginError
from mkdocs.livereload import LiveReloadServer
from mkdocs.plugins import BasePlugin, event_priority
from mkdocs.structure.files import Files

from rulebook.book.assembly import assemble
from rulebook.book.mkdocs_config import SiteSettings, patterns_of
from rulebook.book.model import Book
from rulebook.book.workspace import Workspace
from rulebook.core import garbage_collection
from rulebook.core.findings import FindingsError, stop_on_errors
from rulebook.outputs.destinations import refuse_source
from rulebook.outputs.downloads import Download
from rulebook.outputs.site import theme
from rulebook.outputs.site.files import Site
from rulebook.outputs.site.mkdocs.file_checks import foreign_scripts, leaks, theme_link_findings
from rulebook.outputs.site.mkdocs.preview import Preview
from rulebook.outputs.site.options import SiteOptions
from rulebook.outputs.site.pyodide import Runtime, find_runtime
from rulebook.outputs.site.staging import Staging, write_all
from rulebook.source.cache import Memo

log = logging.getLogger("mkdocs.plugins.rulebook")


class RulebookConfig(base.Config):  # type: ignore[no-untyped-call]
    pyodide = config_options.Type(str, default="")
    # Read by the books for print, which do not import MkDocs.
    print = config_options.Type(dict, default={})
    allow_scripts = config_options.Type((str, list), default="")


class RulebookPlugin(BasePlugin[RulebookConfig]):  # type: ignore[no-untyped-call]
    """`rulebook build` sets `given` and `downloads`, having checked the book and made its files.

    It also stages the site itself, so `site_dir` is then left as it is.
    """

    lang: str | None = None
    given: Book | None = None
    downloads: tuple[Download, ...] = ()
    _serving = False
    _memo = Memo()
    _staging: Staging | None = None
    _preview: Preview | None = None
    _book: Book | None = None
    _runtime: Runtime | None = None

    def on_startup(self, *, command: str, dirty: bool) -> None:
        self._serving, self._memo = command == "serve", Memo()

    def on_config(self, config: MkDocsConfig) -> None:
        """Runs before MkDocs empties its output folder, which is swapped for one of ours."""
        self._root = Path(config.config_file_path).resolve().parent
        self._out, self._alert = Path(config.site_dir), ""
        config.theme.static_templates.clear()
        if self._serving:
            self._memo.turn()
        self._staging = None
        with self._reporting():
            site = self._site_settings(config)
            workspace = Workspace(self._root, self.lang, self._memo, site, drafts=self._serving)
            if links := theme_link_findings(self._root, config):
                self._book = None
                raise FindingsError(links)
            self._book = self.given or self._checked(workspace, config.strict)
            self._runtime = self._find_runtime(workspace)
            if not (self._serving or self.given):
                refuse_source(workspace, self._out, replaced_whole=True)
                self._staging = Staging(self._out)
        if self._serving and self._preview is None:
            self._preview = Preview(self._out)
            self._scratch = tempfile.mkdtemp(prefix="rulebook-")
        if not self.given:
            config.site_dir = str(self._staging.folder) if self._staging else self._scratch

    @event_priority(-100)
    def on_files(self, files: Files, /, *, config: MkDocsConfig) -> Files:
        """MkDocs still copies whatever else is in `content/`."""
        own = (each for each in files if each.src_dir == config.docs_dir or each.generated_by)
        copied = [each for each in own if not each.is_documentation_page()]
        with self._reporting():
            if findings := list(
                leaks(self._root, files, config, None if self._serving else self._book)
            ):
                copied = []
                raise FindingsError(findings)
            allowed = self._site_settings(config).allow_scripts
            if findings := foreign_scripts(self._root, config, copied, allowed):
                log.warning(Workspace(self._root, self.lang).reporter.text(findings))
        return Files(copied)

    @event_priority(-100)
    def on_post_build(self, *, config: MkDocsConfig) -> None:
        folder = Path(config.site_dir)
        config.site_dir = str(self._out)
        paths = sorted(path for path in folder.rglob("*") if path.is_file())
        extras = {path.relative_to(folder).as_posix(): path for path in paths}
        site = None
        if self._book and self._runtime:
            site = Site(self._book, self._options(config, self._runtime), extras)
        if self._preview:
            page = f'<!doctype html><meta charset="utf-8"><pre role="alert">{escape(self._alert)}'
            self._preview.show(site or f"{page}</pre>".encode())
        elif site:
            with garbage_collection.paused():
                write_all(folder, site.all())
            if self._staging:
                self._staging.commit()

    def on_build_error(self, *, error: Exception) -> None:
        if self._staging:
            self._staging.discard()

    def on_serve(
        self, server: LiveReloadServer, /, *, config: MkDocsConfig, builder: object
    ) -> None:
        for folder in (self._root / "data", config.theme.custom_dir):
            if folder and Path(folder).is_dir():
                server.watch(str(folder))
        if self._preview:
            self._preview.attach(server)

    def on_shutdown(self) -> None:
        if self._staging:
            self._staging.discard()
        if self._preview:
            shutil.rmtree(self._scratch, ignore_errors=True)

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
            if not self._serving:
                raise PluginError(self._alert) from None
            log.error(self._alert)  # Raising here would leave the server stuck.

    def _site_settings(self, config: MkDocsConfig) -> SiteSettings:
        """From MkDocs itself, which may have been given another file than mkdocs.yml."""
        file = Path(config.config_file_path)
        allowed = patterns_of(self.config.allow_scripts, "allow_scripts", file.name)
        sources = (file, config.docs_dir, config.theme.custom_dir, *config.hooks)
        paths = tuple(self._root / each for each in sources if each)
        return SiteSettings(config.exclude_docs, config.draft_docs, allowed, paths)

    def _checked(self, workspace: Workspace, strict: bool) -> Book:
        book = assemble(workspace)
        stop_on_errors(book.findings, strict)
        if book.findings:
            log.warning(workspace.reporter.text(book.findings))
        return book

    def _find_runtime(self, workspace: Workspace) -> Runtime:
        if self._book and not self._book.has_engines:
            return Runtime("")
        if self._runtime and self._serving and not self.config.pyodide:
            return self._runtime
        return find_runtime(
            self.config.pyodide,
            self._root,
            lambda phrase: log.info(workspace.reporter.name(phrase)),
        )

    def _options(self, config: MkDocsConfig, runtime: Runtime) -> SiteOptions:
        own = [Path(config.theme.custom_dir)] if config.theme.custom_dir else []
        repo = (config.repo_url or "").rstrip("/")
        return SiteOptions(
            theme_dirs=(*own, Path(theme.__file__).parent),
            runtime=runtime,
            url=config.site_url or "",
            repo_url=repo,
            edit_url=urljoin(f"{repo}/", config.edit_uri) if repo and config.edit_uri else "",
            extra_css=tuple(config.extra_css),
            extra_javascript=tuple(map(str, config.extra_javascript)),
            downloads=self.downloads,
            alert=self._alert,
        )
