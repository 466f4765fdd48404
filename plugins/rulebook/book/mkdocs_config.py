"""mkdocs.yml, read once by MkDocs's own loader, for the commands that do not run MkDocs."""

import os
from collections.abc import Iterable, Iterator, Sequence
from dataclasses import dataclass
from pathlib import Path
from typing import IO, Any

import yaml
from mkdocs.exceptions import ConfigurationError
from mkdocs.utils.yaml import get_yaml_loader, yaml_load
from pathspec import GitIgnoreSpec

from rulebook.core.findings import Finding, FindingsError, Place
from rulebook.source.files import read_text
from rulebook.source.yaml.nodes import ListNode, MapNode, Node, ScalarNode

FILES = ("mkdocs.yml", "mkdocs.yaml", "properdocs.yml", "properdocs.yaml")
# MkDocs leaves these out unless `exclude_docs` brings them back.
ALWAYS_EXCLUDED = GitIgnoreSpec.from_lines([".*", "/templates/"])


@dataclass(frozen=True)
class SiteSettings:
    """`docs_dir` is relative to the book's root, and the patterns are relative to it.

    `sources` are the other paths that a build reads. `own_theme` says that the theme is `rulebook`.
    """

    excluded: GitIgnoreSpec | None = None
    drafts: GitIgnoreSpec | None = None
    allow_scripts: GitIgnoreSpec | None = None
    sources: tuple[Path, ...] = ()
    docs_dir: str = "docs"
    directory_urls: bool = True
    own_theme: bool = False


# What MkDocs's loader raises for YAML that is not a mapping of settings.
NOT_SETTINGS = (AttributeError, TypeError, ValueError)
# A value as one of the files writes it.
Written = tuple[str, yaml.Node]


@dataclass(frozen=True)
class MkdocsConfig:
    """`values` are merged as MkDocs merges them. `files` holds the file, then those it inherits."""

    root: Path
    values: object
    files: tuple[Written, ...]

    def get(self, *path: str) -> Any:
        """MkDocs takes `plugins` as a mapping or as a list of them, and so does this."""
        value = self.values
        for step in path:
            holders = value if isinstance(value, list) else [value]
            value = next((it[step] for it in holders if isinstance(it, dict) and step in it), None)
        return value

    def node(self, *path: str) -> Node:
        """The value at `path`, each part placed in the file that gives it."""
        written = self._written(*path)
        try:
            return _node(self.get(*path), written, Place(FILES[0]))
        except RecursionError:  # An alias within its own anchor.
            raise FindingsError.of("yaml-extras", _place(written[0])) from None

    def site_settings(self) -> SiteSettings:
        """Raises `FindingsError`: a guess at what is private would not do."""

        def patterns(*path: str) -> GitIgnoreSpec | None:
            file = next((file for file, _ in self._written(*path)), FILES[0])
            return patterns_of(self.get(*path), path[-1], file)

        named = (self.get("docs_dir"), self.get("theme", "custom_dir"), self.get("hooks"))
        paths = [file for file, _ in self.files]
        paths += [it for each in named for it in (each if isinstance(each, list) else [each])]
        return SiteSettings(
            patterns("exclude_docs"),
            patterns("draft_docs"),
            patterns("plugins", "rulebook", "allow_scripts"),
            tuple(self.root / each for each in paths if isinstance(each, str)),
            self._docs_dir(),
            self.get("use_directory_urls") is not False,
            "rulebook" in (self.get("theme"), self.get("theme", "name")),
        )

    def _docs_dir(self) -> str:
        """MkDocs reads it from the main file's folder, even if it is inherited."""
        value = self.get("docs_dir")
        if value is not None and not (isinstance(value, str) and "\0" not in value):
            written = self._written("docs_dir")
            raise FindingsError.of(
                "bad-docs-dir", _place(written[0]) if written else Place(FILES[0])
            )
        return relative_folder(self.root, "docs" if value is None else value)

    def _written(self, *path: str) -> Sequence[Written]:
        found: Sequence[Written] = self.files
        for step in path:
            found = [(file, value) for file, _, value in _fields(found, step)]
        return found


def relative_folder(root: Path, folder: str) -> str:
    """`folder`, which may be absolute, as `SiteSettings.docs_dir` has it."""
    ways = (os.path.relpath(os.path.join(it, folder), it) for it in (root, os.path.realpath(root)))
    return Path(min(ways, key=len)).as_posix()


