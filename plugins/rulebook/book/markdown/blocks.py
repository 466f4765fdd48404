"""A page's elements as blocks of the document tree."""

import re
from collections.abc import Iterable, Iterator
from dataclasses import dataclass, replace

from rulebook.book import document as doc
from rulebook.book.interface.context import Context
from rulebook.book.markdown import addresses, boxes, contents_list, tables
from rulebook.book.markdown.art.figures import PARAGRAPHS, FigureReader
from rulebook.book.markdown.art.placement import placed
from rulebook.book.markdown.boxes import CALLOUTS
from rulebook.book.markdown.inlines import InlineReader, flattened
from rulebook.book.markdown.places import Places
from rulebook.book.markdown.syntax.elements import Element, Tree
from rulebook.book.markdown.syntax.reader import HEADINGS
from rulebook.core.findings import Finding, Place, Severity
from rulebook.core.wording import suggestion

NUMBERED = re.compile(r"(?:([0-9]+|[A-Z])\.|((?:[0-9]+|[A-Z])(?:\.[0-9]+)+))\s+")
CENTRED = re.compile(r"text-align\s*:\s*center")
CENTRED_CLASSES = frozenset({"center", "centered", "centre", "centred", "text-center"})


@dataclass(frozen=True)
class Landmark:
    """A heading or directive, which every language must have in the same order."""

    text: str
    place: Place


def section_anchor(number: str) -> str:
    return "s" + number.lower().replace(".", "-")


