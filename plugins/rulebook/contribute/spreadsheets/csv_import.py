"""A spreadsheet's rows to the book's files: all of them, or none."""

from collections.abc import Mapping
from contextlib import suppress
from dataclasses import dataclass, replace
from functools import cached_property, partial
from pathlib import Path
from posixpath import dirname
from typing import Any

from rulebook.book.interface.forms import ID, Cells, Form
from rulebook.book.workspace import Workspace
from rulebook.contribute.columns import Columns
from rulebook.contribute.drafts import Draft, DraftError, draft, label_of, reworded
from rulebook.contribute.file_update import revised
from rulebook.contribute.spreadsheets.cell_damage import CellDamage, blaming_dates
from rulebook.contribute.spreadsheets.cell_warnings import CellWarnings
from rulebook.contribute.spreadsheets.csv_export import cells_of
from rulebook.contribute.spreadsheets.csv_reader import read_sheet
from rulebook.contribute.spreadsheets.sheet import Row, cell_name
from rulebook.contribute.spreadsheets.translated_cells import (
    differs_only_in_languages,
    is_same_name,
    translations,
)
from rulebook.contribute.trial_run import Edits, rehearse
from rulebook.core.findings import (
    FieldPath,
    Finding,
    FindingsError,
    Problem,
    Severity,
    errors_in,
    has_errors,
    in_order,
)
from rulebook.core.wording import phrase
from rulebook.source.entry import Entry
from rulebook.source.files import read_bytes
from rulebook.source.saving import Write, in_book, save_all
from rulebook.source.yaml.edits import repaired
from rulebook.source.yaml.writer import to_yaml

FORMER_IDS = ("former_ids",)


@dataclass(frozen=True)
class Imported:
    added: tuple[str, ...]
    changed: tuple[str, ...]
    unchanged: int
    warnings: tuple[Finding, ...]


@dataclass(frozen=True)
class _Planned:
    row: Row
    draft: Draft
    old: Entry[Any] | None

    @property
    def is_unchanged(self) -> bool:
        old = self.old
        return old is not None and (old.file, old.value) == (self.draft.file, self.draft.value)


