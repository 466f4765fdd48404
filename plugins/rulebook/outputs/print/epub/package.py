"""Packs a bound book as an EPUB. The same input gives the same bytes."""

import io
import zipfile
from collections.abc import Iterable, Mapping
from pathlib import Path
from string import Template

from rulebook.core.findings import stop_on_errors
from rulebook.outputs.html import tag
from rulebook.outputs.print.checks import IMAGES, suffix
from rulebook.outputs.print.epub import documents
from rulebook.outputs.print.epub.credits import art_credits
from rulebook.outputs.print.epub.documents import COVER, NAV, TITLE, XML
from rulebook.outputs.print.epub.foreign_text import NOTHING_FOREIGN, ForeignText
from rulebook.outputs.print.epub.markup import Markup
from rulebook.outputs.print.epub.metadata import metadata
from rulebook.outputs.print.epub.titles import file_titles
from rulebook.outputs.print.model import Binding
from rulebook.outputs.print.theme import FOLDER, Theme
from rulebook.source.files import read_text

STYLE = Path(__file__).parent / "book.css"
TYPES = {".xhtml": "application/xhtml+xml", ".css": "text/css"} | {
    kind: media for kind, (media, _) in IMAGES.items()
}
PROPERTIES = {NAV: "nav", "cover.png": "cover-image"}
# The earliest that a ZIP file can hold.
DATE = (1980, 1, 1, 0, 0, 0)
CONTAINER = XML + (
    '<container version="1.0" xmlns="urn:oasis:names:tc:opendocument:xmlns:container"><rootfiles>'
    '<rootfile full-path="book/package.opf" media-type="application/oebps-package+xml"/>'
    "</rootfiles></container>"
)


def make_epub(
    binding: Binding, theme: Theme, cover: bytes, foreign: ForeignText = NOTHING_FOREIGN
) -> bytes:
    """`cover` is a PNG. Raises `FindingsError` for what a book cannot show."""
    stop_on_errors(binding.findings)
    pieces = list(documents.pieces(binding))
    markup = Markup(binding, theme, documents.anchors(binding, pieces), foreign)
    indexes = {markup.files[each.anchor]: each for each in binding.indexes}
    keys = {COVER: "cover", TITLE: "epub.title-page", NAV: "contents"}
    others = {file: binding.words[key] for file, key in keys.items()}
    titles = file_titles(binding, pieces, others | {file: it.title for file, it in indexes.items()})
    art = art_credits(markup, {piece.file: piece.chapter for piece in pieces})
    pages = {
        COVER: documents.cover_page(binding),
        TITLE: documents.title_page(binding, foreign, art),
        NAV: documents.navigation(markup),
        **{it.file: documents.chapter_page(it, markup, titles[it.file]) for it in pieces},
        **{file: documents.index_page(it, markup, titles[file]) for file, it in indexes.items()},
    }
    stop_on_errors(markup.findings)
    files = {name: page.encode() for name, page in pages.items()}
    files |= {"book.css": _style(binding.root, theme).encode(), "cover.png": cover}
    files |= markup.pictures
    files["package.opf"] = _manifest(markup, files, pages).encode()
    inside = {f"book/{name}": data for name, data in files.items()}
    return _zipped({"META-INF/container.xml": CONTAINER.encode(), **inside})


def _style(root: Path, theme: Theme) -> str:
    style = Template(STYLE.read_text("utf-8")).substitute(vars(theme.colours))
    own = f"{FOLDER}/epub.css"
    return style + (read_text(root / own, own, []) if (root / own).exists() else "")


def _manifest(markup: Markup, files: Iterable[str], spine: Iterable[str]) -> str:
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
        tag("metadata", "\n".join(metadata(markup)), xmlns_dc="http://purl.org/dc/elements/1.1/")
        + tag("manifest", "\n".join(items))
        + tag("spine", "\n".join(tag("itemref", idref=name) for name in spine))
    )
    about = {"xmlns": "http://www.idpf.org/2007/opf", "version": "3.0", "unique-identifier": "id"}
    return documents.xml_file(tag("package", body, xml_lang=markup.binding.lang, **about))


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
