"""The one door through which the browser's worker calls an engine."""

import json
from importlib import import_module
from typing import get_type_hints

from rulebook.core.plain import from_plain, to_plain


def call(module: str, function: str, arguments: str) -> str:
    """Call a function with JSON keyword arguments, typed by its annotations; answer in JSON."""
    target = getattr(import_module(module), function)
    hints = get_type_hints(target)
    typed = {name: from_plain(hints[name], each) for name, each in json.loads(arguments).items()}
    return json.dumps(to_plain(target(**typed)))
