"""Every file of the site, by its path. Each is made when it is asked for."""

from collections.abc import Callable, Iterator, Mapping
from functools import cache, partial
from pathlib import Path

from rulebook.book.document import page_path
from rulebook.book.model import Book
from rulebook.core.json_values import compact
from rulebook.outputs.export import json_files
from rulebook.outputs.site import downloads_page
from rulebook.outputs.site.assets import gather
from rulebook.outputs.site.offline import Inventory
from rulebook.outputs.site.options import SiteOptions
from rulebook.outputs.site.pages import Pages, environment
from rulebook.outputs.site.pyodide import FILES
from rulebook.outputs.site.search import search_files

Content = bytes | Path
WORKER = Path(__file__).with_name("theme") / "sw.js"


class Site:
    """`extras` are the files that MkDocs and other plugins add, such as the chapters' images."""

    def __init__(self, book: Book, options: SiteOptions, extras: Mapping[str, Path]) -> None:
        self.book = book
        self.options = options
        self.extras = extras
        self.assets = gather(book, options.theme_dirs)
        self.env = environment(book, options, self.assets)
        self.editions = {
            lang: Pages(book, lang, self.env, (page,))
            for lang in book.editions
            for page in [downloads_page.downloads_page(book, lang, options.downloads, self.assets)]
        }
        self._search = cache(partial(search_files, book))
        self._makers: dict[str, Content | Callable[[], bytes]] = dict(self._plan())

    def get(self, name: str) -> Content | None:
        """One file, for the preview. The offline lists need every file, and are not here."""
        lang, _, rest = name.partition("/")
        if lang in self.editions and rest.startswith("search/") and rest.endswith(".json"):
            return self._search(lang).get(rest.removeprefix("search/"))
        if lang in self.editions and name in self.editions[lang].tool_files:
            return self.editions[lang].tool_files[name]
        maker = self._makers.get(name) or self.extras.get(name)
        return maker() if callable(maker) else maker

    def all(self) -> Iterator[tuple[str, Content]]:
        """Every file but the `extras`."""
        inventory = Inventory(self.editions, self.options)
        for name, path in self.extras.items():
            inventory.add(name, path)
        for name, content in self._listed():
            inventory.add(name, content)
            yield name, content
        yield from inventory.files(WORKER.read_bytes(), self.extras)

    def _listed(self) -> Iterator[tuple[str, Content]]:
        for name, maker in self._makers.items():
            yield name, maker() if callable(maker) else maker
        yield from json_files(self.book)
        for lang, pages in self.editions.items():
            yield from pages.tool_files.items()
            for name, data in search_files(self.book, lang).items():
                yield f"{lang}/search/{name}", data

    def _plan(self) -> Iterator[tuple[str, Content | Callable[[], bytes]]]:
        for lang, pages in self.editions.items():
            for page in pages.all:
                yield f"{lang}/{page.path}index.html", partial(pages.page, page)
                for old in page.former_names:
                    name = f"{lang}/{page_path(page.game, old)}index.html"
                    yield name, partial(pages.redirect, old, page)
        for name, data in self.assets.files.items():
            yield self.assets.folder + name, data
        if folder := self.options.runtime.folder:
            yield from ((self.options.runtime.url + file, folder / file) for file in FILES)
        for file in self.options.downloads:
            yield f"{downloads_page.FOLDER}/{file.path.name}", file.path
        for name in ("index.html", "404.html", "sitemap.xml"):
            yield name, partial(self._render, name)
        yield "manifest.webmanifest", self._manifest

    def _render(self, template: str) -> bytes:
        paths = [page.path for page in next(iter(self.editions.values())).all]
        says = {lang: pages.say for lang, pages in self.editions.items()}
        return self.env.get_template(template).render(paths=paths, says=says).encode()

    def _manifest(self) -> bytes:
        settings = self.book.settings
        icons = [
            {"src": f"{self.assets.folder}icon-{size}.png", "sizes": f"{size}x{size}"}
            for size in (192, 512)
        ]
        manifest = {
            "name": settings.title.pick(settings.languages[0]),
            "lang": settings.languages[0],
            "start_url": "./",
            "scope": "./",
            "display": "standalone",
            "background_color": "#fbf8f3",
            "theme_color": "#171a23",
            "icons": [icon | {"type": "image/png", "purpose": "any maskable"} for icon in icons],
        }
        return compact(manifest).encode()
