"""Everything that Typst needs for one file, as plain data that another process can take."""

import json
from collections.abc import Mapping
from dataclasses import asdict, dataclass, replace
from pathlib import Path
from typing import Literal

from rulebook.book.document import Image
from rulebook.core.findings import Finding, stop_on_errors
from rulebook.outputs.print.editions.cover_files import picture_for
from rulebook.outputs.print.languages import quotation_marks, typst_locale
from rulebook.outputs.print.model import Binding
from rulebook.outputs.print.options import PrintOptions
from rulebook.outputs.print.pdf.typst_json import Encoder
from rulebook.outputs.print.theme import Theme

TEMPLATES = Path(__file__).parent / "templates"
Template = Literal["book", "handout", "front", "covers/wrap"]


@dataclass(frozen=True)
class Job:
    """`look` and `body` are JSON. `front` is the cover alone, as a PNG, and `covers/wrap` is a
    printer's.

    `faults` are the encoder's. `cover` and `back` name the book's own pictures, if any.
    """

    root: Path
    folder: str
    name: str
    game: str
    lang: str
    template: Template
    look: str
    body: str
    images: Mapping[str, Image]
    faults: tuple[Finding, ...]
    cover: str | None
    warnings: tuple[Finding, ...] = ()
    back: str | None = None
    greyscale: bool = False
    for_printer: bool = False


def prepare(
    binding: Binding,
    template: Template,
    options: PrintOptions,
    theme: Theme,
    for_printer: bool = False,
) -> Job:
    """Raises `FindingsError` for what print cannot draw."""
    encoder = Encoder(binding, theme, options.greyscale)
    body = encoder.book() if template in ("book", "handout") else {}
    stop_on_errors([*binding.findings, *encoder.findings])
    book = {"game": binding.game, "lang": binding.lang, **asdict(binding.imprint)}
    look = {
        "book": book | {"isbn": binding.imprint.isbns.get("print" if for_printer else "pdf", "")},
        "locale": typst_locale(binding.lang),
        "quotes": quotation_marks(binding.lang),
        "words": binding.words,
        "paper": options.paper,
        "profile": options.profile,
        "columns": options.columns,
        "greyscale": options.greyscale,
        "printer": None,
        **asdict(theme),
    }
    where = (binding.root, binding.folder, binding.name, binding.game, binding.lang)
    texts = (json.dumps(look), json.dumps(body))
    job = Job(
        *where, template, *texts, encoder.images, tuple(encoder.faults), None, binding.findings
    )
    job = replace(job, greyscale=options.greyscale, for_printer=for_printer)
    if for_printer and template == "book":
        return job
    backs = [] if template == "front" else [f"back-{stem}" for stem in binding.cover_stems]
    front, back = (picture_for(job.root, stems) for stems in (binding.cover_stems, backs))
    return replace(job, cover=front, back=back)
