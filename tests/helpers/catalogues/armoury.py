"""A small game declared in YAML alone: gear with a price, and kits made of it."""

from helpers.commands import MKDOCS, findings, write

GEAR = """title: Gear
fields:
  kind: {type: choice, of: [weapon, armour], filter: true}
  bulk: {type: number, min: 0, max: 3, default: 0, filter: true}
  damage: {type: dice, optional: true}
  notes: {type: text, optional: true}
price:
  currencies: [coins]
  lines:
    - {name: Bulk, coins: ceil(bulk * rates.per_bulk / 2)}
    - {name: Armour, when: kind == "armour", coins: 5}
limits:
  - {must: bulk <= 2 or kind == "armour", message: Only armour may be that bulky.}
"""
KITS = """title: Kits
fields:
  gear: {type: list, of: gear}
  load: {type: number, formula: sum(gear.bulk)}
price:
  currencies: {coins: coin|coins}
  lines:
    - {for: item in gear, coins: item.coins}
limits:
  - {must: coins <= rates.budget, message: Over budget.}
"""
# By hand, at 3 coins for 2 of bulk: the axe 3, the dart 0, the mail 5 + 5, and the kit 3 + 10.
FILES = {
    "rules/rates.yml": "per_bulk: 3\nbudget: 15\n",
    "catalogues/gear.yml": GEAR,
    "catalogues/kits.yml": KITS,
    "gear/axe.yml": "name: Axe\nkind: weapon\nbulk: 2\ndamage: 1d8\nprice: {coins: 3}\n",
    "gear/dart.yml": "name: Dart\nkind: weapon\nprice: {coins: 0}\n",
    "gear/heavy/mail.yml": "name: Mail\nkind: armour\nbulk: 3\nprice: {coins: 10}\n",
    "kits/raider.yml": "name: Raider\ngear: [axe, mail]\nprice: {coins: 13}\n",
}


def declared_book(root, files, chapter="", languages=("en",)):
    """`files` are under `data/duel/`."""
    title = "{" + ", ".join(f"{lang}: Duel" for lang in languages) + "}"
    listed = ", ".join(languages)
    book = f"format: 2\ntitle: {title}\nlanguages: [{listed}]\ngames: [duel]\n"
    write(root / "data/book.yml", book)
    write(root / "data/duel/game.yml", f"name: {title}\n")
    write(root / "mkdocs.yml", MKDOCS)
    for lang in languages:
        write(root / f"content/{lang}/duel/rules.md", f"# Rules\n\n{chapter}\n")
    for name, text in files.items():
        write(root / "data/duel" / name, text)
    return root


def armoury(root, chapter=""):
    return declared_book(root, FILES, chapter)


def faults(root):
    """Each finding's code, its file under `data/duel/`, and its line."""
    return [
        (it["code"], it["file"].removeprefix("data/duel/"), it["line"]) for it in findings(root)
    ]
