"""Follows the links and images that give a path, as GitHub, MkDocs or Jekyll would."""

import posixpath
import re
from collections import defaultdict
from collections.abc import Collection, Iterator, Mapping, Sequence
from dataclasses import dataclass, replace
from functools import cached_property
from urllib.parse import unquote

from rulebook.book.anchors import PageAnchors
from rulebook.book.content import (
    DOWNLOADS,
    Content,
    PageKey,
    composed,
    folders_above,
    is_markdown,
    page_name,
)
from rulebook.book.document import Blocks, Figure, FileLink, Image, Inlines, Page, Ref
from rulebook.book.markdown.addresses import PATH, quoted
from rulebook.book.markdown.art.figures import or_its_words
from rulebook.book.markdown.tree_rewrite import inside, rewrite
from rulebook.core.findings import Finding, Place, Severity, one_line
from rulebook.core.ids import INDEX
from rulebook.core.wording import Hints, Phrase, phrase
from rulebook.source.listing import MARKDOWN

WITHHELD = phrase("fix.withheld")
PARTS = re.compile(r"([^?#]*)(?:\?([^#]*))?(?:#(.*))?", re.DOTALL)
# No system allows a longer one.
LONGEST_PATH = 1024


@dataclass(frozen=True)
class Found:
    """A `page` in the language `lang`, a `folder` of the menu, or a `file`.

    With none of them, it is something that exists and that the book lacks: see `withheld`.
    """

    page: Page | None = None
    lang: str = ""
    folder: PageKey | None = None
    file: str = ""
    withheld: bool = False


