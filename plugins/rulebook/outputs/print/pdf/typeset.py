"""Runs Typst on a job, in a folder that holds only what the job may read."""

import json
import shutil
from collections.abc import Iterator
from pathlib import Path
from tempfile import TemporaryDirectory

import typst

from rulebook.core.findings import Finding, has_errors
from rulebook.outputs.print.pdf.covers import designs, explain_overfull
from rulebook.outputs.print.pdf.diagnostics import explain, explain_warnings
from rulebook.outputs.print.pdf.job import TEMPLATES, Job
from rulebook.outputs.print.pdf.pictures import prepared
from rulebook.outputs.print.pdf.typefaces import fonts_of
from rulebook.outputs.print.theme import FOLDER, Theme, written
from rulebook.source.entry import Entry

COVER_PPI = 200


def check_fonts(root: Path, theme: Entry[Theme]) -> Iterator[Finding]:
    known = sorted(fonts_of(root).families())
    for path, name in written(theme, "fonts"):
        if name.casefold() not in map(str.casefold, known):
            yield Finding("unknown-font", theme.place(*path), {"name": name, "known": known})


def lay_out(job: Job, folder: Path) -> Path:
    """Write the job's files into `folder`, and return the one to compile."""
    shutil.copytree(TEMPLATES, folder, dirs_exist_ok=True)
    own = folder / "own"
    if (job.root / FOLDER).is_dir():
        shutil.copytree(job.root / FOLDER, own, ignore=shutil.ignore_patterns("fonts", ".#*"))
    covers = {"picture": job.cover, "back": job.back, "designs": designs(job)}
    (folder / "covers.json").write_text(json.dumps(covers), "utf-8")
    (folder / "look.json").write_text(job.look, "utf-8")
    (folder / "body.json").write_text(job.body, "utf-8")
    for name, image in job.images.items():
        (folder / name).write_bytes(prepared(job.root / image.file, job.greyscale, job.for_printer))
    for name in filter(None, (job.cover, job.back)):
        (own / name).unlink()
        (own / name).write_bytes(prepared(job.root / FOLDER / name, opaque=job.for_printer))
    return folder / f"{job.template}.typ"


def typeset(job: Job) -> tuple[bytes | None, list[Finding]]:
    """The file, unless the findings hold an error."""
    with TemporaryDirectory(prefix="rulebook-") as name:
        folder = Path(name)
        compiler = typst.Compiler(lay_out(job, folder), folder, fonts_of(job.root), True)
        try:
            if job.template == "front":
                data, warnings = compiler.compile_with_warnings(format="png", ppi=COVER_PPI)
            else:
                data, warnings = compiler.compile_with_warnings(pdf_standards="ua-1", timestamp=0)
        except typst.TypstError as error:
            return None, explain(error, job)
    overfull, warnings = explain_overfull(warnings, job)
    findings = [*overfull, *explain_warnings(warnings, job)]
    data = data[0] if isinstance(data, list) else data
    return None if has_errors(findings) else data, findings
