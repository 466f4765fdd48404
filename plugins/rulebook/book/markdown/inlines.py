"""The elements within a paragraph, as nodes of the document tree."""

from collections.abc import Callable, Iterable, Iterator
from dataclasses import replace
from typing import Literal
from urllib.parse import unquote

from rulebook.book import document as doc
from rulebook.book.interface.context import Context
from rulebook.book.interface.references import DICE, expand
from rulebook.book.markdown import addresses
from rulebook.book.markdown.places import Places
from rulebook.book.markdown.syntax import image_attributes
from rulebook.book.markdown.syntax.elements import Element
from rulebook.book.markdown.tree_rewrite import rewrite
from rulebook.core.findings import Finding, Severity

STYLES: dict[str, Literal["strike", "underline", "mark", "small", "sub", "sup", "key"]] = {
    "s": "strike",
    "u": "underline",
    "mark": "mark",
    "small": "small",
    "sub": "sub",
    "sup": "sup",
    "kbd": "key",
}


class InlineReader:
    """`called` numbers the footnotes, by label, as their marks are met."""

    def __init__(self, context: Context, places: Places, notes: Iterable[str]) -> None:
        self.context = context
        self.places = places
        self.notes = set(notes)
        self.called: dict[str, int] = {}
        self.order: list[str] = []

    def run(self, element: Element) -> doc.Inlines:
        """A paragraph's text, without the spaces that tags leave at its ends."""
        nodes = list(self._children(element, element.lines))
        if len(nodes) == 1 and isinstance(nodes[0], str):
            text = nodes[0].strip(" \t")
            return (text,) if text else ()
        _trim(nodes, range(len(nodes)), str.lstrip)
        _trim(nodes, range(len(nodes))[::-1], str.rstrip)
        return tuple(each for each in nodes if each != "")

    def anchor(self, element: Element) -> doc.Inlines:
        if name := element.attributes.get("id"):
            name = "-".join(name.split())
            return (doc.Anchor(name, self.places.find(name, element.lines)),) if name else ()
        return ()

    def _children(self, element: Element, lines: range) -> doc.Inlines:
        """Text is joined across line ends first, so that a figure may be wrapped."""
        found: list[doc.Inline] = []
        text: list[str] = []
        for child in [*element.children, None]:
            if isinstance(child, str):
                text.append(child)
                continue
            if text:
                whole = "".join(text)
                whole = whole.lstrip(" ") if found and found[-1] == doc.Break() else whole
                found += expand(whole, self.context, lambda mark: self.places.find(mark, lines))
                text = []
            if child:
                nodes = self._node(child, lines)
                found += (*self.anchor(child), *nodes) if child.attributes else nodes
        return tuple(found)

    def _node(self, element: Element, lines: range) -> doc.Inlines:
        match element.tag:
            case "br":
                return (doc.Break(),)
            case "code" if _holds_more_than_text(element):
                return self._children(_inside_out(element), lines)
            case "code":
                return (doc.Code("".join(_text(element))),)
            case "checkbox":
                return (doc.Checkbox("checked" in element.attributes),)
            case "footnote-mark":
                return self._mark(element.text, lines)
            case "a":
                return self._link(element, lines)
            case "img":
                return self._image(element, lines)
        children = self._children(element, lines)
        match element.tag:
            case "strong":
                return (doc.Strong(children),)
            case "em":
                return (doc.Emphasis(children),)
            case "q":
                return (self.context.say("quote.open"), *children, self.context.say("quote.close"))
        return (doc.Styled(STYLES[element.tag], children),) if element.tag in STYLES else children

    def _image(self, element: Element, lines: range) -> doc.Inlines:
        """A figure's image comes here without its layout and caption. Any other loses them."""
        attributes = element.attributes
        source, alt = attributes["src"], attributes.get("alt", "")
        place = self.places.find(unquote(source), lines)
        lost = [*image_attributes.layouts(attributes), *(["caption"] if element.children else [])]
        faults = [("inline-art", {"text": each}) for each in lost[:1]]
        for name, good in image_attributes.mistyped_layouts(attributes):
            faults.append(("mistyped-layout", {"text": f".{name}", "good": f".{good}"}))
        self.context.findings += (Finding(code, place, it, Severity.WARNING) for code, it in faults)
        width, credit = image_attributes.width(attributes), image_attributes.credit(attributes)
        return addresses.image(self.context, source, alt, place, width, credit)

    def _link(self, element: Element, lines: range) -> doc.Inlines:
        """A note's mark is a link itself, so it moves to just after this one."""
        target, children = element.attributes["href"], self._children(element, lines)
        marks = tuple(each for each in doc.walk(children) if isinstance(each, doc.FootnoteMark))
        label = children
        if marks:
            label = rewrite(children, lambda it: () if isinstance(it, doc.FootnoteMark) else None)
        # With its bracket, so that `dice:2d` is not found in an earlier `dice:2d6`.
        typed = f"{unquote(target)})" if target.startswith(f"{DICE}:") else target
        place = self.places.find(typed, element.lines)
        if "%" in typed and place.column == 1:
            place = self.places.find(unquote(target), element.lines)
        return (*addresses.link(self.context, target, label, place), *marks)

    def _mark(self, label: str, lines: range) -> doc.Inlines:
        if label in self.notes:
            if label not in self.called:
                self.order.append(label)
                self.called[label] = len(self.order)
            return (doc.FootnoteMark(self.called[label]),)
        mark = f"[^{label}]"
        place, params = self.places.find(mark, lines), {"text": mark}
        self.context.findings.append(Finding("missing-footnote", place, params, Severity.WARNING))
        return (mark,)


