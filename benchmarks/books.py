"""The books that the benchmarks build: ours at any size, and its pages as plain Markdown."""

import json
import posixpath
import shutil
import sys
from pathlib import Path

import yaml
from mkdocs.utils.yaml import yaml_load

from rulebook.book import document as doc
from rulebook.book.assembly import assemble
from rulebook.book.model import Book, Edition
from rulebook.book.workspace import Workspace

ROOT = Path(__file__).parents[1]
LEAN_THEME = {"name": "rulebook", "custom_dir": "overrides"}


def scaled(target: Path, times: int) -> Path:
    """A copy of the book with each Bazaar item `times` over, under new ids and names."""
    for folder in ("content", "data", "overrides"):
        shutil.copytree(ROOT / folder, target / folder)
    shutil.copy(ROOT / "mkdocs.yml", target)
    for path in sorted(target.glob("data/nogum/bazaar/*/*.yml")):
        item = yaml.load(path.read_bytes(), yaml.CBaseLoader)
        item.pop("former_ids", None)
        for n in range(2, times + 1):
            twin = item | {
                field: {lang: f"{text} {n}" for lang, text in item[field].items()}
                for field in ("name", "notes")
            }
            if others := item.get("distinct_from"):
                twin["distinct_from"] = [f"{other}-mk{n}" for other in others]
            text = yaml.dump(twin, Dumper=yaml.CSafeDumper, allow_unicode=True, sort_keys=False)
            path.with_stem(f"{path.stem}-mk{n}").write_text(text, "utf-8")
    return target


def in_lean_theme(book: Path, target: Path) -> Path:
    """A copy of `book` that differs only in its theme."""
    shutil.copytree(book, target, ignore=shutil.ignore_patterns("site"))
    settings = target / "mkdocs.yml"
    with settings.open("rb") as stream:
        values = yaml_load(stream)
    settings.write_text(yaml.safe_dump(values | {"theme": LEAN_THEME}), "utf-8")
    return target


def as_markdown(book: Book, target: Path) -> Path:
    """A stock Material project of the same pages, set up to be as fast as Material can be.

    Items stay out of the navigation, its own search is off, and charts and tools are left out.
    """
    nav = []
    for lang, edition in book.editions.items():
        for page in edition.pages:
            path = target / "docs" / lang / page.path / "index.md"
            path.parent.mkdir(parents=True, exist_ok=True)
            path.write_text(_Plain(edition, page, "index.md").whole(), "utf-8")
        for game, runs in edition.contents.items():
            listed = [f"{lang}/{page.path}index.md" for _, run in runs for page in run]
            nav.append({f"{game} ({lang})": listed})
    settings = {
        "site_name": "Stock",
        "theme": {"name": "material", "font": False, "features": ["navigation.prune"]},
        "markdown_extensions": ["tables", "attr_list"],
        "plugins": [],
        "nav": nav,
    }
    (target / "mkdocs.yml").write_text(yaml.safe_dump(settings), "utf-8")
    return target


def as_hugo(book: Book, target: Path) -> Path:
    """A Hugo project of the same pages, in the least layout that has each game's menu.

    Its links are addresses already, and it draws each menu once.
    """
    shutil.copytree(Path(__file__).with_name("hugo"), target)
    for lang, edition in book.editions.items():
        parents = {parent for page in edition.pages for parent in Path(page.path).parents}
        listed = (page for runs in edition.contents.values() for _, run in runs for page in run)
        weights = {page.path: n for n, page in enumerate(listed, 1)}
        for page in edition.pages:
            name = "_index.md" if Path(page.path) in parents else "index.md"
            path = target / "content" / lang / page.path / name
            path.parent.mkdir(parents=True, exist_ok=True)
            menu = f"{lang}-{page.game}"
            head = {"title": page.title, "params": {"edition": lang, "contents": menu}}
            if page.path in weights:
                head["menus"] = {menu: {"weight": weights[page.path]}}
            path.write_text(f"{json.dumps(head)}\n\n{_Plain(edition, page, '').whole()}", "utf-8")
    return target


class _Plain:
    """`index` ends each link to a page, after its folder."""

    def __init__(self, edition: Edition, page: doc.Page, index: str) -> None:
        self.index = index
        self.links = edition.links
        self.page = page

    def whole(self) -> str:
        return f"# {self.page.title}\n\n{self.blocks(self.page.blocks)}\n"

    def blocks(self, nodes: doc.Blocks) -> str:
        return "\n\n".join(map(self.block, nodes))

    def block(self, node: doc.Block) -> str:
        match node:
            case doc.Heading(level, children, anchor, number):
                return f"{'#' * level} {number} {self.text(children)} {{#{anchor}}}"
            case doc.Paragraph(children):
                return self.text(children)
            case doc.Bullets(items):
                return "\n".join(f"- {' '.join(map(self.block, item))}" for item in items)
            case doc.Table(head, rows, _, foot):
                lines = [head, (("---",),) * len(head), *rows, *foot]
                return "\n".join(f"| {' | '.join(map(self.text, line))} |" for line in lines)
            case doc.Facts(pairs):
                return "\n".join(f"- **{self.text(a)}** {self.text(b)}" for a, b in pairs)
            case doc.Panel(_, blocks, title):
                return f"{self.text(title)}\n\n{self.blocks(blocks)}"
            case doc.Cards(cards):
                return "\n\n".join(
                    f"**{self.text(it.title)}** {self.text(it.corner)}\n\n{self.blocks(it.blocks)}"
                    for it in cards
                )
            case doc.Catalogue(blocks):
                return self.blocks(blocks)
            case doc.Listing(text):
                return text
        return ""

    def text(self, nodes: doc.Inlines) -> str:
        return "".join(map(self.inline, nodes))

    def inline(self, node: doc.Inline) -> str:
        if isinstance(node, doc.Ref) and (target := self.links.find(node)):
            folder = posixpath.relpath(f"/{target.page.path}", f"/{self.page.path}")
            file = f"{folder}/{self.index}"
            anchor = f"#{target.anchor}" if target.anchor else ""
            return f"[{self.text(node.children) or target.title}]({file}{anchor})"
        if isinstance(node, doc.Strong):
            return f"**{self.text(node.children)}**"
        return doc.plain((node,)) or " "


if __name__ == "__main__":
    scratch, times = Path(sys.argv[1]), int(sys.argv[2])
    ours = scaled(scratch / "material", times)
    in_lean_theme(ours, scratch / "lean")
    if "--rivals" in sys.argv:
        whole = assemble(Workspace(ours))
        as_markdown(whole, scratch / "stock")
        as_hugo(whole, scratch / "hugo")
