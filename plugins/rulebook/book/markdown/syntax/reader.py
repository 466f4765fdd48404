"""markdown-it's tokens into the tree of elements."""

import re
import textwrap
from collections import defaultdict
from collections.abc import Iterable, Iterator
from typing import Any

from markdown_it.token import Token

from rulebook.book.markdown.syntax import unread
from rulebook.book.markdown.syntax.dialect import parser
from rulebook.book.markdown.syntax.elements import Element, Tree
from rulebook.book.markdown.syntax.html_reader import HtmlReader, check_attributes
from rulebook.book.markdown.syntax.html_tags import OPAQUE
from rulebook.core.wording import phrase

OPAQUE_START = re.compile(rf"<({'|'.join(OPAQUE)})[\s>]", re.IGNORECASE)
LISTING_TITLE = re.compile(r"""\btitle=(?:"([^"]+)"|'([^']+)')""")
HEADINGS = ("h1", "h2", "h3", "h4", "h5", "h6")
# What tells an address from a word.
ADDRESS = re.compile(r"[/#:]|\.\w|^$")
GIVEN = ("align", "alt", "class", "id", "start", "style", "toc", "width")
FOR_IMAGES = ("caption", "credit")
# What is left as text after an image, though it was meant for its attributes.
FAILED_LIST = re.compile(
    r" *\{ *(?:\.[^\W\d]|[\w-]+ *=|(?:left|right|wide|page|opener)\b)[^\n}]{0,60}\}?"
)


def read(text: str, book_format: int) -> Tree:
    """It depends on nothing but its arguments, so it may be kept. Raises `TooDeepError`."""
    reader = _Reader(book_format)
    reader.read(text, 0)
    reader.finish()
    return reader.tree


