name: {es: Libro maldito, en: Cursed Book}
group: dirty-magic
category: artefact
access: 0
effects:
  - kind: permit
    adjustment: limited
    for: {es: Lanzar uno de sus hechizos, en: Casting one of its spells}
price: {points: 0, keys: 1}
price_note: {es: por hechizo, en: per spell}
notes:
  es: >-
    Puedes lanzar sus hechizos, pero hacerlo te causa daño mental. Cada uno se compra por separado.
  en: You can cast its spells, but doing so deals you mental damage. Each one is bought separately.
