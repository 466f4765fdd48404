"""What the site takes from outside the Book."""

from dataclasses import dataclass
from pathlib import Path

from rulebook.outputs.downloads import Download
from rulebook.outputs.site.pyodide import Runtime


@dataclass(frozen=True)
class SiteOptions:
    """`theme_dirs` lists the book's overrides before the package's defaults.

    `url` ends in a slash, or is empty if the site's address is not known. `alert` holds the
    findings that the pages must show while they are being served.
    """

    theme_dirs: tuple[Path, ...]
    runtime: Runtime
    url: str = ""
    repo_url: str = ""
    edit_url: str = ""
    extra_css: tuple[str, ...] = ()
    extra_javascript: tuple[str, ...] = ()
    downloads: tuple[Download, ...] = ()
    alert: str = ""
