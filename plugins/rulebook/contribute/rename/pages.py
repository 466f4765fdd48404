"""The references in a Markdown file, and in the print options of mkdocs.yml."""

from collections.abc import Iterator
from contextlib import suppress
from dataclasses import replace

from rulebook.book.settings import FORMAT
from rulebook.contribute.rename.occurrences import Occurrences
from rulebook.contribute.rename.prose import ProseReader
from rulebook.contribute.rename.references import References
from rulebook.core.findings import FindingsError
from rulebook.source.scalars import spelling, spellings
from rulebook.source.yaml.edits import Edit
from rulebook.source.yaml.front_matter import front_matter
from rulebook.source.yaml.nodes import ListNode, MapNode, ScalarNode, parse


def page_edits(references: References, found: Occurrences) -> list[Edit]:
    """For a chapter or an ordinary page, published or not."""
    content = references.workspace.content
    lines = found.text.split("\n")
    head = front_matter(lines, found.file).length
    if chapter := content.page_of(found.file):
        game, book_format = chapter[0], content.format
    else:
        game, book_format = _game_in(lines[:head][1:-1], content.games), FORMAT
    text = "\n" * head + "\n".join(found.tagged.split("\n")[head:])
    numbers = ProseReader(references, found, game).markdown(text, book_format)
    return found.edits(numbers, references.renaming.new)


def _game_in(fields: list[str], games: tuple[str, ...]) -> str:
    """The one that an ordinary page's front matter gives, or else the book's first."""
    for line in fields:
        with suppress(FindingsError):
            for key, value in parse(line, "").pairs if not line[:1].isspace() else ():
                if key.text == "game" and isinstance(value, ScalarNode) and value.text in games:
                    return value.text
    return games[0]


def print_option_edits(references: References) -> Iterator[Edit]:
    """`items` may give an id without its kind. One that another entry has too must then stay."""
    workspace, old = references.workspace, references.renaming.old
    options = workspace.mkdocs.node("plugins", "rulebook", "print")
    if not (isinstance(options, MapNode) and references.page):
        return
    names = ("items", *spellings("field.items", workspace.words))
    lists = (value for key, value in options.pairs if spelling(key.text) in names)
    nodes = [it for each in lists for it in (each.items if isinstance(each, ListNode) else [each])]
    pages = references.book.editions[references.lang].pages
    others = (each for each in pages if each.role == "entry" and each is not references.page)
    is_shared = any(each.name.endswith(f"/{old}") for each in others)
    ours = (f"{references.renaming.dataset.noun}:{old}", *([] if is_shared else [old]))
    for node in nodes:
        if isinstance(node, ScalarNode) and node.text in ours:
            end = replace(node.place, column=node.place.column + node.quoted + len(node.text))
            yield Edit(replace(end, column=end.column - len(old)), end, references.renaming.new)
