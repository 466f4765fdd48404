"""Which texts have changed in one language and not in another.

The unit is one text of a data file, or one section of a page.
"""

import re
import unicodedata
from collections.abc import Collection, Iterable, Iterator, Mapping, Sequence
from contextlib import suppress
from dataclasses import dataclass
from functools import partial

from rulebook.checks.translations_lock import Record, Stamp, read_record, stamp
from rulebook.core.findings import Finding, FindingsError, Place, Severity, errors_in
from rulebook.core.text import Text
from rulebook.source.files import read_text
from rulebook.source.listing import MARKDOWN, files_under
from rulebook.source.shelf import Shelf
from rulebook.source.yaml.front_matter import front_matter

# The record has pages under this name whatever `docs_dir` is, so that the folder may move.
RECORDED = "content"
# Each language has its own synonyms, which translate nothing.
UNTRANSLATED = re.compile("data/[^/]+/synonyms/")
HEADING = re.compile(r"#{1,6}\s")


@dataclass(frozen=True)
class Unit:
    """`was` is the recorded stamp that it has half left behind, if it is stale."""

    text: Text
    stamp: Stamp
    recorded: bool
    was: Stamp | None

    def findings(self) -> Iterator[Finding]:
        if self.was is None:
            return
        same = sorted(lang for lang, _ in self.stamp & self.was)
        changed = min(lang for lang in dict(self.stamp - self.was) if lang in dict(self.was))
        for lang in same:
            place, other = self.text.places[lang], self.text.places[changed]
            spot = f"{place.file}:{place.line}"
            params = {"language": lang, "changed": changed, "other": other, "spot": spot}
            yield Finding("stale-translation", place, params, Severity.WARNING)


def stale_findings(
    shelf: Shelf, findings: Iterable[Finding], folder: str = RECORDED
) -> list[Finding]:
    """For a shelf whose datasets have all been read. A file with errors waits for their cure."""
    try:
        record = read_record(shelf.root)
    except FindingsError as error:
        return list(error.findings)
    faulty = faulty_files(findings, folder)
    found: list[Finding] = []
    for file, texts in _texts(shelf, folder).items() if record else ():
        if file not in faulty:
            given = [(it.items(), it.places) for it in texts], record.get(file, ())
            stale = partial(_stale, texts, record.get(file, ()))
            found += shelf.memo.get((_stale, file), stale, given)
    return found


def _stale(texts: list[Text], recorded: Sequence[Stamp]) -> list[Finding]:
    return [finding for unit in _compared(texts, recorded) for finding in unit.findings()]


def faulty_files(findings: Iterable[Finding], folder: str = RECORDED) -> set[str]:
    return {record_name(each.place.file, folder) for each in errors_in(findings)}


def units(shelf: Shelf, record: Record, folder: str = RECORDED) -> dict[str, list[Unit]]:
    """Every text that is in more than one language, by its file's name in the record."""
    files = _texts(shelf, folder).items()
    return {file: list(_compared(texts, record.get(file, ()))) for file, texts in files}


def _texts(shelf: Shelf, folder: str) -> dict[str, list[Text]]:
    texts = {**shelf.texts, **dict(_pages(shelf, folder))}
    paired = ((file, own) for file, own in texts.items() if not UNTRANSLATED.match(file))
    return {_composed(file): [each for each in own if len(each) > 1] for file, own in paired}


def updated(
    record: Record,
    current: Mapping[str, Sequence[Unit]],
    agreed: Collection[Stamp],
    faulty: Collection[str],
) -> Record:
    """Stale texts stay stale unless `agreed`, and `faulty` files keep what they had."""
    fresh: dict[str, Sequence[Stamp]] = {
        file: [unit.was if unit.was and unit.stamp not in agreed else unit.stamp for unit in own]
        for file, own in current.items()
    }
    return fresh | {file: record.get(file, ()) for file in faulty}


def record_name(file: str, folder: str = RECORDED) -> str:
    """A page is recorded once for all its languages, as `content/*/game/page.md`."""
    return _composed(re.sub(f"^{re.escape(folder)}/[^/]+/", f"{RECORDED}/*/", file))


def _composed(file: str) -> str:
    """A Mac may spell an accent in a file's name as two characters."""
    return unicodedata.normalize("NFC", file)


def _compared(texts: list[Text], recorded: Sequence[Stamp]) -> Iterator[Unit]:
    """A text is stale if it keeps part of a recorded stamp that no text has any more."""
    stamps, known = [stamp(text) for text in texts], set(recorded)
    gone = {part: each for each in sorted(known - set(stamps), key=sorted) for part in each}
    for text, now in zip(texts, stamps, strict=True):
        kin = [] if now in known else [gone[part] for part in sorted(now) if part in gone]
        was = next((old for old in kin if dict(now - old).keys() & dict(old).keys()), None)
        yield Unit(text, now, now in known, was)


def _pages(shelf: Shelf, folder: str) -> Iterator[tuple[str, list[Text]]]:
    pages: dict[str, dict[str, list[tuple[Place, str]]]] = {}
    for path in files_under(shelf.root, folder):
        file, lang = f"{folder}/{path}", path.split("/")[0]
        if file.endswith(MARKDOWN) and lang in shelf.languages:
            with suppress(FindingsError):
                text = read_text(shelf.root / file, file, [])
                sections = shelf.memo.get((_sections, file, text), partial(_sections, text, file))
                pages.setdefault(record_name(file, folder), {})[lang] = sections
    for name, versions in pages.items():
        # Pages with different headings have their own finding, and no sections to pair.
        if len(set(map(len, versions.values()))) == 1:
            rows = (
                dict(zip(versions, r, strict=True)) for r in zip(*versions.values(), strict=True)
            )
            yield name, list(map(_paired, rows))


def _paired(row: Mapping[str, tuple[Place, str]]) -> Text:
    return Text({lang: row[lang][1] for lang in row}, {lang: row[lang][0] for lang in row})


def _sections(text: str, file: str) -> list[tuple[Place, str]]:
    """A title in the front matter counts as part of the first."""
    sections: list[tuple[Place, list[str]]] = []
    fenced, every = False, text.split("\n")
    head = front_matter(every, file)
    for number, line in enumerate(every[head.length :], head.length + 1):
        fenced ^= line.startswith(("```", "~~~"))
        if (not fenced and HEADING.match(line)) or (not sections and line.strip()):
            sections.append((Place(file, number), []))
        if sections:
            sections[-1][1].append(line)
    if title := head.values.get("title"):
        first = sections[0][1] if sections else []
        sections[:1] = [(Place(file), [title, *first])]
    return [(place, "\n".join(lines)) for place, lines in sections]
