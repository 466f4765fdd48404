"""Where each reference leads, and what refers to each target, in one language."""

from collections import defaultdict
from collections.abc import Callable, Iterable, Iterator, Mapping, Sequence
from dataclasses import dataclass, replace
from functools import cached_property
from itertools import islice
from urllib.parse import unquote

from rulebook.book.anchors import PageAnchors
from rulebook.book.content import PageKey, composed
from rulebook.book.document import (
    Anchor,
    Block,
    Heading,
    Image,
    Mark,
    Page,
    Ref,
    Table,
    nodes_of,
    plain,
)
from rulebook.book.document.sections import in_sections
from rulebook.book.interface.references import DICE, dice_problem
from rulebook.core.findings import Finding, Place, Severity
from rulebook.core.ids import INDEX, usable_id
from rulebook.core.text import strung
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
        return strung(filter(None, (self.number, self.title)), " ")

    @property
    def address(self) -> str:
        """Under its language, as a page's `path` is."""
        return self.page.path + (f"#{self.anchor}" if self.anchor else "")


class Links:
    """With `loose_numbers`, two sections of a game may have one number. Otherwise they clash."""

    def __init__(self, pages: Iterable[Page], loose_numbers: bool = False) -> None:
        self.images: list[tuple[Image, Page]] = []
        self.folders: set[PageKey] = set()
        self._loose_numbers = loose_numbers
        # Each section that shares its number, by that number and by its page's file.
        self._repeats: dict[TargetKey, dict[str, list[Target]]] = {}
        self._anchors: dict[tuple[str, str], PageAnchors] = {}
        self.targets: dict[TargetKey, Target] = {}
        self.clashes: list[Finding] = []
        self._former: dict[TargetKey, Target] = {}
        self._refs: list[tuple[Ref, Target]] = []
        # The tables that a roll leads to. Their references are checked, but mention nothing.
        self._unseen: dict[int, tuple[Block, Target]] = {}
        self._mentions: dict[Target, list[Target]] = defaultdict(list)
        self._hints = Hints()
        self._pages: dict[tuple[str, str], Page] = {}
        self._renamed: dict[tuple[str, str], Page] = {}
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
        if key in self._repeats and (nearby := self._nearby(ref)):
            return nearby[0]
        if found := self.targets.get(key) or self._former.get(key):
            return found
        name, sign, anchor = ref.id.partition("#")
        page = self._renamed.get((ref.game, name)) if ref.kind == "page" else None
        return self.targets.get((ref.game, "page", page.name + sign + anchor)) if page else None

    def page(self, ref: Ref) -> Page | None:
        """The page that `ref` names by a present or former name, or as its folder's head."""
        return self._pages.get((ref.game, ref.id)) or self._renamed.get((ref.game, ref.id))

    def add_folder(self, game: str, name: str, title: str, first: Page) -> None:
        """A folder that no page heads leads to its first page."""
        self.folders.add((game, name))
        target = Target(first, "", title, "", Mark("page", name))
        self._former.setdefault((game, "page", name), target)

    def anchor(self, page: Page, fragment: str) -> str | None:
        """Our anchor for one of ours, GitHub's, MkDocs's or kramdown's. The page's top is `""`."""
        if (key := (page.game, page.name)) not in self._anchors:
            self._anchors[key] = PageAnchors(page)
        return self._anchors[key].find(unquote(fragment))

    def learn(self, page: Page) -> None:
        """Make reachable what a page has gained since the book was assembled."""
        self._anchors[page.game, page.name] = PageAnchors(page)
        self._former = Links([page], loose_numbers=True).targets | self._former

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
        unseen = ((ref, at) for it, at in self._unseen.values() for ref in nodes_of({Ref}, [it]))
        for ref, origin in (*self._refs, *unseen):
            if not (ref.optional or self.find(ref) or excused(ref)):
                place = Place(origin.page.source or f"data/{ref.game}")
                yield self.dead_finding(ref, place, fix(ref))

    def ambiguous(self) -> Iterator[Finding]:
        """References to a number that several sections have, unless their page has just one."""
        for ref, origin in self._refs if self._repeats else ():
            pages = self._repeats.get((ref.game, ref.kind, ref.id))
            if pages and len(nearby := self._nearby(ref)) != 1:
                every = nearby or (each for own in pages.values() for each in own)
                first, second = map(_place, islice(every, 2))
                params = {"target": f"§{ref.id}", "spot": first, "other": second}
                place = ref.place or _source(origin.page)
                yield Finding("ambiguous-section", place, params, Severity.WARNING)

    def _nearby(self, ref: Ref) -> list[Target]:
        return self._repeats[ref.game, ref.kind, ref.id].get(
            ref.place.file if ref.place else "", []
        )

    def dead_finding(self, ref: Ref, place: Place, fix: Phrase | None = None) -> Finding:
        is_mark = ref.kind == DICE and (ref.game, DICE) not in self._names
        if is_mark and (problem := dice_problem(ref.id)):
            return problem.at(ref.place or place)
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
        top = self._add(page, "", page.title, page.number, (*page.marks, own))
        self._renamed |= {(page.game, old): page for old in page.former_names}
        self._refs += [(ref, top) for ref in page.trail]
        for name in {page.name, composed(page.name), composed(page.name).removesuffix(f"/{INDEX}")}:
            self._pages.setdefault((page.game, name), page)
            if name != page.name:
                self._former[page.game, "page", name] = self.targets[page.game, "page", page.name]
        # By anchor: each heading, and what a mention under it is said to be in.
        spots, origins = {"": top}, {"": top}
        for node, over in in_sections({Heading, Ref, Image, Anchor, Table}, page.blocks):
            anchor = over[-1].anchor if over else ""
            if isinstance(node, Heading):
                own = Mark("page", f"{page.name}#{anchor}", place=node.place)
                title = plain(node.children)
                spots[anchor] = self._add(page, anchor, title, node.number, (*node.marks, own))
                origins[anchor] = _origin(over, spots)
            elif isinstance(node, Ref):
                self._refs.append((node, origins[anchor]))
            elif isinstance(node, Table) and node.button:
                self._unseen |= {id(it): (it, origins[anchor]) for it in node.button.fallback}
            elif isinstance(node, Image):
                self.images.append((node, page))
            elif isinstance(node, Anchor):
                own = Mark("page", f"{page.name}#{node.id}", place=node.place)
                self._add(page, node.id, spots[anchor].title, spots[anchor].number, (own,))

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
            if first is not target and mark.kind == "section" and self._loose_numbers:
                pages = self._repeats.setdefault((page.game, mark.kind, mark.id), {})
                if not pages:
                    pages[first.page.source] = [first]
                # Under its page's mark, which is its alone.
                own = replace(target, mark=replace(marks[-1], place=mark.place))
                pages.setdefault(page.source, []).append(own)
            elif first is not target and not clashed:
                clashed = True
                params = {"id": f"{mark.kind}:{mark.id}", "other": _place(first)}
                self.clashes.append(Finding("duplicate-id", _place(target), params))
            for old in mark.former_ids:
                self._former[page.game, mark.kind, old] = target
        return targets[0]


def _origin(over: Sequence[Heading], spots: Mapping[str, Target]) -> Target:
    """The innermost of these sections that is known by itself, such as by its number.

    Failing that, an entry is named as a whole, and any other page with the section's title.
    """
    if marked := [each for each in over if each.marks]:
        return spots[marked[-1].anchor]
    top, section = spots[""], spots[over[-1].anchor]
    if top.page.role == "entry" or not section.title.strip():
        return top
    return replace(section, title=strung((top.label, section.title), " · "))


def _place(target: Target) -> Place:
    return target.mark.place or _source(target.page)


def _source(page: Page) -> Place:
    return Place(page.source or f"data/{page.game}")
