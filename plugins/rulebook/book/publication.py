"""Which files of `content/` are published, and which links the book may not follow."""

import os
from collections.abc import Iterator, Sequence
from dataclasses import dataclass
from functools import cached_property
from pathlib import Path

from rulebook.book.mkdocs_config import ALWAYS_EXCLUDED, SiteSettings
from rulebook.checks.active_content import script_findings
from rulebook.core.findings import Finding, Place, Severity
from rulebook.source.listing import Listed, is_spare, theme_files, walk

FOLDER = "content"
SOURCE_FOLDERS = (FOLDER, "data", "overrides")
PRINT_FOLDER = "overrides/print"


@dataclass(frozen=True)
class Content:
    """`files` are the book's. Those `withheld` exist, and must reach no output."""

    files: frozenset[str] = frozenset()
    withheld: frozenset[str] = frozenset()
    findings: tuple[Finding, ...] = ()

    def withholds_page(self, game: str, name: str) -> bool:
        """`name` may end in an anchor."""
        return _unlocalised(page_file("*", game, name.partition("#")[0])) in self._withheld_names

    @cached_property
    def _withheld_names(self) -> set[str]:
        return set(map(_unlocalised, self.withheld)) - set(map(_unlocalised, self.files))


def page_file(lang: str, game: str, name: str) -> str:
    return "/".join(filter(None, (FOLDER, lang, game, f"{name}.md")))


class Publication:
    """Applies MkDocs's `exclude_docs` and, unless `drafts` are shown, its `draft_docs`."""

    def __init__(self, root: Path, settings: SiteSettings, drafts: bool = False) -> None:
        self.root, self.settings = root, settings
        own = settings.excluded
        excluded = ALWAYS_EXCLUDED + own if own else ALWAYS_EXCLUDED
        self._withholding = [
            excluded,
            *([settings.drafts] if settings.drafts and not drafts else []),
        ]
        # Hidden folders are walked only if a pattern could bring something of theirs back.
        hidden = own is not None and any(each.include is False for each in own.patterns)
        self.listed = list(walk(root, FOLDER, lambda file: "/." in file and not hidden))

    def withholds(self, file: str) -> bool:
        name = file.removeprefix(f"{FOLDER}/")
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

    def content(self, languages: Sequence[str]) -> Content:
        """A page that is withheld in one language is withheld in all: they share its address."""
        found = {each.file for each in self.listed if not (each.is_folder or each.refused)}
        withheld = set(filter(self.withholds, found))
        pages = {file: name for file in found if (name := _page_name(file, languages))}
        causes = {name: file for file, name in sorted(pages.items()) if file in withheld}
        twins = {file for file, name in pages.items() if name in causes} - withheld
        findings = list(self._active(found - withheld))
        if lost := [lang for lang in languages if self.withholds(f"{FOLDER}/{lang}/")]:
            place = Place(f"{FOLDER}/{lost[0]}")
            findings.append(Finding("withheld-language", place, {"language": lost[0]}))
        for file in () if lost else twins:
            params = {"other": causes[pages[file]], "example": f"/*/{pages[file]}"}
            findings.append(Finding("withheld-translation", Place(file), params, Severity.WARNING))
        files = frozenset(file for file in found - withheld - twins if not is_spare(file))
        return Content(files, frozenset(withheld | twins), tuple(findings))

    def _leaks(self, file: str) -> bool:
        """Whether it is another name for something withheld."""
        real, home = Path(os.path.realpath(self.root / file)), os.path.realpath(self.root)
        if not real.is_relative_to(home):
            return False
        return self.withholds(real.relative_to(home).as_posix() + "/" * real.is_dir())

    def _active(self, files: set[str]) -> Iterator[Finding]:
        names = (file.removeprefix(f"{FOLDER}/") for file in files)
        return script_findings(self.root, FOLDER, names, self.settings.allow_scripts)


def _unlocalised(file: str) -> str:
    return file.split("/", 2)[-1] if file.count("/") > 1 else ""


def _page_name(file: str, languages: Sequence[str]) -> str:
    """What a page's versions have in common; nothing for any other file."""
    lang, _, name = file.removeprefix(f"{FOLDER}/").partition("/")
    return name if lang in languages and name.endswith(".md") else ""
