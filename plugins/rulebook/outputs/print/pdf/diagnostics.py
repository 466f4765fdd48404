"""Typst's complaints, traced back to the book's own files."""

import json
import re
from collections.abc import Iterable
from dataclasses import replace

import typst

from rulebook.book.document import Image
from rulebook.core.findings import Finding, Place, Severity
from rulebook.outputs.print.model import settings_file
from rulebook.outputs.print.pdf.glyph_places import missing_in, source_files
from rulebook.outputs.print.pdf.glyphs import Glyphs, printed_text
from rulebook.outputs.print.pdf.job import Job
from rulebook.outputs.print.pdf.picture_faults import picture_errors, picture_warnings
from rulebook.outputs.print.theme import FOLDER

NO_GLYPH = re.compile(r'the text `"(.+)"` (?:could not be displayed|contains the disallowed)')
BAD_POINT = re.compile(r"disallowed codepoint `\"?(.+?)\"?`")
ESCAPE = re.compile(r"\\u\{([0-9a-f]+)\}")
FAULT = re.compile(r'panicked with: "?fault ([0-9]+)')
OWN_FILE = re.compile(r"\bown[/\\]([^:\n]+):([0-9]+):([0-9]+)")


def explain(error: typst.TypstError, job: Job) -> list[Finding]:
    said = error.diagnostic or error.message
    if faults := [job.faults[int(n)] for n in dict.fromkeys(FAULT.findall(said))]:
        return faults
    glyphs = Glyphs(job.root, json.loads(job.look)["fonts"])
    findings = [each for image in pictures(job) for each in picture_errors(job.root, image, glyphs)]
    if named := {_unescaped(each) for each in (*NO_GLYPH.findall(said), *BAD_POINT.findall(said))}:
        # Typst also names a letter whose only fault is the mark on it.
        missing = glyphs.missing(printed_text(job)) or (() if findings else named)
        findings += missing_in(job, missing, source_files(job))
    return findings or [_as_said(error.message, said, job)]


def explain_warnings(warnings: Iterable[typst.TypstWarning], job: Job) -> list[Finding]:
    said = (_as_said(each.message, each.diagnostic, job) for each in warnings)
    lost = (each for image in pictures(job) for each in picture_warnings(job.root, image))
    return [replace(each, severity=Severity.WARNING) for each in (*said, *lost)]


def pictures(job: Job) -> list[Image]:
    covers = () if job.template == "handout" else filter(None, (job.cover, job.back))
    return [*(Image(f"{FOLDER}/{name}", "") for name in covers), *job.images.values()]


def _as_said(message: str, said: str, job: Job) -> Finding:
    place = Place(settings_file(job.game))
    if found := OWN_FILE.search(said):
        place = Place(f"{FOLDER}/{found[1]}", int(found[2]), int(found[3]) + 1)
    return Finding("typesetting", place, {"name": job.name, "detail": message})


def _unescaped(text: str) -> str:
    return ESCAPE.sub(lambda found: chr(int(found[1], 16)), text)
