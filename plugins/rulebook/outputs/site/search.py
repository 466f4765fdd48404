"""The search index of one language, in pieces that `js/finder.js` fetches as it needs them.

`names.json` lists every spot (a page or a heading) with the names that it goes by in every
language. `words-X.json` maps each word that starts with X to its spots, and `text-N.json` holds
the spots' text, for excerpts.
"""

import hashlib
import re
from collections import Counter, defaultdict
from collections.abc import Container, Iterable, Iterator
from dataclasses import dataclass, field
from functools import cache
from itertools import chain
from typing import Any

from rulebook.book import document as doc
from rulebook.book.links import Links, Target
from rulebook.book.model import Book
from rulebook.core.json_values import compact
from rulebook.core.text import fold

TEXTS_PER_FILE = 48
WORD = re.compile(r"[^\W_]+")
# Among equal matches, a page or a marked heading comes before any other heading.
MARKED, PLAIN = 1, 0
WITHIN_A_LINE = {doc.Strong, doc.Emphasis, doc.Styled, doc.Link, doc.FileLink, doc.Ref}
UNSEEN = {doc.Anchor, doc.FootnoteMark}


@dataclass
class Spot:
    page: doc.Page
    anchor: str
    title: str
    number: str
    rank: int
    summary: str = ""
    names: list[str] = field(default_factory=list)
    terms: list[str] = field(default_factory=list)
    text: list[str] = field(default_factory=list)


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


def search_files(
    book: Book, lang: str, passages: Iterable[Passage] = (), left_out: Container[str] = ()
) -> dict[str, bytes]:
    """`left_out` has the paths of the book's pages that are not to be found."""
    edition = book.editions[lang]
    spots = {
        (spot.page.path, spot.anchor): spot
        for page in edition.pages
        if page.path not in left_out
        for spot in _spots(page, edition.links)
    }
    for key, target in edition.links.targets.items():
        twins = (each.links.targets.get(key) for each in book.editions.values())
        _name(spots, edition.links, target, filter(None, twins))
    listed = list(spots.values())
    texts = [" ".join("".join(spot.text).split()) for spot in listed]
    others = [each for each in passages if each.lang in ("", lang)]
    titles = [spot.title for spot in listed] + [each.title for each in others]
    texts += (each.text for each in others)
    files = {
        f"text-{start // TEXTS_PER_FILE}.json": compact(texts[start : start + TEXTS_PER_FILE])
        for start in range(0, len(texts), TEXTS_PER_FILE)
    }
    shards = _shards(f"{title} {text}" for title, text in zip(titles, texts, strict=True))
    files |= {f"words-{letter}.json": compact(words) for letter, words in shards.items()}
    games = {key: volume.settings.name.pick(lang) for key, volume in book.volumes.items()}
    names = {
        "version": hashlib.sha256("".join(files.values()).encode()).hexdigest()[:10],
        "perFile": TEXTS_PER_FILE,
        "shards": sorted(shards),
        "games": list(games),
        "spots": [
            *(
                _row(spot, book.address(spot.page), games.get(spot.page.game, ""))
                for spot in listed
            ),
            *([f"../{it.address}", it.title, "", it.where, PLAIN, [], []] for it in others),
        ],
    }
    files["names.json"] = compact(names)
    return {name: text.encode() for name, text in files.items()}


def _row(spot: Spot, address: str, game: str) -> list[object]:
    address += f"#{spot.anchor}" if spot.anchor else ""
    where = " · ".join(filter(None, (game, spot.page.title if spot.anchor else spot.summary)))
    names = [name for name in dict.fromkeys(spot.names) if name != spot.title]
    terms = list(dict.fromkeys(spot.terms))
    return [address, spot.title, spot.number, where, spot.rank, names, terms]