class Paths:
    """`written` has the paths that each chapter's file gives. `folders` are those of the menus.

    A path into an `incomplete` game is not called dead: another fault may have removed its page.
    """

    def __init__(
        self,
        content: Content,
        pages: Mapping[str, Sequence[Page]],
        written: Mapping[str, Sequence[str]],
        folders: Collection[PageKey],
        incomplete: Collection[str] = (),
    ) -> None:
        self.content, self.pages, self.written = content, pages, written
        self.folders, self.incomplete = folders, incomplete
        self.findings: list[Finding] = []
        self._anchors: dict[int, tuple[Page, PageAnchors]] = {}
        self._hints = Hints()

    def followed(self, page: Page, lang: str) -> Page:
        """`page` with each path made a reference, a file's link, an image or plain text."""
        if page.source not in self.written:
            return page

        def change(node: object) -> Inlines | Blocks | None:
            if isinstance(node, Figure):
                return or_its_words(inside(node, change))
            if isinstance(node, Ref) and node.kind == PATH:
                return self._link(
                    replace(node, children=rewrite(node.children, change)), page, lang
                )
            if isinstance(node, Image) and node.file.startswith(PATH):
                return self._image(node, page)
            return None

        return replace(page, blocks=rewrite(page.blocks, change))

    def page_at(self, target: str, source: str) -> Page | None:
        """The page that a link in the file `source` leads to, if it gives a path to one."""
        found = self._find(_parts(target)[0] or posixpath.basename(source), source)
        return found.page if found else None

    def _link(self, ref: Ref, origin: Page, lang: str) -> Inlines:
        path, query, fragment = _parts(ref.id)
        place, children = ref.place or Place(origin.source), ref.children
        found = self._find(path, origin.source) if path else Found(origin, lang)
        if found is None or found.withheld:
            if found or not self._is_excused(path, origin.source):
                fix = WITHHELD if found else self._hint(path, origin.source)
                params = {"target": _shown(ref.id), "fix": fix}
                self.findings.append(Finding("dead-link", place, params, Severity.WARNING))
            return children or (() if found else (_shown(ref.id),))
        if found.file:
            name = posixpath.basename(found.file)
            return (FileLink(found.file, children or (name,), fragment, place),)
        if found.folder:
            return (Ref(found.folder[0], "page", found.folder[1], children, place, True),)
        if (page := found.page) is None:
            return children
        anchor = self._anchor(page, fragment, place)
        if found.lang not in (lang, origin.written_in) and is_markdown(page.source):
            return (FileLink(page.source, children or (page.title,), anchor, place),)
        name = f"{page.name}#{anchor}" if anchor else page.name
        return (Ref(page.game, "page", name, children, place, query=query),)

    def _anchor(self, page: Page, fragment: str, place: Place) -> str:
        if not fragment:
            return ""
        if id(page) not in self._anchors:
            self._anchors[id(page)] = page, PageAnchors(page)
        anchors = self._anchors[id(page)][1]
        anchor = anchors.find(fragment)
        if anchor is None and page.game not in self.incomplete:
            fix = self._hints.suggest(quoted(fragment), anchors.usual)
            params = {"target": one_line(quoted(fragment)), "page": page.title, "fix": fix}
            self.findings.append(Finding("dead-anchor", place, params, Severity.WARNING))
        return anchor or ""

    def _image(self, image: Image, origin: Page) -> Inlines:
        source = image.file.removeprefix(PATH)
        files = map(
            self.content.by_composed_name.get, self._tries(_parts(source)[0], origin.source)
        )
        file = next(filter(None, files), "")
        if file in self.content.files:
            return (replace(image, file=file),)
        params: dict[str, object] = {"image": _shown(source)}
        if not (source.startswith("/") or len(source) > LONGEST_PATH):
            params["image"] = one_line(_joined(posixpath.dirname(origin.source), unquote(source)))
        if file:
            params["fix"] = WITHHELD
        severity = Severity.ERROR if self.content.format == 1 else Severity.WARNING
        place = image.place or Place(origin.source)
        self.findings.append(Finding("missing-image", place, params, severity))
        return (image.alt,) if image.alt else ()

    def _find(self, path: str, source: str) -> Found | None:
        return next(filter(None, map(self._at, self._tries(path, source))), None)

    def _tries(self, path: str, source: str) -> Iterator[str]:
        """Where `path` may lead from the file `source`, likeliest first."""
        source = composed(source)
        if len(path) > LONGEST_PATH:
            return
        if path.startswith("/"):
            yield from self._from_root(path, source)
            first, rest = _first_step(path)
            if first in self._lost_roots:
                yield from self._from_root(rest, source)
            return
        # From the file, as GitHub has it, or from the page's address, as a browser does.
        bases = [posixpath.dirname(source), page_name(source).removesuffix(f"/{INDEX}")]
        is_address = path.endswith("/") and not is_markdown(path.rstrip("/"))
        yield from (_joined(base, path) for base in (bases[::-1] if is_address else bases))

    def _from_root(self, path: str, source: str) -> Iterator[str]:
        """Any folder above the page may once have been a site's root. GitHub's is the book's."""
        top = composed(self.content.folder)
        inner = (f"{top}/{each}" for each in folders_above(source[len(top) + 1 :]))
        return (_joined(base, path.lstrip("/")) for base in (top, *inner, "."))

    @cached_property
    def _lost_roots(self) -> set[str]:
        """Folders that were not copied with their pages: most paths work without that step."""
        works: dict[str, dict[str, bool]] = defaultdict(dict)
        present = set()
        for source, targets in self.written.items():
            for path in {_parts(each)[0] for each in targets if each.startswith("/")}:
                first, rest = _first_step(path)
                if rest and len(path) <= LONGEST_PATH:
                    if any(map(self._at, self._from_root(path, composed(source)))):
                        present.add(first)
                    works[first][rest] = any(map(self._at, self._from_root(rest, composed(source))))
        counts = {first: (sum(each.values()), len(each)) for first, each in works.items()}
        return {it for it, (good, every) in counts.items() if good > max(1, every / 2)} - present

    def _at(self, path: str) -> Found | None:
        files = self.content.by_composed_name
        if path in files:
            return self._file(files[path])
        stem = _stem(path)
        if (chapter := self._chapter(stem)) and (found := self._page(*chapter)):
            return found
        if chapter and chapter[1] == ("", DOWNLOADS):
            return Found(file=f"{self.content.folder}/{chapter[0]}/{DOWNLOADS}.md")
        if is_markdown(path):
            return None
        stems = (stem, f"{stem}/{INDEX}", f"{stem}/README")
        names = (*(it + end for it in stems for end in MARKDOWN), f"{stem}/{INDEX}.html")
        if name := next(filter(files.__contains__, names), None):
            return self._file(files[name])
        return Found(folder=chapter[1]) if chapter and chapter[1] in self.folders else None

    def _file(self, file: str) -> Found:
        if file in self.content.withheld:
            return Found(withheld=True)
        if key := self.content.key_of(file):
            return self._page(self.content.split(file)[0], key) or Found()
        return Found() if file in self.content.claimed else Found(file=file)

    def _chapter(self, stem: str) -> tuple[str, PageKey] | None:
        """The language and the page that an address would have, if it is under a language."""
        top = composed(self.content.folder)
        if not stem.startswith(f"{top}/"):
            return None
        file = f"{self.content.folder}{stem[len(top) :]}/{INDEX}.md"
        if key := self.content.key_of(file):
            return self.content.split(file)[0], (key[0], key[1].removesuffix(f"/{INDEX}"))
        return None

    def _page(self, lang: str, key: PageKey) -> Found | None:
        page = self._by_name.get((lang, key[0], key[1].removesuffix(f"/{INDEX}")))
        if page is None and key[0] in self.content.left_out:
            return Found()
        return Found(page, lang) if page else None

    @cached_property
    def _by_name(self) -> dict[tuple[str, str, str], Page]:
        every = [(lang, page) for lang, pages in self.pages.items() for page in pages]
        former = {(lang, it.game, old): it for lang, it in every for old in it.former_names}
        return former | {
            (lang, it.game, composed(it.name).removesuffix(f"/{INDEX}")): it for lang, it in every
        }

    def _is_excused(self, path: str, source: str) -> bool:
        chapters = (self._chapter(_stem(each)) for each in self._tries(path, source))
        return any(it and it[1][0] and it[1][0] in self.incomplete for it in chapters)

    def _hint(self, path: str, source: str) -> Phrase:
        """The nearest name in the folder that the path gives."""
        for folder, name in map(posixpath.split, self._tries(path, source)):
            if names := self._names.get(folder):
                return self._hints.suggest(name, names)
        return phrase("finding.dead-link.fix")

    @cached_property
    def _names(self) -> dict[str, list[str]]:
        names = defaultdict(list)
        for folder, name in map(posixpath.split, map(composed, sorted(self.content.files))):
            names[folder].append(name)
        return names


def _parts(target: str) -> tuple[str, str, str]:
    """The path, the query and the fragment."""
    found = PARTS.fullmatch(target)
    path, query, fragment = found.groups("") if found else (target, "", "")
    return composed(unquote(path)), query, unquote(fragment)


def _stem(path: str) -> str:
    stem = page_name(path) if is_markdown(path) else re.sub(r"\.html?$", "", path)
    return stem.removesuffix(f"/{INDEX}")


def _first_step(path: str) -> tuple[str, str]:
    first, _, rest = path.strip("/").partition("/")
    return first, rest


def _joined(base: str, path: str) -> str:
    return posixpath.normpath(posixpath.join(base, path))


def _shown(target: str) -> str:
    return one_line(quoted(unquote(target)))
