"""NOGUM's rules with three items, a recipe and a case file: a book that is checked in a moment."""

import shutil

from helpers.commands import MKDOCS, ROOT, write

BAZAAR = "data/nogum/bazaar"
FILES = {
    "data/book.yml": """\
format: 1
title: {es: Prueba, en: Trial}
languages: [es, en]
games: [nogum]
""",
    "data/nogum/game.yml": "name: {es: NOGUM, en: NOGUM}\n",
    "data/nogum/settings/city.yml": """\
name: {es: La Ciudad, en: The City}
groups:
  - {id: melee, name: {es: Cuerpo a cuerpo, en: Melee}}
""",
    "data/nogum/settings/wilds.yml": "name: {es: El Páramo, en: The Wilds}\n",
    f"{BAZAAR}/city/baton.yml": """\
# Checked at the table.
name: {es: Porra, en: Baton}
category: weapon
access: 0    # sold in any shop
attack:
  damage: 2
  dodge: full
  soak: max-1
price: {points: 1, keys: 0}
notes:
  es: Zumba antes de tocar.
  en: It hums before it lands.
""",
    f"{BAZAAR}/city/wings.yml": """\
name: {es: Alas, en: Wings}
category: artefact
access: 0
effects:
  - kind: permit
    for: {es: Volar, en: Flying}
price: {points: 0, keys: 1}
""",
    f"{BAZAAR}/wilds/rope.yml": """\
name: {es: Cuerda, en: Rope}
category: tool
access: 0
price: {points: 0, keys: 0}
""",
    "data/nogum/recipes/heist.yml": """\
number: 1
name: {es: El golpe, en: The Heist}
genre: {es: Robos, en: Capers}
world: {es: Una ciudad con prisa., en: A city in a hurry.}
ceiling: {physical: 2, mental: 2, social: 2, technical: 2}
""",
    # Four Keys for two levels, and one for the wings: all five are spent.
    "data/nogum/cases/magpie.yml": """\
name: {es: Urraca, en: Magpie}
recipe: 1
skills: [dexterity, stealth]
keys:
  - {discipline: stealth, levels: 2}
gear: [wings]
""",
    "mkdocs.yml": MKDOCS,
    "content/es/nogum/index.md": "# NOGUM\n\nHola.\n",
    "content/en/nogum/index.md": "# NOGUM\n\nHello.\n",
}


def small_bazaar(root):
    for folder in ("rules", "cards", "skills"):
        shutil.copytree(ROOT / "data/nogum" / folder, root / "data/nogum" / folder)
    for file, text in FILES.items():
        write(root / file, text)
    return root


def snapshot(root):
    """Each data file's bytes and time of change."""
    paths = (path for path in (root / "data").rglob("*") if path.is_file())
    return {
        path.relative_to(root).as_posix(): (path.read_bytes(), path.stat().st_mtime_ns)
        for path in paths
    }
