"""Elements, and the tree that they make as their tags open and close."""

from collections import Counter
from collections.abc import Mapping
from dataclasses import dataclass, field

from rulebook.book.markdown.syntax.html_tags import NEED_NO_END
from rulebook.core.findings import Severity
from rulebook.source.yaml.nodes import MOST_DEPTH


@dataclass(slots=True, eq=False)
class Element:
    """A `tag` is HTML's, or ours: `run` holds a paragraph's text, wherever it stands.

    `lines` count from 0. `text` is a directive's call, a listing's lines, a heading's source or a
    note's label. `html` is the tag's name as it was typed, if it was.
    """

    tag: str
    lines: range
    attributes: dict[str, str] = field(default_factory=dict)
    children: list["Element | str"] = field(default_factory=list)
    text: str = ""
    html: str = ""

    @property
    def elements(self) -> list["Element"]:
        """Its children, if it is a block: those hold no bare text."""
        return [each for each in self.children if isinstance(each, Element)]


@dataclass(frozen=True)
class Remark:
    """A finding that has no file yet. It is where `text` stands in `lines`."""

    code: str
    lines: range
    text: str
    params: Mapping[str, object]
    severity: Severity


class TooDeepError(Exception):
    def __init__(self, line: int) -> None:
        self.line = line


class Tree:
    """HTML need not nest with the Markdown around it, so the open styles are kept apart.

    A style is drawn only when text arrives, and again in each paragraph that it reaches.
    """

    def __init__(self) -> None:
        self.root = Element("div", range(0))
        self.notes: list[Element] = []
        self.remarks: list[Remark] = []
        # What the list of the page's headings replaces, if the page asks for one.
        self.contents: Element | None = None
        self.blocks = [self.root]
        self.lines = range(0)
        self._run: Element | None = None
        # Each open style, with the number of blocks that were open around it.
        self._styles: list[tuple[Element, int]] = []
        self._drawn: list[Element] = []
        self._undrawn: set[Element] = set()
        self._ended: set[Element] = set()
        self._replaced: Counter[str] = Counter()

    def warn(self, code: str, text: str, lines: range | None = None, /, **params: object) -> None:
        params = {"text": text if len(text) <= 60 else f"{text[:59]}…", **params}
        self.remarks.append(Remark(code, lines or self.lines, text[:60], params, Severity.WARNING))

    def fault(self, code: str, text: str, lines: range) -> None:
        self.remarks.append(Remark(code, lines, text, {}, Severity.ERROR))

    def end_run(self) -> None:
        self._run, self._drawn = None, []

    def add_block(self, element: Element) -> Element:
        self.end_run()
        self.blocks[-1].children.append(element)
        return element

    def open_block(self, element: Element) -> None:
        if element.tag == "footnote":
            self.end_run()
            self.notes.append(element)
        else:
            self.add_block(element)
        self.blocks.append(element)
        self.check_depth(0)

    def close_block(self) -> None:
        """Closes the innermost block, and whatever styles began in it."""
        self.end_run()
        while self._styles and self._styles[-1][1] >= len(self.blocks):
            self._unclosed(self._styles.pop()[0])
        self.blocks.pop()

    def close_down_to(self, depth: int) -> None:
        """Closes the block at `depth`. Those within it should have closed themselves."""
        while len(self.blocks) > depth + 1:
            self._unclosed(self.blocks[-1])
            self.close_block()
        self.close_block()
        while self.blocks and self.blocks[-1] in self._ended:
            self.close_block()

    def close_html(self, name: str) -> bool:
        """If Markdown's own list or quote is still open within it, it closes when that does."""
        for depth in range(len(self.blocks) - 1, 0, -1):
            block = self.blocks[depth]
            if block.html == name and block not in self._ended:
                self._ended.add(block)
                if all(each.html for each in self.blocks[depth:]):
                    self.close_down_to(depth)
                return True
        return False

    def add(self, child: Element | str) -> None:
        if self._run is None or len(self._drawn) < len(self._styles):
            if isinstance(child, str) and self._run is None and not child.strip(" \t"):
                return
            self._draw()
        (self._drawn[-1] if self._drawn else self._run or self.root).children.append(child)

    def last(self) -> Element | None:
        """The element that was just added or closed, if no text has come since."""
        holder = self._drawn[-1] if self._drawn else self._run
        child = holder.children[-1] if holder and holder.children else None
        return child if isinstance(child, Element) else None

    def open_style(self, element: Element) -> None:
        """A second link ends the first. So does a second `<b>`, if the first was forgotten."""
        for index, (style, _) in enumerate(self._styles):
            is_left_over = style.html and style.html == element.html and style.lines != self.lines
            if is_left_over or (style.tag == element.tag == "a" and style.html):
                self._unclosed(style)
                self._replaced[style.html] += 1
                self._end_style(index)
                break
        self._styles.append((element, len(self.blocks)))
        self._undrawn.add(element)
        self.check_depth(len(self._styles))

    def close_style(self, tag: str, html: str = "") -> bool:
        for index in range(len(self._styles) - 1, -1, -1):
            style = self._styles[index][0]
            if (style.tag, style.html) == (tag, html):
                if tag == "a" and style in self._undrawn:
                    self._draw()
                self._end_style(index)
                return True
        self._replaced[html] -= 1
        return self._replaced[html] >= 0

    def check_depth(self, more: int) -> None:
        if len(self.blocks) - 1 + more > MOST_DEPTH:
            raise TooDeepError(self.lines.start)

    def _end_style(self, index: int) -> None:
        self._undrawn.discard(self._styles.pop(index)[0])
        del self._drawn[index:]

    def _draw(self) -> None:
        if self._run is None:
            self._run = self.add_block(Element("run", self.lines))
        for style, _ in self._styles[len(self._drawn) :]:
            if style in self._undrawn:
                self._undrawn.remove(style)
                drawn = style
            else:
                again = {name: each for name, each in style.attributes.items() if name != "id"}
                drawn = Element(style.tag, style.lines, again, html=style.html)
            (self._drawn[-1] if self._drawn else self._run).children.append(drawn)
            self._drawn.append(drawn)

    def _unclosed(self, element: Element) -> None:
        if element.tag == "callout":
            self.fault("unpaired-callout", ":::", element.lines)
        elif element.html and element.html not in NEED_NO_END and element not in self._ended:
            self.warn("unpaired-tag", f"<{element.html}", element.lines, markup=f"<{element.html}>")
