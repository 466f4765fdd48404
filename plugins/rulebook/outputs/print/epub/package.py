"""Packs a bound book as an EPUB. The same input gives the same bytes."""

import io
import uuid
import zipfile
from collections.abc import Iterable, Mapping
from pathlib import Path
from string import Template

from rulebook.core.findings import stop_on_errors
from rulebook.outputs.html import tag, text
from rulebook.outputs.print.checks import IMAGES, suffix
from rulebook.outputs.print.epub import documents
from rulebook.outputs.print.epub.documents import COVER, NAV, TITLE, XML
from rulebook.outputs.print.epub.markup import Markup
from rulebook.outputs.print.model import Binding
from rulebook.outputs.print.theme import FOLDER, Theme
from rulebook.source.files import read_text

STYLE = Path(__file__).parent / "book.css"
TYPES = {".xhtml": "application/xhtml+xml", ".css": "text/css"} | {
    kind: media for kind, (media, _) in IMAGES.items()
}
PROPERTIES = {NAV: "nav", "cover.png": "cover-image"}
# EPUB demands a date. This is the earliest that a ZIP file can hold.
DATE, MODIFIED = (1980, 1, 1, 0, 0, 0), "1980-01-01T00:00:00Z"
ACCESS = (
    ("accessMode", "textual"),
    ("accessModeSufficient", "textual"),
    ("accessibilityFeature", "structuralNavigation"),
    ("accessibilityFeature", "tableOfContents"),
    ("accessibilityFeature", "alternativeText"),
    ("accessibilityHazard", "none"),
)
CONTAINER = XML + (
    '<container version="1.0" xmlns="urn:oasis:names:tc:opendocument:xmlns:container"><rootfiles>'
    '<rootfile full-path="book/package.opf" media-type="application/oebps-package+xml"/>'
    "</rootfiles></container>"
)


def make_epub(binding: Binding, theme: Theme, cover: bytes) -> bytes:
    """`cover` is a PNG. Raises `FindingsError` for what a book cannot show."""
    stop_on_errors(binding.findings)
    pieces = list(documents.pieces(binding))
    markup = Markup(binding, theme, documents.anchors(binding, pieces))
    pages = {
        COVER: documents.cover_page(binding),
        TITLE: documents.title_page(binding),
        NAV: documents.navigation(markup),
        **{piece.file: documents.chapter_page(piece, markup) for piece in pieces},
        **{
            markup.files[each.anchor]: documents.index_page(each, markup)
            for each in binding.indexes
        },
    }
    stop_on_errors(markup.findings)
    files = {name: page.encode() for name, page in pages.items()}
    files |= {"book.css": _style(binding.root, theme).encode(), "cover.png": cover}
    files |= markup.pictures
    files["package.opf"] = _manifest(binding, files, pages).encode()
    inside = {f"book/{name}": data for name, data in files.items()}
    return _zipped({"META-INF/container.xml": CONTAINER.encode(), **inside})


def _style(root: Path, theme: Theme) -> str:
    style = Template(STYLE.read_text("utf-8")).substitute(vars(theme.colours))
    own = f"{FOLDER}/epub.css"
    return style + (read_text(root / own, own, []) if (root / own).exists() else "")


def _manifest(binding: Binding, files: Iterable[str], spine: Iterable[str]) -> str:
    book = binding.imprint
    series = book.series or book.title
    identity = uuid.uuid5(uuid.NAMESPACE_URL, f"{series}/{binding.name}/{book.edition}")
    facts = {
        "title": " · ".join(filter(None, (book.title, book.series))),
        "language": binding.lang,
        "creator": book.credit,
        "description": book.summary,
        "rights": f"{book.credit} {book.notice}".strip(),
    }
    metadata = [
        tag("dc:identifier", identity.urn, id="id"),
        *(tag(f"dc:{name}", text(value)) for name, value in facts.items() if value),
        tag("meta", MODIFIED, property="dcterms:modified"),
        *(tag("meta", value, property=f"schema:{name}") for name, value in ACCESS),
        tag("meta", name="cover", content="cover.png"),
    ]
    items = (
        tag(
            "item",
            id=name,
            href=name,
            properties=PROPERTIES.get(name, ""),
            **{"media-type": TYPES[suffix(name)]},
        )
        for name in files
    )
    body = (
        tag("metadata", "\n".join(metadata), xmlns_dc="http://purl.org/dc/elements/1.1/")
        + tag("manifest", "\n".join(items))
        + tag("spine", "\n".join(tag("itemref", idref=name) for name in spine))
    )
    about = {"xmlns": "http://www.idpf.org/2007/opf", "version": "3.0", "unique-identifier": "id"}
    return documents.xml_file(tag("package", body, xml_lang=binding.lang, **about))


def _zipped(files: Mapping[str, bytes]) -> bytes:
    stream = io.BytesIO()
    with zipfile.ZipFile(stream, "w") as archive:
        # Readers know an EPUB by this entry, which must come first and uncompressed.
        for name, data in {"mimetype": b"application/epub+zip", **files}.items():
            entry = zipfile.ZipInfo(name, DATE)
            entry.create_system, entry.external_attr = 3, 0o644 << 16
            method = zipfile.ZIP_STORED if name == "mimetype" else zipfile.ZIP_DEFLATED
            archive.writestr(entry, data, method)
    return stream.getvalue()
