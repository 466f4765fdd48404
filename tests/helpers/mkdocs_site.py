"""A small book inside a MkDocs site, built as MkDocs builds any site, and its pages read back."""

import os
import subprocess
import sys

from bs4 import BeautifulSoup

from helpers.commands import write

TABLE = """die: 6
title: {es: Tiempo, en: Weather}
columns: [{es: Cielo, en: Sky}]
rows:
  - {roll: 1-3, cells: [{es: Llueve, en: Rain}]}
  - {roll: 4-6, cells: [{es: Despejado, en: Clear skies}]}
"""
CHAPTERS = {
    "es": ("# 1. Reglas\n\n## 1.1 Dados\n\nTira {=roll.dice}.\n", "# 2. Viajes\n\nAnda.\n"),
    "en": ("# 1. Rules\n\n## 1.1 Dice\n\nRoll {=roll.dice}.\n", "# 2. Travel\n\nWalk.\n"),
}


def add_book(root, docs="docs"):
    """The game `duel`, with two chapters, a figure, a table and a term."""
    book = "format: 2\ntitle: {es: Mi libro, en: My book}\nlanguages: [en, es]\ngames: [duel]\n"
    write(root / "data/book.yml", book)
    write(root / "data/duel/game.yml", "name: {es: Duelo, en: Duel}\n")
    write(root / "data/duel/rules/roll.yml", "dice: 7\n")
    write(root / "data/duel/tables/weather.yml", TABLE)
    for lang, (rules, travel) in CHAPTERS.items():
        write(root / docs / lang / "duel/rules.md", rules)
        write(root / docs / lang / "duel/travel.md", travel)
    return root


def configure(root, text="", theme="material", plugins="[rulebook]"):
    write(root / "mkdocs.yml", f"site_name: Club\ntheme: {theme}\nplugins: {plugins}\n{text}")
    return root


def mkdocs_build(root, *flags, program="mkdocs", fails=False):
    """What the program said."""
    call = [sys.executable, "-m", program, "build", *flags]
    english = os.environ | {"LC_ALL": "C.UTF-8", "NO_MKDOCS_2_WARNING": "1"}
    result = subprocess.run(call, cwd=root, env=english, capture_output=True, text=True)
    assert result.returncode == fails, result.stderr
    return result.stderr


def page(root, address):
    name = address if address.endswith(".html") else f"{address}index.html"
    return BeautifulSoup((root / "site" / name).read_text("utf-8"), "html.parser")


def texts(soup, selector):
    return [" ".join(each.get_text().split()) for each in soup.select(selector)]
