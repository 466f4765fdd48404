"""A Markdown file as its author typed it, in sections.

A reviewer must also see what a reader does not, such as a link's address, a directive or a comment.
"""

import re
from dataclasses import dataclass
from functools import cache

from markdown_it import MarkdownIt

from rulebook.book.document import Page
from rulebook.contribute.diff.page_text import Section
from rulebook.contribute.diff.sections import Chapter
from rulebook.contribute.diff.words import Line
from rulebook.source.files import decoded, tidy
from rulebook.source.yaml.front_matter import front_matter

NUMBERED = re.compile(r"((?:[0-9]+|[A-Z])(?:\.[0-9]+)+|[0-9]+)\.? +(.+)")
LINE_BY_LINE = ("fence", "code_block", "html_block")


@dataclass(frozen=True)
class SourcePage:
    """`levels` has the level of each section's heading."""

    sections: Chapter
    levels: dict[Section, int]


def source_page(name: str, file: str, raw: bytes) -> SourcePage:
    """Every word of the file is in a heading or in a line. Its first title opens the page."""
    lines = tidy(decoded(raw).text).split("\n")
    skipped = front_matter(lines, file).length
    tokens = _parser().parse("\n".join([""] * skipped + lines[skipped:]))
    starts, headings = set(range(skipped + 1)), {}
    for index, token in enumerate(tokens):
        if token.map and token.type == "heading_open" and not token.level:
            headings[token.map[0]] = int(token.tag[1]), tokens[index + 1].content, token.map[1]
        elif token.map:
            starts.update(range(*token.map) if token.type in LINE_BY_LINE else token.map[:1])
    first = min(headings, default=None)
    title = headings[first][1] if first is not None and headings[first][0] == 1 else ""
    page = Page("", name, title, (), source=file)
    sections, levels, resume = [Section(page)], {}, 0
    for number, line in enumerate(lines):
        own = sections[-1].lines
        if number in headings:
            level, text, resume = headings[number]
            if not (title and number == first):
                found = NUMBERED.fullmatch(text)
                parts = (found[1], found[2]) if found else ("", text)
                sections.append(Section(page, text or "#", *parts))
                levels[sections[-1]] = level
        elif number >= resume and (text := " ".join(line.split())):
            if number in starts or not own or text.startswith("::"):
                own.append(Line(text))
            else:
                own[-1] = Line(f"{own[-1].text} {text}")
    return SourcePage(tuple(sections), levels)


@cache
def _parser() -> MarkdownIt:
    """Only blocks matter here."""
    return MarkdownIt("commonmark").enable("table").disable("inline")
