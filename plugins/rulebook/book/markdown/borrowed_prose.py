"""Markdown that is shown in the language it was written in, to a reader of another."""

from dataclasses import dataclass, field, fields, replace

from rulebook.book.document import Blocks, Page, Paragraph, Table, nodes_of
from rulebook.book.interface.context import Context
from rulebook.book.markdown.tree_rewrite import inside, rewrite
from rulebook.core.findings import Place
from rulebook.core.text import Untranslated


@dataclass(kw_only=True)
class Borrowing(Context):
    """Reads prose in `lang`, so that its figures agree with its sentences.

    Its directives are the `reader`'s: a table or a tool needs no translator.
    """

    reader: Context
    drawn: list[Blocks] = field(default_factory=list)

    @classmethod
    def of(cls, reader: Context, lang: str) -> "Borrowing":
        shared = {each.name: getattr(reader, each.name) for each in fields(Context) if each.init}
        shared["lang"] = lang
        return cls(**shared, reader=reader)

    def directive(self, name: str, arguments: list[str], place: Place) -> Blocks:
        self.drawn.append(self.reader.directive(name, arguments, place))
        return self.drawn[-1]

    def say(self, key: str, /, **params: object) -> str:
        """Print knows a box's kind by its usual title, so that too is the reader's."""
        if not key.startswith(("callout.", "admonition.")):
            return super().say(key, **params)
        title = self.reader.say(key, **params)
        self.drawn.append((Paragraph((title,)),))
        return title

    def marked(self, blocks: Blocks, place: Place) -> Blocks:
        """`blocks`, with every word that no directive made known to be in `lang`."""
        # The parser moves and copies a directive's nodes, but never its strings.
        drawn = set(map(id, nodes_of({str}, self.drawn)))
        drawn |= {id(each.caption) for each in nodes_of({Table}, self.drawn)}

        def mark(words: str) -> str:
            is_own = id(words) in drawn or not words.strip()
            return words if is_own else Untranslated(words, self.lang, place)

        def change(node: object) -> list[object] | None:
            if isinstance(node, Table):
                return [replace(inside(node, change), caption=mark(node.caption))]
            return [mark(node)] if isinstance(node, str) else None

        return rewrite(blocks, change)

    def page(self, page: Page) -> Page:
        place = Place(page.source)
        return replace(
            page,
            title=Untranslated(page.title, self.lang, place),
            summary=Untranslated(page.summary, self.lang, place),
            blocks=self.marked(page.blocks, place),
            written_in=self.lang,
        )