def _name(
    spots: dict[tuple[str, str], Spot], links: Links, target: Target, twins: Iterable[Target]
) -> None:
    """Give a target's names, in every language, to the spot that a link to it would reach."""
    home = links.destination(target)
    if spot := spots.get((home.page.path, home.anchor)):
        names = spot.names if home is target else spot.terms
        names += (name for twin in twins for name in (twin.title, *twin.mark.also))


def _spots(page: doc.Page, links: Links) -> list[Spot]:
    short = page.marks[0].summary if page.marks and page.role == "entry" else ""
    spots = [Spot(page, "", page.title, page.number, MARKED, short if len(short) < 70 else "")]
    if page.role == "listing":
        spots[0].text.append(page.summary)
        return spots
    last = page.blocks[-1] if page.blocks else None
    notes = dict(enumerate(last.items, 1)) if isinstance(last, doc.Footnotes) else {}
    for node in _flattened(page.blocks[:-1] if notes else page.blocks):
        if not isinstance(node, doc.Heading):
            _read((node,), links, spots[-1].text)
        elif page.role != "entry" or node.marks:
            defined = any(mark.defined_at for mark in node.marks)
            rank = MARKED if node.marks and not defined else PLAIN
            spots.append(Spot(page, node.anchor, doc.plain(node.children), node.number, rank))
        # A note is found in the section that calls it.
        for mark in doc.walk((node,)) if notes else ():
            if isinstance(mark, doc.FootnoteMark):
                _read(notes.pop(mark.number, ()), links, spots[-1].text)
    _read(notes.values(), links, spots[0].text)
    return spots


def _flattened(blocks: doc.Blocks) -> Iterator[doc.Block]:
    for block in blocks:
        if isinstance(block, doc.Panel):
            yield doc.Paragraph(block.title)
            yield from _flattened(block.blocks)
        elif not _is_stock(block):
            yield block


def _is_stock(block: doc.Block) -> bool:
    """The same words on hundreds of pages would bury the rule that explains them."""
    if isinstance(block, doc.Table | doc.Facts):
        return block.role in ("tally", "tags", "odds")
    if isinstance(block, doc.Paragraph):
        return block.role == "opens-tool"
    return isinstance(block, doc.Tool | doc.Chart | doc.Mentions)


def _read(nodes: Iterable[Any], links: Links, text: list[str]) -> None:
    """Add what a reader sees of `nodes` to `text`. A style may change within a word."""
    for node in nodes:
        kind: type = type(node)
        if isinstance(node, str):
            text.append(node)
        elif kind is tuple:
            _read(node, links, text)
            text.append(" ")
        elif kind is doc.Code:
            text.append(node.text)
        elif kind is doc.Dice:
            text.append(node.shown)
        elif kind is doc.Badge or kind is doc.Listing:
            text += (" ", node.text, " ")
        elif kind is doc.Ref and not node.children:
            text.append(target.title if (target := links.find(node)) else "")
        elif kind in WITHIN_A_LINE:
            _read(node.children, links, text)
        elif kind not in UNSEEN:
            text += (node.caption, " ") if kind is doc.Table else " "
            _read([getattr(node, name) for name in doc.branches(kind)], links, text)


def _shards(texts: Iterable[str]) -> dict[str, dict[str, list[int]]]:
    """By first letter, each word's spots and how often it is in each: spot, count, spot, count…"""
    words_in = cache(_words_in)
    postings: dict[str, list[int]] = defaultdict(list)
    for index, text in enumerate(texts):
        for word, count in Counter(chain.from_iterable(map(words_in, text.split()))).items():
            postings[word] += (index, count)
    shards: dict[str, dict[str, list[int]]] = defaultdict(dict)
    for word in sorted(filter(None, postings)):
        shards[word[0] if "a" <= word[0] <= "z" else "0"][word] = postings[word]
    return shards


def _words_in(run: str) -> list[str]:
    """Those of a run of characters between spaces. A book repeats a few thousand such runs."""
    return [fold(run)] if run.isalnum() else [fold(word) for word in WORD.findall(run)]
