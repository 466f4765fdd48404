"""What the kit's sheet manager is told of a book's case files."""

from collections.abc import Iterable, Mapping
from typing import Any

from rulebook.book.document import Ref, plain
from rulebook.book.interface.context import Context
from rulebook.core.findings import FieldPath
from rulebook.core.json_values import to_plain
from rulebook.core.schema import with_texts
from rulebook.core.text import Text, live_marks, unescaped
from rulebook.source.shelf import Dataset

Named = Mapping[str, Dataset[Any]]


def case_files(
    context: Context, cases: Iterable[tuple[str, Any]], named: Named | None = None
) -> dict[str, Any]:
    """`cases` for a builder to start from, and the texts of theirs that are `quoted`.

    A sheet holds each text as it was typed. A quoted text has references or figures that must go
    on working, so a sheet holds it as its file does, and it comes with the words to show for it.
    """
    quoted: dict[Text, str] = {}

    def typed(text: Text, _: FieldPath, marked: bool) -> Text:
        if not marked:
            return text
        if any(map(live_marks, text.values())):
            quoted[text] = spelt_out(context, text, named or {})
            return text
        return Text({lang: unescaped(each) for lang, each in text.items()})

    listed = [[key, context.name(it.name), to_plain(with_texts(it, typed))] for key, it in cases]
    return {"cases": listed, "quoted": [[to_plain(text), said] for text, said in quoted.items()]}


def spelt_out(context: Context, text: Text | None, named: Named) -> str:
    """A text in plain words. `named` has the entries that a reference with no label may name."""

    def words(node: object) -> str:
        if not isinstance(node, Ref) or node.children:
            return plain((node,))
        is_known = node.game == context.game and node.kind in named
        if not (is_known and context.shelf.holds(named[node.kind], node.id)):
            return node.id
        return context.name(context.shelf.get(named[node.kind], node.id).value.name)

    return "".join(map(words, context.text(text or "")))