class BlockReader:
    """The elements may be read again under `serve`, so nothing here changes them."""

    def __init__(self, context: Context, tree: Tree, places: Places) -> None:
        self.context, self.tree, self.places = context, tree, places
        self.landmarks: list[Landmark] = []
        self.notes = {note.text: note for note in reversed(tree.notes)}
        self.inlines = InlineReader(self.context, self.places, self.notes)
        self.figures = FigureReader(self.inlines, self._line)
        self.entries: list[contents_list.Entry] = []
        # Within a cell, a title or a footnote, a heading starts no section.
        self.is_aside = False
        self.has_sections = True

    def page(self) -> doc.Blocks:
        for each in self.tree.remarks:
            place = self.places.find(each.text, each.lines)
            self.context.findings.append(Finding(each.code, place, each.params, each.severity))
        blocks = (*self._blocks(self.tree.root.elements), *self._footnotes())
        if self.figures.has_read:
            blocks = placed(blocks, self.context.findings, self.has_sections)
        return contents_list.filled(blocks, self.entries) if self.tree.contents else blocks

    def _footnotes(self) -> doc.Blocks:
        self.is_aside = True
        # A note may call another, which joins the list while it is being read.
        items = tuple(self._blocks(self.notes[label].elements) for label in self.inlines.order)
        for note in self.tree.notes:
            is_first = self.notes[note.text] is note
            if not (is_first and note.text in self.inlines.called):
                mark = f"[^{note.text}]"
                self._warn("unused-footnote" if is_first else "repeated-footnote", mark, note)
        return (doc.Footnotes(items),) if items else ()

    def _warn(self, code: str, text: str, element: Element) -> None:
        place = self.places.find(text, element.lines)
        self.context.findings.append(Finding(code, place, {"text": text}, Severity.WARNING))

    def _place(self, element: Element) -> Place:
        column = 1 if element.html else int(element.attributes.get("column", 1))
        return self.places.at(element.lines.start, column)

    def _blocks(self, elements: Iterable[Element]) -> doc.Blocks:
        blocks = [block for each in elements for block in self._with_attributes(each)]
        return tuple(boxes.with_tabs_joined(_with_anchors_joined(blocks)))

    def _with_attributes(self, element: Element) -> doc.Blocks:
        if not element.attributes and element.tag != "center":
            return self._block(element)
        if element is self.tree.contents:
            return (contents_list.PLACEHOLDER,)
        anchor = () if element.tag in HEADINGS else self.inlines.anchor(element)
        blocks, classes = self._block(element), element.attributes.get("class", "").split()
        if _is_centred(element, classes):
            blocks = tuple(_with_role(block, "centred") for block in blocks)
        kind = next((name for name in classes if name in boxes.ROLES), "")
        if kind and element.tag in ("run", "p", "div", "aside", "blockquote") and blocks:
            first = blocks[0]
            is_boxed = element.tag in ("aside", "blockquote") and isinstance(first, doc.Panel)
            inner = first.blocks if is_boxed and isinstance(first, doc.Panel) else blocks
            blocks = (boxes.admonition(kind, "", inner, boxes.default_title(self.context, kind)),)
        return (doc.Paragraph(anchor, "anchor"), *blocks) if anchor else blocks

    def _block(self, element: Element) -> doc.Blocks:
        may_be_figure = element.tag in (*PARAGRAPHS, "figure") and not self.is_aside
        if may_be_figure and (figure := self.figures.whole(element)):
            return figure
        match element.tag:
            case "run":
                figures, rest = ((), element) if self.is_aside else self.figures.leading(element)
                return (*figures, *_paragraph(self.inlines.run(rest)))
            case "h1" | "h2" | "h3" | "h4" | "h5" | "h6":
                return self._heading(element)
            case "ul" | "ol":
                return self._list(element)
            case "table":
                return self._table(element)
            case "directive":
                return self._directive(element)
            case "callout" | "admonition" | "tab" | "details":
                return (self._box(element),)
            case "dl":
                return self._definitions(element)
            case "hr":
                return (doc.Paragraph(("* * *",), "divider"),)
            case "pre":
                title = "" if element.html else element.attributes.get("title")
                caption = (doc.Paragraph((title,), "caption"),) if title else ()
                return (*caption, doc.Listing(element.text))
        blocks = self._blocks(element.elements)
        match element.tag:
            case "blockquote":
                return (doc.Panel("quote", blocks),)
            case "aside":
                return (doc.Panel("note", blocks),)
            case "caption" | "figcaption":
                return tuple(_with_role(block, "caption") for block in blocks)
        return blocks

    def _line(self, element: Element) -> doc.Inlines:
        """All that `element` holds, where no block may stand."""
        children = element.elements
        anchor = () if element.tag in HEADINGS else self.inlines.anchor(element)
        if len(children) == 1 and children[0].tag == "run" and not children[0].attributes:
            return (*anchor, *self.inlines.run(children[0]))
        outside, self.is_aside = self.is_aside, True
        blocks = self._blocks(children)
        self.is_aside = outside
        return (*anchor, *doc.one_to_a_line(filter(None, flattened(blocks))))

    def _directive(self, element: Element) -> doc.Blocks:
        name, *arguments = element.text.split() or [""]
        if self.is_aside:
            self._warn("misplaced-directive", f"::{name}", element)
            return ()
        place = self._place(element)
        self.landmarks.append(Landmark(" ".join([f"::{name}", *arguments]), place))
        return self.context.directive(name, arguments, place)

    def _heading(self, element: Element) -> doc.Blocks:
        children, number = self._line(element), ""
        if self.is_aside or not self.has_sections:
            return _paragraph((*self.inlines.anchor(element), doc.Strong(children)))
        first = children[0] if children and isinstance(children[0], str) else ""
        found = NUMBERED.match(element.text or first)
        if found and first.startswith(found[0]):
            number, rest = found[1] or found[2], first[found.end() :]
            children = (rest, *children[1:]) if rest else children[1:]
        level, place = int(element.tag[1]), self._place(element)
        is_new = self.context.content.format > 1
        own = "-".join(element.attributes.get("id", "").split())
        if own and is_new and children and isinstance(last := children[-1], str):
            # kramdown puts the id after the closing signs: `## Title ## {#id}`.
            children = (*children[:-1], last.removesuffix(f" {'#' * level}"))
        landmark = ["#" * level, number, f"{{#{own}}}" if own else ""]
        self.landmarks.append(Landmark(" ".join(filter(None, landmark)), place))
        marks = (doc.Mark("section", number, place=place),) if number else ()
        anchor = section_anchor(number) if number else own
        # In format 1 a number replaces the id, which another heading may therefore have.
        others = [own] if own and own != anchor and is_new else []
        is_title = level == 1 and len(self.landmarks) == 1
        is_listed = not is_title and "no_toc" not in element.attributes.get("class", "")
        if self.tree.contents and is_listed:
            others.append(f"toc-{len(self.entries) + 1}")
            label = f"{number} {doc.plain(children)}".strip()
            link = addresses.link(self.context, f"#{others[-1]}", (label,), place)
            self.entries.append((level, link))
        children = (*children, *(doc.Anchor(name, place) for name in others))
        return (doc.Heading(level, children, anchor, number, marks, place),)

    def _list(self, element: Element) -> doc.Blocks:
        """In HTML, a list within a list is often typed after its item, not in it."""
        items: list[list[doc.Block]] = []
        for child in element.elements:
            if child.tag == "li" or not items:
                items.append([])
            items[-1] += self._blocks([child])
        first = element.attributes.get("start", "")
        start = int(first) if re.fullmatch("[0-9]{1,9}", first) else 1
        listed = doc.Bullets(tuple(map(tuple, items)), start if element.tag == "ol" else None)
        return (listed,) if items else ()

    def _table(self, element: Element) -> doc.Blocks:
        before = self._blocks(tables.strays(element)) if element.html else ()
        with self.context.reporting(self._place(element)):
            return (*before, *tables.read_table(element, self._line))
        return before

    def _box(self, element: Element) -> doc.Panel:
        kind = self._callout_role(element) if element.tag == "callout" else ""
        children, attributes = element.elements, element.attributes
        summary = next((each for each in children if each.tag == "summary"), None)
        title = self._line(summary) if summary else ()
        blocks = self._blocks(each for each in children if each is not summary)
        if element.tag == "tab":
            return doc.Panel("first-tab" if attributes["first"] else "tab", blocks, title or ("…",))
        if element.tag == "details":
            role = "unfolded" if "open" in attributes else "folded"
            return doc.Panel(role, blocks, title or (self.context.say("admonition.details"),))
        kind, fold = kind or attributes["kind"] or "note", attributes.get("fold", "")
        if not title and (fold or not attributes.get("untitled")):
            title = boxes.default_title(self.context, kind)
        return boxes.admonition(kind, fold, blocks, title)

    def _callout_role(self, element: Element) -> str:
        role, place = element.text, self._place(element)
        self.landmarks.append(Landmark(f"::: {role}", place))
        if role in CALLOUTS:
            return role
        params = {"name": role, "fix": suggestion(role, CALLOUTS)}
        self.context.findings.append(Finding("unknown-directive", place, params))
        return "note"

    def _definitions(self, element: Element) -> doc.Blocks:
        entries: list[tuple[doc.Inlines, list[doc.Block]]] = []
        groups = (each.elements if each.tag == "div" else [each] for each in element.elements)
        for child in (each for group in groups for each in group):
            if child.tag == "dt" or not entries:
                entries.append((self._line(child) if child.tag == "dt" else (), []))
            if child.tag != "dt":
                entries[-1][1].extend(self._blocks([child]))
        panels = tuple(doc.Panel("definition", tuple(blocks), term) for term, blocks in entries)
        return (doc.Panel("definitions", panels),) if panels else ()


