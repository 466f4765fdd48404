"""A book written from a few lines of Markdown, and read back."""

from helpers.commands import write
from rulebook.book.assembly import assemble
from rulebook.book.document import FileLink, Image, Link, Ref, plain, walk
from rulebook.book.workspace import Workspace


def plain_book(root, files, languages="en", form=2, game="", mkdocs="", folder="content"):
    """`files` are named from `folder`. The book has the games `duel` and `chase`."""
    book = f"format: {form}\ntitle: Shelf\nlanguages: [{languages}]\ngames: [duel, chase]\n"
    named = "{" + ", ".join(f"{lang}: %s" for lang in languages.split(",")) + "}"
    write(root / "data/book.yml", book.replace("Shelf", named.replace("%s", "Shelf")))
    write(root / "data/duel/game.yml", f"name: {named.replace('%s', 'Duel')}\n{game}")
    write(root / "data/chase/game.yml", f"name: {named.replace('%s', 'Chase')}\n")
    settings = "" if "docs_dir" in mkdocs or folder == "docs" else f"docs_dir: {folder}\n"
    write(root / "mkdocs.yml", f"site_name: Shelf\nplugins: [rulebook]\n{settings}{mkdocs}\n")
    for name, text in files.items():
        path = write(root / folder / name, "")
        path.write_bytes(text if isinstance(text, bytes) else text.encode())
    return assemble(Workspace(root))


def page_at(book, path, lang="en"):
    [page] = [each for each in book.editions[lang].pages if each.path == path]
    return page


def faults(book):
    """Each finding as `severity code file:line`, with the file's name alone."""
    return [
        f"{it.severity} {it.code} {it.place.file.rpartition('/')[2]}:{it.place.line}"
        for it in book.findings
    ]


def leads_to(book, page, lang="en"):
    """Where each link and image of `page` leads, by its words."""
    links, found = book.editions[lang].links, {}
    for node in walk(page.blocks):
        match node:
            case Ref():
                found[plain(node.children)] = links.find(node).address
            case FileLink():
                found[plain(node.children)] = node.file + f"#{node.anchor}" * bool(node.anchor)
            case Link():
                found[plain(node.children)] = node.url
            case Image():
                found[node.alt] = node.file
    return found
