"""The Typst files that draw a game's covers, and the text that they could not fit."""

import json
import re
from collections.abc import Iterable

import typst

from rulebook.core.findings import Finding, Place, Severity
from rulebook.outputs.print.model import settings_file
from rulebook.outputs.print.pdf.job import Job
from rulebook.outputs.print.theme import FOLDER
from rulebook.source.files import place_of, read_text
from rulebook.source.listing import list_files

# As `warn` in covers/fitting.typ writes it, with the text's first bytes in decimal.
OVERFULL = re.compile(r"unknown font family: overfull cover ([0-9 ]*)")


def designs(job: Job) -> list[str]:
    """The book's own files, the game's first, unless `cover.typ` imports it and so is in charge."""
    own, shared = job.root / FOLDER / f"cover-{job.game}.typ", job.root / FOLDER / "cover.typ"
    if shared.is_file() and f'{own.name}"'.encode() in shared.read_bytes():
        return [shared.name]
    return [path.name for path in (own, shared) if path.is_file()]


def explain_overfull(
    warnings: Iterable[typst.TypstWarning], job: Job
) -> tuple[list[Finding], list[typst.TypstWarning]]:
    """A finding for each text that is too long, and the warnings that are about something else."""
    starts, others = set(), []
    for warning in warnings:
        if found := OVERFULL.match(warning.message):
            starts.add(bytes(map(int, found[1].split())).decode())
        else:
            others.append(warning)
    params = {"paper": json.loads(job.look)["paper"]}
    findings = [
        Finding("overfull-cover", _place(start, job), params | {"text": start}, Severity.WARNING)
        for start in sorted(starts)
    ]
    return findings, others


def _place(start: str, job: Job) -> Place:
    """Where the text is written. YAML may have folded it at any space."""
    settings = settings_file(job.game)
    own = (f"data/{job.game}/", "data/book.")
    files = [
        it for it in list_files(job.root, "data") if it.startswith(own) and it.endswith(".yml")
    ]
    files.sort(key=lambda file: (file != settings, file.count("/")))
    sources = {file: read_text(job.root / file, file, []) for file in files}
    # A summary's figures have been worked out, so only its first words may be as written.
    words = [re.escape(word) for word in start.split()]
    for count in range(len(words), 0, -1):
        for file, source in sources.items():
            if found := re.search(r"\s+".join(words[:count]), source):
                return place_of(found.start(), source, file)
    return Place(settings)
