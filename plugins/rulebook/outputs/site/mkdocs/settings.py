"""What the site takes from MkDocs's settings, and what it cannot honour of them."""

import os
import posixpath
import re
from collections.abc import Iterator
from pathlib import Path
from urllib.parse import quote, urlsplit

from mkdocs.config.config_options import ExtraScriptValue
from mkdocs.config.defaults import MkDocsConfig

from rulebook.book.mkdocs_config import SiteSettings, patterns_of, relative_folder
from rulebook.book.model import Book
from rulebook.book.workspace import Workspace
from rulebook.core.findings import Finding, FindingsError, Place, Severity
from rulebook.outputs.awaiting import edit_root
from rulebook.outputs.downloads import Download
from rulebook.outputs.site import theme
from rulebook.outputs.site.mkdocs.host_theme import frame_of
from rulebook.outputs.site.options import SiteOptions
from rulebook.outputs.site.pyodide import Runtime

# The Python-Markdown extensions whose syntax a chapter reads too.
READ_BY_CHAPTERS = re.compile(
    r"(markdown\.extensions\.)?(admonition|attr_list|def_list|extra|fenced_code|footnotes"
    r"|md_in_html|meta|sane_lists|tables|toc)|pymdownx\.(details|superfences|tabbed|tasklist|tilde)"
)


def root_of(config: MkDocsConfig) -> Path:
    return Path(config.config_file_path).resolve().parent


def site_settings(config: MkDocsConfig, allow_scripts: object) -> SiteSettings:
    """From MkDocs itself, which may have been given another file than mkdocs.yml."""
    file, root = Path(config.config_file_path), root_of(config)
    allowed = patterns_of(allow_scripts, "allow_scripts", file.name)
    sources = (file, config.docs_dir, config.theme.custom_dir, *config.hooks)
    paths = tuple(root / each for each in sources if each)
    return SiteSettings(
        config.exclude_docs,
        config.draft_docs,
        allowed,
        paths,
        relative_folder(root, config.docs_dir),
        config.use_directory_urls,
        frame_of(config.theme) == "rulebook",
    )


def site_options(
    config: MkDocsConfig, book: Book, runtime: Runtime, downloads: tuple[Download, ...], alert: str
) -> SiteOptions:
    own = [Path(config.theme.custom_dir)] if config.theme.custom_dir else []
    repo = (config.repo_url or "").rstrip("/")
    folder = "" if edits_from_root(config, book) else book.folder
    edit_url = edit_root(repo, config.edit_uri or "", folder)
    scripts = [each for each in config.extra_javascript if isinstance(each, ExtraScriptValue)]
    return SiteOptions(
        theme_dirs=(*own, Path(theme.__file__).parent),
        runtime=runtime,
        url=config.site_url or "",
        repo_url=repo,
        edit_url=edit_url,
        extra_css=tuple(config.extra_css),
        extra_javascript=tuple(map(str, config.extra_javascript)),
        downloads=downloads,
        alert=alert,
        frame=frame_of(config.theme),
        script_attributes={each.path: _attributes(each) for each in scripts},
        scope=_scope(config.extra.get("scope")),
    )


def _scope(setting: object) -> str:
    """Material's `extra.scope`, which does the same for its own settings, as a folder's path."""
    steps = filter(None, urlsplit(str(setting)).path.split("/"))
    return quote("/".join(["", *steps, ""]), safe="/%!$()*+,;=:@") if setting else ""


def _attributes(script: ExtraScriptValue) -> dict[str, str]:
    """The lean theme loads scripts in the head, so none may hold up the page."""
    return ({"type": script.type} if script.type else {}) | {
        "async" if script.async_ else "defer": ""
    }


def edits_from_root(config: MkDocsConfig, book: Book) -> bool:
    """MkDocs's `edit_uri` leads to `docs_dir`. That of a format 1 book leads to the book's root."""
    uri = config.edit_uri or ""
    if config.edit_uri_template or f"/{uri}".endswith(f"/{book.folder}/"):
        return False
    is_released = book.settings.format == 1 and frame_of(config.theme) == "rulebook"
    return is_released or re.search(r"(^|/)(edit|blob|src)/[^/]+/$", uri) is not None


def edit_path(source: str, book: Book, from_root: bool) -> str | None:
    """What follows `edit_uri`, for the file `source` of the book."""
    if not source.endswith((".md", ".markdown", ".yml", ".yaml")):
        return None
    return source if from_root else posixpath.relpath(f"/{source}", f"/{book.folder}")


def unhonoured(config: MkDocsConfig, workspace: Workspace, has_pages: bool) -> Iterator[Finding]:
    """`has_pages` says that the site has ordinary pages, on which its extensions do work."""

    def finding(code: str, name: str, *path: str) -> Finding:
        try:
            place = workspace.mkdocs.node(*path).place
        except FindingsError:
            place = Place(os.path.basename(config.config_file_path))
        return Finding(code, place, {"name": name}, Severity.WARNING)

    names = [] if has_pages else [it for it in config.markdown_extensions if isinstance(it, str)]
    if unread := [name for name in names if not READ_BY_CHAPTERS.fullmatch(name)]:
        yield finding("unused-extension", ", ".join(unread), "markdown_extensions")
    for name, plugin in config.plugins.items():
        if name.rpartition("/")[2] in ("offline", "i18n") and plugin.config.get("enabled", True):
            yield finding("unsupported-plugin", name, "plugins")
    folder = config.theme.custom_dir
    if folder and frame_of(config.theme) != "rulebook" and Path(folder, "frame.html").is_file():
        file = Path(os.path.relpath(Path(folder, "frame.html"), workspace.root)).as_posix()
        yield Finding("unused-override", Place(file), {"name": config.theme.name}, Severity.WARNING)
