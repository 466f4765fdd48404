"""Which of a game's pages are chapters, and which are printed inside one."""

from collections.abc import Collection, Iterator, Mapping, Sequence
from dataclasses import dataclass, field

from rulebook.book.content import is_markdown
from rulebook.book.document import Page, Paragraph, Ref, walk
from rulebook.book.menu import Menu
from rulebook.book.model import Edition
from rulebook.core.text import sort_key
from rulebook.outputs.print.model import is_catalogue


@dataclass
class Gathering:
    """A chapter's own page, the `entries` that follow it, and the pages that it `covers`.

    Those are not printed: a reference to one leads to the chapter.
    """

    page: Page
    entries: list[Page] = field(default_factory=list)
    covers: list[Page] = field(default_factory=list)
    depth: int = 0


def gather(
    edition: Edition,
    game: str,
    stand_ins: Mapping[str, Page],
    more: str,
    tools: str,
    titles: Collection[str] = (),
) -> list[tuple[str, list[Gathering]]]:
    """The book's divisions. `more` titles one for what is left, and `tools` the tools' chapter.

    `titles` are those of the divisions in `game.yml`. The menu's other groups are folders.
    """
    pages = {page.name: page for page in edition.pages if page.game == game}
    front = pages["index"]
    chapters = {"index": Gathering(stand_ins.get("index", front))} if front.source else {}
    divisions = [("", list(chapters.values()))]

    def listed(menu: Menu, depth: int) -> Iterator[Gathering]:
        for item in menu:
            page, own = item.page, None
            if page and _is_chapter(page) and page.name not in chapters:
                own = chapters[page.name] = Gathering(stand_ins.get(page.name, page), depth=depth)
            under = list(listed(item.children, depth + 1))
            if under and not own:
                own = Gathering(Page(game, "_folder", item.title, ()), depth=depth)
            yield from (own, *under) if own else ()

    for item in _unwrapped(edition.menus[game], titles):
        if not item.page and item.title in (*titles, more):
            divisions.append((item.title, list(listed(item.children, 0))))
        elif divisions[-1][0]:
            divisions.append(("", list(listed((item,), 0))))
        else:
            divisions[-1][1].extend(listed((item,), 0))

    # What the program makes for the whole site, such as its list of findings, is not printed.
    rest = [it for it in pages.values() if game and it.name not in chapters and it is not front]
    spare, on_site = [], [page for page in rest if page.role == "tool"]
    for page in sorted(rest, key=lambda page: len(list(_parents(page, edition)))):
        parent = next((name for name in _parents(page, edition) if name in chapters), None)
        if page.role == "tool" and parent and is_catalogue(chapters[parent].page.blocks):
            # A catalogue's workshop has nothing to show on paper.
            chapters[parent].covers.append(page)
            on_site.remove(page)
        if page.role == "tool" or parent in stand_ins:
            continue
        if parent is None:
            chapters[page.name] = Gathering(stand_ins.get(page.name, page))
            spare.append(chapters[page.name])
        elif page.role == "listing":
            chapters[parent].covers.append(page)
        else:
            chapters[parent].entries.append(page)
    for chapter in chapters.values():
        chapter.entries = _as_listed(chapter.entries, chapter.page, edition)
    if on_site:
        spare.append(Gathering(Page(game, "_tools", tools, ()), on_site))
    if divisions[-1][0] == more:
        spare = divisions.pop()[1] + spare
    divisions = [(title, run) for title, run in (*divisions, (more, spare)) if run]
    if not divisions:
        return [("", [Gathering(front)])]
    if "index" not in chapters:
        divisions[0][1][0].covers.append(front)
    return divisions


def _is_chapter(page: Page) -> bool:
    return page.role != "tool" if page.game else is_markdown(page.source)


def _unwrapped(menu: Menu, titles: Collection[str]) -> Menu:
    """A folder that holds the whole book adds nothing to its contents."""
    while len(menu) == 1 and not menu[0].page and menu[0].title not in titles:
        menu = menu[0].children
    return menu


def _parents(page: Page, edition: Edition) -> Iterator[str]:
    """The pages above `page`, nearest first: by its trail, then by its address."""
    for target in map(edition.links.find, reversed(page.trail)):
        if target and target.page.game == page.game and target.page.name != "index":
            yield target.page.name
    name = page.name
    while name := name.rpartition("/")[0]:
        yield from (name, f"{name}/index")


def _as_listed(entries: Sequence[Page], parent: Page, edition: Edition) -> list[Page]:
    """In the order of the parent's fullest list of them; the others by title."""
    names = {page.name for page in entries}

    def named(block: object) -> list[str]:
        targets = (edition.links.find(each) for each in walk([block]) if isinstance(each, Ref))
        return list(dict.fromkeys(t.page.name for t in targets if t and t.page.name in names))

    lists = [named(each) for each in parent.blocks if names and not isinstance(each, Paragraph)]
    order = [name for each in sorted(lists, key=len, reverse=True) for name in each]
    rank = {name: n for n, name in enumerate(dict.fromkeys(order))}
    return sorted(
        entries, key=lambda it: (rank.get(it.name, len(rank)), sort_key(it.title, edition.lang))
    )
