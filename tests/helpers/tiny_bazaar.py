"""A book of two items and one page, and a reader of single files, for tests of the checks."""

import shutil
from dataclasses import replace

from helpers.commands import ROOT, findings, write
from rulebook.book.document import Mark, Page
from rulebook.book.interface.game import Game
from rulebook.book.workspace import Workspace
from rulebook.core.findings import FindingsError
from rulebook.games.nogum.bazaar.part import BAZAAR
from rulebook.games.nogum.data import ITEMS, RATES
from rulebook.source.convert import INVALID, Converter
from rulebook.source.files import decode
from rulebook.source.yaml.nodes import parse

WORDS = Workspace(ROOT).words
BATON_FILE = "data/nogum/bazaar/city/arc-baton.yml"
POTION_FILE = "data/nogum/bazaar/city/potion.yml"
# Partial is 1 point and a Limited +2 is 1 more; Soak: None is 1 Key.
BATON = """\
name: {es: Porra eléctrica, en: Arc baton}
category: weapon
access: 1
attack:
  damage: 2
  dodge: partial
  soak: none
effects:
  - kind: bonus
    amount: 2
    adjustment: limited
    for: {es: Intimidar, en: Intimidating}
price: {points: 2, keys: 1}
notes:
  es: >-
    Zumba antes de tocar,
    y después también.
  en: It hums before it lands.
"""
POTION = "name: {es: Poción, en: Potion}\ncategory: tool\nprice: {points: 0, keys: 0}\n"
PAGES = {
    "es": "# 1. Equipo\n\nLleva una [](item:potion)\ny poco más.\n\n"
    "## 1.1 Daño\n\n- Uno\n  - Dos\n",
    "en": "# 1. Gear\n\nCarry a [](item:potion)\nand little else.\n\n"
    "## 1.1 Harm\n\n- One\n  - Two\n",
}


def bare_pages(context):
    context.shelf.one(RATES)
    for key, item in context.shelf.values(ITEMS).items():
        marks = (Mark("item", key, former_ids=item.former_ids),)
        yield Page("nogum", f"bazaar/{key}", key, context.paragraphs(item.notes), marks=marks)


def tiny_bazaar(root, monkeypatch):
    """Its NOGUM has the Bazaar's data and checks, and pages that need no other rules."""
    game = Game(parts=(replace(BAZAAR, pages=(bare_pages,)),))
    monkeypatch.setattr(Workspace, "game", lambda *_: game)
    book = "format: 1\ntitle: {es: Libro, en: Book}\nlanguages: [es, en]\ngames: [nogum]\n"
    write(root / "data/book.yml", book)
    write(root / "data/nogum/game.yml", "name: {es: Juego, en: Game}\n")
    write(root / "data/nogum/settings/city.yml", "name: {es: Ciudad, en: City}\n")
    write(root / "data/nogum/settings/moor.yml", "name: {es: Páramo, en: Moor}\n")
    write(root / BATON_FILE, BATON)
    write(root / POTION_FILE, POTION)
    write(root / "data/nogum/rules/party.yml", "size: 4\n")
    shutil.copy(ROOT / "data/nogum/rules/pricing.yml", root / "data/nogum/rules")
    for lang, page in PAGES.items():
        write(root / f"content/{lang}/nogum/gear.md", page)
    return root


def spots(root):
    """Each finding as `file name:line:column code`."""
    return [
        f"{each['file'].rpartition('/')[2]}:{each['line']}:{each['column']} {each['code']}"
        for each in findings(root)
    ]


def read(schema, source):
    """The value of one file's bytes or text, or nothing; and its findings."""
    found = []
    converter = Converter(("es", "en"), WORDS)
    try:
        text = decode(source.encode() if isinstance(source, str) else source, "x.yml", found)
        value = converter.convert(schema, parse(text, "x.yml"))
    except FindingsError as error:
        return None, [*found, *error.findings]
    return None if value is INVALID else value, found + converter.findings
