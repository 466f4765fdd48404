"""Where each reference leads, and what refers to each target, in one language."""

from collections import defaultdict
from collections.abc import Callable, Iterable, Iterator
from dataclasses import dataclass
from functools import cached_property

from rulebook.book.content import composed
from rulebook.book.document import Heading, Mark, Page, Ref, plain, walk
from rulebook.core.findings import Finding, Place
from rulebook.core.ids import INDEX, usable_id
from rulebook.core.wording import Hints, Phrase

TargetKey = tuple[str, str, str]


@dataclass(frozen=True, eq=False)
class Target:
    """A page, or a heading on it."""

    page: Page
    anchor: str
    title: str
    number: str
    mark: Mark

    @property
    def label(self) -> str:
        return f"{self.number} {self.title}".strip()

    @property
    def address(self) -> str:
        """Under its language, as a page's `path` is."""
        return self.page.path + (f"#{self.anchor}" if self.anchor else "")


class Links:
    def __init__(self, pages: Iterable[Page]) -> None:
        self.targets: dict[TargetKey, Target] = {}
        self.clashes: list[Finding] = []
        self._former: dict[TargetKey, Target] = {}
        self._refs: list[tuple[Ref, Target]] = []
        self._mentions: dict[Target, list[Target]] = defaultdict(list)
        self._hints = Hints()
        self._pages: dict[tuple[str, str], Page] = {}
        self._folders: set[tuple[str, str]] = set()
        self._addresses: dict[str, Page] = {}
        for page in pages:
            self._add_page(page)
            self._add_addresses(page)
        for ref, origin in self._refs:
            target = self.find(ref)
            if target and origin.page.role != "listing" and target.page is not origin.page:
                self._mentions[target].append(origin)

    def find(self, ref: Ref) -> Target | None:
        key = (ref.game, ref.kind, ref.id)
        return self.targets.get(key) or self._former.get(key)

    def page(self, ref: Ref) -> Page | None:
        """The page that `ref` names by its present name, or as the head of its folder."""
        return self._pages.get((ref.game, ref.id))

    def add_folder(self, game: str, name: str, title: str, first: Page) -> None:
        """A folder that no page heads leads to its first page."""
        self._folders.add((game, name))
        target = Target(first, "", title, "", Mark("page", name))
        self._former.setdefault((game, "page", name), target)

    def is_folder(self, game: str, name: str) -> bool:
        return (game, name) in self._folders

    def destination(self, target: Target) -> Target:
        """Where a link to `target` goes: a term leads to the section that defines it."""
        return (self.find(target.mark.defined_at) if target.mark.defined_at else None) or target

    def mentions(self, ref: Ref) -> list[Target]:
        """The sections and entries that refer to what `ref` names."""
        target = self.find(ref)
        return list(dict.fromkeys(self._mentions.get(target, ()))) if target else []

    def dead(
        self, excused: Callable[[Ref], bool], fix: Callable[[Ref], Phrase | None] = lambda _: None
    ) -> Iterator[Finding]:
        """`fix` may know better than a guess at the name."""
        for ref, origin in self._refs:
            if not (ref.optional or self.find(ref) or excused(ref)):
                place = Place(origin.page.source or f"data/{ref.game}")
                yield self.dead_finding(ref, place, fix(ref))

    def dead_finding(self, ref: Ref, place: Place, fix: Phrase | None = None) -> Finding:
        name = f"{ref.kind}:{ref.id}"
        known = self._names.get((ref.game, ref.kind)) or self._names.get((ref.game, ""), [])
        params = {"target": name, "fix": fix or self._hints.suggest(name, known)}
        return Finding("dead-reference", ref.place or place, params)

    @cached_property
    def _names(self) -> dict[tuple[str, str], list[str]]:
        """The targets of each game and kind; under no kind, all those of the game."""
        names = defaultdict(list)
        for game, kind, key in self.targets:
            for group in (kind, ""):
                names[game, group].append(f"{kind}:{key}")
        return names

    def _add_page(self, page: Page) -> None:
        own = Mark("page", page.name, page.summary)
        origin = self._add(page, "", page.title, page.number, (*page.marks, own))
        self._refs += [(ref, origin) for ref in page.trail]
        for name in {page.name, composed(page.name), composed(page.name).removesuffix(f"/{INDEX}")}:
            self._pages.setdefault((page.game, name), page)
            if name != page.name:
                self._former[page.game, "page", name] = self.targets[page.game, "page", page.name]
        for node in walk(page.blocks):
            if isinstance(node, Heading):
                own = Mark("page", f"{page.name}#{node.anchor}", place=node.place)
                title = plain(node.children)
                target = self._add(page, node.anchor, title, node.number, (*node.marks, own))
                origin = target if node.marks else origin
            elif isinstance(node, Ref):
                self._refs.append((node, origin))

    def _add_addresses(self, page: Page) -> None:
        """Of two pages at one address, the site would keep only the last."""
        if page.role == "entry" and page.name.endswith(f"/{INDEX}"):
            params = {"id": INDEX, "good": usable_id(INDEX)}
            self.clashes.append(Finding("index-id", _source(page), params))
            return
        first = self._addresses.setdefault(page.path, page)
        # The same name twice is a `duplicate-id`.
        if (first.game, first.name) != (page.game, page.name):
            mine, other = (page, first) if page.source else (first, page)
            params = {"target": page.path, "other": _source(other).file}
            self.clashes.append(Finding("same-address", _source(mine), params))

    def _add(
        self, page: Page, anchor: str, title: str, number: str, marks: tuple[Mark, ...]
    ) -> Target:
        """Register a spot under each of its marks, and return it under the first."""
        targets = [Target(page, anchor, title, number, mark) for mark in marks]
        clashed = False
        for target in targets:
            mark = target.mark
            first = self.targets.setdefault((page.game, mark.kind, mark.id), target)
            if first is not target and not clashed:
                clashed = True
                params = {"id": f"{mark.kind}:{mark.id}", "other": _place(first)}
                self.clashes.append(Finding("duplicate-id", _place(target), params))
            self._former |= {(page.game, mark.kind, old): target for old in mark.former_ids}
        return targets[0]


def _place(target: Target) -> Place:
    return target.mark.place or _source(target.page)


def _source(page: Page) -> Place:
    return Place(page.source or f"data/{page.game}")
