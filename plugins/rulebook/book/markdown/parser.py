"""Markdown to a document tree. The format is in docs/guide/authoring.md."""

import re
from collections.abc import Iterator
from dataclasses import dataclass, field
from urllib.parse import unquote

from markdown_it import MarkdownIt
from markdown_it.token import Token
from markdown_it.tree import SyntaxTreeNode

from rulebook.book import document as doc
from rulebook.book.interface.context import Context
from rulebook.book.interface.references import expand
from rulebook.book.markdown import addresses
from rulebook.core.findings import Finding, FindingsError, Place
from rulebook.core.wording import suggestion
from rulebook.source.yaml.nodes import MOST_DEPTH

CALLOUTS = ("rule", "example", "note", "warning", "optional")
NUMBERED = re.compile(r"(?:([0-9]+|[A-Z])\.|((?:[0-9]+|[A-Z])(?:\.[0-9]+)+))\s+")
ANCHOR = re.compile(r"\s*\{#([a-z0-9-]+)\}$")
ONLY_WORDS = re.compile(r"[^\W_]+([ ,:'’-]+[^\W_]+)*")
MOST_LINES_SEARCHED = 500
PLAIN_ADDRESS = re.compile(r"[a-z0-9:#./-]+")


class _Markdown(MarkdownIt):
    def normalizeLink(self, url: str) -> str:  # noqa: N802
        """A reference needs no encoding, and parsing it as an address is slow."""
        return url if PLAIN_ADDRESS.fullmatch(url) else super().normalizeLink(url)


# Past `maxNesting` the parser drops text without a word, so our own limit must come first.
MARKDOWN = _Markdown("commonmark", {"html": False, "maxNesting": 2 * MOST_DEPTH}).enable("table")


@dataclass(frozen=True)
class Landmark:
    """A heading or directive, which every language must have in the same order."""

    text: str
    place: Place