class _Reader:
    def __init__(self, book_format: int) -> None:
        self.markdown = parser(book_format)
        self.is_new = book_format >= 2
        self.tree = Tree()
        self.html = HtmlReader(self.tree, self.markdown)
        self.env: dict[str, Any] = {}
        self.rereading = 0
        # An attribute line that waits for the next block.
        self.waiting: tuple[Token, range] | None = None
        # `[Thief]: quick` defines a link, and shows nothing. These wait for a link to use them.
        self.unused: defaultdict[str, list[tuple[str, range]]] = defaultdict(list)
        self.addresses: set[str] = set()
        self.is_caption = False

    def read(self, text: str, offset: int) -> None:
        tree, tokens = self.tree, iter(self.markdown.parse(text, self.env))
        for token in tokens:
            if token.map:
                first, stop = token.map
                tree.lines = range(offset + first, offset + max(stop, first + 1))
            parent = tree.blocks[-1]
            count = len(parent.children)
            self._block(token, tokens, offset)
            if self.waiting and len(parent.children) > count:
                self._give(parent.children[count], self.waiting[0])
                self.waiting = None

    def finish(self) -> None:
        if self.waiting:
            token, self.tree.lines = self.waiting
            self.tree.add(token.content)
            self._unread([("attributes", token.content)])
        for address, definitions in self.unused.items():
            for text, lines in definitions if address not in self.addresses else ():
                self.tree.warn("hidden-line", text, lines)
        self.tree.close_down_to(0)

    def _block(self, token: Token, tokens: Iterator[Token], offset: int) -> None:
        tree = self.tree
        match token.type:
            case "inline" if self._asks_for_contents(token):
                tree.contents = tree.add_block(Element("ul", tree.lines, {"toc": ""}))
            case "inline":
                self._inline(token)
            case "paragraph_open" | "paragraph_close":
                tree.end_run()
            case "definition":
                if not ADDRESS.search(address := token.meta["url"]):
                    self.unused[address].append((f"[{token.meta['label']}]:", tree.lines))
            case "row":
                self._row(token, tokens)
            case "directive":
                attributes = {"column": str(token.meta["column"])}
                tree.add_block(Element("directive", tree.lines, attributes, text=token.content))
            case "callout":
                attributes = {"column": str(token.meta["column"])}
                tree.open_block(Element("callout", tree.lines, attributes, text=token.content))
            case "callout_end":
                self._end_callout()
            case "attribute_line":
                self._attribute_line(token)
            case "html":
                self._html(token)
            case "code_block" if tree.blocks[-1].html:
                self._indented_html(token)
            case "code_block" | "fence":
                self._listing(token)
            case "hr":
                tree.add_block(Element("hr", tree.lines))
            case "footnote_reference_open":
                tree.open_block(Element("footnote", tree.lines, text=token.meta["label"]))
            case _ if token.nesting > 0:
                tree.open_block(Element(token.tag, tree.lines, _attributes(token)))
            case _:
                self._close()

    def _asks_for_contents(self, inline: Token) -> bool:
        holder = self.tree.blocks[-1].tag
        is_free = not self.tree.contents and holder not in (*HEADINGS, "dt", "summary")
        return self.is_new and inline.content == "[TOC]" and is_free

    def _close(self) -> None:
        """Ends the innermost block that markdown-it opened."""
        blocks, depth = self.tree.blocks, len(self.tree.blocks) - 1
        while blocks[depth].html or blocks[depth].tag == "callout":
            depth -= 1
        self.tree.close_down_to(depth)

    def _end_callout(self) -> None:
        blocks, depth = self.tree.blocks, len(self.tree.blocks) - 1
        while blocks[depth].html:
            depth -= 1
        if blocks[depth].tag == "callout":
            self.tree.close_down_to(depth)
        else:
            self.tree.fault("unpaired-callout", ":::", self.tree.lines)

    def _row(self, token: Token, tokens: Iterator[Token]) -> None:
        tree = self.tree
        row = tree.add_block(Element("tr", tree.lines, {"part": token.tag}))
        for _ in range(token.meta["cells"]):
            tree.blocks.append(Element("td", tree.lines))
            row.children.append(tree.blocks[-1])
            self._inline(next(tokens))
            self._close()
        if token.content:
            tree.warn("extra-cell", token.content)

    def _indented_html(self, token: Token) -> None:
        """Between tags, indentation is layout. Markdown took it for code."""
        self.rereading += 1
        self.tree.check_depth(self.rereading - len(self.tree.blocks) + 1)
        self.read(textwrap.dedent(token.content.expandtabs(4)), self.tree.lines.start)
        self.rereading -= 1

    def _listing(self, token: Token) -> None:
        title = LISTING_TITLE.search(token.info)
        attributes = {"title": title[1] or title[2]} if title and self.is_new else {}
        text = token.content.rstrip("\n")
        self.tree.add_block(Element("pre", self.tree.lines, attributes, text=text))
        self._unread(unread.in_fence(token))

    def _attribute_line(self, token: Token) -> None:
        above = self.tree.blocks[-1].children[-1:]
        check_attributes(self.tree, token.meta["attributes"])
        if token.meta["above"] and above:
            self._give(above[0], token)
        elif self.waiting:
            self.waiting[0].meta["attributes"].update(token.meta["attributes"])
        else:
            self.waiting = token, self.tree.lines

    def _give(self, element: Element | str, token: Token) -> None:
        """An attribute list never says where a link or an image leads."""
        if isinstance(element, Element):
            given = token.meta["attributes"].items()
            element.attributes |= {key: each for key, each in given if key in GIVEN}
            if "toc" in element.attributes and element.tag in ("ul", "ol"):
                self.tree.contents = self.tree.contents or element
            image = _only_image(element)
            for key, each in given:
                if image and key in (*FOR_IMAGES, "title"):
                    image.attributes[key] = each
                elif key in FOR_IMAGES:
                    self.tree.warn("lost-attribute", key)
            if image:
                self._read_caption(image)

    def _html(self, token: Token) -> None:
        self.html.read(token.content)
        if (last := self.tree.last()) and last.tag == "img":
            self._read_caption(last)

    def _read_caption(self, image: Element) -> None:
        """A caption is Markdown. It becomes the image's one child."""
        if not (text := " ".join(image.attributes.pop("caption", "").split())):
            return
        if self.is_caption:
            self.tree.warn("lost-attribute", "caption")
            return
        inner = _Reader(2)
        inner.is_caption, inner.addresses = True, self.addresses
        inner.tree.lines, inner.tree.remarks = self.tree.lines, self.tree.remarks
        inner._inline(self.markdown.parseInline(text, self.env)[0])
        inner.tree.close_down_to(0)
        image.children = [Element("figcaption", self.tree.lines, {}, inner.tree.root.children)]

    def _text(self, text: str) -> None:
        found = FAILED_LIST.match(text) if self.is_new and "{" in text else None
        if found and (last := self.tree.last()) and last.tag == "img":
            self.tree.warn("unread-image-attributes", found[0].strip())
        self.tree.add(text.replace("\n", " "))

    def _unread(self, found: Iterable[tuple[str, str]]) -> None:
        for kind, text in found:
            fix = phrase(f"syntax.{kind}.fix")
            self.tree.warn("unread-syntax", text, syntax=phrase(f"syntax.{kind}"), fix=fix)

    def _inline(self, inline: Token) -> None:
        tree, children = self.tree, inline.children or []
        holder = tree.blocks[-1]
        if holder.tag in HEADINGS and not holder.html:
            holder.text = inline.content
        if inline.meta:
            ticked = {"checked": ""} if inline.meta["done"] else {}
            tree.add(Element("checkbox", tree.lines, ticked))
        if "<" in inline.content and self.is_new:
            children = inline.children = self._without_opaque(children)
            if any(each.type == "text" and "<!--" in each.content for each in children):
                self._unread([("open-comment", "<!--")])
        self._unread(unread.in_text(inline) if self.is_new else unread.in_format_1(inline))
        for token in children:
            if token.attrs:
                self.addresses.add(str(token.attrs.get("href") or token.attrs.get("src")))
            match token.type:
                case "text":
                    if token.content:
                        self._text(token.content)
                case "text_special":
                    tree.add(token.content)
                case "softbreak":
                    tree.add(" ")
                case "hardbreak":
                    tree.add(Element("br", tree.lines))
                case "code_inline":
                    tree.add(Element("code", tree.lines, children=[token.content]))
                case "image":
                    alt = _words(token) if self.is_new else token.content
                    attributes = {"src": str(token.attrs["src"]), "alt": alt}
                    if self.is_new and "title" in token.attrs:
                        attributes["title"] = str(token.attrs["title"])
                    tree.add(Element("img", tree.lines, attributes))
                case "footnote_mark":
                    tree.add(Element("footnote-mark", tree.lines, text=token.content))
                case "attributes":
                    self._inline_attributes(token, holder)
                case "html_inline":
                    self._html(token)
                case _ if token.nesting > 0:
                    tree.open_style(Element(token.tag, tree.lines, _attributes(token)))
                case _:
                    tree.close_style(token.tag)

    def _without_opaque(self, tokens: list[Token]) -> list[Token]:
        """A script or a drawing within a paragraph keeps only its first tag, for the warning."""
        marks = [each.content.lower() if each.type == "html_inline" else "" for each in tokens]
        last_ends = {mark: index for index, mark in enumerate(marks) if mark.startswith("</")}
        kept, awaited = [], ""
        for index, (token, mark) in enumerate(zip(tokens, marks, strict=True)):
            if awaited and not token.nesting:
                awaited = "" if mark == awaited else awaited
                continue
            kept.append(token)
            if (found := OPAQUE_START.match(mark)) and last_ends.get(f"</{found[1]}>", 0) > index:
                awaited = f"</{found[1]}>"
        return kept

    def _inline_attributes(self, token: Token, holder: Element) -> None:
        """They go to the element that they touch, or else to the block that they are in."""
        tree, attributes = self.tree, token.meta["attributes"]
        target = tree.last() if token.meta["touches"] else None
        ends_a_line = token.meta["last"] and holder.tag in (*HEADINGS, "td", "dt")
        if ends_a_line and (target is None or (holder.tag in HEADINGS and "id" in attributes)):
            target = holder
        elif target is None and token.content.startswith("{:"):
            target = Element("spot", tree.lines)
            tree.add(target)
        if target is None:
            if _follows_image(holder):
                tree.warn("unread-image-attributes", token.content.partition("\n")[0])
            tree.add(token.content.replace("\n", " "))
        else:
            check_attributes(tree, attributes)
            for name in (each for each in ("colspan", "rowspan") if each in attributes):
                tree.warn("lost-attribute", name)
            self._give(target, token)


def _only_image(element: Element) -> Element | None:
    """The image that `element` is, or that is all that its link or paragraph holds."""
    if element.tag == "img":
        return element
    shown = [each for each in element.children if isinstance(each, Element) or each.strip()]
    if element.tag in ("a", "run", "p") and len(shown) == 1 and isinstance(shown[0], Element):
        return _only_image(shown[0])
    return None


def _follows_image(holder: Element) -> bool:
    """Whether the paragraph being read ends in an image and a space."""
    match holder.children[-1:]:
        case [Element("run", children=[*_, Element("img"), str(space)])]:
            return not space.strip()
    return False


def _attributes(token: Token) -> dict[str, str]:
    return {name: str(value) for name, value in token.attrs.items()}


def _words(image: Token) -> str:
    """Its description, without the signs of Markdown."""
    return "".join(
        " " if each.type in ("softbreak", "hardbreak") else each.content
        for each in image.children or ()
    ).replace("\n", " ")
