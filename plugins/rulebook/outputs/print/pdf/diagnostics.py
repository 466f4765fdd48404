"""Typst's complaints, traced back to the book's own files."""

import re
from collections.abc import Iterable, Iterator
from dataclasses import replace

import typst

from rulebook.book.document import Image
from rulebook.core.findings import Finding, FindingsError, Place, Severity
from rulebook.outputs.print.checks import suffix
from rulebook.outputs.print.model import settings_file
from rulebook.outputs.print.pdf.job import Job
from rulebook.outputs.print.theme import FOLDER
from rulebook.source.files import place_of, read_text
from rulebook.source.listing import MARKDOWN, files_under, list_files

NO_GLYPH = re.compile(r'the text `"(.+)"` (?:could not be displayed|contains the disallowed)')
BAD_POINT = re.compile(r"disallowed codepoint `\"?(.+?)\"?`")
ESCAPE = re.compile(r"\\u\{([0-9a-f]+)\}")
FAULT = re.compile(r'panicked with: "?fault ([0-9]+)')
OWN_FILE = re.compile(r"\bown[/\\]([^:\n]+):([0-9]+):([0-9]+)")


def explain(error: typst.TypstError, job: Job) -> list[Finding]:
    said = error.diagnostic or error.message
    texts = dict.fromkeys([*NO_GLYPH.findall(said), *BAD_POINT.findall(said)])
    findings = [each for text in texts for each in _missing_glyph(_unescaped(text), job)]
    findings += [job.faults[int(n)] for n in dict.fromkeys(FAULT.findall(said))]
    return findings or list(_bad_images(job)) or [_as_said(error.message, said, job)]


def explain_warnings(warnings: Iterable[typst.TypstWarning], job: Job) -> list[Finding]:
    findings: list[Finding] = []
    labelled: list[Finding] = []
    for warning in warnings:
        if "foreign object" in warning.message and (labelled := labelled or _html_labels(job)):
            continue
        findings.append(_as_said(warning.message, warning.diagnostic, job))
    return [replace(each, severity=Severity.WARNING) for each in (*findings, *labelled)]


def _html_labels(job: Job) -> list[Finding]:
    """Typst does not say in which drawing it left out the HTML."""
    return [
        Finding("html-in-svg", image.place or Place(image.file), {"image": image.file})
        for image in _pictures(job)
        if suffix(image.file) == ".svg" and b"foreignObject" in (job.root / image.file).read_bytes()
    ]


def _pictures(job: Job) -> list[Image]:
    covers = [Image(f"{FOLDER}/{job.cover}", "")] if job.cover else []
    return [*covers, *job.images.values()]


def _as_said(message: str, said: str, job: Job) -> Finding:
    place = Place(settings_file(job.game))
    if found := OWN_FILE.search(said):
        place = Place(f"{FOLDER}/{found[1]}", int(found[2]), int(found[3]) + 1)
    return Finding("typesetting", place, {"name": job.name, "detail": message})


def _unescaped(text: str) -> str:
    return ESCAPE.sub(lambda found: chr(int(found[1], 16)), text)


def _missing_glyph(text: str, job: Job) -> list[Finding]:
    """One finding for each line of the game's files that has `text`."""
    params = {"text": text, "point": " ".join(f"U+{ord(each):04X}" for each in text)}
    escapes = (f"\\u{ord(text[0]):04X}", f"\\U{ord(text[0]):08X}")
    pattern = re.compile("|".join(map(re.escape, (text, *escapes))), re.IGNORECASE)
    places: dict[tuple[str, int], Place] = {}
    for file, source in _sources(job):
        for found in pattern.finditer(source):
            place = place_of(found.start(), source, file)
            places.setdefault((file, place.line), place)
    found_at = list(places.values()) or [Place(settings_file(job.game))]
    return [Finding("missing-glyph", place, params) for place in found_at]


def _sources(job: Job) -> Iterator[tuple[str, str]]:
    folders = (f"data/{job.game}", "data/ui", FOLDER) if job.game else ("data/ui", FOLDER)
    files = ["data/book.yml", *(file for each in folders for file in list_files(job.root, each))]
    chapters = "/".join(filter(None, (job.folder, job.lang, job.game)))
    files += (f"{chapters}/{name}" for name in files_under(job.root, chapters))
    for file in files:
        if suffix(file) in (*MARKDOWN, ".yml", ".yaml", ".svg", ".typ"):
            try:
                yield file, read_text(job.root / file, file, [])
            except FindingsError:
                continue


def _bad_images(job: Job) -> Iterator[Finding]:
    """Typst does not say which image it could not read, so each is tried alone."""
    for image in _pictures(job):
        inputs = {"file": f"/{image.file}"}
        try:
            source = b"#image(sys.inputs.file)"
            typst.Compiler(source, job.root, ignore_system_fonts=True, sys_inputs=inputs).compile()
        except typst.TypstError:
            place = image.place or Place(image.file)
            yield Finding("unprintable-image", place, {"image": image.file})