@dataclass
class Prose:
    """Parses one file. Headings without an anchor of their own are left with an empty one."""

    context: Context
    file: str
    lines: list[str]
    landmarks: list[Landmark] = field(default_factory=list)
    depth: int = 0
    _last: tuple[int, int] = (0, 0)

    def blocks(self) -> doc.Blocks:
        """Raises `FindingsError` if the page is nested too deep to read."""
        return tuple(self._until_fence(enumerate(self.lines), None))

    def _until_fence(
        self, lines: Iterator[tuple[int, str]], opened: Place | None
    ) -> Iterator[doc.Block]:
        """The blocks up to the `:::` that closes the callout `opened`, or to the end."""
        run: list[int] = []
        fenced = False
        for index, line in lines:
            fenced ^= line.startswith(("```", "~~~"))
            if fenced or not line.startswith("::"):
                run.append(index)
                continue
            yield from self._markdown(run)
            run, place = [], Place(self.file, index + 1)
            if line.strip() == ":::" and opened:
                return
            if line.strip() == ":::":
                self.context.findings.append(Finding("unpaired-callout", place))
            elif line.startswith(":::"):
                yield self._callout(line, lines, place)
            else:
                name, *arguments = line[2:].split() or [""]
                self.landmarks.append(Landmark(" ".join([f"::{name}", *arguments]), place))
                yield from self.context.directive(name, arguments, place)
        yield from self._markdown(run)
        if opened:
            self.context.findings.append(Finding("unpaired-callout", opened))

    def _callout(self, line: str, lines: Iterator[tuple[int, str]], place: Place) -> doc.Panel:
        role, _, title = line.lstrip(": ").strip().partition(" ")
        self.landmarks.append(Landmark(f"::: {role}", place))
        if role not in CALLOUTS:
            params = {"name": role, "fix": suggestion(role, CALLOUTS)}
            self.context.findings.append(Finding("unknown-directive", place, params))
            role = "note"
        self.depth += 1
        title = title or self.context.say(f"callout.{role}")
        heading = self._title(title, range(place.line - 1, place.line))
        blocks = tuple(self._until_fence(lines, place))
        self.depth -= 1
        return doc.Panel(role, blocks, heading)

    def _tree(self, tokens: list[Token], offset: int) -> SyntaxTreeNode:
        for token in tokens:
            inner = max((each.level for each in token.children or ()), default=0)
            if self.depth + token.level + inner > MOST_DEPTH:
                place = Place(self.file, offset + (token.map or [0])[0] + 1)
                raise FindingsError.of("too-deep", place, limit=MOST_DEPTH)
        return SyntaxTreeNode(tokens)

    def _markdown(self, run: list[int]) -> doc.Blocks:
        if not run:
            return ()
        text = "\n".join(self.lines[run[0] : run[-1] + 1])
        if not text.strip():
            return ()
        tree = self.context.shelf.memo.get(
            (text, self.depth), lambda: self._tree(MARKDOWN.parse(text), run[0])
        )
        return self._children(tree, run[0])

    def _children(self, node: SyntaxTreeNode, offset: int) -> doc.Blocks:
        return tuple(self._block(child, offset) for child in node.children)

    def _block(self, node: SyntaxTreeNode, offset: int) -> doc.Block:
        first, last = node.map or (0, 0)
        span = range(offset + first, offset + last)
        match node.type:
            case "heading":
                return self._heading(node, span)
            case "paragraph":
                return doc.Paragraph(self._inlines(node, span))
            case "bullet_list" | "ordered_list":
                start = int(node.attrs.get("start", 1)) if node.type == "ordered_list" else None
                items = tuple(self._children(item, offset) for item in node.children)
                return doc.Bullets(items, start)
            case "blockquote":
                return doc.Panel("quote", self._children(node, offset))
            case "table":
                return self._table(node, span)
            case "hr":
                return doc.Paragraph(("* * *",), "divider")
        return doc.Listing(node.content.rstrip("\n"))

    def _heading(self, node: SyntaxTreeNode, span: range) -> doc.Heading:
        title, anchor, number = node.children[0].content, "", ""
        if found := ANCHOR.search(title):
            title, anchor = title[: found.start()], found[1]
        if found := NUMBERED.match(title):
            title, number = title[found.end() :], found[1] or found[2]
        level, place = int(node.tag[1]), Place(self.file, span.start + 1)
        landmark = ["#" * level, number, f"{{#{anchor}}}" if anchor else ""]
        self.landmarks.append(Landmark(" ".join(filter(None, landmark)), place))
        children = self._title(title, span)
        marks = (doc.Mark("section", number, place=place),) if number else ()
        anchor = section_anchor(number) if number else anchor
        return doc.Heading(level, children, anchor, number, marks, place)

    def _title(self, title: str, span: range) -> doc.Inlines:
        if self.depth < MOST_DEPTH and ONLY_WORDS.fullmatch(title):
            return (title,)
        return self._inlines(self._tree(MARKDOWN.parseInline(title), span.start), span)

    def _table(self, node: SyntaxTreeNode, span: range) -> doc.Table:
        lines = [line for section in node.children for line in section.children]
        starts = (span.start + (each.map or (0,))[0] - (node.map or (0,))[0] for each in lines)
        head, *rows = (
            tuple(self._inlines(cell, range(start, start + 1)) for cell in each.children)
            for each, start in zip(lines, starts, strict=True)
        )
        styles = [str(cell.attrs.get("style", "")) for cell in lines[0].children]
        numeric = tuple(n for n, style in enumerate(styles) if style.endswith("right"))
        return doc.Table(head, tuple(rows), numeric=numeric)

    def _inlines(self, node: SyntaxTreeNode, span: range) -> doc.Inlines:
        """Text is joined across line ends first, so that a figure may be wrapped."""
        found: list[doc.Inline] = []
        text = ""
        for child in [*node.children, None]:
            if child and child.type in ("text", "softbreak"):
                text += child.content if child.type == "text" else " "
                continue
            found += expand(text, self.context, lambda mark: self._locate(mark, span))
            found += self._inline(child, span) if child else ()
            text = ""
        return tuple(found)

    def _inline(self, node: SyntaxTreeNode, span: range) -> doc.Inlines:
        match node.type:
            case "hardbreak":
                return (doc.Break(),)
            case "code_inline":
                return (doc.Code(node.content),)
            case "strong":
                return (doc.Strong(self._inlines(node, span)),)
            case "em":
                return (doc.Emphasis(self._inlines(node, span)),)
            case "link":
                target, children = str(node.attrs["href"]), self._inlines(node, span)
                return addresses.link(self.context, target, children, self._locate(target, span))
            case "image":
                source = str(node.attrs["src"])
                place = self._locate(unquote(source), span)
                return addresses.image(self.context, source, node.content, place)
        return self._inlines(node, span)

    def _locate(self, text: str, span: range) -> Place:
        """Marks come in order, so each is sought from the last: a long paragraph stays quick."""
        row, column = self._last if self._last[0] in span else (span.start, 0)
        for index in range(row, min(span.stop, row + MOST_LINES_SEARCHED)):
            if (found := self.lines[index].find(text, column if index == row else 0)) >= 0:
                self._last = index, found
                return Place(self.file, index + 1, found + 1)
        for index in span[:MOST_LINES_SEARCHED]:
            if (found := self.lines[index].find(text)) >= 0:
                return Place(self.file, index + 1, found + 1)
        return Place(self.file, row + 1)


def section_anchor(number: str) -> str:
    return "s" + number.lower().replace(".", "-")
