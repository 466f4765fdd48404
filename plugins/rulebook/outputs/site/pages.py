"""Whole pages in one language: the tree's HTML inside the theme's templates."""

import hashlib
import re
from collections.abc import Iterator, Mapping, Sequence
from dataclasses import dataclass
from functools import cached_property
from html import escape
from typing import Any
from urllib.parse import quote

import markupsafe
from jinja2 import ChoiceLoader, Environment, FileSystemLoader, PrefixLoader, StrictUndefined

from rulebook import kit
from rulebook.book import document as doc
from rulebook.book.interface.game import installed_games
from rulebook.book.markdown.parser import section_anchor
from rulebook.book.menu import Menu, MenuItem, menu_pages
from rulebook.book.model import Book
from rulebook.core.json_values import compact
from rulebook.core.text import Text
from rulebook.core.wording import Speaker, language_name
from rulebook.outputs.awaiting import Notices
from rulebook.outputs.html import marked
from rulebook.outputs.site.art.credits import ArtCredits
from rulebook.outputs.site.art.sizes import ImageSizes
from rulebook.outputs.site.assets import Assets
from rulebook.outputs.site.markup import ROOT, Markup
from rulebook.outputs.site.options import SiteOptions

# A larger configuration goes in a file of its own, fetched when the tool is opened.
MOST_INLINE = 12_000
Html = markupsafe.Markup
FOLDER_LINK = re.compile(f'(?<={ROOT})[^"?#]*/(?=["?#])')
Turn = tuple[doc.Page | None, doc.Page | None]


@dataclass(frozen=True)
class MenuLink:
    """A line of the lean theme's menu. One without an `href` only heads its children."""

    title: str
    href: str = ""
    number: str = ""
    children: tuple["MenuLink", ...] = ()


def environment(book: Book, options: SiteOptions, assets: Assets) -> Environment:
    games = {
        name: FileSystemLoader(game.package / "templates")
        for name, game in installed_games().items()
        if game.package
    }
    # Under `rulebook/` are our templates, whatever another theme's overrides are called.
    own = {"kit": kit.FOLDER / "templates", "rulebook": options.theme_dirs[-1]}
    packages = {**games, **{name: FileSystemLoader(folder) for name, folder in own.items()}}
    # The kit's tools stand in `tools/`, beside the theme's.
    kit_tools = PrefixLoader({"tools": FileSystemLoader(own["kit"] / "tools")})
    themes = FileSystemLoader(options.theme_dirs)
    env = Environment(
        loader=ChoiceLoader([themes, PrefixLoader(packages), kit_tools]),
        undefined=StrictUndefined,
        autoescape=True,
        trim_blocks=True,
        lstrip_blocks=True,
        auto_reload=False,
        optimized=False,  # Folding constants costs more than it saves.
    )
    env.filters |= {"pick": Text.pick, "section_anchor": section_anchor}
    env.filters["marked"] = lambda words: Html(marked(words))
    env.globals |= {
        "book": book.settings,
        "options": options,
        "assets": assets.folder,
        "languages": {lang: language_name(book.words, lang) for lang in book.settings.languages},
        "words": book.words,
        "directory_urls": book.directory_urls,
    }
    return env


