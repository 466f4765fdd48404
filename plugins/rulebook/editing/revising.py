"""A file's text for a new value, disturbing as little as possible of what someone wrote."""

import re
from typing import Any

from rulebook.core.schema import fields_of
from rulebook.core.writing import to_yaml
from rulebook.source.shelf import Entry

# Where a field starts in a file that is laid out in the usual way.
FIELD_START = re.compile(r"^(?=[^\s#-])", re.MULTILINE)
COMMENT = re.compile(r"^#.*\n|(?<=[ \t])# .*\n", re.MULTILINE)


def revised(text: str, entry: Entry[Any], value: object) -> str:
    """The fields that stay the same keep their lines, and the comments of the rest stay above."""
    text = text.rstrip("\n") + "\n"
    head, *chunks = FIELD_START.split(text)
    written: dict[str, str] = {}
    line = head.count("\n") + 1
    for chunk in chunks:
        lines = range(line, line := line + chunk.count("\n"))
        names = [p[0] for p, place in entry.places.items() if len(p) == 1 and place.line in lines]
        if len(names) == 1:
            written[str(names[0])] = chunk
    if not len(chunks) == len(written) == sum(len(path) == 1 for path in entry.places):
        return _comments(text) + to_yaml(value)
    was, now = _by_field(entry.value), _by_field(value)
    order = list(written)
    schema: type = type(value)
    canonical = list(fields_of(schema))
    for name in now:
        if name not in order:
            later = (each for each in order if canonical.index(each) > canonical.index(name))
            order.insert(next(map(order.index, later), len(order)), name)
    return head + "".join(
        written[name]
        if name in written and was.get(name) == now.get(name)
        else _comments(written.get(name, "")) + now.get(name, "")
        for name in order
    )


def _by_field(value: object) -> dict[str, str]:
    return {chunk.partition(":")[0]: chunk for chunk in FIELD_START.split(to_yaml(value))[1:]}


def _comments(text: str) -> str:
    return "".join(COMMENT.findall(text))
