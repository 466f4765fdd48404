"""The one door through which the browser's worker calls an engine."""

import json
from collections.abc import Callable
from dataclasses import is_dataclass
from functools import cache, lru_cache, partial
from importlib import import_module
from typing import Any, get_args, get_origin, get_type_hints

from rulebook.core.findings import Finding, Problem
from rulebook.core.json_values import from_plain, to_plain
from rulebook.core.schema import construct, fields_of
from rulebook.core.text import Text
from rulebook.core.wording import Phrase, Words

FAULTS = (Problem, Finding)


def call(module: str, function: str, arguments: str, lang: str) -> str:
    """Call a function with JSON keyword arguments, typed by its annotations; answer in JSON.

    In the answer a `Phrase` is its words in `lang`, and a `Problem` or a `Finding` gains its
    `message` and `hint`.
    """
    target, hints = _function(module, function)
    typed = {
        name: _converted(hints[name], (module, function, name), each)
        for name, each in json.loads(arguments).items()
    }
    return json.dumps(to_plain(target(**typed), partial(_worded, lang)))


@cache
def spoken() -> tuple[tuple[str, ...], Words]:
    """The book's languages and phrases, which the site packs beside this module."""
    from pkgutil import get_data

    packed = json.loads(get_data("rulebook.core", "words.json") or "")
    texts = {key: Text(versions) for key, versions in packed["texts"].items()}
    return tuple(packed["languages"]), Words(texts)


@cache
def _function(module: str, name: str) -> tuple[Callable[..., object], dict[str, Any]]:
    target = getattr(import_module(module), name)
    return target, get_type_hints(target)


def _converted(hint: Any, parameter: tuple[str, str, str], value: object) -> object:
    """Functions that take the same class share its values. Other hints may not be hashable."""
    if not isinstance(value, dict | list):
        return from_plain(hint, value)
    return _typed(hint if isinstance(hint, type) else parameter, json.dumps(value))


@lru_cache(maxsize=64)
def _typed(kind: type | tuple[str, str, str], text: str) -> object:
    """A tool sends the same rules with every call, and typing them is most of a call's work."""
    hint = _function(*kind[:2])[1][kind[2]] if isinstance(kind, tuple) else kind
    value = json.loads(text)
    if not (isinstance(hint, type) and is_dataclass(hint) and isinstance(value, dict)):
        return from_plain(hint, value)
    return construct(hint, {key: _field(hint, key, json.dumps(value[key])) for key in value})


@lru_cache(maxsize=256)
def _field(schema: type, name: str, text: str) -> object:
    """Rules that differ in one field, such as the items that a sheet names, share the others."""
    hint, value = fields_of(schema)[name].hint, json.loads(text)
    if get_origin(hint) is tuple and isinstance(value, list) and is_dataclass(get_args(hint)[0]):
        return tuple(_member(get_args(hint)[0], json.dumps(each)) for each in value)
    return from_plain(hint, value)


@lru_cache(maxsize=128)
def _member(schema: type, text: str) -> object:
    """Lists that differ in one member, such as the fighters after a blow, share the others."""
    return from_plain(schema, json.loads(text))


def _worded(lang: str, value: object) -> object:
    if isinstance(value, Phrase):
        return spoken()[1].say(value, lang)
    if not isinstance(value, FAULTS):
        return value
    key = f"finding.{value.code}"
    where = {"path": value.path} if isinstance(value, Problem) else vars(value.place)
    return where | {
        "code": value.code,
        "severity": value.severity,
        "message": Phrase(key, value.params),
        "hint": value.params.get("fix") or Phrase(f"{key}.fix", value.params),
    }
