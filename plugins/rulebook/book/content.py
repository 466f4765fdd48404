"""The files under the book's `docs_dir`, and which page each chapter's file makes."""

import posixpath
import unicodedata
from collections.abc import Iterable, Mapping
from dataclasses import dataclass, field
from functools import cached_property

from rulebook.book.settings import LANGUAGE
from rulebook.core.findings import Finding
from rulebook.core.ids import INDEX
from rulebook.source.listing import MARKDOWN, SPARE

# Where every book had its chapters before `docs_dir` counted.
FOLDER = "content"
# The site adds this page to every language.
DOWNLOADS = "downloads"

# A page's game, and its name with the accents composed.
PageKey = tuple[str, str]


def composed(name: str) -> str:
    """Some systems store `é` in a file's name as two characters. Text always has it as one."""
    return unicodedata.normalize("NFC", name)


def is_markdown(file: str) -> bool:
    return file.endswith(MARKDOWN)


def page_name(path: str) -> str:
    """A Markdown file's path without its ending. A README is its folder's index."""
    folder, stem = posixpath.split(posixpath.splitext(path)[0])
    return posixpath.join(folder, INDEX if stem == "README" else stem)


def folders_above(name: str) -> list[str]:
    """From the outermost: `a` and `a/b`, for `a/b/c`."""
    return [name[:index] for index, letter in enumerate(name) if letter == "/"]


@dataclass(frozen=True)
class Chapter:
    """`files` has its file in each language. `extra` are more files that want its address."""

    name: str
    files: dict[str, str] = field(default_factory=dict)
    extra: list[tuple[str, str]] = field(default_factory=list)


@dataclass(frozen=True)
class Content:
    """`files` are the book's. Those `withheld` exist, and must reach no output.

    All are named from the book's root. The games `left_out` keep their folders, but are not read.
    `spare` files are hidden, or an editor's copies. `format` is the book's.
    """

    files: frozenset[str] = frozenset()
    withheld: frozenset[str] = frozenset()
    findings: tuple[Finding, ...] = ()
    folder: str = FOLDER
    languages: tuple[str, ...] = ()
    games: tuple[str, ...] = ()
    left_out: frozenset[str] = frozenset()
    spare: frozenset[str] = frozenset()
    format: int = 1

    def split(self, file: str) -> tuple[str, str]:
        """The language whose folder holds `file`, if one does, and the rest of its path."""
        path = file[len(self.folder) + 1 :]
        lang, _, rest = path.partition("/")
        return (lang, rest) if rest and lang in self.languages else ("", path)

    def page_of(self, file: str) -> tuple[str, str] | None:
        """The game and the name of the page that `file` would make, if it is a chapter."""
        lang, rest = self.split(file)
        if not (lang and is_markdown(rest)):
            return None
        name = page_name(rest)
        owner, _, inner = name.partition("/")
        if owner in self.games or (inner and owner in self.left_out):
            return owner, inner or INDEX
        return "", name

    def key_of(self, file: str) -> PageKey | None:
        page = self.page_of(file)
        return (page[0], composed(page[1])) if page else None

    def chapters(self, game: str) -> Mapping[str, Chapter]:
        """By composed name, in the order of those names."""
        return self._chapters.get(game, {})

    def withholds_page(self, game: str, name: str) -> bool:
        """`name` may end in an anchor, or be a folder that has only withheld pages."""
        if not self.withheld:
            return False
        names = (name, name.partition("#")[0].rstrip("/"))
        return any((game, composed(each)) in self._withheld_names for each in names)

    @cached_property
    def ordinary_pages(self) -> frozenset[str]:
        """The Markdown files that MkDocs renders."""
        return frozenset(filter(is_markdown, self.files)) - self.claimed

    @cached_property
    def claimed(self) -> frozenset[str]:
        """What MkDocs must not publish by itself: the chapters, in the book or not, and copies."""
        every = {file: self.split(file) for file in self.files | self.withheld | self.spare}
        paths = (rest.split("/") for lang, rest in every.values() if not lang)
        unlisted = {
            steps[0]
            for steps in paths
            if len(steps) > 2 and steps[1] in self.games and LANGUAGE.fullmatch(steps[0])
        }
        return frozenset(
            file
            for file, (lang, rest) in every.items()
            if (lang or rest.partition("/")[0] in unlisted)
            and (is_markdown(file) or _is_copy(posixpath.basename(file)))
        )

    @cached_property
    def by_composed_name(self) -> Mapping[str, str]:
        """Every file, withheld or not, by the name that a page would write."""
        return {composed(file): file for file in sorted(self.files | self.withheld)}

    @cached_property
    def _chapters(self) -> dict[str, dict[str, Chapter]]:
        found: dict[str, dict[str, Chapter]] = {}
        pages = ((page, file) for file in self.files if (page := self.page_of(file)))
        # Of two files for one page, MkDocs too prefers `index.md` to `README.md`.
        for (game, name), file in sorted(pages, key=lambda it: (it[0], "README." in it[1], it[1])):
            chapter = found.setdefault(game, {}).setdefault(composed(name), Chapter(name))
            lang = self.split(file)[0]
            if chapter.files.setdefault(lang, file) != file:
                chapter.extra.append((file, chapter.files[lang]))
        return found

    @cached_property
    def _withheld_names(self) -> set[PageKey]:
        return self._names(self.withheld) - self._names(self.files)

    def _names(self, files: Iterable[str]) -> set[PageKey]:
        keys = filter(None, map(self.key_of, files))
        return {(game, each) for game, name in keys for each in (*folders_above(name), name)}


def _is_copy(name: str) -> bool:
    """A hidden file is here only because `exclude_docs` asked for it."""
    return not name.startswith(".") and bool(SPARE.fullmatch(name))
