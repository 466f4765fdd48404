"""The site under `serve`. After an edit, a page is made again only when a browser asks for it."""

import posixpath
import threading
from collections.abc import Callable, Iterable
from pathlib import Path
from types import CodeType
from typing import TYPE_CHECKING, Any
from wsgiref.types import StartResponse, WSGIEnvironment

from jinja2 import BytecodeCache, Environment
from jinja2.bccache import Bucket
from mkdocs.commands.build import _build_page, _populate_page
from mkdocs.structure.files import Files
from mkdocs.structure.nav import Navigation

from rulebook.book.garbage_collection import Pause
from rulebook.outputs.site.mkdocs.site_build import SiteBuild
from rulebook.outputs.site.staging import write_all

if TYPE_CHECKING:
    from mkdocs.livereload import LiveReloadServer


class Deferred:
    """Makes what a build put off, through the same steps and plugins as the build."""

    def __init__(self, build: SiteBuild, files: Files, nav: Navigation, env: Environment) -> None:
        self.build, self.files, self.nav, self.env = build, files, nav, env
        pages = (page for each in build.pages.values() for page in each.values())
        self._waiting = {page.file.dest_uri: page for page in pages if page.file.deferred}

    def make(self, name: str) -> None:
        config, site = self.build.config, self.build.site
        if page := self._waiting.pop(name, None):
            page.file.deferred = False
            _populate_page(page, config, self.files)
            is_draft = page.file.inclusion.is_excluded()
            listed = self.files.documentation_pages()
            _build_page(page, config, listed, self.nav, self.env, excluded=is_draft)
        elif name == "sw.js" or name.endswith("/offline.json"):
            for each in [*self._waiting]:
                self.make(each)
            write_all(Path(config.site_dir), site.late())
            self.build.write_offline_lists()
        elif (data := site.data(name)) is not None:
            write_all(Path(config.site_dir), [(name, data)])


class CompiledTemplates(BytecodeCache):
    """Each build has new Jinja environments, which would compile every template again."""

    def __init__(self) -> None:
        self._known: dict[object, tuple[str, CodeType | None]] = {}

    def load_bytecode(self, bucket: Bucket) -> None:
        checksum, code = self._known.get(self._key(bucket), ("", None))
        if checksum == bucket.checksum:
            bucket.code = code

    def dump_bytecode(self, bucket: Bucket) -> None:
        self._known[self._key(bucket)] = bucket.checksum, bucket.code

    def _key(self, bucket: Bucket) -> object:
        return bucket.key, bucket.environment.autoescape, *bucket.environment.extensions


class Preview:
    """Stands before MkDocs's server, and has each file made just before it is served."""

    def __init__(self) -> None:
        self._make: Callable[[str], None] | None = None
        self._lock = threading.Lock()
        self.templates = CompiledTemplates()
        self.collector = Pause()
        self._server: LiveReloadServer | None = None

    def show(self, make: Callable[[str], None] | None) -> None:
        """Nothing is made while MkDocs builds: the two share the plugins."""
        with self._lock:
            self._make = make

    def attach(self, server: "LiveReloadServer") -> None:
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
            with self._lock:
                if make := self._make:
                    make(name)
                    make(f"{name}/index.html")
            # The server waits out a rebuild before it answers; what was made is then gone.
            started: list[Any] = []
            body = self._server.serve_request(environ, lambda *it, to=started: to.extend(it))
            if make is self._make:
                respond(*started)
                return body
            getattr(body, "close", list)()
