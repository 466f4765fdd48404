"""Who made the images, listed on the credits pages. Only the site has these lists."""

from collections import defaultdict
from collections.abc import Iterator

from rulebook.book import document as doc
from rulebook.book.content import composed, is_markdown
from rulebook.book.document.sections import in_sections
from rulebook.book.markdown.tree_rewrite import rewrite
from rulebook.book.menu import menu_pages
from rulebook.book.model import Book, Edition
from rulebook.core.text import sort_key
from rulebook.core.wording import Speaker

PAGE = "credits"
NAMES = (PAGE, "creditos", "créditos")
# What `::art-credits` leaves.
SPOT = doc.Paragraph((), "art-credits")
# No heading's own anchor has a full stop.
ANCHOR = "art.credits"


class ArtCredits:
    """A game's credits go on its own credits page, or else on the book's.

    If the book has none either, it gets one, in every language.
    """

    def __init__(self, book: Book) -> None:
        self.book = book
        self._lists = {lang: _lists(edition) for lang, edition in book.editions.items()}

    def own_pages(self, lang: str) -> tuple[doc.Page, ...]:
        path = doc.page_path("", PAGE)
        is_taken = any(page.path == path for page in self.book.editions[lang].pages)
        if is_taken or not any(path in each for each in self._lists.values()):
            return ()
        say = Speaker(self.book.words, lang).say
        return (doc.Page("", PAGE, say("art.credits"), (SPOT,), summary=say("art.summary")),)

    def listed_in(self, page: doc.Page, lang: str) -> doc.Blocks:
        """The page's blocks, with the list if it is to have one."""
        if (credits := self._lists[lang].get(page.path)) is None:
            return page.blocks
        if _has_spot(page):
            return rewrite(page.blocks, lambda node: (credits,) if node == SPOT else None)
        title = doc.Heading(2, (Speaker(self.book.words, lang).say("art.credits"),), ANCHOR)
        end = len(page.blocks) - any(isinstance(it, doc.Footnotes) for it in page.blocks[-1:])
        return (*page.blocks[:end], title, credits, *page.blocks[end:])


def _lists(edition: Edition) -> dict[str, doc.Panel]:
    """By the path of the page that shows each."""
    credited = {page.path: page for image, page in edition.links.images if image.credit}
    if not credited:
        return {}
    menus = (page for menu in edition.menus.values() for page in menu_pages(menu))
    rank = {page.path: n for n, page in enumerate(menus)}
    homes = _homes(edition)
    uses: dict[str, dict[str, list[doc.Inlines]]] = defaultdict(lambda: defaultdict(list))
    for page in sorted(credited.values(), key=lambda it: rank.get(it.path, len(rank))):
        home = homes.get(page.game) or homes.get("") or doc.page_path("", PAGE)
        for credit, line in _uses(page):
            uses[home][credit].append(line)
    return {path: _list(each, edition.lang) for path, each in uses.items()}


def _homes(edition: Edition) -> dict[str, str]:
    """By game, the page that asks for the list, or else the one that is named for credits."""
    written = [page for page in reversed(edition.pages) if is_markdown(page.source)]
    named = (it for it in written if composed(it.name).lower().removesuffix("/index") in NAMES)
    return {page.game: page.path for page in (*named, *filter(_has_spot, written))}


def _has_spot(page: doc.Page) -> bool:
    return SPOT in doc.nodes_of({doc.Paragraph}, page.blocks)


def _uses(page: doc.Page) -> Iterator[tuple[str, doc.Inlines]]:
    """Each credit, with a link to the section that has its image."""
    for image, over in in_sections({doc.Image}, page.blocks):
        if image.credit:
            name = f"{page.name}#{over[-1].anchor}" if over else page.name
            label = image.alt.strip() or page.title
            where = (f" ({page.title})",) if label != page.title else ()
            yield image.credit, (doc.Ref(page.game, "page", name, (label,)), *where)


def _list(uses: dict[str, list[doc.Inlines]], lang: str) -> doc.Panel:
    def item(credit: str) -> doc.Panel:
        lines = tuple((doc.Paragraph(line),) for line in dict.fromkeys(uses[credit]))
        return doc.Panel("definition", (doc.Bullets(lines),), (credit,))

    return doc.Panel(
        "definitions", tuple(map(item, sorted(uses, key=lambda it: sort_key(it, lang))))
    )
