"""Every file of the site, by its path. Each is made when it is asked for."""

from collections.abc import Callable, Container, Iterator, Mapping
from dataclasses import replace
from functools import cache, cached_property, partial
from pathlib import Path
from urllib.parse import unquote

from rulebook.book import document as doc
from rulebook.book.model import Book
from rulebook.core.json_values import compact
from rulebook.outputs.export import BOOK_FILE, SCHEMA_FILE, json_files
from rulebook.outputs.site import downloads_page
from rulebook.outputs.site.art.credits import ArtCredits
from rulebook.outputs.site.art.sizes import ImageSizes
from rulebook.outputs.site.assets import gather
from rulebook.outputs.site.offline import Inventory
from rulebook.outputs.site.options import SiteOptions
from rulebook.outputs.site.pages import Pages, environment
from rulebook.outputs.site.pyodide import FILES
from rulebook.outputs.site.search import Passage, search_files

Content = bytes | Path
JSON_FILES = (BOOK_FILE, SCHEMA_FILE)


class Site:
    """`extras` are files that the site has besides its own, such as the chapters' images.

    `passages` gains the text of the pages that are not the book's, for each language's search.
    `unsearched` gives the paths of a language's pages that it leaves out; `boosts`, their weight.
    """

    def __init__(self, book: Book, options: SiteOptions, extras: Mapping[str, Path]) -> None:
        self.book = book
        self.options = options
        self.extras = extras
        self.assets = gather(book, options.theme_dirs, options.frame, options.runtime)
        self.env = environment(book, options, self.assets)
        self.sizes, credits = ImageSizes(book.root), ArtCredits(book)
        self.editions = {
            lang: Pages(book, lang, self.env, (page,), self.sizes, credits)
            for lang in book.editions
            for page in [downloads_page.downloads_page(book, lang, options.downloads, self.assets)]
        }
        self.passages: list[Passage] = []
        self.unsearched: Callable[[str], Container[str]] = lambda lang: ()
        self.boosts: Callable[[str], Mapping[str, float]] = lambda lang: {}
        self._search = cache(
            lambda it: search_files(book, it, self.passages, self.unsearched(it), self.boosts(it))
        )
        self._json = cache(lambda: dict(json_files(book)))

    def file_of(self, lang: str, page: doc.Page) -> str:
        address = f"{lang}/{unquote(self.book.address(page))}"
        return f"{address}index.html" if address.endswith("/") else address

    def fixed(self) -> Iterator[tuple[str, Content]]:
        """The files that are cheap to make, and depend on no page."""
        for lang, pages in self.editions.items():
            for page in pages.all:
                for old in page.former_names:
                    former = replace(page, name=old)
                    yield self.file_of(lang, former), pages.redirect(former, page)
        for name, data in self.assets.files.items():
            yield self.assets.folder + name, data
        if folder := self.options.runtime.folder:
            yield from ((self.options.runtime.url + file, folder / file) for file in FILES)
        for file in self.options.downloads:
            yield f"{downloads_page.FOLDER}/{file.path.name}", file.path
        yield "manifest.webmanifest", self._manifest()

    def root_file(self, template: str, others: tuple[str, ...] = ()) -> bytes:
        """`index.html`, `404.html` or `sitemap.xml`, which also lists the addresses `others`."""
        paths = list(map(self.book.address, next(iter(self.editions.values())).all))
        says = {lang: pages.say for lang, pages in self.editions.items()}
        found = self.env.get_template(f"rulebook/{template}" if self.options.is_guest else template)
        return found.render(paths=paths, says=says, others=others).encode()

    def late(self) -> Iterator[tuple[str, bytes]]:
        """The files that can be made only once the pages are drawn."""
        yield from self.sizes.files()
        for lang, pages in self.editions.items():
            yield from pages.tool_files.items()
            for name, data in self._search(lang).items():
                yield f"{lang}/search/{name}", data

    def data(self, name: str) -> bytes | None:
        """One of the `late` files, or the book as JSON."""
        lang, _, rest = name.partition("/")
        if lang not in self.editions:
            return self._json()[name] if name in JSON_FILES else self.sizes.file(name)
        if rest.startswith("search/") and rest.endswith((".json", ".js")):
            return self._search(lang).get(rest.removeprefix("search/"))
        return self.editions[lang].tool_files.get(name)

    def get(self, name: str) -> Content | None:
        """One file in the lean theme, without MkDocs. The offline lists are not here."""
        maker = self.data(name) or self._makers.get(name) or self.extras.get(name)
        return maker() if callable(maker) else maker

    def all(self) -> Iterator[tuple[str, Content]]:
        """Every file but the `extras`, in the lean theme and without MkDocs."""
        files = {name: it() if callable(it) else it for name, it in self._makers.items()}
        files |= self._json() | dict(self.late())
        yield from files.items()
        yield from Inventory(self.editions, self.options).files({**self.extras, **files})

    @cached_property
    def _makers(self) -> dict[str, Content | Callable[[], bytes]]:
        pages = {
            self.file_of(lang, page): partial(each.page, page)
            for lang, each in self.editions.items()
            for page in each.all
        }
        names = ("index.html", "404.html", "sitemap.xml")
        return {**pages, **dict(self.fixed()), **{it: partial(self.root_file, it) for it in names}}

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
