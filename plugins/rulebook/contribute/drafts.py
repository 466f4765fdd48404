"""Cells to a typed value, by the same converter that reads the book's files."""

import re
from collections.abc import Iterable, Iterator, Mapping
from dataclasses import dataclass, field
from typing import Any, get_origin

from rulebook.book.interface.forms import ID, Cells, Form, Question
from rulebook.contribute.columns import hint_at, is_within
from rulebook.core.findings import FieldPath, Finding, Place, Problem, RefusalError, errors_in
from rulebook.core.ids import id_problem, usable_id
from rulebook.core.schema import ADDED
from rulebook.core.text import Text, nearest
from rulebook.core.wording import MOST_OPTIONS_LISTED, Phrase, Words, phrase, suggestion
from rulebook.source.convert import INVALID, Converter
from rulebook.source.scalars import spelling, spellings
from rulebook.source.shelf import Shelf
from rulebook.source.yaml.nodes import ListNode, MapNode, Node, ScalarNode

# A list with nothing in it, where an empty cell would mean its default.
EMPTY = "[]"
# Likewise, a declared entry's text with nothing in it.
EMPTY_TEXT = '""'


class DraftError(Exception):
    """Each problem's path is that of a cell, or of the field that holds several."""

    def __init__(self, problems: Iterable[Problem]) -> None:
        self.problems = tuple(problems)
        super().__init__(", ".join(each.code for each in self.problems))


@dataclass(frozen=True)
class Draft:
    """A value that is sound in itself, and the file that it belongs in.

    Its texts may lack languages. `notes` say what was added to the answers.
    """

    id: str
    file: str
    value: Any
    notes: tuple[Phrase, ...] = field(default=(), metadata=ADDED)


def draft(form: Form[Any], given: Cells, shelf: Shelf, completing: bool = False) -> Draft:
    """`completing` adds what the value needs to pass its checks, such as an armour's effects."""
    cells = {path: text.strip() for path, text in given.items() if text.strip()}
    for asked in (each for each in form.questions if each.path in cells):
        text = cells[asked.path]
        cells[asked.path] = other_answer(asked, text, shelf.words) or text
    cells = dict(form.implied(cells))
    for path in [path for path, text in cells.items() if form.title and text == EMPTY_TEXT]:
        del cells[path]
        # Only a bare text may be empty.
        cells[path[:-1] if hint_at(form.dataset.schema, path[:-1]) is Text else path] = ""
    problems = []
    for question in form.questions:
        if question.options and question.path in cells:
            options, path = question.options(shelf, cells), question.path
            try:
                cells[path] = chosen(cells[path], options, hint_at(form.dataset.schema, path))
            except RefusalError as refusal:
                problems.append(Problem(refusal.problem.code, path, refusal.problem.params))
                break  # The next question's options may depend on this answer.
    key, folder = cells.pop(ID, ""), cells.pop((form.folder,), "")
    problems += _folder_problems(form, folder, shelf) if form.title and folder else ()
    if form.folder and not (folder or form.title):
        problems.insert(0, Problem("missing-field", (form.folder,)))
        del problems[1:]
    if key and (problem := id_problem(key, ID, is_page=True)):
        problems.append(problem)
    value, faults = converted(form.dataset.schema, cells, shelf)
    value, notes = form.completed(value, shelf) if completing and not faults else (value, ())
    if not faults and form.dataset.check:
        faults = errors_in(form.dataset.check(value, shelf))
    if problems or faults:
        raise DraftError([*problems, *faults])
    if not (key := key or usable_id(value.name.pick("en"))):
        raise DraftError([Problem("missing-field", ID)])
    return Draft(key, form.file(key, folder), form.finish(value, shelf), notes)


def other_answer(question: Question, text: str, words: Words) -> str | None:
    """The one of the question's `others` that `text` spells."""
    found = (it for it in question.others if text == it or spelling(text) in spellings(it, words))
    return next(found, None)


def _folder_problems(form: Form[Any], folder: str, shelf: Shelf) -> Iterator[Problem]:
    """A new folder is named as a file is."""
    if problem := id_problem(folder, (form.folder,)):
        start = form.file("", folder).removesuffix(".yml")
        if "/" in folder or not any(file.startswith(start) for file in shelf.files):
            yield problem


