"""The order and nesting of a game's pages, by name: from its `contents`, then from its folders."""

import math
import posixpath
import re
from collections import defaultdict
from collections.abc import Iterable, Iterator, Sequence
from contextlib import suppress
from dataclasses import dataclass, replace

from rulebook.book.content import composed, folders_above
from rulebook.book.interface.context import Context
from rulebook.book.settings import settings_of
from rulebook.core.findings import FindingsError, Place
from rulebook.core.ids import INDEX
from rulebook.core.text import fold
from rulebook.source.files import read_text
from rulebook.source.yaml.front_matter import front_matter

NUMBERED_TITLE = re.compile(r"# +([0-9]+(?:\.[0-9]+)*)\.? ")
# Menus are drawn by recursion, and no reader could follow a deeper one.
MOST_FOLDERS = 20

NaturalKey = tuple[tuple[int, int, str], ...]


@dataclass(frozen=True)
class Branch:
    """A page, a folder, or both under one `name`. A group has a `title` instead.

    `place` is where `contents` names it.
    """

    name: str
    children: tuple["Branch", ...] = ()
    title: str = ""
    place: Place | None = None


def outline(context: Context) -> tuple[Branch, ...]:
    """Raises `UnavailableError` if the game's settings cannot be read."""
    listed = list(divisions(context)) if context.game else []
    folders = _Folders(context, {each.name for group in listed for each in group.children})
    rest = folders.under("")
    taken = {*folders.listed, *(each.name for each in rest)}
    made = (name for part in context.parts if part.in_menu for name in part.in_menu(context))
    rest += tuple(Branch(name) for name in made if name not in taken)
    if not listed:
        return rest
    groups = [replace(group, children=folders.nested(group.children)) for group in listed]
    groups += (each for each in rest if each.children)
    if loose := tuple(each for each in rest if not each.children):
        groups.append(Branch("", loose, context.say("site.more")))
    return tuple(groups)


def every_branch(branches: Iterable[Branch]) -> Iterator[Branch]:
    for branch in branches:
        yield branch
        yield from every_branch(branch.children)


def folders_of(branches: Iterable[Branch]) -> dict[str, tuple[Branch, ...]]:
    """What is under each folder of an outline."""
    return {it.name: it.children for it in every_branch(branches) if it.name and it.children}


def title_from_name(name: str) -> str:
    """For a folder, or a page that has no title. MkDocs makes the same one."""
    title = re.sub("[-_]", " ", composed(posixpath.basename(name))).strip() or name
    return title.capitalize() if title.islower() else title


def natural(text: str) -> NaturalKey:
    """Puts 2 before 10, and numbers before words."""
    pieces = re.findall(r"[0-9]+|[^\W0-9_]+", fold(text))
    return tuple(
        (0, len(it.lstrip("0")), it.lstrip("0")) if it.isdigit() else (1, 0, it) for it in pieces
    )


def divisions(context: Context, as_typed: bool = False) -> Iterator[Branch]:
    """The groups of a game's `contents`. `gear/index` is named `gear`, unless `as_typed`."""
    entry = context.shelf.entry(settings_of(context.game))
    for index, division in enumerate(entry.value.contents):
        pages = tuple(
            Branch(
                name.rstrip("/") if as_typed else _folder_or_page(name),
                place=entry.place("contents", index, "pages", n),
            )
            for n, name in enumerate(division.pages)
            if not context.content.withholds_page(context.game, name)
        )
        if pages or not division.pages:
            yield Branch("", pages, division.title.pick(context.lang))


def _folder_or_page(name: str) -> str:
    return name.rstrip("/").removesuffix(f"/{INDEX}") or name


class _Folders:
    """The written pages by folder. Those `listed` in `contents` go where it puts them."""

    def __init__(self, context: Context, listed: set[str]) -> None:
        self.context = context
        self.chapters = context.content.chapters(context.game)
        self.listed = listed
        self.inside: dict[str, set[str]] = defaultdict(set)
        names = (it for it in self.chapters if it != INDEX and it.count("/") <= MOST_FOLDERS)
        for name in map(_folder_or_page, names):
            for each in (*folders_above(name), name):
                self.inside[posixpath.dirname(each)].add(each)

    def under(self, folder: str) -> tuple[Branch, ...]:
        names = sorted(self.inside.get(folder, set()) - self.listed, key=self._rank)
        branches = (Branch(name, self.under(name)) for name in names)
        return tuple(each for each in branches if each.children or self._files(each.name))

    def nested(self, run: Sequence[Branch]) -> tuple[Branch, ...]:
        """A listed page goes under the listed folder that it follows, before the unlisted ones."""
        tops: list[tuple[Branch, list[Branch]]] = []
        for each in run:
            if tops and each.name.startswith(f"{tops[-1][0].name}/"):
                tops[-1][1].append(each)
            else:
                tops.append((each, []))
        return tuple(
            replace(top, children=(*self.nested(inner), *self.under(top.name)))
            for top, inner in tops
        )

    def _files(self, name: str) -> list[str]:
        """Of the page that has this name or heads this folder, in the reader's language first."""
        chapter = self.chapters.get(name) or self.chapters.get(f"{name}/{INDEX}")
        files = chapter.files if chapter else {}
        return [files[lang] for lang in sorted(files, key=lambda it: it != self.context.lang)]

    def _rank(self, name: str) -> tuple[float, NaturalKey, str]:
        """By front matter; then by name, or by the title's number if the name has none."""
        label, number = posixpath.basename(name), ""
        for lines in _read(self.context, self._files(name)):
            head = front_matter(lines, "")
            if order := head.values.get("nav_order") or head.values.get("weight"):
                with suppress(ValueError):
                    if math.isfinite(weight := float(order)):
                        return weight, natural(label), name
                return math.inf, natural(order), name
            title = NUMBERED_TITLE.match(next(filter(None, lines[head.length :]), ""))
            number = title[1] if title and not label[0].isdigit() else number
        return math.inf, natural(f"{number} {label}"), name


def _read(context: Context, files: Iterable[str]) -> Iterator[list[str]]:
    """A file's faults are reported when it is read as a chapter."""
    for file in files:
        with suppress(FindingsError):
            yield read_text(context.shelf.root / file, file, []).split("\n")
