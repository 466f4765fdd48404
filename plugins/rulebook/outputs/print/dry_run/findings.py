"""The findings that `build` would give for its PDFs, EPUBs and handouts, short of their layout."""

from collections.abc import Callable, Iterable, Iterator
from dataclasses import replace
from functools import cache, partial
from pathlib import Path

from rulebook.book.document import Image
from rulebook.core.findings import Finding, FindingsError, Severity, errors_in
from rulebook.outputs.print.binding import Binder
from rulebook.outputs.print.checks import image_fault, suffix
from rulebook.outputs.print.dry_run.survey import Survey, has_code, survey_handouts, survey_whole
from rulebook.outputs.print.model import Binding
from rulebook.outputs.print.options import Kind
from rulebook.outputs.print.pdf.diagnostics import pictures
from rulebook.outputs.print.pdf.glyph_places import missing_in, source_files
from rulebook.outputs.print.pdf.glyphs import Glyphs, own_typst, printed_text
from rulebook.outputs.print.pdf.job import Template, prepare
from rulebook.outputs.print.pdf.picture_faults import picture_errors, picture_warnings
from rulebook.outputs.print.setup import Setup
from rulebook.outputs.print.theme import FOLDER
from rulebook.outputs.rasters import UNREADABLE, opened


class DryRun:
    """For one game. It binds only the books in which a `Survey` sees something amiss."""

    def __init__(self, root: Path, setup: Setup, game: str) -> None:
        self.root, self.setup = root, setup
        self.glyphs = Glyphs(root, vars(setup.theme.value.for_game(game).fonts))
        self._is_sound: dict[str, bool] = {}

    def findings(self, binder: Binder) -> Iterator[Finding]:
        kinds = set(self.setup.options.make)
        # What a supplement keeps is known only by binding it.
        is_suspect = cache(lambda: binder.supplement or self._is_suspect(survey_whole(binder)))
        if kinds & {Kind.PDF, Kind.EPUB} and is_suspect():
            yield from self._of(binder, binder.whole, "book" if Kind.PDF in kinds else "front")
        offered = binder.handouts() if Kind.HANDOUTS in kinds else ()
        if names := list(filter(binder.has_content, offered)):
            own = survey_handouts(binder, names) if has_code(binder) else None
            for name in names if (self._is_suspect(own) if own else is_suspect()) else ():
                yield from self._of(binder, partial(binder.handout, name), "handout")

    def _is_suspect(self, survey: Survey) -> bool:
        covers = (Image(f"{FOLDER}/{it.name}", "-") for it in (self.root / FOLDER).glob("*cover*"))
        images = [*survey.images, *(it for it in covers if suffix(it.file) != ".typ")]
        return (
            survey.is_suspect
            or bool(self.glyphs.missing("\n".join((*survey.texts, *own_typst(self.root).values()))))
            or not all(each.alt.strip() for each in images)
            or not all(map(self._has_sound_file, images))
        )

    def _has_sound_file(self, image: Image) -> bool:
        if image.file not in self._is_sound:
            if image_fault(self.root, replace(image, alt="-")):
                self._is_sound[image.file] = False
            elif suffix(image.file) == ".svg":
                self._is_sound[image.file] = not any(self._of_picture(image))
            else:
                self._is_sound[image.file] = _looks_whole(self.root / image.file)
        return self._is_sound[image.file]

    def _of_picture(self, image: Image) -> Iterable[Finding]:
        return picture_errors(self.root, image, self.glyphs) or picture_warnings(self.root, image)

    def _of(self, binder: Binder, bind: Callable[[], Binding], kind: Template) -> Iterator[Finding]:
        try:
            binding = bind()
            yield from errors_in(binding.findings)
            theme = self.setup.theme.value
            job = prepare(replace(binding, findings=()), kind, self.setup.options, theme)
        except FindingsError as error:
            yield from error.findings
            return
        refused = {each.params.get("image") for each in errors_in(binding.findings)}
        found = [
            finding
            for image in pictures(job)
            if image.file not in refused and not self._has_sound_file(image)
            for finding in self._of_picture(image)
        ]
        if missing := self.glyphs.missing(printed_text(job)):
            pages = [each.source for each in binding.chapters]
            if kind == "book" and binder.game:
                # An entry's page is printed within another's chapter.
                pages += [it.source for it in binder.edition.pages if it.game == binder.game]
            found += missing_in(job, missing, source_files(job, () if kind == "front" else pages))
        for each in found:
            # An EPUB's cover is a picture, in which Typst draws an empty box and goes on.
            is_mild = kind == "front" and each.code != "unprintable-image"
            yield replace(each, severity=Severity.WARNING) if is_mild else each


def _looks_whole(path: Path) -> bool:
    """Far quicker than to have Typst decode it: a PNG by its checksums, a JPEG in miniature."""
    try:
        with opened(path) as picture:
            if picture.format == "PNG":
                picture.verify()
            else:
                picture.draft(None, (1, 1))
                picture.load()
    except UNREADABLE:
        return False
    return True
