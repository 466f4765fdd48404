"""Drives MkDocs for `rulebook build` and `rulebook serve`."""

import logging
from collections.abc import Iterable, Iterator
from contextlib import contextmanager
from pathlib import Path

import click
from jinja2 import TemplateError
from mkdocs.commands.build import build
from mkdocs.config import load_config
from mkdocs.config.defaults import MkDocsConfig
from mkdocs.exceptions import MkDocsException

from rulebook.book import garbage_collection
from rulebook.book.mkdocs_config import FILES
from rulebook.book.model import Book
from rulebook.book.workspace import Workspace
from rulebook.checks.quoted_messages import translated
from rulebook.checks.report import as_text
from rulebook.core.findings import FindingsError, Place
from rulebook.core.wording import Speaker
from rulebook.outputs.destinations import refuse_source
from rulebook.outputs.downloads import Download
from rulebook.outputs.site.mkdocs.plugin import RulebookPlugin
from rulebook.outputs.site.staging import Staging, refuse_foreign


def _settings_file(root: Path) -> str:
    return next((name for name in FILES if (root / name).is_file()), FILES[0])


class _Echo(logging.Handler):
    def __init__(self, speaker: Speaker) -> None:
        super().__init__()
        self.speaker = speaker

    def emit(self, record: logging.LogRecord) -> None:
        click.echo(as_text(translated(record.getMessage(), self.speaker)), err=True)


@contextmanager
def _mkdocs(root: Path, level: int, speaker: Speaker) -> Iterator[None]:
    """Let MkDocs speak from `level` up, and make a finding of whatever stops it."""
    settings = _settings_file(root)
    if not (root / settings).is_file():
        raise FindingsError.of("missing-file", Place(settings))
    log, echo = logging.getLogger("mkdocs"), _Echo(speaker)
    log.setLevel(level)
    logging.getLogger("mkdocs.plugins.rulebook").setLevel(logging.INFO)
    log.addHandler(echo)
    try:
        yield
    except (MkDocsException, OSError, TemplateError) as error:
        file = getattr(error, "filename", None) if isinstance(error, TemplateError) else None
        place = Place(file or settings, getattr(error, "lineno", 1))
        raise FindingsError.of("build-failed", place, reason=str(error)) from error
    finally:
        log.removeHandler(echo)


def _load(
    root: Path, out: Path | None, strict: bool = False
) -> tuple[MkDocsConfig, RulebookPlugin]:
    file = _settings_file(root)
    config = load_config(str(root / file), site_dir=out and str(out), strict=strict or None)
    plugin = config.plugins.get("rulebook")
    if not isinstance(plugin, RulebookPlugin):
        raise FindingsError.of("no-plugin", Place(file))
    return config, plugin


def check_destination(workspace: Workspace, out: Path | None) -> None:
    """Refuse bad settings or a folder that is not ours to replace now, before any slow work."""
    with _mkdocs(workspace.root, logging.ERROR, workspace.reporter):
        out = out or Path(_load(workspace.root, out)[0].site_dir)
        refuse_source(workspace, out, replaced_whole=True)
        refuse_foreign(out)


def build_site(
    book: Book,
    out: Path | None,
    lang: str,
    downloads: Iterable[Download] = (),
    strict: bool = False,
    workspace: Workspace | None = None,
) -> Path:
    """The site is put in place only once MkDocs and every plugin have finished without fault."""
    speaker = (workspace or Workspace(book.root, lang)).reporter
    with _mkdocs(book.root, logging.WARNING, speaker):
        config, plugin = _load(book.root, out, strict)
        out = Path(config.site_dir)
        staging = Staging(out)
        config.site_dir = str(staging.folder)
        plugin.given, plugin.downloads, plugin.lang = book, tuple(downloads), lang
        plugin.given_workspace = workspace
        try:
            config.plugins.on_startup(command="build", dirty=False)
            try:
                with garbage_collection.paused():
                    build(config)
            finally:
                config.plugins.on_shutdown()
            staging.commit()
        finally:
            staging.discard()
            plugin.given, plugin.given_workspace, plugin.downloads = None, None, ()
    return out


def serve_site(workspace: Workspace, dev_addr: str | None) -> None:
    from mkdocs.commands.serve import serve  # Late, since a build has no use for the server.

    with _mkdocs(workspace.root, logging.INFO, workspace.reporter):
        # MkDocs keeps one instance of a plugin that has `on_startup`, so this one will serve.
        _load(workspace.root, None)[1].lang = workspace.chosen_lang
        try:
            serve(str(workspace.root / _settings_file(workspace.root)), dev_addr=dev_addr)
        except OSError as error:
            reason = translated(error.strerror or str(error), workspace.reporter)
            message = workspace.context("").say("build.port-taken", reason=reason)
            raise click.UsageError(message) from error
