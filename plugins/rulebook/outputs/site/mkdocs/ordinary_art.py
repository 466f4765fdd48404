"""An image with a caption or a credit, on a page that Python-Markdown reads."""

import re
from xml.etree.ElementTree import Element, SubElement

from markdown.blockprocessors import BlockProcessor
from markdown.util import AtomicString

from rulebook.book.markdown.syntax import attributes, image_attributes

IMAGE = re.compile(r" {0,3}(!\[[^\]\n]{0,1000}\]\([^{}\n]{1,1000}?\))(?=\{)")


class OrdinaryArt(BlockProcessor):
    """Any other image is left to the site, whose styles may give `.left` a meaning of their own."""

    def test(self, parent: Element, block: str) -> bool:
        return IMAGE.match(block) is not None

    def run(self, parent: Element, blocks: list[str]) -> bool:
        image = IMAGE.match(blocks[0])
        listed = attributes.LONG_LIST.match(blocks[0], image.end()) if image else None
        given = (attributes.read(*listed.groups()) if listed else None) or {}
        if not (image and listed and (given.get("caption") or given.get("credit"))):
            return False
        layout, rest = (
            next(iter(image_attributes.layouts(given)), "column"),
            blocks[0][listed.end() :],
        )
        if rest.strip() and layout not in image_attributes.FLOATS:
            return False
        blocks[:1] = [rest.strip()] if rest.strip() else []
        figure = SubElement(parent, "figure", {"class": f"rulebook art art-{layout}"})
        figure.text = image[1]
        if anchor := given.get("id"):
            figure.set("id", anchor)
        if width := image_attributes.width(given):
            is_floated = layout in image_attributes.FLOATS
            figure.set(
                "style", f"--share:{width}" if is_floated else f"width:{width};margin-inline:auto"
            )
        lines = SubElement(figure, "figcaption")
        if caption := given.get("caption"):
            SubElement(lines, "span", {"class": "caption"}).text = caption.replace('\\"', '"')
        if credit := image_attributes.credit(given):
            SubElement(lines, "small", {"class": "credit"}).text = AtomicString(credit)
        return True
