"""Whole pages in one language: the tree's HTML inside the theme's templates."""

import hashlib
from functools import cached_property
from html import escape
from typing import Any

import markupsafe
from jinja2 import ChoiceLoader, Environment, FileSystemLoader, PrefixLoader, StrictUndefined

from rulebook import kit
from rulebook.book import document as doc
from rulebook.book.builtin.tables import DIE_TOOL
from rulebook.book.interface.game import installed_games
from rulebook.book.markdown.parser import section_anchor
from rulebook.book.model import Book
from rulebook.core.json_values import compact
from rulebook.core.text import Text
from rulebook.core.wording import Speaker
from rulebook.outputs.site.assets import Assets
from rulebook.outputs.site.markup import ROOT, Markup
from rulebook.outputs.site.options import SiteOptions

# A larger configuration goes in a file of its own, fetched when the tool is opened.
MOST_INLINE = 12_000
Html = markupsafe.Markup


def environment(book: Book, options: SiteOptions, assets: Assets) -> Environment:
    games = {
        name: FileSystemLoader(game.package / "templates")
        for name, game in installed_games().items()
        if game.package
    }
    packages = {**games, "kit": FileSystemLoader(kit.FOLDER / "templates")}
    env = Environment(
        loader=ChoiceLoader([FileSystemLoader(options.theme_dirs), PrefixLoader(packages)]),
        undefined=StrictUndefined,
        autoescape=True,
        trim_blocks=True,
        lstrip_blocks=True,
        auto_reload=False,
    )
    env.filters |= {"pick": Text.pick, "section_anchor": section_anchor}
    names = book.words.texts["language"]
    env.globals |= {
        "book": book.settings,
        "options": options,
        "assets": assets.folder,
        "languages": {lang: names.get(lang) or lang.upper() for lang in book.settings.languages},
        "words": book.words,
    }
    return env


class Pages:
    """`tool_files` gains the tools' large configurations as their pages are drawn."""

    def __init__(self, book: Book, lang: str, env: Environment, own: tuple[doc.Page, ...]) -> None:
        self.book = book
        self.lang = lang
        self.env = env
        self.say = Speaker(book.words, lang).say
        self.edition = book.editions[lang]
        self.all = (*self.edition.pages, *own)
        self.markup = Markup(self.edition, book.words, self._widget)
        self.tool_files: dict[str, bytes] = {}
        self._frames: dict[str, list[str]] = {}

    def page(self, page: doc.Page) -> bytes:
        """The frame is rendered once for a game, and each page's own parts are set into it."""
        if page.game not in self._frames:
            self._frames[page.game] = self._frame(page.game)
        body = self.markup.blocks(page.blocks)
        parts = {
            "path": escape(page.path),
            "title": escape(page.title),
            "summary": escape(page.summary or self._say_text(self.book.settings.tagline)),
            "main": self._main(page, Html(body)),
        }
        frame = self._frames[page.game].copy()
        link = f'href="{ROOT}{self.lang}/{self._menu_entry(page)}"'
        frame[::2] = [each.replace(link, f'{link} aria-current="page"') for each in frame[::2]]
        frame[1::2] = [parts[name] for name in frame[1::2]]
        return "".join(frame).replace(ROOT, "../" * (page.path.count("/") + 1)).encode()

    def redirect(self, name: str, page: doc.Page) -> bytes:
        up = "../" * doc.page_path(page.game, name).count("/")
        return self._render("redirect.html", target=up + page.path, title=page.title).encode()

    def _say_text(self, text: object) -> str:
        return self.book.words.say(text or "", self.lang)

    def _render(self, template: str, **values: Any) -> str:
        shared = {"lang": self.lang, "say": self.say, "name": self._say_text, "root": ROOT}
        return self.env.get_template(template).render(shared | values)

    def _frame(self, game: str) -> list[str]:
        """Fixed HTML at the even places, and the names of a page's own parts at the odd ones."""
        runs = self.edition.contents.get(game, ())
        names = ("path", "title", "summary", "main")
        html = self._render(
            "frame.html",
            slot={name: f"\x01{name}\x01" for name in names},
            game=game,
            games={key: volume.settings for key, volume in self.book.volumes.items()},
            contents=runs,
            roller=next(
                (each for each in self.all if (each.game, each.name) == (game, "roller")), None
            ),
            others=[each for each in self.all if not each.game and each.name != "index"],
        )
        return html.split("\x01")

    def _menu_entry(self, page: doc.Page) -> str:
        """An item is not in the menu: the page that lists it stands for it."""
        parent = self.edition.links.find(page.trail[0]) if page.trail else None
        return parent.page.path if parent and page.path not in self._neighbours else page.path

    @cached_property
    def _neighbours(self) -> dict[str, tuple[doc.Page | None, doc.Page | None]]:
        found: dict[str, tuple[doc.Page | None, doc.Page | None]] = {}
        for runs in self.edition.contents.values():
            pages = [page for _, run in runs for page in run]
            line = [None, *pages, None]
            found |= {page.path: (line[n], line[n + 2]) for n, page in enumerate(pages)}
        return found

    def _main(self, page: doc.Page, body: Html) -> str:
        inside = page.game and page.name != "index"
        trail = (doc.Ref(page.game, "page", "index"), *page.trail) if inside else ()
        outline = [
            (node.anchor, node.number, doc.plain(node.children))
            for node in (page.blocks if page.role == "chapter" else ())
            if isinstance(node, doc.Heading) and node.level == 2
        ]
        return self._render(
            "page.html",
            page=page,
            body=body,
            trail=[Html(self.markup.inlines((ref,))) for ref in trail],
            outline=outline if len(outline) > 2 else [],
            turn=self._neighbours.get(page.path),
        )

    def _widget(self, node: doc.Tool | doc.Catalogue) -> str:
        if isinstance(node, doc.Catalogue):
            body = Html(self.markup.blocks(node.blocks))
            return self._render("catalogue.html", catalogue=node, body=body)
        if node.name == DIE_TOOL and not self.book.has_engines:
            return ""  # The site of a book without an engine has no Python to roll with.
        data = compact(dict(node.config))
        return self._render(
            "tool.html",
            tool=node,
            config=node.config,
            folder=node.game or "tools",
            file=self._tool_file(data) if len(data) > MOST_INLINE else "",
            extras={name: self._tool_file(compact(each)) for name, each in node.extras.items()},
            data=Html(data.replace("<", "\\u003c")),
        )

    def _tool_file(self, data: str) -> str:
        file = f"{self.lang}/tools/{hashlib.sha256(data.encode()).hexdigest()[:12]}.json"
        self.tool_files[file] = data.encode()
        return file
