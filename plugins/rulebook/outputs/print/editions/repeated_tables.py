"""A tool's stand-in gives way to a reference, where the book prints the same thing anyway."""

from collections.abc import Iterable, Sequence
from dataclasses import replace
from typing import Any

from rulebook.book import document as doc
from rulebook.book.document.sections import in_sections
from rulebook.book.markdown.tree_rewrite import inside, rewrite
from rulebook.outputs.print.model import Chapter, Jump

SHOWN = {doc.Table, doc.Chart, doc.Diagram, doc.Facts}


def without_repeats(chapters: Sequence[Chapter]) -> list[Chapter]:
    """Each such tool gets the `Jump`s that replace its tables, as `see` in its `config`.

    The text round a tool may lean on its table, so that gives way only to one in its own chapter.
    A page that is nothing but a tool has no such text, and yields to any chapter.
    """
    tools = [doc.nodes_of({doc.Tool}, chapter.blocks) for chapter in chapters]
    wanted = {_likeness(it) for it in doc.nodes_of(SHOWN, (tuple(each) for each in tools))}
    if not wanted:
        return list(chapters)
    printed = [_printed(chapter, own, wanted) for chapter, own in zip(chapters, tools, strict=True)]
    anywhere: dict[str, Jump] = {}
    # The rules, which are numbered, explain a table better than a summary that repeats it.
    for found in sorted(zip(chapters, printed, strict=True), key=lambda it: not it[0].number):
        anywhere = found[1] | anywhere
    return [
        _shortened(chapter, here, anywhere) if own else chapter
        for chapter, own, here in zip(chapters, tools, printed, strict=True)
    ]


def _printed(chapter: Chapter, tools: list[doc.Tool], wanted: set[str]) -> dict[str, Jump]:
    """Where the chapter first has each of the `wanted`, outside its tools."""
    standing_in = set(map(id, doc.nodes_of(SHOWN, tools)))
    found: dict[str, Jump] = {}
    for node, over in in_sections(SHOWN, chapter.blocks):
        if id(node) not in standing_in and (key := _likeness(node)) in wanted:
            found.setdefault(key, _jump(chapter, over))
    return found


def _shortened(chapter: Chapter, here: dict[str, Jump], anywhere: dict[str, Jump]) -> Chapter:
    sections = {id(tool): over for tool, over in in_sections({doc.Tool}, chapter.blocks)}

    def change(tool: Any) -> list[doc.Tool] | None:
        if not isinstance(tool, doc.Tool):
            return None
        known = anywhere | here if tool.config["alone"] else here
        see: dict[str, Jump] = {}
        kept = _new_blocks(tool.fallback, known, see)
        own = _jump(chapter, sections[id(tool)])
        for node in doc.nodes_of(SHOWN, kept):
            here.setdefault(_likeness(node), own)
            anywhere.setdefault(_likeness(node), own)
        return [replace(tool, fallback=kept, config={**tool.config, "see": tuple(see.values())})]

    return replace(chapter, blocks=rewrite(chapter.blocks, change))


def _new_blocks(blocks: doc.Blocks, known: dict[str, Jump], see: dict[str, Jump]) -> doc.Blocks:
    """Those that are not `known`. A paragraph goes with the table that it introduces."""
    kept: list[doc.Block] = []
    for block in blocks:
        if isinstance(block, doc.Panel) and block.blocks:
            inner = _new_blocks(block.blocks, known, see)
            kept += [replace(block, blocks=inner)] if inner else []
        elif type(block) in SHOWN and (jump := known.get(_likeness(block))):
            see.setdefault(jump.to, jump)
            if kept and _is_lead_in(kept[-1]):
                kept.pop()
        else:
            kept.append(block)
    return tuple(kept)


def _is_lead_in(block: doc.Block) -> bool:
    return isinstance(block, doc.Paragraph) and not doc.nodes_of({doc.Anchor}, [block])


def _jump(chapter: Chapter, over: Sequence[doc.Heading]) -> Jump:
    """To the innermost numbered section or, failing that, to the innermost."""
    title, number, anchor = chapter.title, chapter.number, chapter.anchor
    if over:
        heading = next((each for each in reversed(over) if each.number), over[-1])
        title, number, anchor = doc.plain(heading.children), heading.number, heading.anchor
    return Jump("", "page", anchor, (f"§{number}" if number else title,), to=anchor)


def _likeness(node: doc.Block) -> str:
    """What it shows, whichever file asked for it and whatever its caption."""

    def unplaced(each: Any) -> Iterable[Any] | None:
        is_placed = getattr(each, "place", None)
        return [inside(replace(each, place=None), unplaced)] if is_placed else None

    if isinstance(node, doc.Table):
        return repr(rewrite((node.head, node.rows, node.foot), unplaced))
    return repr(rewrite([node], unplaced))
