"""A game's entries, together: it finds what a reference names, and orders the working out."""

from collections.abc import Mapping
from typing import Any

from rulebook.core.findings import Problem
from rulebook.kit.engine.catalogue.kinds import Kind
from rulebook.kit.engine.catalogue.records import Job, Names, Record, UnworkableError
from rulebook.source.scalars import by_spelling, spelling

# Values that wait on one another on Python's stack. The rest wait on a list, of any length.
MOST_NESTED = 3
MOST_STEPS_SHOWN = 8


class _PutOffError(Exception):
    def __init__(self, job: Job) -> None:
        self.job = job


class Library:
    """`entries` has each kind's values, by id. The formulas of `unsound` kinds are never tried."""

    def __init__(
        self,
        kinds: Mapping[str, Kind],
        entries: Mapping[str, Mapping[str, Any]],
        rules: Names,
        unsound: frozenset[str] = frozenset(),
    ) -> None:
        self.kinds, self.rules, self.unsound = kinds, rules, unsound
        self.records = {
            kind: {key: Record(self, kinds[kind], key, value) for key, value in own.items()}
            for kind, own in entries.items()
        }
        self._spellings: dict[str, dict[str, str]] = {}
        self._done: dict[tuple[int, str], tuple[Record, object]] = {}
        self._waiting: dict[tuple[int, str], Job] = {}
        self._nested = 0

    def find(self, kind: str, text: str) -> Record | None:
        """The entry with that id or former id or, in any language and case, that name."""
        records = self.records.get(kind, {})
        if text in records:
            return records[text]
        if kind not in self._spellings:
            former = {old: key for key, it in records.items() for old in it.value.former_ids}
            names = by_spelling({key: each.value.name for key, each in records.items()})
            spelt = {spelling(old): key for old, key in former.items()}
            self._spellings[kind] = spelt | names | former
        known = self._spellings[kind]
        return records.get(known.get(text) or known.get(spelling(text), ""))

    def worked(self, job: Job) -> Any:
        """The job's result, or its `UnworkableError` again."""
        if job.key in self._waiting:
            raise self._circle(job)
        if job.key not in self._done:
            if self._nested >= MOST_NESTED:
                raise _PutOffError(job)
            self._run(job)
        result = self._done[job.key][1]
        if isinstance(result, UnworkableError):
            raise result.with_traceback(None)
        return result

    def _run(self, first: Job) -> None:
        """The outermost call does the jobs that were put off, and then tries again."""
        jobs = [first]
        self._nested += 1
        try:
            while jobs:
                job = self._waiting[jobs[-1].key] = jobs[-1]
                try:
                    self._done[job.key] = job.record, job.work()
                except UnworkableError as error:
                    self._done[job.key] = job.record, error.with_traceback(None)
                except _PutOffError as later:
                    if self._nested > 1:
                        del self._waiting[job.key]
                        raise
                    jobs.append(later.job)
                    continue
                del self._waiting[jobs.pop().key]
        finally:
            self._nested -= 1

    def _circle(self, job: Job) -> UnworkableError:
        jobs = list(self._waiting.values())[list(self._waiting).index(job.key) :]
        steps = [f"{each.record.id}.{each.name}" for each in jobs][:MOST_STEPS_SHOWN]
        steps += ["…"] if len(jobs) > len(steps) else []
        params = {"circle": " → ".join([*steps, steps[0]])}
        problem = Problem("formula-circle", job.path, params)
        return UnworkableError(job.record.kind.id, job.record.id, problem)