def chosen(text: str, options: Mapping[str, Text], hint: Any) -> str:
    """The id that `text` gives or names in any language; for a list, each of them."""
    known = {spelling(name): key for key, names in options.items() for name in names.values()}
    known |= {spelling(key): key for key in options}

    def one(name: str) -> str:
        if spelling(name) not in known:
            raise RefusalError("bad-value", text=name, fix=_offer(name, options))
        return known[spelling(name)]

    if get_origin(hint) is Mapping:
        return ", ".join(f"{one(name)} {value}" for name, value in _pairs(text))
    return ", ".join(map(one, _pieces(text) if get_origin(hint) is tuple else [text]))


def _offer(text: str, options: Mapping[str, Text]) -> Phrase:
    """The name that `text` shortens or is near; else every name, in the reader's language."""
    longer = [it for it in options.values() if any(is_within(text, name) for name in it.values())]
    if len(longer) == 1:
        return phrase("fix.did-you-mean", name=longer[0])
    names = [name for each in options.values() for name in each.values()]
    if nearest(text, [*names, *options]) or not 0 < len(options) <= MOST_OPTIONS_LISTED:
        return suggestion(text, [*names, *options])
    return phrase("fix.one-of", options=list(options.values()))


def converted(hint: Any, cells: Cells, shelf: Shelf) -> tuple[Any, list[Problem]]:
    """The value of type `hint` that the cells spell, if there are no problems."""
    paths: list[FieldPath] = []

    def node(path: FieldPath) -> Node:
        # A cell has no line or column, so its place is just its number in `paths`.
        place = Place("", len(paths))
        paths.append(path)
        if path in cells:
            return _cell_node(cells[path], hint_at(hint, path), place)
        steps = list(dict.fromkeys(each[len(path)] for each in cells if each[: len(path)] == path))
        if hint_at(hint, path) is Text:  # In the book's order, whatever the columns' is.
            steps = [each for each in dict.fromkeys([*shelf.languages, *steps]) if each in steps]
        if steps and isinstance(steps[0], int):
            if [cells[each] for each in cells if each[: len(path)] == path] == [EMPTY]:
                return ListNode(place, ())
            return ListNode(place, tuple(node((*path, step)) for step in sorted(steps)))
        pairs = tuple((ScalarNode(place, str(step), True), node((*path, step))) for step in steps)
        return MapNode(place, pairs, False)

    converter = Converter(shelf.languages, shelf.words, in_file=False)
    value = converter.convert(hint, node(()))
    problems = [as_problem(each, paths[each.place.line]) for each in errors_in(converter.findings)]
    return (None if value is INVALID else value), problems


def as_problem(finding: Finding, path: FieldPath) -> Problem:
    """What is missing is reported on the field around it, but has a cell of its own."""
    missing = {"missing-field": "field", "missing-language": "language"}.get(finding.code)
    if missing and path[-1:] != (finding.params[missing],):
        path = (*path, str(finding.params[missing]))
    return Problem(finding.code, path, finding.params, finding.severity, finding.repair)


def _cell_node(text: str, hint: Any, place: Place) -> Node:
    """One cell may hold a list, `a, b`, or a mapping, `a 1, b 2`."""

    def scalar(piece: str) -> ScalarNode:
        return ScalarNode(place, piece, True)

    if get_origin(hint) is tuple:
        return ListNode(place, tuple(map(scalar, [] if text == EMPTY else _pieces(text))))
    if get_origin(hint) is Mapping:
        return MapNode(place, tuple((scalar(k), scalar(v)) for k, v in _pairs(text)), False)
    return scalar(text)


def _pairs(text: str) -> list[tuple[str, str]]:
    split = (re.split(r"[\s:=]+(?=[^\s:=]+$)", piece) for piece in _pieces(text))
    return [(name, "".join(value)) for name, *value in split]


def _pieces(text: str) -> list[str]:
    return [piece.strip() for piece in re.split("[,;|]", text) if piece.strip()]


def label_of(path: FieldPath, labels: Mapping[FieldPath, str]) -> str | None:
    """The header or flag of the cell that holds the field at `path`, such as a list's entry."""
    around = (path[:length] for length in range(len(path), 0, -1))
    return next((labels[each] for each in around if each in labels), None)


def reworded(problem: Problem, scope: str, words: Words) -> dict[str, object]:
    """A problem's `cause` and `fix`. Where they speak of YAML, `SCOPE.CODE` has better words."""
    own, usual = f"{scope}.{problem.code}", f"finding.{problem.code}"
    cause, fix = (
        Phrase(own + end if own + end in words.texts else usual + end, problem.params)
        for end in ("", ".fix")
    )
    is_own = f"{own}.fix" in words.texts
    return {"cause": cause, "fix": fix if is_own else problem.params.get("fix") or fix}
