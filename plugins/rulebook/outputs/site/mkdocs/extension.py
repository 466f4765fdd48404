"""A Python-Markdown extension: our figures, references, dice and directives, for ordinary pages."""

import re
from functools import cached_property
from xml.etree.ElementTree import Element, SubElement

from markdown import Extension, Markdown
from markdown.blockprocessors import BlockProcessor
from markdown.inlinepatterns import InlineProcessor
from markdown.treeprocessors import Treeprocessor
from markdown.util import AtomicString

from rulebook.book.interface.references import SECTION_NUMBER
from rulebook.book.markdown.parser import CALLOUTS
from rulebook.book.markdown.syntax.reader import HEADINGS
from rulebook.outputs.site.markup import dice_attributes
from rulebook.outputs.site.mkdocs.ordinary_art import OrdinaryArt
from rulebook.outputs.site.mkdocs.ordinary_pages import OrdinaryPages
from rulebook.outputs.site.mkdocs.reading import Reading

DIRECTIVE = re.compile(r"^ {0,3}(::[a-z][a-z0-9-]*(?: .*)?)$", re.MULTILINE)
# Only with one of our roles: mkdocstrings opens its blocks with `:::` too.
CALLOUT = re.compile(rf"^ {{0,3}}::: *({'|'.join(CALLOUTS)})(?: +(.*))?$", re.MULTILINE)
CALLOUT_END = re.compile(r" {0,3}::: *")


class RulebookExtension(Extension):
    def __init__(self, book: OrdinaryPages) -> None:
        super().__init__()
        self.book = book

    def extendMarkdown(self, md: Markdown) -> None:  # noqa: N802
        page = _Page(md, self.book)
        # After code and escapes, and before links, whose text may hold a figure.
        md.inlinePatterns.register(_Figure(page), "rulebook-figure", 175)
        md.inlinePatterns.register(_Section(page), "rulebook-section", 45)
        # After admonitions, tabs and lists have taken the indentation off what they hold.
        md.parser.blockprocessors.register(_Callout(page), "rulebook-callout", 79)
        md.parser.blockprocessors.register(_Directive(page), "rulebook-directive", 78)
        md.parser.blockprocessors.register(OrdinaryArt(md.parser), "rulebook-art", 77)
        # Before the table of contents reads the headings, and MkDocs the links.
        md.treeprocessors.register(_References(page), "rulebook-references", 9)


class _Page:
    def __init__(self, md: Markdown, book: OrdinaryPages) -> None:
        self.md, self.book = md, book

    @cached_property
    def reading(self) -> Reading | None:
        """MkDocs tells its link processor which file this is. Other Markdown is no page."""
        steps = self.md.treeprocessors
        file = getattr(steps["relpath"], "file", None) if "relpath" in steps else None
        return Reading(self.book, file) if file else None


class _Figure(InlineProcessor):
    def __init__(self, page: _Page) -> None:
        super().__init__(r"\{=([^{}]+)\}", page.md)
        self.page = page

    def handleMatch(  # type: ignore[override]  # noqa: N802
        self, m: re.Match[str], data: str
    ) -> tuple[str | None, int | None, int | None]:
        reading = self.page.reading
        text = reading.figure(m[0], " ".join(m[1].split())) if reading else None
        return (None, None, None) if text is None else (AtomicString(text), *m.span())


class _Section(InlineProcessor):
    """A `§` may cite a law. It is ours if the book has it, and it reads like `§1.2`.

    On a page whose front matter gives a `game`, `§1` and `§ 1.2` are ours too.
    """

    ANCESTOR_EXCLUDES = ("a", *HEADINGS)

    def __init__(self, page: _Page) -> None:
        super().__init__(rf"§ ?({SECTION_NUMBER})(?!\w)", page.md)
        self.page = page

    def handleMatch(  # type: ignore[override]  # noqa: N802
        self, m: re.Match[str], data: str
    ) -> tuple[Element | None, int | None, int | None]:
        reading = self.page.reading
        if not (reading and (reading.names_the_book or ("." in m[1] and " " not in m[0]))):
            return None, None, None
        if not (target := reading.section(m[1])):
            return None, None, None
        link = Element("a", href=reading.file_of(target))
        link.text = AtomicString(f"§{m[1]}")
        return link, *m.span()