class Importer:
    """`defaults` are the cells of a new entry that its row leaves empty, such as the setting.

    `tab` names a workbook's sheet.
    """

    def __init__(
        self,
        workspace: Workspace,
        form: Form[Any],
        path: Path,
        defaults: Cells,
        encoding: str = "",
        tab: str = "",
    ) -> None:
        self.workspace, self.form, self.defaults = workspace, form, defaults
        self.shelf = workspace.shelf
        self.entries = self.shelf.all(form.dataset)
        self.files = {key: file for file, key in self.shelf.files_of(form.dataset).items()}
        self.faulty = {each.place.file for each in errors_in(self.shelf.findings)}
        self.columns = Columns(form, self.shelf)
        self.findings: list[Finding] = []
        self.sheet = read_sheet(path, self.columns, workspace.lang, self.findings, encoding, tab)
        self.warnings = CellWarnings()
        self.damage = CellDamage(form.dataset.schema, self.sheet.code_page, self.warnings)
        self.listed = {row.cells.get(ID) for row in self.sheet.rows}

    def run(self, dry_run: bool) -> Imported:
        planned = self._plan()
        due = {each.draft.file: each for each in planned if not each.is_unchanged}
        edits: dict[str, bytes | None] = {each.old.file: None for each in due.values() if each.old}
        edits |= {file: self._content(each) for file, each in due.items()}
        if edits:
            problems, elsewhere = rehearse(self.workspace, self.form.dataset, edits)
            if self.form.title and (repriced := self._repriced(edits, due, problems, elsewhere)):
                edits |= repriced
                problems, elsewhere = rehearse(self.workspace, self.form.dataset, edits)
            self.findings += elsewhere
            for file, each in due.items():
                self._report(each.row, *problems.get(file, ()))
                for note in each.draft.notes:
                    self.warnings.note(each.row, note)
        self.findings += self.warnings.findings(self._header)
        if has_errors(self.findings):
            raise FindingsError(in_order(self.findings))
        if not dry_run:
            save_all([self._write(file, edits, due.get(file)) for file in edits])
        added = tuple(file for file, each in due.items() if not each.old)
        changed = tuple(file for file, each in edits.items() if each and file not in added)
        return Imported(added, changed, len(planned) - len(due), in_order(self.findings))

    def _repriced(
        self,
        edits: Edits,
        due: Mapping[str, _Planned],
        problems: Mapping[str, list[Problem]],
        elsewhere: list[Finding],
    ) -> dict[str, bytes]:
        """A price may rest on other rows, and other entries' prices on these. One that a row
        gives is never changed."""
        given = {
            file
            for file, it in due.items()
            if any(path[0] == "price" and text for path, text in it.row.cells.items())
        }
        repairs = [
            (file, it.repair) for file, own in problems.items() for it in own if file not in given
        ]
        repairs += ((each.place.file, each.repair) for each in elsewhere)
        root = self.workspace.root
        for file, _ in repairs:
            if file not in edits and file not in self.shelf.raw:
                self.shelf.raw[file] = read_bytes(root / file, file)
        return {
            file: repaired(edits.get(file) or self.shelf.raw[file], file, repair)
            for file, repair in repairs
            if repair
        }

    def _plan(self) -> list[_Planned]:
        planned: list[_Planned] = []
        rows: dict[str, int] = {}
        for row in self.sheet.rows:
            try:
                each = self._plan_row(row)
            except DraftError as error:
                self._report(row, *error.problems)
                continue
            for key in {each.draft.id, *([each.old.id] if each.old else [])}:
                if rows.setdefault(key, row.number) != row.number:
                    self._report(row, Problem("repeated-row", ID, {"id": key, "other": rows[key]}))
                    break
            else:
                planned.append(each)
        return planned

    def _plan_row(self, row: Row) -> _Planned:
        old = self._meant(row)
        made = self._draft(self._cells(row, old), old)
        if not row.cells.get(ID) and (old := self._translated(made)):
            made = self._draft(self._cells(row, old, clears=False), old)
        if (same := old or self.entries.get(made.id)) and self._is_respelt(same.value, made.value):
            made = replace(made, value=same.value)
        if old is None and made.id in self.files:
            # Without its id a row changes nothing, but the same sheet may be imported twice.
            namesake = _Planned(row, made, self.entries.get(made.id))
            if not namesake.is_unchanged:
                params = {"id": made.id, "other": self.files[made.id]}
                raise DraftError([Problem("id-taken", ID, params)])
            return namesake
        if old and (dirname(old.file), old.id) == (dirname(made.file), made.id):
            made = replace(made, file=old.file)  # It may have accents, or end in `.yaml`.
        return _Planned(row, made, old)

    def _draft(self, cells: Cells, old: Entry[Any] | None) -> Draft:
        """A new row that falls short is completed, as `new` would. So it is if imported again."""
        try:
            return draft(self.form, cells, self.shelf)
        except DraftError:
            if old is None:
                return draft(self.form, cells, self.shelf, completing=True)
            with suppress(DraftError):
                made = draft(self.form, cells, self.shelf, completing=True)
                if made.value == old.value:
                    return made
            raise

    def _translated(self, made: Draft) -> Entry[Any] | None:
        """The entry that a row with no id repeats, in more languages or in fewer.

        The row's own id would not find it, if that comes from a name in another language.
        """
        name, schema = made.value.name, self.form.dataset.schema
        named = {it.id: it for each in name.items() for it in self._by_name.get(each, ())}
        alike = [
            each
            for each in named.values()
            if is_same_name(each.value.name, name) and dirname(each.file) == dirname(made.file)
        ]
        for each in alike:
            if each.file not in self.faulty and differs_only_in_languages(
                schema, each.value, made.value
            ):
                return each
        for each in alike:
            if set(each.value.name) != set(name):
                raise DraftError([Problem("id-taken", ID, {"id": each.id, "other": each.file})])
        return None

    @cached_property
    def _by_name(self) -> dict[tuple[str, str], list[Entry[Any]]]:
        found: dict[tuple[str, str], list[Entry[Any]]] = {}
        for entry in self.entries.values():
            for version in entry.value.name.items():
                found.setdefault(version, []).append(entry)
        return found

    def _is_respelt(self, old: Any, new: Any) -> bool:
        """Whether `new` only gives by their ids the entries that `old` refers to by name."""
        if not self.form.title or getattr(old, "price", None) != getattr(new, "price", None):
            return False
        return old != new and bool(self.form.finish(old, self.shelf) == new)

    def _meant(self, row: Row) -> Entry[Any] | None:
        """The entry with the row's id, or the one that the row renames."""
        key = row.cells.get(ID, "")
        former = (each.strip() for each in row.cells.get(FORMER_IDS, "").split(","))
        for each in (key, *(each for each in former if key and each not in self.listed)):
            if each in self.entries and self.files[each] not in self.faulty:
                return self.entries[each]
            if each in self.files:
                raise DraftError([Problem("broken-target", ID, {"file": self.files[each]})])
        return None

    def _cells(self, row: Row, old: Entry[Any] | None, clears: bool = True) -> Cells:
        """What the sheet has no column for stays as it is; if it is worked out, it is redone.

        An empty cell `clears` its field, unless it is one language of a text that has another.
        """
        book = cells_of(self.form, old, self.shelf) if old else {}
        given = self.damage.undone(row, book)
        filled = {path: text for path, text in given.items() if text}
        if old is None:
            return {**self.defaults, **filled}
        if not clears:
            return {**book, **filled}
        for path, text in list(translations(self.form.dataset.schema, given, book)):
            if text and path in given:
                self.warnings.warn("kept-translations", row, path)
            elif text and text == book.get(path):
                for own in (it for it in filled if it[:-1] == path[:-1] and it in book):
                    if filled[own].strip() != book[own]:
                        self.warnings.warn("outdated-translations", row, own, str(path[-1]))
            given[path] = text
        redone = set(self.form.computed(old.value)) - {path[0] for path in row.cells}
        kept = {path: text for path, text in book.items() if path[0] not in redone}
        folder = (self.form.folder,)
        return {**kept, **given, folder: given.get(folder) or kept.get(folder, "")}

    def _content(self, planned: _Planned) -> bytes:
        written = partial(self.form.as_written, shelf=self.shelf)
        if planned.old is None:
            return to_yaml(written(planned.draft.value)).encode()
        return revised(self.shelf, self.form.dataset, planned.old, planned.draft.value, written)

    def _write(self, file: str, edits: Edits, planned: _Planned | None) -> Write:
        """The file must still be as it was when the rows were compared with it."""
        origin = planned.old.file if planned and planned.old else ""
        return in_book(self.workspace.root, file, edits[file], self.shelf.raw.get(file), origin)

    def _report(self, row: Row, *problems: Problem) -> None:
        for problem in problems:
            if problem.severity is Severity.ERROR:
                self._report_one(row, blaming_dates(problem, row))
            elif problem.code == "missing-language":
                language = str(problem.params["language"])
                self.warnings.warn("untranslated-cells", row, problem.path, language)
            else:
                self._report_one(row, problem)

    def _report_one(self, row: Row, problem: Problem) -> None:
        path = problem.path
        where = phrase("import.row", row=row.number)
        if path:
            where = phrase("import.cell", row=row.number, column=self._header(path))
        if column := row.column_of(path):
            where = phrase("import.named-cell", where=where, cell=cell_name(row.number, column))
        params = {"where": where, **reworded(problem, "import", self.shelf.words)}
        self.findings.append(Finding("bad-row", row.place_of(path), params, problem.severity))

    def _header(self, path: FieldPath) -> str:
        """That of the column which holds `path`, or would if the sheet had it."""
        within = [it for key, it in self.sheet.headers.items() if key[: len(path)] == path]
        if len(within) == 1 and self.form.title:
            return within[0]
        return label_of(path, self.sheet.headers) or self.columns.header(path, self.workspace.lang)
