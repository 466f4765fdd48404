"""A book with a declared catalogue of herbs, for the tests of print."""

import json

from helpers.commands import MKDOCS, run, write
from helpers.pdf_epub_readers import Pdf

HERBS = """\
title: Herbs
summary: What grows by the road.
group_by: soil
fields:
  soil: {type: choice, of: [clay, sand], default: clay}
  about: {type: markdown, optional: true}
"""
# Four times as tall as it is wide, and larger than any page.
TALL_PICTURE = (
    '<svg xmlns="http://www.w3.org/2000/svg" width="900" height="3600">'
    '<rect width="900" height="3600" fill="#00f"/></svg>'
)


def herbal(root, herbs, rules="Gather them.", declaration=HERBS):
    """`herbs` has each entry's fields, by id."""
    write(root / "mkdocs.yml", MKDOCS)
    write(root / "data/book.yml", "format: 2\ntitle: Hedgerow\nlanguages: [en]\ngames: [moor]\n")
    write(root / "data/moor/game.yml", "name: Moor\n")
    write(root / "content/en/moor/rules.md", f"# Foraging\n\n{rules}\n")
    write(root / "content/tall.svg", TALL_PICTURE)
    return declare(root, "herbs", herbs, declaration)


def declare(root, kind, entries, declaration, game="moor"):
    write(root / f"data/{game}/catalogues/{kind}.yml", declaration)
    for key, fields in entries.items():
        write(root / f"data/{game}/{kind}/{key}.yml", json.dumps({"name": key.title(), **fields}))
    return root


def words(stem, count):
    """All different, so that a lost or repeated one shows."""
    return [f"{stem}{n:04}" for n in range(count)]


def made(root, *command):
    """The files that a command writes, by name."""
    result = run(*command, "--strict", root=root)
    assert result.exit_code == 0, result.output
    return {path.name: path for path in root.glob("dist/*")}


def printed(root, *flags):
    return Pdf(made(root, "pdf", *flags)["moor-en.pdf"])


def awkward_prose():
    """Markdown with a long one of each kind of block, and its words in the order of reading."""
    found = []

    def text(stem, count, between=" "):
        found.extend(words(stem, count))
        return between.join(words(stem, count))

    item, row = "\n1. ", " | x |\n| "
    blocks = [
        text("plain", 300),
        f"**{text('bold', 150)}**",
        f"1. {text('longitem', 200)}{item}{text('item', 40, item)}",
        f"| Name | Mark |\n|---|---|\n| {text('row', 50, row)} | x |",
        f"| Name |\n|---|\n| {text('cell', 200)} |",
        f"|{' Title |' * 30}\n|{'---|' * 30}\n| {text('wide', 30, ' | ')} |",
        "![A stalk](tall.svg)",
        f"> {text('quoted', 150)}",
        f"```\n{text('code', 60, chr(10))}\n```",
        f"!!! note\n    {text('note', 150)}",
        "\n".join(f"{'  ' * n}- {text(f'deep{chr(97 + n)}', 20)}" for n in range(9)),
        f"{'>' * 12} {text('hearsay', 5)}",
        f"```\n{text('oneline', 200)}\n```",
    ]
    return "\n\n".join(blocks), found
