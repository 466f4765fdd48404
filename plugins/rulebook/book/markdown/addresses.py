"""What a chapter's links and images lead to."""

import posixpath
from urllib.parse import unquote

from rulebook.book import document as doc
from rulebook.book.interface.context import Context
from rulebook.book.interface.references import reference
from rulebook.core.findings import Finding, Place


def link(context: Context, target: str, children: doc.Inlines, place: Place) -> doc.Inlines:
    """`target` is percent-encoded, and `place` is in the chapter's own file."""
    if target.startswith(("https://", "http://", "mailto:")):
        return (doc.Link(target, children or (target,)),)
    if ref := reference(target, context, children, place):
        return (ref,)
    context.findings.append(Finding("bad-link", place, {"target": target}))
    return children


def image(context: Context, source: str, alt: str, place: Place, width: str = "") -> doc.Inlines:
    """`source` is percent-encoded, and `place` is in the chapter's own file."""
    file = posixpath.normpath(posixpath.join(posixpath.dirname(place.file), unquote(source)))
    return (doc.Image(file, alt, place, width),)
