"""A few pages as an EPUB, with no cover to typeset."""

import io

from PIL import Image

from helpers.pdf_epub_readers import Epub
from rulebook.outputs.print.binding import Binder
from rulebook.outputs.print.epub.foreign_text import foreign_text
from rulebook.outputs.print.epub.package import make_epub
from rulebook.outputs.print.options import PrintOptions
from rulebook.outputs.print.theme import Theme

TYPE = "{http://www.idpf.org/2007/ops}type"
XML_LANG = "{http://www.w3.org/XML/1998/namespace}lang"


def picture(form="PNG", frames=1, size=(40, 30), mode="RGB", **options):
    first, *rest = (Image.new("RGB", size, (90 * n, 40, 200)).convert(mode) for n in range(frames))
    stream = io.BytesIO()
    first.save(stream, form, **options, **{"save_all": True, "append_images": rest} if rest else {})
    return stream.getvalue()


def epub_of(book, lang="en", game="duel", supplement=""):
    assert not [each for each in book.findings if each.severity == "error"]
    binding = Binder(book, game, lang, PrintOptions(), supplement=supplement).whole()
    path = book.root / f"{binding.name}.epub"
    path.write_bytes(make_epub(binding, Theme(), picture(), foreign_text(book, game, lang)))
    return Epub(path)


def stated(epub, name):
    """The values of one of the package's properties."""
    return [each.text for each in epub.find("meta") if each.get("property") == name]


def words(element):
    return " ".join("".join(element.itertext()).split())
