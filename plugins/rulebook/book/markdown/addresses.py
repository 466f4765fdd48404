"""What a chapter's links and images lead to.

A path can be followed only once every page is known. Until `paths.py` does so, a link to one is a
`Ref` of the kind `PATH`, and an image that is not where it says keeps its path as written.
"""

import posixpath
import re
from urllib.parse import unquote

from rulebook.book import document as doc
from rulebook.book.interface.context import Context
from rulebook.book.interface.references import DICE, marked_dice, reference
from rulebook.book.markdown.tree_rewrite import rewrite
from rulebook.core.findings import Finding, Place, Severity

# No reference can be written with this kind.
PATH = "/"
SCHEME = re.compile("([A-Za-z][A-Za-z0-9+.-]*):")
NEVER_KINDS = ("http", "https", "mailto", "tel", "sms")
# A game may have references of one of these kinds.
OTHER_SCHEMES = (
    *("ftp", "ftps", "sftp", "git", "gemini", "gopher", "magnet", "webcal", "geo"),
    *("irc", "ircs", "xmpp", "matrix", "news", "discord", "steam"),
)
MOST_QUOTED = 200


def link(context: Context, target: str, children: doc.Inlines, place: Place) -> doc.Inlines:
    """`target` is percent-encoded, and `place` is in the chapter's own file."""
    if not all(isinstance(each, str) for each in children):
        # A remote image has become a link, and links do not nest.
        children = rewrite(children, lambda it: it.children if isinstance(it, doc.Link) else None)
    target = f"https:{target}" if target.startswith("//") else target
    found = SCHEME.match(target)
    if not found:
        # A catalogue's kind may start with a digit, though a scheme may not.
        if ref := reference(unquote(target), context, children, place):
            return (ref,)
        context.paths.setdefault(place.file, []).append(target)
        return (doc.Ref(context.game, PATH, target, children, place, optional=True),)
    scheme, rest = found[1].lower(), target[found.end() :]
    if found[1] == DICE:
        return marked_dice(unquote(rest), context, children, place)
    may_refer = scheme not in NEVER_KINDS and not rest.startswith("//")
    if may_refer and (ref := reference(unquote(target), context, children, place)):
        return (ref,)
    if scheme in (*NEVER_KINDS, *OTHER_SCHEMES):
        return (doc.Link(f"{scheme}:{rest}", children or (target,)),)
    severity = Severity.ERROR if context.content.format == 1 else Severity.WARNING
    context.findings.append(Finding("bad-link", place, {"target": quoted(target)}, severity))
    return children


def image(
    context: Context, source: str, alt: str, place: Place, width: str = "", credit: str = ""
) -> doc.Inlines:
    """`source` is percent-encoded, and `place` is in the chapter's own file."""
    file = posixpath.normpath(posixpath.join(posixpath.dirname(place.file), unquote(source)))
    if file in context.content.files:
        return (doc.Image(file, alt, place, width, credit),)
    source = f"https:{source}" if source.startswith("//") else source
    if source.lower().startswith(("https://", "http://")):
        params = {"image": quoted(source)}
        context.findings.append(Finding("remote-image", place, params, Severity.WARNING))
        credited = (f" ({credit})",) if credit else ()
        return (*link(context, source, (alt,) if alt else (), place), *credited)
    if source.lower().startswith("data:"):
        context.findings.append(Finding("embedded-image", place, {}, Severity.WARNING))
        return (alt,) if alt else ()
    context.paths.setdefault(place.file, []).append(source)
    return (doc.Image(f"{PATH}{source}", alt, place, width, credit),)


def quoted(target: str) -> str:
    return target if len(target) <= MOST_QUOTED else f"{target[:MOST_QUOTED]}…"
