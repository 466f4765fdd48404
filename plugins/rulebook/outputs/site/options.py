"""What the site takes from outside the Book."""

from collections.abc import Mapping
from dataclasses import dataclass, field
from pathlib import Path
from typing import Literal

from rulebook.outputs.downloads import Download
from rulebook.outputs.site.pyodide import Runtime

Frame = Literal["rulebook", "material", "other"]


@dataclass(frozen=True)
class SiteOptions:
    """`theme_dirs` lists the book's overrides before the package's defaults.

    `url` ends in a slash, or is empty if the site's address is not known. `edit_url` is where the
    book's root is edited. `alert` holds the findings that the pages must show while they are being
    served. `frame` is the theme that draws what surrounds a page. `scope` is the path under which
    browsers keep what readers save, if that is not the site's own.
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
    frame: Frame = "rulebook"
    script_attributes: Mapping[str, Mapping[str, str]] = field(default_factory=dict)
    scope: str = ""

    @property
    def is_guest(self) -> bool:
        """Whether the pages are guests of another theme than ours."""
        return self.frame != "rulebook"
