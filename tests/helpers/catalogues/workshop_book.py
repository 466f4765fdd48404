"""A book with every type of field, for the workshop's tests."""

import re

from helpers.commands import run, tiny_book, write

GEAR = """title: <Equipo|Gear>
groups: {arms: <Armas|Arms>}
fields:
  kind: {type: choice, name: <Clase|Kind>, of: {weapon: <Arma|Weapon>, armour: <Coraza|Armour>},
         filter: true}
  bulk: {type: number, name: <Bulto|Bulk>, min: 0, max: 3, default: 1, filter: true}
  damage: {type: dice, name: <Daño|Damage>, optional: true}
  notes: {type: markdown, name: <Notas|Notes>, optional: true}
price:
  currencies: {coins: <moneda/monedas|coin/coins>}
  lines:
    - {name: <Bulto|Bulk>, coins: ceil(bulk * rates.per_bulk / 2)}
    - {name: <Coraza|Armour>, when: kind == "armour", coins: 5}
limits:
  - must: bulk <= 2 or kind == "armour"
    message: <Solo una coraza abulta tanto.|Only armour may be that bulky.>
"""
KITS = """title: <Petates|Kits>
fields:
  gear:
    type: list
    name: <Equipo|Gear>
    fields:
      item: {type: reference, name: <Objeto|Item>, of: gear}
      count: {type: number, name: <Cantidad|Count>, default: 1}
  base: {type: reference, of: kits, optional: true}
  shares: {type: number, default: 1}
  load: {type: fraction, name: <Carga|Load>, unit: <kg|kg>,
         formula: sum(x.item.bulk * x.count for x in gear) / shares}
price:
  currencies: {coins: <moneda/monedas|coin/coins>}
  lines:
    - {for: x in gear, coins: x.item.coins * x.count}
    - {name: <Base|Base>, when: has(base), coins: base.coins}
limits:
  - {must: coins <= rates.budget, message: <Te pasas del presupuesto.|Over budget.>}
"""
BEASTS = """title: <Bestias|Beasts>
fields:
  level: {type: number, filter: at-most}
  class: {type: choices, of: [wild, tame, un-dead], filter: true}
  flies: {type: boolean, default: false, filter: true}
  swims: {type: boolean}
  picture: {type: image, optional: true}
  weight: {type: fraction, default: 1/2}
  might:
    type: group
    fields:
      score: {type: number}
      bonus: {type: number, formula: floor((score - 10) / 2), signed: true}
  lair:
    type: group
    optional: true
    fields:
      depth: {type: number, default: 2}
  actions:
    type: list
    default: []
    fields:
      name: {type: text}
      effect: {type: markdown}
      hits: {type: list, of: dice, default: []}
  moods: {type: list, of: [calm, cross], default: [calm]}
  tags: {type: list, of: text, default: []}
price:
  currencies: [gold, favours]
"""
BAT = """name: <Murciélago|Bat>
level: 1
class: [wild, un-dead]
flies: true
swims: false
picture: bat.svg
weight: 1/8
might: {score: 7}
lair: {depth: 9}
actions:
  - name: <Mordisco|Bite>
    effect: <Apenas *duele*.|It barely *hurts*.>
    hits: [1d4, 1d4+1]
moods: [cross, cross]
tags:
  - <pequeño|small>
price: {gold: 3/2, favours: 0}
"""
FILES = {
    "catalogues/gear": GEAR,
    "catalogues/kits": KITS,
    "catalogues/beasts": BEASTS,
    "rules/rates": "per_bulk: 3\nbudget: 20\n",
    "rules/secrets": "ending: The heir did it\n",
    "gear/arms/axe": """name: <Hacha|Axe>
kind: weapon
damage: 1d8
notes: <Parte leña.|It splits logs.>
price: {coins: 2}
""",
    "gear/mail": """name: <Cota de malla|Mail shirt>
kind: armour
bulk: 3
price: {coins: 8}
exception:
  derived: {coins: 10}
  reason: <Está oxidada.|It is rusty.>
former_ids: [chain]
""",
    "kits/raider": """name: <Saqueador|Raider>
gear: [{item: axe, count: 2}, {item: mail}]
price: {coins: 12}
""",
    "beasts/bat": BAT,
}
PICTURE = '<svg xmlns="http://www.w3.org/2000/svg" width="80" height="40"><circle r="30"/></svg>'


def workshop_book(root, languages=("es", "en"), **files):
    """`<uno|one>` in a file is a text. `files` are more of them, with `__` for `/`."""

    def text(found):
        es, en = (each.replace("/", "|") for each in found.groups())
        return f'{{es: "{es}", en: "{en}"}}' if len(languages) > 1 else f'"{en}"'

    tiny_book(root, languages)
    write(root / "content/bat.svg", PICTURE)
    more = {name.replace("__", "/"): each for name, each in files.items()}
    for name, content in (FILES | more).items():
        write(root / f"data/duel/{name}.yml", re.sub(r"<([^<|\n]+)\|([^>\n]+)>", text, content))
    return root


def built(root, theme="{name: material, font: false}", more=""):
    """The folder of its site."""
    settings = f"site_name: Trial\ndocs_dir: content\nplugins: [rulebook]\ntheme: {theme}\n{more}"
    write(root / "mkdocs.yml", settings)
    result = run("build", "--site-only", root=root)
    assert result.exit_code == 0, result.output
    return root / "site"
