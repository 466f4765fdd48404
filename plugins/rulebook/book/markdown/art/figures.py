"""The images that stand on lines of their own, as `Figure`s."""

from collections.abc import Callable, Mapping
from dataclasses import dataclass, replace
from urllib.parse import unquote

from rulebook.book import document as doc
from rulebook.book.markdown.inlines import InlineReader
from rulebook.book.markdown.syntax import image_attributes
from rulebook.book.markdown.syntax.elements import Element
from rulebook.core.findings import Finding, Severity

PARAGRAPHS = ("run", "p")


@dataclass(frozen=True)
class Picture:
    """An image, with the attributes of what holds it, and the link round it if it has one."""

    image: Element
    link: Element | None
    attributes: Mapping[str, str]
    caption: Element | None

    @property
    def is_floated(self) -> bool:
        return any(
            each in image_attributes.FLOATS
            for each in image_attributes.layouts(self.attributes)[:1]
        )

    @property
    def title(self) -> str:
        """In a link, a title tells what a click does. It is no caption."""
        return "" if self.link else " ".join(self.attributes.get("title", "").split())

    @property
    def is_art(self) -> bool:
        asked = image_attributes.layouts(self.attributes) or image_attributes.credit(
            self.attributes
        )
        return bool(asked or self.caption or self.title)


class FigureReader:
    """`line` reads a caption."""

    def __init__(self, inlines: InlineReader, line: Callable[[Element], doc.Inlines]) -> None:
        self.inlines, self.line = inlines, line
        self.has_read = False

    def whole(self, element: Element) -> doc.Blocks:
        """A paragraph or a `<figure>` that holds one image and asks for more, or else nothing."""
        if _opens_with_text(element):
            return ()
        captions = [each for each in element.elements if each.tag == "figcaption"]
        inner = replace(element, children=[it for it in element.children if it not in captions])
        picture = _sole_picture(inner)
        if picture is None or len(captions) + bool(picture.caption) > 1:
            return ()
        picture = replace(picture, caption=captions[0]) if captions else picture
        return self._figure(picture) if picture.is_art else ()

    def leading(self, run: Element) -> tuple[doc.Blocks, Element]:
        """The figures that open a paragraph, and the rest of it. Only a float goes before text."""
        if _opens_with_text(run):
            return (), run
        shown = _shown(run)
        pictures = [_sole_picture(each) for each in shown]
        are_all_art = all(each and each.is_art for each in pictures)
        blocks: list[doc.Block] = []
        rest = 0
        for element, picture in zip(shown, pictures, strict=True):
            if picture is None or not (picture.is_floated or are_all_art):
                break
            blocks += self._figure(picture)
            rest = run.children.index(element, rest) + 1
        while rest and rest < len(run.children) and _is_blank(run.children[rest]):
            rest += 1
        return tuple(blocks), replace(run, children=run.children[rest:])

    def _figure(self, picture: Picture) -> doc.Blocks:
        self.has_read = True
        attributes, source = picture.attributes, picture.image.attributes["src"]
        asked = image_attributes.layouts(attributes)
        layout = asked[0] if asked else "column"
        if len(asked) > 1:
            self._warn("two-layouts", picture, text=f".{layout}", other=f".{asked[1]}")
        width, typed = image_attributes.width(attributes), image_attributes.typed_width(attributes)
        if typed and layout in ("page", "opener"):
            self._warn("needless-width", picture, text=f".{layout}")
            width = ""
        elif typed not in ("", "auto") and not width:
            self._warn("bad-width", picture, text=typed[:60])
        kept = {"src": source, "width": width, "credit": attributes.get("credit", "")}
        kept |= {key: it for key, it in picture.image.attributes.items() if key in ("alt", "id")}
        kept["class"] = " ".join(name for name, _ in image_attributes.mistyped_layouts(attributes))
        bare = Element("img", picture.image.lines, kept)
        if link := picture.link:
            own = {key: it for key, it in link.attributes.items() if key in ("href", "id")}
            bare = Element("a", link.lines, own, [bare])
        nodes = self.inlines.run(Element("run", bare.lines, children=[bare]))
        title = (picture.title,) if picture.title else ()
        caption = self.line(picture.caption) if picture.caption else title
        # Its anchor stays within it, since print may move it to another page.
        return or_its_words(doc.Figure(nodes, caption, layout))

    def _warn(self, code: str, picture: Picture, **params: object) -> None:
        image = picture.image
        place = self.inlines.places.find(unquote(image.attributes["src"]), image.lines)
        self.inlines.context.findings.append(Finding(code, place, params, Severity.WARNING))


def or_its_words(figure: doc.Figure) -> doc.Blocks:
    """A figure whose image is missing, or on another site, leaves its words as paragraphs."""
    if doc.nodes_of({doc.Image}, figure.children):
        return (figure,)
    lines = (doc.Paragraph(figure.children), doc.Paragraph(figure.title, "caption"))
    return tuple(each for each in lines if each.children)


def _opens_with_text(element: Element) -> bool:
    return not element.children or (isinstance(it := element.children[0], str) and it.strip() != "")


def _is_blank(child: Element | str) -> bool:
    return not child.strip() if isinstance(child, str) else child.tag == "br"


def _shown(element: Element) -> list[Element | str]:
    return [each for each in element.children if not _is_blank(each)]


def _sole_picture(element: Element | str) -> Picture | None:
    if isinstance(element, str):
        return None
    if element.tag == "img":
        return Picture(element, None, element.attributes, next(iter(element.elements), None))
    shown = _shown(element) if element.tag in (*PARAGRAPHS, "a", "figure") else []
    inner = _sole_picture(shown[0]) if len(shown) == 1 else None
    if inner is None:
        return None
    # On a paragraph, `align` is for its text, and floats nothing.
    lent = ("credit", "width", *(("align", "style") if element.tag == "figure" else ()))
    attributes = {key: it for key, it in element.attributes.items() if key in lent}
    attributes |= inner.attributes
    attributes["class"] = " ".join(it.attributes.get("class", "") for it in (inner, element))
    return replace(inner, link=element if element.tag == "a" else inner.link, attributes=attributes)
