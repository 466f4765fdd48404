"""What a search can find. A *spot* is a page or a section, with its names and its sentences."""

import re
from collections import Counter
from collections.abc import Container, Iterable, Mapping
from dataclasses import dataclass, field
from itertools import filterfalse, groupby
from typing import Any

from rulebook.book import document as doc
from rulebook.book.links import Links, Target
from rulebook.book.model import Book
from rulebook.core.text import Untranslated, foreign_language, marked_like

# How likely a spot is to state a rule, rather than to mention one.
NUMBERED, UNNUMBERED, ASIDE = 1.0, 0.85, 0.5
ASIDES = re.compile("(.*/)?(errata|erratas|rulings|credits|creditos|changelog|checks)")
LONGEST_LABEL = 70
WITHIN_A_LINE = {doc.Strong, doc.Emphasis, doc.Styled, doc.Link, doc.FileLink, doc.Ref}
UNSEEN = {doc.Anchor, doc.FootnoteMark}
# Text has no such character, so it can part the blocks until they are cut into sentences.
BREAK = "\0"
SENTENCE_END = re.compile(r"(?<=[.!?…。])\s+(?![a-zà-ÿ(§])|(?<=[.!?][”»])\s+(?![a-zà-ÿ(§])")


@dataclass(frozen=True)
class Passage:
    """A section of a page that is not the book's. `address` is from the site's root.

    With no `lang`, every language's search finds it.
    """

    address: str
    title: str
    where: str
    text: str
    lang: str = ""
    boost: float = 1


@dataclass(frozen=True)
class Term:
    """A glossary term. The first of its `names` is its title; `foreign` has other languages'."""

    names: tuple[str, ...]
    foreign: tuple[str, ...]
    synonyms: tuple[str, ...]
    meaning: str


@dataclass
class Spot:
    """`above` has the headings that it is under. `tags` are shown but not searched, and
    `labels`, such as a table's head, are searched but not shown.

    One that `defines` is the home of what it names, such as an item, a card or a numbered rule.
    """

    address: str
    title: str
    where: str
    weight: float
    game: str = ""
    number: str = ""
    is_entry: bool = False
    defines: bool = False
    above: tuple[str, ...] = ()
    names: list[str] = field(default_factory=list)
    foreign: list[str] = field(default_factory=list)
    synonyms: list[str] = field(default_factory=list)
    terms: list[Term] = field(default_factory=list)
    tags: list[str] = field(default_factory=list)
    labels: list[str] = field(default_factory=list)
    text: list[str] = field(default_factory=list)

    def blocks(self) -> list[list[str]]:
        """The sentences of each paragraph or row."""
        blocks = (" ".join(each.split()) for each in "".join(self.text).split(BREAK))
        return [SENTENCE_END.split(block) for block in blocks if block]

    def languages(self) -> list[str]:
        """For each block and then each term's meaning, its language if it awaits translation.

        The list is empty if none does.
        """
        meanings = [foreign_language(each.meaning) for each in self.terms]
        if Untranslated not in map(type, self.text) and not any(meanings):
            return []
        found = []
        for is_break, runs in groupby(self.text, BREAK.__eq__):
            letters: Counter[str] = Counter()
            for run in () if is_break else runs:
                letters[foreign_language(run)] += len(run.strip())
            found += [lang for lang, count in letters.most_common(1) if count]
        return found + meanings


def spots_of(
    book: Book,
    lang: str,
    passages: Iterable[Passage],
    left_out: Container[str],
    boosts: Mapping[str, float],
) -> list[Spot]:
    edition = book.editions[lang]
    spots: dict[tuple[str, str], Spot] = {}
    for page in edition.pages:
        if page.path not in left_out:
            volume = book.volumes.get(page.game)
            game = volume.settings.name.pick(lang) if volume else ""
            reader = _PageReader(page, edition.links, book.address(page), game)
            for anchor, spot in reader.read().items():
                usual = ASIDE if ASIDES.fullmatch(page.name) else spot.weight
                spot.weight = spot.weight * boosts[page.path] if page.path in boosts else usual
                spots[page.path, anchor] = spot
    _name(spots, book, lang)
    others = (
        Spot(f"../{it.address}", it.title, it.where, UNNUMBERED * it.boost, text=[it.text])
        for it in passages
        if it.lang in ("", lang)
    )
    return [*spots.values(), *others]


def _name(spots: dict[tuple[str, str], Spot], book: Book, lang: str) -> None:
    """Give each target's names, in every language, to the spot that a link to it would reach."""
    edition = book.editions[lang]
    synonyms: dict[tuple[str, str], tuple[str, ...]] = {}
    for target, listed in edition.synonyms:
        synonyms[_key(target)] = (*synonyms.get(_key(target), ()), *listed)
    moved = set()
    for key, target in edition.links.targets.items():
        if (spot := spots.get(_key(target))) is None:
            continue
        twins = filter(None, (it.links.targets.get(key) for it in book.editions.values()))
        names = (target.title, *target.mark.also)
        foreign = tuple(
            name for it in twins for name in (it.title, *it.mark.also) if name not in names
        )
        own = synonyms.pop(_key(target), ())
        if target.mark.kind == "term" or target.mark.defined_at:
            home = spots.get(_key(edition.links.destination(target)), spot)
            home.terms.append(Term(names, foreign, own, target.mark.summary))
            moved |= {_key(target)} if home is not spot else set()
        else:
            spot.names += names
            spot.foreign += foreign
            spot.synonyms += own
    for each in moved:
        del spots[each]
    # A heading within an entry has no spot of its own.
    for (path, _), listed in synonyms.items():
        if spot := spots.get((path, "")):
            spot.synonyms += listed


