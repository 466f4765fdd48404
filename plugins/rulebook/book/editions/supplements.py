"""A supplement's file, and the pages that it chooses from its game."""

import re
from collections import defaultdict
from collections.abc import Callable, Iterable, Iterator, Mapping
from dataclasses import dataclass

from rulebook.book.content import composed, is_markdown, page_name
from rulebook.book.document import Heading, Page, Ref
from rulebook.book.interface.game import Part
from rulebook.book.interface.references import SECTION_NUMBER
from rulebook.book.links import Links, Target
from rulebook.book.print_pages import PrintPages
from rulebook.book.settings import EditionSettings
from rulebook.core.findings import Finding, Place
from rulebook.core.text import Text
from rulebook.core.wording import Hints
from rulebook.source.entry import Entry
from rulebook.source.shelf import Dataset, Shelf


@dataclass(frozen=True)
class SupplementSettings:
    """Its `tagline` and `credit` replace the game's."""

    title: Text
    summary: Text | None = None
    tagline: Text | None = None
    credit: Text | None = None
    edition: EditionSettings | None = None
    chapters: tuple[str, ...] = ()
    settings: tuple[str, ...] = ()
    entries: tuple[str, ...] = ()


@dataclass(frozen=True)
class Supplement:
    """In one language. Each of `chapters` is a page's name, and the anchor of one of its sections
    if only that is wanted. `entries` are the pages of the entries to print."""

    id: str
    file: str
    settings: SupplementSettings
    chapters: tuple[tuple[str, str], ...]
    entries: tuple[Page, ...]


def supplements_of(game: str) -> Dataset[SupplementSettings]:
    return Dataset(f"{game}/supplements/*.yml", SupplementSettings)


def listed_supplements(
    shelf: Shelf, game: str, parts: Iterable[Part]
) -> Mapping[str, Entry[SupplementSettings]]:
    """None, if the game keeps other data in their folder, such as a catalogue of that name."""
    file = f"data/{game}/supplements/any.yml"
    is_taken = any(dataset.matches(file) for part in parts for dataset in part.datasets)
    return {} if is_taken else shelf.all(supplements_of(game))


class Chooser:
    """Finds what a game's supplements name. What is `excused` may be missing without a finding."""

    def __init__(
        self,
        game: str,
        pages: Iterable[Page],
        links: Links,
        offered: PrintPages,
        excused: Callable[[Ref], bool],
    ) -> None:
        self.game, self.links, self.offered, self.excused = game, links, offered, excused
        self.pages = [page for page in pages if page.game == game]
        self.findings: list[Finding] = []
        self._hints = Hints()
        self._entries = _by_id(self.pages)

    def supplement(self, entry: Entry[SupplementSettings]) -> Supplement:
        own = entry.value

        def listed(field: str) -> Iterator[tuple[str, Place]]:
            names: tuple[str, ...] = getattr(own, field)
            for n, name in enumerate(names):
                if name in names[:n]:
                    self._report("listed-twice", entry.place(field, n), text=name)
                else:
                    yield name, entry.place(field, n)

        spots = [spot for each in listed("chapters") for spot in self._chapters(*each)]
        chosen = [page for each in listed("settings") for page in self._setting(*each)]
        chosen += (page for each in listed("entries") for page in self._entry(*each))
        chosen += (page for page, _ in spots if page.role == "entry")
        named = {page.name for page in chosen}
        for page in (page for page, anchor in spots if not anchor):
            under = [each for each in self.pages if self._is_entry_of(each, page)]
            chosen += under if named.isdisjoint(each.name for each in under) else ()
        self.offered.summary(own.summary, self.findings)
        if not (own.chapters or own.settings or own.entries):
            self._report("empty-supplement", entry.place())
        chapters = tuple(dict.fromkeys((page.name, anchor) for page, anchor in spots))
        entries = tuple({page.name: page for page in chosen}.values())
        return Supplement(entry.id, entry.file, own, chapters, entries)

    def _chapters(self, typed: str, place: Place) -> list[tuple[Page, str]]:
        """A page with the written pages in its folder, or one section."""
        name = composed(page_name(typed) if is_markdown(typed) else typed).rstrip("/")
        if number := re.fullmatch(f"§? ?({SECTION_NUMBER})", name):
            found = self.links.find(Ref(self.game, "section", number[1]))
            if found and not self.links.page(Ref(self.game, "page", name)):
                return self._spot(found, typed, place)
        ref = Ref(self.game, "page", name)
        target = self.links.find(ref)
        if target and target.anchor:
            return self._spot(target, typed, place)
        folder = (it for it in self.pages if composed(it.name).startswith(f"{name}/"))
        pages = [target.page] if target else []
        pages += (page for page in folder if is_markdown(page.source))
        if not pages:
            known = [page.name for page in self.pages if page.role != "entry"]
            anchors = (key for game, kind, key in self.links.targets if game == self.game)
            known += (key for key in anchors if "#" in name and "#" in key)
            self._unknown(ref, typed, place, known)
        return [(page, "") for page in pages]

    def _spot(self, target: Target, typed: str, place: Place) -> list[tuple[Page, str]]:
        headings = (each.anchor for each in target.page.blocks if isinstance(each, Heading))
        if target.anchor and not (is_markdown(target.page.source) and target.anchor in headings):
            self._report("not-a-section", place, target=typed, name=target.page.name)
            return []
        return [(target.page, target.anchor)]

    def _setting(self, key: str, place: Place) -> list[Page]:
        known = self.offered.ids("settings")
        if key not in known:
            self._unknown(Ref(self.game, "setting", key), key, place, known)
            return []
        found = map(self.links.find, self.offered.in_setting(key))
        return [target.page for target in found if target]

    def _entry(self, typed: str, place: Place) -> list[Page]:
        kind, _, key = (each.strip() for each in typed.rpartition(":"))
        pages = self._entries.get(f"{kind}:{key}" if kind else key, [])
        if len(pages) > 1:
            options = [f"{page.marks[0].kind}:{key}" for page in pages]
            self._report("ambiguous-entry", place, id=key, options=options)
        elif not pages:
            known = [each for each in self._entries if (":" in each) == bool(kind)]
            self._unknown(Ref(self.game, kind, key), typed, place, known)
        return pages

    def _is_entry_of(self, page: Page, chapter: Page) -> bool:
        if page.role != "entry":
            return False
        above = (self.links.find(ref) for ref in page.trail)
        is_listed = any(target and target.page is chapter for target in above)
        return is_listed or page.name.startswith(f"{chapter.name}/")

    def _unknown(self, ref: Ref, typed: str, place: Place, known: list[str]) -> None:
        if not self.excused(ref):
            fix = self._hints.suggest(typed, known)
            self._report("dead-reference", place, target=typed, fix=fix)

    def _report(self, code: str, place: Place, **params: object) -> None:
        self.findings.append(Finding(code, place, params))


def _by_id(pages: Iterable[Page]) -> Mapping[str, list[Page]]:
    """The entries under each `ID` and `KIND:ID`: their file's, their mark's, or a former one."""
    present: dict[str, list[Page]] = defaultdict(list)
    former: dict[str, list[Page]] = defaultdict(list)
    for page in pages:
        if page.role == "entry" and page.marks:
            mark = page.marks[0]
            for found, keys in (
                (present, dict.fromkeys((page.name.rpartition("/")[2], mark.id))),
                (former, mark.former_ids),
            ):
                for key in keys:
                    found[key].append(page)
                    found[f"{mark.kind}:{key}"].append(page)
    return {**former, **present}
