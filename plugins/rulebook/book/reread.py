"""A chapter read again, from Markdown that another MkDocs plugin has changed."""

from collections import defaultdict, deque
from contextlib import suppress
from dataclasses import replace

from rulebook.book.assembly import parts_of
from rulebook.book.builtin.contents import listing_folder
from rulebook.book.document import Blocks, Page, Ref, plain, walk
from rulebook.book.interface.context import Context
from rulebook.book.markdown.borrowed_prose import Borrowing
from rulebook.book.markdown.chapters import Draft, draft_of
from rulebook.book.markdown.headings import Anchors, headings_of
from rulebook.book.markdown.paths import Paths
from rulebook.book.model import Book
from rulebook.book.outline import folders_of, outline
from rulebook.book.workspace import Workspace
from rulebook.core.findings import Finding, FindingsError, Place, in_order
from rulebook.source.files import checked, read_text
from rulebook.source.shelf import UnavailableError
from rulebook.source.yaml.front_matter import FrontMatter, front_matter


def reread(
    workspace: Workspace, book: Book, lang: str, page: Page, text: str
) -> tuple[Page, list[Finding]]:
    """`text` has no front matter. The findings are those that the Book does not have already.

    Headings that remain keep their anchors, and the edition's links learn the new ones.
    If `text` cannot be read, the page is returned as it was.
    """
    parts = parts_of(page.game, workspace.game(page.game))
    context = Context(page.game, lang, workspace.shelf, parts, content=workspace.content)
    reading = Borrowing.of(context, page.written_in) if page.written_in else context
    try:
        head, skipped = _opening(workspace, page.source)
        lines = [""] * skipped + checked(text, page.source).lstrip("\n").split("\n")
        draft = draft_of(reading, page.name, page.source, lines, head)
    except FindingsError as error:
        return page, list(error.findings)
    fresh = _anchored(draft, page, context.content.format > 1)
    fresh = reading.page(fresh) if isinstance(reading, Borrowing) else fresh
    with suppress(UnavailableError):
        fresh = (
            fresh if fresh.blocks else listing_folder(fresh, context, folders_of(outline(context)))
        )
    links = book.editions[lang].links
    pages = {key: each.pages for key, each in book.editions.items()}
    pages[lang] = tuple(fresh if it.source == page.source else it for it in pages[lang])
    paths = Paths(context.content, pages, {**book.paths, **context.paths}, links.folders)
    fresh = paths.followed(fresh, lang)
    links.learn(fresh)
    refs = (it for it in walk(fresh.blocks) if isinstance(it, Ref) and not it.optional)
    dead = [links.dead_finding(it, Place(page.source)) for it in refs if not links.find(it)]
    known = {_gist(each) for each in book.findings}
    found = in_order([*context.findings, *paths.findings, *dead])
    return fresh, [each for each in found if _gist(each) not in known]


def _gist(finding: Finding) -> tuple[str, str, str]:
    """The plugin may have moved the line."""
    params = {name: value for name, value in finding.params.items() if name != "fix"}
    return finding.place.file, finding.code, repr(params)


def _opening(workspace: Workspace, file: str) -> tuple[FrontMatter, int]:
    """The file's front matter, and how many lines come before its text."""
    lines = read_text(workspace.root / file, file, []).split("\n")
    head = front_matter(lines, file)
    return head, next((n for n in range(head.length, len(lines)) if lines[n]), head.length)


def _anchored(draft: Draft, before: Page, is_ordinary: bool) -> Page:
    shared = _kept_anchors(before.blocks, draft.page.blocks)
    return replace(
        draft.page, blocks=Anchors(shared, is_ordinary).give(draft.page.blocks, draft.text)
    )


def _kept_anchors(before: Blocks, after: Blocks) -> list[str]:
    """For each heading that needs one: the anchor of its words, or else that of its position."""
    stated = {each.anchor for each in headings_of(after)}
    old = [each for each in headings_of(before) if each.anchor not in stated]
    new = [each for each in headings_of(after) if not each.anchor]
    by_words: dict[str, deque[str]] = defaultdict(deque)
    for each in old:
        by_words[plain(each.children)].append(each.anchor)
    kept = [same.popleft() if (same := by_words[plain(it.children)]) else "" for it in new]
    taken = set(kept)
    spare = (it.anchor for it in old if it.anchor not in taken and len(old) == len(new))
    return [anchor or next(spare, "") for anchor in kept]