class _References(Treeprocessor):
    def __init__(self, page: _Page) -> None:
        super().__init__(page.md)
        self.page = page

    def run(self, root: Element) -> None:
        if (reading := self.page.reading) is None:
            return
        for link in root.findall(".//a[@href]"):
            address, is_empty = link.attrib["href"], not (link.text or len(link))
            if reading.is_dice(address):
                _as_dice(link, reading, is_empty)
            elif (ref := reading.reference(address, is_empty)) is None:
                link.set("href", reading.anchored(address))
            elif target := reading.target(ref, address):
                link.set("href", reading.file_of(target))
                if is_empty:
                    link.text = AtomicString(target.title)
                if target.mark.kind == "term":
                    link.attrib |= {"class": "rulebook term", "data-tip": target.mark.summary}
            else:
                _unlink(link, as_typed=is_empty or not ref.optional)


def _as_dice(link: Element, reading: Reading, is_empty: bool) -> None:
    if dice := reading.dice(link.attrib["href"], "".join(link.itertext())):
        link.tag, link.attrib = "button", {"class": "rulebook", **dice_attributes(dice)}
        if is_empty:
            link.text = AtomicString(dice.notation)
    else:
        _unlink(link, as_typed=True)


def _unlink(link: Element, as_typed: bool) -> None:
    address = link.attrib["href"]
    link.tag, link.attrib = "span", {}
    if as_typed:
        link.text, link.tail = f"[{link.text or ''}", f"]({address}){link.tail or ''}"


class _Directive(BlockProcessor):
    def __init__(self, page: _Page) -> None:
        super().__init__(page.md.parser)
        self.page = page

    def test(self, parent: Element, block: str) -> bool:
        return DIRECTIVE.search(block) is not None and self.page.reading is not None

    def run(self, parent: Element, blocks: list[str]) -> bool:
        assert self.page.reading is not None
        for found in DIRECTIVE.finditer(blocks[0]):
            if (html := self.page.reading.directive(found[1].strip())) is not None:
                block = blocks.pop(0)
                before, after = block[: found.start()].rstrip(), block[found.end() :].strip("\n")
                self.parser.parseBlocks(parent, [before] if before else [])
                SubElement(parent, "p").text = self.page.md.htmlStash.store(html)
                blocks[:0] = [after] if after else []
                return True
        return False


class _Callout(BlockProcessor):
    def __init__(self, page: _Page) -> None:
        super().__init__(page.md.parser)
        self.page = page

    def test(self, parent: Element, block: str) -> bool:
        return CALLOUT.search(block) is not None and self.page.reading is not None

    def run(self, parent: Element, blocks: list[str]) -> bool:
        found, reading = CALLOUT.search(blocks[0]), self.page.reading
        assert found is not None
        assert reading is not None
        lines, depth = "\n\n".join([blocks[0][found.end() :], *blocks[1:]]).split("\n"), 1
        for end, line in enumerate(lines):
            depth += bool(CALLOUT.match(line)) - bool(CALLOUT_END.fullmatch(line))
            if not depth:
                before = blocks[0][: found.start()].rstrip()
                self.parser.parseBlocks(parent, [before] if before else [])
                panel = SubElement(parent, "div", {"class": f"rulebook panel callout {found[1]}"})
                title = found[2] or reading.context.say(f"callout.{found[1]}")
                SubElement(panel, "p", {"class": "panel-title"}).text = title
                self.parser.state.set("rulebook-callout")
                self.parser.parseChunk(panel, "\n".join(lines[:end]).strip("\n"))
                self.parser.state.reset()
                blocks[:] = "\n".join(lines[end + 1 :]).strip("\n").split("\n\n")
                return True
        reading.unpaired(found[0].strip())
        return False
