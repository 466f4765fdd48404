"""The site under `serve`. After an edit, a file is made again only when a browser asks for it."""

import posixpath
import threading
from collections.abc import Iterable
from pathlib import Path
from typing import Any
from wsgiref.types import StartResponse, WSGIEnvironment

from mkdocs.livereload import LiveReloadServer

from rulebook.outputs.site.files import Site
from rulebook.outputs.site.staging import write_all


class Preview:
    def __init__(self, folder: Path) -> None:
        self.folder = folder
        self._site: Site | bytes = b""
        self._fresh: set[str] = set()
        self._lock = threading.Lock()
        self._server: LiveReloadServer | None = None

    def show(self, site: Site | bytes) -> None:
        """Bytes are the one page to show at every address, when there is no book to draw."""
        with self._lock:
            self._site, self._fresh = site, set()
            if isinstance(site, bytes):
                write_all(self.folder, [("index.html", site), ("404.html", site)])
            elif self._server is None:
                write_all(self.folder, [*site.extras.items(), *site.all()])

    def attach(self, server: LiveReloadServer) -> None:
        self._server = server
        server.set_app(self._answer)

    def _answer(self, environ: WSGIEnvironment, respond: StartResponse) -> Iterable[bytes]:
        assert self._server is not None
        path = environ["PATH_INFO"].encode("latin-1").decode("utf-8", "ignore")
        if path.startswith("/livereload/"):
            return self._server.serve_request(environ, respond)
        name = path.removeprefix(self._server.mount_path) + "index.html" * path.endswith("/")
        name = posixpath.normpath("/" + name).lstrip("/")
        while True:
            # The server waits out a rebuild before it answers; what was refreshed is then stale.
            site = self._refresh(name, f"{name}/index.html", "404.html")
            started: list[Any] = []
            body = self._server.serve_request(environ, lambda *it, to=started: to.extend(it))
            if site is self._site:
                respond(*started)
                return body
            getattr(body, "close", list)()

    def _refresh(self, *names: str) -> Site | bytes:
        with self._lock:
            site = self._site
            for name in set(names) - self._fresh:
                if isinstance(site, bytes):
                    content: bytes | Path | None = site if name.endswith(".html") else None
                else:
                    content = site.get(name)
                if content is not None:
                    write_all(self.folder, [(name, content)])
                    self._fresh.add(name)
                elif name.endswith(".html") and (self.folder / name).is_file():
                    (self.folder / name).unlink()
            return site
