"""The file of a page of changes, and whether anyone has edited it since it was saved."""

import hashlib
import re
from collections.abc import Mapping
from contextlib import suppress
from pathlib import Path

from rulebook.book.workspace import Workspace
from rulebook.checks import translations_lock
from rulebook.checks.translations import record_name
from rulebook.core.findings import Finding, FindingsError, Place, stop_on_errors
from rulebook.source.files import read_text, tidy
from rulebook.source.saving import in_book, present, save_all

NAME = "what-changed"
FORMAT = 1
FIELD = "rulebook_diff"
STAMP = re.compile(rf"^{FIELD}:.*", re.MULTILINE)
HEAD = re.compile(r"---\n.*?\n---\n", re.DOTALL)


def is_changes_page(root: Path, file: str, name: str) -> bool:
    """One that is kept under another name is known by its front matter."""
    head = HEAD.match(_text(root, file))
    return name == NAME or bool(head and STAMP.search(head[0]))


def page_file(workspace: Workspace, game: str, lang: str) -> str:
    content = workspace.content
    chapter = content.chapters(game).get(NAME)
    usual = "/".join(filter(None, (content.folder, lang, game, f"{NAME}.md")))
    return chapter.files.get(lang, usual) if chapter else usual


def save_pages(workspace: Workspace, texts: Mapping[str, str], force: bool) -> None:
    """Write each file, or none. Raises `FindingsError` if, without `force`, an edit would go."""
    root = workspace.root
    held = {file: present(root / file) for file in texts}
    edited = [file for file in texts if held[file] is not None and _is_edited(_text(root, file))]
    stop_on_errors([] if force else [Finding("edited-changes", Place(file)) for file in edited])
    recorded = present(root / translations_lock.FILE)
    record = translations_lock.read_record(root)
    save_all([in_book(root, it, _stamped(texts[it]).encode(), held[it]) for it in texts])
    # The languages are written together, so neither lags behind the other.
    if stale := {record_name(file, workspace.content.folder) for file in texts} & set(record):
        kept = {name: stamps for name, stamps in record.items() if name not in stale}
        translations_lock.write_record(root, kept, recorded)


def _stamped(text: str) -> str:
    digest = hashlib.sha256(tidy(text).strip().encode()).hexdigest()[:16]
    return f"---\n{FIELD}: {FORMAT} {digest}\n---\n\n{text}"


def _is_edited(text: str) -> bool:
    head = HEAD.match(text)
    return not head or _stamped(text[head.end() :].lstrip("\n")) != text


def _text(root: Path, file: str) -> str:
    """Line ends and encodings are no edit: git and editors change them unasked."""
    with suppress(FindingsError):
        return read_text(root / file, file, [])
    return ""
