"""What the service worker needs to keep a language, and to know when it has changed."""

import hashlib
import os
import re
from collections.abc import Iterable, Iterator, Mapping
from pathlib import Path
from urllib.parse import quote

from rulebook.core.json_values import compact
from rulebook.outputs.site.downloads_page import FOLDER
from rulebook.outputs.site.options import SiteOptions
from rulebook.outputs.site.pyodide import FILES

WORKER = Path(__file__).with_name("theme") / "sw.js"
REMOTE_PYODIDE_BYTES = 13_500_000
# What no reader needs: exports, our own lists, source maps and Material's stemmers.
UNREAD = re.compile(
    r"book(\.schema)?\.json|sitemap\.xml(\.gz)?|sw\.js|[^/]+/offline\.json"
    r"|.*\.(css|js)\.map|assets/javascripts/lunr/.*"
)


class Inventory:
    """Lists a site's files for each language."""

    def __init__(self, languages: Iterable[str], options: SiteOptions) -> None:
        self.languages = tuple(languages)
        self.options = options

    def files(self, site: Mapping[str, bytes | Path]) -> Iterator[tuple[str, bytes]]:
        """The worker's first line holds the build's version, which is what makes it update."""
        books = {f"{FOLDER}/{each.path.name}" for each in self.options.downloads}
        kept = (name for name in sorted(site) if name not in books and not UNREAD.fullmatch(name))
        seen = {name: _measured(name, site[name]) for name in kept}
        runtime, version = self.options.runtime, hashlib.sha256()
        remote = {runtime.url + file: "" for file in FILES if "://" in runtime.url}
        for lang in self.languages:
            others = tuple(f"{each}/" for each in self.languages if each != lang)
            own = {name: each for name, each in seen.items() if not name.startswith(others)}
            size = sum(size for _, size in own.values()) + REMOTE_PYODIDE_BYTES * bool(remote)
            hashes = {_address(name): digest for name, (digest, _) in own.items()}
            listing = compact({"bytes": size, "files": hashes | remote}).encode()
            version.update(listing)
            yield f"{lang}/offline.json", listing
        yield (
            "sw.js",
            f'const VERSION = "{version.hexdigest()[:12]}";\n'.encode() + WORKER.read_bytes(),
        )


def files_in(folder: str) -> dict[str, Path]:
    """Without the hidden ones, which many hosts do not serve."""
    found: dict[str, Path] = {}
    for parent, folders, names in os.walk(folder):
        folders[:] = [name for name in folders if name[0] != "."]
        prefix = f"{parent[len(folder) :]}/".replace(os.sep, "/").lstrip("/")
        found |= {prefix + name: Path(f"{parent}/{name}") for name in names if name[0] != "."}
    return found


def _measured(name: str, content: bytes | Path) -> tuple[str, int]:
    if name.startswith("pyodide/") and isinstance(content, Path):
        return "", content.stat().st_size  # Its address names its content.
    data = content if isinstance(content, bytes) else content.read_bytes()
    return hashlib.sha1(data).hexdigest()[:10], len(data)


def _address(name: str) -> str:
    """A name may hold `#`, `?` or `:`, which mean something else in an address."""
    return re.sub(r"(^|/)index\.html$", r"\1", quote(os.fsencode(name)))
