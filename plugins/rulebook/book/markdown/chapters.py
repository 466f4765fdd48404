"""The prose files of one game, read in every language together so that they stay in step."""

import re
import unicodedata
from collections.abc import Iterator, Mapping
from contextlib import suppress
from dataclasses import dataclass, replace
from itertools import zip_longest

from rulebook.book.content import Chapter
from rulebook.book.document import Page, page_path
from rulebook.book.interface.context import Context
from rulebook.book.markdown.borrowed_prose import Borrowing
from rulebook.book.markdown.headings import Anchors, titled
from rulebook.book.markdown.parser import Landmark, Prose
from rulebook.book.outline import MOST_FOLDERS, title_from_name
from rulebook.book.settings import BOOK, settings_of
from rulebook.checks.awaiting import CHAPTER
from rulebook.core.findings import Finding, FindingsError, Place, Severity, one_line
from rulebook.core.ids import DEVICE, INDEX, LONGEST_ID, usable_id
from rulebook.core.text import Text, nearest_language
from rulebook.source.files import read_text
from rulebook.source.shelf import UnavailableError
from rulebook.source.yaml.front_matter import FrontMatter, front_matter
from rulebook.source.yaml.nodes import BLANKS

LAYOUT = re.compile(rf"^[{BLANKS}]*(?:(?:#+|:::|[-*>]|[0-9]+\.)[{BLANKS}]+)?")
WIDE_BLANK = re.compile(f"[{BLANKS[2:]}]")


@dataclass(frozen=True)
class Draft:
    """A page whose headings may still lack anchors. `label` is its front matter's title."""

    page: Page
    prose: Prose
    label: str

    @property
    def text(self) -> str:
        return "\n".join(self.prose.lines)


def read_chapter(
    chapter: Chapter, contexts: Mapping[str, Context]
) -> Iterator[tuple[str, Page, str]]:
    """Each language, its page and its label. English, if there, lends the anchors.

    A language that lacks the chapter shows another's.
    """
    model: Prose | None = None
    anchors: list[str] = []
    # In format 1 only plain `en` lent them, and its pages keep their anchors.
    is_ordinary = any(each.content.format > 1 for each in contexts.values())
    english = nearest_language("en", contexts) if is_ordinary else "en"
    written = [lang for lang in contexts if lang in chapter.files]
    # The same choice as for a text that lacks a language.
    versions = Text({lang: chapter.files[lang] for lang in written})
    for lang in sorted(contexts, key=lambda lang: (lang not in written, lang != english)):
        context = contexts[lang]
        if lang not in written:
            context.findings.append(_awaited(context, versions.pick(lang)))
            context = Borrowing.of(context, versions.language_for(lang))
        try:
            draft = _open(chapter, context)
        except FindingsError as error:
            context.findings += error.findings
            context.incomplete = True
            continue
        if model and lang in written and not _in_step(model, draft.prose):
            context.incomplete, anchors = True, []
        model = model or draft.prose
        blocks = Anchors(anchors, context.content.format > 1).give(draft.page.blocks, draft.text)
        page = replace(draft.page, blocks=blocks)
        yield lang, context.page(page) if isinstance(context, Borrowing) else page, draft.label


def draft_of(context: Context, name: str, file: str, lines: list[str], head: FrontMatter) -> Draft:
    """`lines` are blank where the front matter was. Raises `FindingsError`."""
    is_ordinary = context.content.format > 1
    prose = Prose(context, file, [_tidy(line, is_ordinary) for line in lines])
    role = "home" if (context.game, name) == ("", INDEX) else "chapter"
    page = Page(context.game, name, _own_title(context, name), prose.blocks(), role, source=file)
    label = head.values.get("title", "")
    return Draft(titled(page, label, is_ordinary), prose, label)


def _own_title(context: Context, name: str) -> str:
    """For a page that states none."""
    if name == INDEX:
        with suppress(UnavailableError):
            if context.game:
                return context.name(context.shelf.one(settings_of(context.game)).name)
            return context.name(context.shelf.one(BOOK).title)
    return title_from_name(name.removesuffix(f"/{INDEX}"))


def _awaited(context: Context, file: str) -> Finding:
    missing = f"{context.content.folder}/{context.lang}/{context.content.split(file)[1]}"
    params = {"missing": missing, "language": context.lang}
    return Finding(CHAPTER, Place(file), params, Severity.WARNING)


def _open(chapter: Chapter, context: Context) -> Draft:
    """Raises `FindingsError`."""
    file = chapter.files[context.lang]
    context.findings += _name_faults(chapter.name, Place(file))
    for extra in (each for each, kept in chapter.extra if kept == file):
        params = {"target": page_path(context.game, chapter.name), "other": file}
        context.findings.append(Finding("same-address", Place(extra), params))
    lines = read_text(context.shelf.root / file, file, context.findings).split("\n")
    head = front_matter(lines, file)
    context.findings += head.findings
    lines[: head.length] = [""] * head.length
    return draft_of(context, chapter.name, file, lines, head)


def _name_faults(name: str, place: Place) -> Iterator[Finding]:
    """Any name will do that can be shown, and can name a folder of the site on any system."""
    if name.count("/") > MOST_FOLDERS:
        yield Finding("deep-folder", place, {"limit": MOST_FOLDERS})
    for step in name.split("/"):
        params = {"id": one_line(step), "good": usable_id(step) or "item"}
        if step != one_line(step) or any(unicodedata.category(it) == "Cs" for it in step):
            yield Finding("bad-id", place, params)
        elif len(step) > LONGEST_ID:
            yield Finding("long-id", place, {**params, "count": len(step), "limit": LONGEST_ID})
        elif DEVICE.fullmatch(step.lower()):
            yield Finding("device-id", place, params)


def _tidy(line: str, breaks: bool) -> str:
    """Blanks that nobody can see change nothing, unless two at the end make line `breaks`."""
    spaced = line
    if not line.isascii():
        spaced = LAYOUT.sub(lambda found: WIDE_BLANK.sub(" ", found[0]), line)
    bare = spaced.rstrip(BLANKS)
    return f"{bare}  " if breaks and bare and line.endswith("  ") else bare


def _in_step(model: Prose, prose: Prose) -> bool:
    untitled = [each for each in (model, prose) if not _has_title(each)]
    if len(untitled) == 1:
        untitled[0].context.findings.append(Finding("missing-title", Place(untitled[0].file)))
        return False
    for theirs, ours in zip_longest(model.landmarks, prose.landmarks):
        if not (theirs and ours and theirs.text == ours.text):
            params = {
                "here": ours.text if ours else "—",
                "there": theirs.text if theirs else "—",
                "other": theirs.place if theirs else Place(model.file, len(model.lines)),
            }
            place = ours.place if ours else Place(prose.file, len(prose.lines))
            if not (_is_explained(model, theirs) or _is_explained(prose, ours)):
                prose.context.findings.append(Finding("out-of-step", place, params))
            return False
    return True


def _has_title(prose: Prose) -> bool:
    return any(each.text.split()[0] == "#" for each in prose.landmarks)


def _is_explained(prose: Prose, landmark: Landmark | None) -> bool:
    """One fault gives one finding: a mistyped directive has had its own."""
    own = (each for each in prose.context.findings if each.place.file == prose.file)
    return any(
        each.code == "unpaired-callout" or (landmark is not None and each.place == landmark.place)
        for each in own
        if each.severity is Severity.ERROR
    )