def _trim(nodes: list[doc.Inline], indices: range, strip: Callable[[str, str], str]) -> None:
    for index in indices:
        node = nodes[index]
        if isinstance(node, str):
            nodes[index] = strip(node, " \t")
        if nodes[index] != "" and not isinstance(node, doc.Anchor | doc.Checkbox):
            return


def _text(element: Element) -> Iterator[str]:
    for child in element.children:
        if isinstance(child, str):
            yield child
        else:
            yield from " " if child.tag == "br" else _text(child)


def _holds_more_than_text(element: Element) -> bool:
    kept = ("a", "checkbox", "footnote-mark", "img", "spot")
    return any(each.tag in kept or _holds_more_than_text(each) for each in element.elements)


def _inside_out(element: Element) -> Element:
    """Code holds only text, so it goes within the links that it was typed around."""
    children: list[Element | str] = [
        Element("code", element.lines, children=[it]) if isinstance(it, str) else _inside_out(it)
        for it in element.children
    ]
    return replace(element, children=children)


def flattened(blocks: Iterable[doc.Block]) -> Iterator[doc.Inlines]:
    """Blocks as lines, for a table's cell or a title, which hold no blocks."""
    for block in blocks:
        match block:
            case doc.Paragraph(children):
                yield children
            case doc.Heading(children=children):
                yield (doc.Strong(children),)
            case doc.Figure(children, title):
                yield from filter(None, (children, title))
            case doc.Listing(text):
                yield from ((doc.Code(line),) for line in text.split("\n"))
            case doc.Bullets(items, start):
                for n, item in enumerate(items):
                    bullet = "• " if start is None else f"{start + n}. "
                    yield (bullet, *doc.one_to_a_line(flattened(item)))
            case doc.Panel(blocks=inner, title=title):
                yield from [(doc.Strong(title),)] if title else []
                yield from flattened(inner)
            case doc.Table(head, rows, caption, foot):
                yield from [(caption,)] if caption else []
                for row in filter(any, (head, *rows, *foot)):
                    yield tuple(part for cell in row if cell for part in (" · ", *cell))[1:]
