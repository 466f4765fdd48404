"""Which files of `docs_dir` are published, and which links the book may not follow."""

import os
import re
from collections.abc import Iterable, Iterator, Sequence
from dataclasses import replace
from functools import cached_property
from pathlib import Path

from rulebook.book.content import FOLDER, Content, is_markdown
from rulebook.book.mkdocs_config import ALWAYS_EXCLUDED, SiteSettings
from rulebook.checks.active_content import script_findings
from rulebook.core.findings import Finding, Place, Severity
from rulebook.source.listing import Listed, is_spare, theme_files, walk, walk_docs

__all__ = ["FOLDER", "PRINT_FOLDER", "SOURCE_FOLDERS", "Content", "Publication"]

SOURCE_FOLDERS = (FOLDER, "data", "overrides")
PRINT_FOLDER = "overrides/print"
# Notepad saves `page.md` as `page.md.txt`, which would just be missing from the book.
NEARLY_MARKDOWN = re.compile(r"(?i)\.(md|markdown)(\.txt)?$")


class Publication:
    """Applies MkDocs's `exclude_docs` and, unless `drafts` are shown, its `draft_docs`.

    The chapters are in `folder`, if one is given, or else in the settings' `docs_dir`.
    """

    def __init__(
        self, root: Path, settings: SiteSettings, drafts: bool = False, folder: str = ""
    ) -> None:
        self.root, self.settings = root, settings
        self.folder = folder or settings.docs_dir
        own = settings.excluded
        excluded = ALWAYS_EXCLUDED + own if own else ALWAYS_EXCLUDED
        self._withholding = [
            excluded,
            *([settings.drafts] if settings.drafts and not drafts else []),
        ]
        # Hidden folders are walked only if a pattern could bring something of theirs back.
        hidden = own is not None and any(each.include is False for each in own.patterns)
        self.listed = list(walk_docs(root, self.folder, hidden))

    def withholds(self, file: str) -> bool:
        name = self._name(file)
        return name != file and any(each.match_file(name) for each in self._withholding)

    @cached_property
    def _sources(self) -> list[Listed]:
        return [*self.listed, *walk(self.root, "data"), *theme_files(self.root, "overrides")]

    def links(self) -> list[Listed]:
        """The links through which a build would read."""
        return [
            each
            for each in self._sources
            if each.target and not self.withholds(each.file + "/" * each.is_folder)
        ]

    def link_findings(self) -> list[Finding]:
        links = self.links()
        refused = [each.file for each in links if each.refused or self._leaks(each.file)]
        folders = tuple(f"{it.file}/" for it in links if it.is_folder and it.file not in refused)
        within = (each.file for each in self._sources if each.file.startswith(folders))
        refused += (file for file in within if not self.withholds(file) and self._leaks(file))
        return [Finding("outside-link", Place(file)) for file in dict.fromkeys(refused)]

    def content(
        self, languages: Sequence[str], games: Sequence[str] = (), left_out: Iterable[str] = ()
    ) -> Content:
        """A page that is withheld in one language is withheld in all: they share its address."""
        layout = Content(
            folder=self.folder,
            languages=tuple(languages),
            games=tuple(games),
            left_out=frozenset(left_out),
        )
        found = {each.file for each in self.listed if not (each.is_folder or each.refused)}
        withheld = set(filter(self.withholds, found))
        pages = {file: key for file in found if (key := layout.key_of(file))}
        # An `index.md` stands, though the README beside it is withheld.
        kept = {(key, layout.split(file)[0]) for file, key in pages.items() if file not in withheld}
        causes = {
            key: file
            for file, key in sorted(pages.items())
            if (key, layout.split(file)[0]) not in kept
        }
        twins = {file for file, key in pages.items() if key in causes} - withheld
        findings = []
        if lost := [lang for lang in languages if self.withholds(f"{self.folder}/{lang}/")]:
            place = Place(f"{self.folder}/{lost[0]}")
            findings.append(Finding("withheld-language", place, {"language": lost[0]}))
        for file in () if lost else twins:
            params = {"other": causes[pages[file]], "example": f"/*/{layout.split(file)[1]}"}
            findings.append(Finding("withheld-translation", Place(file), params, Severity.WARNING))
        shown = found - withheld - twins
        spare = frozenset(file for file in shown if is_spare(self._name(file)))
        content = replace(
            layout,
            files=frozenset(shown - spare),
            withheld=frozenset(withheld | twins),
            spare=spare,
        )
        return replace(content, findings=(*findings, *self._file_findings(content)))

    def _name(self, file: str) -> str:
        return file.removeprefix(f"{self.folder}/")

    def _leaks(self, file: str) -> bool:
        """Whether it is another name for something withheld."""
        real = Path(os.path.realpath(self.root / file))
        home = os.path.realpath(self.root / self.folder)
        if not real.is_relative_to(home):
            return False
        name = real.relative_to(home).as_posix() + "/" * real.is_dir()
        return name != "./" and self.withholds(f"{self.folder}/{name}")

    def _file_findings(self, content: Content) -> Iterator[Finding]:
        """In a site that has pages and a theme of its own, only the languages' folders are ours."""
        is_guest = bool(content.ordinary_pages) and not self.settings.own_theme
        files = content.files | content.spare
        ours = [file for file in files if not is_guest or content.split(file)[0]]
        names = map(self._name, ours)
        yield from script_findings(self.root, self.folder, names, self.settings.allow_scripts)
        for file in content.files.intersection(ours):
            if NEARLY_MARKDOWN.search(file) and not is_markdown(file):
                yield Finding("stray-page", Place(file))
