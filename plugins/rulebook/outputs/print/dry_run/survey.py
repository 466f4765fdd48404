"""One quick walk over what a book may print, to learn whether it is worth binding.

Binding every book would take nearly as long as the rest of `check`. The walk may see a fault
where there is none, as in a page that a stand-in replaces, but must not miss one.
"""

from collections.abc import Iterable, Iterator, Mapping
from dataclasses import dataclass, field
from typing import Any, get_args

from rulebook.book import document as doc
from rulebook.book.document.traversal import branches
from rulebook.book.interface.game import installed_games
from rulebook.core.findings import Finding
from rulebook.outputs.print.anchors import Spots
from rulebook.outputs.print.binding import Binder
from rulebook.outputs.print.chapter_order import Gathering

PRINTABLE = {*get_args(doc.Block), *get_args(doc.Inline), doc.Card}
# The nodes whose text is all in their branches.
WRAPPERS = {doc.Paragraph, doc.Strong, doc.Emphasis, doc.Panel, doc.Facts, doc.Bullets, doc.Card}
WRAPPERS |= {doc.Cards, doc.Catalogue, doc.Tool, doc.Break, doc.Link}


@dataclass
class Survey:
    """`is_suspect` is for any fault but those of its `texts` and its `images`' files."""

    texts: list[str] = field(default_factory=list)
    images: list[doc.Image] = field(default_factory=list)
    refs: dict[tuple[str, str, str], doc.Ref] = field(default_factory=dict)
    is_suspect: bool = False

    def add(self, page: doc.Page) -> None:
        self.texts += (page.title, page.number)
        self.is_suspect |= not page.title.strip()
        self._visit(page.blocks)

    def _visit(self, nodes: Iterable[Any]) -> None:
        for node in nodes:
            kind: type = type(node)
            if isinstance(node, str):
                self.texts.append(node)
            elif kind is tuple:
                self._visit(node)
            else:
                if kind is doc.Ref:
                    self.refs[node.game, node.kind, node.id] = node
                elif kind not in WRAPPERS:
                    self._note(node)
                for name in branches(kind):
                    self._visit(getattr(node, name))

    def _note(self, node: Any) -> None:
        self.texts += [each for each in vars(node).values() if isinstance(each, str)]
        if isinstance(node, doc.Heading):
            self.is_suspect |= not doc.plain(node.children).strip()
        elif isinstance(node, doc.Image):
            self.images.append(node)
        elif isinstance(node, doc.Chart | doc.Diagram):
            self.texts += strings_in(node)
        elif isinstance(node, doc.Table) and node.chances:
            self.texts.append(node.chances.title)
        self.is_suspect |= type(node) not in PRINTABLE


def strings_in(value: object) -> Iterator[str]:
    """Those at any depth of a small value, such as a game's settings."""
    if isinstance(value, str):
        yield value
    elif isinstance(value, Mapping):
        yield from strings_in(list(value.values()))
    elif isinstance(value, tuple | list):
        for each in value:
            yield from strings_in(each)
    elif hasattr(value, "__dataclass_fields__"):
        yield from strings_in(vars(value))


def has_code(binder: Binder) -> bool:
    """Without it, a game's stand-ins and handouts show only what its site does, and phrases.

    They need not be made then, which for a large catalogue would take as long as assembling it.
    """
    return binder.game in installed_games()


def survey_whole(binder: Binder) -> Survey:
    found: list[Finding] = []
    stand_ins = binder.offered.stand_ins(binder.selection, found) if has_code(binder) else ()
    made = {page.name: page for page in stand_ins}
    divisions = binder.divisions(made)
    chapters = [each for _, run in divisions for each in run]
    survey = Survey([title for title, _ in divisions])
    for page in (page for each in chapters for page in (each.page, *each.entries)):
        survey.add(page)
    if not has_code(binder):
        for page in (page for each in chapters for page in each.covers):
            survey.add(page)
        survey.texts += [text.pick(binder.lang) for text in binder.book.words.texts.values()]
    _add_what_surrounds(survey, binder, found)
    survey.is_suspect |= bool(made) and _loses_a_target(survey, binder, chapters, made)
    return survey


def survey_handouts(binder: Binder, names: Iterable[str]) -> Survey:
    found: list[Finding] = []
    survey = Survey()
    listed = {name.replace("/", "-"): name for name in binder.settings.handouts}
    for name in names:
        ref = doc.Ref(binder.game, "page", listed.get(name, ""))
        page = binder.edition.links.page(ref) if name in listed else None
        survey.add(page or binder.offered.handout(name, binder.selection, found))
    _add_what_surrounds(survey, binder, found)
    return survey


def _add_what_surrounds(survey: Survey, binder: Binder, found: list[Finding]) -> None:
    """The titles that references show, the covers and credits, and the phrases."""
    book, links = binder.book, binder.edition.links
    survey.texts += [it.title for ref in survey.refs.values() if (it := links.find(ref))]
    survey.texts += [it.title for key, it in links.targets.items() if key[0] == binder.game]
    survey.texts += [binder.offered.summary(binder.settings.summary, found), binder.site]
    survey.texts += strings_in([book.settings, binder.settings])
    survey.texts += strings_in([book.words.under(it, binder.lang) for it in ("print", "callout")])
    survey.is_suspect |= bool(found)


def _loses_a_target(
    survey: Survey, binder: Binder, chapters: list[Gathering], made: Mapping[str, doc.Page]
) -> bool:
    """Whether something leads to a page that a stand-in replaces, and has no place in it."""
    links, spots = binder.edition.links, Spots()
    for page in made.values():
        marked = doc.nodes_of({doc.Heading, doc.Anchor}, page.blocks)
        blocks = (doc.Paragraph((it,)) if isinstance(it, doc.Anchor) else it for it in marked)
        spots.chapter(
            Gathering(doc.Page(page.game, page.name, "", tuple(blocks), marks=page.marks))
        )
    printed = {page.name for each in chapters for page in (each.page, *each.entries, *each.covers)}
    places = (links.destination(it) for ref in survey.refs.values() if (it := links.find(ref)))
    return any(
        each.page.game == binder.game and each.page.name not in printed and not spots.find(each)
        for each in places
    )