def read_mkdocs_config(root: Path) -> MkdocsConfig:
    """Raises `FindingsError`."""
    name = next((name for name in FILES if (root / name).exists()), None)
    if name is None:
        return MkdocsConfig(root, {}, ())
    files: dict[str, yaml.Node] = {}

    class Loader(yaml.SafeLoader):
        """It keeps each file's nodes, and runs no code: other tags are some plugin's concern."""

        def __init__(self, stream: IO[bytes]) -> None:
            file = Path(os.path.relpath(stream.name, root)).as_posix()
            if file in files:
                raise RecursionError
            files[file] = yaml.MappingNode("", [])
            super().__init__(read_text(root / file, file, []))

        def flatten_mapping(self, node: yaml.MappingNode) -> None:
            """A field that `<<` brings in, and that the mapping overrides, is not a repeat."""
            own = [*node.value]
            super().flatten_mapping(node)
            merged = {pair[0].value: pair for pair in node.value}
            kept = [pair for pair in merged.values() if pair not in own]
            node.value = kept + [pair for pair in node.value if pair in own]

        def construct_document(self, node: yaml.Node) -> Any:
            files[[*files][-1]] = node
            return super().construct_document(node)

    Loader.add_multi_constructor("", lambda *_: None)
    try:
        with (root / name).open("rb") as stream:
            values = yaml_load(stream, get_yaml_loader(Loader))
    except (ConfigurationError, OSError, RecursionError, *NOT_SETTINGS) as error:
        raise FindingsError([_fault(error, [*files.items()][-1:], name)]) from error
    return MkdocsConfig(root, values, tuple(files.items()))


def _fault(error: Exception, last: Sequence[Written], name: str) -> Finding:
    """`last` holds the file that was being read. If it was read whole, its `INHERIT` is wrong."""
    file = last[0][0] if last else name
    if isinstance(cause := error.__context__, yaml.YAMLError):
        mark = getattr(cause, "problem_mark", None)
        place = Place(file, mark.line + 1, mark.column + 1) if mark else Place(file)
        return Finding("bad-yaml", place, {"detail": getattr(cause, "problem", "")})
    for _, _, parent in () if isinstance(error, ValueError) else _fields(last, "INHERIT"):
        return Finding("bad-inherit", _place((file, parent)))
    if isinstance(error, OSError):
        return Finding("unreadable-file", Place(file), {"reason": error.strerror})
    return Finding("bad-yaml", Place(file))


def patterns_of(value: object, field: str, file: str) -> GitIgnoreSpec | None:
    """Lines as in .gitignore: one text, or a list."""
    if value is None:
        return None
    lines: list[Any] = value if isinstance(value, list) else [value]
    try:
        return GitIgnoreSpec.from_lines("\n".join(lines).splitlines())
    except (TypeError, ValueError) as error:
        raise FindingsError.of("bad-patterns", Place(file), field=field) from error


def _fields(written: Iterable[Written], name: str) -> Iterator[tuple[str, yaml.Node, yaml.Node]]:
    """Each file, key and value that writes the field `name`. The one that counts comes first."""
    for file, node in written:
        for each in node.value if isinstance(node, yaml.SequenceNode) else [node]:
            pairs = each.value if isinstance(each, yaml.MappingNode) else []
            yield from ((file, key, value) for key, value in pairs[::-1] if key.value == name)


def _node(value: Any, written: Sequence[Written], place: Place) -> Node:
    """`place` serves for what no file writes out, such as a list that `!ENV` gives."""
    place = _place(written[0]) if written else place
    typed = [(file, node) for file, node in written[:1] if not node.tag.startswith("!")]
    if isinstance(value, dict):
        pairs = []
        for name, each in value.items():
            found = list(_fields(written, str(name)))
            child = _node(each, [(file, node) for file, _, node in found], place)
            # A field that one file repeats is kept twice, for the converter to report.
            keys = [_place((file, key)) for file, key, _ in found if file == found[0][0]]
            pairs += [(ScalarNode(at, str(name), False), child) for at in keys[::-1] or [place]]
        return MapNode(place, tuple(pairs), False)
    if isinstance(value, list):
        lists = (each for each in typed if isinstance(each[1], yaml.SequenceNode))
        items = [(file, item) for file, node in lists for item in node.value]
        return ListNode(
            place, tuple(_node(v, items[n : n + 1], place) for n, v in enumerate(value))
        )
    if typed and isinstance(node := typed[0][1], yaml.ScalarNode):
        return ScalarNode(place, node.value, bool(node.style))
    return ScalarNode(place, "" if value is None else str(value), False)


def _place(written: Written) -> Place:
    file, node = written
    return Place(file, node.start_mark.line + 1, node.start_mark.column + 1)
