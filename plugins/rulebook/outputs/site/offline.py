"""What a browser needs to keep a language offline, and to know when it has changed."""

import hashlib
import os
import re
from collections.abc import Iterator, Mapping
from pathlib import Path
from urllib.parse import quote, unquote

from rulebook.book import document as doc
from rulebook.core.json_values import compact
from rulebook.outputs.site.art import sizes
from rulebook.outputs.site.downloads_page import FOLDER
from rulebook.outputs.site.options import SiteOptions
from rulebook.outputs.site.pages import Pages
from rulebook.outputs.site.pyodide import FILES

WORKER = Path(__file__).with_name("theme") / "sw.js"
REMOTE_PYODIDE_BYTES = 13_500_000
# What no reader needs: exports, our own lists, source maps and Material's stemmers.
UNREAD = re.compile(
    r"book(\.schema)?\.json|sitemap\.xml(\.gz)?|sw\.js|[^/]+/offline\.json"
    r"|.*\.(css|js)\.map|assets/javascripts/lunr/.*"
)
# What a host reads or runs, and so may refuse to serve as it is.
FOR_THE_HOST = re.compile(
    r"(.*/)?(_headers|_redirects|(?i:web\.config)|[^/]*\.(php|cgi|aspx?))"
    r"|_routes\.json|_worker\.js(/.*)?|wrangler\.(toml|jsonc?)|netlify\.toml|_config\.yml"
    r"|(vercel|now|firebase|staticwebapp\.config)\.json|CNAME|AUTH|CORS|ROUTER|Staticfile"
)


class Inventory:
    """Lists a site's files for each language."""

    def __init__(self, languages: Mapping[str, Pages], options: SiteOptions) -> None:
        self.languages = languages
        self.options = options

    def files(self, site: Mapping[str, bytes | Path]) -> Iterator[tuple[str, bytes]]:
        """Each language's list, and the worker, which starts with the pages that it may show."""
        books = {f"{FOLDER}/{each.path.name}" for each in self.options.downloads}
        kept = (name for name in sorted(site) if name not in books and _is_read(name))
        seen = {name: _measured(site[name]) for name in kept}
        runtime = self.options.runtime
        remote = {runtime.url + file: "" for file in FILES if "://" in runtime.url}
        for lang in self.languages:
            others = tuple(f"{each}/" for each in self.languages if each != lang)
            own = {name: each for name, each in seen.items() if not name.startswith(others)}
            stand_ins = _stand_ins(self.languages[lang])
            shown = {*stand_ins.values()}
            own = {
                name: each
                for name, each in own.items()
                if name in shown or not (name in stand_ins or name.startswith(sizes.FOLDER))
            }
            size = sum(size for _, size in own.values()) + REMOTE_PYODIDE_BYTES * bool(remote)
            hashes = {_address(name): digest for name, (digest, _) in own.items()}
            listing = {"format": 1, "bytes": size, "files": hashes | remote}
            if stand_ins:
                listing["images"] = dict(sorted(stand_ins.items()))
            yield f"{lang}/offline.json", compact(listing).encode()
        pages = {lang: it.render("parts/not-saved.html") for lang, it in self.languages.items()}
        yield "sw.js", f"const NOT_SAVED = {compact(pages)};\n".encode() + WORKER.read_bytes()


def _stand_ins(pages: Pages) -> dict[str, str]:
    """For each size of an image, and for its original, the one size that the copy keeps.

    An original that a page links to is kept too: the link is there to show it whole.
    """
    used = pages.markup.sizes.used[pages.lang] if pages.markup.sizes else {}
    links = doc.nodes_of({doc.FileLink}, (page.blocks for page in pages.all)) if used else []
    linked = {each.file for each in links}
    found: dict[str, str] = {}
    for file, source in used.items():
        original = [] if file in linked else [unquote(pages.file_address(file))]
        found |= dict.fromkeys([*original, *source.names.values()], source.offline)
    return found


def files_in(folder: str) -> dict[str, Path]:
    """Without the hidden ones, which many hosts do not serve."""
    found: dict[str, Path] = {}
    for parent, folders, names in os.walk(folder):
        folders[:] = [name for name in folders if name[0] != "."]
        prefix = f"{parent[len(folder) :]}/".replace(os.sep, "/").lstrip("/")
        found |= {prefix + name: Path(f"{parent}/{name}") for name in names if name[0] != "."}
    return found


def _is_read(name: str) -> bool:
    return not (UNREAD.fullmatch(name) or FOR_THE_HOST.fullmatch(name))


def _measured(content: bytes | Path) -> tuple[str, int]:
    data = content if isinstance(content, bytes) else content.read_bytes()
    return hashlib.sha1(data).hexdigest()[:10], len(data)


def _address(name: str) -> str:
    """A name may hold `#`, `?` or `:`, which mean something else in an address."""
    return re.sub(r"(^|/)index\.html$", r"\1", quote(os.fsencode(name)))
