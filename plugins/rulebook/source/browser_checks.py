"""What the reader of a book's files has to say of a file that a tool has just written."""

from dataclasses import dataclass
from pkgutil import resolve_name

from rulebook.core.bridge import spoken
from rulebook.core.findings import FindingsError, Problem
from rulebook.source.browser_files import write_yaml
from rulebook.source.convert import Converter
from rulebook.source.files import checked
from rulebook.source.yaml.nodes import parse


@dataclass(frozen=True)
class Written:
    yaml: str
    problems: list[Problem]


def written(schema: str, value: object) -> Written:
    text = write_yaml(schema, value)
    return Written(text, proofread(schema, text))


def proofread(schema: str, text: str) -> list[Problem]:
    """Each finding with the path of its field in place of a line, so that a form can point at it.

    `schema` names a dataclass as `package.module:Class`.
    """
    converter = Converter(*spoken())
    try:
        root = parse(checked(text, ""), "")
        converter.convert(resolve_name(schema), root)
    except FindingsError as error:
        converter.findings += error.findings
    paths = {place: path for path, place in converter.places.items()}
    problems = []
    for each in converter.findings:
        path = paths.get(each.place, ())
        if each.code == "missing-language":
            path = (*path, str(each.params["language"]))
        problems.append(Problem(each.code, path, each.params, each.severity))
    return problems
