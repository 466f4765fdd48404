"""HTML tags into the tree. No markup is passed on: what is not on the safe list goes no further."""

import re
from html import unescape

from markdown_it import MarkdownIt

from rulebook.book.markdown.syntax import html_tags
from rulebook.book.markdown.syntax.elements import Element, Tree
from rulebook.book.markdown.syntax.html_rule import TAG
from rulebook.book.markdown.syntax.html_tags import Tag, read_tag

HIDES = re.compile(r"display\s*:\s*none|visibility\s*:\s*hidden", re.IGNORECASE)
HANDLER = re.compile("on[a-z]+")
SILENT_ENDS = (html_tags.PLAIN, html_tags.REFUSED, html_tags.OPAQUE, ("img", "hr"))


def check_attributes(tree: Tree, attributes: dict[str, str]) -> None:
    """Most attributes only change the look. These would have done something."""
    for name, value in attributes.items():
        if name == "hidden" or HANDLER.fullmatch(name):
            tree.warn("unread-attribute", name)
        elif name == "style" and (found := HIDES.search(value)):
            tree.warn("unread-attribute", found[0])


class HtmlReader:
    def __init__(self, tree: Tree, markdown: MarkdownIt) -> None:
        self.tree = tree
        self.markdown = markdown
        # For each open `<a>`, whether it is a link. One that only names a spot is not a style.
        self._links: list[bool] = []

    def read(self, markup: str) -> None:
        """`markup` is a tag, a comment, or a whole element that holds no Markdown."""
        first = TAG.match(markup)
        if not first:
            if not markup.startswith("<!--"):
                self._unknown(markup, markup)
            elif "<!--" in markup[4:]:
                self.tree.warn("runaway-comment", "<!--")
            return
        tag = read_tag(first[0])
        if tag.is_end:
            self._end(tag.name, markup)
        elif tag.name == "pre" and first.end() < len(markup):
            text = unescape(TAG.sub(self._within_listing, markup))
            self.tree.add_block(Element("pre", self.tree.lines, text=text.strip("\n")))
        elif tag.is_prose:
            self._unknown(markup, markup)
        else:
            self._start(tag, markup)

    def _within_listing(self, found: re.Match[str]) -> str:
        """A listing is plain text, so its styles go. What is no style is shown, or reported."""
        tag = read_tag(found[0])
        if tag.name == "br":
            return "\n"
        if tag.is_prose or tag.name not in (*html_tags.STYLES, *html_tags.PLAIN, "pre", "img"):
            return found[0]
        if {"href", "src"} & dict(tag.attributes).keys():
            self.tree.warn("tag-in-listing", f"<{tag.name}", markup=f"<{tag.name}>")
        return ""

    def _start(self, tag: Tag, markup: str) -> None:
        tree, name, attributes = self.tree, tag.name, dict(tag.attributes)
        element = Element(name, tree.lines, attributes, html=name)
        if name == "a":
            self._link(element, tag)
        elif name in html_tags.BLOCKS:
            self._block(element)
        elif name in html_tags.STYLES or name == "pre":
            element.tag = html_tags.STYLES.get(name, "code")
            tree.open_style(element)
        elif name == "br" or (name == "img" and self._address(attributes, "src")):
            tree.add(element)
        elif name == "hr":
            tree.add_block(element)
        elif name == "input" and attributes.get("type") == "checkbox":
            tree.add(Element("checkbox", tree.lines, attributes))
        elif name == "iframe" and re.match("https?://", attributes.get("src", "")):
            self._frame(attributes)
        elif name in html_tags.PLAIN:
            self._spot(attributes)
        elif name in html_tags.REFUSED or name in html_tags.OPAQUE or name == "img":
            tree.warn("unread-html", f"<{name}", markup=f"<{name}>")
            return
        else:
            self._unknown(markup, f"<{name}>")
            return
        check_attributes(tree, attributes)
        for lost in (each for each in html_tags.LOST.get(name, ()) if each in attributes):
            if (lost, attributes[lost]) != ("type", "1"):
                tree.warn("lost-attribute", lost)
        if tag.is_empty and name != "a" and name in (*html_tags.BLOCKS, *html_tags.STYLES):
            self._end(name, markup)

    def _end(self, name: str, markup: str) -> None:
        tree, is_paired = self.tree, True
        if name in html_tags.BLOCKS:
            is_paired = tree.close_html(name) or name in html_tags.NEED_NO_END
        elif name == "a" and self._links and not self._links.pop():
            return
        elif name in html_tags.STYLES or name == "pre":
            is_paired = tree.close_style(html_tags.STYLES.get(name, "code"), name)
        elif name == "br":
            tree.add(Element("br", tree.lines, html=name))
        elif not any(name in each for each in SILENT_ENDS):
            self._unknown(markup, f"<{name}>")
        if not is_paired:
            tree.warn("unpaired-tag", f"</{name}", markup=f"</{name}>")

    def _block(self, element: Element) -> None:
        tree, ended = self.tree, ("p", *html_tags.CLOSES.get(element.html, ()))
        while tree.blocks[-1].html in ended:
            tree.close_block()
        element.tag = html_tags.BLOCKS[element.html]
        tree.open_block(element)

    def _link(self, element: Element, tag: Tag) -> None:
        attributes = element.attributes
        if "name" in attributes:
            attributes.setdefault("id", attributes["name"])
        is_link = self._address(attributes, "href")
        if not is_link and attributes.get("href"):
            self.tree.warn("unread-attribute", attributes["href"].strip())
        if is_link and not tag.is_empty:
            self.tree.open_style(element)
        else:
            self._spot(attributes)
        if not tag.is_empty:
            self._links.append(is_link)

    def _address(self, attributes: dict[str, str], name: str) -> bool:
        """Encodes an address as Markdown's own links are, if it is one that they may have."""
        address = self.markdown.normalizeLink(attributes.get(name, "").strip())
        if is_sound := bool(address) and self.markdown.validateLink(address):
            attributes[name] = address
        return is_sound

    def _spot(self, attributes: dict[str, str]) -> None:
        if attributes.get("id"):
            self.tree.add(Element("spot", self.tree.lines, {"id": attributes["id"]}))

    def _frame(self, attributes: dict[str, str]) -> None:
        """A page asks no other host for anything, and paper shows no frame: it becomes a link."""
        label = attributes.get("title") or attributes["src"]
        address = self.markdown.normalizeLink(attributes["src"])
        self.tree.end_run()
        self.tree.add(Element("a", self.tree.lines, {"href": address}, [label]))
        self.tree.end_run()

    def _unknown(self, markup: str, name: str) -> None:
        """It may be no tag at all, as in "write <name> here", so it is shown."""
        self.tree.add(" ".join(markup.split()))
        self.tree.warn("unknown-tag", markup.partition("\n")[0], markup=name[:60])