def _paragraph(children: doc.Inlines) -> doc.Blocks:
    """Line breaks with no text are only spacing."""
    if children and all(isinstance(each, doc.Anchor | doc.Break) for each in children):
        anchors = tuple(each for each in children if isinstance(each, doc.Anchor))
        return (doc.Paragraph(anchors, "anchor"),) if anchors else ()
    return (doc.Paragraph(children),) if children else ()


def _is_centred(element: Element, classes: list[str]) -> bool:
    return (
        element.tag == "center"
        or element.attributes.get("align", "").lower() == "center"
        or bool(CENTRED.search(element.attributes.get("style", "")))
        or not CENTRED_CLASSES.isdisjoint(classes)
    )


def _with_role(block: doc.Block, role: str) -> doc.Block:
    is_plain = isinstance(block, doc.Paragraph) and not block.role
    return replace(block, role=role) if is_plain and isinstance(block, doc.Paragraph) else block


def _with_anchors_joined(blocks: Iterable[doc.Block]) -> Iterator[doc.Block]:
    """An anchor on a line of its own belongs to the heading or paragraph that follows."""
    waiting: list[doc.Inline] = []
    for block in blocks:
        if isinstance(block, doc.Paragraph) and block.role == "anchor":
            waiting += block.children
            continue
        if waiting and isinstance(block, doc.Heading | doc.Paragraph) and block.children:
            cut = isinstance(block.children[0], doc.Checkbox)
            yield replace(block, children=(*block.children[:cut], *waiting, *block.children[cut:]))
        else:
            yield from [doc.Paragraph(tuple(waiting), "anchor")] if waiting else []
            yield block
        waiting = []
    if waiting:
        yield doc.Paragraph(tuple(waiting), "anchor")
