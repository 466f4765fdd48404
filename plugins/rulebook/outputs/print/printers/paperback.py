"""Sets a book's interior for a printer, and then the cover that fits round it."""

import json
from dataclasses import dataclass, replace
from functools import partial

from rulebook.book.document import Image, nodes_of
from rulebook.core.findings import Finding, Place, RefusalError, Severity
from rulebook.outputs.print.checks import suffix
from rulebook.outputs.print.editions.cover_files import PICTURES
from rulebook.outputs.print.model import Binding
from rulebook.outputs.print.options import Paper, PrintOptions, Profile
from rulebook.outputs.print.pdf.covers import designs
from rulebook.outputs.print.pdf.diagnostics import pictures
from rulebook.outputs.print.pdf.job import Job, prepare
from rulebook.outputs.print.pdf.size_estimates import weight
from rulebook.outputs.print.pdf.typeset import typeset
from rulebook.outputs.print.printers.commission import Commission, Paperback
from rulebook.outputs.print.printers.figures import Printer, inches
from rulebook.outputs.print.printers.finishing import bare, page_count
from rulebook.outputs.print.printers.pdfx import as_pdfx
from rulebook.outputs.print.printers.preflight import Box, Preflight
from rulebook.outputs.print.theme import FOLDER, Theme
from rulebook.source.listing import list_files

INCH = 72
# In points. A spine with less room than this for its letters stays blank.
SMALLEST_LETTERING = 5
# About the most that a page holds, by `weight`, so that a first count of pages is seldom too high.
PAGE_WEIGHT = {Paper.A4: 5500, Paper.LETTER: 5300, Paper.TRADE: 3500, Paper.A5: 3200}
PAGE_WEIGHT[Paper.DIGEST] = PAGE_WEIGHT[Paper.A5]


@dataclass(frozen=True)
class Plan:
    """All but the interior's job, as plain data that another process can take.

    `pages` is an estimate, and `images` has each use of one, in order.
    """

    commission: Commission
    paper: Paper
    cover: Job
    pages: int
    images: tuple[Image, ...]


def file_names(name: str) -> tuple[str, str]:
    return f"{name}-interior.pdf", f"{name}-cover.pdf"


def plan(
    binding: Binding, options: PrintOptions, theme: Theme, commission: Commission
) -> tuple[Plan, Job]:
    """With the interior's job. Raises `FindingsError` for what print cannot draw."""
    options = replace(options, profile=Profile.PRESS)
    interior = prepare(binding, "book", options, theme, for_printer=True)
    cover = prepare(binding, "covers/wrap", options, theme, for_printer=True)
    blocks = [chapter.blocks for chapter in binding.chapters]
    pages = weight(blocks) // PAGE_WEIGHT[options.paper]
    return Plan(commission, options.paper, cover, pages, tuple(nodes_of({Image}, blocks))), interior


def make_paperback(plan: Plan, job: Job) -> tuple[Paperback | None, list[Finding]]:
    """The two files, unless the findings hold an error."""
    printer, given = plan.commission.printer, plan.commission.spine
    interior, findings = _interior(job, printer, printer.gutter(plan.pages))
    if interior is None:
        return None, findings
    pages = printer.padded(page_count(interior))
    spine = printer.spine(pages) if given is None else given
    room = (spine - 2 * inches(printer.spine_safe)) * INCH
    is_lettered = pages >= printer.spine_text_from and room >= SMALLEST_LETTERING
    cover, found = typeset(_for(plan.cover, printer, spine=spine, lettering=room * is_lettered))
    findings += found
    if cover is None:
        return None, findings
    inner, outer = (Preflight(name, printer) for name in file_names(job.name))
    findings += inner.page_count(pages, printer.most_pages_on.get(plan.paper, printer.most_pages))
    findings += inner.images(interior, job.root, plan.images)
    findings += inner.text(interior, partial(_page_area, printer, printer.gutter(pages)))
    findings += outer.images(cover, job.root, _cover_art(plan.cover))
    findings += outer.text(cover, partial(_cover_areas, printer, spine))
    if given is None and not printer.spine_per_page:
        params = {"printer": printer.name, "pages": pages}
        findings.append(Finding("guessed-spine", Place(outer.file), params, Severity.WARNING))
    files = []
    sheets = ((inner, bare(interior, pages), job.greyscale), (outer, bare(cover), False))
    for check, data, grey in sheets:
        try:
            files.append(as_pdfx(data, printer.ink_limit, grey) if printer.pdfx else data)
        except RefusalError as refusal:
            return None, [*findings, refusal.problem.at(Place(check.file))]
        findings += check.fonts(files[-1])
    return Paperback(files[0], files[1], pages, printer.gutter(pages), spine, is_lettered), findings


def _cover_art(job: Job) -> list[Image]:
    """Its pictures, and then any that the book's own design may place."""
    files = [each.file for each in pictures(job)]
    if designs(job):
        files += (it for it in list_files(job.root, FOLDER) if suffix(it) in PICTURES)
    return [Image(file, "") for file in dict.fromkeys(files)]


def _interior(job: Job, printer: Printer, gutter: float) -> tuple[bytes | None, list[Finding]]:
    """The gutter depends on the count of pages, which a wider gutter may raise in turn."""
    data, findings = typeset(_for(job, printer, gutter=gutter))
    if data is not None and (needed := printer.gutter(printer.padded(page_count(data)))) > gutter:
        return _interior(job, printer, needed)
    return data, findings


def _for(job: Job, printer: Printer, **measures: float) -> Job:
    """Lengths are in inches, but for the `lettering` of the spine, which is in points."""
    figures = {
        "bleed": inches(printer.bleed),
        "bleed-at-spine": printer.bleed_at_spine,
        "safe": inches(printer.safe),
        "gutter": inches(printer.safe),
        "barcode-inset": inches(printer.barcode_inset),
    }
    return replace(job, look=json.dumps(json.loads(job.look) | {"printer": figures | measures}))


def _page_area(
    printer: Printer, gutter: float, page: int, width: float, height: float
) -> list[Box]:
    safe, inner = inches(printer.safe) * INCH, gutter * INCH
    left, right = (inner, safe) if page % 2 else (safe, inner)
    return [(left, safe, width - right, height - safe)]


def _cover_areas(printer: Printer, spine: float, _: int, width: float, height: float) -> list[Box]:
    side, safe = (width - spine * INCH) / 2, inches(printer.safe) * INCH
    margins = (safe, inches(printer.spine_safe) * INCH, safe)
    edges = (0, side, width - side, width)
    return [
        (left + margin, safe, right - margin, height - safe)
        for left, right, margin in zip(edges, edges[1:], margins, strict=False)
    ]
