"""What the reader of a book's files has to say of a file that a tool has just written."""

from dataclasses import dataclass, field, replace
from pkgutil import resolve_name

from rulebook.core.bridge import spoken
from rulebook.core.findings import FindingsError, Problem, Severity
from rulebook.core.schema import ADDED
from rulebook.core.wording import Phrase, phrase
from rulebook.source.browser_files import write_yaml
from rulebook.source.convert import Converter
from rulebook.source.files import checked
from rulebook.source.yaml.nodes import parse


@dataclass(frozen=True)
class Written:
    """`notes` are no faults. It `is_withheld` while it lacks a language that the book requires."""

    yaml: str
    problems: list[Problem]
    notes: tuple[Phrase, ...] = field(default=(), metadata=ADDED)
    is_withheld: bool = field(default=False, metadata=ADDED)


def written(schema: str, value: object, lang: str = "", all_languages: bool = False) -> Written:
    """`lang` is the page's. A language that a text lacks is a fault only with `all_languages`."""
    text = write_yaml(schema, value)
    found = proofread(schema, text)
    lacks = [each for each in found if each.code == "missing-language"]
    problems = [each for each in found if each not in lacks]
    blanks = [each for each in lacks if each.severity is Severity.ERROR]
    if lang and any(each.path[0] == "name" for each in blanks):
        blanks = [each for each in blanks if each.path[0] != "name"]
        blanks.insert(0, Problem("missing-name", ("name", lang)))
    awaited = [each for each in lacks if each.severity is Severity.WARNING]
    if all_languages and awaited:
        errors = [replace(each, severity=Severity.ERROR) for each in awaited]
        return Written(text, [*blanks, *errors, *problems], is_withheld=True)
    return Written(text, [*blanks, *problems], (phrase("draft.awaits"),) if awaited else ())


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