def _key(target: Target) -> tuple[str, str]:
    return target.page.path, target.anchor


class _PageReader:
    def __init__(self, page: doc.Page, links: Links, address: str, game: str) -> None:
        self.page, self.links, self.address, self.game = page, links, address, game
        self.is_entry = page.role == "entry"
        label = page.marks[0].summary if page.marks and self.is_entry else ""
        # A label of its own, such as a price, is always shown; a summary, only if it is short.
        label = label if label != page.summary or len(label) < LONGEST_LABEL else ""
        weight = NUMBERED if page.number or page.marks else UNNUMBERED
        where = " · ".join(filter(None, (game, label)))
        top = Spot(address, page.title, where, weight, page.game, page.number, self.is_entry)
        top.defines = True
        self.spots = {"": top}
        self.open = [(0, top)]
        self.notes: dict[int, doc.Blocks] = {}

    def read(self) -> dict[str, Spot]:
        """By anchor."""
        page, top = self.page, self.spots[""]
        if page.role == "listing":
            top.text.append(page.summary)
            return self.spots
        last = page.blocks[-1] if page.blocks else None
        self.notes = dict(enumerate(last.items, 1)) if isinstance(last, doc.Footnotes) else {}
        self._read_blocks(page.blocks[:-1] if self.notes else page.blocks)
        self._read(self.notes.values(), top.text)
        return self.spots

    def _read_blocks(self, blocks: Iterable[doc.Block]) -> None:
        for node in filterfalse(_is_stock, blocks):
            around, spot = self.open, self.open[-1][1]
            if isinstance(node, doc.Panel):
                self._read_blocks((doc.Paragraph(node.title), *node.blocks))
                self.open = around  # A section that begins in a panel ends with it.
                continue
            if isinstance(node, doc.Heading):
                if not self.is_entry or node.marks:
                    self._begin(node)
            elif isinstance(node, doc.Facts) and node.role == "tags":
                spot.tags += (self._plain(name) for name, _ in node.pairs)
            elif isinstance(node, doc.Paragraph) and node.role == "headline" and self.is_entry:
                spot.labels.append(self._plain(node.children))
            else:
                self._read((node,), spot.text)
            # A note is found in the section that calls it.
            for mark in doc.walk((node,)) if self.notes else ():
                if isinstance(mark, doc.FootnoteMark):
                    self._read(self.notes.pop(mark.number, ()), self.open[-1][1].text)

    def _begin(self, heading: doc.Heading) -> None:
        self.open = [each for each in self.open if each[0] < heading.level]
        parents = [spot for _, spot in self.open]
        is_numbered = heading.number or any(each.number for each in parents)
        spot = self.spots[heading.anchor] = Spot(
            f"{self.address}#{heading.anchor}",
            doc.plain(heading.children),
            " · ".join(filter(None, (self.game, self.page.title))),
            NUMBERED if is_numbered or heading.marks else UNNUMBERED,
            self.page.game,
            heading.number,
            defines=bool(heading.marks),
            above=tuple(each.title for each in parents),
        )
        self.open.append((heading.level, spot))

    def _plain(self, inlines: doc.Inlines) -> str:
        text: list[str] = []
        self._read(inlines, text)
        words = " ".join("".join(text).replace(BREAK, " ").split())
        return marked_like(text[0], words) if text else words

    def _read(self, nodes: Iterable[Any], text: list[str]) -> None:
        """Add what a reader sees of `nodes` to `text`. A style may change within a word."""
        for node in nodes:
            kind: type = type(node)
            if isinstance(node, str):
                text.append(node)
            elif kind is tuple:
                self._read(node, text)
                text.append(" ")
            elif kind is doc.Code:
                text.append(node.text)
            elif kind is doc.Dice:
                text.append(node.shown)
            elif kind is doc.Badge or kind is doc.Listing:
                text += (" ", node.text, " ")
            elif kind is doc.Ref and not node.children:
                text.append(target.title if (target := self.links.find(node)) else "")
            elif kind in WITHIN_A_LINE:
                self._read(node.children, text)
            elif kind is doc.Table:
                text += (BREAK, node.caption, BREAK)
                self.open[-1][1].labels.append(" ".join(map(self._plain, node.head)))
                self._read_rows((*node.rows, *node.foot), " · ", text)
            elif kind is doc.Facts:
                self._read_rows(node.pairs, ": ", text)
            elif kind not in UNSEEN:
                edge = BREAK if kind in (doc.Paragraph, doc.Card, doc.Figure) else " "
                text.append(edge)
                self._read([getattr(node, name) for name in doc.branches(kind)], text)
                text.append(edge)

    def _read_rows(self, rows: Iterable[doc.Row], between: str, text: list[str]) -> None:
        for row in rows:
            cells = filter(None, map(self._plain, row))
            text += (BREAK, *[it for cell in cells for it in (between, cell)][1:], BREAK)


def _is_stock(block: doc.Block) -> bool:
    """The same words on hundreds of pages would bury the rule that explains them."""
    if isinstance(block, doc.Table | doc.Facts):
        return block.role in ("tally", "odds")
    if isinstance(block, doc.Paragraph):
        return block.role == "opens-tool"
    return isinstance(block, doc.Tool | doc.Chart | doc.Diagram | doc.Mentions)
