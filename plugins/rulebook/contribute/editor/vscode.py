"""The files that let VS Code complete and check the book's YAML."""

import json
from collections.abc import Iterable
from pathlib import Path
from typing import Any

from rulebook.book.interface.game import Part
from rulebook.contribute.editor import yaml_tags
from rulebook.contribute.editor.schemas import Schemas, typed_datasets
from rulebook.core.findings import FindingsError, Place
from rulebook.source.files import read_text

FOLDER = "schemas"
SUFFIX = ".schema.json"
SETTINGS = ".vscode/settings.json"
EXTENSIONS = ".vscode/extensions.json"
YAML_EXTENSION = "redhat.vscode-yaml"


def outdated_files(
    root: Path, schemas: Schemas, declared: Iterable[Part] = ()
) -> dict[str, str | None]:
    """What each file that is out of date should hold: nothing, if it should be gone."""
    wanted: dict[str, str | None] = {}
    bound = {}
    for name, dataset in typed_datasets(declared).items():
        file = f"{FOLDER}/{name}{SUFFIX}"
        text = _json(schemas.of_dataset(dataset))
        if not (root / file).is_file() or _lines(root / file) != text.encode().splitlines():
            wanted[file] = text
        pattern = f"data/{dataset.pattern.removesuffix('.yml')}"
        bound[f"./{file}"] = [f"{pattern}.yml", f"{pattern}.yaml"]
    settings = _read(root, SETTINGS)
    before = settings.get("yaml.schemas", {})
    ours = [key for key in before if key.startswith(f"./{FOLDER}/") and key.endswith(SUFFIX)]
    # Only what an earlier run bound is removed: other files in the folder are not ours.
    for key in ours:
        if key not in bound and key.count("/") == 2 and "\\" not in key and (root / key).is_file():
            wanted[key.removeprefix("./")] = None
    after = {key: value for key, value in before.items() if key not in ours} | bound
    own = settings.get(yaml_tags.SETTING, [])
    tags = own + [each for each in dict.fromkeys(yaml_tags.tags_of(root)) if each not in own]
    if (after, tags) != (before, own):
        wanted[SETTINGS] = _json(settings | {"yaml.schemas": after, yaml_tags.SETTING: tags})
    if not (root / EXTENSIONS).exists():
        wanted[EXTENSIONS] = first_settings()[EXTENSIONS]
    return wanted


def first_settings() -> dict[str, str]:
    """A new book's `.vscode/`, so that its mkdocs.yml is not flagged before it has schemas."""
    return {
        SETTINGS: _json({yaml_tags.SETTING: yaml_tags.USUAL_TAGS}),
        EXTENSIONS: _json({"recommendations": [YAML_EXTENSION]}),
    }


def _lines(path: Path) -> list[bytes]:
    """Git may have changed the line ends."""
    return path.read_bytes().splitlines()


def _read(root: Path, file: str) -> dict[str, Any]:
    """Settings with comments are refused, since writing them back would lose the comments."""
    if not (root / file).exists():
        return {}
    try:
        settings = json.loads(read_text(root / file, file, []).strip() or "{}")
    except json.JSONDecodeError as error:
        place = Place(file, error.lineno, error.colno)
        raise FindingsError.of("bad-editor-settings", place) from error
    kinds = {"yaml.schemas": dict, yaml_tags.SETTING: list}
    if not isinstance(settings, dict) or not all(
        isinstance(settings.get(key, kind()), kind) for key, kind in kinds.items()
    ):
        raise FindingsError.of("bad-editor-settings", Place(file))
    return settings


def _json(value: object) -> str:
    return json.dumps(value, indent=2, ensure_ascii=False) + "\n"
