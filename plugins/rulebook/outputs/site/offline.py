"""What the service worker needs to keep a language, and to know when it has changed."""

import hashlib
import os
import re
from collections.abc import Iterable, Iterator, Mapping
from pathlib import Path
from urllib.parse import quote

from rulebook.core.json_values import compact
from rulebook.outputs.site.options import SiteOptions
from rulebook.outputs.site.pyodide import FILES

SHARED = ("assets/", "pyodide/", "index.html", "404.html", "manifest.webmanifest")
REMOTE_PYODIDE_BYTES = 13_500_000


class Inventory:
    """Sees the site's files go by, then lists them for each language."""

    def __init__(self, languages: Iterable[str], options: SiteOptions) -> None:
        self.languages = tuple(languages)
        self.options = options
        self.seen: dict[str, tuple[str, int]] = {}

    def add(self, name: str, content: bytes | Path) -> None:
        if name.startswith("pyodide/") and isinstance(content, Path):
            self.seen[name] = "", content.stat().st_size  # Its address names its content.
        else:
            data = content if isinstance(content, bytes) else content.read_bytes()
            self.seen[name] = hashlib.sha1(data).hexdigest()[:10], len(data)

    def files(self, worker: bytes, extras: Mapping[str, Path]) -> Iterator[tuple[str, bytes]]:
        """The worker's first line holds the build's version, which is what makes it update."""
        runtime, version = self.options.runtime, hashlib.sha256()
        remote = {runtime.url + file: "" for file in FILES if "://" in runtime.url}
        folders = tuple(f"{lang}/" for lang in self.languages)
        common = (*SHARED, *(name for name in extras if not name.startswith(folders)))
        for lang in self.languages:
            own = {n: each for n, each in self.seen.items() if n.startswith((f"{lang}/", *common))}
            size = sum(size for _, size in own.values()) + REMOTE_PYODIDE_BYTES * bool(remote)
            hashes = {_address(name): own[name][0] for name in sorted(own)}
            listing = compact({"bytes": size, "files": hashes | remote}).encode()
            version.update(listing)
            yield f"{lang}/offline.json", listing
        yield "sw.js", f'const VERSION = "{version.hexdigest()[:12]}";\n'.encode() + worker


def _address(name: str) -> str:
    """A name may hold `#`, `?` or `:`, which mean something else in an address."""
    return re.sub(r"(^|/)index\.html$", r"\1", quote(os.fsencode(name)))
