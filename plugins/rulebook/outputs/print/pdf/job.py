"""Everything that Typst needs for one file, as plain data that another process can take."""

import json
from collections.abc import Mapping
from dataclasses import asdict, dataclass
from pathlib import Path
from typing import Literal

from rulebook.book.document import Image
from rulebook.core.findings import Finding, stop_on_errors
from rulebook.outputs.print.languages import quotation_marks, typst_locale
from rulebook.outputs.print.model import Binding
from rulebook.outputs.print.options import PrintOptions
from rulebook.outputs.print.pdf.typst_json import Encoder
from rulebook.outputs.print.theme import FOLDER, Theme

Template = Literal["book", "handout", "front"]


@dataclass(frozen=True)
class Job:
    """`look` and `body` are JSON. `front` is the cover alone, as a PNG.

    `faults` are the encoder's. `cover` names the book's own picture for it, if there is one.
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


def prepare(binding: Binding, template: Template, options: PrintOptions, theme: Theme) -> Job:
    """Raises `FindingsError` for what print cannot draw."""
    encoder = Encoder(binding, theme)
    body = {} if template == "front" else encoder.book()
    stop_on_errors([*binding.findings, *encoder.findings])
    book = {"game": binding.game, "lang": binding.lang, **asdict(binding.imprint)}
    look = {
        "book": book | {"isbn": binding.imprint.isbns.get("pdf", "")},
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
    faults, cover = tuple(encoder.faults), _cover(binding)
    return Job(*where, template, *texts, encoder.images, faults, cover, binding.findings)


def _cover(binding: Binding) -> str | None:
    stems = (f"cover-{binding.game}-{binding.lang}", f"cover-{binding.game}", "cover")
    names = (f"{stem}.{kind}" for stem in stems for kind in ("png", "jpg", "jpeg", "svg"))
    return next((name for name in names if (binding.root / FOLDER / name).is_file()), None)
