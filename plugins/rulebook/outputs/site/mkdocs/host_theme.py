"""Our pages in another theme, such as Material: its chrome in their language, and our buttons."""

import copy
import re
from collections.abc import Mapping
from functools import cache
from pathlib import Path
from typing import Any

from babel.support import NullTranslations, Translations
from mkdocs.config.defaults import MkDocsConfig
from mkdocs.theme import Theme

from rulebook.outputs.site import theme as lean_theme
from rulebook.outputs.site.files import Site
from rulebook.outputs.site.mkdocs.book_pages import escaped
from rulebook.outputs.site.options import Frame
from rulebook.outputs.site.pages import Pages

LANGUAGES = "partials/languages"
# Material's own, which it fetches from Google unless it is told not to.
DEFAULT_FONTS = {"text": "Roboto", "code": "Roboto Mono"}
DEFAULT_ICON = "assets/images/favicon.png"
HTML_TAG = re.compile(r"(?i)<html\b([^>]*)>")
# The first tag of a head that may hold a relative address.
FIRST_LINK = re.compile(r"(?i)(?=<(?:link|script|style|/head)\b)")
LANG = re.compile(r"""\slang=("[^"]*"|'[^']*'|\S+)""")
PAGE_START = '<div class="rulebook page'
# Material's menu button, which a keyboard cannot reach as it is.
DRAWER = '<label class="md-header__button md-icon" for="__drawer"'
PALETTE = '<form class="md-header__option"'
HEADER_END = re.compile(f'{PALETTE}|<div class="md-header__source"|</nav>')


def frame_of(theme: Theme) -> Frame:
    """By its files, since a theme may extend another."""
    if str(Path(lean_theme.__file__).parent) in theme.dirs:
        return "rulebook"
    is_material = any(Path(folder, LANGUAGES, "en.html").is_file() for folder in theme.dirs)
    return "material" if is_material else "other"


def has_book_look(theme: Theme) -> bool:
    """Whether Material takes its colours from the book, by `primary: rulebook`."""
    palette = theme.get("palette") or []
    palettes = palette if isinstance(palette, list) else [palette]
    return any(isinstance(it, Mapping) and it.get("primary") == "rulebook" for it in palettes)


