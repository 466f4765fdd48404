name: {es: Espada ancestral, en: Ancestral Sword}
group: weapons
category: weapon
access: 3
attack:
  damage: 2
  dodge: full
  soak: max-1
effects:
  - kind: level
    levels: 2
    adjustment: limited
    for: {es: "Armas, solo para el daño", en: "Weapons, for damage only"}
price: {points: 1, keys: 2}
notes:
  es: >-
    La espada actúa a nivel 3 de Rejilla, pero solo para hacer daño. Cuando deja a alguien fuera de
    combate, puedes narrarlo como una decapitación.
  en: >-
    The sword works at Grid level 3, but only for dealing damage. When it puts someone out of the
    fight, you may describe that as a beheading.
