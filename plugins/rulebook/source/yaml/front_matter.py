"""The block of YAML with which a Markdown file may open."""

import re
from collections.abc import Iterator, Mapping, Sequence
from dataclasses import dataclass, field

import yaml

from rulebook.core.findings import Finding, FindingsError, Place
from rulebook.source.files import checked
from rulebook.source.yaml import nodes

FIELD = re.compile(r"""(?:[\w.-]+|"[^"]*"|'[^']*')[ \t]*:(?:\s|$)|\{["']?\w+["']?:""")
USED = ("title", "nav_order", "weight")
NOTHING = ("", "~", "null", "Null", "NULL")


@dataclass(frozen=True)
class FrontMatter:
    """`length` counts its lines, with both rules. `values` has the fields that the book uses."""

    length: int = 0
    values: Mapping[str, str] = field(default_factory=dict)
    findings: tuple[Finding, ...] = ()


def front_matter(lines: Sequence[str], file: str) -> FrontMatter:
    if not lines or lines[0].rstrip() != "---":
        return FrontMatter()
    ends = (n for n, line in enumerate(lines) if n and line.rstrip() in ("---", "..."))
    end = next(ends, 0)
    block = lines[1 : end or 2]
    if end and not any(map(str.strip, block)):
        return FrontMatter(end + 1)
    if not _opens_with_a_field(block, is_closed=bool(end)):
        return FrontMatter()
    if not end:
        return FrontMatter(findings=(Finding("open-front-matter", Place(file)),))
    values, findings = {}, []
    try:
        for name, event in _fields("\n".join(block)):
            if isinstance(event, yaml.ScalarEvent):
                if event.style or event.value not in NOTHING:
                    # An escape can write any character.
                    values[name] = checked(" ".join(event.value.split()), file)
            else:
                place = Place(file, event.start_mark.line + 2 if event.start_mark else 1)
                findings.append(Finding("front-matter-field", place, {"field": name}))
    except yaml.YAMLError as error:
        mark = getattr(error, "problem_mark", None)
        place = Place(file, min(mark.line + 2, end), mark.column + 1) if mark else Place(file)
        findings.append(Finding("bad-front-matter", place))
    except FindingsError as error:
        findings += error.findings
    except RecursionError:
        findings.append(Finding("too-deep", Place(file), {"limit": nodes.MOST_DEPTH}))
    return FrontMatter(end + 1, values, tuple(findings))


def _opens_with_a_field(block: Sequence[str], is_closed: bool) -> bool:
    """Prose after a rule may have a colon too, but it has a blank line or a title, and capitals."""
    written = (line.strip() for line in block)
    first = next((line for line in written if line and not line.startswith("#")), "")
    if not FIELD.match(first):
        return False
    return not first[0].isupper() or (is_closed and first == block[0].strip())


def _fields(text: str) -> Iterator[tuple[str, yaml.Event]]:
    """The first event of each value that the book uses. Nothing is built, so no alias is copied."""
    depth, name = 0, None
    for event in yaml.parse(text, nodes.LOADER):
        if depth == 1 and isinstance(event, yaml.NodeEvent):
            if name is not None and name in USED:
                yield name, event
            name = getattr(event, "value", "") if name is None else None
        depth += isinstance(event, yaml.CollectionStartEvent)
        depth -= isinstance(event, yaml.CollectionEndEvent)
        if depth > nodes.MOST_DEPTH:
            raise RecursionError