class Pages:
    """`tool_files` gains the tools' large configurations as their pages are drawn.

    MkDocs's `nav` may set `site_menu`, which follows the book's menu or, if `only_site_menu`,
    takes its place; and `turns`, each page's previous and next, by its path.
    """

    def __init__(
        self,
        book: Book,
        lang: str,
        env: Environment,
        own: tuple[doc.Page, ...],
        sizes: ImageSizes | None = None,
        credits: ArtCredits | None = None,
    ) -> None:
        self.book = book
        self.lang = lang
        self.env = env
        self.say = Speaker(book.words, lang).say
        self.edition = book.editions[lang]
        self.credits = credits or ArtCredits(book)
        self.own = (*self.credits.own_pages(lang), *own)
        self.all = (*self.edition.pages, *self.own)
        self.markup = Markup(self.edition, book.words, self._widget, self.file_address, sizes)
        self.tool_files: dict[str, bytes] = {}
        self.site_menu: tuple[MenuLink, ...] = ()
        self.only_site_menu = False
        self.turns: dict[str, Turn] = {}
        for game in book.volumes:
            self.turns |= turns_of(list(menu_pages(self.edition.menus[game])))
        self._options: SiteOptions = env.globals["options"]  # type: ignore[assignment]
        self._notices = Notices(book, lang, self._options.edit_url)
        self._frames: dict[tuple[str, str], list[str]] = {}
        self._configs: dict[int, tuple[object, str]] = {}
        self._extras: dict[int, tuple[object, str]] = {}
        self._shared = {"lang": lang, "say": self.say, "name": self._say_text, "root": ROOT}

    def page(self, page: doc.Page) -> bytes:
        """Whole, in the lean theme."""
        source = self._options.edit_url and page.source.endswith((".md", ".yml", ".yaml"))
        edit_url = self._options.edit_url + quote(page.source) if source else ""
        html = self.framed(page, self.content(page, edit_url))
        return self.located(html, f"{self.lang}/{self.book.address(page)}").encode()

    def content(self, page: doc.Page, edit_url: str) -> str:
        """The page without its frame."""
        inside = page.game and page.name != "index"
        trail: tuple[doc.Ref, ...] = (doc.Ref(page.game, "page", "index"),) if inside else ()
        trail += page.trail or self._above.get(page.path, ())
        blocks = self.credits.listed_in(self._notices.noted(page), self.lang)
        outline = [
            (node.anchor, node.number, doc.plain(node.children))
            for node in (blocks if page.role == "chapter" else ())
            if isinstance(node, doc.Heading) and node.level == 2
        ]
        is_guest = self._options.is_guest
        opener, body = self.markup.page(blocks)
        html = self.render(
            "rulebook/page.html" if is_guest else "page.html",
            page=page,
            body=Html(body),
            trail=[Html(self.markup.inlines((ref,))) for ref in trail],
            outline=outline if len(outline) > 2 else [],
            turn=None if is_guest else self.turns.get(page.path),
            edit_url=edit_url,
        )
        # A book's own copy of page.html has no slot for the opener.
        title = max(html.find("<h1"), 0)
        return html[:title] + opener + html[title:]

    def framed(self, page: doc.Page, main: str, address: str | None = None) -> str:
        """`address` is that of a page that is not the book's, from the site's root."""
        path = self.book.address(page) if address is None else ""
        own = f"{self.lang}/{quote(self.menu_page(page).path)}" if address is None else address
        parts = {
            "path": path,
            "address": f"{self.lang}/{path}" if address is None else address,
            "title": escape(page.title),
            "summary": escape(self.summary(page)),
            "main": main,
        }
        link = f'href="{ROOT}{own}"'
        frame = self._frame("frame.html", page.game).copy()
        frame[::2] = [each.replace(link, f'{link} aria-current="page"') for each in frame[::2]]
        frame[1::2] = [parts[name] for name in frame[1::2]]
        return "".join(frame)

    def part(self, template: str, game: str, slots: Mapping[str, str]) -> str:
        """A piece of the frame, to set into another theme's."""
        frame = self._frame(f"rulebook/guest/{template}", game).copy()
        frame[1::2] = [slots[name] for name in frame[1::2]]
        return "".join(frame)

    def located(self, html: str, url: str) -> str:
        """`html` with its links made relative to `url`, which is from the site's root."""
        if not self.book.directory_urls:
            html = FOLDER_LINK.sub(lambda found: self._flat.get(found[0], found[0]), html)
        return html.replace(ROOT, "../" * url.count("/") or "./")

    def summary(self, page: doc.Page) -> str:
        return page.summary or self._say_text(self.book.settings.tagline)

    def menu_page(self, page: doc.Page) -> doc.Page:
        """An item is not in the menu: the page that lists it stands for it."""
        parent = self.edition.links.find(page.trail[0]) if page.trail else None
        return parent.page if parent and page.path not in self.turns else page

    def file_address(self, file: str) -> str:
        return self.book.file_address(file)

    def redirect(self, former: doc.Page, page: doc.Page) -> bytes:
        target = "../" * self.book.address(former).count("/") + self.book.address(page)
        template = "rulebook/redirect.html" if self._options.is_guest else "redirect.html"
        return self.render(template, target=target, title=page.title).encode()

    def render(self, template: str, **values: Any) -> str:
        return self.env.get_template(template).render(self._shared | values)

    def _say_text(self, text: object) -> str:
        return self.book.words.say(text or "", self.lang)

    @cached_property
    def _above(self) -> dict[str, tuple[doc.Ref, ...]]:
        """The pages that head the folders of each page."""
        return {
            path: refs for menu in self.edition.menus.values() for path, refs in _trails(menu, ())
        }

    @cached_property
    def _flat(self) -> dict[str, str]:
        """Templates and trees link to a page's folder; without `use_directory_urls` it has none."""
        return {
            f"{lang}/{quote(page.path)}": f"{lang}/{self.book.address(page)}"
            for lang in self.book.editions
            for page in self.all
        }

    def _frame(self, template: str, game: str) -> list[str]:
        """Rendered once for a game: fixed HTML at the even places, slots' names at the odd ones."""
        if (template, game) not in self._frames:
            names = ("path", "address", "title", "summary", "main")
            others = (*self.edition.menus[""], *(MenuItem(it.title, it) for it in self.own))
            html = self.render(
                template,
                slot={name: f"\x01{name}\x01" for name in names},
                game=game,
                games={key: volume.settings for key, volume in self.book.volumes.items()},
                roller=next(
                    (it for it in self.all if (it.game, it.name) == (game, "roller")), None
                ),
                menu=self._links(self.edition.menus[game]) if game else (),
                book_menu=self._links(others),
                site_menu=self.site_menu,
                only_site_menu=self.only_site_menu,
                # A book's own copy of an earlier frame.html draws its menu from these two.
                contents=self.edition.contents.get(game, ()),
                others=list(menu_pages(others)),
            )
            self._frames[template, game] = html.split("\x01")
        return self._frames[template, game]

    def _links(self, menu: Sequence[MenuItem]) -> tuple[MenuLink, ...]:
        return tuple(
            MenuLink(
                item.title,
                f"{ROOT}{self.lang}/{quote(item.page.path)}" if item.page else "",
                item.page.number if item.page else "",
                self._links(item.children),
            )
            for item in menu
        )

    def _widget(self, node: doc.Tool | doc.Catalogue) -> str:
        if isinstance(node, doc.Catalogue):
            body = Html(self.markup.blocks(node.blocks))
            return self.render("catalogue.html", catalogue=node, body=body)
        data = self._config_json(node.config)
        return self.render(
            "tool.html",
            tool=node,
            config=node.config,
            folder=node.game or "tools",
            file=self._tool_file(data) if len(data) > MOST_INLINE else "",
            extras={name: self._extra_file(each) for name, each in node.extras.items()},
            data=Html(data.replace("<", "\\u003c")),
        )

    def _config_json(self, config: Mapping[str, object]) -> str:
        """Several pages may show one tool. Its config is kept, so that its id stays its own."""
        if id(config) not in self._configs:
            self._configs[id(config)] = config, compact(dict(config))
        return self._configs[id(config)][1]

    def _extra_file(self, extra: object) -> str:
        """Many tools may share one, as the tables that lead to the same table do."""
        if id(extra) not in self._extras:
            made = dict(extra) if isinstance(extra, Mapping) else extra  # It may be deferred.
            data = compact(made, lambda block: self.located(self.markup.block(block), ""))
            self._extras[id(extra)] = extra, self._tool_file(data)
        return self._extras[id(extra)][1]

    def _tool_file(self, data: str) -> str:
        file = f"{self.lang}/tools/{hashlib.sha256(data.encode()).hexdigest()[:12]}.json"
        self.tool_files[file] = data.encode()
        return file


def turns_of(pages: Sequence[doc.Page]) -> dict[str, Turn]:
    line = [None, *pages, None]
    return {page.path: (line[n], line[n + 2]) for n, page in enumerate(pages)}


def _trails(menu: Menu, above: tuple[doc.Ref, ...]) -> Iterator[tuple[str, tuple[doc.Ref, ...]]]:
    for item in menu:
        if page := item.page:
            yield page.path, above
        yield from _trails(
            item.children, (*above, doc.Ref(page.game, "page", page.name)) if page else above
        )
