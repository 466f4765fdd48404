"""Which of the changed files can run code: in a build, in CI, in an editor or in a browser.

Nothing here needs the book to be sound, and nothing is imported or run.
"""

import os
import posixpath
import re
from collections import defaultdict
from collections.abc import Iterator
from contextlib import suppress
from dataclasses import dataclass

import yaml
from pathspec import GitIgnoreSpec

from rulebook.book.content import FOLDER, is_markdown
from rulebook.book.mkdocs_config import FILES
from rulebook.checks.active_content import ACTIVE_ELEMENTS, DRAWINGS, PAGES
from rulebook.contribute.diff.review.changed_files import (
    LINK,
    PROGRAM,
    SUBMODULE,
    ChangedFile,
    Repository,
)
from rulebook.source.files import decoded
from rulebook.source.listing import theme_files

# Each reason is worded as `diff.code.REASON`. The patterns are as in .gitignore, in lower case.
PATTERNS = {
    "workflow": """**/.github/** !**/.github/*.md !**/.github/issue_template/*.yml action.yml
        action.yaml .ci/ .circleci/ .forgejo/ .gitea/ .gitlab-ci.yml .readthedocs.y*ml
        netlify.toml vercel.json""",
    "hook": ".githooks/ .husky/ .pre-commit-config.y*ml",
    "settings": " ".join(FILES),
    "theme": "",
    "tooling": """pyproject.toml setup.cfg tox.ini pytest.ini pip.conf constraints*.txt
        requirements*.txt requirements*.in environment.y*ml uv.lock uv.toml poetry.lock pipfile*
        package.json package-lock.json .npmrc makefile justfile dockerfile .envrc .gitmodules
        .gitattributes .vscode/ *.code-workspace .idea/ .devcontainer/ .devcontainer.json
        .venv/ *.dist-info/ *.egg-info/""",
    "program": """*.py *.pyc *.pyd *.pyw *.pth *.whl *.ipynb *.so *.dll *.exe *.sh *.bash *.bat
        *.cmd *.ps1 *.typ""",
    "browser": " ".join(f"*{each}" for each in (*PAGES, ".js", ".mjs", ".cjs", ".wasm")),
    "link": "",
}
# The setting of mkdocs.yml that names such paths, and those that are such in any book.
NAMED_BY = {"hook": "hooks", "settings": "INHERIT", "theme": "custom_dir", "docs": "docs_dir"}
USUAL = {"theme": ("overrides",), "program": ("plugins",), "docs": (FOLDER, "docs")}
# MkDocs publishes the HTML of an ordinary page as it is written.
ACTIVE_MARKUP = re.compile(
    rf"(?i)<(?:{'|'.join(ACTIVE_ELEMENTS)})\b|[\s/\"':{{]on[a-z]{{3,}}\s*=|(?:java|vb)script:"
)


@dataclass(frozen=True)
class Flag:
    reason: str
    file: ChangedFile


def flags_of(repository: Repository) -> tuple[Flag, ...]:
    """By reason. A file that was renamed counts under either name."""
    judge = _Judge(repository)
    flags = (Flag(reason, it) for it in repository.changed if (reason := judge.reason(it)))
    return tuple(sorted(flags, key=lambda flag: list(PATTERNS).index(flag.reason)))


class _Judge:
    def __init__(self, repository: Repository) -> None:
        self._repository = repository
        self._patterns = {key: GitIgnoreSpec.from_lines(it.split()) for key, it in PATTERNS.items()}
        self._paths = _named_paths(repository)

    def reason(self, file: ChangedFile) -> str:
        names = [each.lower() for each in file.names]
        for reason, patterns in self._patterns.items():
            if any(patterns.match_file(it) or self._is_under(it, reason) for it in names):
                return reason
        if {LINK, SUBMODULE} & {*file.modes}:
            return "link"
        if any(self._is_under(it.lower(), "docs") and self._is_active(it) for it in file.names):
            return "browser"
        return "program" if PROGRAM in file.modes and not any(map(_is_prose, names)) else ""

    def _is_under(self, name: str, reason: str) -> bool:
        return any(it == "." or f"{name}/".startswith(f"{it}/") for it in self._paths[reason])

    def _is_active(self, name: str) -> bool:
        if not is_markdown(name):
            return name.lower().endswith(DRAWINGS)
        texts = (decoded(each).text for each in self._repository.versions(name))
        return any(map(ACTIVE_MARKUP.search, texts))


def _is_prose(name: str) -> bool:
    """Some disks mark every file as a program."""
    return is_markdown(name) or name.endswith((".yml", ".yaml"))


def _named_paths(repository: Repository) -> dict[str, set[str]]:
    """What either side's settings name, and wherever the links among those lead."""
    found = defaultdict(set, {key: {*map(repository.from_top, it)} for key, it in USUAL.items()})
    found["program"].add("plugins")
    files = [repository.from_top(each) for each in FILES]
    for file in files:
        for key, value in (it for raw in repository.versions(file) for it in _settings(raw)):
            if key != NAMED_BY["settings"]:
                for reason in (it for it, setting in NAMED_BY.items() if setting == key):
                    found[reason].add(repository.from_top(value))
                continue
            parent = posixpath.normpath(posixpath.join(posixpath.dirname(file), value))
            files += [parent] if parent not in files else []
    found["settings"].update(files)
    top = repository.top.resolve()
    for reason in ("hook", "settings", "theme"):
        inside = [each for each in found[reason] if not each.startswith("..")]
        ends = [top / each for each in inside]
        ends += (it.target for each in inside for it in theme_files(top, each) if it.target)
        found[reason].update(repository.from_top(os.path.realpath(each)) for each in ends)
    return defaultdict(set, {key: {it.lower() for it in each} for key, each in found.items()})


def _settings(raw: bytes) -> Iterator[tuple[str, str]]:
    """Each path under a key of `NAMED_BY`, at any depth, so that no anchor or `!ENV` hides one."""
    pending: list[tuple[str, yaml.Node | None]] = []
    with suppress(yaml.YAMLError, RecursionError):
        pending.append(("", yaml.compose(decoded(raw).text, yaml.BaseLoader)))
    seen = set()
    while pending:
        key, node = pending.pop()
        if (key, id(node)) in seen:
            continue
        seen.add((key, id(node)))
        if isinstance(node, yaml.MappingNode):
            pending += ((str(it.value), value) for it, value in node.value if type(it.value) is str)
        elif isinstance(node, yaml.SequenceNode):
            pending += ((key, each) for each in node.value)
        elif node and key in NAMED_BY.values() and node.value and "\0" not in node.value:
            yield key, node.value
