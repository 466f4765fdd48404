"""A chapter's text, read and drawn without building a site."""

from bs4 import BeautifulSoup

from helpers.commands import MKDOCS, write
from rulebook.book.assembly import assemble
from rulebook.book.workspace import Workspace
from rulebook.outputs.site.markup import Markup

TABLE = "title: Weather\ncolumns: [Sky]\nrows:\n  - cells: [Drizzle]\n"
PICTURE = '<svg xmlns="http://www.w3.org/2000/svg" width="40" height="40"/>'


def one_chapter_book(root, text, version=2):
    write(root / "data/book.yml", f"format: {version}\ntitle: T\nlanguages: [en]\ngames: [duel]\n")
    write(root / "data/duel/game.yml", "name: Duel\n")
    write(root / "data/duel/tables/weather.yml", TABLE)
    write(root / "data/duel/rules/pace.yml", "miles: 24\n")
    write(root / "content/en/duel/map.svg", PICTURE)
    write(root / "content/en/duel/old map.svg", PICTURE)
    write(root / "content/en/duel/rules.md", text)
    write(root / "mkdocs.yml", MKDOCS)
    return root


class Chapter:
    """`text` starts on line 3, under a title. `faults` are like `3:1 extra-cell`."""

    def __init__(self, root, text, version=2):
        self.book = assemble(Workspace(one_chapter_book(root, f"# Rules\n\n{text}\n", version)))
        edition = self.book.editions["en"]
        self.page = next((each for each in edition.pages if each.name == "rules"), None)
        self.blocks = self.page.blocks if self.page else ()
        self.findings = self.book.findings
        self.codes = [each.code for each in self.findings]
        self.faults = [f"{it.place.line}:{it.place.column} {it.code}" for it in self.findings]
        self.html = Markup(edition, self.book.words, lambda _: "", str).blocks(self.blocks)
        self.soup = BeautifulSoup(self.html, "html.parser")

    @property
    def text(self):
        return " ".join(self.soup.get_text(" ").split())

    def texts(self, selector):
        return [" ".join(each.get_text().split()) for each in self.soup.select(selector)]