class HostTheme:
    """`owns_site` says that the site has no home page but the book's."""

    def __init__(self, site: Site, config: MkDocsConfig, owns_site: bool) -> None:
        self.site, self.config, self.owns_site = site, config, owns_site
        self.book_look = has_book_look(config.theme)
        self.features = list(config.theme.get("features") or ())
        self._chrome = cache(self._chrome_in)

    def context(self, lang: str) -> dict[str, Any]:
        """What a page's template gets. The real settings are shared, and stay as they are."""
        theme, gettext = self._chrome(lang)
        config = self.without_instant()
        config["theme"].update(theme)
        config["plugins"] = {
            name: each for name, each in self.config.plugins.items() if not name.endswith("search")
        }
        scripts = (it for it in config.extra_javascript if str(it) != "search/main.js")
        config["extra_javascript"] = list(scripts)
        if len(self.site.editions) > 1:
            config["extra"] = {**config.extra, "alternate": None}
        if self.owns_site:
            config["site_name"] = escaped(self.site.book.settings.title.pick(lang))
        return {"config": config, "gettext": gettext}

    def without_instant(self) -> MkDocsConfig:
        config = copy.copy(self.config)
        features = [each for each in self.features if not each.startswith("navigation.instant")]
        config["theme"] = {**self.config.theme, "features": features}
        return config

    def dressed(self, html: str, pages: Pages, game: str, path: str | None) -> str:
        """With the book's buttons and credits. `path` is that of the page in other languages."""
        slots = {"path": path or ""}
        buttons = pages.part("buttons.html", game, slots)
        # Material would ask the repository's host for its stars.
        html = html.replace(' data-md-component="source"', "")
        html = HTML_TAG.sub(lambda it: f'<html lang="{pages.lang}"{LANG.sub("", it[1])}>', html, 1)
        title = html.find('class="md-header__title"')
        if title >= 0 and (found := HEADER_END.search(html, title)):
            html = _trimmed(html[: found.start()] + buttons + html[found.start() :])
            menu = escaped(pages.say("site.menu"))
            html = html.replace(DRAWER, f'{DRAWER} tabindex="0" title="{menu}"', 1)
            html = html.replace(PALETTE, f'{PALETTE} data-action="theme"', 1)
        else:
            html = html.replace(PAGE_START, buttons + PAGE_START, 1)
        links = pages.part("links.html", game, slots) if path is not None else ""
        foot = pages.part("colophon.html", game, slots)
        if 'id="mkdocs_keyboard_modal"' in html:
            foot += pages.part("stock-search.html", game, slots)
        return self.equipped(html, pages, game, links, foot)

    def equipped(self, html: str, pages: Pages, game: str, head: str = "", foot: str = "") -> str:
        """With what our blocks and tools need, and no more."""
        settings = pages.part("settings.html", game, {})
        # The page keeps the site's language, which may not be that of its tools.
        settings += "" if foot else f' data-lang="{pages.lang}"'
        html = HTML_TAG.sub(lambda found: f"<html{found[1]}{settings}>", html, 1)
        html = html.replace("</head>", f"{head}{pages.part('head.html', game, {})}</head>", 1)
        if "navigation.instant" in self.features:
            html = html.replace("<main", f"{pages.part('instant.html', game, {})}<main", 1)
        if self.site.options.alert:
            alert = pages.part("alert.html", game, {})
            html = re.sub("<article[^>]*>|(?=<h1)", lambda found: found[0] + alert, html, count=1)
        before, end, after = html.rpartition("</body>")
        return f"{before}{foot}{pages.part('overlays.html', game, {})}{end}{after}"

    def slashed(self, html: str, pages: Pages, url: str) -> str:
        """An equipped page at `url`, made to work whatever its host does with the last slash."""
        if 'id="_notice"' not in html:
            return html
        script = pages.part("slash.html", "", {"address": url})
        found = FIRST_LINK.search(html, max(html.find("<meta charset"), 0))
        return html[: found.start()] + script + html[found.start() :] if found else html

    def _chrome_in(self, lang: str) -> tuple[dict[str, Any], Any]:
        theme, tags = self.config.theme, (lang, lang.partition("-")[0], "en")
        known = (
            tag for tag in tags for it in theme.dirs if Path(it, LANGUAGES, f"{tag}.html").is_file()
        )
        chrome: dict[str, Any] = {"language": next(known, lang), "highlightjs": False}
        if theme.get("font") == DEFAULT_FONTS:
            chrome["font"] = False
        if self.book_look:
            chrome |= self._look(lang)
        locales = [tag.replace("-", "_") for tag in tags]
        found = (Translations.load(Path(folder, "locales"), locales) for folder in theme.dirs)
        words = next((it for it in found if isinstance(it, Translations)), NullTranslations())
        return chrome, words.gettext

    def _look(self, lang: str) -> dict[str, Any]:
        theme, logo = self.config.theme, f"{self.site.assets.folder}logo.svg"
        look: dict[str, Any] = {}
        if not (theme.get("logo") or (theme.get("icon") or {}).get("logo")):
            look["logo"] = logo
        if theme.get("favicon") == DEFAULT_ICON:
            look["favicon"] = logo
        if isinstance(palettes := theme["palette"], list):
            name = {"name": escaped(self.site.editions[lang].say("site.theme"))}
            look["palette"] = [
                {**each, "toggle": name | each["toggle"]} if "toggle" in each else each
                for each in palettes
            ]
        return look


def _trimmed(html: str) -> str:
    """Half of Material's header and menu is indentation, which an offline copy would store."""
    start, end = html.find("<header"), html.find("<article")
    if not 0 <= start < end:
        return html
    return (
        html[:start]
        + "\n".join(filter(None, map(str.strip, html[start:end].split("\n"))))
        + html[end:]
    )
