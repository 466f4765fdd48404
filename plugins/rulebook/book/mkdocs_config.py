"""What mkdocs.yml says of the book's files, for the commands that run without MkDocs."""

import os
from collections.abc import Iterator, Mapping
from dataclasses import dataclass
from pathlib import Path
from typing import Any

import yaml
from pathspec import GitIgnoreSpec
from yaml_env_tag import construct_env_tag  # type: ignore[import-untyped]

from rulebook.core.findings import Finding, FindingsError, Place
from rulebook.source.files import read_text

FILES = ("mkdocs.yml", "mkdocs.yaml")
# MkDocs leaves these out unless `exclude_docs` brings them back.
ALWAYS_EXCLUDED = GitIgnoreSpec.from_lines([".*", "/templates/"])


@dataclass(frozen=True)
class SiteSettings:
    """The patterns are relative to `content/`. `sources` are the other paths that a build reads."""

    excluded: GitIgnoreSpec | None = None
    drafts: GitIgnoreSpec | None = None
    allow_scripts: GitIgnoreSpec | None = None
    sources: tuple[Path, ...] = ()


class _Loader(yaml.SafeLoader):
    """It runs no code: a tag other than `!ENV` is some plugin's concern."""


_Loader.add_constructor("!ENV", construct_env_tag)
_Loader.add_multi_constructor("", lambda *_: None)


def read_site_settings(root: Path) -> SiteSettings:
    """Raises `FindingsError`: a guess at what is private would not do."""
    name = next((name for name in FILES if (root / name).exists()), None)
    layers = dict(_layers(root, name)) if name else {}

    def patterns(*path: str) -> GitIgnoreSpec | None:
        given = ((file, each) for file, layer in layers.items() for each in _under(layer, *path))
        file, value = next(given, ("", None))
        return patterns_of(value, path[-1], file)

    paths = (("docs_dir",), ("theme", "custom_dir"), ("hooks",))
    named = [each for layer in layers.values() for path in paths for each in _under(layer, *path)]
    flat = [it for each in named for it in (each if isinstance(each, list) else [each])]
    return SiteSettings(
        patterns("exclude_docs"),
        patterns("draft_docs"),
        patterns("plugins", "rulebook", "allow_scripts"),
        tuple(root / each for each in (*layers, *flat) if isinstance(each, str)),
    )


def patterns_of(value: object, field: str, file: str) -> GitIgnoreSpec | None:
    """Lines as in .gitignore: one text, or a list."""
    if value is None:
        return None
    lines: list[Any] = value if isinstance(value, list) else [value]
    try:
        return GitIgnoreSpec.from_lines("\n".join(lines).splitlines())
    except (TypeError, ValueError) as error:
        raise FindingsError([Finding("bad-patterns", Place(file), {"field": field})]) from error


def yaml_finding(error: yaml.YAMLError, file: str) -> Finding:
    mark = getattr(error, "problem_mark", None)
    place = Place(file, mark.line + 1, mark.column + 1) if mark else Place(file)
    return Finding("bad-yaml", place, {"detail": getattr(error, "problem", "")})


def _layers(root: Path, file: str) -> Iterator[tuple[str, Mapping[str, Any]]]:
    """The file, then each that it inherits from."""
    seen = set()
    while file not in seen:
        seen.add(file)
        try:
            layer = yaml.load(read_text(root / file, file, []), _Loader)
        except yaml.YAMLError as error:
            raise FindingsError([yaml_finding(error, file)]) from error
        except (ValueError, RecursionError) as error:
            raise FindingsError([Finding("bad-yaml", Place(file))]) from error
        layer = layer if isinstance(layer, dict) else {}
        yield file, layer
        if isinstance(parent := layer.get("INHERIT"), str):
            file = os.path.normpath(os.path.join(os.path.dirname(file), parent))


def _under(value: Any, *path: str) -> Iterator[Any]:
    """The values at `path`. MkDocs takes `plugins` as a mapping or as a list of them."""
    if not path:
        yield value
        return
    for each in value if isinstance(value, list) else [value]:
        if isinstance(each, dict) and path[0] in each:
            yield from _under(each[path[0]], *path[1:])
